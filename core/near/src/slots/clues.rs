//! What speaks for and against a run of words as the value of a slot.

use core::ops::Range;

use crate::few::{Places, has, places};
use crate::math::{Sign, signs, sqrt};
use crate::sentence::MOST_WORDS;
use crate::table::{Cue, EDGE, IntentRecord, SlotRecord, class, fraction, place};
use crate::utterance::Utterance;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Start,
    End,
}

impl Side {
    #[inline]
    fn of(self, at_start: f32, at_end: f32) -> f32 {
        if self == Self::Start { at_start } else { at_end }
    }
}

signs! {
    /// One edge of a value. The inner word is the value's, and the outer one is beside it.
    struct Edge(side: Side) {
        /// How often the lines have the outer word beside this slot.
        slot_has_cue: f32 = side.of(2.12, 0.78),
        /// How often they have this slot beside the outer word.
        cue_has_slot: f32 = side.of(0.97, 1.51),
        /// Like `slot_has_cue`, for the word beyond an outer one that says little.
        slot_has_far_cue: f32 = side.of(0.35, 1.65),
        is_sentence_edge: bool = side.of(-0.87, 0.32),
        outer_is_literal: bool = side.of(-0.40, 0.08),
        outer_is_unknown: bool = side.of(-0.21, -0.30),
        outer_is_listed: bool = side.of(-0.89, -1.29),
        inner_is_minor: bool = side.of(-0.54, -0.91),
        inner_is_literal: bool = side.of(-0.21, -0.39),
        /// A listed value has the inner word at this edge.
        inner_bounds_a_value: bool = side.of(0.49, 0.59),
        inner_is_capitalized: bool = side.of(0.61, 0.30),
        both_are_capitalized: bool = side.of(-3.23, -2.73),
        /// Only a hyphen or an apostrophe lies between them.
        both_touch: bool = side.of(-1.51, -1.68),
    }
}

signs! {
    /// One word of a value.
    struct Inside {
        each: bool = -0.26,
        is_listed: bool = 0.53,
        /// Only the `.entity` of another of the intent's slots has it.
        is_listed_elsewhere: bool = -1.41,
        /// How typical it is of the intent's own words.
        literal: f32 = -2.09,
        /// The slot's share of the lines, if the tree does not know the word.
        unknown: f32 = 0.30,
        says_little: bool = -0.26,
        is_unexpected_number: bool = -1.47,
    }
}

signs! {
    /// A value as a whole.
    struct Whole {
        any: bool = -4.27,
        /// The root of the slot's share of the lines.
        share: f32 = 0.91,
        /// One over the number of the intent's slots.
        part_of_slots: f32 = 0.80,
        has_entity: bool = 2.30,
        is_listed: bool = 0.85,
        /// Where listed values are short, they tend to be all that there are.
        is_unlisted_among_short: f32 = -2.78,
        is_listed_elsewhere: bool = -0.57,
        /// By how many words it differs from the listed values.
        longer: f32 = -0.88,
        shorter: f32 = -1.30,
        is_one_word: bool = 0.50,
        names_nothing: bool = 0.53,
        /// It is all that the intent's own words leave unexplained.
        is_all_that_is_left: bool = 0.49,
        /// The share of the listed values that have a number, if it has none.
        lacks_number: f32 = -1.52,
    }
}

/// What is known of each word of the sentence, for one slot.
pub struct Clues<'s> {
    utterance: &'s Utterance<'s, 's, 's>,
    pub slot: SlotRecord,
    literal: &'s [f32; MOST_WORDS],
    /// The words of the slot's listed values: any, the first, the last, and the only one.
    listed: Places,
    firsts: Places,
    lasts: Places,
    alone: Places,
    /// The words that the other slots list.
    elsewhere: Places,
    /// A value needs one of these: listed words, and those that name something and are not the
    /// intent's own.
    pub anchors: Places,
    unknown: Places,
    numbers: Places,
    /// The words that name something, and that neither the lines nor the other slots have.
    left: Places,
    capitalized: Places,
    part_of_slots: f32,
}

impl<'s> Clues<'s> {
    pub fn new(
        utterance: &'s Utterance<'s, 's, 's>,
        intent: &IntentRecord,
        index: u8,
        literal: &'s [f32; MOST_WORDS],
    ) -> Self {
        let Utterance { model, sentence, senses, .. } = *utterance;
        let slot = model.slot(intent, index);
        let listed_as = |part: u8| {
            let listed = senses.listed_in(slot.entity).filter(|it| it.listing.place & part == part);
            listed.fold(0, |all, it| all | 1 << it.place)
        };
        let others = model.blob.list(intent.slots).filter(|other| other.entity != slot.entity);
        let elsewhere = others.flat_map(|other| senses.listed_in(other.entity));
        let elsewhere = elsewhere.fold(0, |all, it| all | 1 << it.place);
        let is_capitalized = |word: usize| {
            let mut letters = sentence.said(word..word + 1).chars();
            letters.next().is_some_and(char::is_uppercase) && letters.any(char::is_lowercase)
        };
        let listed = listed_as(0);
        let numbers = utterance.words_that(|word| utterance.is_of(class::NUMBER, word));
        let naming = (senses.content | numbers) & utterance.words_that(|word| literal[word] < 0.6);
        Self {
            utterance,
            slot,
            literal,
            part_of_slots: 1.0 / model.blob.list(intent.slots).len() as f32,
            listed,
            anchors: listed | naming,
            firsts: listed_as(place::FIRST),
            lasts: listed_as(place::LAST),
            alone: listed_as(place::ALONE),
            elsewhere,
            left: senses.content & !elsewhere & utterance.words_that(|word| literal[word] == 0.0),
            unknown: senses.content & utterance.words_that(|word| senses.known[word] < 0.5),
            numbers,
            // The first word has a capital whatever it is.
            capitalized: utterance.words_that(is_capitalized) & !1,
        }
    }

