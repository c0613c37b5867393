//! Reads values out of text.
//!
//! Text becomes [`letters`], which the language's [`lexicon`] cuts into a [`phrase`]: words, each of
//! a [`kind`]. One grammar over those kinds serves every language: [`whole`] and [`amount`] for
//! numbers, [`length`] for durations, and [`when`], [`calendar`] and [`clock`] for dates.

mod amount;
#[cfg(feature = "build")]
pub(crate) mod build;
mod calendar;
mod clock;
mod draft;
mod find;
mod kind;
mod length;
mod letters;
mod lexicon;
mod phrase;
mod when;
mod whole;

use core::time::Duration;

pub use find::Found;

use ovos_locale_engine::{Reader, SlotType};

use crate::Words;
use crate::value::when::Field;
use crate::value::{Number, When};
use find::find;
use kind::Kind;
use lexicon::{Lexicon, Trait};
use phrase::Phrase;

/// The value of a typed slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// That of `{number:…}`.
    Number(Number),
    /// That of `{duration:…}`.
    Duration(Duration),
    /// That of `{date:…}`.
    When(When),
}

impl Reader for Words<'_> {
    type Value = Value;

    /// Text need not be folded, and reads the same if it is.
    fn read(&self, slot_type: SlotType, text: &str) -> Option<Value> {
        match slot_type {
            SlotType::Number => self.read_number(text).map(Value::Number),
            SlotType::Duration => self.read_duration(text).map(Value::Duration),
            SlotType::Date => self.read_when(text).map(Value::When),
        }
    }
}

impl Words<'_> {
    /// The number that the whole text says.
    pub fn read_number(self, text: &str) -> Option<Number> {
        Phrase::with(Lexicon(self.lexicon()), text, |phrase| phrase.number())
    }

    /// The duration that the whole text says. Months and years are none, since their length varies.
    pub fn read_duration(self, text: &str) -> Option<Duration> {
        Phrase::with(Lexicon(self.lexicon()), text, |phrase| phrase.duration())
    }

    /// The date, the time or both that the whole text says.
    pub fn read_when(self, text: &str) -> Option<When> {
        Phrase::with(Lexicon(self.lexicon()), text, |phrase| phrase.when())
    }

    /// The first number in a text. A word that is also an article counts only as the whole text.
    pub fn find_number(self, text: &str) -> Option<Found<Number>> {
        let is_article = |words: &str| {
            let article =
                |phrase: &Phrase<'_>| Some(phrase.is_end(phrase.take(0, Kind::Article)?.end));
            Phrase::with(Lexicon(self.lexicon()), words, article) == Some(true)
        };
        find(Lexicon(self.lexicon()), text, |words, is_all| {
            self.read_number(words).filter(|_| is_all || !is_article(words))
        })
    }

    /// The first duration in a text.
    pub fn find_duration(self, text: &str) -> Option<Found<Duration>> {
        find(Lexicon(self.lexicon()), text, |words, _| self.read_duration(words))
    }

    /// The first date or time in a text. A bare "seven" or "the first" counts only as the whole text.
    pub fn find_when(self, text: &str) -> Option<Found<When>> {
        let is_doubtful = |when: When, words: &str| {
            let is_day_alone = when == When { day: when.day, ..When::UNSAID };
            is_day_alone && matches!(when.day, Field::Is(1 | 2)) && !words.contains(['1', '2'])
                || when.time().is_some() && self.read_number(words).is_some()
        };
        find(Lexicon(self.lexicon()), text, |words, is_all| {
            self.read_when(words).filter(|&when| is_all || !is_doubtful(when, words))
        })
    }

    /// Whether the language has number words. Digits are read in any.
    pub fn reads_numbers(self) -> bool {
        Lexicon(self.lexicon()).has(Trait::HasNumbers)
    }

    /// Whether the language has words for units of time.
    pub fn reads_durations(self) -> bool {
        Lexicon(self.lexicon()).has(Trait::HasUnits)
    }

    /// Whether the language has names for months or weekdays.
    pub fn reads_dates(self) -> bool {
        Lexicon(self.lexicon()).has(Trait::HasDates)
    }
}
