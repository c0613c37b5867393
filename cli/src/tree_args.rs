//! The arguments of every command that reads a tree.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use clap::ValueHint;
use ovos_locale_lint::{Finding, Settings};
use ovos_locale_syntax::{Language, Layout, SpecVersion, Tree};

use crate::outcome::Failure;

#[derive(clap::Args)]
pub struct TreeArgs {
    /// A locale folder, or one language's folder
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
        let tree = read_tree(layout, &settings);
        settings.validate_for(&tree)?;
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
        let layout = Layout::scan(&self.path).map_err(|error| {
            let why = Finding::of_unreadable_root(&self.path, &error).message;
            Failure::Usage(format!("{}: {why}", self.path.display()))
        })?;
        let settings = given.or(arguments).or(saved_settings(&layout)?);
        Ok((layout, settings))
    }
}

/// Reads the languages side by side: most of the time goes into opening many small files.
pub fn read_tree(layout: Layout, settings: &Settings) -> Tree {
    const MOST_THREADS: usize = 8;
    let (folders, max_samples) = (&layout.folders, settings.max_samples());
    let languages: Vec<OnceLock<Language>> = folders.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        while let at = next.fetch_add(1, Ordering::Relaxed)
            && at < folders.len()
        {
            languages[at].get_or_init(|| Language::read(&folders[at], max_samples));
        }
    };
    let threads =
        thread::available_parallelism().map_or(1, usize::from).min(folders.len()).min(MOST_THREADS);
    thread::scope(|scope| {
        for _ in 1..threads {
            // If no thread can be had, this one does all the work.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    Tree::from_languages(
        layout,
        languages.into_iter().filter_map(OnceLock::into_inner).collect(),
        max_samples,
    )
}

/// One language's folder goes by the settings of the locale folder that holds it.
pub fn saved_settings(layout: &Layout) -> Result<Settings, Failure> {
    let mut file = Settings::file_beside(&layout.root);
    if layout.single_language && !file.exists() {
        file = Settings::file_beside(file.parent().unwrap_or(Path::new("")));
    }
    Ok(Settings::read(&file)?)
}
