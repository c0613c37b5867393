//! Dates and times, by the calendar or as seen from today.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::fill;
use crate::value::{Date, ParseError, Time, When};
use crate::{Grammar, Words};

pub(crate) const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// A date, a time or both, to be spoken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Moment {
    date: Option<Date>,
    time: Option<Time>,
}

impl Moment {
    /// Its day.
    pub fn date(self) -> Option<Date> {
        self.date
    }

    fn of(when: When) -> Self {
        Self { date: when.date(), time: when.time() }
    }
}

macro_rules! moment_from {
    ($($type:ty),*) => {$(
        impl From<$type> for Moment {
            fn from(value: $type) -> Self {
                Self::of(value.into())
            }
        }
    )*};
}
moment_from!(Date, Time, (Date, Time));
#[cfg(feature = "jiff")]
moment_from!(jiff::civil::Date, jiff::civil::Time, jiff::civil::DateTime, crate::value::Resolved);

#[cfg(feature = "jiff")]
impl From<&jiff::ZonedDateTime> for Moment {
    fn from(zoned: &jiff::ZonedDateTime) -> Self {
        zoned.datetime().into()
    }
}

#[cfg(feature = "jiff")]
impl From<jiff::ZonedDateTime> for Moment {
    fn from(zoned: jiff::ZonedDateTime) -> Self {
        Self::from(&zoned)
    }
}

/// Reads `2026-03-04`, `17:30` or `2026-03-04T17:30`.
impl FromStr for Moment {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().map(Self::of)
    }
}

impl Words<'_> {
    /// Writes "March 4, 2026 at 5:30 PM", or the half of it that `moment` has.
    pub fn moment(self, out: &mut dyn Write, moment: Moment, grammar: Grammar) -> fmt::Result {
        let Some(date) = moment.date else {
            return moment
                .time
                .map_or(Ok(()), |time| self.time(out, time, "pattern time", grammar));
        };
        let day = self.inflected("pattern date", grammar).for_count(date.day().into());
        self.day_and_time(
            out,
            (day, date),
            moment.time,
            ["pattern date time", "pattern time"],
            grammar,
        )
    }

    /// Writes "tomorrow at 7 AM", "this Friday" or "March 30": no more than a listener needs today.
    pub fn relative(
        self,
        out: &mut dyn Write,
        moment: Moment,
        today: Date,
        grammar: Grammar,
    ) -> fmt::Result {
        let on_the_hour = moment.time.is_some_and(|time| time.minute() == 0 && time.second() == 0);
        let clock = if on_the_hour { "pattern hour" } else { "pattern time" };
        let Some(date) = moment.date else {
            return moment.time.map_or(Ok(()), |time| self.time(out, time, clock, grammar));
        };
        let (day, joint) = match self.near_day(date, today) {
            Some(name) => (name, "pattern relative time"),
            None => {
                let key = if date.year() == today.year() { "pattern day" } else { "pattern date" };
                (self.inflected(key, grammar).for_count(date.day().into()), "pattern date time")
            }
        };
        self.day_and_time(out, (day, date), moment.time, [joint, clock], grammar)
    }

    /// "Yesterday" or "next Monday". People differ on whether that is the Monday of next week or
    /// the first one to come, so it is only said of a day that is both.
    fn near_day(&self, date: Date, today: Date) -> Option<&str> {
        const AWAY: [&str; 5] = ["-2", "-1", "0", "1", "2"];
        let away = |count: i32| AWAY.get(usize::try_from(count + 2).ok()?);
        let days = day_number(date) - day_number(today);
        let weeks = day_number(date).div_euclid(7) - day_number(today).div_euclid(7);
        let by_weekday = || match (days, weeks) {
            (1..=7, _) | (-7..=-1, -1) => self.line(WEEKDAYS[weekday(date)], away(weeks)?),
            _ => None,
        };
        let line = away(days).and_then(|days| self.line("day", days)).or_else(by_weekday)?;
        Some(line.nth(0))
    }

    fn day_and_time(
        self,
        out: &mut dyn Write,
        (day, date): (&str, Date),
        time: Option<Time>,
        [joint, clock]: [&str; 2],
        grammar: Grammar,
    ) -> fmt::Result {
        let Some(time) = time else { return self.date(out, date, day, grammar) };
        // "A la 1" and "a las 2" go by the hour as it is said.
        let is_twelve = self.text("pattern time").contains("{hour12}");
        let hour = if is_twelve { hour12(time) } else { time.hour() };
        fill(
            out,
            self.inflected(joint, grammar).for_count(hour.into()),
            &mut |out, name| match name {
                "date" => self.date(out, date, day, grammar),
                _ => self.time(out, time, clock, grammar),
            },
        )
    }

    fn date(self, out: &mut dyn Write, date: Date, pattern: &str, grammar: Grammar) -> fmt::Result {
        let month = |key| self.inflected(key, grammar).nth(usize::from(date.month()) - 1);
        fill(out, pattern, &mut |out, name| match name {
            "year" => write!(out, "{}", date.year()),
            "month-alone" if self.line("months alone", "").is_some() => {
                out.write_str(month("months alone"))
            }
            "month" | "month-alone" if self.line("months", "").is_some() => {
                out.write_str(month("months"))
            }
            "month-number:02" => write!(out, "{:02}", date.month()),
            "day" => write!(out, "{}", date.day()),
            "day:02" => write!(out, "{:02}", date.day()),
            "weekday" => out.write_str(self.inflected("weekdays", grammar).nth(weekday(date))),
            _ => write!(out, "{}", date.month()),
        })
    }

    fn time(self, out: &mut dyn Write, time: Time, key: &str, grammar: Grammar) -> fmt::Result {
        let key = if time.second() > 0 { "pattern seconds" } else { key };
        let key = if self.line(key, "").is_some() { key } else { "pattern time" };
        let for_hour = |key| self.inflected(key, grammar).for_count(time.hour().into());
        fill(out, for_hour(key), &mut |out, name| match name {
            "hour" => write!(out, "{}", time.hour()),
            "hour:02" => write!(out, "{:02}", time.hour()),
            "hour12" => write!(out, "{}", hour12(time)),
            "minute" => write!(out, "{:02}", time.minute()),
            "second" => write!(out, "{:02}", time.second()),
            _ => out.write_str(for_hour("clock periods")),
        })
    }
}

fn hour12(time: Time) -> u8 {
    (time.hour() + 11) % 12 + 1
}

/// Monday is 0.
fn weekday(date: Date) -> usize {
    day_number(date).rem_euclid(7) as usize
}

/// Days since a Monday. Counting each year from March puts the leap day last.
fn day_number(date: Date) -> i32 {
    let year = i32::from(date.year()) - i32::from(date.month() <= 2);
    let months_since_march = (i32::from(date.month()) + 9) % 12;
    let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    // Every five months from March have 153 days.
    let days_before_month = (153 * months_since_march + 2) / 5;
    year * 365 + leap_days + days_before_month + i32::from(date.day()) + 1
}
