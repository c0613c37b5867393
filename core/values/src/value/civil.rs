//! A day of the calendar and a time of day, for programs that have no date library.

use core::fmt;
use core::str::FromStr;

use super::{ParseError, digits};

/// A day of the Gregorian calendar. It parses from and displays as `2026-03-04`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    pub(super) year: i16,
    pub(super) month: u8,
    pub(super) day: u8,
}

impl Date {
    /// The date, if the calendar has it and its year is within ±9999. January is month 1.
    pub const fn new(year: i16, month: u8, day: u8) -> Option<Self> {
        let is_leap_year = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let days = match month {
            2 => 28 + is_leap_year as u8,
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        let exists = year.unsigned_abs() <= 9999 && day >= 1 && day <= days;
        if exists { Some(Self { year, month, day }) } else { None }
    }

    /// The year.
    pub const fn year(self) -> i16 {
        self.year
    }

    /// The month, from 1 to 12.
    pub const fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u8 {
        self.day
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let date = || {
            let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
            let (month, day) = rest.split_once('-')?;
            Self::new(digits(year)?, digits(month)?, digits(day)?)
        };
        date().ok_or(ParseError { expected: "a date such as 2026-03-04" })
    }
}

/// A time of day. It parses from and displays as `17:30`, or `17:30:15` if it has seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time {
    pub(super) hour: u8,
    pub(super) minute: u8,
    pub(super) second: u8,
}

impl Time {
    /// The time, if a clock of 24 hours shows it.
    pub const fn new(hour: u8, minute: u8, second: u8) -> Option<Self> {
        let exists = hour < 24 && minute < 60 && second < 60;
        if exists { Some(Self { hour, minute, second }) } else { None }
    }

    /// The hour, from 0 to 23.
    pub const fn hour(self) -> u8 {
        self.hour
    }

    /// The minute, from 0 to 59.
    pub const fn minute(self) -> u8 {
        self.minute
    }

    /// The second, from 0 to 59.
    pub const fn second(self) -> u8 {
        self.second
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.hour, self.minute)?;
        if self.second == 0 { Ok(()) } else { write!(f, ":{:02}", self.second) }
    }
}

impl FromStr for Time {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let time = || {
            let (hour, rest) = text.split_once(':')?;
            let (minute, second) = rest.split_once(':').unwrap_or((rest, "0"));
            Self::new(digits(hour)?, digits(minute)?, digits(second)?)
        };
        time().ok_or(ParseError { expected: "a time such as 17:30" })
    }
}
