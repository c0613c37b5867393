//! Chooses where values end when a sample fits an utterance in several ways.

use super::search::Ranges;
use super::{MOST_SLOTS, Recognizer, slot_id};
use crate::fold::starts_char;

/// How many more places may be tried for one utterance. There can be exponentially many ways to
/// split a long one; past this, each literal part stays at the best place found so far.
pub(super) struct Budget(u32);

impl Default for Budget {
    fn default() -> Self {
        Self(100_000)
    }
}

/// The first place where a slot that starts at `start` has a value.
#[inline]
pub(super) fn first_end(text: &[u8], start: usize) -> usize {
    start + 1 + usize::from(text.get(start) == Some(&b' '))
}

#[inline]
pub(super) fn occurs_at(text: &[u8], at: usize, literal: &[u8]) -> bool {
    match literal.first() {
        Some(first) => text.get(at) == Some(first) && text[at..].starts_with(literal),
        None => text.get(at).is_some_and(|&byte| starts_char(byte)),
    }
}

/// A slot that is glued to a word may take the space beside it, as `{n}%` does in `50 %`.
#[inline]
pub(super) fn trimmed(text: &[u8], [start, end]: [u16; 2]) -> [u16; 2] {
    let is_space = |at: u16| u16::from(text.get(usize::from(at)) == Some(&b' '));
    [start + is_space(start), end - is_space(end - 1)]
}

#[inline]
pub(super) fn cut(text: &[u8], [start, end]: [u16; 2]) -> &[u8] {
    text.get(start.into()..end.into()).unwrap_or_default()
}

/// Moves `ranges` from the leftmost split to the first with the most values that their `.entity`
/// lists, and returns how many those are.
#[inline]
pub(super) fn best(
    recognizer: &Recognizer<'_>,
    text: &[u8],
    names: &[u8],
    ranges: &mut [[u16; 2]],
    budget: &mut Budget,
) -> u8 {
    let (mut hints, mut possible) = (0, 0);
    for (index, &range) in ranges.iter().enumerate() {
        let entity = recognizer.entity(slot_id(names, index));
        possible += u8::from(entity.exists());
        hints += u8::from(entity.contains(cut(text, trimmed(text, range))));
    }
    if hints == possible || ranges.len() < 2 {
        return hints;
    }
    let mut leftmost = [[0; 2]; MOST_SLOTS];
    leftmost[..ranges.len()].copy_from_slice(ranges);
    let mut splits =
        Splits { recognizer, text, names, leftmost, tried: leftmost, best: ranges, hints, budget };
    splits.place(0, leftmost[0][0], 0, possible);
    splits.hints
}

struct Splits<'s> {
    recognizer: &'s Recognizer<'s>,
    text: &'s [u8],
    names: &'s [u8],
    leftmost: Ranges,
    tried: Ranges,
    best: &'s mut [[u16; 2]],
    hints: u8,
    budget: &'s mut Budget,
}

impl Splits<'_> {
    /// Places slot `index` at `start`. The slots before it have `hints`, and the rest may add `possible`.
    fn place(&mut self, index: usize, start: u16, hints: u8, possible: u8) {
        let (text, last) = (self.text, self.best.len() - 1);
        let entity = self.recognizer.entity(slot_id(self.names, index));
        let hint = |end| u8::from(entity.contains(cut(text, trimmed(text, [start, end]))));
        let (first_end, last_end) = (first_end(text, start.into()) as u16, self.leftmost[last][1]);
        if index == last {
            if first_end <= last_end && hints + hint(last_end) > self.hints {
                self.hints = hints + hint(last_end);
                self.tried[last] = [start, last_end];
                self.best.copy_from_slice(&self.tried[..=last]);
            }
            return;
        }
        let literal = cut(text, [self.leftmost[index][1], self.leftmost[index + 1][0]]);
        for end in first_end..last_end.saturating_sub(literal.len() as u16) {
            if hints + possible <= self.hints || self.budget.0 == 0 {
                return;
            }
            self.budget.0 -= 1;
            if occurs_at(text, end.into(), literal) {
                self.tried[index] = [start, end];
                let next = end + literal.len() as u16;
                self.place(
                    index + 1,
                    next,
                    hints + hint(end),
                    possible - u8::from(entity.exists()),
                );
            }
        }
    }
}
