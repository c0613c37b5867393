//! The skill's own list of its events, beside the core's scheduler.
//!
//! The core keeps the time, but it cannot be the only record: an event that is due while the skill
//! is down goes unheard, and ovos-core 2 forgets its events when it is killed. So the skill saves a
//! list, and brings the core up to date whenever it joins. Each occurrence is a one-off event under
//! a topic of its own. One that is not on the list is ignored, so it does no harm if the core has an
//! event twice, or takes a removal and a replacement in the wrong order.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use jiff::Timestamp;
use log::error;

use super::entry::{Entry, Repeat};
use crate::json_file::{self, object_with};
use crate::link::{Context, Link, session_id};
use crate::sync::lock;
use crate::{Error, Event};

const MAX_EVENTS: usize = 1024;
/// A quicker repeat is not saved each time, which would wear out a memory card.
const WORTH_SAVING: Duration = Duration::from_secs(60);

/// Without a path, the list is in memory alone.
pub(crate) struct Ledger {
    path: Option<PathBuf>,
    /// Why the file could not be read. It is then never written.
    fault: Option<String>,
    /// The next first.
    entries: Mutex<Vec<Entry>>,
    /// Never reused, so that a cancelled event's removal cannot hit a new one of the same time.
    next_number: AtomicU64,
    /// Every skill's router calls this, but only one that opens a ledger links what it points to.
    pub(crate) take_due: fn(&Self, &Link, Option<&str>) -> Vec<Due>,
}

/// An event whose time has come, and the session that scheduled it.
pub(crate) struct Due {
    pub(crate) event: Event,
    pub(crate) context: Context,
    pub(crate) lang: String,
}

impl Ledger {
    pub(crate) fn open(folder: Option<&Path>) -> Self {
        let path = folder.map(|folder| folder.join("events.json"));
        let read = |path: &PathBuf| {
            let file = json_file::read(path)?;
            let Some(events) = file.get("events") else { return Ok(Vec::new()) };
            let entries =
                events.as_array().and_then(|it| it.iter().map(Entry::from_json).collect());
            entries.ok_or_else(|| Error::in_file(path, "this is no list of events"))
        };
        let entries = path.as_ref().map_or(Ok(Vec::new()), read);
        let fault = entries.as_ref().err().map(|fault| format!("{fault}; mend or delete it"));
        fault.iter().for_each(|fault| error!("{fault}"));
        let entries = entries.unwrap_or_default();
        let next_number = entries.iter().map(|it| it.number.wrapping_add(1)).max().unwrap_or(0);
        let (entries, next_number) = (Mutex::new(entries), next_number.into());
        Self { path, fault, entries, next_number, take_due: Self::take_due }
    }

    fn save(&self, entries: &[Entry]) -> Result<(), Error> {
        let Some(path) = &self.path else { return Ok(()) };
        let events = entries.iter().map(Entry::to_json).collect();
        json_file::write(path, &object_with("events", events))
    }

    /// Puts `new` in the place of a session's event, and says whether there was one.
    pub(super) fn replace(
        &self,
        link: &Link,
        session: &str,
        name: &str,
        mut new: Option<Entry>,
    ) -> Result<bool, Error> {
        let refuse = |reason: String| Err(Error::Schedule { name: name.to_string(), reason });
        if let Some(fault) = &self.fault {
            return refuse(fault.clone());
        }
        let mut entries = lock(&self.entries);
        let is_old = |it: &Entry| it.name == name && session_id(&it.context) == session;
        let (old, mut kept): (Vec<_>, Vec<_>) = entries.iter().cloned().partition(is_old);
        if let Some(new) = &mut new {
            if kept.len() >= MAX_EVENTS {
                return refuse(format!("{MAX_EVENTS} events are already scheduled"));
            }
            new.number = self.next_number.fetch_add(1, Relaxed);
            kept.push(new.clone());
            sort(&mut kept);
        } else if old.is_empty() {
            return Ok(false);
        }
        self.save(&kept)?;
        *entries = kept;
        drop(entries);
        old.iter().for_each(|entry| entry.tell_core(link, "remove"));
        new.iter().for_each(|entry| entry.tell_core(link, "schedule"));
        Ok(!old.is_empty())
    }

    pub(super) fn of_session(&self, session: &str) -> Vec<Entry> {
        let entries = lock(&self.entries);
        entries.iter().filter(|it| session_id(&it.context) == session).cloned().collect()
    }

    pub(crate) fn next_due(&self) -> Option<Timestamp> {
        lock(&self.entries).first().map(|entry| entry.due)
    }

    /// Takes the events whose time has come, and the one that the core has called by its `key`.
    /// Those that repeat are scheduled again.
    fn take_due(&self, link: &Link, key: Option<&str>) -> Vec<Due> {
        let mut entries = lock(&self.entries);
        if entries.is_empty() {
            return Vec::new();
        }
        let now = link.clock.now();
        let is_due = |it: &mut Entry| it.due <= now || key.is_some_and(|key| key == it.key());
        let due: Vec<_> = entries.extract_if(.., is_due).collect();
        let again = |it: &Entry| Some(Entry { due: it.next_after(now.max(it.due))?, ..it.clone() });
        let again: Vec<_> = due.iter().filter_map(again).collect();
        entries.extend(again.iter().cloned());
        sort(&mut entries);

        let is_quick = |it: &Entry| matches!(it.repeat, Repeat::Every(gap) if gap < WORTH_SAVING);
        if !due.iter().all(is_quick)
            && let Err(fault) = self.save(&entries)
        {
            error!("{fault}");
        }
        drop(entries);
        again.iter().for_each(|entry| entry.tell_core(link, "schedule"));
        let with_session = |mut entry: Entry| Due {
            context: mem::take(&mut entry.context),
            lang: mem::take(&mut entry.lang),
            event: Event::of(entry, now),
        };
        due.into_iter().map(with_session).collect()
    }

    /// Tells a core of the events to come, which it may have forgotten.
    pub(crate) fn remind_core(&self, link: &Link) {
        let entries = lock(&self.entries).clone();
        entries.iter().for_each(|entry| entry.tell_core(link, "schedule"));
    }
}

fn sort(entries: &mut [Entry]) {
    entries.sort_by_key(|entry| entry.due);
}
