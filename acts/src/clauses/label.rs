//! What a slot's name says: its role in a sentence.

use super::task::Task;
use super::voice::Voice;
use crate::Value;
use crate::words::identifier::{self, last_word, split_around, split_first, split_last};
use crate::words::{Class, Noun, english};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The name of a thing.
    Name,
    /// Something of the user's own, such as a phone number.
    Personal,
    /// An ID, an address or free text, whose every character counts.
    Code,
    Date,
    Time,
    Duration,
    /// A place that one is in.
    Area,
    /// A place that one is at.
    Spot,
    Origin,
    Destination,
    Count,
    Price,
    Amount,
    Kind,
    Author,
    Recipient,
    Device,
    Flag,
    /// How many things a search found.
    Results,
    /// What to do next.
    Task,
    Other,
}

pub(crate) struct Label {
    /// The whole name.
    pub(crate) words: String,
    pub(crate) role: Role,
    /// `date` in `check in date`; what is counted in `number of checked bags`.
    pub(crate) head: String,
    /// `check in`. Words that the task already says are left out.
    pub(crate) qualifier: String,
    /// What the application calls it.
    pub(crate) given_name: Option<Noun>,
}

/// A slot and its value.
pub(crate) struct Detail<'a> {
    pub(crate) label: Label,
    pub(crate) value: &'a Value,
}

const DATE_TYPES: &[&str] = &["LocalDate", "Date", "LocalDateTime"];
const TIME_TYPES: &[&str] = &["LocalTime", "Time"];

/// The roles that a name's head word decides, in order of precedence.
const HEADS: [(Class, Role); 17] = [
    (Class::Name, Role::Name),
    (Class::Date, Role::Date),
    (Class::Time, Role::Time),
    (Class::Duration, Role::Duration),
    (Class::Origin, Role::Origin),
    (Class::Destination, Role::Destination),
    (Class::Area, Role::Area),
    (Class::Spot, Role::Spot),
    (Class::Price, Role::Price),
    (Class::Amount, Role::Amount),
    (Class::Kind, Role::Kind),
    (Class::Author, Role::Author),
    (Class::Recipient, Role::Recipient),
    (Class::Device, Role::Device),
    (Class::Task, Role::Task),
    (Class::Personal, Role::Personal),
    (Class::Code, Role::Code),
];

