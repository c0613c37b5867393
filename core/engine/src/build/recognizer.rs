//! Builds the table that `matcher` reads.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::prelude::rust_2024::*;

use ovos_locale_syntax::Role;

use super::folder::is_turkic;
use super::trie::{LONGEST_KEY, TrieBuilder, phrase_set};
use super::writer::{Writer, push};
use super::{Catalog, Folder, split_at_slot};
use crate::matcher::{BORROWED, hash};
use crate::{OwnedBlob, SLOT};

/// A table with these rows of the catalog, numbered from 0.
pub(super) fn build(catalog: &Catalog<'_>, rows: Range<usize>) -> OwnedBlob {
    let intents = catalog.names(Role::Intent);
    let files = intents.iter().flat_map(|name| catalog.all(Role::Intent, name));
    let slots = files.flat_map(|file| {
        file.slots(catalog.spec).into_iter().map(|slot| file.source.slice(slot.name))
    });
    let slots: Vec<&str> = slots.collect::<BTreeSet<_>>().into_iter().collect();

    let (mut writer, mut languages) = (Writer::new(), Vec::new());
    // Regions that have no intents of their own borrow the same ones, and share their tables.
    let mut written = BTreeMap::new();
    for row in rows {
        let language = &catalog.languages()[row];
        let mut folder = Folder::new(&language.tag);
        let mut set = |file| phrase_set(&mut writer, &mut folder, file);
        let intent_guards = intents.iter().flat_map(|name| {
            [Role::Blacklist, Role::Required].map(|role| set(catalog.guard(row, role, name)))
        });
        let intent_guards: Vec<usize> = intent_guards.collect();
        let slot_guards = slots.iter().flat_map(|name| {
            let is_of_slot = catalog.spec.has_slot_blacklists()
                && catalog.origin(row, Role::Intent, name).is_none();
            let blacklist = catalog.guard(row, Role::Blacklist, name).filter(|_| is_of_slot);
            [set(catalog.origin(row, Role::Entity, name)), set(blacklist)]
        });
        let slot_guards: Vec<usize> = slot_guards.collect();
        languages.extend([
            is_turkic(&language.tag).into(),
            writer.numbers(&intent_guards),
            writer.numbers(&slot_guards),
        ]);
        let origin = |name: &&str| Some(catalog.origin(row, Role::Intent, name)?.row);
        let origins: Vec<_> =
            intents.iter().map(|name| origin(name).map(|it| (it, it == row))).collect();
        languages.extend(*written.entry((origins, is_turkic(&language.tag))).or_insert_with(
            || Keys::collect(catalog, row, &mut folder, &intents, &slots).write(&mut writer),
        ));
    }
    let intents = writer.strings(&mut intents.iter().copied());
    let slots = writer.strings(&mut slots.iter().copied());
    let languages = writer.numbers(&languages);
    writer.finish([intents, slots, languages])
}

/// The folded samples of one language, each followed by a zero byte and its entry: the intent's
/// number and its slots' numbers, big-endian. Sorting these bytes groups equal keys, in rank order.
#[derive(Default)]
struct Keys {
    bytes: Vec<u8>,
    /// Where each starts, where its key ends, and where its entry ends.
    places: Vec<[usize; 3]>,
}

impl Keys {
    fn collect(
        catalog: &Catalog<'_>,
        row: usize,
        folder: &mut Folder,
        intents: &[&str],
        slots: &[&str],
    ) -> Self {
        let (mut keys, mut entry) = (Self::default(), Vec::new());
        for (number, name) in intents.iter().enumerate() {
            let Some(origin) = catalog.origin(row, Role::Intent, name) else { continue };
            let intent = number as u32 | if origin.row == row { 0 } else { BORROWED };
            for sample in origin.samples().iter() {
                entry.clear();
                entry.push(0);
                entry.extend_from_slice(&intent.to_be_bytes());
                let mut rest = sample;
                while let Some((_, slot, after)) = split_at_slot(rest) {
                    let slot = slots.binary_search(&slot).unwrap_or_default() as u32;
                    entry.extend_from_slice(&slot.to_be_bytes());
                    rest = after;
                }
                folder.keys(sample, &mut |key| keys.add(key, &entry));
            }
        }
        keys
    }

    fn add(&mut self, key: &[u8], entry: &[u8]) {
        if key.len() <= LONGEST_KEY {
            let start = self.bytes.len();
            self.bytes.extend_from_slice(key);
            self.bytes.extend_from_slice(entry);
            self.places.push([start, start + key.len(), self.bytes.len()]);
        }
    }

    /// Writes the trie and the hash table. Returns the trie's root and the table's head.
    fn write(&self, writer: &mut Writer) -> [usize; 7] {
        let lines =
            self.places.iter().map(|&[start, key, end]| (&self.bytes[start..end], key - start));
        let mut lines: Vec<(&[u8], usize)> = lines.collect();
        lines.sort_by(|a, b| a.0.cmp(b.0));
        lines.dedup();

        let (mut trie, mut fixed) = (TrieBuilder::new(), Vec::new());
        let (mut entries, mut half) = (Vec::new(), Vec::new());
        for group in lines.chunk_by(|a, b| a.1 == b.1 && a.0[..a.1] == b.0[..b.1]) {
            let key = &group[0].0[..group[0].1];
            entries.clear();
            push(&mut entries, group.len());
            for (line, _) in group {
                if let [0, a, b, c, d, ref slots @ ..] = line[key.len()..] {
                    entries.extend_from_slice(&[d, c, b, a]);
                    entries.extend_from_slice(slots);
                }
            }
            if key.contains(&(SLOT as u8)) {
                let value = writer.share(&entries);
                trie.add(writer, key, value);
                continue;
            }
            let mut middle = key.len() / 2;
            while middle > 0 && key[middle] != b' ' {
                middle -= 1;
            }
            let mut share = |text: &[u8], after: &[u8]| {
                half.clear();
                half.extend_from_slice(&(text.len() as u16).to_le_bytes());
                half.extend_from_slice(text);
                half.extend_from_slice(after);
                writer.share(&half)
            };
            fixed.push((key, [share(&key[..middle], &[]), share(&key[middle..], &entries)]));
        }
        let root = trie.finish(writer);
        let [a, b, c, d, e, f] = hash_table(writer, &fixed);
        [root, a, b, c, d, e, f]
    }
}

fn hash_table(writer: &mut Writer, fixed: &[(&[u8], [usize; 2])]) -> [usize; 6] {
    let state = phf_generator::generate_hash_with_hash_fn(fixed, |(key, _), &seed| {
        // phf has no other way to make its `Hashes`.
        let mut hashes = phf_shared::hash(&0_u8, &seed);
        [hashes.g, hashes.f1, hashes.f2] = hash::phf_hashes(key, seed);
        hashes
    });
    let buckets = writer.numbers(&[]);
    for &(d1, d2) in &state.disps {
        writer.numbers(&[d1 as usize, d2 as usize]);
    }
    let entries = writer.numbers(&[]);
    for &index in &state.map {
        writer.numbers(&fixed[index].1);
    }
    let (low, high) = (state.key as u32 as usize, (state.key >> 32) as usize);
    [low, high, state.disps.len(), state.map.len(), buckets, entries]
}
