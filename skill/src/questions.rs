//! The questions that wait for an answer, at most one in each session.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use ovos_locale::Message;

use crate::NoAnswer;
use crate::sync::lock;

#[derive(Default)]
pub(crate) struct Questions(Mutex<State>);

#[derive(Default)]
struct State {
    /// Dropping a sender interrupts its question.
    open: HashMap<String, (u64, Sender<Event>)>,
    asked: u64,
    /// How many intents wait for their turn in each session.
    queued: HashMap<String, usize>,
    closed: bool,
}

enum Event {
    Answer(Message),
    MoreTime,
    TimeUp,
}

impl Questions {
    /// Opens a question in place of the session's last, unless the user has already moved on.
    pub(crate) fn open<'a>(&'a self, session: &'a str) -> Result<Question<'a>, NoAnswer> {
        let mut state = lock(&self.0);
        if state.closed || state.queued.contains_key(session) {
            return Err(NoAnswer::Interrupted);
        }
        let (sender, events) = mpsc::channel();
        state.asked += 1;
        let number = state.asked;
        state.open.insert(session.to_string(), (number, sender));
        Ok(Question { questions: self, session, number, events })
    }

    pub(crate) fn is_open(&self, session: &str) -> bool {
        lock(&self.0).open.contains_key(session)
    }

    /// Delivers an answer, or gives it back if nothing was asked.
    pub(crate) fn answer(&self, message: Message) -> Option<Message> {
        let mut state = lock(&self.0);
        let Some((_, sender)) = state.open.remove(message.session_id()) else {
            return Some(message);
        };
        // A question is taken off the list before its receiver goes.
        let _ = sender.send(Event::Answer(message));
        None
    }

    /// Starts the time-out again.
    pub(crate) fn give_more_time(&self, session: &str) {
        if let Some((_, sender)) = lock(&self.0).open.get(session) {
            let _ = sender.send(Event::MoreTime);
        }
    }

    /// Ends the wait as if its time had run out.
    pub(crate) fn expire(&self, session: &str) {
        if let Some((_, sender)) = lock(&self.0).open.remove(session) {
            let _ = sender.send(Event::TimeUp);
        }
    }

    /// Whether there was a question to interrupt.
    pub(crate) fn interrupt(&self, session: &str) -> bool {
        lock(&self.0).open.remove(session).is_some()
    }

    /// Interrupts the session's question, and any that is asked before the result is dropped.
    pub(crate) fn make_way(self: &Arc<Self>, session: &str) -> RightOfWay {
        let mut state = lock(&self.0);
        state.open.remove(session);
        *state.queued.entry(session.to_string()).or_default() += 1;
        RightOfWay(self.clone(), session.to_string())
    }

    /// Interrupts every question, now and from now on.
    pub(crate) fn close(&self) {
        let mut state = lock(&self.0);
        state.closed = true;
        state.open.clear();
    }
}

pub(crate) struct Question<'a> {
    questions: &'a Questions,
    session: &'a str,
    number: u64,
    events: Receiver<Event>,
}

impl Question<'_> {
    pub(crate) fn wait(self, timeout: Duration) -> Result<Message, NoAnswer> {
        loop {
            match self.events.recv_timeout(timeout) {
                Ok(Event::Answer(message)) => return Ok(message),
                Ok(Event::MoreTime) => {}
                Ok(Event::TimeUp) => return Err(NoAnswer::TimedOut),
                Err(RecvTimeoutError::Disconnected) => return Err(NoAnswer::Interrupted),
                // If it was no longer open, an answer or an interruption has just come in.
                Err(RecvTimeoutError::Timeout) if !self.withdraw() => {}
                Err(RecvTimeoutError::Timeout) => return Err(NoAnswer::TimedOut),
            }
        }
    }

    fn withdraw(&self) -> bool {
        let open = &mut lock(&self.questions.0).open;
        let current = open.get(self.session).map(|(number, _)| *number);
        current == Some(self.number) && open.remove(self.session).is_some()
    }
}

impl Drop for Question<'_> {
    fn drop(&mut self) {
        self.withdraw();
    }
}

/// Held by an intent from its arrival until its handler starts.
pub(crate) struct RightOfWay(Arc<Questions>, String);

impl Drop for RightOfWay {
    fn drop(&mut self) {
        let queued = &mut lock(&self.0.0).queued;
        match queued.get_mut(&self.1) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(queued.remove(&self.1)),
        }
    }
}
