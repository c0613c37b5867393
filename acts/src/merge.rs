//! The acts that are said together: facts, results, offers, confirmations and requests.

use std::collections::HashSet;

use crate::Value;
use crate::draft::{Draft, Mood};
use crate::identifier::spaced;
use crate::label::{Detail, Role};
use crate::language::Language;
use crate::noun::Noun;
use crate::phrase::{Class, Link, Phrase};
use crate::plan::{Ask, Group, Plan};
use crate::task::Task;
use crate::voice::Voice;

/// In bytes.
const SHORT_OPTION: usize = 48;

impl Plan<'_, '_> {
    /// Everything that was waiting: the statements, and then one question.
    pub(crate) fn finish(mut self) -> Draft {
        if self.offers.is_empty() {
            self.say_facts();
        }
        self.say_offers();
        for clause in std::mem::take(&mut self.draft.options) {
            self.draft.state(Mood::Apart, clause);
        }
        self.say_facts();
        self.say_confirmations();
        self.say_asks();
        self.draft
    }

    pub(crate) fn say_facts(&mut self) {
        let facts = std::mem::take(&mut self.facts);
        match facts.len() {
            0 => return,
            1 => self.voice.note("stated a fact"),
            count => self.voice.note(format!("merged {count} facts")),
        }
        self.draft.gist.expect_facts(self.voice, &facts);
        let mood =
            if facts.iter().all(|fact| fact.value.is_blank()) { Mood::Sorry } else { Mood::Tell };
        self.draft.state_all(mood, self.voice.facts(&facts.iter().collect::<Vec<_>>()));
    }

    /// "4 movies", or nothing when there are none, which is then said.
    fn found(&mut self) -> Option<(String, bool)> {
        let (voice, found) = (self.voice, self.found.take()?);
        let detail = found.details.first()?;
        let number = voice.value(&detail.label, detail.value);
        let noun = match &detail.label.given_name {
            Some(name) => name.clone(),
            None => voice.found_noun(&found.task, false),
        };
        if number == "0" {
            self.no_options(&voice.none_of(noun));
            return None;
        }
        let count = spaced(&[&number, noun.numbered(number != "1").text()]);
        self.draft.gist.expect(&count);
        Some((count, number == "1"))
    }

    fn say_offers(&mut self) {
        let voice = self.voice;
        let mut offers = std::mem::take(&mut self.offers);
        let mut found = self.found();
        let has_found = found.is_some();
        if let Some((count, is_one)) = &found
            && !(*is_one && offers.len() == 1)
        {
            // What follows carries the style, and then no opening is needed.
            let mood =
                if offers.is_empty() && self.asks.is_empty() { Mood::Apart } else { Mood::Bare };
            self.draft.state(mood, voice.say(Phrase::Found, &[("count", count)]));
            found = None;
        }
        // Single offers of one slot, or of one frame, are alternatives.
        if let [Group { details, is_frame: false, .. }] = &offers[..]
            && details.len() > 1
            && details.iter().all(|detail| detail.label.words == details[0].label.words)
        {
            let options: Vec<_> = details.iter().map(|detail| voice.offered(detail)).collect();
            self.draft.state_all(
                Mood::Apart,
                found.map(|f| voice.say(Phrase::Found, &[("count", &f.0)])),
            );
            return self.offer_options(&options, None);
        }
        if offers.len() > 1 && offers.iter().all(|group| group.task.words == offers[0].task.words) {
            let options: Vec<_> =
                offers.iter().map(|g| voice.inline(&g.task, &g.details)).collect();
            return self.offer_options(&options, None);
        }
        if offers.is_empty() {
            return;
        }
        let is_alone = offers.len() == 1
            && self.facts.is_empty()
            && self.asks.is_empty()
            && self.confirmations.is_empty();
        let may_suggest =
            is_alone && found.is_none() && !self.has_failed && !self.offer_needs_confirming;
        voice.note(if self.has_failed { "offered an alternative" } else { "made one offer" });
        for Group { task, details, is_frame } in offers.drain(..) {
            // The weather is no thing to offer, only to tell.
            if is_frame
                && !details.is_empty()
                && found.is_none()
                && voice.lexicon.classes(&task.object).has(Class::Unique)
            {
                self.draft.gist.expect_facts(voice, &details);
                self.draft.state_all(Mood::Tell, voice.facts(&details.iter().collect::<Vec<_>>()));
                continue;
            }
            let mut lone = None;
            let (option, rest) = match &details[..] {
                [detail] if !is_frame => (voice.offered(detail), Vec::new()),
                _ => {
                    let description = voice.describe(&task, &details, false);
                    // "I found 6 buses" has said what it is.
                    let is_named =
                        has_found && description.subject.is_none() && !description.is_empty();
                    let option = match &found {
                        Some((count, _)) if is_named => {
                            let count = spaced(&[count, &description.modifiers]);
                            lone = Some(voice.say(Phrase::Found, &[("count", &count)]));
                            count
                        }
                        None if is_named && voice.language == Language::English => {
                            voice.before(Link::One, &description.modifiers)
                        }
                        _ => voice.phrase(&task, &description),
                    };
                    (option, voice.facts(&description.rest))
                }
            };
            self.draft.gist.expect_values(voice, &details);
            // A short offer fits in its question.
            if may_suggest
                && rest.is_empty()
                && option.len() <= SHORT_OPTION
                && !option.contains(',')
            {
                return self
                    .draft
                    .questions
                    .push(voice.say_fresh(Phrase::Suggest, &[("option", &option)]));
            }
            let clause = match found.take() {
                Some((count, _)) => lone.unwrap_or_else(|| {
                    voice.say(Phrase::FoundOne, &[("count", &count), ("option", &option)])
                }),
                None if self.has_failed => voice.say(Phrase::OfferInstead, &[("option", &option)]),
                None => voice.say_fresh(Phrase::Offer, &[("option", &option)]),
            };
            self.draft.state(Mood::Bare, clause);
            self.draft.state_all(Mood::Tell, rest);
        }
        let question =
            if self.offer_needs_confirming { Phrase::AcceptOrConfirm } else { Phrase::Accept };
        self.draft.gist.confirms = self.offer_needs_confirming;
        self.draft.questions.push(voice.say_fresh(question, &[]));
    }

