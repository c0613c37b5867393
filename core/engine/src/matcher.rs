//! Matches utterances against the samples of one language, without allocating.
//!
//! The table starts with the offsets of the intents' names, of the slots' names and of the
//! languages. A language is [`LANGUAGE_SIZE`] bytes: whether it is Turkic, the offsets of its intents'
//! guards, of its slots' guards and of its [`trie`], and the head of its [`hash`] table.

pub(crate) mod hash;
mod outcome;
mod search;
mod split;
mod trie;
mod value;

use core::ops::Range;

#[cfg(feature = "build")]
pub(crate) use outcome::BORROWED;
use outcome::Rank;
pub use outcome::{Capture, Match};
use trie::PhraseSet;

use crate::fold::{Reading, fold_utterance, locate, room};
use crate::{Blob, Grid, Strings};

/// The longest utterance that is matched, in bytes.
pub const MAX_UTTERANCE_BYTES: usize = 8 << 10;
pub(crate) const MOST_SLOTS: usize = 32;
pub(crate) const LANGUAGE_SIZE: usize = 40;

/// The intents of one language.
#[derive(Clone, Copy, Debug)]
pub struct Recognizer<'a> {
    blob: Blob<'a>,
    language: usize,
    guarded: bool,
}

/// Why an intent that fits an utterance is no match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Veto {
    /// Its `.blacklist` holds these bytes of the utterance.
    Blacklisted(Range<usize>),
    /// The utterance has none of its `.required` keywords.
    KeywordMissing,
}

impl<'a> Recognizer<'a> {
    /// The recognizer for the language with this index.
    #[inline]
    pub fn new(blob: Blob<'a>, language: usize) -> Self {
        Self { blob, language: blob.number(8) + language * LANGUAGE_SIZE, guarded: true }
    }

    /// The same, but blind to intents' `.blacklist` and `.required` files.
    pub fn unguarded(self) -> Self {
        Self { guarded: false, ..self }
    }

    /// The names of the intents of all languages, sorted.
    #[inline]
    pub fn intents(&self) -> Strings<'a> {
        Strings::at(self.blob, self.blob.number(0))
    }

    /// Every match, the best first. Each step is a search of its own.
    #[inline]
    pub fn matches<'t>(self, text: &'t str) -> Matches<'a, 't> {
        let (rank, ranges) = (Rank::fixed(0), [[0; 2]; MOST_SLOTS]);
        Matches {
            last: Match { recognizer: self, text, rank, ranges, unfilled: 0 },
            started: false,
        }
    }

    /// What rules out a match that the [`unguarded`](Self::unguarded) recognizer found.
    pub fn veto(&self, found: &Match<'_, '_>) -> Option<Veto> {
        let [blacklist, required] = self.guards(4, found.intent());
        let find = |set| find_phrase(set, self.reading(), found.text);
        let missing =
            || (required.exists() && find(required).is_none()).then_some(Veto::KeywordMissing);
        find(blacklist).map(Veto::Blacklisted).or_else(missing)
    }

    #[inline]
    fn reading(&self) -> Reading {
        Reading { turkic: self.blob.number(self.language) != 0, ..Reading::default() }
    }

    #[inline]
    fn slot_names(&self) -> Strings<'a> {
        Strings::at(self.blob, self.blob.number(4))
    }

    #[inline]
    fn trie(&self) -> Option<usize> {
        Some(self.blob.number(self.language + 12)).filter(|&root| root != 0)
    }

    #[inline]
    fn fixed_table(&self) -> usize {
        self.language + 16
    }

    /// The two phrase sets at `index` of the array that a field of the language points to.
    #[inline]
    fn guards(&self, field: usize, index: usize) -> [PhraseSet<'a>; 2] {
        let roots = self.blob.numbers(self.blob.number(self.language + field) + index * 8);
        roots.map(|root| PhraseSet { data: self.blob.data, root })
    }

    #[inline]
    fn entity(&self, slot: usize) -> PhraseSet<'a> {
        self.guards(8, slot)[0]
    }

    #[inline]
    fn slot_blacklist(&self, slot: usize) -> PhraseSet<'a> {
        self.guards(8, slot)[1]
    }

    #[inline]
    fn allows(&self, rank: &Rank<'_>, text: &[u8]) -> bool {
        let [blacklist, required] = self.guards(4, rank.intent());
        !self.guarded
            || (!blacklist.exists() || blacklist.find(text).is_none())
                && (!required.exists() || required.find(text).is_some())
    }
}

