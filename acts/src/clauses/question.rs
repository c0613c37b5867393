//! The question that fits a slot.

use super::label::{Label, Role};
use super::task::Task;
use super::voice::Voice;
use crate::words::identifier::split_last;
use crate::words::{Class, Link, Noun, Phrase};

impl Voice<'_> {
    /// A clause with no capital and no question mark.
    pub(crate) fn question(&self, label: &Label, task: &Task<'_>) -> String {
        let is_bare = label.qualifier.is_empty();
        let stage = self.lexicon.stages.get(&label.qualifier);
        let plain = |phrase| self.say(phrase, &[]);
        let classes = self.lexicon.classes(&label.head);
        match (label.role, stage) {
            (Role::Flag, _) => self.flag_question(label),
            (Role::Count | Role::Results, _) => {
                let phrase = if self.counts(label, Class::Guest) {
                    Phrase::AskGuests
                } else if self.counts(label, Class::People) || self.counts(label, Class::Span) {
                    Phrase::AskPeople
                } else {
                    Phrase::AskCount
                };
                let things = self.counted_noun(label).numbered(true);
                self.say(phrase, &[("how_many", &self.with(Link::HowMany, &things))])
            }
            (Role::Date | Role::Time | Role::Area | Role::Spot, Some(stage)) => {
                let phrase = match label.role {
                    Role::Date => Phrase::AskStageDate,
                    Role::Time => Phrase::AskStageTime,
                    _ => Phrase::AskStagePlace,
                };
                self.say(phrase, &[("stage", &stage.asked)])
            }
            (Role::Date, _) if is_bare => plain(Phrase::AskDate),
            (Role::Date, _) => {
                let event = self.with(Link::The, &self.label_noun(label));
                self.say(Phrase::AskWhen, &[("label", &event)])
            }
            (Role::Time, _) if is_bare => plain(Phrase::AskTime),
            (Role::Duration, _) if is_bare || label.qualifier == "stay" => {
                plain(Phrase::AskDuration)
            }
            (Role::Amount, _) if is_bare => match task.verb {
                Some(verb) if self.is_about_a_sum(task) => {
                    self.say(Phrase::AskAmountTo, &[("verb", &verb.base)])
                }
                _ => plain(Phrase::AskAmount),
            },
            (Role::Origin, _) => plain(Phrase::AskOrigin),
            (Role::Destination, _) => plain(Phrase::AskDestination),
            (Role::Recipient, _) if is_bare => plain(Phrase::AskRecipient),
            (Role::Task, _) => plain(Phrase::AskTask),
            (Role::Area | Role::Spot, _) if is_bare && classes.has(Class::Location) => {
                let is_search = task.verb_classes.has(Class::Search);
                plain(if is_search { Phrase::AskWhereToLook } else { Phrase::AskWhere })
            }
            (Role::Area, _) if is_bare && label.given_name.is_none() => {
                self.which(Phrase::AskArea, &self.noun(&label.head))
            }
            (Role::Name, _) if label.words == "name" || task.verb_classes.has(Class::Create) => {
                self.what(label)
            }
            (Role::Name, _) if !is_bare && label.given_name.is_none() => {
                self.which(Phrase::AskWhich, &self.noun(&label.qualifier))
            }
            (Role::Personal | Role::Code | Role::Spot, _) => self.what(label),
            _ if classes.has(Class::Quantity) => {
                let how_many = self.link(Link::HowMany).trim_end_matches(" de");
                self.say(Phrase::AskCount, &[("how_many", how_many)])
            }
            (Role::Kind | Role::Area | Role::Device, _) => {
                self.which(Phrase::AskWhich, &self.label_noun(label))
            }
            _ if task.verb.is_some() => self.which(Phrase::AskWhich, &self.label_noun(label)),
            _ => self.what(label),
        }
    }

    fn which(&self, phrase: Phrase, noun: &Noun) -> String {
        self.say(phrase, &[("which", &self.with(Link::Which, noun))])
    }

    fn what(&self, label: &Label) -> String {
        let noun = self.label_noun(label);
        let phrase = if noun.is_plural { Phrase::AskWhatPlural } else { Phrase::AskWhat };
        self.say(phrase, &[("label", &self.own_label(label, Link::The))])
    }

    /// The clauses for several slots: two questions at most, and else one that lists them.
    pub(crate) fn questions(&self, slots: &[(&Label, &Task<'_>)]) -> Vec<String> {
        let is_bare = |label: &Label, role| label.role == role && label.qualifier.is_empty();
        let find = |role| slots.iter().position(|(label, _)| is_bare(label, role));
        let pair = find(Role::Date).zip(find(Role::Time));
        // "What is A, and what is B" is better as a list.
        let is_form = slots.len() == 2
            && slots.iter().all(|(label, task)| self.question(label, task) == self.what(label));
        if is_form || slots.len() - usize::from(pair.is_some()) > 2 {
            let (flags, others): (Vec<_>, Vec<_>) =
                slots.iter().map(|(label, _)| *label).partition(|label| label.role == Role::Flag);
            let labels: Vec<_> =
                others.iter().map(|label| self.own_label(label, Link::TheObject)).collect();
            let listed = (!labels.is_empty()).then(|| {
                self.say(Phrase::AskSeveral, &[("labels", &self.list(&labels, Link::And))])
            });
            return listed.into_iter().chain(flags.iter().map(|l| self.flag_question(l))).collect();
        }
        let clause = |(index, (label, task)): (usize, &(&Label, &Task<'_>))| match pair {
            Some((date, _)) if index == date => Some(self.say(Phrase::AskDateTime, &[])),
            Some((_, time)) if index == time => None,
            _ => Some(self.question(label, task)),
        };
        slots.iter().enumerate().filter_map(clause).collect()
    }

    /// "would you like to add another topping".
    pub(crate) fn more(&self, label: &Label) -> String {
        if label.role == Role::Task {
            return self.say_fresh(Phrase::AnythingElse, &[]);
        }
        let noun = match label.role {
            Role::Count => self.counted_noun(label),
            _ if label.given_name.is_some() => self.label_noun(label),
            Role::Name if !label.qualifier.is_empty() => self.noun(&label.qualifier),
            _ => match split_last(&label.words) {
                (items, "list") if !items.is_empty() => self.noun(items),
                _ => self.label_noun(label),
            },
        };
        self.offer_to_add(&self.with(Link::Another, &noun.numbered(false)))
    }

    pub(crate) fn offer_to_add(&self, object: &str) -> String {
        let verb = self.lexicon.verbs.get("add").map_or("", |verb| &verb.base);
        self.say(Phrase::Propose, &[("verb", verb), ("object", object)])
    }
}
