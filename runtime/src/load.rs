//! Locale files that are read while the program runs, by the parser and the engine of the macro.

mod check;
mod layer;
mod options;
mod overrides;
mod renderers;
mod resources;
mod text;

use std::collections::BTreeMap;
use std::path::Path;
use std::prelude::rust_2024::*;
use std::sync::{Arc, OnceLock};

pub use options::Options;
use ovos_locale_engine::build::Catalog;
use ovos_locale_engine::{Blob, OwnedBlob, Table};
use ovos_locale_syntax::{self as syntax, SpecVersion};
pub use renderers::{DialogRenderer, PromptRenderer};
pub use resources::{LocaleResources, LocaleResourcesBuilder, SkillLocale};
pub use text::{expand, read_prompt_file, read_resource_file, render, render_prompt};

use crate::locale::Storage;
use crate::{Error, Locale, NotFound};

/// Parsed languages, and the tables that have been asked for so far.
pub(crate) struct Loaded {
    pub languages: Vec<syntax::Language>,
    pub source: usize,
    spec: SpecVersion,
    max_samples: u64,
    defaults: BTreeMap<String, String>,
    /// The locale that these are overrides of.
    base: Option<Locale>,
    tables: [OnceLock<OwnedBlob>; Table::ALL.len()],
}

impl Loaded {
    /// `source` is an index into `languages`.
    pub fn new(languages: Vec<syntax::Language>, source: usize, spec: SpecVersion) -> Self {
        Self {
            languages,
            source,
            spec,
            max_samples: syntax::limits::DEFAULT_MAX_SAMPLES,
            defaults: BTreeMap::new(),
            base: None,
            tables: Default::default(),
        }
    }

    pub fn table(&self, table: Table) -> Blob<'_> {
        let catalog = || Catalog::new(&self.languages, self.source, self.spec, &self.defaults);
        self.tables[table as usize].get_or_init(|| catalog().build(table)).as_blob()
    }
}

impl From<Loaded> for Locale {
    fn from(loaded: Loaded) -> Self {
        Self(Storage::Loaded(Arc::new(loaded)))
    }
}

impl Locale {
    /// Reads a locale folder, or one language's folder, by spec version 3. See [`Options::load`].
    ///
    /// # Errors
    /// If the folder cannot be read, holds no language, or has a malformed file.
    pub fn load(folder: impl AsRef<Path>) -> Result<Self, Error> {
        Options::new().load(folder)
    }
}

impl Options {
    /// Reads a locale folder, or one language's folder. Its tables are built when first used.
    ///
    /// # Errors
    /// If the folder cannot be read, holds no language, or has a malformed file.
    pub fn load(&self, folder: impl AsRef<Path>) -> Result<Locale, Error> {
        let folder = folder.as_ref();
        let mut tree = layer::read(folder, self.max_samples)?;
        let duplicates = tree.languages.iter().flat_map(check::duplicates);
        if let Some(error) = check::obstacles(&tree).chain(duplicates.map(|it| it.1)).next() {
            return Err(error);
        }
        tree.merge_duplicate_languages(self.max_samples);
        tree.languages.retain(|language| !language.resources().is_empty());
        check::languages(&tree.languages, self.spec)?;

        let named = self.source_language.as_deref();
        let source = tree.source_language(named).map(|language| &language.tag);
        let Some(source) = tree.languages.iter().position(|it| Some(&it.tag) == source) else {
            let name = folder.join(named.unwrap_or("en-US")).display().to_string();
            return Err(NotFound { name, role: None, lang: None }.into());
        };
        let loaded = Loaded::new(tree.languages, source, self.spec);
        Ok(Loaded { max_samples: self.max_samples, ..loaded }.into())
    }
}

/// For the `ovos-locale` command, which goes on in a tree that has errors. None without languages.
#[doc(hidden)]
#[must_use]
pub fn locale_of(
    languages: Vec<syntax::Language>,
    source: usize,
    spec: SpecVersion,
    defaults: BTreeMap<String, String>,
) -> Option<Locale> {
    (source < languages.len())
        .then(|| Loaded { defaults, ..Loaded::new(languages, source, spec) }.into())
}
