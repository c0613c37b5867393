//! How a generated `Intent` is understood.

use core::fmt;

use ovos_locale_engine::Recognizer;
use ovos_locale_near::{Guesses, Matcher};
use ovos_locale_values::Words;

use super::tables::EmbeddedNear;
use super::{NEAR_THRESHOLD, NearMatch, Understood};
use crate::intent::generated::Intents;
use crate::words::WordTables;
use crate::{IntentSet, Language, Locale};

/// The intents that an utterance may mean, the best first. There are at most four.
#[derive(Clone)]
pub struct Candidates<'t, N: IntentSet> {
    /// All that there is without the option `near`.
    exact: Option<N::Intent<'t>>,
    guesses: Guesses<'static>,
    text: &'t str,
    words: Option<Words<'static>>,
    threshold: f32,
}

impl<'t, N: IntentSet> Candidates<'t, N> {
    pub(crate) fn exact(lang: N::Lang, text: &'t str, threshold: f32) -> Self {
        let exact = N::recognize(lang, text).filter(|_| threshold <= 1.0);
        Self { exact, guesses: Guesses::default(), text, words: None, threshold }
    }
}

impl<'t, N: IntentSet> Iterator for Candidates<'t, N> {
    type Item = Understood<N::Intent<'t>>;

    fn next(&mut self) -> Option<Self::Item> {
        let Self { text, words, threshold, .. } = *self;
        let mut likely = self.guesses.by_ref().filter(|guess| guess.confidence >= threshold);
        // An intent that only a translation has is passed over.
        let near = likely.find_map(|guess| {
            let intent = NearMatch { guess, text, words }.as_intent::<N>()?;
            Some(Understood { intent, confidence: guess.confidence })
        });
        near.or_else(|| self.exact.take().map(Understood::certain))
    }
}

impl<N: IntentSet> fmt::Debug for Candidates<'_, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

/// The intents of a tree that has the option `near`.
pub struct NearIntents<N: 'static> {
    pub exact: &'static Intents<N>,
    pub tables: &'static EmbeddedNear,
    /// None without `typed_slots`.
    pub types: Option<&'static dyn WordTables>,
}

impl<N: IntentSet> NearIntents<N> {
    #[inline]
    pub fn understand<'t>(&self, row: usize, text: &'t str) -> Option<Understood<N::Intent<'t>>> {
        let mut matches = Recognizer::new(*self.exact.table, row).matches(text);
        let found = matches.advance();
        let fixed = found.filter(|found| !found.has_slots());
        match fixed.and_then(|found| self.exact.name(found)?.with_slots(|_| None)) {
            Some(intent) => Some(Understood::certain(intent)),
            None => self.best(row, text, found.is_some()),
        }
    }

    /// Kept apart, so that an exact hit does not pay for the room that this takes on the stack.
    #[inline(never)]
    fn best<'t>(
        &self,
        row: usize,
        text: &'t str,
        may_be_exact: bool,
    ) -> Option<Understood<N::Intent<'t>>> {
        self.ranked(row, text, NEAR_THRESHOLD, may_be_exact).next()
    }

    pub fn candidates<'t>(&self, row: usize, text: &'t str, threshold: f32) -> Candidates<'t, N> {
        self.ranked(row, text, threshold, true)
    }

    fn ranked<'t>(
        &self,
        row: usize,
        text: &'t str,
        threshold: f32,
        may_be_exact: bool,
    ) -> Candidates<'t, N> {
        let words = Words::new(*self.tables.words[row]);
        let exact =
            may_be_exact.then(|| self.exact.matches(row, text, self.types).next()).flatten();
        let exact = exact.as_ref().map(|(_, found)| &found.inner);
        let guesses = Matcher::new(*self.tables.models[row], words).guesses(text, exact, threshold);
        Candidates { exact: None, guesses, text, words: Some(words), threshold }
    }
}

pub fn understand_in<'t, N: IntentSet>(
    locale: &Locale,
    lang: N::Lang,
    text: &'t str,
) -> Option<Understood<N::Intent<'t>>> {
    let language = locale.lang(lang.tag())?;
    let typed = |Understood { intent, confidence }: Understood<NearMatch<'_, 't>>| {
        // A locale that was loaded without types has only text to give.
        let value = |slot: &str, slot_type| {
            intent.typed(slot).or_else(|| N::read(lang, slot_type, intent.get(slot)?))
        };
        let intent = N::from_name(intent.name())?.assemble(|slot| intent.get(slot), value)?;
        Some(Understood { intent, confidence })
    };
    typed(language.understand(text)?)
        .or_else(|| language.candidates(text, NEAR_THRESHOLD).find_map(typed))
}
