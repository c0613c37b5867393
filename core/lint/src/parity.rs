//! Pairs the files of a translation with those of the source language (OVOS-INTENT-2 §2.3).

use std::collections::BTreeSet;

use ovos_locale_syntax::{Language, Resource, Role, SpecVersion};

use crate::Translation;

/// The slots that a translation of `original` may use; none if that file says too little to tell.
pub(crate) fn known_slots(original: &Resource, spec: SpecVersion) -> Option<BTreeSet<String>> {
    let has_text = !original.lines.is_empty() || original.is_usable();
    (has_text && original.role.takes_slots()).then(|| original.intended_slots(spec))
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
