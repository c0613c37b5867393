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
use search::Search;
use trie::PhraseSet;

use crate::fold::{Reading, fold, locate, room};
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
        Matches { recognizer: self, text, last: None }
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

    /// The best match below `after` in one reading, and whether there is another reading.
    #[inline]
    fn best<'t>(
        &self,
        text: &'t str,
        after: Option<&Rank<'a>>,
        reading: Reading,
        buffer: &mut [u8],
    ) -> (Option<Match<'a, 't>>, bool) {
        let folded = fold(text, reading, buffer);
        let key = &buffer[..folded.len];
        let found = match Search::fixed(self, key, after) {
            Some(rank) => Some(Match::fixed(self, text, rank)),
            None => Search::with_slots(self, key, after).map(|candidate| {
                let unaligned = (!folded.aligned).then_some(reading);
                Match::locate(self, text, &candidate, unaligned, (buffer, folded.len))
            }),
        };
        (found, folded.ambiguous)
    }
}

/// The matches of an utterance, the best first.
#[derive(Clone, Debug)]
pub struct Matches<'a, 't> {
    recognizer: Recognizer<'a>,
    text: &'t str,
    last: Option<Rank<'a>>,
}

impl<'a, 't> Iterator for Matches<'a, 't> {
    type Item = Match<'a, 't>;

    fn next(&mut self) -> Option<Match<'a, 't>> {
        let Self { recognizer, text, last } = self;
        let found = with_buffer(text, |buffer| {
            let reading = recognizer.reading();
            match recognizer.best(text, last.as_ref(), reading, buffer) {
                (found, false) => found,
                (found, true) => {
                    let reading = Reading { alternate: true, ..reading };
                    let other = recognizer.best(text, last.as_ref(), reading, buffer).0;
                    found.into_iter().chain(other).min_by_key(|it| it.rank)
                }
            }
        })?;
        *last = Some(found.rank);
        Some(found)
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
            let folded = fold(text, reading, buffer);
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
