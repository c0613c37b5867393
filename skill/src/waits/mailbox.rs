//! How a waiting thread is woken. A channel would bring far more code into memory.

use std::sync::{Condvar, Mutex};
use std::time::Duration;

use ovos_locale::Message;

use crate::NoAnswer;
use crate::sync::{lock, wait_while};

pub(super) enum Event {
    End(Result<Message, NoAnswer>),
    MoreTime,
}

#[derive(Default)]
pub(super) struct Mailbox {
    event: Mutex<Option<Event>>,
    posted: Condvar,
}

impl Mailbox {
    /// The first end stands, whatever comes after it.
    pub(super) fn post(&self, new: Event) {
        let mut event = lock(&self.event);
        if !matches!(*event, Some(Event::End(_))) {
            *event = Some(new);
            self.posted.notify_one();
        }
    }

    pub(super) fn take(&self, timeout: Duration) -> Option<Event> {
        wait_while(&self.posted, lock(&self.event), timeout, |event| event.is_none()).take()
    }
}
