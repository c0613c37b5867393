//! Builds the table that `matcher` reads.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::prelude::rust_2024::*;

use ovos_locale_syntax::Role;

use super::keys::Keys;
use super::trie::phrase_set;
use super::{Catalog, Normalizer, Writer, split_at_slot};
use crate::matcher::table::{BORROWED, Header, IntentGuards, Language, SlotPhrases, SlotUse};
use crate::{OwnedBlob, Record};

/// A table with these rows of the catalog, numbered from 0.
pub(super) fn build(catalog: &Catalog<'_>, rows: Range<usize>) -> OwnedBlob {
    let intents = catalog.names(Role::Intent);
    let files = intents.iter().flat_map(|name| catalog.all(Role::Intent, name));
    let slots = files.flat_map(|file| {
        file.slots(catalog.spec).into_iter().map(|slot| file.source.slice(slot.name))
    });
    let slots: Vec<&str> = slots.collect::<BTreeSet<_>>().into_iter().collect();

    let (mut writer, mut languages) = (Writer::default(), Vec::new());
    // Regions that have no intents of their own borrow the same ones, and share their tables.
    let mut written = BTreeMap::new();
    for row in rows {
        let mut normalizer = Normalizer::new(&catalog.languages()[row].tag);
        let mut trie = |file| phrase_set(&mut writer, &mut normalizer, file);
        let intent_guards = intents.iter().map(|name| IntentGuards {
            blacklist: trie(catalog.guard(row, Role::Blacklist, name)),
            required: trie(catalog.guard(row, Role::Required, name)),
        });
        let intent_guards: Vec<_> = intent_guards.collect();
        let slot_phrases = slots.iter().map(|name| {
            let is_of_slot = catalog.spec.has_slot_blacklists()
                && catalog.origin(row, Role::Intent, name).is_none();
            let blacklist = catalog.guard(row, Role::Blacklist, name).filter(|_| is_of_slot);
            SlotPhrases {
                entity: trie(catalog.origin(row, Role::Entity, name)),
                blacklist: trie(blacklist),
            }
        });
        let slot_phrases: Vec<_> = slot_phrases.collect();

        let turkic = normalizer.reading.turkic;
        let origins = intents.iter().map(|name| catalog.origin(row, Role::Intent, name));
        let origins: Vec<_> =
            origins.map(|origin| origin.map(|it| (it.row, it.row == row))).collect();
        let samples = *written.entry((origins, turkic)).or_insert_with(|| {
            keys(catalog, row, &mut normalizer, &intents, &slots).write(&mut writer)
        });
        languages.push(Language {
            samples,
            intent_guards: writer.array(&intent_guards),
            slot_phrases: writer.array(&slot_phrases),
            turkic,
        });
    }
    let header = Header {
        intents: writer.strings(&mut intents.iter().copied()),
        slots: writer.strings(&mut slots.iter().copied()),
        languages: writer.array(&languages),
    };
    writer.finish(header)
}

/// Folds the samples that serve a row.
fn keys(
    catalog: &Catalog<'_>,
    row: usize,
    normalizer: &mut Normalizer,
    intents: &[&str],
    slots: &[&str],
) -> Keys {
    let (mut keys, mut uses) = (Keys::default(), Vec::new());
    for (number, name) in intents.iter().enumerate() {
        let Some(origin) = catalog.origin(row, Role::Intent, name) else { continue };
        let intent = number as u32 | if origin.row == row { 0 } else { BORROWED };
        for sample in origin.samples().iter() {
            uses.clear();
            let mut rest = sample;
            while let Some((_, slot, after)) = split_at_slot(rest) {
                SlotUse::new(slots.binary_search(&slot).unwrap_or_default()).encode(&mut uses);
                rest = after;
            }
            normalizer.keys(sample, &mut |key| keys.add(key, intent, &uses));
        }
    }
    keys
}
