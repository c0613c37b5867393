//! Yes-or-no slots, as statements and as questions.

use super::label::Label;
use super::voice::Voice;
use crate::words::identifier::{last_word, split_first, split_last};
use crate::words::{Class, Language, Link, Phrase, english};

/// What a yes-or-no slot claims.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Claim {
    /// `has_wifi`, `breakfast_included`, `insurance`.
    Has,
    /// `pets_allowed`.
    Allows,
    /// `deposit_required`.
    Requires,
    /// `is_refundable`, `furnished`.
    Is,
    /// `alerts_enabled`: a subject and then its quality.
    State,
}

pub(crate) struct Flag<'l> {
    pub(crate) claim: Claim,
    /// What is claimed: `wifi`.
    pub(crate) words: &'l str,
}

impl Voice<'_> {
    pub(crate) fn flag<'l>(&self, label: &'l Label) -> Flag<'l> {
        let classes = |word| self.lexicon.classes(word);
        let verb = |word| {
            let verbs = [
                (Class::Has, Claim::Has),
                (Class::Allows, Claim::Allows),
                (Class::Requires, Claim::Requires),
            ];
            verbs.into_iter().find(|(class, _)| classes(word).has(*class)).map(|(_, claim)| claim)
        };
        let is_quality = |word| english::is_adjective(word) || classes(word).has(Class::Adjective);
        let (first, after) = split_first(&label.words);
        let says_is = classes(first).has(Class::Is) && !after.is_empty();
        let words = if says_is { after } else { &label.words };
        let (before, last) = split_last(words);
        let (claim, words) = match (verb(first), verb(last)) {
            (Some(claim), _) if !after.is_empty() => (claim, after),
            (_, Some(claim)) if !before.is_empty() => (claim, before),
            _ if label.given_name.is_some() => (Claim::Has, words),
            _ if says_is && !english::is_participle(last) => (Claim::Is, words),
            _ if is_quality(last) && before.is_empty() => (Claim::Is, words),
            _ if is_quality(last) => (Claim::State, words),
            _ if words.contains(" for ") => (Claim::Is, words),
            _ => (Claim::Has, words),
        };
        Flag { claim, words }
    }

    /// What is had, allowed or required: "a pool", "breakfast".
    pub(crate) fn flag_thing(&self, label: &Label) -> String {
        if let Some(name) = &label.given_name {
            return name.text().to_owned();
        }
        let Flag { claim, words } = self.flag(label);
        let (noun, last) = (self.noun(words), last_word(words));
        let is_mass = english::is_abstract(last)
            || self.lexicon.classes(last).any(&[Class::Mass, Class::Adjective]);
        let is_countable = matches!(claim, Claim::Has | Claim::Requires) && !is_mass;
        if is_countable && self.language == Language::English {
            self.with(Link::A, &noun)
        } else {
            noun.text().to_owned()
        }
    }

    pub(crate) fn quality(&self, words: &str) -> String {
        if let Some(known) = self.lexicon.nouns.get(words) {
            return known.text().to_owned();
        }
        if self.language != Language::English {
            self.note_untranslated(words);
        }
        words.to_owned()
    }

    /// One clause for flags that share a claim and an answer: "it has wifi and parking".
    pub(crate) fn flag_clause(&self, labels: &[&Label], is_true: bool) -> String {
        let Some(first) = labels.first() else { return String::new() };
        let Flag { claim, words } = self.flag(first);
        let (yes, no) = match claim {
            Claim::Has => (Phrase::Has, Phrase::HasNot),
            Claim::Allows => (Phrase::Allows, Phrase::AllowsNot),
            Claim::Requires => (Phrase::Requires, Phrase::RequiresNot),
            Claim::Is => (Phrase::ItIs, Phrase::ItIsNot),
            Claim::State => {
                let (subject, quality) = split_last(words);
                let subject = self.noun(subject);
                let phrase = to_be(subject.is_plural, is_true);
                let (label, value) = (self.with(Link::The, &subject), self.quality(quality));
                return self.say(phrase, &[("label", &label), ("value", &value)]);
            }
        };
        let thing = |label: &&Label| match (claim, &label.given_name) {
            (Claim::Is, None) => self.quality(self.flag(label).words),
            _ => self.flag_thing(label),
        };
        let things: Vec<_> = labels.iter().map(thing).collect();
        let things = self.list(&things, if is_true { Link::And } else { Link::Or });
        if claim == Claim::Allows && self.language == Language::English {
            let is_plural = labels.len() > 1 || english::is_plural(last_word(&things));
            return self
                .say(to_be(is_plural, is_true), &[("label", &things), ("value", "allowed")]);
        }
        self.say(if is_true { yes } else { no }, &[("value", &things)])
    }

    pub(crate) fn flag_question(&self, label: &Label) -> String {
        let Flag { claim, words } = self.flag(label);
        let classes = self.lexicon.head_classes(words);
        let (is_english, is_named) =
            (self.language == Language::English, label.given_name.is_some());
        let (phrase, value) = match claim {
            Claim::Has if label.words.starts_with("ha") && classes.has(Class::Owned) => {
                (Phrase::AskHave, self.flag_thing(label))
            }
            Claim::Is if classes.has(Class::Member) => {
                let noun = label.given_name.clone().unwrap_or_else(|| self.noun(words));
                let member =
                    if is_english { self.with(Link::A, &noun) } else { noun.text().into() };
                (Phrase::AskMember, member)
            }
            Claim::Is if !is_named => (Phrase::AskWhether, self.quality(words)),
            Claim::Allows if is_english && !is_named => {
                (Phrase::AskWant, self.flag_thing(label) + " allowed")
            }
            _ => (Phrase::AskWant, self.flag_thing(label)),
        };
        self.say(phrase, &[("value", &value)])
    }
}

fn to_be(is_plural: bool, is_true: bool) -> Phrase {
    match (is_plural, is_true) {
        (false, true) => Phrase::Is,
        (false, false) => Phrase::IsNot,
        (true, true) => Phrase::Are,
        (true, false) => Phrase::AreNot,
    }
}
