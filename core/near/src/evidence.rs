//! How likely it is that a sentence means a candidate's intent.

use crate::compare::Comparison;
use crate::few::{Places, each, places};
use crate::math::{logistic, signs, sqrt};
use crate::same::Same;
use crate::shortlist::{Candidate, Shortlist};
use crate::table::{IntentRecord, fraction};
use crate::utterance::{Filled, Utterance, places_of};

/// A word with a smaller share is not one of an intent's.
pub const ABSENT: f32 = 0.03;

/// The confidence of a sample without slots, spelt as it is and spelt otherwise.
const OF_EXACT: f32 = 1.0;
const OF_SAME: f32 = 0.99;
/// The confidence of a sample whose values are all listed or typed.
const OF_VOUCHED: f32 = 0.97;
/// The most confidence of any other.
const MOST: f32 = 0.95;
/// The least confidence of a sample that is mostly its own words, and names something in them.
const OF_MOSTLY_LITERAL: f32 = 0.9;
/// The least confidence of a sample that is either, if no `.entity` speaks against its values.
pub const OF_UNOPPOSED: f32 = 0.7;

signs! {
    /// Each word counts by its weight. Where many may add up, the sign is the root of their sum.
    struct Evidence {
        any: bool = -0.83,
        /// How typical the words are of the intent.
        typical: f32 = 3.86,
        /// How far the words that name something are more typical of it than of any other intent.
        most_typical: f32 = 1.54,
        /// By how much some words are more typical of it than of its best rival, and others less.
        lead: f32 = 1.76,
        lag: f32 = -1.12,
        /// By how much the words are more typical of some other intent. One strong word speaks
        /// against the intent, while many weak ones show that the sentence is about the tree's topic.
        foreign: f32 = 0.68,
        most_foreign: f32 = -1.56,
        /// All the words. A longer sentence needs more evidence.
        length: f32 = -2.66,
        /// The part of them that the tree does not know.
        unknown: f32 = -0.70,
        unknown_in_values: f32 = 0.48,
        /// Unknown words, in a tree that is far from complete.
        unknown_in_sparse_tree: f32 = 1.54,

        /// What the nearest sample has of the sentence, and what it has besides.
        shared: f32 = 1.32,
        missing: f32 = -1.39,
        heaviest_missing: f32 = -0.43,
        /// How many words are in that sample's order, and which part of the sentence they are.
        in_order: f32 = 0.31,
        part_in_order: f32 = 0.76,
        has_replaced_word: bool = -0.35,
        open_slots: f32 = -0.23,
        has_unlisted_value: bool = -0.47,
        /// The sentence is a sample of another intent, with more literal text.
        is_outdone: bool = -0.33,

        /// These calibrate the tree, so that one threshold serves all.
        novelty: f32 = -0.03,
        breadth: f32 = -0.39,
        has_classes: bool = 0.27,
    }
}

/// A candidate, looked at closely.
pub struct Look<'l> {
    pub list: &'l Shortlist,
    pub candidate: &'l Candidate,
    pub intent: &'l IntentRecord,
    pub nearest: &'l Comparison,
    pub values: &'l [Filled],
}

impl Look<'_> {
    fn rivals(&self) -> impl Iterator<Item = &Candidate> {
        self.list.candidates.iter().filter(|other| other.intent != self.candidate.intent)
    }

    fn is_outdone(&self) -> bool {
        let outdoes = |other: Same| self.candidate.same.is_none_or(|own| other.beats(&own));
        self.rivals().filter_map(|other| other.same).any(outdoes)
    }
}

