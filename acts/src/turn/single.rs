//! The acts that are said by themselves: outcomes, refusals, doubts and choices.

use super::draft::Mood;
use super::plan::{Ask, Group, Plan};
use crate::clauses::{Detail, Role, Task};
use crate::words::identifier::{self, spaced, split_last};
use crate::words::{Class, Language, Link, Phrase, english};
use crate::{Failure, Value};

/// Options longer than this, in bytes, are listed before the question and not in it.
const LONG_OPTIONS: usize = 90;

impl<'a> Plan<'_, 'a> {
    pub(crate) fn inform(&mut self, group: Group<'a>, opens_task: bool) {
        let (voice, Group { task, mut details, .. }) = (self.voice, group);
        if let Some(succeeded) = task.outcome {
            let (mood, phrase) = if succeeded {
                (Mood::Done, Phrase::Completed)
            } else {
                (Mood::Sorry, Phrase::Failed)
            };
            self.has_failed |= !succeeded;
            voice.note(if succeeded { "reported success" } else { "apologized for a failure" });
            let deed = voice.deed(phrase, &task, Link::TheObject);
            self.draft.state_once(mood, voice.essential(deed));
        }
        if let Some(phrase) = self.social(&task) {
            self.draft.sentence(voice.say(phrase, &[]));
            return self.facts.append(&mut details);
        }
        let (subject, last) = split_last(&task.words);
        if task.given_name.is_none() && !subject.is_empty() && english::is_participle(last) {
            // `order_shipped` is news by itself.
            static YES: Value = Value::Bool(true);
            self.facts.push(voice.detail(&task.words, "", &YES, &task));
            return self.facts.append(&mut details);
        }
        if details.is_empty() {
            if task.outcome.is_none() {
                self.announce(&task, opens_task);
            }
            return;
        }
        let description = voice.describe(&task, &details, true);
        if description.is_empty() || task.words.is_empty() || details.len() == 1 {
            return self.facts.append(&mut details);
        }
        let phrase = if task.outcome.is_some() { Phrase::ThatIs } else { Phrase::Have };
        let clause = voice.say(phrase, &[("details", &voice.phrase(&task, &description))]);
        self.draft.gist.expect_values(voice, &details);
        self.draft.state(Mood::Apart, clause);
        self.draft.state_all(Mood::Tell, voice.facts(&description.rest));
    }

    fn social(&self, task: &Task<'_>) -> Option<Phrase> {
        let phrases = [
            (Class::Greeting, Phrase::Greeting),
            (Class::Goodbye, Phrase::Goodbye),
            (Class::Thanks, Phrase::Thanks),
        ];
        task.words.split(' ').take(3).find_map(|word| {
            let classes = self.voice.lexicon.classes(word);
            phrases.into_iter().find(|(class, _)| classes.has(*class)).map(|(_, phrase)| phrase)
        })
    }

    /// A frame of which only the name is known.
    fn announce(&mut self, task: &Task<'_>, opens_task: bool) {
        let voice = self.voice;
        let is_mass = voice.lexicon.head_classes(&task.words).has(Class::Mass);
        let label = || match voice.task_noun(task) {
            noun if is_mass && voice.language == Language::English => noun.text().to_owned(),
            noun => voice.with(Link::TheObject, &noun),
        };
        if task.words.is_empty() {
            self.draft.sentence(voice.say(Phrase::Acknowledge, &[]));
        } else if !opens_task {
            self.draft.state_once(Mood::Tell, voice.say(Phrase::Update, &[("label", &label())]));
        } else {
            voice.note("opened the task");
            let determiner =
                if task.verb_classes.has(Class::Reserve) { Link::Your } else { Link::AObject };
            let clause = match task.verb {
                Some(_) => voice.deed(Phrase::Begin, task, determiner),
                None => voice.say(Phrase::LookAt, &[("label", &label())]),
            };
            self.draft.state_once(Mood::Start, clause);
        }
    }

    pub(crate) fn refuse(&mut self, detail: &Detail<'_>, failure: &Failure) {
        let voice = self.voice;
        let is_number = detail.value.is_number();
        let phrase = match failure {
            Failure::TooFew if detail.value.is_blank() => Phrase::NeedMore,
            _ if detail.value.is_blank() => Phrase::RefusedSlot,
            Failure::TooFew if is_number => Phrase::TooLow,
            Failure::TooFew => Phrase::TooFew,
            Failure::TooMany if is_number => Phrase::TooHigh,
            Failure::TooMany => Phrase::TooMany,
            Failure::Invalid | Failure::Other(_) => Phrase::Refused,
        };
        let label = voice.the_label(&detail.label);
        let value = voice.value(&detail.label, detail.value);
        let mut clause = voice.say(phrase, &[("label", &label), ("value", &value)]);
        if let Failure::Other(cause) = failure {
            let is_code = !cause.contains(' ');
            let cause = if is_code { identifier::words(cause) } else { cause.clone() };
            clause = format!("{clause} ({cause})");
        }
        self.has_failed = true;
        voice.note("apologized for refusing a value");
        self.draft.state_once(Mood::Sorry, voice.essential(clause));
    }

    pub(crate) fn no_options_for(&mut self, detail: Detail<'a>) {
        let voice = self.voice;
        let label = &detail.label;
        let names_a_thing = label.role == Role::Name && !label.qualifier.is_empty();
        let none = if names_a_thing && label.given_name.is_none() {
            voice.none_of(voice.noun(&label.qualifier))
        } else {
            let topic = voice.before(Link::Topic, &voice.the_label(label));
            spaced(&[&voice.none_of(voice.noun("option")), &topic])
        };
        self.no_options(&none);
        self.facts.extend((!detail.value.is_blank()).then_some(detail));
    }

    pub(crate) fn no_frames(&mut self, mut group: Group<'a>) {
        let voice = self.voice;
        self.no_options(&voice.none_of(voice.found_noun(&group.task, true)));
        self.facts.append(&mut group.details);
    }

    pub(crate) fn no_options(&mut self, none: &str) {
        self.has_failed = true;
        self.voice.note("apologized for having no options");
        self.voice.essential_any(&[none]);
        self.draft.state_once(Mood::Sorry, self.voice.say(Phrase::NoOptions, &[("none", none)]));
    }

    pub(crate) fn doubt(&mut self, detail: &Detail<'_>) {
        let value = self.outlier(detail.value, |value| self.voice.value(&detail.label, value));
        self.doubt_value(&self.voice.the_label(&detail.label), &value);
    }

    pub(crate) fn doubt_frame(&mut self, task: &Task<'_>, value: &'a Value) {
        let voice = self.voice;
        let value = self.outlier(value, |value| self.option(task, value));
        self.doubt_value(&voice.with(Link::TheObject, &voice.task_noun(task)), &value);
    }

    /// An outlier may come wrapped, as `{"value": …}` or `{"index": …}`.
    fn outlier<'v>(&self, value: &'v Value, speak: impl Fn(&'v Value) -> String) -> String {
        let voice = self.voice;
        match value {
            _ if value.is_blank() => voice.with(Link::The, &voice.noun("answer")),
            Value::Frame(fields) => match &fields[..] {
                [(name, Value::Integer(index))] if name == "index" => {
                    spaced(&[voice.noun("option").text(), &index.to_string()])
                }
                [(name, inner)] if name == "value" => self.outlier(inner, speak),
                _ => speak(value),
            },
            _ => speak(value),
        }
    }

    fn doubt_value(&mut self, label: &str, value: &str) {
        let clause = self.voice.say(Phrase::Unusual, &[("label", label), ("value", value)]);
        self.voice.note("queried an unusual value");
        self.draft.state_once(Mood::Notice, clause);
        self.asks.push(Ask::Clause(self.voice.say(Phrase::Keep, &[])));
    }

    pub(crate) fn choose(&mut self, detail: &Detail<'_>) {
        let (voice, label) = (self.voice, &detail.label);
        let items = detail.value.items();
        let spoken = voice.values(label, items).into_iter();
        let mut options: Vec<_> = spoken.map(|option| voice.on_offer(label, option)).collect();
        if label.role == Role::Count
            && let Some(last) = options.last_mut()
        {
            *last = spaced(&[last, voice.counted_noun(label).numbered(true).text()]);
        }
        let speaks_for_itself = match label.role {
            Role::Name | Role::Kind | Role::Count | Role::Task | Role::Device | Role::Author => {
                true
            }
            Role::Date | Role::Time | Role::Area | Role::Spot => label.qualifier.is_empty(),
            _ => items.iter().any(|item| matches!(item, Value::Frame(_))),
        };
        let topic = (!speaks_for_itself).then(|| voice.the_label(label));
        self.offer_options(&options, topic);
    }

    pub(crate) fn choose_frame(&mut self, task: &Task<'_>, items: &[&'a Value]) {
        let options: Vec<_> = items.iter().map(|item| self.option(task, item)).collect();
        self.offer_options(&options, None);
    }

    fn option(&self, task: &Task<'_>, value: &'a Value) -> String {
        match value {
            Value::Frame(fields) => self.voice.inline(task, &self.voice.fields(task, fields)),
            _ => self.voice.value(&self.frame_value(task, value).label, value),
        }
    }

    pub(crate) fn offer_options(&mut self, options: &[String], topic: Option<String>) {
        let voice = self.voice;
        voice.note(format!("offered a choice of {}", options.len()));
        options.iter().for_each(|option| self.draft.gist.expect(option));
        let listed = voice.list(options, Link::Or);
        let mut clause = if listed.len() > LONG_OPTIONS || options.iter().any(|o| o.contains(", "))
        {
            self.draft.options.push(voice.say(Phrase::Options, &[("options", &listed)]));
            voice.say(Phrase::ChooseOne, &[])
        } else {
            voice.say_fresh(Phrase::Choose, &[("options", &listed)])
        };
        if let Some(label) = topic {
            clause = voice.say(Phrase::Topic, &[("label", &label), ("question", &clause)]);
        }
        self.asks.push(Ask::Clause(clause));
    }

    /// Offers to do something, if the slot is a task and its value names one.
    pub(crate) fn propose(&mut self, detail: &Detail<'_>) -> bool {
        let (Role::Task, [Value::Text(name)]) = (detail.label.role, detail.value.items()) else {
            return false;
        };
        let task = self.voice.task(name);
        // Only a command's words may be inflected; any other text is said as it is.
        let is_command = name.chars().all(|c| c.is_alphabetic() || matches!(c, ' ' | '_' | '.'));
        if task.verb.is_none() || !is_command {
            return false;
        }
        self.voice.note("proposed a next task");
        let clause = self.voice.deed(Phrase::Propose, &task, Link::AObject);
        self.ask(clause);
        true
    }
}
