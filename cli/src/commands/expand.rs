use std::path::PathBuf;

use clap::ValueHint;
use ovos_locale_lint::lint_spec;
use ovos_locale_project::report::human;
use ovos_locale_project::{Settings, Tree};
use ovos_locale_syntax::{Language, Resource, Role, SpecVersion};

use crate::outcome::{Outcome, Status};
use crate::output::{note, stderr_style, to_stdout};
use crate::tree_args::{TreeArgs, spec_version};
use crate::usable_tree;

/// Print the samples of one template, one a line
#[derive(clap::Args)]
pub struct Args {
    /// A template, such as '(dim|raise) [the] {room}'
    #[arg(allow_hyphen_values = true)]
    template: String,
    /// Read it as a line of a .dialog, where slots may stand alone or side by side
    #[arg(long)]
    dialog: bool,
    /// The locale folder whose .voc files <name> refers to
    #[arg(long, value_name = "PATH", value_hint = ValueHint::DirPath)]
    locale: Option<PathBuf>,
    /// The language in that folder
    #[arg(long, value_name = "TAG", default_value = "en-US", requires = "locale")]
    lang: String,
    /// The OVOS spec version, 0 to 4 [default: 3]
    #[arg(long, value_name = "N", value_parser = spec_version)]
    spec_version: Option<SpecVersion>,
    /// The most samples that it may have [default: 1000000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max_samples: Option<u64>,
}

const NAME: &str = "template";

pub fn run(args: Args) -> Outcome {
    let Args { spec_version, max_samples, .. } = args;
    let role = if args.dialog { Role::Dialog } else { Role::Intent };
    let mut files = vec![Resource::from_templates(role, NAME, [&args.template])];
    let mut settings = Settings { spec_version, max_samples, ..Settings::default() };
    if let Some(path) = args.locale {
        let tree = TreeArgs { path, spec_version, max_samples, ..TreeArgs::default() };
        let (model, row) = usable_tree::serving(&tree, &args.lang, Settings::default())?;
        files.extend(model.languages()[row].with_role(Role::Voc).cloned());
        settings.spec_version = model.settings().spec_version;
        settings.max_samples = model.settings().max_samples;
    }

    let language = Language::new("en-US", PathBuf::new(), files, settings.max_samples());
    let tree = Tree::of_language(language);
    let mut findings = lint_spec(&tree, &settings);
    findings.retain(|finding| finding.path.as_os_str() == NAME && finding.position.is_some());
    for finding in &mut findings {
        finding.repair = None;
        note(human(finding, stderr_style()));
    }
    let language = &tree.languages[0];
    let samples = language.samples(&language.resources()[0]);
    if samples.is_empty() || findings.iter().any(|finding| finding.is_error()) {
        return Ok(Status::Findings);
    }
    Status::Fine.after(to_stdout(|out| samples.iter().try_for_each(|it| writeln!(out, "{it}"))))
}
