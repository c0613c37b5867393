//! Turns the bus's messages into calls of the author's code.

use std::sync::Arc;

use log::{debug, error, warn};
use ovos_locale::{IntentSet, Message};
use serde_json::{Value, json};

use crate::error::guarded;
use crate::lanes::{Lane, Lanes};
use crate::link::{Link, way_back};
use crate::resolve::{correct, resolve, slot_values, utterance};
use crate::round::Round;
use crate::skill::Handlers;
use crate::topic::{self, CoreEvent, Topic};
use crate::{Failure, NoAnswer, Session, Turn};

pub(crate) struct Router<I: IntentSet> {
    pub(crate) link: Arc<Link>,
    pub(crate) lanes: Arc<Lanes>,
    handlers: Handlers<I>,
}

impl<I: IntentSet> Router<I> {
    pub(crate) fn new(link: Link, handlers: Handlers<I>) -> Arc<Self> {
        Arc::new(Self { link: Arc::new(link), lanes: Arc::default(), handlers })
    }

    /// Acts on a frame, without waiting for the author's code. News of the core is handed back.
    pub(crate) fn receive(self: &Arc<Self>, frame: &[u8]) -> Option<(CoreEvent, Message)> {
        let is_wanted = |topic| {
            Topic::parse(&self.link.id, topic).is_some()
                || self.handlers.messages.iter().any(|(wanted, _)| wanted == topic)
        };
        if !topic::peek(frame).is_none_or(is_wanted) {
            return None;
        }
        let message = Message::deserialize_lenient(frame)
            .inspect_err(|error| warn!("skipped a malformed message: {error}"))
            .ok()?;
        self.notify_listeners(&message);
        if topic::is_twin(&message) {
            return None;
        }
        let name = message.msg_type.clone();
        match Topic::parse(&self.link.id, &name)? {
            Topic::Core(event) => return Some((event, message)),
            Topic::Intent("stop") if self.is_request_to_stop(&message) => {
                self.stop(Session::of(&self.link, &message), Some(Round::of(&message)));
            }
            Topic::Intent(name) => self.dispatch(name.trim_end_matches(".intent"), message),
            Topic::Answer => self.answer(message),
            Topic::Attention => self.link.questions.give_more_time(message.session_id()),
            Topic::ConversePing(pong) => {
                // Unanswered, the core would wait half a second before every next utterance.
                let data = json!({"skill_id": self.link.id, "can_handle": false, "result": false});
                self.link.tell(pong, data, &way_back(&message));
            }
            Topic::StopPing(pong) => self.offer_to_stop(pong, message),
            // ovos-core 3 can repeat `SKILL:stop` under this name, without marking it.
            Topic::StopSkill if Round::of(&message).core_ends_it() => {}
            Topic::StopSkill => {
                // Unlike a dispatch, this one is addressed to the skill and not to the user.
                let session = Session::new(self.link.clone(), way_back(&message), None);
                self.stop(session, Some(Round::of(&message)));
            }
            Topic::StopAll => self.stop(Session::of(&self.link, &message), None),
        }
        None
    }

    fn run(
        self: &Arc<Self>,
        lane: Lane,
        job: impl FnOnce(&Self) + Send + 'static,
    ) -> Result<(), String> {
        let router = self.clone();
        let queued = self.lanes.run(lane, Box::new(move || job(&router)));
        queued.inspect_err(|reason| error!("dropped a message: {reason}"))
    }

    fn notify_listeners(self: &Arc<Self>, message: &Message) {
        for (index, (topic, _)) in self.handlers.messages.iter().enumerate() {
            if *topic != message.msg_type {
                continue;
            }
            let message = message.clone();
            let _ = self.run(Lane::Messages(message.session_id().to_string()), move |router| {
                let (topic, listener) = &router.handlers.messages[index];
                let session = Session::of(&router.link, &message);
                if let Err(reason) = guarded(|| listener(&message, &session)) {
                    error!("the listener for `{topic}` failed: {reason}");
                }
            });
        }
    }

