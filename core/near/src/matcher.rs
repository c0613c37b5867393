//! Runs the stages.

use core::ops::Range;

use ovos_locale_engine::{Blob, Match};
use ovos_locale_values::Words;

use crate::evidence::{ABSENT, Look, OF_UNOPPOSED};
use crate::few::{Places, each, has};
use crate::same::Same;
use crate::senses::Senses;
use crate::sentence::Sentence;
use crate::shortlist::{Candidate, Shortlist};
use crate::table::Model;
use crate::utterance::{Utterance, places_of};
use crate::{Guess, Guesses, Likeness, Veto};

/// An intent whose score is below this part of the best is not looked at closely.
const WORTH_A_LOOK: f32 = 0.6;

/// The near matcher of one language.
#[derive(Clone, Copy)]
pub struct Matcher<'a> {
    model: Model<'a>,
    reader: Words<'a>,
}

/// A guess, and how it came about.
pub struct Explanation<'e, 'a> {
    /// The intent. One that a guard rules out has only its name.
    pub guess: Guess<'a>,
    /// What rules it out.
    pub veto: Option<Veto>,
    /// The place of its nearest line, among the usable lines of its file.
    pub line: Option<usize>,
    utterance: &'e Utterance<'e, 'a, 'e>,
    candidate: Option<&'e Candidate>,
    in_values: Places,
}

impl<'a> Matcher<'a> {
    /// The matcher for a table that [`train`](crate::build::train) made with these words.
    pub fn new(table: Blob<'a>, words: Words<'a>) -> Self {
        Self { model: Model::new(table), reader: words }
    }

    /// The likeliest intents. `exact` is the best exact match of `text`. Those with a confidence
    /// below `threshold` may be left out.
    pub fn guesses(
        &self,
        text: &str,
        exact: Option<&Match<'a, '_>>,
        threshold: f32,
    ) -> Guesses<'a> {
        let mut guesses = Guesses::default();
        let is_read = self.look_at_all(text, exact, threshold, &mut |explanation| {
            if explanation.veto.is_none() {
                guesses.add(explanation.guess);
            }
        });
        if let Some(exact) = exact.filter(|_| !is_read) {
            let mut guess = Guess::exact(exact);
            if exact.has_slots() {
                guess.confidence = OF_UNOPPOSED;
            }
            guesses.add(guess);
        }
        guesses
    }

    /// Calls `show` with every intent that is looked at, in no order. Returns false if the text has
    /// no word or too many, so that none is.
    pub fn explain(
        &self,
        text: &str,
        exact: Option<&Match<'a, '_>>,
        show: &mut dyn FnMut(&Explanation<'_, 'a>),
    ) -> bool {
        self.look_at_all(text, exact, 0.0, show)
    }

    fn look_at_all(
        &self,
        text: &str,
        exact: Option<&Match<'a, '_>>,
        threshold: f32,
        show: &mut dyn FnMut(&Explanation<'_, 'a>),
    ) -> bool {
        let done = self.with_utterance(text, exact, |utterance| {
            let list = utterance.shortlist(None);
            let least =
                WORTH_A_LOOK * list.candidates.iter().map(|it| it.score).fold(0.0, f32::max);
            for candidate in
                list.candidates.iter().filter(|it| it.same.is_some() || it.score > least)
            {
                look(utterance, &list, candidate, threshold).iter().for_each(&mut *show);
            }
            for ruled_out in list.ruled_out.iter().filter(|it| it.score > least) {
                let guess = Guess::new(&self.model, &self.model.intent(ruled_out.intent), &[]);
                let veto = ruled_out.veto;
                show(&Explanation {
                    guess,
                    veto,
                    line: None,
                    utterance,
                    candidate: None,
                    in_values: 0,
                });
            }
        });
        done.is_some()
    }

    /// The values that `text` has for one intent, whether or not it is likely, or ruled out.
    pub fn fill(
        &self,
        intent: &str,
        text: &str,
        exact: Option<&Match<'a, '_>>,
    ) -> Option<Guess<'a>> {
        let index = self.model.find_intent(intent)?;
        let found = self.with_utterance(text, exact, |utterance| {
            let list = utterance.shortlist(Some(index));
            Some(look(utterance, &list, list.candidates.first()?, 0.0)?.guess)
        });
        found.flatten().or(exact.map(Guess::exact))
    }

    fn with_utterance<T>(
        &self,
        text: &str,
        exact: Option<&Match<'_, '_>>,
        work: impl FnOnce(&Utterance<'_, 'a, '_>) -> T,
    ) -> Option<T> {
        let Self { ref model, reader } = *self;
        let sentence = &Sentence::read(model, reader, text)?;
        let senses = &Senses::of(model, sentence);
        let mut utterance = Utterance { model, reader, sentence, senses, exact: None };
        utterance.exact = exact.and_then(|found| utterance.adopt(found));
        Some(work(&utterance))
    }
}

