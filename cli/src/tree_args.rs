//! The arguments of every command that reads a tree.

use std::path::{Path, PathBuf};
use std::thread;

use clap::ValueHint;
use ovos_locale_lint::{Finding, Settings};
use ovos_locale_syntax::{Layout, SpecVersion, Tree};

use crate::outcome::Failure;

#[derive(clap::Args)]
pub struct TreeArgs {
    /// A locale folder, or one language's folder; for lint, match and samples, also Home Assistant sentences
    #[arg(value_hint = ValueHint::DirPath)]
    pub path: PathBuf,
    /// The OVOS spec version that the skill targets, 0 to 4 [default: 3]
    #[arg(long, value_name = "N", value_parser = spec_version)]
    pub spec_version: Option<SpecVersion>,
    /// The language that the others are translations of [default: en-US, else the first]
    #[arg(long, value_name = "TAG")]
    pub source_language: Option<String>,
    /// The most samples that one file may have [default: 1000000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub max_samples: Option<u64>,
}

/// A tree, with the settings in force for it.
pub struct Opened {
    pub tree: Tree,
    pub settings: Settings,
}

pub fn spec_version(text: &str) -> Result<SpecVersion, String> {
    let version = text.parse().ok().and_then(SpecVersion::new);
    version.ok_or_else(|| format!("the versions are 0 to {}", SpecVersion::LATEST))
}

impl TreeArgs {
    /// Reads the tree. `given` and the arguments take precedence over `ovos-locale.toml`.
    pub fn open(&self, given: Settings) -> Result<Opened, Failure> {
        let (layout, settings) = self.scan(given)?;
        let tree = Tree::from_layout_on(threads(), layout, settings.max_samples());
        Ok(Opened { tree, settings })
    }

    /// Finds the tree's files and its settings, without reading the files.
    pub fn scan(&self, given: Settings) -> Result<(Layout, Settings), Failure> {
        let arguments = Settings {
            spec_version: self.spec_version,
            source_language: self.source_language.clone(),
            max_samples: self.max_samples,
            ..Settings::default()
        };
        given.validate()?;
        let layout = Layout::scan_on(threads(), &self.path).map_err(|error| {
            let why = Finding::of_unreadable_root(&self.path, &error).message;
            Failure::Usage(format!("{}: {why}", self.path.display()))
        })?;
        let settings = given.or(arguments).or(saved_settings(&layout)?);
        settings.validate_for(&layout)?;
        Ok((layout, settings))
    }
}

/// How many threads to search and read a tree on.
pub fn threads() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(8)
}

/// One language's folder goes by the settings of the locale folder that holds it.
pub fn saved_settings(layout: &Layout) -> Result<Settings, Failure> {
    let mut file = Settings::file_beside(&layout.root);
    if layout.single_language && !file.exists() {
        file = Settings::file_beside(file.parent().unwrap_or(Path::new("")));
    }
    Ok(Settings::read(&file)?)
}
