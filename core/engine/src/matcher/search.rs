//! Finds the best match of one folded utterance.
//!
//! A sample matches if and only if it does with each literal part at its first place, so the walk
//! goes on from that place alone. Each path of the trie is then entered once, and time is bounded by
//! the utterance's length times the table, however many slots a sample has.

use core::cmp::Reverse;

use super::trie::Node;
use super::{MOST_SLOTS, Rank, Recognizer, hash, split};
use crate::fold::starts_char;

/// The start and end of each value.
pub(super) type Ranges = [[u16; 2]; MOST_SLOTS];

/// A match, in the folded text.
pub(super) struct Candidate<'a> {
    pub rank: Rank<'a>,
    pub ranges: Ranges,
    /// A bit for each slot whose blacklist holds its value.
    pub unfilled: u32,
}

pub(super) struct Search<'a, 's> {
    recognizer: Recognizer<'a>,
    text: &'s [u8],
    /// Only a match that ranks below this one counts.
    after: Option<Rank<'a>>,
    /// The slots on the path that is being walked, with the spaces around their values.
    path: Ranges,
    budget: split::Budget,
    best: Option<Candidate<'a>>,
}

impl<'a, 's> Search<'a, 's> {
    /// The best slot-free match. It beats every match that has a slot.
    #[inline]
    pub fn fixed(
        recognizer: &Recognizer<'a>,
        text: &[u8],
        after: Option<&Rank<'a>>,
    ) -> Option<Rank<'a>> {
        let blob = recognizer.blob;
        let intents = hash::find(blob, recognizer.fixed_table(), text)?;
        (0..blob.number(intents))
            .map(|index| Rank::fixed(blob.number(intents + 4 + index * 4) as u32))
            .find(|rank| after.is_none_or(|after| rank > after) && recognizer.allows(rank, text))
    }

    /// The best match that has slots.
    pub fn with_slots(
        recognizer: &Recognizer<'a>,
        text: &'s [u8],
        after: Option<&Rank<'a>>,
    ) -> Option<Candidate<'a>> {
        let root = recognizer.trie()?;
        let mut search = Self {
            recognizer: *recognizer,
            text,
            after: after.copied(),
            path: [[0; 2]; MOST_SLOTS],
            budget: split::Budget::default(),
            best: None,
        };
        search.literal(Node::at(recognizer.blob.data, root)?, 0, 0);
        search.best
    }

    /// Follows literal text from `start`, where the last of `slots` slots ends.
    fn literal(&mut self, mut node: Node<'a>, start: usize, slots: usize) -> Option<()> {
        let (data, text) = (self.recognizer.blob.data, self.text);
        let mut at = start;
        loop {
            at = node.pass(text, at)?;
            let Some(&byte) = text.get(at) else {
                return node.value().map(|entries| self.reach_end(entries, slots));
            };
            if let Some(child) = node.after_slot()
                && slots < MOST_SLOTS
                && (slots == 0 || self.is_first_place(start..at, self.path[slots - 1][0].into()))
            {
                self.slot(Node::at(data, child)?, at, slots);
            }
            (node, at) = (Node::at(data, node.child(byte)?)?, at + 1);
        }
    }

    /// Tries each end for a slot that starts at `start`.
    fn slot(&mut self, node: Node<'a>, start: usize, index: usize) {
        let text = self.text;
        self.path[index][0] = start as u16;
        let first_end = split::first_end(text, start);
        let ends = if node.is_leaf() {
            let end = text.len().saturating_sub(node.label.len());
            end.max(first_end)..end + 1
        } else {
            first_end..text.len() + 1
        };
        let only_start = node.only_start();
        for end in ends {
            let may_follow = match (text.get(end), only_start) {
                (Some(&byte), Some(start)) => byte == start,
                (Some(&byte), None) => starts_char(byte),
                (None, _) => true,
            };
            if may_follow {
                self.path[index][1] = end as u16;
                self.literal(node, end, index + 1);
            }
        }
    }

    /// Whether the literal text at `place` occurs no earlier after the slot that starts at `slot`.
    /// Looking backward stops at the place before, so all the looks add up to one pass.
    fn is_first_place(&self, place: core::ops::Range<usize>, slot: usize) -> bool {
        let earlier = split::first_end(self.text, slot)..place.start;
        !earlier.rev().any(|at| split::occurs_at(self.text, at, &self.text[place.clone()]))
    }

    /// Weighs each sample that ends here. They differ in their intents or their slots' names.
    fn reach_end(&mut self, entries: usize, slots: usize) {
        let (blob, text) = (self.recognizer.blob, self.text);
        let (mut literal, mut from) = (0, 0);
        for &[start, end] in &self.path[..slots] {
            literal += letters(&text[from..start.into()]);
            from = end.into();
        }
        let literal = Reverse(literal + letters(&text[from..]));
        if self.best.as_ref().is_some_and(|best| best.rank.literal < literal) {
            return;
        }

        let size = 4 + 4 * slots;
        for entry in (0..blob.number(entries)).map(|index| entries + 4 + index * size) {
            let Some(names) = blob.data.get(entry + 4..entry + size) else { return };
            let mut ranges = self.path;
            let hints =
                split::best(&self.recognizer, text, names, &mut ranges[..slots], &mut self.budget);
            let intent = blob.number(entry) as u32;
            let rank = Rank { literal, hints: Reverse(hints), slots: slots as u8, intent, names };
            if self.after.is_none_or(|after| rank > after)
                && self.best.as_ref().is_none_or(|best| rank < best.rank)
                && self.recognizer.allows(&rank, text)
            {
                let mut unfilled = 0;
                for (index, range) in ranges[..slots].iter_mut().enumerate() {
                    *range = split::trimmed(text, *range);
                    let blacklist = self.recognizer.slot_blacklist(super::slot_id(names, index));
                    unfilled |= u32::from(blacklist.contains(split::cut(text, *range))) << index;
                }
                self.best = Some(Candidate { rank, ranges, unfilled });
            }
        }
    }
}

/// The characters in folded text, spaces aside: scripts without spaces get one after each letter.
fn letters(text: &[u8]) -> u16 {
    text.iter().map(|&byte| u16::from(starts_char(byte) & (byte != b' '))).sum()
}
