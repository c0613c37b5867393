//! Which slots each intent has, over all languages, and what they can hold.

use std::collections::{BTreeMap, BTreeSet};

use super::Language;
use super::model::Meaning;
use super::term::{Filler, Sentence, Shape, Term, Values};
use crate::Value;

/// An intent's slots, by name.
pub type Signature = BTreeMap<String, SlotSignature>;

/// One slot of an intent.
#[derive(Clone, Debug, PartialEq)]
pub struct SlotSignature {
    /// What it can hold.
    pub kind: SlotKind,
    /// Whether every match fills it.
    pub required: bool,
}

/// The narrowest type that holds every value of a slot.
#[derive(Clone, Debug, PartialEq)]
pub enum SlotKind {
    /// Whole numbers.
    Integer,
    /// Any numbers.
    Float,
    /// `true` or `false`.
    Bool,
    /// One of these texts.
    OneOf(BTreeSet<String>),
    /// Any text.
    Text,
    /// Values of several kinds, or lists or maps.
    Any,
}

impl SlotKind {
    fn of(value: &Value) -> Self {
        match value {
            Value::Bool(_) => Self::Bool,
            Value::Number(number) => Self::of_numbers(number.fract() == 0.0, number.abs()),
            Value::Integer(_) if value.as_i64().is_some() => Self::Integer,
            Value::Text(text) => Self::OneOf([text.clone()].into()),
            _ => Self::Any,
        }
    }

    fn of_numbers(whole: bool, largest: f64) -> Self {
        if whole && largest <= 2f64.powi(53) { Self::Integer } else { Self::Float }
    }

    fn widen(&mut self, other: Self) {
        match (&mut *self, other) {
            (Self::OneOf(texts), Self::OneOf(more)) => texts.extend(more),
            (Self::OneOf(_) | Self::Text, Self::OneOf(_) | Self::Text) => *self = Self::Text,
            (this, other) if *this == other => {}
            (Self::Integer | Self::Float, Self::Integer | Self::Float) => *self = Self::Float,
            _ => *self = Self::Any,
        }
    }
}

/// One intent's slots so far.
#[derive(Default)]
struct Collector<'a> {
    kinds: BTreeMap<&'a str, SlotKind>,
    /// `None` before the first sentence.
    required: Option<BTreeSet<&'a str>>,
    seen: BTreeSet<(&'a str, *const Values)>,
    entered: BTreeSet<*const Values>,
}

pub(super) fn signatures(languages: &[Language]) -> BTreeMap<String, Signature> {
    let mut intents: BTreeMap<&str, Collector<'_>> = BTreeMap::new();
    for language in languages {
        for intent in &language.model.intents {
            intents.entry(&intent.name.text).or_default();
        }
        for sentence in &language.sentences {
            intents.entry(&sentence.intent).or_default().sentence(sentence);
        }
    }
    let finish = |(intent, Collector { kinds, required, .. }): (&str, Collector<'_>)| {
        let required = required.unwrap_or_default();
        let slot = |(name, kind): (&str, _)| {
            (name.into(), SlotSignature { kind, required: required.contains(name) })
        };
        (intent.into(), kinds.into_iter().map(slot).collect())
    };
    intents.into_iter().map(finish).collect()
}

impl<'a> Collector<'a> {
    fn sentence(&mut self, sentence: &'a Sentence) {
        if matches!(&sentence.term.shape, Shape::Choice(none) if none.is_empty()) {
            return;
        }
        let mut filled = self.term(&sentence.term);
        // Context fills only what the words leave, and a fixed value only what both leave.
        for condition in &sentence.effects.requires {
            if let Some(slot) = condition.slot.as_deref().filter(|slot| filled.insert(slot)) {
                match &condition.values {
                    Some(values) => {
                        values.iter().for_each(|value| self.add(slot, SlotKind::of(value)))
                    }
                    None => self.add(slot, SlotKind::Text),
                }
            }
        }
        for (slot, value) in sentence.effects.slots.iter().filter(|(slot, _)| filled.insert(slot)) {
            self.add(slot, SlotKind::of(value));
        }
        self.required =
            Some(self.required.take().map_or(filled.clone(), |required| &required & &filled));
    }

    fn add(&mut self, slot: &'a str, kind: SlotKind) {
        match self.kinds.get_mut(slot) {
            Some(known) => known.widen(kind),
            None => _ = self.kinds.insert(slot, kind),
        }
    }

    /// Notes what `term` can put in slots, and gives those that it always fills.
    fn term(&mut self, term: &'a Term) -> BTreeSet<&'a str> {
        let slot = match &term.shape {
            Shape::Piece(..) => return BTreeSet::new(),
            _ if !term.has_slots => return BTreeSet::new(),
            Shape::Sequence(items) | Shape::Permutation(items) => {
                return items.iter().flat_map(|item| self.term(item)).collect();
            }
            Shape::Choice(items) => {
                let branches = items.iter().map(|item| self.term(item));
                return branches.reduce(|a, b| &a & &b).unwrap_or_default();
            }
            Shape::Slot(slot) => slot,
        };
        if let Filler::Values(values) = &slot.filler
            && self.entered.insert(&raw const **values)
        {
            values.terms().for_each(|term| _ = self.term(term));
        }
        match &slot.filler {
            _ if slot.capture => return BTreeSet::new(),
            Filler::Values(values) if self.seen.insert((&slot.name, &raw const **values)) => {
                for Meaning { out, .. } in values.meanings() {
                    let kind = if *out == Value::Null { SlotKind::Text } else { SlotKind::of(out) };
                    self.add(&slot.name, kind);
                }
            }
            Filler::Values(_) => {}
            Filler::Range(range) => {
                let largest =
                    (range.from.abs().max(range.to.abs()) + 1) as f64 * range.multiplier.abs();
                let is_whole = range.grain == 10 && range.multiplier.fract() == 0.0;
                self.add(&slot.name, SlotKind::of_numbers(is_whole, largest));
            }
            Filler::Wildcard | Filler::Runtime(_) => self.add(&slot.name, SlotKind::Text),
        }
        [slot.name.as_str()].into()
    }
}