    /// The word beside `inner`, unless the sentence ends there but for polite words.
    fn outer(&self, inner: usize, side: Side) -> Option<usize> {
        let sentence = self.utterance.sentence;
        let outer = if side == Side::Start { inner.checked_sub(1)? } else { inner + 1 };
        (outer < sentence.tokens.len() && !sentence.is_polite(outer)).then_some(outer)
    }

    fn cue(&self, outer: Option<usize>, side: Side) -> Cue {
        let Utterance { model, sentence, .. } = self.utterance;
        let word = outer.map_or(EDGE, |outer| sentence.tokens[outer].word);
        let cues =
            model.blob.list(if side == Side::Start { self.slot.before } else { self.slot.after });
        let cue = cues.get(cues.partition_point(|cue| cue.word < word));
        cue.filter(|cue| cue.word == word).unwrap_or_default()
    }

    /// How often the lines have the words around these beside this slot, from 0 to 2.
    pub fn cued(&self, words: Range<usize>) -> f32 {
        let of_side = |inner, side| fraction(self.cue(self.outer(inner, side), side).of_word);
        of_side(words.start, Side::Start) + of_side(words.end - 1, Side::End)
    }

    /// Whether some line has this word right before the slot.
    pub fn can_precede(&self, word: usize) -> bool {
        self.cue(Some(word), Side::Start).of_slot > 0
    }

    pub fn edge(&self, inner: usize, side: Side) -> Edge {
        let Utterance { sentence, senses, .. } = self.utterance;
        let outer = self.outer(inner, side);
        let cue = self.cue(outer, side);
        let passed = outer.filter(|&outer| cue.of_slot == 0 && !has(senses.content, outer));
        let beyond = passed.and_then(|outer| self.outer(outer, side));
        let outer_is = |set: Places| outer.is_some_and(|outer| has(set, outer));
        let touches = |outer: usize| {
            let (first, second) =
                (sentence.tokens[inner.min(outer)], sentence.tokens[inner.max(outer)]);
            matches!(
                sentence.text.get(first.end.into()..second.start.into()),
                Some("-" | "'" | "’")
            )
        };
        Edge {
            slot_has_cue: sqrt(fraction(cue.of_slot)),
            cue_has_slot: fraction(cue.of_word),
            slot_has_far_cue: beyond
                .map_or(0.0, |far| sqrt(fraction(self.cue(Some(far), side).of_slot))),
            is_sentence_edge: outer.is_none(),
            outer_is_literal: outer.is_some_and(|outer| self.literal[outer] > 0.0),
            outer_is_unknown: outer_is(self.unknown),
            outer_is_listed: outer_is(self.listed & senses.content),
            inner_is_minor: self.utterance.is_of(class::MINOR, inner),
            inner_is_literal: self.literal[inner] > 0.0,
            inner_bounds_a_value: has(
                if side == Side::Start { self.firsts } else { self.lasts },
                inner,
            ),
            inner_is_capitalized: has(self.capitalized, inner),
            both_are_capitalized: has(self.capitalized, inner) && outer_is(self.capitalized),
            both_touch: cue.of_slot == 0 && outer.is_some_and(touches),
        }
    }

    pub fn inside(&self, word: usize) -> Inside {
        let senses = self.utterance.senses;
        let is_listed = has(self.listed, word);
        Inside {
            each: true,
            is_listed,
            is_listed_elsewhere: !is_listed && has(self.elsewhere & senses.content, word),
            literal: self.literal[word],
            unknown: has(self.unknown, word).amount() * fraction(self.slot.share),
            says_little: !is_listed && self.utterance.is_of(class::MINOR | class::GENERAL, word),
            is_unexpected_number: has(self.numbers, word)
                && self.slot.has_entity
                && self.slot.numeric == 0,
        }
    }

    #[inline]
    pub fn whole(&self, words: Range<usize>) -> Whole {
        let (all, has_entity) = (places(words.clone()), self.slot.has_entity);
        let is_listed = match words.len() {
            1 => self.alone & all != 0,
            _ => {
                all & !self.listed == 0
                    && has(self.firsts, words.start)
                    && has(self.lasts, words.end - 1)
            }
        };
        let usual = (f32::from(self.slot.length) / 16.0).max(1.0);
        let excess = if has_entity { words.len() as f32 - usual } else { 0.0 };
        Whole {
            any: true,
            share: sqrt(fraction(self.slot.share)),
            part_of_slots: self.part_of_slots,
            has_entity,
            is_listed,
            is_unlisted_among_short: (has_entity && !is_listed).amount() / usual,
            is_listed_elsewhere: all & !self.elsewhere == 0,
            longer: excess.max(0.0) / usual,
            shorter: (-excess).max(0.0),
            is_one_word: words.len() == 1,
            names_nothing: all & (self.utterance.senses.content | self.numbers) == 0,
            is_all_that_is_left: self.left & all != 0 && self.left & !all == 0,
            lacks_number: (all & self.numbers == 0).amount() * fraction(self.slot.numeric),
        }
    }
}