    fn dispatch(self: &Arc<Self>, name: &str, message: Message) {
        let Some(intent) = I::from_name(name) else {
            // An earlier build of the skill may have registered it and never left.
            warn!("the core dispatched {name:?}, which is not one of this skill's intents");
            return Round::of(&message).end(&self.link, &message.context, Some("no such intent"));
        };
        let message = Arc::new(message);
        let right_of_way = self.link.questions.make_way(message.session_id());
        let dispatch = message.clone();
        let queued = self.run(Lane::Intents(message.session_id().to_string()), move |router| {
            drop(right_of_way);
            router.handle(intent, &dispatch);
        });
        if let Err(reason) = queued {
            Round::of(&message).end(&self.link, &message.context, Some(&reason));
        }
    }

    fn handle(&self, name: I, dispatch: &Arc<Message>) {
        let round = Round::of(dispatch);
        let mut turn = Turn::new(&self.link, dispatch.clone());
        round.start(&self.link, &turn.context);
        let files = self.link.files(turn.lang());
        let name = correct(name, files, dispatch);
        debug!("handling {} in session {:?}", name.name(), turn.id());

        let values = slot_values(dispatch);
        let failure = match resolve(name, files, utterance(dispatch), &values) {
            None => Some(Failure::NotUnderstood),
            Some(intent) => guarded(|| match (self.handlers.intent)(intent, &mut turn) {
                Err(error) if error.is::<NoAnswer>() => Ok(()),
                outcome => outcome,
            })
            .err()
            .map(Failure::Handler),
        };
        if let Some(failure) = &failure {
            error!("{} failed: {failure}", name.name());
            let apologize = || {
                (self.handlers.failure)(failure, &turn);
                Ok(())
            };
            if let Err(reason) = guarded(apologize) {
                error!("the handler of failures {reason}");
            }
        }
        turn.end_answer();
        round.end(&self.link, &turn.context, failure.map(|f| f.to_string()).as_deref());
    }

    fn answer(&self, message: Message) {
        // The core would go on sending every utterance here, for a question that is long over.
        if let Some(stray) = self.link.questions.answer(message) {
            warn!("an answer came in session {:?}, where nothing is asked", stray.session_id());
            let mut session = Session::<I::Lang>::of(&self.link, &stray);
            session.expect_answer(false);
            Round::of(&stray).end(&self.link, &session.context, None);
        }
    }

    /// ovos-core 3 asks a skill to stop on the topic that its own `stop.intent` would have.
    fn is_request_to_stop(&self, message: &Message) -> bool {
        let pipeline = message.context.get("pipeline_id").and_then(Value::as_str);
        I::from_name("stop").is_none() || pipeline.is_some_and(|id| id.contains("stop-pipeline"))
    }

    fn offer_to_stop(self: &Arc<Self>, pong: &'static str, ping: Message) {
        let _ = self.run(Lane::Stop(ping.session_id().to_string()), move |router| {
            let session = Session::of(&router.link, &ping);
            let is_busy = || match &router.handlers.can_stop {
                Some(can_stop) => Ok(can_stop(&session)),
                None => Ok(router.handlers.stop.is_some()),
            };
            let can_handle = router.link.questions.is_open(session.id())
                || guarded(is_busy).inspect_err(|reason| error!("can_stop {reason}")) == Ok(true);
            let data = json!({"skill_id": router.link.id, "can_handle": can_handle});
            router.link.tell(pong, data, &way_back(&ping));
        });
    }

    fn stop(self: &Arc<Self>, session: Session<I::Lang>, round: Option<Round>) {
        let was_asking = self.link.questions.interrupt(session.id());
        let _ = self.run(Lane::Stop(session.id().to_string()), move |router| {
            let link = &router.link;
            round.iter().for_each(|round| round.start(link, &session.context));
            let stop = router.handlers.stop.as_ref();
            let stopped = guarded(|| Ok(stop.is_some_and(|stop| stop(&session))));
            let mut data =
                json!({"skill_id": link.id, "result": was_asking || stopped == Ok(true)});
            if let Err(reason) = &stopped {
                error!("on_stop {reason}");
                data["error"] = reason.as_str().into();
            }
            session.tell(&format!("{}.stop.response", link.id), data);
            if let Some(round) = round {
                round.end(link, &session.context, stopped.err().as_deref());
            }
        });
    }
}
