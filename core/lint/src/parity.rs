//! Pairs the files of a translation with those of the source language (OVOS-INTENT-2 §2.3).

use std::collections::{BTreeMap, BTreeSet};

use ovos_locale_syntax::{Language, Resource, Role, SpecVersion, Tree, same_tag, tag_key};

use crate::Settings;

/// One language: usually one folder, but `en-us` beside `en-US` counts as the same language.
#[derive(Clone, Debug, Default)]
pub struct Translation<'a> {
    /// Its folders. The first gives the language its tag.
    pub folders: Vec<&'a Language>,
}

/// The source language, and the others that the settings select. The source language has no
/// folder if the tree lacks it.
pub fn translations<'a>(
    tree: &'a Tree,
    settings: &Settings,
) -> (Translation<'a>, Vec<Translation<'a>>) {
    let first = tree.source_language(settings.source_language.as_deref());
    let mut source = Translation { folders: first.into_iter().collect() };
    let mut others: BTreeMap<String, Translation> = BTreeMap::new();
    for language in &tree.languages {
        if first.is_some_and(|first| same_tag(&first.tag, &language.tag)) {
            source.folders.extend((source.tag() != language.tag).then_some(language));
        } else if settings.selects(&language.tag) {
            let spelling = tag_key(&language.tag);
            others.entry(spelling).or_default().folders.push(language);
        }
    }
    (source, others.into_values().collect())
}

impl<'a> Translation<'a> {
    /// The name of its first folder.
    pub fn tag(&self) -> &'a str {
        self.folders.first().map_or("", |folder| &folder.tag)
    }

    /// The file in use for a role and a name.
    pub fn find(&self, role: Role, name: &str) -> Option<&'a Resource> {
        self.folders.iter().find_map(|folder| folder.find(role, name))
    }

    /// The files of one role that are in use, each with its folder.
    pub fn with_role(&self, role: Role) -> Vec<(&'a Language, &'a Resource)> {
        let mut found = Vec::new();
        for (at, &folder) in self.folders.iter().enumerate() {
            for resource in folder.with_role(role) {
                if self.folders[..at].iter().all(|it| it.find(role, &resource.key).is_none()) {
                    found.push((folder, resource));
                }
            }
        }
        found
    }

    /// The files of this language that every other should have too.
    pub fn to_translate(&self) -> Vec<(&'a Language, &'a Resource)> {
        let roles =
            Role::ALL.into_iter().filter(|it| !matches!(it, Role::Blacklist | Role::Prompt));
        roles.flat_map(|role| self.with_role(role)).collect()
    }
}

/// The slots that a translation of `original` may use; none if that file says too little to tell.
pub(crate) fn known_slots(original: &Resource, spec: SpecVersion) -> Option<BTreeSet<String>> {
    let has_text = !original.lines.is_empty() || original.is_usable();
    (has_text && original.role.takes_slots()).then(|| original.intended_slots(spec))
}

/// The positions, in `translation.lines`, of the lines that use a slot which `original` lacks.
pub fn lines_with_unknown_slots(
    translation: &Resource,
    original: &Resource,
    spec: SpecVersion,
) -> Vec<usize> {
    if translation.lines.iter().all(|line| line.slots.is_empty()) {
        return Vec::new();
    }
    let known = original.intended_slots(spec);
    let is_known = |at: usize| {
        translation.lines[at]
            .slots
            .iter()
            .all(|slot| known.contains(slot.name.of(translation.text())))
    };
    (0..translation.lines.len()).filter(|&at| !is_known(at)).collect()
}

/// A translated file that may hold slots, beside the source language's.
pub(crate) struct Pair<'a, 'b> {
    pub original: &'a Resource,
    pub known: &'b BTreeSet<String>,
    pub translation: &'a Resource,
}

pub(crate) fn for_each_pair<'a>(
    source: &Translation<'a>,
    languages: &[&'a Language],
    spec: SpecVersion,
    mut each: impl FnMut(Pair<'a, '_>),
) {
    for role in [Role::Intent, Role::Dialog, Role::Prompt] {
        for (_, original) in source.with_role(role) {
            let Some(known) = known_slots(original, spec) else { continue };
            for language in languages {
                let found = language.find(role, &original.key);
                if let Some(translation) = found.filter(|&it| !std::ptr::eq(it, original)) {
                    each(Pair { original, known: &known, translation });
                }
            }
        }
    }
}
