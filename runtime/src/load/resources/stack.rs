//! The files that serve one language, and which of them are sound.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::path::PathBuf;
use std::prelude::rust_2024::*;
use std::sync::{Arc, OnceLock};

use ovos_locale_syntax::{Language, Resource, Role};

use crate::load::{Loaded, check};
use crate::{Error, Options};

/// A folder of each layer, joined.
pub(crate) struct Stack {
    pub loaded: Loaded,
    /// By the path of the file in use, the fault of having a twin in its own layer.
    duplicates: BTreeMap<PathBuf, Error>,
    /// The files that a build has let pass already, under its own levels.
    compiled: Range<usize>,
    /// By name, the fault of each `.voc` that is malformed or reaches one that is.
    vocabulary_faults: OnceLock<BTreeMap<String, Error>>,
}

impl Stack {
    pub fn of_folder(
        language: Language,
        duplicates: BTreeMap<PathBuf, Error>,
        options: &Options,
    ) -> Self {
        let loaded = Loaded::new([language].into(), 0, options.spec);
        Self { loaded, duplicates, compiled: 0..0, vocabulary_faults: OnceLock::new() }
    }

    pub fn of_compiled(language: Language, options: &Options) -> Self {
        let compiled = 0..language.resources().len();
        Self { compiled, ..Self::of_folder(language, BTreeMap::new(), options) }
    }

    /// `parts` are in order of precedence, and at most one is compiled.
    pub fn joined(parts: &[&Arc<Self>], options: &Options) -> Self {
        let (mut files, mut duplicates, mut compiled) = (Vec::new(), BTreeMap::new(), 0..0);
        for part in parts {
            if !part.compiled.is_empty() {
                compiled = files.len()..files.len() + part.compiled.len();
            }
            files.extend_from_slice(part.language().resources());
            duplicates.extend(part.duplicates.clone());
        }
        let tags: Vec<&str> = parts.iter().map(|part| &*part.language().tag).collect();
        let language = Language::new(&tags.join("+"), PathBuf::new(), files, options.max_samples);
        Self { compiled, ..Self::of_folder(language, duplicates, options) }
    }

    pub fn language(&self) -> &Language {
        &self.loaded.languages[0]
    }

    /// The file in use for a role and a name, unless it is malformed.
    pub fn sound_file(
        &self,
        role: crate::Role,
        name: &str,
        lang: &str,
    ) -> Result<&Resource, Error> {
        let file = self.language().find(role.of_file(), name);
        let file = file.ok_or_else(|| Error::not_found(role, name, lang))?;
        self.check(file).map(|()| file)
    }

    /// A malformed `.voc` fails the files that use it, whose samples would otherwise be cut short.
    pub fn check(&self, file: &Resource) -> Result<(), Error> {
        self.check_alone(file)?;
        let faults = || self.vocabulary_faults.get_or_init(|| self.find_vocabulary_faults());
        references(file).find_map(|name| faults().get(name)).cloned().map_or(Ok(()), Err)
    }

    fn check_alone(&self, file: &Resource) -> Result<(), Error> {
        if let Some(error) = self.duplicates.get(file.path()) {
            return Err(error.clone());
        }
        let compiled = self.language().resources()[self.compiled.clone()].as_ptr_range();
        let is_whole = || !file.refused && file.lines.iter().all(|line| line.is_usable());
        if compiled.contains(&std::ptr::from_ref(file)) && is_whole() {
            return Ok(());
        }
        check::resource(file, self.loaded.spec)
    }

    fn find_vocabulary_faults(&self) -> BTreeMap<String, Error> {
        let (mut users, mut pending) = (BTreeMap::<_, Vec<_>>::new(), VecDeque::new());
        for file in self.language().with_role(Role::Voc) {
            references(file).for_each(|name| users.entry(name).or_default().push(&file.key));
            pending.extend(self.check_alone(file).err().map(|error| (&file.key, error)));
        }
        let mut faults = BTreeMap::new();
        while let Some((name, error)) = pending.pop_front() {
            let users = users.remove(name.as_str()).unwrap_or_default();
            pending.extend(users.into_iter().map(|user| (user, error.clone())));
            faults.entry(name.clone()).or_insert(error);
        }
        faults
    }
}

fn references(file: &Resource) -> impl Iterator<Item = &str> {
    file.lines.iter().flat_map(|line| &line.references).map(|it| file.source.slice(it.name))
}
