//! What a frame's name says: `reserve_hotel`, `table_reservation`, `payment_failed`.

use super::voice::Voice;
use crate::words::identifier::{self, last_word, split_around, split_first, split_last};
use crate::words::{Class, Classes, Language, Link, Noun, Phrase, Verb, english};

#[derive(Default)]
pub(crate) struct Task<'a> {
    /// The name's words, without the outcome.
    pub(crate) words: String,
    pub(crate) verb: Option<&'a Verb>,
    pub(crate) verb_classes: Classes,
    /// The words for what the verb acts on, or all of them when there is no verb.
    pub(crate) object: String,
    /// Whether it succeeded, if the name tells.
    pub(crate) outcome: Option<bool>,
    /// What the application calls it.
    pub(crate) given_name: Option<Noun>,
}

impl Task<'_> {
    /// Whether the task's name has this word, in either number.
    pub(crate) fn mentions(&self, word: &str) -> bool {
        self.words.split(' ').any(|own| same_noun(own, word))
    }

    pub(crate) fn acts_on(&self, word: &str) -> bool {
        same_noun(last_word(&self.object), word)
    }
}

fn same_noun(left: &str, right: &str) -> bool {
    let (short, long) = if left.len() < right.len() { (left, right) } else { (right, left) };
    !short.is_empty() && matches!(long.strip_prefix(short), Some("" | "s" | "es"))
}

impl<'a> Voice<'a> {
    pub(crate) fn task(&self, name: &str) -> Task<'a> {
        let lexicon = self.lexicon;
        let mut task = Task { words: identifier::words(name), ..Task::default() };
        let (before, last) = split_last(&task.words);
        let classes = lexicon.classes(last);
        if classes.any(&[Class::Succeeded, Class::Failed]) {
            task.outcome = Some(classes.has(Class::Succeeded));
            task.words.truncate(before.len());
        }
        task.given_name = self.given_noun("frame", &task.words);
        let (first, after) = split_first(&task.words);
        let (before, last) = split_last(&task.words);
        let verb = |word, object| Some((word, lexicon.verbs.get(word)?, object));
        let is_about_a_state = matches!(last, "status" | "details" | "history" | "in" | "out");
        let found = match (verb(first, after), verb(last, before)) {
            _ if task.given_name.is_some() => None,
            // In `order_status` and `check_in` the first word is no command.
            _ if is_about_a_state && !lexicon.classes(first).has(Class::Search) => None,
            _ if english::is_participle(last) => None,
            (leading, trailing) => leading.or(trailing),
        };
        let Some((word, verb, object)) = found else {
            task.object = task.words.clone();
            return task;
        };
        // `find_home_by_area` finds homes.
        let object = split_around(object, &["by", "for", "from", "to", "with"])
            .map_or(object, |(thing, _)| thing);
        let kept = object.split(' ').filter(|word| !lexicon.classes(word).has(Class::Filler));
        task.object = kept.collect::<Vec<_>>().join(" ");
        task.verb = Some(verb);
        task.verb_classes = lexicon.classes(word);
        task
    }

    /// What the task is about. Beside a translated verb, an untranslated word is better left out.
    pub(crate) fn object(&self, task: &Task<'_>) -> Option<Noun> {
        if task.given_name.is_some() || task.object.is_empty() {
            return task.given_name.clone();
        }
        if self.language == Language::English {
            return Some(self.noun(&task.object));
        }
        let known = self.known_noun(&task.object);
        let known = known.or_else(|| self.known_noun(last_word(&task.object)));
        if known.is_none() {
            self.note_untranslated(&task.object);
        }
        known
    }

    /// What a search finds: "movies", or else "options".
    pub(crate) fn found_noun(&self, task: &Task<'_>, is_frame: bool) -> Noun {
        let classes = self.lexicon.classes(&task.object);
        let is_thing = is_frame || task.verb_classes.any(&[Class::Search, Class::Reserve]);
        let is_countable = !classes.any(&[Class::Mass, Class::Unique]);
        let noun = (is_thing && is_countable).then(|| self.object(task)).flatten();
        noun.unwrap_or_else(|| self.noun("option"))
    }

    /// Whether an amount can be the verb's object: "transfer $5", but not "make $5".
    pub(crate) fn is_about_a_sum(&self, task: &Task<'_>) -> bool {
        task.verb.is_some()
            && (task.object.is_empty() || self.lexicon.classes(&task.object).has(Class::Mass))
    }

    /// The task as a thing: "the table reservation".
    pub(crate) fn task_noun(&self, task: &Task<'_>) -> Noun {
        match (&task.given_name, task.verb) {
            (Some(name), _) => name.clone(),
            (None, Some(verb)) => verb.deed.clone(),
            (None, None) if task.words.is_empty() => self.noun("request"),
            (None, None) => self.noun(&task.words),
        }
    }

    /// A phrase with `{verb}` and `{object}`: "book" and "your table", or "complete" and "the booking".
    pub(crate) fn deed(&self, phrase: Phrase, task: &Task<'_>, determiner: Link) -> String {
        let is_past = phrase == Phrase::Completed;
        let (verb, object) = match (task.verb, self.object(task)) {
            (Some(verb), Some(object)) => {
                let is_anyones = self.lexicon.head_classes(&task.object).has(Class::Unique);
                let object = if determiner == Link::AObject || is_anyones {
                    self.some(&object, &task.object)
                } else {
                    self.with(determiner, &object)
                };
                (if is_past { &verb.past } else { &verb.base }.as_str(), object)
            }
            _ => {
                let is_launched = task.verb_classes.has(Class::Launch);
                let forms =
                    self.lexicon.forms(if is_launched { Link::Launch } else { Link::Complete });
                let verb = forms.get(usize::from(is_past)).map_or("", String::as_str);
                let noun = match task.verb {
                    // An unknown command, such as `water_plants`, is no noun by itself.
                    None if task.given_name.is_none() && task.words.contains(' ') => {
                        self.noun(&identifier::spaced(&[&task.words, "request"]))
                    }
                    _ => self.task_noun(task),
                };
                (verb, self.with(Link::TheObject, &noun))
            }
        };
        self.say(phrase, &[("verb", verb), ("object", &object)])
    }
}