/// None if the confidence is sure to be below `threshold`, which saves the search for values.
fn look<'e, 'a>(
    utterance: &'e Utterance<'e, 'a, 'e>,
    list: &Shortlist,
    candidate: &'e Candidate,
    threshold: f32,
) -> Option<Explanation<'e, 'a>> {
    let intent = &utterance.model.intent(candidate.intent);
    let nearest = &utterance.compare(intent, candidate);
    let without_values = Look { list, candidate, intent, nearest, values: &[] };
    if utterance.ceiling(&without_values).is_some_and(|most| most < threshold) {
        return None;
    }
    let values = &utterance.values(intent, candidate);
    let in_values = places_of(values);
    let contradiction = match candidate.same {
        Some(_) => None,
        None => utterance.contradiction(candidate, nearest, in_values),
    };
    let veto = contradiction
        .or_else(|| utterance.unknown_object(intent, candidate, values))
        .or_else(|| utterance.unfilled(intent, values).map(Veto::Unfilled));

    let mut guess = Guess::new(utterance.model, intent, values);
    guess.confidence = utterance.confidence(&Look { values, ..without_values });
    guess.likeness = match candidate.same {
        Some(Same { line: None, .. }) => Likeness::Exact,
        Some(_) => Likeness::Same,
        None => Likeness::Similar,
    };
    let line = candidate.same.map_or(nearest.line, |same| same.line).map(|line| line as usize);
    Some(Explanation { guess, veto, line, utterance, candidate: Some(candidate), in_values })
}

impl<'a> Explanation<'_, 'a> {
    /// The bytes of each word that the intent has too, with how much it counts for the intent.
    pub fn words_for(&self) -> impl Iterator<Item = (Range<usize>, f32)> {
        let is_for = |&word: &usize| self.share(word) >= ABSENT;
        self.words().filter(is_for).map(|word| self.weighed(word, self.share(word)))
    }

    /// The bytes of each other word outside its values, with how much it counts against the intent.
    pub fn words_against(&self) -> impl Iterator<Item = (Range<usize>, f32)> {
        let is_against = |&word: &usize| self.share(word) < ABSENT && !has(self.in_values, word);
        self.words().filter(is_against).map(|word| self.weighed(word, 1.0))
    }

    /// The name of the slot of a [`Veto::Unfilled`].
    pub fn slot_name(&self, slot: u8) -> &'a str {
        let model = self.utterance.model;
        let intent = self.candidate.map(|it| model.intent(it.intent)).unwrap_or_default();
        model.blob.str(model.slot(&intent, slot).name)
    }

    /// The places of the words that are not polite. There are none for an intent that a guard rules out.
    fn words(&self) -> impl Iterator<Item = usize> {
        each(self.candidate.map_or(0, |_| self.utterance.all() & !self.utterance.sentence.polite))
    }

    fn share(&self, word: usize) -> f32 {
        self.candidate.map_or(0.0, |candidate| candidate.shares[word])
    }

    /// A word's bytes, and a part of its weight.
    fn weighed(&self, word: usize, part: f32) -> (Range<usize>, f32) {
        let Utterance { sentence, senses, .. } = self.utterance;
        (sentence.span(word..word + 1), part * senses.weights[word])
    }
}
