//! The time, which a simulator can stop and move.

use std::sync::Mutex;
use std::time::Duration;

use jiff::Timestamp;

use crate::sync::lock;

#[derive(Default)]
pub(crate) struct Clock {
    stopped_at: Mutex<Option<Timestamp>>,
}

impl Clock {
    pub(crate) fn now(&self) -> Timestamp {
        lock(&self.stopped_at).unwrap_or_else(Timestamp::now)
    }

    pub(crate) fn after(&self, delay: Duration) -> Timestamp {
        later(self.now(), delay)
    }

    pub(crate) fn stop_at(&self, time: Timestamp) {
        *lock(&self.stopped_at) = Some(time);
    }

    pub(crate) fn is_stopped(&self) -> bool {
        lock(&self.stopped_at).is_some()
    }
}

/// A time beyond the calendar's end is that end.
pub(crate) fn later(time: Timestamp, delay: Duration) -> Timestamp {
    time.checked_add(delay).unwrap_or(Timestamp::MAX)
}

/// Zero if `to` is not after `from`.
pub(crate) fn between(from: Timestamp, to: Timestamp) -> Duration {
    to.duration_since(from).try_into().unwrap_or_default()
}

/// As Python counts time.
pub(crate) fn unix_seconds(time: Timestamp) -> f64 {
    time.as_duration().as_secs_f64()
}
