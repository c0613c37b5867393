//! Dates, by the calendar or as seen from today.

use core::fmt::{self, Write};

use super::time::Clock;
use super::{Moment, WEEKDAYS, fill};
use crate::value::Date;
use crate::{Case, Grammar, Words};

impl Words<'_> {
    /// Writes "March 4, 2026 at 5:30 PM", or the half of it that `moment` has.
    pub fn moment(self, out: &mut dyn Write, moment: Moment, grammar: Grammar) -> fmt::Result {
        self.day_and_time(out, moment, None, grammar)
    }

    /// Writes "tomorrow at 7 AM", "this Friday" or "March 30": no more than a listener needs today.
    pub fn relative(
        self,
        out: &mut dyn Write,
        moment: Moment,
        today: Date,
        grammar: Grammar,
    ) -> fmt::Result {
        self.day_and_time(out, moment, Some(today), grammar)
    }

    /// Writes the name of a date's weekday, or the date if the language has no such names.
    pub fn weekday(self, out: &mut dyn Write, date: Date, grammar: Grammar) -> fmt::Result {
        let inflected = grammar.case.and_then(|case| self.line("weekdays", case.name()));
        match inflected
            .or_else(|| self.line("weekdays", "alone"))
            .or_else(|| self.line("weekdays", ""))
        {
            Some(names) => out.write_str(names.nth(weekday(date))),
            None => self.moment(out, date.into(), grammar),
        }
    }

    /// Writes the name of a date's month, or its number if the language has no such names.
    pub fn month(self, out: &mut dyn Write, date: Date, grammar: Grammar) -> fmt::Result {
        // Where a month has another form after a day's number, that is its genitive.
        let is_genitive = grammar.case == Some(Case::Genitive);
        self.date(out, date, if is_genitive { "{month}" } else { "{month-alone}" }, grammar)
    }

    /// Writes "March 4".
    pub fn day(self, out: &mut dyn Write, date: Date, grammar: Grammar) -> fmt::Result {
        self.date(
            out,
            date,
            self.inflected("pattern day", grammar).for_count(date.day().into()),
            grammar,
        )
    }

    fn day_and_time(
        self,
        out: &mut dyn Write,
        moment: Moment,
        today: Option<Date>,
        grammar: Grammar,
    ) -> fmt::Result {
        let clock = moment
            .time
            .map(|time| Clock::new(self, time, moment.hours_24, today.is_some(), grammar));
        let Some(date) = moment.date else { return clock.map_or(Ok(()), |clock| clock.write(out)) };
        let (day, joint) = match today.and_then(|today| self.near_day(date, today)) {
            Some(name) => (name, "pattern relative time"),
            None => {
                let is_this_year = today.is_some_and(|today| today.year() == date.year());
                let key = if is_this_year { "pattern day" } else { "pattern date" };
                (self.inflected(key, grammar).for_count(date.day().into()), "pattern date time")
            }
        };
        let Some(clock) = clock else { return self.date(out, date, day, grammar) };
        let joint = self.inflected(joint, grammar).for_count(clock.hour().into());
        fill(out, joint, &mut |out, name| match name {
            "date" => self.date(out, date, day, grammar),
            _ => clock.write(out),
        })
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