/// The matches of an utterance, the best first.
#[derive(Clone, Debug)]
pub struct Matches<'a, 't> {
    /// A match is large, so each search writes into this one.
    last: Match<'a, 't>,
    started: bool,
}

impl<'a, 't> Matches<'a, 't> {
    /// Like [`next`](Iterator::next), without a copy.
    #[inline]
    pub fn advance(&mut self) -> Option<&Match<'a, 't>> {
        let after = self.started.then_some(self.last.rank);
        let found = self.search(after.as_ref());
        self.started |= found;
        found.then_some(&self.last)
    }

    fn search(&mut self, after: Option<&Rank<'a>>) -> bool {
        let Match { recognizer, text, .. } = self.last;
        // Most speech recognizers give text that is folded already.
        let is_plain = |byte: &u8| byte.is_ascii_lowercase() || !byte.is_ascii();
        let bytes = text.as_bytes();
        let tried = bytes.len() <= MAX_UTTERANCE_BYTES
            && bytes.first().is_some_and(is_plain)
            && bytes.last().is_some_and(is_plain);
        if tried && let Some(rank) = search::fixed(&recognizer, bytes, after) {
            self.last.rank = rank;
            return true;
        }

        let in_each_reading = |buffer: &mut [u8]| {
            let (mut reading, mut best) = (recognizer.reading(), None);
            loop {
                let folded = fold_utterance(text, reading, buffer);
                let key = &buffer[..folded.len];
                let is_new = !tried || key != bytes;
                if let Some(rank) = is_new.then(|| search::fixed(&recognizer, key, after)).flatten()
                {
                    self.last.rank = best.map_or(rank, |best| rank.min(best));
                    best = Some(self.last.rank);
                } else if search::with_slots(&mut self.last, key, after, best.is_some()) {
                    self.last.locate((!folded.aligned).then_some(reading), buffer, folded.len);
                    best = Some(self.last.rank);
                }
                if !folded.ambiguous || core::mem::replace(&mut reading.alternate, true) {
                    return best.map(drop);
                }
            }
        };
        with_buffer(text, in_each_reading).is_some()
    }
}

impl<'a, 't> Iterator for Matches<'a, 't> {
    type Item = Match<'a, 't>;

    fn next(&mut self) -> Option<Match<'a, 't>> {
        self.advance().copied()
    }
}

impl Grid<'_> {
    /// Where a phrase of a cell first occurs in `text` as whole words, in a table whose records are
    /// a list, its trie, and whether the language is Turkic.
    pub fn find(&self, language: usize, name: usize, text: &str) -> Option<Range<usize>> {
        let [_, root, turkic] = self.0.numbers(self.cell(language, name)?);
        let reading = Reading { turkic: turkic != 0, ..Reading::default() };
        find_phrase(PhraseSet { data: self.0.data, root }, reading, text)
    }
}

fn find_phrase(set: PhraseSet<'_>, mut reading: Reading, text: &str) -> Option<Range<usize>> {
    with_buffer(text, |buffer| {
        loop {
            let folded = fold_utterance(text, reading, buffer);
            if let Some(found) = set.find(&buffer[..folded.len]) {
                let mut range = [[0; 2]];
                locate(
                    text,
                    reading,
                    buffer,
                    &[[found.start as u16, found.end as u16]],
                    &mut range,
                );
                return Some(range[0][0].into()..range[0][1].into());
            }
            if !folded.ambiguous || core::mem::replace(&mut reading.alternate, true) {
                return None;
            }
        }
    })
}

/// Lends room on the stack to fold `text` in. An ordinary utterance neither clears nor needs the
/// 16 KiB that the longest one does.
#[inline(always)]
fn with_buffer<T>(text: &str, work: impl FnOnce(&mut [u8]) -> Option<T>) -> Option<T> {
    #[inline(never)]
    fn large<const N: usize, T>(work: impl FnOnce(&mut [u8]) -> Option<T>) -> Option<T> {
        work(&mut [0; N])
    }
    match text.len() {
        0..=120 => work(&mut [0; room(120)]),
        121..=504 => large::<{ room(504) }, T>(work),
        505..=MAX_UTTERANCE_BYTES => large::<{ room(MAX_UTTERANCE_BYTES) }, T>(work),
        _ => None,
    }
}

#[inline]
fn slot_id(names: &[u8], index: usize) -> usize {
    (crate::blob::u32_at(names, index * 4) as u32).swap_bytes() as usize
}
