//! The layers as they were read at one time.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::prelude::rust_2024::*;
use std::sync::{Arc, Mutex, PoisonError};

use ovos_locale_syntax::{Language, ObstacleKind, Resource, Tree, same_tag};

use super::builder::{LocaleResourcesBuilder, Skill};
use super::stack::Stack;
use crate::load::{check, layer};
use crate::{Error, Locale, closest_lang};

/// Tags come from outside, so only this many answers are remembered.
const REMEMBERED_TAGS: usize = 256;

pub(super) struct Snapshot {
    /// The user's, the skill's and the core's languages, each alone in a stack.
    layers: Vec<Vec<Arc<Stack>>>,
    cache: Mutex<Cache>,
}

#[derive(Default)]
struct Cache {
    by_tag: HashMap<String, Option<Arc<Stack>>>,
    by_folders: BTreeMap<Vec<Option<usize>>, Arc<Stack>>,
}

impl Snapshot {
    pub fn read(sources: &LocaleResourcesBuilder) -> Result<Self, Error> {
        let max_samples = sources.options.max_samples;
        let optional = |folder: &Option<PathBuf>| match folder.as_deref() {
            Some(folder) => from_folder(layer::read_optional(folder, max_samples)?, sources),
            None => Ok(Vec::new()),
        };
        let skill = match &sources.skill {
            Skill::Folder(folder) => from_folder(layer::read(folder, max_samples)?, sources)?,
            Skill::Compiled(locale) => from_locale(locale, sources),
        };
        let layers = [optional(&sources.user)?, skill, optional(&sources.core)?].into();
        Ok(Self { layers, cache: Mutex::default() })
    }

    pub fn stack(&self, lang: &str, sources: &LocaleResourcesBuilder) -> Option<Arc<Stack>> {
        let cache = || self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = cache().by_tag.get(lang) {
            return known.clone();
        }
        let folders: Vec<_> =
            self.layers.iter().map(|layer| resolve(layer, lang, sources)).collect();
        let parts = folders.iter().zip(&self.layers).filter_map(|(&at, layer)| layer.get(at?));
        let parts: Vec<&Arc<Stack>> = parts.collect();
        let mut cache = cache();
        let stack = match parts[..] {
            [] => None,
            [only] => Some(only.clone()),
            _ => Some(
                cache
                    .by_folders
                    .entry(folders)
                    .or_insert_with(|| Arc::new(Stack::joined(&parts, &sources.options)))
                    .clone(),
            ),
        };
        if cache.by_tag.len() < REMEMBERED_TAGS && lang.len() < 64 {
            cache.by_tag.insert(lang.into(), stack.clone());
        }
        stack
    }

    /// The fault of each malformed file that is in use for some folder's language.
    pub fn faults(&self, sources: &LocaleResourcesBuilder) -> BTreeMap<PathBuf, Error> {
        let mut faults = BTreeMap::new();
        let folders = self.layers.iter().flatten();
        for stack in folders.filter_map(|folder| self.stack(&folder.language().tag, sources)) {
            for file in stack.language().in_use() {
                faults.extend(stack.check(file).err().map(|error| (file.path().into(), error)));
            }
        }
        faults
    }
}

fn resolve(layer: &[Arc<Stack>], lang: &str, sources: &LocaleResourcesBuilder) -> Option<usize> {
    let tags: Vec<&str> = layer.iter().map(|stack| &*stack.language().tag).collect();
    let chosen = match &sources.resolver {
        Some(resolver) if !tags.is_empty() => resolver(lang, &tags, sources.max_distance)?,
        _ => closest_lang(lang, &tags, sources.max_distance)?.into(),
    };
    tags.iter().position(|tag| same_tag(tag, &chosen))
}

fn from_folder(mut tree: Tree, sources: &LocaleResourcesBuilder) -> Result<Vec<Arc<Stack>>, Error> {
    // A link to nothing hides no file, so it need not stop a running skill.
    tree.obstacles.retain(|obstacle| obstacle.kind != ObstacleKind::DanglingLink);
    if let Some(error) = check::obstacles(&tree).next() {
        return Err(error);
    }
    let twins = tree.languages.iter().flat_map(|language| {
        let in_use = |twin: &Resource| language.find(twin.role, &twin.key).map(Resource::path);
        check::duplicates(language)
            .filter_map(move |(twin, error)| Some((in_use(twin)?.into(), error)))
    });
    let mut duplicates: BTreeMap<PathBuf, Error> = twins.collect();
    tree.merge_duplicate_languages(sources.options.max_samples);
    let stack = |language: Language| {
        let own = language.resources().iter().filter_map(|it| duplicates.remove_entry(it.path()));
        let own = own.collect();
        Arc::new(Stack::of_folder(language, own, &sources.options))
    };
    Ok(tree.languages.into_iter().filter(|it| !it.resources().is_empty()).map(stack).collect())
}

fn from_locale(locale: &Locale, sources: &LocaleResourcesBuilder) -> Vec<Arc<Stack>> {
    let stack = |language: crate::Localized<'_>| {
        let files = layer::files_of(language);
        let language =
            Language::new(language.tag(), PathBuf::new(), files, sources.options.max_samples);
        Arc::new(Stack::of_compiled(language, &sources.options))
    };
    locale.languages().map(stack).collect()
}
