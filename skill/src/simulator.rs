//! Stands in for the bus and the core.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, Weak};
use std::time::Duration;
use std::{fmt, mem};

use ovos_locale::{DEFAULT_SESSION_ID, IntentSet, Language, MalformedMessage, Message};
use serde_json::{Value, json};

use crate::config::Config;
use crate::router::Router;
use crate::running::GRACE;
use crate::sync::{lock, wait_while};
use crate::topic::{HANDLED, HANDLER_ERROR, SPEAK};
use crate::{Error, Failure, Skill};

/// A handler that neither ends nor asks within this time fails the test instead of hanging it.
const PATIENCE: Duration = Duration::from_secs(60);
const MAX_KEPT: usize = 1024;

/// An assistant with one skill and no bus, from [`Skill::simulate`]: say a sentence, and get what
/// was spoken. The skill gets and sends the same messages as on a bus.
///
/// ```
/// # mod locale { ovos_locale::include_locale!("locale"); }
/// # use locale::{IntentName, Lang, dialog};
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let skill = ovos_skill::Skill::<IntentName>::new("cafe.example", |_, turn| {
///     turn.speak(&dialog::Hello);
///     Ok(())
/// });
/// assert_eq!(skill.simulate()?.say(Lang::DeDe, "Guten Tag!")?, ["Willkommen."]);
/// # Ok(())
/// # }
/// ```
pub struct Simulator<I: IntentSet> {
    router: Arc<Router<I>>,
    record: Arc<Record>,
    /// Held for a whole exchange, so that each gets its own speech.
    floor: Mutex<()>,
}

#[derive(Default)]
struct Record {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    exchange: Option<Exchange>,
    /// The sessions of the dispatches that have not ended, once for each.
    unfinished: Vec<String>,
    unprompted: VecDeque<String>,
    sent: VecDeque<Message>,
}

#[derive(Default)]
struct Exchange {
    session: String,
    spoken: Vec<String>,
    asked: bool,
    error: Option<String>,
}

impl<I: IntentSet> Simulator<I> {
    pub(crate) fn start(skill: Skill<I>) -> Result<Self, Error> {
        let record = Arc::new(Record::default());
        let echo = Arc::new(OnceLock::<Weak<Router<I>>>::new());
        let (writer, echo_to) = (record.clone(), echo.clone());
        let router = skill.into_router(&Config::default(), move |frame| {
            if let Some(router) = echo_to.get().and_then(Weak::upgrade) {
                router.receive(frame.as_bytes());
            }
            Message::deserialize(frame).into_iter().for_each(|message| writer.note(message));
        })?;
        echo.get_or_init(|| Arc::downgrade(&router));
        Ok(Self { router, record, floor: Mutex::default() })
    }

    /// Says a sentence, and returns what the skill speaks until its handler ends or asks a
    /// question. While a question is open, the sentence is its answer.
    ///
    /// # Errors
    /// If the sentence is none of the skill's intents, or the handler fails or takes over a minute.
    pub fn say(&self, lang: I::Lang, sentence: &str) -> Result<Vec<String>, Failure> {
        self.say_in(DEFAULT_SESSION_ID, lang, sentence)
    }

    /// Says a sentence in another session, as a satellite would.
    ///
    /// # Errors
    /// As for [`Simulator::say`].
    pub fn say_in(
        &self,
        session: &str,
        lang: I::Lang,
        sentence: &str,
    ) -> Result<Vec<String>, Failure> {
        let _floor = lock(&self.floor);
        let link = &self.router.link;
        let is_answer = link.questions.is_open(session);
        let topic = if is_answer {
            format!("{}.converse.get_response", link.id)
        } else {
            let found = link.files(lang).matches(sentence).find(|it| I::from_match(it).is_some());
            format!("{}:{}.intent", link.id, found.ok_or(Failure::NotUnderstood)?.name())
        };
        let data = json!({"utterance": sentence, "utterances": [sentence], "lang": lang.tag()});
        self.exchange(session, !is_answer, || self.deliver(&topic, &data, session, lang))
    }

    /// Says "stop". On a bus it is the core that knows the word, so [`Simulator::say`] does not.
    ///
    /// # Errors
    /// If [`Skill::on_stop`] panics, or an interrupted handler fails.
    pub fn stop(&self, lang: I::Lang) -> Result<Vec<String>, Failure> {
        let _floor = lock(&self.floor);
        let topic = format!("{}.stop", self.router.link.id);
        let session = DEFAULT_SESSION_ID;
        self.exchange(session, true, || self.deliver(&topic, &json!({}), session, lang))
    }

    /// Lets the open question time out at once, and returns what the skill speaks then.
    ///
    /// # Errors
    /// If the handler fails.
    pub fn stay_silent(&self) -> Result<Vec<String>, Failure> {
        let _floor = lock(&self.floor);
        let questions = &self.router.link.questions;
        self.exchange(DEFAULT_SESSION_ID, false, || questions.expire(DEFAULT_SESSION_ID))
    }

    /// The next line that is spoken outside an exchange, such as a timer's ring, or `None` if none
    /// comes in time.
    #[must_use]
    pub fn listen(&self, timeout: Duration) -> Option<String> {
        self.record.wait(timeout, |state| state.unprompted.is_empty()).unprompted.pop_front()
    }

    /// Gives the skill a message from another client of the bus.
    ///
    /// # Errors
    /// If its topic is not valid, or it is too large.
    pub fn send(&self, message: &Message) -> Result<(), MalformedMessage> {
        self.router.receive(message.serialize()?.as_bytes());
        Ok(())
    }

    /// Takes the oldest message that the skill has sent on this topic, waiting for one if need be.
    /// The last 1,024 messages are kept.
    #[must_use]
    pub fn sent(&self, topic: &str, timeout: Duration) -> Option<Message> {
        let find = |state: &State| state.sent.iter().position(|m| m.msg_type == topic);
        let mut state = self.record.wait(timeout, |state| find(state).is_none());
        find(&state).and_then(|at| state.sent.remove(at))
    }

    fn deliver(&self, topic: &str, data: &Value, session: &str, lang: I::Lang) {
        let context = json!({"session": {"session_id": session, "lang": lang.tag()}});
        let frame = json!({"type": topic, "data": data, "context": context});
        self.router.receive(frame.to_string().as_bytes());
    }

    fn exchange(
        &self,
        session: &str,
        is_dispatch: bool,
        act: impl FnOnce(),
    ) -> Result<Vec<String>, Failure> {
        let session = if session.is_empty() { DEFAULT_SESSION_ID } else { session };
        let mut state = lock(&self.record.state);
        state.exchange = Some(Exchange { session: session.to_string(), ..Exchange::default() });
        state.unfinished.extend(is_dispatch.then(|| session.to_string()));
        drop(state);
        act();

        let goes_on = |state: &mut State| {
            let asked = state.exchange.as_ref().is_some_and(|exchange| exchange.asked);
            !asked && state.unfinished.iter().any(|id| id == session)
        };
        let mut state = self.record.wait(PATIENCE, goes_on);
        let overdue = goes_on(&mut state).then(|| "the handler did not end in time".to_string());
        let exchange = mem::take(&mut state.exchange).unwrap_or_default();
        let Some(reason) = exchange.error.or(overdue) else {
            return Ok(exchange.spoken);
        };
        // What was said before the failure, and the apology, can still be listened to.
        state.unprompted.extend(exchange.spoken);
        self.record.changed.notify_all();
        Err(Failure::Handler(reason))
    }
}

impl Record {
    fn wait(
        &self,
        limit: Duration,
        condition: impl FnMut(&mut State) -> bool,
    ) -> MutexGuard<'_, State> {
        wait_while(&self.changed, lock(&self.state), limit, condition)
    }

    fn note(&self, message: Message) {
        let state = &mut *lock(&self.state);
        let text = |key| message.data.get(key).and_then(Value::as_str).map(String::from);
        let session = message.session_id();
        let exchange = state.exchange.as_mut().filter(|exchange| exchange.session == session);
        match (message.msg_type.as_str(), exchange) {
            (SPEAK, Some(exchange)) => {
                exchange.spoken.extend(text("utterance"));
                exchange.asked |= message.data.get("expect_response") == Some(&Value::Bool(true));
            }
            (SPEAK, None) => keep(&mut state.unprompted, text("utterance").unwrap_or_default()),
            (HANDLER_ERROR, Some(exchange)) => exchange.error = text("exception"),
            (HANDLED, _) => {
                let at = state.unfinished.iter().position(|id| id == session);
                at.map(|at| state.unfinished.swap_remove(at));
            }
            _ => {}
        }
        keep(&mut state.sent, message);
        self.changed.notify_all();
    }
}

fn keep<T>(latest: &mut VecDeque<T>, item: T) {
    if latest.len() >= MAX_KEPT {
        latest.pop_front();
    }
    latest.push_back(item);
}

impl<I: IntentSet> Drop for Simulator<I> {
    fn drop(&mut self) {
        self.router.link.questions.close();
        self.router.lanes.finish(GRACE);
    }
}

impl<I: IntentSet> fmt::Debug for Simulator<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Simulator").field("id", &self.router.link.id).finish_non_exhaustive()
    }
}
