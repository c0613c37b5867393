//! Finds the values of an intent's slots in a sentence that is no sample of it.
//!
//! Each run of words is offered to each slot, with odds by the words around it and in it. The best
//! offers that do not overlap are taken.

mod clues;

use core::ops::Range;

use clues::{Clues, Side};
use ovos_locale_engine::SlotType;

use crate::few::{Few, each, places};
use crate::same::Same;
use crate::sentence::MOST_WORDS;
use crate::shortlist::Candidate;
use crate::table::{IntentRecord, class};
use crate::utterance::{Filled, Filling, Utterance, places_of};

/// The most words of such a value.
const LONGEST_VALUE: usize = 10;
/// The least log-odds of a value. An intent is no match without its required slots, so those take
/// almost any.
const LEAST_ODDS: f32 = -1.8;
const LEAST_ODDS_IF_REQUIRED: f32 = -7.0;
/// With so many slots that have an `.entity`, an intent's lines show few of the ways to combine them.
const MANY_SLOTS: usize = 3;

#[derive(Clone, Copy, Default)]
struct Offer {
    slot: u8,
    start: u8,
    end: u8,
    odds: f32,
}

/// The best first.
#[derive(Default)]
struct Offers(Few<Offer, 64>);

impl Offers {
    fn add(&mut self, slot: usize, words: Range<usize>, odds: f32) {
        let offer =
            Offer { slot: slot as u8, start: words.start as u8, end: words.end as u8, odds };
        self.0.rank(offer, |other| odds > other.odds);
    }
}

