//! Several details as one phrase: "2 seats at Barcha in San Francisco today at 7 pm".

use crate::flag::Claim;
use crate::identifier::{spaced, split_first, split_last};
use crate::label::{Detail, Label, Role, truth};
use crate::language::Language;
use crate::phrase::{Class, Link};
use crate::task::Task;
use crate::value::is_metadata;
use crate::voice::Voice;
use crate::{Value, english};

/// More than this many things after "with", or stages, are hard to follow.
const MAX_RUN: usize = 3;

/// Where a detail stands in the phrase. Each place holds one detail.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Subject,
    Unit,
    Quantity,
    Kind,
    Name,
    Look,
    Author,
    Recipient,
    Device,
    Spot,
    Area,
    Origin,
    Destination,
    People,
    Date,
    Time,
    Span,
    Price,
}

type Parts = Vec<(Place, String)>;

#[derive(Default)]
pub(crate) struct Description<'d, 'v> {
    /// What it is, when a detail says so.
    pub(crate) subject: Option<String>,
    /// What follows the subject.
    pub(crate) modifiers: String,
    /// The details that need a clause of their own.
    pub(crate) rest: Vec<&'d Detail<'v>>,
}

impl Description<'_, '_> {
    pub(crate) fn is_empty(&self) -> bool {
        self.subject.is_none() && self.modifiers.is_empty()
    }
}

#[derive(Default)]
struct Layout {
    parts: Parts,
    /// "leaving", with its own date and time.
    stages: Vec<(String, Parts)>,
    with: Vec<String>,
    without: Vec<String>,
}

fn put(parts: &mut Parts, place: Place, text: String) -> bool {
    let is_free = parts.iter().all(|(taken, _)| *taken != place);
    if is_free {
        parts.push((place, text));
    }
    is_free
}

fn take(parts: &mut Parts, place: Place) -> Option<String> {
    Some(parts.remove(parts.iter().position(|(taken, _)| *taken == place)?).1)
}

/// Whether "a size of" may precede the value: a small number, or a sum of money.
fn is_measure(value: &Value) -> bool {
    match value {
        Value::Integer(number) => number.unsigned_abs() < 1000,
        Value::Decimal(_) => true,
        Value::Text(text) => {
            text.starts_with(['$', '€', '£']) || value.is_number() && text.len() < 4
        }
        _ => false,
    }
}

fn is_one_o_clock(time: &str) -> bool {
    time.split([' ', ':']).next() == Some("1")
}

fn joined(mut parts: Parts) -> String {
    parts.sort_by_key(|(place, _)| *place);
    spaced(&parts.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>())
}