impl Voice<'_> {
    pub(crate) fn detail<'v>(
        &self,
        name: &str,
        type_name: &str,
        value: &'v Value,
        task: &Task<'_>,
    ) -> Detail<'v> {
        let mut words = identifier::words(name);
        if words.is_empty() || words == "this" {
            let is_builtin = type_name.starts_with("kotlin.") || type_name.starts_with("java.");
            words = if is_builtin { String::new() } else { identifier::words(type_name) };
        }
        match split_last(&words) {
            (_, "") => words.push_str("value"),
            (event, "at") if !event.is_empty() => words = [event, " time"].concat(),
            _ => {}
        }
        let type_name = type_name.trim_end_matches('?').rsplit('.').next().unwrap_or_default();
        let (role, head, qualifier) = self.analyse(&words, type_name, value, task);
        let (head, given_name) = (head.to_owned(), self.given_noun("slot", &words));
        Detail { label: Label { words, role, head, qualifier, given_name }, value }
    }

    /// The role, the head and the qualifier.
    fn analyse<'w>(
        &self,
        words: &'w str,
        type_name: &str,
        value: &Value,
        task: &Task<'_>,
    ) -> (Role, &'w str, String) {
        let classes = |word: &str| self.lexicon.classes(word);
        let is_type =
            |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(type_name));
        let (first, after) = split_first(words);
        let is_flag = match value {
            Value::Bool(_) => true,
            Value::Null => {
                is_type(&["Boolean", "bool"])
                    || !after.is_empty() && classes(first).any(&[Class::Has, Class::Is])
            }
            other => other.truth().is_some(),
        };
        if is_flag {
            return (Role::Flag, words, String::new());
        }
        let is_whole = value.is_number() || *value == Value::Null;
        let is_integer = value.is_number() || is_type(&["Int", "Integer", "Long", "Short"]);
        let (things, state) = split_last(words);
        if is_integer && classes(state).has(Class::Left) && english::is_plural(things) {
            return (Role::Count, self.counted(things, true).unwrap_or(things), state.to_owned());
        }
        if let Some(counted) = self.counted(words, is_integer).filter(|_| is_whole) {
            let is_results = classes(last_word(counted)).has(Class::Results);
            return (if is_results { Role::Results } else { Role::Count }, counted, String::new());
        }

        if let Some((price, _)) = split_around(words, &["per"])
            && classes(price).has(Class::Price)
        {
            return (Role::Price, price, words[price.len() + 1..].to_owned());
        }
        let (mut qualifier, mut head) = self.head_of(words);
        // `origin_airport_name` is an airport, and `recipient_name` a recipient.
        let named = [Class::Area, Class::Spot, Class::Recipient, Class::Author, Class::Device];
        let (before, last) = split_last(qualifier);
        if classes(head).has(Class::Name) && classes(last).any(&named) && last != "place" {
            (qualifier, head) = (before, last);
        }
        let own = classes(head);
        let by_head = HEADS.iter().find(|(class, _)| own.has(*class));
        let mut role = by_head.map_or(Role::Other, |&(_, role)| role);
        // A typed `departure` or `arrival` is a moment, not a place.
        if matches!(role, Role::Origin | Role::Destination)
            && (is_type(DATE_TYPES) || is_type(TIME_TYPES))
        {
            role = Role::Other;
        }
        let qualifies = |class| qualifier.split(' ').any(|word| classes(word).has(class));
        role = match role {
            Role::Area | Role::Spot if qualifies(Class::Origin) => Role::Origin,
            Role::Area | Role::Spot if qualifies(Class::Destination) => Role::Destination,
            Role::Name | Role::Spot | Role::Code if qualifies(Class::Personal) => Role::Personal,
            Role::Personal if !qualifier.is_empty() && !qualifies(Class::Personal) => Role::Code,
            Role::Date if qualifies(Class::Personal) => Role::Personal,
            Role::Time if value.is_number() && !qualifier.is_empty() => Role::Other,
            // `expiry` of type `LocalDate` is the expiry date.
            Role::Other if is_type(DATE_TYPES) => return (Role::Date, "date", words.to_owned()),
            Role::Other if is_type(TIME_TYPES) => return (Role::Time, "time", words.to_owned()),
            Role::Other | Role::Area | Role::Spot if qualifier.is_empty() && task.acts_on(head) => {
                Role::Name
            }
            role => role,
        };
        let is_idle = |word: &&str| match role {
            Role::Name => false,
            Role::Spot if classes(word).has(Class::Spot) => true,
            Role::Price if classes(word).has(Class::Price) => true,
            Role::Date | Role::Time | Role::Price if classes(word).has(Class::Occasion) => true,
            _ => task.mentions(word) || classes(word).has(Class::Filler),
        };
        let kept: Vec<_> = qualifier.split(' ').filter(|word| !is_idle(word)).collect();
        if role == Role::Area && own.has(Class::Location) && !qualifier.is_empty() {
            role = Role::Spot;
        }
        (role, head, kept.join(" "))
    }

    /// The qualifier and the head: `check in` and `date`, in `check in date` and `date of check in`.
    fn head_of<'w>(&self, words: &'w str) -> (&'w str, &'w str) {
        let (first, after) = split_first(words);
        let (second, rest) = split_first(after);
        if !rest.is_empty() && self.lexicon.classes(second).has(Class::Of) {
            (rest, first)
        } else {
            split_last(words)
        }
    }

    /// What `number_of_guests`, `guestCount`, `party_size` or a whole number of `guests` counts.
    fn counted<'w>(&self, words: &'w str, is_integer: bool) -> Option<&'w str> {
        let classes = |word| self.lexicon.classes(word);
        let (first, after) = split_first(words);
        let (before, last) = split_last(words);
        if !after.is_empty() && classes(first).has(Class::Count) {
            let (second, rest) = split_first(after);
            if classes(second).has(Class::Of) {
                return Some(rest).filter(|rest| !rest.is_empty());
            }
            return english::is_plural(last).then_some(after);
        }
        if classes(last).has(Class::Quantity) {
            return Some(before).filter(|before| !before.is_empty());
        }
        if classes(last).has(Class::Size) && classes(before).has(Class::Size) {
            return Some("people");
        }
        let is_countable = classes(last).any(&[Class::People, Class::Span, Class::Unit]);
        (english::is_plural(last) && (is_integer || is_countable)).then_some(words)
    }

    /// What a count counts.
    pub(crate) fn counted_noun(&self, label: &Label) -> Noun {
        label.given_name.clone().unwrap_or_else(|| self.noun(&label.head))
    }

    pub(crate) fn counts(&self, label: &Label, class: Class) -> bool {
        label.role == Role::Count && self.lexicon.head_classes(&label.head).has(class)
    }
}
