//! One pass over the intents that share a word with the sentence, which keeps the likeliest few.

use crate::few::Few;
use crate::math::sqrt;
use crate::same::{Same, Search};
use crate::senses::MOST_SENSES;
use crate::sentence::MOST_WORDS;
use crate::table::{IntentRecord, UNKNOWN, Uses, fraction};
use crate::utterance::Utterance;
use crate::veto::Veto;

/// How many intents are looked at closely.
pub const MOST_CANDIDATES: usize = 4;
/// How many lines are tallied at once.
const WINDOW: usize = 128;
/// The part of a score that is the nearest line's. The rest is that of all the lines together.
const OF_NEAREST_LINE: f32 = 0.15;
/// A less alike word does not count as one of the intent's own.
const AS_LITERAL: f32 = 0.4;
/// What a weight of 1 is in a [`Tally`].
const UNIT: f32 = 256.0;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub intent: usize,
    /// How typical each word of the sentence is of the intent, from 0 to 1.
    pub shares: [f32; MOST_WORDS],
    /// Likewise, but of its lines' own words, without the values of its slots.
    pub literal: [f32; MOST_WORDS],
    /// The lines that share most with the sentence.
    pub lines: Few<Nearest, 3>,
    pub same: Option<Same>,
    /// What candidates are ranked by, before they are looked at closely.
    pub score: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Nearest {
    pub line: usize,
    /// The square of the cosine.
    pub fit: f32,
}

impl Default for Candidate {
    fn default() -> Self {
        let (shares, lines) = ([0.0; MOST_WORDS], Few::default());
        Self { intent: 0, shares, literal: shares, lines, same: None, score: 0.0 }
    }
}

impl Candidate {
    /// A line of which the sentence is a sample always gets a close look.
    fn priority(&self) -> (bool, bool, f32) {
        (self.same.is_some_and(|same| same.values.is_empty()), self.same.is_some(), self.score)
    }
}

pub struct Shortlist {
    /// The best first.
    pub candidates: Few<Candidate, MOST_CANDIDATES>,
    /// For each word, its greatest share in any intent.
    pub top_shares: [f32; MOST_WORDS],
    /// The intents that a guard kept off the list, the best first.
    pub ruled_out: Few<RuledOut, MOST_CANDIDATES>,
}

#[derive(Clone, Copy, Default)]
pub struct RuledOut {
    pub intent: usize,
    pub score: f32,
    pub veto: Option<Veto>,
}

/// What a line shares with the sentence.
#[derive(Clone, Copy, Default)]
struct Tally {
    weight: u16,
    words: u8,
    /// One more than the place of the last word that counted, which must not count twice.
    counted: u8,
}

