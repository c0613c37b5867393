//! What the commands do when PATH holds Home Assistant sentences.

pub mod json;

use std::fmt::Display;
use std::path::Path;

use ovos_locale_lint::Settings;
use ovos_locale_project::looks_like_tag;
use ovos_locale_sentences::List;
use ovos_locale_sentences::build::Project;
pub use ovos_locale_sentences::build::holds_sentences;

use crate::outcome::Failure;
use crate::usable_tree::mention;

/// `given`, over the `ovos-locale.toml` beside the folder or, for one language, beside its parent.
pub fn settings(path: &Path, given: Settings) -> Result<Settings, Failure> {
    let is_one_language = path.is_file()
        || path.file_name().is_some_and(|name| looks_like_tag(&name.to_string_lossy()));
    let (settings, _) =
        given.over_saved(path, is_one_language, ovos_locale_lint::rules::check_level)?;
    Ok(settings)
}

/// Reads and checks the languages that `settings` select.
pub fn open(path: &Path, settings: &Settings) -> Result<Project, Failure> {
    Project::read(path, settings)
        .map_err(|error| Failure::Usage(format!("{}: {error}", path.display())))
}

/// Sentences for the commands that go on in spite of errors. There is at least one language.
pub struct Usable {
    pub project: Project,
    lists: Vec<(String, List)>,
}

impl Usable {
    /// Reads the language closest to `lang`, or all. The lists in the file are thereby run-time lists.
    pub fn open(path: &Path, lang: Option<&str>, lists: Option<&Path>) -> Result<Self, Failure> {
        let lists = lists.map(json::lists).transpose()?.unwrap_or_default();
        let given = Settings {
            languages: lang.map(|tag| vec![tag.into()]),
            strict: Some(false),
            ..Settings::default()
        };
        let mut settings = settings(path, given)?;
        settings
            .runtime_lists
            .get_or_insert_default()
            .extend(lists.iter().map(|list| list.0.clone()));
        let failed = |why: &dyn Display| Failure::Failed(format!("{}: {why}", path.display()));
        let mut project = Project::read(path, &settings).map_err(|error| failed(&error))?;
        mention(std::mem::take(&mut project.findings));
        if project.signatures().is_empty() {
            return Err(failed(&"no sentences could be read"));
        }
        Ok(Self { project, lists })
    }

    pub fn lists(&self) -> Vec<(&str, &List)> {
        self.lists.iter().map(|(name, list)| (name.as_str(), list)).collect()
    }
}

/// The error for options that were given with a locale tree.
pub fn only_for_sentences(options: &str) -> Failure {
    Failure::Usage(format!(
        "only Home Assistant sentences take {options}, and this is a locale tree"
    ))
}
