//! A tree for the commands that go on in spite of its errors.

use ovos_locale_lint::lint;
use ovos_locale_project::report::{location, plain, spec_version_note};
use ovos_locale_project::{Finding, Model, Project, Scope, Settings};

use crate::outcome::Failure;
use crate::output::{counted, note};
use crate::tree_args::TreeArgs;

/// Errors that are shown before a command goes on.
const MENTIONED: usize = 5;

/// One language of a tree, with those that may stand in for it.
pub struct UsableTree {
    pub model: Model,
    /// The row of the language that was asked for.
    pub row: usize,
}

impl UsableTree {
    /// `given` takes precedence over the arguments and the saved settings.
    pub fn open(args: &TreeArgs, lang: &str, given: Settings) -> Result<Self, Failure> {
        let model = read(args, Scope::Serving(lang), given)?.into_model();
        let model =
            model.ok_or_else(|| Failure::Failed("the source language has no file".into()))?;
        Ok(Self { row: model.closest_row(lang).unwrap_or(model.source_row()), model })
    }
}

/// Reads the tree, and mentions its errors.
pub fn read(args: &TreeArgs, scope: Scope<'_>, given: Settings) -> Result<Project, Failure> {
    let project = args.open_within(scope, given)?;
    mention(lint(&project.tree, &Settings { strict: None, ..project.settings.clone() }));
    Ok(project)
}

/// Shows the first of the errors among some findings.
pub fn mention(mut errors: Vec<Finding>) {
    errors.retain(|finding| finding.is_error());
    for error in errors.iter().take(MENTIONED) {
        let place = location(&error.path, error.position);
        note(format_args!("{place}: error[{}]: {}", error.rule.name, plain(&error.message)));
    }
    if !errors.is_empty() {
        let count = counted(errors.len(), "error");
        note(format_args!("going on in spite of {count}; `ovos-locale lint` says more"));
    }
    spec_version_note(&errors).into_iter().for_each(note);
}
