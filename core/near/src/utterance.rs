//! What the later stages share: an utterance that was read for one model, and its values.

use core::ops::Range;

use ovos_locale_engine::fold::Span;
use ovos_locale_engine::{Match, read_at, whole_value};
use ovos_locale_values::Words;

use crate::few::{Few, Places, each, places};
use crate::same::Same;
use crate::senses::Senses;
use crate::sentence::Sentence;
use crate::table::{Model, SlotRecord, place};

/// As many as one sample can have.
pub const MOST_VALUES: usize = 32;

/// A slot of an intent, and what fills it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Filled {
    pub slot: u8,
    first_word: u8,
    end_word: u8,
    /// Its bytes in the caller's text.
    pub span: Span,
}

/// In the order spoken.
pub type Filling = Few<Filled, MOST_VALUES>;

impl Filled {
    pub fn new(sentence: &Sentence<'_>, slot: u8, words: Range<usize>) -> Self {
        let span = whole_value(sentence.text, Span::of(sentence.span(words.clone())));
        Self { slot, first_word: words.start as u8, end_word: words.end as u8, span }
    }

    pub fn words(&self) -> Range<usize> {
        self.first_word.into()..self.end_word.into()
    }
}

/// The words that are in some value.
pub fn places_of(values: &[Filled]) -> Places {
    values.iter().fold(0, |all, value| all | places(value.words()))
}

#[derive(Clone, Copy)]
pub struct Utterance<'s, 'a, 't> {
    pub model: &'s Model<'a>,
    pub reader: Words<'a>,
    pub sentence: &'s Sentence<'t>,
    pub senses: &'s Senses,
    /// The intent that it matches exactly, and how.
    pub exact: Option<(usize, Same)>,
}

impl Utterance<'_, '_, '_> {
    pub fn all(&self) -> Places {
        places(0..self.sentence.tokens.len())
    }

    pub fn words_that(&self, is_so: impl Fn(usize) -> bool) -> Places {
        each(self.all()).fold(0, |found, word| found | Places::from(is_so(word)) << word)
    }

    /// Whether the word at a place has one of these [classes](crate::table::class).
    pub fn is_of(&self, classes: u8, word: usize) -> bool {
        self.sentence.tokens[word].class & classes != 0
    }

    /// Whether the words are of the slot's type, if it has one.
    pub fn reads(&self, slot: &SlotRecord, words: Range<usize>) -> bool {
        let span = Span::of(self.sentence.span(words));
        let reads =
            |slot_type| read_at(&self.reader, slot_type, self.sentence.text, span).is_some();
        slot.slot_type().is_none_or(reads)
    }

    /// Whether the slot's `.entity` has these words, and values that start and end as they do.
    pub fn is_listed(&self, slot: &SlotRecord, words: Range<usize>) -> bool {
        let mut found: Places = 0;
        for listed in self.senses.listed_in(slot.entity) {
            let at = usize::from(listed.place);
            let needed = match (at == words.start, at + 1 == words.end) {
                (true, true) => place::ALONE,
                (true, false) => place::FIRST,
                (false, true) => place::LAST,
                (false, false) => 0,
            };
            found |= Places::from(listed.listing.place & needed == needed) << at;
        }
        places(words) & !found == 0
    }

    /// Whether the slot's type or its `.entity` vouches for a value.
    pub fn is_vouched_for(&self, slot: &SlotRecord, value: &Filled) -> bool {
        slot.slot_type().is_some() || self.is_listed(slot, value.words())
    }

    /// Whether the slot's `.blacklist` holds the whole value.
    pub fn is_refused(&self, slot: &SlotRecord, words: Range<usize>) -> bool {
        self.sentence.find(self.model, slot.blacklist).any(|found| found == words)
    }

    /// A value without the polite words at its edges, unless it is listed with them or has no others.
    pub fn trimmed(&self, slot: &SlotRecord, words: Range<usize>) -> Range<usize> {
        let kept = places(words.clone()) & !self.sentence.polite;
        if kept == 0 || kept == places(words.clone()) || self.is_listed(slot, words.clone()) {
            return words;
        }
        kept.trailing_zeros() as usize..kept.ilog2() as usize + 1
    }

    /// An exact match in the sentence's words. Its values keep their bytes, but for polite words.
    pub fn adopt(&self, found: &Match<'_, '_>) -> Option<(usize, Same)> {
        let Self { model, sentence, .. } = *self;
        let index = model.find_intent(found.name())?;
        let intent = model.intent(index);
        let mut same = Same { literal: sentence.letters.len() as u16, ..Same::default() };
        for capture in found.captures() {
            let is_it = |slot: SlotRecord| model.blob.str(slot.name) == capture.name;
            let number = model.blob.list(intent.slots).position(is_it)? as u8;
            let slot = model.slot(&intent, number);
            let Range { start, end } = capture.range;
            let first = sentence.tokens.iter().position(|token| start < token.end.into())?;
            let last = sentence.tokens.iter().rposition(|token| end > token.start.into())?;
            let words = Some(first..last + 1).filter(|words| !words.is_empty())?;

            let is_typed = slot.slot_type().is_some();
            let kept = if is_typed { words.clone() } else { self.trimmed(&slot, words.clone()) };
            let mut value = Filled::new(sentence, number, kept.clone());
            if kept.start == words.start {
                value.span.start = start as u16;
            }
            if kept.end == words.end {
                value.span.end = end as u16;
            }
            same.literal = same.literal.saturating_sub(sentence.spelling(words).len() as u16);
            same.listed += u8::from(self.is_vouched_for(&slot, &value));
            same.values.push(value);
        }
        Some((index, same))
    }
}