impl Utterance<'_, '_, '_> {
    /// With `only`, no other intent is listed, and its guards do not count.
    pub fn shortlist(&self, only: Option<usize>) -> Shortlist {
        let (candidates, ruled_out) = Default::default();
        let mut list = Shortlist { candidates, top_shares: [0.0; MOST_WORDS], ruled_out };
        let weights = &self.senses.weights[..self.sentence.tokens.len()];
        let length = sqrt(weights.iter().map(|weight| weight * weight).sum());
        let mut uses = self.senses.uses(self.model);
        // This one is looked at even if it shares no word with the sentence.
        let mut chosen = only.or(self.exact.map(|(intent, _)| intent)).map(|intent| intent as u16);

        while let Some(index) = uses.iter().map(|it| it.intent).chain(chosen).min()
            && index != UNKNOWN
        {
            let is_chosen = chosen.take_if(|chosen| *chosen == index).is_some();
            let intent = self.model.intent(index.into());
            let mut candidate = Candidate { intent: index.into(), ..Candidate::default() };
            self.find_shares(&intent, &uses, &mut candidate);
            self.find_lines(&intent, &mut uses, &mut candidate);

            let mut product = 0.0;
            for (place, (weight, share)) in weights.iter().zip(&candidate.shares).enumerate() {
                product += weight * weight * share;
                list.top_shares[place] = list.top_shares[place].max(*share);
            }
            let all_lines = product / (length * intent.norm);
            let nearest_line = candidate.lines.first().map_or(0.0, |line| sqrt(line.fit));
            candidate.score = all_lines + OF_NEAREST_LINE * (nearest_line - all_lines);

            let Candidate { intent: index, score, .. } = candidate;
            let beats = |other: &Candidate| candidate.priority() > other.priority();
            let has_room = !list.candidates.is_full() || list.candidates.iter().any(beats);
            if is_chosen || has_room && only.is_none() {
                match self.guard(&intent).filter(|_| !is_chosen) {
                    None => list.candidates.rank(candidate, beats),
                    veto => list
                        .ruled_out
                        .rank(RuledOut { intent: index, score, veto }, |it| score > it.score),
                }
            }
        }
        list
    }

    fn find_shares(&self, intent: &IntentRecord, uses: &[Uses<'_>], candidate: &mut Candidate) {
        let raise = |shares: &mut [f32], place: u8, share: f32| {
            let known = &mut shares[usize::from(place)];
            *known = known.max(share);
        };
        for (sense, uses) in self.senses.all.iter().zip(uses) {
            if usize::from(uses.intent) == candidate.intent {
                let share = sense.likeness * fraction(uses.share);
                raise(&mut candidate.shares, sense.place, share);
                if sense.likeness > AS_LITERAL {
                    raise(&mut candidate.literal, sense.place, share);
                }
            }
        }
        for slot in self.model.blob.list(intent.slots) {
            for listed in self.senses.listed_in(slot.entity) {
                let share = sqrt(fraction(slot.share)) * fraction(listed.listing.share);
                raise(&mut candidate.shares, listed.place, listed.likeness * share);
            }
        }
    }

    fn find_lines(
        &self,
        intent: &IntentRecord,
        uses: &mut Few<Uses<'_>, MOST_SENSES>,
        candidate: &mut Candidate,
    ) {
        let whole = self.senses.weight_of(self.all()) * UNIT;
        let mut search = Search::new(self, intent);
        let mut lines = self.model.blob.list(intent.lines);
        let said = (self.all() & !self.sentence.polite).count_ones() as u8;
        // A line that shares or fits no more than this cannot be among the nearest.
        let (mut least_weight, mut least_fit) = (0, 0.0);
        for first in (0..lines.len()).step_by(WINDOW) {
            let mut tallies = [Tally::default(); WINDOW];
            for (sense, uses) in self.senses.all.iter().zip(uses.iter_mut()) {
                if usize::from(uses.intent) != candidate.intent {
                    continue;
                }
                let weight = self.senses.weights[usize::from(sense.place)] * sense.likeness;
                let (weight, counted) = ((weight * UNIT) as u16, sense.place + 1);
                uses.lines_before(first + WINDOW, |line| {
                    let tally = &mut tallies[line % WINDOW];
                    tally.weight += if tally.counted == counted { 0 } else { weight };
                    (tally.words, tally.counted) = (tally.words + 1, counted);
                });
            }
            for (index, (tally, line)) in tallies.iter().zip(&mut lines).enumerate() {
                if line.may_be_same(tally.words, said) {
                    search.try_line(first + index, line);
                }
                if tally.weight <= least_weight {
                    continue;
                }
                let shared = f32::from(tally.weight);
                let fit =
                    shared * shared / (whole * shared.max(f32::from(line.weight) * (UNIT / 16.0)));
                if fit <= least_fit {
                    continue;
                }
                candidate.lines.rank(Nearest { line: first + index, fit }, |it| fit > it.fit);
                if let [.., last] = *candidate.lines
                    && candidate.lines.is_full()
                {
                    (least_weight, least_fit) = ((last.fit * whole) as u16, last.fit);
                }
            }
        }
        candidate.same = search.best;
        // Of two samples that are as good, the exact one gives the values that `recognize` does.
        if let Some((_, exact)) = self.exact.filter(|(intent, _)| *intent == candidate.intent) {
            let is_better = |same: &Same| {
                !exact.values.is_empty() && (same.values.is_empty() || same.literal > exact.literal)
            };
            candidate.same = Some(search.best.filter(is_better).unwrap_or(exact));
        }
    }
}
