//! Values as they are spoken, and slots as clauses: "the price is $6".

use super::flag::Claim;
use super::label::{Detail, Label, Role};
use super::layout::is_one_o_clock;
use super::voice::Voice;
use crate::Value;
use crate::words::identifier::{self, joined_name, spaced, split_first, split_last};
use crate::words::{Class, Language, Link, Phrase, english};

impl Voice<'_> {
    /// A value with no word about its slot.
    pub(crate) fn value(&self, label: &Label, value: &Value) -> String {
        let is_exact =
            matches!(label.role, Role::Name | Role::Code | Role::Personal | Role::Recipient);
        self.essential(match value {
            Value::Null => self.noun("nothing").text().to_owned(),
            Value::Bool(truth) => self.link(if *truth { Link::Yes } else { Link::No }).to_owned(),
            Value::Integer(number) => number.to_string(),
            Value::Decimal(number) if self.language == Language::English => number.to_string(),
            Value::Decimal(number) => number.to_string().replace('.', ","),
            Value::Text(text) => self.given_value(label, text).unwrap_or_else(|| {
                let is_constant = !is_exact && identifier::is_constant(text);
                if is_constant { identifier::words(text) } else { text.trim().to_owned() }
            }),
            Value::List(items) => return self.list(&self.values(label, items), Link::And),
            Value::Frame(fields) => return self.nested(label, fields),
        })
    }

    /// The application's `value_seating_outdoor.voc`, or `value_outdoor.voc` for any slot.
    fn given_value(&self, label: &Label, value: &str) -> Option<String> {
        let tree = self.book.application.as_ref()?;
        // Otherwise `-5` and `$5` would both be `value_5`.
        let is_name = value.starts_with(char::is_alphanumeric)
            && value.chars().all(|c| c.is_alphanumeric() || " _-.".contains(c));
        let value = is_name.then(|| identifier::words(value))?;
        let name = tree
            .name(&joined_name(&["value", &label.words, &value]))
            .or_else(|| tree.name(&joined_name(&["value", &value])))?;
        self.note("used the application's wording");
        Some(name.to_owned())
    }

    pub(crate) fn values(&self, label: &Label, items: &[Value]) -> Vec<String> {
        items.iter().filter(|item| !item.is_blank()).map(|item| self.value(label, item)).collect()
    }

    /// "2 rooms", "1 room", or with `none` before the noun when there are none.
    pub(crate) fn count(&self, detail: &Detail<'_>, none: Link) -> String {
        let (noun, number) =
            (self.counted_noun(&detail.label), self.value(&detail.label, detail.value));
        let state = match &*detail.label.qualifier {
            "" => String::new(),
            state => self.quality(state),
        };
        if *detail.value == Value::Integer(0) {
            let is_plural = none == Link::WithNo
                || matches!(self.language, Language::English | Language::German);
            return self.essential(spaced(&[&self.with(none, &noun.numbered(is_plural)), &state]));
        }
        spaced(&[&number, noun.numbered(!self.is_one(&number)).text(), &state])
    }

    /// A clause for each detail, but one for a run of like flags.
    pub(crate) fn facts(&self, details: &[&Detail<'_>]) -> Vec<String> {
        let flag = |detail: &Detail<'_>| {
            let truth = detail.value.truth().filter(|_| detail.label.role == Role::Flag)?;
            Some((self.flag(&detail.label).claim, truth))
        };
        let alike = |left: &&Detail<'_>, right: &&Detail<'_>| {
            let can_share = |(claim, _): &(Claim, bool)| *claim != Claim::State;
            let are_like_flags =
                flag(left).filter(can_share).is_some_and(|one| flag(right) == Some(one));
            // In "no seats and 4 stars" the "no" would cover both.
            let is_none = *left.value == Value::Integer(0);
            are_like_flags || (self.is_tally(left) && self.is_tally(right) && !is_none)
        };
        let clause = |run: &[&Detail<'_>]| match flag(run[0]) {
            Some((_, truth)) => {
                let labels: Vec<_> = run.iter().map(|detail| &detail.label).collect();
                self.essential(self.flag_clause(&labels, truth))
            }
            None if self.is_tally(run[0]) => {
                let counts: Vec<_> =
                    run.iter().map(|detail| self.count(detail, Link::None)).collect();
                let (first_word, _) = split_first(&counts[0]);
                let phrase =
                    if self.is_one(first_word) { Phrase::ThereIs } else { Phrase::ThereAre };
                self.say(phrase, &[("value", &self.list(&counts, Link::And))])
            }
            None => self.fact(run[0]),
        };
        details.chunk_by(alike).map(clause).collect()
    }

    /// Whether this is a count to be said as "there are", and not as "it's for".
    fn is_tally(&self, detail: &Detail<'_>) -> bool {
        let label = &detail.label;
        let is_for = self.counts(label, Class::People) || self.counts(label, Class::Span);
        let is_count =
            matches!(label.role, Role::Count | Role::Results) && !detail.value.is_blank();
        is_count && (!is_for || !label.qualifier.is_empty() || *detail.value == Value::Integer(0))
    }

    fn fact(&self, detail: &Detail<'_>) -> String {
        let Detail { label, value } = detail;
        if value.is_blank() {
            return self.say(Phrase::Unknown, &[("label", &self.the_label(label))]);
        }
        if label.role == Role::Count {
            let count = self.before(Link::People, &self.count(detail, Link::None));
            return self.say(Phrase::ItIs, &[("value", &count)]);
        }
        let spoken = self.value(label, value);
        if let (verb, "by") = split_last(&label.words)
            && english::is_participle(verb)
            && self.language == Language::English
            && label.given_name.is_none()
        {
            return self.say(Phrase::ItIs, &[("value", &spaced(&[&label.words, &spoken]))]);
        }
        let mut noun = self.label_noun(label);
        if label.given_name.is_none() && value.items().len() > 1 {
            noun.is_plural |= label.role != Role::Other;
        } else if label.given_name.is_none() && is_one_name(&spoken) {
            // `actors` with one name in it.
            noun.is_plural = false;
        }
        let phrase = if noun.is_plural { Phrase::Are } else { Phrase::Is };
        self.say(phrase, &[("label", &self.with(Link::The, &noun)), ("value", &spoken)])
    }

    /// A value that says what it is the value of, if it does not by itself: "8 as the size".
    pub(crate) fn labelled(&self, detail: &Detail<'_>) -> String {
        let Detail { label, value } = detail;
        match (label.role, value.truth()) {
            (Role::Count | Role::Results, _) if !value.is_blank() => {
                self.count(detail, Link::NoneObject)
            }
            (Role::Flag, Some(true)) => self.flag_thing(label),
            (Role::Flag, Some(false)) => self.with(Link::NoneObject, &self.label_noun(label)),
            _ => {
                let noun = self.label_noun(label);
                // Only English keeps the article: "8 como talla".
                let name = match self.language {
                    Language::English => self.with(Link::The, &noun),
                    _ => noun.text().to_owned(),
                };
                spaced(&[&self.value(label, value), self.link(Link::As), &name])
            }
        }
    }

    /// A value on offer. Spanish gives a time its article: "las 7".
    pub(crate) fn on_offer(&self, label: &Label, spoken: String) -> String {
        let is_time = label.role == Role::Time && spoken.starts_with(|c: char| c.is_ascii_digit());
        match self.lexicon.forms(Link::Clock) {
            [_, singular] if is_time && is_one_o_clock(&spoken) => spaced(&[singular, &spoken]),
            [plural, _] if is_time => spaced(&[plural, &spoken]),
            _ => spoken,
        }
    }

    /// One slot's value, as something on offer.
    pub(crate) fn offered(&self, detail: &Detail<'_>) -> String {
        let speaks_for_itself = match detail.label.role {
            Role::Name | Role::Task | Role::Device | Role::Author | Role::Kind => true,
            Role::Date | Role::Time | Role::Area | Role::Spot => detail.label.qualifier.is_empty(),
            _ => matches!(detail.value, Value::Frame(_)),
        };
        if speaks_for_itself {
            self.on_offer(&detail.label, self.value(&detail.label, detail.value))
        } else {
            self.labelled(detail)
        }
    }
}

fn is_one_name(text: &str) -> bool {
    let is_several = text.contains([',', '&']) || text.contains(" and ") || text.ends_with('s');
    text.starts_with(char::is_uppercase) && text.split(' ').count() < 4 && !is_several
}
