//! Finds the best match of one folded utterance.
//!
//! A sample matches if and only if it does with each literal part at its first place, so the walk
//! goes on from that place alone. Each path of the trie is then entered once, and time is bounded by
//! the utterance's length times the table, however many slots a sample has.

use core::cmp::Reverse;
use core::ops::Range;

use super::trie::Node;
use super::{MOST_SLOTS, Match, Rank, Recognizer, hash, split};
use crate::fold::starts_char;

/// The start and end of each value.
pub(super) type Ranges = [[u16; 2]; MOST_SLOTS];

/// The best slot-free match below `after`. It beats every match that has a slot.
#[inline]
pub(super) fn fixed<'a>(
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

/// Puts the best match with slots below `after` into `best`, with ranges of the folded `text`.
/// If `must_beat` is set, only one that beats what is there. Returns whether it found one.
pub(super) fn with_slots<'a>(
    best: &mut Match<'a, '_>,
    text: &[u8],
    after: Option<&Rank<'a>>,
    must_beat: bool,
) -> bool {
    let data = best.recognizer.blob.data;
    let Some(root) = best.recognizer.trie().and_then(|root| Node::at(data, root)) else {
        return false;
    };
    let mut search = Search {
        data,
        text,
        after,
        path: [[0; 2]; MOST_SLOTS],
        budget: split::Budget::default(),
        most_swallowed: if must_beat { best.rank.swallowed } else { u16::MAX },
        best,
        found: false,
    };
    search.literal(root, 0, Before { slots: 0, swallowed: 0 });
    search.found
}

struct Search<'a, 't, 's> {
    data: &'a [u8],
    text: &'s [u8],
    after: Option<&'s Rank<'a>>,
    /// The slots on the path that is being walked, with the spaces around their values.
    path: Ranges,
    budget: split::Budget,
    /// The letters in the values of `best`, or the maximum while that is no match yet.
    most_swallowed: u16,
    best: &'s mut Match<'a, 't>,
    found: bool,
}

/// How many slots the path has so far, and how many letters they hold.
#[derive(Clone, Copy)]
struct Before {
    slots: u16,
    swallowed: u16,
}

impl<'a> Search<'a, '_, '_> {
    /// Follows literal text from `start`, where the last slot ends.
    fn literal(&mut self, mut node: Node<'a>, start: usize, before: Before) {
        let (data, text) = (self.data, self.text);
        // The latest slots are tried first: they have the most literal text, and cut the others short.
        let (mut waiting, mut count) = ([(0, 0); 4], 0);
        let mut at = start;
        while let Some(end) = node.pass(text, at) {
            let Some(&byte) = text.get(end) else {
                if let Some(entries) = node.value() {
                    self.reach_end(entries, before);
                }
                break;
            };
            if let Some(child) = node.after_slot() {
                if count == waiting.len() {
                    self.slot(waiting[0].0, start..waiting[0].1, before);
                    waiting.rotate_left(1);
                    count -= 1;
                }
                waiting[count] = (child, end);
                count += 1;
            }
            let Some(child) = node.child(byte).and_then(|child| Node::at(data, child)) else {
                break;
            };
            (node, at) = (child, end + 1);
        }
        for &(child, end) in waiting[..count].iter().rev() {
            self.slot(child, start..end, before);
        }
    }

    /// Tries each end for the slot that follows the literal text at `place`.
    fn slot(&mut self, node: usize, place: Range<usize>, before: Before) -> Option<()> {
        let (text, start, index) = (self.text, place.end, usize::from(before.slots));
        if index >= MOST_SLOTS || index > 0 && !self.is_first_place(place, index - 1) {
            return None;
        }
        let node = Node::at(self.data, node)?;
        let mut end = split::first_end(text, start);
        if node.is_leaf() {
            end = text.len().checked_sub(node.label.len()).filter(|&last| last >= end)?;
            node.pass(text, end)?;
        }
        let (starts, mut swallowed, mut counted) = (node.starts(), before.swallowed, start);
        loop {
            let rest = text.get(end..)?;
            let may_follow = |&byte: &u8| starts >> (byte & 63) & 1 != 0 && starts_char(byte);
            end += rest.iter().position(may_follow).unwrap_or(rest.len());
            swallowed += letters(&text[counted..end]);
            if swallowed > self.most_swallowed {
                return None;
            }
            self.path[index] = [start as u16, end as u16];
            self.literal(node, end, Before { slots: before.slots + 1, swallowed });
            (counted, end) = (end, end + 1);
        }
    }

    /// Whether the literal text at `place` occurs no earlier after the slot with this index.
    /// Looking backward stops at the place before, so all the looks add up to one pass.
    fn is_first_place(&self, place: Range<usize>, slot: usize) -> bool {
        let earlier = split::first_end(self.text, self.path[slot][0].into())..place.start;
        let literal = &self.text[place];
        !earlier.rev().any(|at| split::occurs_at(self.text, at, literal))
    }

    /// Weighs each sample that ends here. They differ in their intents or their slots' names.
    #[inline(never)]
    fn reach_end(&mut self, entries: usize, Before { slots, swallowed }: Before) {
        let (recognizer, text, slots) = (self.best.recognizer, self.text, usize::from(slots));
        let (blob, size) = (recognizer.blob, 4 + 4 * slots);
        for entry in (0..blob.number(entries)).map(|index| entries + 4 + index * size) {
            let Some(names) = blob.data.get(entry + 4..entry + size) else { return };
            let mut ranges = self.path;
            let hints =
                split::best(&recognizer, text, names, &mut ranges[..slots], &mut self.budget);
            let intent = blob.number(entry) as u32;
            let rank = Rank { swallowed, hints: Reverse(hints), slots: slots as u8, intent, names };
            if self.after.is_none_or(|after| rank > *after)
                && (swallowed < self.most_swallowed || rank < self.best.rank)
                && recognizer.allows(&rank, text)
            {
                (self.best.rank, self.best.unfilled) = (rank, 0);
                (self.most_swallowed, self.found) = (swallowed, true);
                for (index, &range) in ranges[..slots].iter().enumerate() {
                    let range = split::trimmed(text, range);
                    let blacklist = recognizer.slot_blacklist(super::slot_id(names, index));
                    self.best.unfilled |=
                        u32::from(blacklist.contains(split::cut(text, range))) << index;
                    self.best.ranges[index] = range;
                }
            }
        }
    }
}

/// The characters in folded text, spaces aside: scripts without spaces get one after each letter.
#[inline]
pub(super) fn letters(text: &[u8]) -> u16 {
    text.iter().map(|&byte| u16::from(starts_char(byte) & (byte != b' '))).sum()
}
