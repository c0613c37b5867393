//! Nouns for identifiers, and the words that agree with them.

use super::voice::Voice;
use crate::words::identifier::{joined_name, last_word, spaced, split_around, split_last};
use crate::words::{Class, Language, Link, Noun, english};

impl Voice<'_> {
    /// The application's `slot_date.voc` or `frame_table_reservation.voc`.
    pub(crate) fn given_noun(&self, prefix: &str, words: &str) -> Option<Noun> {
        let entry = self.book.application.as_ref()?.name(&joined_name(&[prefix, words]))?;
        self.note("used the application's wording");
        Some(self.lexicon.noun(entry, self.language))
    }

    /// The noun for the words of an identifier, if a glossary has one.
    pub(crate) fn known_noun(&self, words: &str) -> Option<Noun> {
        let nouns = &self.lexicon.nouns;
        match nouns.get(words) {
            None if english::is_plural(last_word(words)) => {
                nouns.get(&english::singular(words)).map(|noun| noun.clone().numbered(true))
            }
            known => known.cloned(),
        }
    }

    /// The noun for the words of an identifier, whatever they are.
    pub(crate) fn noun(&self, words: &str) -> Noun {
        if let Some(noun) = self.known_noun(words) {
            return noun;
        }
        if self.language == Language::English {
            return Noun::guess(&self.respelt(words), self.language);
        }
        let (qualifier, head) = match split_around(words, &["of"]) {
            Some((head, qualifier)) => (qualifier, head),
            None => split_last(words),
        };
        let Some(head) = self.known_noun(head) else {
            self.note_untranslated(words);
            return Noun::guess(words, self.language);
        };
        let is_known = |word| self.known_noun(word).is_some();
        let are_known = |(first, last)| is_known(first) && is_known(last);
        let (qualifier, is_known) = match self.known_noun(qualifier) {
            Some(noun) => (noun, true),
            None if qualifier.split_once(' ').is_some_and(are_known) => {
                (self.noun(qualifier), true)
            }
            None => {
                self.note_untranslated(qualifier);
                (Noun::guess(qualifier, self.language), false)
            }
        };
        let qualifier = qualifier.text();
        head.map(|head| match self.language {
            Language::German if is_known => {
                let takes_s = ["ung", "eit", "ion", "fahrt", "kunft", "Geburt"];
                let joint = match qualifier {
                    "Kunde" | "Name" | "Straße" | "Woche" | "Stunde" | "Farbe" => "n",
                    _ if takes_s.iter().any(|end| qualifier.ends_with(end)) => "s",
                    _ => "",
                };
                [qualifier, joint, &head.to_lowercase()].concat()
            }
            Language::German => [qualifier, "-", head].concat(),
            _ => spaced(&[head, &self.before(Link::Of, qualifier)]),
        })
    }

    /// English words as they are written: `check in id` is "check-in ID".
    fn respelt(&self, words: &str) -> String {
        let spelling = |words: &str| self.lexicon.nouns.get(words).map(Noun::text);
        // `city_of_event` has no article, and as "event city" it needs none.
        let can_turn = |(head, _): &(&str, &str)| {
            self.lexicon.classes(head).any(&[Class::Area, Class::Spot, Class::Name])
        };
        let (qualifier, head) = match split_around(words, &["of"]).filter(can_turn) {
            Some((head, "location")) => return head.to_owned(),
            Some((head, qualifier)) => (qualifier, head),
            None => split_last(words),
        };
        if qualifier.is_empty() {
            return words.to_owned();
        }
        spaced(&[spelling(qualifier).unwrap_or(qualifier), spelling(head).unwrap_or(head)])
    }

    /// The noun after the form of a determiner that agrees with it.
    pub(crate) fn with(&self, determiner: Link, noun: &Noun) -> String {
        let forms = self.lexicon.forms(determiner);
        let word = forms.get(noun.form()).or(forms.first()).map_or("", String::as_str);
        // A dash stands for no word: English has no plural of "a".
        self.attach(if word == "-" { "" } else { word }, noun.text())
    }

    /// "a table", but "money" and "the weather".
    pub(crate) fn some(&self, noun: &Noun, identifier: &str) -> String {
        let classes = self.lexicon.head_classes(identifier);
        let is_french_mass = classes.has(Class::Mass) && self.language == Language::French;
        if classes.has(Class::Unique) || is_french_mass {
            self.with(Link::TheObject, noun)
        } else if classes.has(Class::Mass) {
            noun.text().to_owned()
        } else {
            self.with(Link::AObject, noun)
        }
    }

    /// "no hotels", but "ningún hotel".
    pub(crate) fn none_of(&self, noun: Noun) -> String {
        let is_plural = matches!(self.language, Language::English | Language::German);
        self.with(Link::Any, &noun.numbered(is_plural))
    }

    pub(crate) fn link(&self, link: Link) -> &str {
        self.lexicon.forms(link).first().map_or("", String::as_str)
    }

    pub(crate) fn before(&self, link: Link, text: &str) -> String {
        self.attach(self.link(link), text)
    }

    /// A function word and what follows, with the changes that its first sound brings.
    fn attach(&self, word: &str, text: &str) -> String {
        let starts = |letters: &str| {
            text.chars().next().is_some_and(|c| c.to_lowercase().all(|c| letters.contains(c)))
        };
        match (self.language, last_word(word)) {
            (Language::English, "a") if english::takes_an(text) => [word, "n ", text].concat(),
            (Language::French, "le" | "la" | "de") if starts("aeiouhàâéèêîô") => {
                [&word[..word.len() - 1], "'", text].concat()
            }
            _ => spaced(&[word, text]),
        }
    }
}
