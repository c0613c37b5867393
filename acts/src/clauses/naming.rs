//! The noun by which a sentence refers to a slot.

use super::label::{Label, Role};
use super::voice::Voice;
use crate::words::identifier::{spaced, split_first, split_last};
use crate::words::{Language, Link, Noun};

impl Voice<'_> {
    /// The noun that names the slot.
    pub(crate) fn label_noun(&self, label: &Label) -> Noun {
        if matches!(label.role, Role::Count | Role::Results) {
            let things = self.counted_noun(label).numbered(true);
            let number_of = self.before(Link::NumberOf, things.text());
            return self.lexicon.noun(&number_of, self.language).numbered(false);
        }
        if let Some(name) = label.given_name.clone().or_else(|| self.known_noun(&label.words)) {
            return name;
        }
        // A preposition makes no noun: `from_station` is the departure station.
        let is_place = matches!(label.role, Role::Origin | Role::Destination);
        let words = match split_last(&label.words) {
            // An `airport_name` is simply the airport.
            (thing, "name") if label.head != "name" => thing,
            _ => &label.words,
        };
        match split_first(words) {
            ("from", rest) if is_place => self.noun(&spaced(&["departure", rest])),
            ("from", rest) => self.noun(&spaced(&["source", rest])),
            ("to", rest) => self.noun(&spaced(&["destination", rest])),
            _ if label.role == Role::Flag => self.noun(self.flag(label).words),
            _ => self.noun(words),
        }
    }

    /// "your name" for the user's own details. The other languages' "your" would depend on the style.
    pub(crate) fn own_label(&self, label: &Label, article: Link) -> String {
        let is_own = label.role == Role::Personal || label.words == "name";
        if !is_own || self.language != Language::English {
            return self.with(article, &self.label_noun(label));
        }
        match split_first(&label.words) {
            ("customer" | "client" | "guest" | "your" | "my", thing)
                if !thing.is_empty() && label.given_name.is_none() =>
            {
                self.with(Link::Your, &self.noun(thing))
            }
            _ => self.with(Link::Your, &self.label_noun(label)),
        }
    }

    /// "the check-in date", as the object of a verb or of "for".
    pub(crate) fn the_label(&self, label: &Label) -> String {
        self.with(Link::TheObject, &self.label_noun(label))
    }
}
