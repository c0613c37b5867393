//! A match, and the order of matches.

use core::cmp::Reverse;
use core::ops::Range;

use super::search::{Candidate, Ranges};
use super::{MOST_SLOTS, Recognizer, slot_id, value};
use crate::fold::{Reading, locate};

/// The bit of an intent's number that says it comes from another language's folder.
pub(crate) const BORROWED: u32 = 1 << 31;

/// What matches are sorted by; the least is the best. Two with one rank are the same match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank<'a> {
    pub literal: Reverse<u16>,
    pub hints: Reverse<u8>,
    pub slots: u8,
    pub intent: u32,
    /// The number of each slot's name, big-endian so that these bytes sort as the names do.
    pub names: &'a [u8],
}

impl Rank<'_> {
    /// The rank of a slot-free sample. All of the utterance is literal, so it needs no counting.
    #[inline]
    pub fn fixed(intent: u32) -> Self {
        Self { literal: Reverse(u16::MAX), hints: Reverse(0), slots: 0, intent, names: &[] }
    }

    #[inline]
    pub fn intent(&self) -> usize {
        (self.intent & !BORROWED) as usize
    }
}

/// An intent that an utterance fits, with its values.
#[derive(Clone, Copy, Debug)]
pub struct Match<'a, 't> {
    pub(super) recognizer: Recognizer<'a>,
    pub(super) text: &'t str,
    pub(super) rank: Rank<'a>,
    ranges: Ranges,
    unfilled: u32,
}

/// One slot of a [`Match`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capture<'a, 't> {
    /// The slot's name.
    pub name: &'a str,
    /// The caller's text.
    pub value: &'t str,
    /// Where it is in that text.
    pub range: Range<usize>,
    /// Whether the slot's blacklist holds the value, which leaves the slot unfilled.
    pub refused: bool,
}

impl<'a, 't> Match<'a, 't> {
    #[inline]
    pub(super) fn fixed(recognizer: &Recognizer<'a>, text: &'t str, rank: Rank<'a>) -> Self {
        Self { recognizer: *recognizer, text, rank, ranges: [[0; 2]; MOST_SLOTS], unfilled: 0 }
    }

    /// Moves a candidate's values from `buffer[..len]`, the folded text, to the caller's.
    pub(super) fn locate(
        recognizer: &Recognizer<'a>,
        text: &'t str,
        candidate: &Candidate<'a>,
        unaligned: Option<Reading>,
        (buffer, len): (&mut [u8], usize),
    ) -> Self {
        let Candidate { rank, mut ranges, unfilled } = *candidate;
        let folded = &candidate.ranges[..rank.slots.into()];
        if let Some(reading) = unaligned {
            locate(text, reading, buffer, folded, &mut ranges);
        }
        let is_open = |at: usize| buffer[..len].get(at).is_none_or(|&byte| byte == b' ');
        for (index, &[start, end]) in folded.iter().enumerate() {
            let open = [is_open(usize::from(start).wrapping_sub(1)), is_open(end.into())];
            let next_is_adjacent =
                open[1] && folded.get(index + 1).is_some_and(|it| it[0] == end + 1);
            if next_is_adjacent
                && (rank.hints.0, unfilled) == (0, 0)
                && let Some(pause) = value::pause(text, ranges[index][0], ranges[index + 1][1])
            {
                [ranges[index][1], ranges[index + 1][0]] = pause;
            }
            ranges[index] = value::widen(text, ranges[index], open);
        }
        Self { recognizer: *recognizer, text, rank, ranges, unfilled }
    }

    /// The intent's place in [`Recognizer::intents`].
    #[inline]
    pub fn intent(&self) -> usize {
        self.rank.intent()
    }

    /// The intent's name.
    #[inline]
    pub fn name(&self) -> &'a str {
        self.recognizer.intents().get(self.intent()).unwrap_or_default()
    }

    /// The utterance.
    pub fn text(&self) -> &'t str {
        self.text
    }

    /// The sample's slots, in the order spoken.
    #[inline]
    pub fn captures(&self) -> impl Iterator<Item = Capture<'a, 't>> + use<'_, 'a, 't> {
        let names = self.recognizer.slot_names();
        self.ranges.iter().take(self.rank.slots.into()).enumerate().map(move |(index, range)| {
            let range = range[0].into()..range[1].into();
            Capture {
                name: names.get(slot_id(self.rank.names, index)).unwrap_or_default(),
                value: self.text.get(range.clone()).unwrap_or_default(),
                range,
                refused: self.unfilled >> index & 1 != 0,
            }
        })
    }

    /// The value of a slot, if the match fills it.
    #[inline]
    pub fn value(&self, slot: &str) -> Option<&'t str> {
        self.captures().find(|it| it.name == slot && !it.refused).map(|it| it.value)
    }

    /// The letters of literal text in the sample; none if it has no slot, and so beats all that do.
    pub fn literal(&self) -> Option<usize> {
        (self.rank.slots > 0).then_some(self.rank.literal.0.into())
    }

    /// How many values their `.entity` lists.
    pub fn hints(&self) -> usize {
        self.rank.hints.0.into()
    }

    /// Whether the sample comes from a close language, since this one lacks the intent.
    pub fn is_borrowed(&self) -> bool {
        self.rank.intent & BORROWED != 0
    }

    /// Whether this fits its utterance better than `other` fits its own.
    pub fn beats(&self, other: &Self) -> bool {
        let fit = |rank: &Rank<'_>| (rank.literal, rank.hints, rank.slots);
        fit(&self.rank) < fit(&other.rank)
    }
}
