//! A match, and the order of matches.

use core::cmp::Reverse;
use core::ops::Range;

use super::search::{Ranges, letters};
use super::{Recognizer, slot_id, value, with_buffer};
use crate::fold::{Reading, fold, locate};

/// The bit of an intent's number that says it comes from another language's folder.
pub(crate) const BORROWED: u32 = 1 << 31;

/// What matches are sorted by; the least is the best. Two with one rank are the same match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank<'a> {
    /// The letters in the values. All the others are literal text, so the fewest is the most of that.
    pub swallowed: u16,
    pub hints: Reverse<u8>,
    pub slots: u8,
    pub intent: u32,
    /// The number of each slot's name, big-endian so that these bytes sort as the names do.
    pub names: &'a [u8],
}

impl Rank<'_> {
    /// The rank of a slot-free sample.
    #[inline]
    pub fn fixed(intent: u32) -> Self {
        Self { swallowed: 0, hints: Reverse(0), slots: 0, intent, names: &[] }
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
    pub(super) ranges: Ranges,
    /// A bit for each slot whose blacklist holds its value.
    pub(super) unfilled: u32,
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
    /// Moves the values from `buffer[..len]`, the folded text, to the caller's.
    pub(super) fn locate(&mut self, unaligned: Option<Reading>, buffer: &mut [u8], len: usize) {
        let Self { text, rank, ranges, unfilled, .. } = self;
        let folded = &{ *ranges }[..rank.slots.into()];
        if let Some(reading) = unaligned {
            locate(text, reading, buffer, folded, ranges);
        }
        let is_open = |at: usize| buffer[..len].get(at).is_none_or(|&byte| byte == b' ');
        for (index, &[start, end]) in folded.iter().enumerate() {
            let open = [is_open(usize::from(start).wrapping_sub(1)), is_open(end.into())];
            let next_is_adjacent =
                open[1] && folded.get(index + 1).is_some_and(|it| it[0] == end + 1);
            if next_is_adjacent
                && (rank.hints.0, *unfilled) == (0, 0)
                && let Some(pause) = value::pause(text, ranges[index][0], ranges[index + 1][1])
            {
                [ranges[index][1], ranges[index + 1][0]] = pause;
            }
            ranges[index] = value::widen(text, ranges[index], open);
        }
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
        let names = self.recognizer.slot_names();
        let is_it = |&index: &usize| names.is_at(slot_id(self.rank.names, index), slot);
        let index = (0..self.rank.slots.into()).find(is_it)?;
        let [start, end] = *self.ranges.get(index).filter(|_| self.unfilled >> index & 1 == 0)?;
        self.text.get(start.into()..end.into())
    }

    /// The letters of literal text in the sample; none if it has no slot, and so beats all that do.
    pub fn literal(&self) -> Option<usize> {
        let all = |buffer: &mut [u8]| {
            let len = fold(self.text, self.recognizer.reading(), buffer).len;
            Some(letters(&buffer[..len]).saturating_sub(self.rank.swallowed).into())
        };
        (self.rank.slots > 0).then(|| with_buffer(self.text, all)).flatten()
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
        let fit = |it: &Self| (it.literal().map(Reverse), it.rank.hints, it.rank.slots);
        fit(self) < fit(other)
    }
}
