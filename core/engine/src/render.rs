//! Renders dialogs and prompts, without allocating.
//!
//! Phrases are expanded when the table is built, so rendering is a choice and a few copies. A cell
//! of the [`Grid`] is the offset of its slots, a count, and an offset for each phrase: of its
//! [`Sentence`] if it has one, else, marked [`SEVERAL`], of their count and their offsets.

use core::fmt;

use crate::blob::u32_at;
use crate::{Blob, Grid, Strings};

/// The slot number of a step that only copies text.
pub(crate) const NO_SLOT: usize = 0xffff;
pub(crate) const SEVERAL: usize = 1 << 31;
/// A sentence starts with where its text is, and 16 bits each of that text's length and of its number
/// of steps. If the latter is this, both follow in full.
pub(crate) const LONG: usize = 0xffff;
/// A slot is its spelling (two numbers), and the offsets of its default and its `.entity`.
const SLOT_SIZE: usize = 16;

/// One dialog or prompt in one language.
#[derive(Clone, Copy, Debug)]
pub struct Dialog<'a> {
    blob: Blob<'a>,
    at: usize,
}

impl<'a> Grid<'a> {
    /// A cell, in a table of dialogs or prompts.
    #[inline]
    pub fn dialog(&self, language: usize, name: usize) -> Option<Dialog<'a>> {
        self.cell(language, name).map(|at| Dialog { blob: self.0, at })
    }
}

impl<'a> Dialog<'a> {
    /// How many different phrases it has.
    #[inline]
    pub fn phrase_count(&self) -> usize {
        self.blob.number(self.at + 4)
    }

    /// How many sentences a phrase expands to.
    #[inline]
    pub fn sentence_count(&self, phrase: usize) -> usize {
        match self.blob.number(self.at + 8 + phrase * 4) {
            ..SEVERAL => 1,
            list => self.blob.number(list - SEVERAL),
        }
    }

    /// The sentence of a phrase that `choose` picks, given how many there are if there are several.
    #[inline(always)]
    pub fn sentence(
        &self,
        phrase: usize,
        choose: impl FnOnce(usize) -> usize,
    ) -> Option<Sentence<'a>> {
        let Blob { text, data } = self.blob;
        let mut at = u32_at(data, self.at + 8 + phrase * 4);
        if let Some(list) = at.checked_sub(SEVERAL) {
            at = u32_at(data, list + 4 + choose(u32_at(data, list)) * 4);
        }
        let (head, steps) = data.get(at..)?.split_first_chunk::<8>()?;
        let (start, mut len, mut count) =
            (u32_at(head, 0), u32_at(head, 4) & 0xffff, u32_at(head, 4) >> 16);
        let mut steps = steps;
        if count == LONG {
            (len, count, steps) = (u32_at(steps, 0), u32_at(steps, 4), steps.get(8..)?);
        }
        Some(Sentence {
            text: text.get(start..start + len)?,
            steps: steps.as_chunks().0.get(..count)?,
        })
    }

    /// The name of the slot with this number. The source language's come first, in the order of their
    /// names, and then those that only a translation has.
    #[inline]
    pub fn slot_name(&self, index: usize) -> &'a str {
        let written = self.blob.string(self.blob.number(self.at) + index * SLOT_SIZE);
        let braces = if written.starts_with("{{") { 2 } else { 1 };
        written.get(braces..written.len().saturating_sub(braces)).unwrap_or_default()
    }

    /// The slot with this number.
    pub fn slot(&self, index: usize) -> Slot<'a> {
        let at = self.blob.number(self.at) + index * SLOT_SIZE;
        let [default, entity] = self.blob.numbers(at + 8).map(|list| Strings::at(self.blob, list));
        let written = self.blob.string(at);
        Slot { written, default: default.get(0), entity }
    }
}

/// A slot of a [`Dialog`], and what may fill it when the caller does not.
#[derive(Clone, Copy, Debug)]
pub struct Slot<'a> {
    /// Its name with its braces.
    pub written: &'a str,
    /// The value that the `defaults` option gives it.
    pub default: Option<&'a str>,
    /// The values of its `.entity`.
    pub entity: Strings<'a>,
}

impl Slot<'_> {
    /// Whether it needs no value from the caller.
    pub fn fills_itself(&self) -> bool {
        self.default.is_some() || self.entity.get(0).is_some()
    }
}

/// Text with slots in it. A step is 16 bits of how much text to copy, and 16 of the slot after it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sentence<'a> {
    text: &'a str,
    steps: &'a [[u8; 4]],
}

impl<'a> Sentence<'a> {
    /// The bytes of literal text.
    #[inline]
    pub fn literal_len(&self) -> usize {
        self.text.len()
    }

    /// About how many slots it has.
    #[inline]
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// The numbers of its slots.
    pub fn slots(&self) -> impl Iterator<Item = usize> + use<'a> {
        self.steps().map(|(_, slot)| slot).filter(|&slot| slot != NO_SLOT)
    }

    /// Writes the text to `out`, and has `fill` write each slot.
    #[inline]
    pub fn write<W: fmt::Write + ?Sized>(
        &self,
        out: &mut W,
        mut fill: impl FnMut(usize, &mut W) -> fmt::Result,
    ) -> fmt::Result {
        let mut rest = self.text;
        for (len, slot) in self.steps() {
            let Some((literal, after)) = rest.split_at_checked(len) else { break };
            rest = after;
            put(out, literal)?;
            if slot != NO_SLOT {
                fill(slot, out)?;
            }
        }
        put(out, rest)
    }

    #[inline]
    fn steps(&self) -> impl Iterator<Item = (usize, usize)> + use<'a> {
        let half = |low, high| usize::from(u16::from_le_bytes([low, high]));
        self.steps.iter().map(move |&[a, b, c, d]| (half(a, b), half(c, d)))
    }
}

/// Between slots there is mostly one space, and after the last one full stop: not worth a `memcpy`.
#[inline(always)]
fn put<W: fmt::Write + ?Sized>(out: &mut W, text: &str) -> fmt::Result {
    match *text.as_bytes() {
        [] => Ok(()),
        [byte @ 0..0x80] => out.write_char(byte.into()),
        _ => out.write_str(text),
    }
}