impl Voice<'_> {
    /// With `is_wish`, the details are the user's, so that a bare `name` may be their own.
    pub(crate) fn describe<'d, 'v>(
        &self,
        task: &Task<'_>,
        details: &'d [Detail<'v>],
        is_wish: bool,
    ) -> Description<'d, 'v> {
        let has = |role| details.iter().any(|detail| detail.label.role == role);
        // A hotel is in its destination, but a train goes to it.
        let stays_put = has(Role::Name) && !has(Role::Origin);
        let mut layout = Layout::default();
        let mut rest = Vec::new();
        for detail in details {
            let is_own_name = is_wish
                && task.verb.is_some()
                && !task.verb_classes.has(Class::Search)
                && detail.label.words == "name";
            let is_nested = |item: &Value| matches!(item, Value::Frame(_) | Value::List(_));
            let is_plain = !detail.value.is_blank() && !detail.value.items().iter().any(is_nested);
            if is_own_name || !is_plain || !self.place(task, detail, stays_put, &mut layout) {
                rest.push(detail);
            }
        }

        let Layout { mut parts, stages, with, without } = layout;
        let mut subject = take(&mut parts, Place::Subject);
        let kind = take(&mut parts, Place::Kind);
        if let Some(units) = take(&mut parts, Place::Unit) {
            let link = if self.is_pass(task) { Link::Topic } else { Link::Spot };
            let name = subject.replace(units).map(|name| self.before(link, &name));
            parts.extend(name.map(|name| (Place::Subject, name)));
        }
        if let Some(quantity) = take(&mut parts, Place::Quantity) {
            let things = || {
                self.object(task)
                    .unwrap_or_else(|| self.noun("item"))
                    .numbered(quantity != "1")
                    .text()
                    .to_owned()
            };
            subject = Some(spaced(&[&quantity, &subject.unwrap_or_else(things)]));
        }
        if let Some(kind) = kind {
            let is_last =
                parts.is_empty() || !stages.is_empty() && parts.iter().all(|p| p.0 > Place::Time);
            match subject {
                Some(_) => parts
                    .push((Place::Kind, [", ", &kind, if is_last { "" } else { "," }].concat())),
                None => subject = Some(kind),
            }
        }
        let price = take(&mut parts, Place::Price);
        let span = if stages.is_empty() { None } else { take(&mut parts, Place::Span) };
        let mut modifiers = joined(parts);
        let (with_word, mut has_with) = (self.link(Link::With), false);
        let stage = |(lead, parts): (String, Parts)| {
            // "with pickup at 9 and drop-off at 5".
            let (first, rest) = split_first(&lead);
            let is_again = first == with_word && std::mem::replace(&mut has_with, true);
            spaced(&[if is_again { rest } else { &lead }, &joined(parts)])
        };
        let mut asides: Vec<_> = stages.into_iter().map(stage).collect();
        if !asides.is_empty() {
            asides = vec![spaced(&[&self.list(&asides, Link::And), &span.unwrap_or_default()])];
        }
        let mut extras = without;
        if !with.is_empty() {
            extras.insert(0, self.before(Link::With, &self.list(&with, Link::And)));
        }
        asides.extend(Some(self.list(&extras, Link::And)).filter(|extras| !extras.is_empty()));
        for aside in asides.iter().chain(&price) {
            let needs_pause =
                !modifiers.is_empty() && !asides.is_empty() && !modifiers.ends_with(',');
            // In German the verb is still to come, and no comma may cut it off.
            let pause = if needs_pause && self.language != Language::German { "," } else { "" };
            modifiers = spaced(&[&modifiers, pause, aside]);
        }
        Description { subject, modifiers, rest }
    }

    /// Finds the detail a place in the phrase, if it has one.
    fn place(
        &self,
        task: &Task<'_>,
        detail: &Detail<'_>,
        stays_put: bool,
        layout: &mut Layout,
    ) -> bool {
        let Detail { label, value } = detail;
        let spoken = || self.value(label, value);
        let linked = |place, link| (place, self.before(link, &spoken()));
        let own = self.lexicon.classes(&label.words);
        let (place, text) = match label.role {
            Role::Count => return self.place_count(task, detail, layout),
            Role::Flag => return self.place_flag(detail, layout),
            Role::Name => self.place_name(task, label, spoken()),
            Role::Date => (Place::Date, self.when(Link::Date, &spoken())),
            Role::Time => (Place::Time, self.when(Link::Time, &spoken())),
            Role::Area => linked(Place::Area, Link::Area),
            Role::Spot => linked(Place::Spot, Link::Spot),
            Role::Origin => linked(Place::Origin, Link::Origin),
            Role::Destination if stays_put => linked(Place::Area, Link::Area),
            Role::Destination => linked(Place::Destination, Link::Destination),
            Role::Author => linked(Place::Author, Link::Author),
            Role::Recipient if task.verb_classes.has(Class::Shares) => {
                linked(Place::Recipient, Link::Partner)
            }
            Role::Recipient if task.verb_classes.has(Class::Takes) => {
                linked(Place::Recipient, Link::Origin)
            }
            Role::Recipient => linked(Place::Recipient, Link::Recipient),
            Role::Price
                if self.language == Language::English && label.qualifier.starts_with("per ") =>
            {
                (Place::Price, spaced(&[&self.before(Link::Price, &spoken()), &label.qualifier]))
            }
            Role::Other if value.is_number() && own.has(Class::Quantity) => {
                (Place::Quantity, spoken())
            }
            Role::Other
                if !value.is_number()
                    && own.has(Class::Look)
                    && self.language == Language::English =>
            {
                linked(Place::Look, Link::Area)
            }
            Role::Device => linked(Place::Device, Link::Device),
            Role::Other | Role::Duration
                if self.language == Language::English
                    && is_measure(value)
                    && !label.words.contains(" per ") =>
            {
                let noun = self.label_noun(label);
                let has_room = layout.with.len() < MAX_RUN && !noun.is_plural;
                if has_room {
                    layout.with.push(spaced(&[
                        &self.with(Link::A, &noun),
                        &self.before(Link::Of, &spoken()),
                    ]));
                }
                return has_room;
            }
            // A bare number needs its label to mean anything.
            _ if value.is_number() || !label.qualifier.is_empty() => return false,
            Role::Duration => linked(Place::Span, Link::Span),
            Role::Amount if self.is_about_a_sum(task) => (Place::Subject, spoken()),
            Role::Amount if task.verb.is_some() => linked(Place::Name, Link::Of),
            Role::Price | Role::Amount if spoken().contains(|c: char| c.is_ascii_digit()) => {
                linked(Place::Price, Link::Price)
            }
            Role::Kind if self.language == Language::English => {
                let Some(kind) = self.kind(task, &spoken()) else { return false };
                (Place::Kind, kind)
            }
            // Whatever `play_media` starts with is what is played.
            Role::Other
                if task.verb_classes.has(Class::Launch)
                    && self.lexicon.classes(&task.object).has(Class::Mass)
                    && layout.parts.is_empty() =>
            {
                (Place::Subject, spoken())
            }
            // "with Alaska Airlines" needs no "as the airline".
            Role::Other
                if spoken().to_lowercase().split(' ').skip(1).any(|word| word == label.head) =>
            {
                linked(Place::Author, Link::Partner)
            }
            _ => return false,
        };
        let has_stages = matches!(label.role, Role::Date | Role::Time | Role::Area | Role::Spot);
        if !has_stages || label.qualifier.is_empty() {
            return put(&mut layout.parts, place, text);
        }
        let Some(lead) = self.stage_lead(&label.qualifier) else { return false };
        let stages = &mut layout.stages;
        let has_room = stages.len() < MAX_RUN;
        match stages.iter_mut().find(|(known, _)| *known == lead) {
            Some((_, parts)) => put(parts, place, text),
            None if has_room => {
                stages.push((lead, vec![(place, text)]));
                true
            }
            None => false,
        }
    }

    fn stage_lead(&self, qualifier: &str) -> Option<String> {
        let stages = &self.lexicon.stages;
        if let Some(stage) = stages.get(qualifier) {
            return Some(stage.lead.clone());
        }
        let (before, last) = split_last(qualifier);
        let stage = stages.get(last)?;
        // The departure of the return is the return.
        if let Some(outer) = stages.get(before)
            && (outer.lead == stage.lead || last == "departure")
        {
            return Some(outer.lead.clone());
        }
        (self.language == Language::English).then(|| self.before(Link::With, qualifier))
    }

    fn place_name(&self, task: &Task<'_>, label: &Label, name: String) -> (Place, String) {
        let named = split_last(&label.qualifier).1;
        if task.verb_classes.has(Class::Create)
            && task.acts_on(named)
            && self.language == Language::English
        {
            return (Place::Name, self.before(Link::Called, &name));
        }
        let is_the_object = matches!(named, "" | "place" | "item")
            || task.acts_on(named)
            || task.verb.is_none()
            || task.object.is_empty()
            || task.verb_classes.has(Class::Search);
        if is_the_object {
            return (Place::Subject, name);
        }
        let link = if english::is_occupation(named) {
            Link::Partner
        } else if task.verb_classes.has(Class::Reserve) && !self.is_pass(task) {
            Link::Spot
        } else {
            Link::Topic
        };
        (Place::Name, self.before(link, &name))
    }

    /// Whether the task is about tickets, which are for something rather than at it.
    fn is_pass(&self, task: &Task<'_>) -> bool {
        self.lexicon.classes(split_last(&task.object).1).has(Class::Pass)
    }

    fn place_count(&self, task: &Task<'_>, detail: &Detail<'_>, layout: &mut Layout) -> bool {
        let label = &detail.label;
        let mut count = self.count(detail, Link::WithNo);
        if *detail.value == Value::Integer(0) {
            layout.without.push(count);
            return true;
        }
        let is_unit =
            label.qualifier.is_empty() && self.counts(label, Class::Unit) && task.verb.is_some()
                || task.acts_on(&label.head);
        let placed = if self.counts(label, Class::People) {
            match layout.parts.iter_mut().find(|(place, _)| *place == Place::People) {
                Some((_, people)) => {
                    people.push(' ');
                    people.push_str(&self.before(Link::And, &count));
                    true
                }
                None => put(&mut layout.parts, Place::People, self.before(Link::People, &count)),
            }
        } else if self.counts(label, Class::Span) {
            put(&mut layout.parts, Place::Span, self.before(Link::Span, &count))
        } else {
            is_unit && put(&mut layout.parts, Place::Unit, count.clone())
        };
        if placed || layout.with.len() >= MAX_RUN {
            return placed;
        }
        // "mit" takes the dative, whose plural ends in n.
        if self.language == Language::German
            && !count.starts_with("1 ")
            && count.ends_with(['e', 'r', 'l'])
        {
            count.push('n');
        }
        layout.with.push(count);
        true
    }

    fn place_flag(&self, detail: &Detail<'_>, layout: &mut Layout) -> bool {
        let has_room = layout.with.len() + layout.without.len() < MAX_RUN;
        if !has_room || self.flag(&detail.label).0 != Claim::Has {
            return false;
        }
        let thing = self.flag_thing(&detail.label);
        match truth(detail.value) {
            Some(true) => layout.with.push(self.essential(thing)),
            _ => layout.without.push(self.essential(self.before(Link::Without, &thing))),
        }
        true
    }

    /// "a Psychiatrist", "a Chinese restaurant".
    fn kind(&self, task: &Task<'_>, kind: &str) -> Option<String> {
        if english::is_occupation(kind) {
            return Some(self.before(Link::A, kind));
        }
        let object = self.object(task)?.numbered(false);
        Some(self.before(Link::A, &spaced(&[kind, object.text()])))
    }

    /// "on March 3" and "at 7", but "tomorrow" and "in the evening".
    fn when(&self, link: Link, moment: &str) -> String {
        let first = split_first(moment).0.to_lowercase();
        let classes = self.lexicon.classes(&first);
        if self.language == Language::English && first == "day" {
            self.before(Link::The, moment)
        } else if link == Link::Time && classes.has(Class::Daypart) {
            self.before(Link::Daypart, moment)
        } else if classes.has(Class::Relative) {
            moment.to_owned()
        } else if link == Link::Time && is_one_o_clock(moment) {
            self.before(Link::OneOClock, moment)
        } else {
            self.before(link, moment)
        }
    }

    /// A value on offer. Spanish gives a time its article: "las 7".
    pub(crate) fn on_offer(&self, label: &Label, spoken: String) -> String {
        match self.lexicon.forms(Link::Clock) {
            [plural, singular]
                if label.role == Role::Time && spoken.starts_with(|c: char| c.is_ascii_digit()) =>
            {
                spaced(&[if is_one_o_clock(&spoken) { singular } else { plural }, &spoken])
            }
            _ => spoken,
        }
    }

    /// The subject, or else what the task is about, and the modifiers.
    pub(crate) fn phrase(&self, task: &Task<'_>, description: &Description<'_, '_>) -> String {
        let subject = description.subject.clone().or_else(|| {
            let noun = self.object(task)?;
            let is_many = noun.is_plural && !task.verb_classes.has(Class::Search);
            Some(self.some(&noun.numbered(is_many), &task.object))
        });
        let subject = subject.unwrap_or_else(|| match task.verb {
            Some(verb) if !task.verb_classes.has(Class::Search) => {
                self.with(Link::AObject, &verb.deed)
            }
            _ => self.with(Link::AObject, &self.noun("option")),
        });
        spaced(&[&subject, &description.modifiers])
    }

    pub(crate) fn fields<'v>(
        &self,
        task: &Task<'_>,
        fields: &'v [(String, Value)],
    ) -> Vec<Detail<'v>> {
        let spoken = fields.iter().filter(|(name, value)| !is_metadata(name) && !value.is_blank());
        spoken.map(|(name, value)| self.detail(name, "", value, task)).collect()
    }

    /// A frame that is a slot's value, or one of several options. It has no clauses of its own.
    pub(crate) fn nested(&self, label: &Label, fields: &[(String, Value)]) -> String {
        let task = Task {
            object: english::singular(&label.words),
            given_name: label.given_name.clone(),
            words: label.words.clone(),
            ..Task::default()
        };
        self.inline(&task, &self.fields(&task, fields))
    }

    pub(crate) fn inline(&self, task: &Task<'_>, details: &[Detail<'_>]) -> String {
        let is_bare =
            |detail: &Detail<'_>| matches!(&*detail.label.words, "value" | "unit" | "currency");
        // The parts of an address or of a sum are said one after another.
        let classes = self.lexicon.classes(split_last(&task.object).1);
        let is_address =
            classes.has(Class::Spot) && !details.iter().any(|d| d.label.role == Role::Flag);
        let is_sum = details.iter().all(|detail| is_bare(detail) || detail.label.words == "amount");
        if is_address || is_sum {
            let parts: Vec<_> = details.iter().map(|d| self.value(&d.label, d.value)).collect();
            return parts.join(if is_sum { " " } else { ", " });
        }
        let description = self.describe(task, details, false);
        let rest: Vec<_> = description.rest.iter().map(|detail| self.labelled(detail)).collect();
        let phrase = self.phrase(task, &description);
        if rest.is_empty() {
            return phrase;
        }
        let pause = if description.modifiers.is_empty() { "" } else { "," };
        spaced(&[&phrase, pause, &self.before(Link::With, &self.list(&rest, Link::And))])
    }
}
