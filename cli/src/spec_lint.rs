//! `ovos-spec-lint`: the stand-in for the Python command of that name.

use std::path::PathBuf;

use clap::ValueHint;
use ovos_locale_lint::{lint_spec, unopened};
use ovos_locale_project::report::{spec_line, spec_version_note};
use ovos_locale_project::{Finding, OpenError, Project, Scope, Settings};
use ovos_locale_syntax::SpecVersion;

use crate::outcome::{Outcome, Status};
use crate::output::{note, to_stdout};
use crate::tree_args::{opening, spec_version};

/// Checks a locale folder against OVOS-INTENT-1 and OVOS-INTENT-2
///
/// `ovos-locale lint` checks more, and shows each line at fault.
#[derive(clap::Parser)]
#[command(name = "ovos-spec-lint", version, after_help = crate::EXIT_STATUS)]
pub struct Args {
    /// A locale folder, or one language's folder
    #[arg(value_hint = ValueHint::DirPath)]
    path: PathBuf,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// The OVOS spec version that the skill targets, 0 to 4 [default: 3]
    #[arg(long, value_name = "N", value_parser = spec_version)]
    spec_version: Option<SpecVersion>,
}

pub fn run(args: Args) -> Outcome {
    let given = Settings { spec_version: args.spec_version, ..Settings::default() };
    let opened = Project::open(&args.path, opening(Scope::Selected, given));
    let Project { tree, mut settings, .. } = match opened {
        Ok(project) => project,
        Err(OpenError::Settings(error)) => return Err(error.into()),
        Err(error) => return report(&[unopened(&args.path, &error)], args.strict),
    };
    let strict = settings.strict.take() == Some(true) || args.strict;
    let findings = lint_spec(&tree, &settings);
    // The process is about to end, which frees it faster.
    std::mem::forget(tree);
    report(&findings, strict)
}

fn report(findings: &[Finding], strict: bool) -> Outcome {
    let errors = findings.iter().filter(|it| it.is_error()).count();
    let written = to_stdout(|out| {
        findings.iter().try_for_each(|it| writeln!(out, "{}", spec_line(it)))?;
        let gap = if findings.is_empty() { "" } else { "\n" };
        writeln!(out, "{gap}{errors} error(s), {} warning(s)", findings.len() - errors)
    });
    if let Some(text) = spec_version_note(findings) {
        note(format_args!("note: {text}"));
    }
    Status::fine_if(if strict { findings.is_empty() } else { errors == 0 }).after(written)
}
