//! What rules an intent out, however much it shares with the sentence.

use ovos_locale_engine::fold::Span;

use crate::compare::Comparison;
use crate::evidence::ABSENT;
use crate::few::{Places, each, has, places};
use crate::shortlist::Candidate;
use crate::table::{IntentRecord, class};
use crate::utterance::{Filled, Utterance, places_of};

/// A word with this share is in a quarter of an intent's lines, and so is what the intent is about.
const ESSENTIAL: f32 = 0.6;
/// A word of less weight is unlikely to be the name of a thing.
const NAMING: f32 = 0.6;

/// Why an intent is no match. A span is of the caller's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Veto {
    /// Its `.blacklist` holds these words.
    Blacklisted(Span),
    /// The utterance has none of its `.required` keywords.
    KeywordMissing,
    /// Nothing fills the required slot with this place in the intent.
    Unfilled(u8),
    /// The utterance has this negation, and the nearest line has none.
    Negated(Span),
    /// The nearest line has a negation, and the utterance has none.
    NotNegated,
    /// The nearest line has the opposite of this word.
    Opposite(Span),
    /// These words stand where the nearest line, or a slot's `.entity`, names something else.
    OtherObject(Span),
}

impl Utterance<'_, '_, '_> {
    /// What an intent's `.blacklist` and `.required` say.
    pub fn guard(&self, intent: &IntentRecord) -> Option<Veto> {
        let find = |phrases| self.sentence.find(self.model, phrases).next();
        if let Some(words) = find(intent.blacklist) {
            return Some(Veto::Blacklisted(Span::of(self.sentence.span(words))));
        }
        let keywords = intent.required.some()?;
        find(keywords).is_none().then_some(Veto::KeywordMissing)
    }

    /// `turn off the {alert}` says nothing of what it switches but in its slot. If that has an
    /// `.entity`, the value must have a word that the intent knows.
    pub fn unknown_object(
        &self,
        intent: &IntentRecord,
        candidate: &Candidate,
        values: &[Filled],
    ) -> Option<Veto> {
        let switches = self.switches();
        if switches & !places_of(values) == 0 {
            return None;
        }
        let known = self.senses.content & self.words_that(|word| candidate.shares[word] >= ABSENT);
        let is_unknown = |value: &&Filled| {
            // `add {item}` takes anything, but `cancel {alert}` only what the intent's lines name.
            let verbs = if self.model.slot(intent, value.slot).is_topic { switches } else { 0 };
            known & !verbs == 0
                && places(value.words()) & self.senses.content != 0
                && self.has_unlisted(intent, &[**value])
        };
        values.iter().find(is_unknown).map(|value| Veto::OtherObject(value.span))
    }

    /// The words that have an opposite, as those do that change something.
    fn switches(&self) -> Places {
        self.words_that(|word| self.is_of(class::HAS_OPPOSITE, word))
    }

    /// Whether a sentence that is no sample of a candidate means something else than its nearest line.
    pub fn contradiction(
        &self,
        candidate: &Candidate,
        nearest: &Comparison,
        in_values: Places,
    ) -> Option<Veto> {
        let Self { model, senses, .. } = *self;
        let span = |word: usize| Span::of(self.sentence.span(word..word + 1));
        let Comparison { shared, opposed, replaced, .. } = *nearest;

        // In `remind me to not be late`, the negation is the value's. In `don't remind me`, it is not.
        let after_first_shared = !(shared ^ shared.wrapping_sub(1));
        let negations = senses.negations & !(in_values & after_first_shared);
        let is_agreed = each(negations & shared).any(|word| self.is_of(class::NEGATION, word));
        if let Some(word) = each(negations).next().filter(|_| !is_agreed) {
            return Some(Veto::Negated(span(word)));
        }
        if nearest.lacks_negation {
            return Some(Veto::NotNegated);
        }

        let share = |word| model.share(word, candidate.intent);
        let is_opposite = |&word: &usize| candidate.literal[word] < share(opposed.instead);
        if let Some(word) = each(opposed.places & !in_values).find(is_opposite) {
            return Some(Veto::Opposite(span(word)));
        }

        let is_named = |word| candidate.literal[word] > 0.0 || has(shared, word);
        let names_nothing_else = |words: Places| !each(words).any(is_named);
        let is_other_object = |&word: &usize| {
            let stands_out = senses.weights[word] > NAMING
                && (!has(in_values, word) || names_nothing_else(senses.content & !self.switches()));
            candidate.shares[word] < ABSENT
                && (names_nothing_else(senses.content)
                    || stands_out && share(replaced.instead) > ESSENTIAL)
        };
        each(replaced.places).find(is_other_object).map(|word| Veto::OtherObject(span(word)))
    }
}
