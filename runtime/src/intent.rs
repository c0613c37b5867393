//! Matches, and what generated intents have in common.

use core::fmt;
use core::hash::Hash;
use core::ops::Range;

use ovos_locale_engine as engine;

use crate::{Language, Phrases};

/// The longest utterance that can match, in bytes.
pub const MAX_UTTERANCE_BYTES: usize = engine::MAX_UTTERANCE_BYTES;

/// The generated `IntentName` of any tree, for code that serves more than one skill.
///
/// Only [`include_locale!`](crate::include_locale) implements it, so it may gain items.
pub trait IntentSet: Copy + Eq + Hash + fmt::Debug + Send + Sync + 'static {
    /// The tree's `Lang`.
    type Lang: Language;
    /// The tree's `Intent`, whose values are borrowed for `'t`.
    type Intent<'t>: Copy + Eq + fmt::Debug + Send + Sync;

    /// Every intent, in the order of their names.
    const ALL: &'static [Self];

    /// The base name of its file.
    fn name(self) -> &'static str;

    /// The intent with this name.
    #[must_use]
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.binary_search_by(|it| it.name().cmp(name)).ok().map(|index| Self::ALL[index])
    }

    /// Its expanded samples, with each slot spelt `{name}`.
    fn samples(self, lang: Self::Lang) -> Phrases<'static>;

    /// The intent that `text` fits best.
    fn recognize(lang: Self::Lang, text: &str) -> Option<Self::Intent<'_>>;

    /// The intent with the values that `slot` gives by name, unless it lacks one that the type requires.
    fn with_slots<'t>(self, slot: impl FnMut(&str) -> Option<&'t str>) -> Option<Self::Intent<'t>>;

    /// The typed form of a match from a [`Locale`](crate::Locale), such as one with overrides.
    #[must_use]
    fn from_match<'t>(found: &Match<'_, 't>) -> Option<Self::Intent<'t>> {
        Self::from_name(found.name())?.with_slots(|slot| found.get(slot))
    }
}

/// An intent that an utterance fits, with the values of its slots.
#[derive(Clone, Copy)]
pub struct Match<'a, 't>(pub(crate) engine::Match<'a, 't>);

/// The value of one slot in a [`Match`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capture<'a, 't> {
    /// The slot's name.
    pub name: &'a str,
    /// The caller's own text. It is never empty.
    pub value: &'t str,
    /// The value's bytes in the utterance.
    pub range: Range<usize>,
}

impl<'a, 't> Match<'a, 't> {
    /// The intent's name.
    #[inline]
    #[must_use]
    pub fn name(&self) -> &'a str {
        self.0.name()
    }

    /// The utterance.
    #[must_use]
    pub fn text(&self) -> &'t str {
        self.0.text()
    }

    /// The value of a slot, if the utterance fills it.
    #[inline]
    #[must_use]
    pub fn get(&self, slot: &str) -> Option<&'t str> {
        self.0.value(slot)
    }

    /// The filled slots, in the order spoken.
    pub fn captures(&self) -> impl Iterator<Item = Capture<'a, 't>> {
        let filled = self.0.captures().filter(|capture| !capture.refused);
        filled.map(|engine::Capture { name, value, range, .. }| Capture { name, value, range })
    }
}

impl fmt::Debug for Match<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct(self.name());
        for capture in self.captures() {
            fields.field(capture.name, &capture.value);
        }
        fields.finish()
    }
}

/// Every match of an utterance, the best first.
///
/// Samples of one intent that capture the same slots and rank alike are one match.
#[derive(Clone, Debug)]
pub struct Matches<'a, 't>(pub(crate) engine::Matches<'a, 't>);

impl<'a, 't> Iterator for Matches<'a, 't> {
    type Item = Match<'a, 't>;

    #[inline]
    fn next(&mut self) -> Option<Match<'a, 't>> {
        self.0.next().map(Match)
    }
}

/// Of the best match of each hypothesis, the one that fits best; of equals, the first.
pub(crate) fn best_hypothesis<'a, 't, T>(
    matches: impl Iterator<Item = (T, Match<'a, 't>)>,
) -> Option<(T, Match<'a, 't>)> {
    matches.reduce(|best, next| if next.1.0.beats(&best.1.0) { next } else { best })
}