impl Utterance<'_, '_, '_> {
    pub fn confidence(&self, look: &Look<'_>) -> f32 {
        match look.candidate.same {
            Some(Same { values, line: None, .. }) if values.is_empty() => OF_EXACT,
            Some(same) if same.values.is_empty() => OF_SAME,
            same => {
                let floor = same.filter(|_| !look.is_outdone()).map(|same| self.floor(look, &same));
                logistic(self.evidence(look).odds()).min(MOST).max(floor.unwrap_or(0.0))
            }
        }
    }

    /// For a look without values: the most confidence that it can have with any. None if that is not known.
    pub fn ceiling(&self, look: &Look<'_>) -> Option<f32> {
        let mut slots = self.model.blob.list(look.intent.slots);
        if look.candidate.same.is_some() || slots.any(|slot| slot.slot_type().is_some()) {
            return None;
        }
        let evidence = self.evidence(look);
        let all_unknown = sqrt(evidence.unknown) * evidence.length;
        Some(logistic(Evidence { unknown_in_values: all_unknown, ..evidence }.odds() + 0.01))
    }

    /// The least confidence of a sample with slots. A slot takes any text, so one
    /// that is mostly slot has none.
    fn floor(&self, look: &Look<'_>, same: &Same) -> f32 {
        let in_values = places_of(&same.values);
        let literal = self.all() & !in_values & !self.sentence.polite;
        let names_something = literal & self.senses.content != 0;
        let is_mostly_literal = self.senses.weight_of(literal) >= self.senses.weight_of(in_values);
        if usize::from(same.listed) == same.values.len() {
            OF_VOUCHED
        } else if names_something && is_mostly_literal {
            OF_MOSTLY_LITERAL
        } else if (names_something || is_mostly_literal)
            && !self.has_unlisted(look.intent, &same.values)
        {
            OF_UNOPPOSED
        } else {
            0.0
        }
    }

    fn evidence(&self, look: &Look<'_>) -> Evidence {
        let Look { list, candidate, intent, nearest, values } = *look;
        let (mut weights, mut known, mut shares) =
            (self.senses.weights, self.senses.known, candidate.shares);
        let (mut typed_weight, mut open_slots) = (0.0, nearest.open_slots);
        // A value of a slot's type is as good as one word that its `.entity` lists.
        for value in values {
            let slot = self.model.slot(intent, value.slot);
            if slot.slot_type().is_some() {
                for word in value.words() {
                    weights[word] = 0.7 / value.words().len() as f32;
                    known[word] = 1.0;
                    shares[word] = shares[word].max(0.7 * sqrt(fraction(slot.share)));
                }
                let is_counted = places(value.words()) & nearest.shared != 0;
                typed_weight += if is_counted { 0.0 } else { 0.5 };
                open_slots = open_slots.saturating_sub(1);
            }
        }

        let all = self.all();
        let sum = |words: Places, amount: &dyn Fn(usize) -> f32| -> f32 {
            each(words).map(|word| weights[word] * amount(word)).sum()
        };
        let rival =
            look.rivals().reduce(|best, next| if next.score > best.score { next } else { best });
        let lead = |word: usize| shares[word] - rival.map_or(0.0, |rival| rival.shares[word]);
        let top = |word: usize| list.top_shares[word].max(shares[word]);
        let foreign = |word: usize| top(word) - shares[word];
        let unknown = |word: usize| 1.0 - known[word];
        let (length, header) = (sum(all, &|_| 1.0), &self.model.header);
        Evidence {
            any: true,
            typical: sqrt(sum(all, &|word| shares[word])),
            most_typical: sqrt(sum(self.senses.content, &|word| shares[word] / (top(word) + 0.05))),
            lead: sqrt(sum(all, &|word| lead(word).max(0.0))),
            lag: sum(all, &|word| (-lead(word)).max(0.0)),
            foreign: sum(all, &foreign),
            most_foreign: each(all).map(|word| weights[word] * foreign(word)).fold(0.0, f32::max),
            length: sqrt(length),
            unknown: sum(all, &unknown) / length,
            unknown_in_values: sqrt(sum(places_of(values), &unknown)),
            unknown_in_sparse_tree: sqrt(sum(all, &unknown)) * header.novelty,
            shared: sqrt(nearest.shared_weight + typed_weight),
            missing: sqrt(nearest.missing),
            heaviest_missing: nearest.heaviest_missing,
            in_order: sqrt(nearest.in_order.into()),
            part_in_order: f32::from(nearest.in_order) / all.count_ones() as f32,
            has_replaced_word: nearest.replaced.places != 0,
            open_slots: open_slots.into(),
            has_unlisted_value: self.has_unlisted(intent, values),
            is_outdone: look.is_outdone(),
            novelty: header.novelty,
            breadth: header.breadth,
            has_classes: header.has_classes,
        }
    }
}
