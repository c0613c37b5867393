//! Times of day.

use core::fmt::{self, Write};

use super::fill;
use crate::value::Time;
use crate::{Grammar, Words};

/// The keys of a pattern on the language's own clock, and on each that a user may choose.
struct Keys {
    own: &'static str,
    twelve: &'static str,
    twenty_four: &'static str,
}

const HOUR: Keys =
    Keys { own: "pattern hour", twelve: "pattern hour 12", twenty_four: "pattern hour 24" };
const MINUTES: Keys =
    Keys { own: "pattern time", twelve: "pattern time 12", twenty_four: "pattern time 24" };
const SECONDS: Keys = Keys {
    own: "pattern seconds",
    twelve: "pattern seconds 12",
    twenty_four: "pattern seconds 24",
};

/// A time, and the pattern that says it.
#[derive(Clone, Copy)]
pub(super) struct Clock<'a> {
    words: Words<'a>,
    time: Time,
    pattern: &'a str,
}

impl<'a> Clock<'a> {
    /// `is_brief` leaves out the minutes of a full hour.
    pub fn new(
        words: Words<'a>,
        time: Time,
        hours_24: Option<bool>,
        is_brief: bool,
        grammar: Grammar,
    ) -> Self {
        let prefers_24 = !words.text(MINUTES.own).contains("{hour12}");
        let key = |keys: Keys| match hours_24 {
            Some(true) if !prefers_24 => keys.twenty_four,
            Some(false) if prefers_24 => keys.twelve,
            _ => keys.own,
        };
        let key = match (time.minute(), time.second()) {
            (0, 0) if is_brief && words.line(key(HOUR), "").is_some() => key(HOUR),
            (_, 0) => key(MINUTES),
            _ => key(SECONDS),
        };
        Self { words, time, pattern: words.inflected(key, grammar).for_count(time.hour().into()) }
    }

    /// The hour as it is said, which decides between "a la 1" and "a las 13".
    pub fn hour(self) -> u8 {
        if self.pattern.contains("{hour12}") { self.hour12() } else { self.time.hour() }
    }

    fn hour12(self) -> u8 {
        (self.time.hour() + 11) % 12 + 1
    }

    pub fn write(self, out: &mut dyn Write) -> fmt::Result {
        let Self { words, time, pattern } = self;
        fill(out, pattern, &mut |out, name| match name {
            "hour" => write!(out, "{}", time.hour()),
            "hour:02" => write!(out, "{:02}", time.hour()),
            "hour12" => write!(out, "{}", self.hour12()),
            "minute" => write!(out, "{:02}", time.minute()),
            "second" => write!(out, "{:02}", time.second()),
            _ => {
                let periods = words.inflected("clock periods", Grammar::PLAIN);
                out.write_str(periods.for_count(time.hour().into()))
            }
        })
    }
}
