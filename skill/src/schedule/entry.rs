//! One scheduled event: when it is next due, and its form in the file and on the bus.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::{Time, Weekday};
use jiff::tz::TimeZone;
use ovos_locale::Language;
use serde_json::{Value, json};

use crate::Session;
use crate::clock::{between, later, unix_seconds};
use crate::link::{Context, Link, device_context, is_of_one_utterance};
use crate::topic::EVENT;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Repeat {
    Never,
    Every(Duration),
    OnDays(Vec<Weekday>),
}

#[derive(Clone)]
pub(super) struct Entry {
    /// Tells apart the events of one time.
    pub(super) number: u64,
    pub(super) name: String,
    pub(super) due: Timestamp,
    pub(super) repeat: Repeat,
    pub(super) data: Value,
    /// The time by the user's clock, which `due` misses on the day that the clock skips it.
    pub(super) time: Time,
    pub(super) zone: Option<String>,
    pub(super) lang: String,
    pub(super) context: Context,
}

impl Entry {
    pub(super) fn new<L: Language>(
        session: &Session<L>,
        name: &str,
        start: Timestamp,
        repeat: Repeat,
        data: Value,
    ) -> Option<Self> {
        let local = start.to_zoned_datetime(session.time_zone());
        let mut context = session.context.clone();
        context.retain(|key, _| !is_of_one_utterance(key));
        let mut entry = Self {
            number: 0,
            name: name.to_string(),
            due: start,
            repeat,
            data,
            time: local.time(),
            zone: local.time_zone().iana_name().map(String::from),
            lang: session.tag.clone(),
            context,
        };
        if matches!(&entry.repeat, Repeat::OnDays(days) if !days.contains(&local.weekday())) {
            entry.due = entry.next_after(start)?;
        }
        Some(entry).filter(|entry| entry.due < Timestamp::MAX)
    }

    pub(super) fn time_zone(&self) -> TimeZone {
        let named = self.zone.as_deref().and_then(|name| TimeZone::get(name).ok());
        named.unwrap_or_else(TimeZone::system)
    }

    pub(super) fn next_after(&self, now: Timestamp) -> Option<Timestamp> {
        match &self.repeat {
            Repeat::Never => None,
            Repeat::Every(interval) => {
                let into_interval =
                    between(self.due, now).as_nanos().checked_rem(interval.as_nanos())?;
                let into_interval = Duration::from_nanos(into_interval.try_into().ok()?);
                Some(later(now, *interval - into_interval))
            }
            Repeat::OnDays(days) => {
                let zone = self.time_zone();
                let today = now.to_zoned_datetime(zone.clone()).date();
                let dates = std::iter::successors(Some(today), |date| date.tomorrow().ok());
                let dates = dates.take(8).filter(|date| days.contains(&date.weekday()));
                let times =
                    dates.filter_map(|it| zone.to_timestamp(it.to_datetime(self.time)).ok());
                times.into_iter().find(|time| *time > now)
            }
        }
    }

    /// The end of its topic.
    pub(super) fn key(&self) -> String {
        format!("{}-{}", self.due.as_millisecond(), self.number)
    }

    pub(super) fn tell_core(&self, link: &Link, verb: &str) {
        let event = format!("{}{EVENT}{}", link.id, self.key());
        let data =
            json!({"event": event, "time": unix_seconds(self.due), "repeat": null, "data": {}});
        link.tell(&format!("mycroft.scheduler.{verb}_event"), data, &device_context());
    }

    pub(super) fn to_json(&self) -> Value {
        let mut json = json!({
            "number": self.number, "name": self.name, "due": self.due.to_string(),
            "time": self.time.to_string(), "zone": self.zone, "lang": self.lang,
            "data": self.data, "context": self.context,
        });
        match &self.repeat {
            Repeat::Never => {}
            Repeat::Every(interval) => json["every"] = interval.as_secs_f64().into(),
            Repeat::OnDays(days) => {
                json["days"] = days.iter().map(|day| day.to_monday_one_offset()).collect();
            }
        }
        json
    }

    pub(super) fn from_json(json: &Value) -> Option<Self> {
        let day =
            |day: &Value| Weekday::from_monday_one_offset(day.as_i64()?.try_into().ok()?).ok();
        let repeat = match (json["every"].as_f64(), json["days"].as_array()) {
            (Some(seconds), _) => Repeat::Every(Duration::try_from_secs_f64(seconds).ok()?),
            (_, Some(days)) => Repeat::OnDays(days.iter().map(day).collect::<Option<_>>()?),
            _ => Repeat::Never,
        };
        Some(Self {
            number: json["number"].as_u64()?,
            name: json["name"].as_str()?.to_string(),
            due: json["due"].as_str()?.parse().ok()?,
            repeat,
            data: json["data"].clone(),
            time: json["time"].as_str()?.parse().ok()?,
            zone: json["zone"].as_str().map(String::from),
            lang: json["lang"].as_str()?.to_string(),
            context: json["context"].as_object()?.clone(),
        })
    }
}
