//! The running timers, and the thread that rings them.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use ovos_skill::Session;
use ovos_skill::serde_json::json;

use crate::locale::{Lang, dialog};

/// A timer rings this often, this far apart, unless it is told to stop.
const RINGS: u32 = 5;
const BETWEEN_RINGS: Duration = Duration::from_secs(10);

/// An alarm rings like a timer, but is not listed or cancelled with them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Timer,
    Alarm,
}

struct Timer {
    kind: Kind,
    /// Where it was set, which is where it rings and who may ask about it.
    session: Session<Lang>,
    /// Its name, or else its length or its time of day.
    label: String,
    length: Duration,
    due: Instant,
    rung: u32,
}

impl Timer {
    fn is(&self, session: &Session<Lang>, name: Option<&str>) -> bool {
        let is_called = |name: &str| {
            name.to_lowercase() == self.label.to_lowercase()
                || session.lang().read_duration(name) == Some(self.length)
        };
        self.kind == Kind::Timer && self.is_in(session) && name.is_none_or(is_called)
    }

    fn is_in(&self, session: &Session<Lang>) -> bool {
        self.session.id() == session.id()
    }

    fn next_ring(&self) -> Instant {
        self.due + BETWEEN_RINGS * self.rung
    }
}

#[derive(Clone)]
pub(crate) struct Clock {
    timers: Arc<Mutex<Vec<Timer>>>,
    /// Wakes the thread, which ends with the last clone.
    wake: Sender<()>,
}

impl Clock {
    pub(crate) fn start() -> Self {
        let (wake, woken) = mpsc::channel();
        let timers = Arc::default();
        let clock = Self { timers: Arc::clone(&timers), wake };
        thread::spawn(move || {
            while woken.recv_timeout(ring(&timers)) != Err(RecvTimeoutError::Disconnected) {}
        });
        clock
    }

    pub(crate) fn set(&self, session: Session<Lang>, kind: Kind, label: &str, length: Duration) {
        let (label, due) = (label.to_string(), Instant::now() + length);
        lock(&self.timers).push(Timer { kind, session, label, length, due, rung: 0 });
        let _ = self.wake.send(());
    }

    /// The label of each timer, and the time that it has left.
    pub(crate) fn list(
        &self,
        session: &Session<Lang>,
        name: Option<&str>,
    ) -> Vec<(String, Duration)> {
        let now = Instant::now();
        let timers = lock(&self.timers);
        let own = timers.iter().filter(|timer| timer.is(session, name));
        own.map(|timer| (timer.label.clone(), timer.due.saturating_duration_since(now))).collect()
    }

    pub(crate) fn cancel(&self, session: &Session<Lang>, name: Option<&str>) {
        lock(&self.timers).retain(|timer| !timer.is(session, name));
    }

    pub(crate) fn cancel_alarms(&self, session: &Session<Lang>) {
        lock(&self.timers).retain(|timer| timer.kind != Kind::Alarm || !timer.is_in(session));
    }

    pub(crate) fn is_ringing(&self, session: &Session<Lang>) -> bool {
        lock(&self.timers).iter().any(|timer| timer.rung > 0 && timer.is_in(session))
    }

    /// Whether any timer was ringing.
    pub(crate) fn silence(&self, session: &Session<Lang>) -> bool {
        let ringing = |timer: &mut Timer| timer.rung > 0 && timer.is_in(session);
        lock(&self.timers).extract_if(.., ringing).count() > 0
    }
}

/// Rings the timers that are due, and returns how long it is until the next.
fn ring(timers: &Mutex<Vec<Timer>>) -> Duration {
    let mut timers = lock(timers);
    let now = Instant::now();
    for timer in timers.iter_mut().filter(|timer| timer.next_ring() <= now) {
        timer.rung += 1;
        // The core offers "stop" to the skills that were active in the last few minutes.
        let _ =
            timer.session.send("intent.service.skills.activate", json!({"skill_id": crate::ID}));
        timer.session.speak(&dialog::TimerRinging { timer: &timer.label });
    }
    timers.retain(|timer| timer.rung < RINGS);
    let next = timers.iter().map(Timer::next_ring).min();
    next.map_or(Duration::MAX, |next| next.saturating_duration_since(now))
}

fn lock(timers: &Mutex<Vec<Timer>>) -> MutexGuard<'_, Vec<Timer>> {
    timers.lock().unwrap_or_else(PoisonError::into_inner)
}