    fn say_confirmations(&mut self) {
        let voice = self.voice;
        let groups = std::mem::take(&mut self.confirmations);
        let mut mood = Mood::Confirm;
        for Group { task, details, is_frame } in &groups {
            let description = voice.describe(task, details, true);
            let has_name = *is_frame && !task.words.is_empty()
                || task.verb.is_some()
                || task.given_name.is_some();
            let can_be_named = has_name || details.len() > description.rest.len() + 1;
            let facts = if details.is_empty() || can_be_named && !description.is_empty() {
                let clause = match task.verb {
                    Some(verb) if description.subject.is_some() || voice.object(task).is_some() => {
                        let object = voice.phrase(task, &description);
                        voice.say(Phrase::Wish, &[("verb", &verb.base), ("object", &object)])
                    }
                    _ if !has_name && description.subject.is_none() => {
                        voice.say(Phrase::ItIs, &[("value", &description.modifiers)])
                    }
                    _ => {
                        voice.say(Phrase::ThatIs, &[("details", &voice.phrase(task, &description))])
                    }
                };
                self.draft.gist.expect(&clause);
                self.draft.state(mood, clause);
                mood = Mood::Tell;
                voice.facts(&description.rest)
            } else {
                self.draft.gist.expect_facts(voice, details);
                voice.facts(&details.iter().collect::<Vec<_>>())
            };
            self.draft.gist.expect_values(voice, details);
            self.draft.state_all(mood, facts);
            mood = Mood::Apart;
        }
        if groups.is_empty() {
            return;
        }
        match groups.iter().map(|group| group.details.len()).sum() {
            0 | 1 => voice.note("asked for a confirmation"),
            count => voice.note(format!("merged {count} values into one confirmation")),
        }
        self.draft.gist.confirms = true;
        // "Would that work?" covers what is to be confirmed.
        if self.draft.questions.is_empty() {
            self.draft.questions.push(voice.say_fresh(Phrase::Check, &[]));
        }
    }

    fn say_asks(&mut self) {
        let voice = self.voice;
        let asks = std::mem::take(&mut self.asks);
        let mut seen = HashSet::new();
        let requests: Vec<_> = asks
            .iter()
            .filter_map(|ask| match ask {
                Ask::Request(detail, task) => Some((&detail.label, task)),
                Ask::Clause(_) => None,
            })
            .filter(|(label, _)| asks.len() == 1 || seen.insert(&label.words))
            .collect();
        match requests.len() {
            0 => {}
            1 => voice.note("asked the question that fits the slot"),
            count => voice.note(format!("merged {count} requests into one question")),
        }
        let mut clauses = voice.questions(&requests);
        if !requests.is_empty() {
            let labels: Vec<_> =
                requests.iter().map(|(label, _)| voice.own_label(label, Link::TheObject)).collect();
            self.draft.needed = voice.list(&labels, Link::And);
            self.draft.gist.expect_requests(voice, &requests, &clauses);
            self.draft.is_bare_request = self.draft.questions.is_empty()
                && asks.iter().all(|ask| matches!(ask, Ask::Request(..)));
        }
        for ask in &asks {
            match ask {
                Ask::Request(..) => self.draft.questions.append(&mut clauses),
                Ask::Clause(clause) => self.draft.questions.push(clause.clone()),
            }
        }
    }
}

impl Voice<'_> {
    /// What a search finds: "movies", or else "options".
    pub(crate) fn found_noun(&self, task: &Task<'_>, is_frame: bool) -> Noun {
        let classes = self.lexicon.classes(&task.object);
        let is_thing = is_frame || task.verb_classes.any(&[Class::Search, Class::Reserve]);
        let is_countable = !classes.any(&[Class::Mass, Class::Unique]);
        let noun = (is_thing && is_countable).then(|| self.object(task)).flatten();
        noun.unwrap_or_else(|| self.noun("option"))
    }

    /// "no hotels", but "ningún hotel".
    pub(crate) fn none_of(&self, noun: Noun) -> String {
        let is_plural = matches!(self.language, Language::English | Language::German);
        self.with(Link::Any, &noun.numbered(is_plural))
    }

    /// One slot's value, as something on offer.
    fn offered(&self, detail: &Detail<'_>) -> String {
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
