//! What the matcher answers.

use core::ops::Range;

use ovos_locale_engine::fold::Span;
use ovos_locale_engine::{Match, SlotType, read_at};
use ovos_locale_values::Words;
use ovos_locale_values::value::SlotValue;

use crate::few::Few;
use crate::shortlist::MOST_CANDIDATES;
use crate::table::{IntentRecord, Model};
use crate::utterance::{Filled, MOST_VALUES};

/// How an utterance is near an intent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It shares words with the intent's lines.
    #[default]
    Similar,
    /// It is a sample, spelt otherwise.
    Same,
    /// It is a sample.
    Exact,
}

/// The value of one slot.
#[derive(Clone, Copy, Debug, Default)]
pub struct Value<'a> {
    /// The slot's name.
    pub name: &'a str,
    /// The slot's type, which the text reads as.
    pub slot_type: Option<SlotType>,
    span: Span,
}

impl Value<'_> {
    /// Its bytes in the utterance.
    pub fn range(&self) -> Range<usize> {
        self.span.range()
    }

    /// What it reads as, if its slot has a type. `text` is the utterance.
    pub fn read(&self, words: Words<'_>, text: &str) -> Option<SlotValue> {
        read_at(&words, self.slot_type?, text, self.span)
    }
}

/// An intent that an utterance may mean.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guess<'a> {
    /// The intent's name.
    pub name: &'a str,
    /// From 0 to 1.
    pub confidence: f32,
    /// How the utterance is near it.
    pub likeness: Likeness,
    values: Few<Value<'a>, MOST_VALUES>,
}

impl<'a> Guess<'a> {
    pub(crate) fn new(model: &Model<'a>, intent: &IntentRecord, filling: &[Filled]) -> Self {
        let mut guess = Self { name: model.blob.str(intent.name), ..Self::default() };
        for filled in filling {
            let slot = model.slot(intent, filled.slot);
            let (name, slot_type) = (model.blob.str(slot.name), slot.slot_type());
            guess.values.push(Value { name, slot_type, span: filled.span });
        }
        guess
    }

    /// An exact match as it is, with full confidence.
    pub fn exact(found: &Match<'a, '_>) -> Self {
        let (name, likeness) = (found.name(), Likeness::Exact);
        let mut guess = Self { name, confidence: 1.0, likeness, values: Few::default() };
        for capture in found.captures().filter(|capture| !capture.refused) {
            let span = Span::of(capture.range);
            guess.values.push(Value { name: capture.name, slot_type: capture.slot_type, span });
        }
        guess
    }

    /// Its filled slots, in the order spoken.
    pub fn values(&self) -> &[Value<'a>] {
        &self.values
    }

    /// The value of a slot, if it is filled.
    pub fn value(&self, slot: &str) -> Option<&Value<'a>> {
        self.values.iter().find(|value| value.name == slot)
    }
}

/// The likeliest intents of an utterance, the best first.
#[derive(Clone, Debug, Default)]
pub struct Guesses<'a> {
    ranked: Few<Guess<'a>, MOST_CANDIDATES>,
    taken: usize,
}

impl<'a> Guesses<'a> {
    /// This guess alone, or none.
    pub fn of(guess: Option<Guess<'a>>) -> Self {
        let mut guesses = Self::default();
        guess.into_iter().for_each(|guess| guesses.add(guess));
        guesses
    }

    /// Adds a guess behind those that are as good.
    pub(crate) fn add(&mut self, guess: Guess<'a>) {
        let rank = |it: &Guess<'_>| (it.confidence, it.likeness);
        self.ranked.rank(guess, |other| rank(&guess) > rank(other));
    }
}

impl<'a> Iterator for Guesses<'a> {
    type Item = Guess<'a>;

    fn next(&mut self) -> Option<Guess<'a>> {
        let guess = *self.ranked.get(self.taken)?;
        self.taken += 1;
        Some(guess)
    }
}