impl Utterance<'_, '_, '_> {
    /// The values of a candidate, but for those that a slot's `.blacklist` refuses.
    pub fn values(&self, intent: &IntentRecord, candidate: &Candidate) -> Filling {
        let slot = |value: &Filled| self.model.slot(intent, value.slot);
        let values = match candidate.same {
            None => self.find_values(intent, candidate),
            // A slot takes any text, so a sample's may have swallowed other slots' values.
            Some(same) if self.has_unlisted(intent, &same.values) => {
                let found = self.find_values(intent, candidate);
                if self.divides_better(intent, candidate, &same, &found) {
                    found
                } else {
                    same.values
                }
            }
            Some(same) => same.values,
        };
        let mut kept = Filling::default();
        for value in values.iter().filter(|value| !self.is_refused(&slot(value), value.words())) {
            kept.push(*value);
        }
        kept
    }

    /// Whether `found` makes more of the words than the sample does.
    fn divides_better(
        &self,
        intent: &IntentRecord,
        candidate: &Candidate,
        same: &Same,
        found: &[Filled],
    ) -> bool {
        let is_listed = |it: &&Filled| self.is_vouched_for(&self.model.slot(intent, it.slot), it);
        let is_more_listed = found.iter().filter(is_listed).count() > same.listed.into();
        let has_more_values = found.len() > same.values.len();
        let lost = places_of(&same.values) & !places_of(found);
        let matters =
            |word: usize| !self.is_of(class::MINOR, word) && candidate.literal[word] == 0.0;
        let is_whole = !found.is_empty() && !each(lost).any(matters);
        let listed_slots =
            self.model.blob.list(intent.slots).filter(|slot| slot.has_entity).count();
        let is_better = if listed_slots >= MANY_SLOTS {
            is_more_listed || has_more_values || is_whole
        } else {
            is_more_listed && (has_more_values || is_whole)
        };
        is_better && self.unfilled(intent, found).is_none()
    }

    /// Whether some slot has an `.entity` that does not list its value.
    pub fn has_unlisted(&self, intent: &IntentRecord, values: &[Filled]) -> bool {
        values.iter().any(|value| {
            let slot = self.model.slot(intent, value.slot);
            slot.has_entity && !self.is_vouched_for(&slot, value)
        })
    }

    /// The first required slot that has no value.
    pub fn unfilled(&self, intent: &IntentRecord, values: &[Filled]) -> Option<u8> {
        let slots = (0..=u8::MAX).zip(self.model.blob.list(intent.slots));
        let mut required = slots.filter(|(_, slot)| slot.is_required).map(|(index, _)| index);
        required.find(|&index| values.iter().all(|value| value.slot != index))
    }

    fn find_values(&self, intent: &IntentRecord, candidate: &Candidate) -> Filling {
        let mut offers = Offers::default();
        for index in 0..self.model.blob.list(intent.slots).len() {
            let clues = Clues::new(self, intent, index as u8, &candidate.literal);
            let offer = &mut |words, odds| offers.add(index, words, odds);
            match clues.slot.slot_type() {
                Some(slot_type) => self.offer_typed(&clues, slot_type, offer),
                None => self.offer_text(&clues, offer),
            }
        }
        let (mut values, mut taken) = (Filling::default(), 0);
        for offer in offers.0.iter() {
            let words = offer.start.into()..offer.end.into();
            if places(words.clone()) & taken == 0 && values.iter().all(|it| it.slot != offer.slot) {
                taken |= places(words.clone());
                let value = Filled::new(self.sentence, offer.slot, words);
                values.rank(value, |other| value.span.start < other.span.start);
            }
        }
        values
    }

    fn can_start(&self, word: usize) -> bool {
        self.sentence.can_cut(word) && !self.sentence.is_polite(word)
    }

    fn can_end(&self, word: usize) -> bool {
        self.sentence.can_cut(word + 1) && !self.sentence.is_polite(word)
    }

    fn offer_text(&self, clues: &Clues<'_>, offer: &mut dyn FnMut(Range<usize>, f32)) {
        let count = self.sentence.tokens.len();
        let (mut inside, mut ends) = ([0.0; MOST_WORDS], [0.0; MOST_WORDS]);
        for word in 0..count {
            inside[word] = clues.inside(word).odds();
            ends[word] = clues.edge(word, Side::End).odds(Side::End);
        }
        let least = if clues.slot.is_required { LEAST_ODDS_IF_REQUIRED } else { LEAST_ODDS };
        for start in (0..count).filter(|&word| self.can_start(word)) {
            let reach = start..count.min(start + LONGEST_VALUE);
            if places(reach.clone()) & clues.anchors == 0 {
                continue;
            }
            let mut odds = clues.edge(start, Side::Start).odds(Side::Start);
            for last in reach {
                odds += inside[last];
                let words = start..last + 1;
                if places(words.clone()) & clues.anchors == 0 || !self.can_end(last) {
                    continue;
                }
                let odds = odds + ends[last] + clues.whole(words.clone()).odds();
                if odds > least {
                    offer(words, odds);
                }
            }
        }
    }

    /// Offers the longest value that starts at each word. Reading is far better evidence than any
    /// other, so these come before the offers of text, and the longest first.
    fn offer_typed(
        &self,
        clues: &Clues<'_>,
        slot_type: SlotType,
        offer: &mut dyn FnMut(Range<usize>, f32),
    ) {
        let tokens = &self.sentence.tokens;
        for start in (0..tokens.len()).filter(|&word| self.can_start(word)) {
            let ends = start + 1..=tokens.len().min(start + LONGEST_VALUE);
            let reads = |&end: &usize| self.can_end(end - 1) && self.reads(&clues.slot, start..end);
            let Some(end) = ends.rev().find(reads) else { continue };
            // `for an hour` reads too, but where the lines have `for {length}`, the word is theirs.
            if end > start + 1
                && clues.can_precede(start)
                && self.reads(&clues.slot, start + 1..end)
            {
                continue;
            }
            // What reads may be only the end of `five five minutes`.
            let is_number =
                |word: usize| tokens.get(word).is_some_and(|it| it.class & class::NUMBER != 0);
            if is_number(start) && is_number(start.wrapping_sub(1))
                || is_number(end - 1) && is_number(end)
            {
                continue;
            }
            let cued = clues.cued(start..end);
            // `a` reads as a number and `two` as a time, but mostly they are neither.
            let doubtful = if slot_type == SlotType::Date { class::NUMBER } else { 0 };
            let is_doubtful = end == start + 1 && self.is_of(doubtful, start);
            let is_minor = (start..end).all(|word| self.is_of(class::MINOR, word));
            if !is_minor && (!is_doubtful || cued > 0.0 || clues.slot.is_required) {
                offer(start..end, 10.0 + (end - start) as f32 + 0.4 * cued);
            }
        }
    }
}
