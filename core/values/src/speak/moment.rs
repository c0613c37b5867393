//! What the speaker takes for a date or a time.

use core::str::FromStr;

use crate::value::{Date, ParseError, Time, When};

/// A date, a time or both, to be spoken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Moment {
    pub(super) date: Option<Date>,
    pub(super) time: Option<Time>,
    /// `None` for the clock that the language prefers.
    pub(super) hours_24: Option<bool>,
}

impl Moment {
    /// Itself, to be said on a clock of 24 hours or of 12, whichever the language prefers.
    pub fn hours_24(self, hours_24: bool) -> Self {
        Self { hours_24: Some(hours_24), ..self }
    }

    fn of(when: When) -> Self {
        Self { date: when.date(), time: when.time(), hours_24: None }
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
