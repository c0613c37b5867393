//! An intent's `.blacklist` and `.required`, applied to its samples as the matcher applies them.

use std::collections::BTreeMap;

use ovos_locale_engine::build::Folder;
use ovos_locale_engine::{MAX_UTTERANCE_BYTES, SLOT};
use ovos_locale_syntax::{Interner, Language, Resource, Role, SpecVersion};

/// The phrases of one file, folded, in a trie of words.
pub(crate) struct Guard<'a> {
    pub file: &'a Resource,
    words: Interner,
    /// From a node and a word to the next node. The root is 0.
    edges: BTreeMap<(usize, usize), usize>,
    /// For a node that ends a phrase, the phrase's line in the file.
    ends: BTreeMap<usize, usize>,
}

impl<'a> Guard<'a> {
    /// The `.blacklist` or `.required` of an intent, if it has one that this spec version reads.
    pub fn of(
        language: &'a Language,
        intent: &Resource,
        role: Role,
        spec: SpecVersion,
    ) -> Option<Self> {
        let is_read = role == Role::Blacklist || spec.is_relaxed();
        let file = language.find(role, &intent.key).filter(|it| is_read && it.is_usable())?;
        let mut guard = Self {
            file,
            words: Interner::default(),
            edges: BTreeMap::new(),
            ends: BTreeMap::new(),
        };
        let (mut folder, samples) = (Folder::new(&language.tag), language.samples(file));
        for (index, phrase) in samples.iter().enumerate() {
            let mut node = 0;
            for word in folder.key(phrase).split_terminator(' ') {
                let fresh = guard.edges.len() + 1;
                node = *guard.edges.entry((node, guard.words.intern(word))).or_insert(fresh);
            }
            guard.ends.entry(node).or_insert(samples.line_of(index));
        }
        Some(guard)
    }

    /// The line of a phrase that occurs in a folded sample as whole words.
    pub fn find(&self, key: &str) -> Option<usize> {
        // So long a sample is never matched, and searching it would be slow.
        if key.len() > MAX_UTTERANCE_BYTES {
            return None;
        }
        let words: Vec<Option<usize>> = key.split(' ').map(|word| self.words.find(word)).collect();
        (0..words.len()).find_map(|start| {
            let mut node = 0;
            for &word in &words[start..] {
                node = *self.edges.get(&(node, word?))?;
                if let Some(&line) = self.ends.get(&node) {
                    return Some(line);
                }
            }
            None
        })
    }

    /// Whether a folded sample can never hold one of the phrases: a slot's value always might.
    pub fn is_unmet_by(&self, key: &str) -> bool {
        !key.contains(SLOT) && self.find(key).is_none()
    }
}

/// For each line of an intent, the first sample that `judge` has a verdict on, given its folded form.
pub(crate) fn first_in_each_line<'a, T>(
    language: &'a Language,
    intent: &'a Resource,
    judge: impl Fn(&str) -> Option<T>,
) -> Vec<(usize, &'a str, T)> {
    let (mut folder, samples) = (Folder::new(&language.tag), language.samples(intent));
    let mut found: Vec<(usize, &str, T)> = Vec::new();
    for (index, sample) in samples.iter().enumerate() {
        let line = samples.line_of(index);
        if found.last().is_none_or(|last| last.0 != line) {
            found.extend(judge(folder.key(sample)).map(|verdict| (line, sample, verdict)));
        }
    }
    found
}
