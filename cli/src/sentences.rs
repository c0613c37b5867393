//! What the commands do when PATH holds Home Assistant sentences.

use std::path::Path;

use ovos_locale_lint::Settings;
pub use ovos_locale_sentences::build::holds_sentences;
use ovos_locale_sentences::build::{OpenError, Project};
use ovos_locale_syntax::looks_like_tag;

use crate::outcome::Failure;

/// `given`, over the `ovos-locale.toml` beside the folder or, for one language, beside its parent.
pub fn settings(path: &Path, given: Settings) -> Result<Settings, Failure> {
    given.validate()?;
    let mut file = Settings::file_beside(path);
    let is_one_language = path.is_file()
        || path.file_name().is_some_and(|name| looks_like_tag(&name.to_string_lossy()));
    if is_one_language && !file.exists() {
        file = Settings::file_beside(file.parent().unwrap_or(Path::new("")));
    }
    Ok(given.or(Settings::read(&file)?))
}

/// Reads and checks the languages that `settings` select.
pub fn open(path: &Path, settings: &Settings) -> Result<Project, Failure> {
    Project::read(path, settings).map_err(|error| failure(path, &error))
}

fn failure(path: &Path, error: &OpenError) -> Failure {
    Failure::Usage(format!("{}: {error}", path.display()))
}
