//! The way back to one user.

use std::fmt;
use std::sync::Arc;

use ovos_locale::{DEFAULT_SESSION_ID, Dialog, Language, MalformedMessage, Message};
use serde_json::{Value, json};

use crate::link::{Context, Link};
use crate::sync::lock;
use crate::topic::SPEAK;

/// The device or satellite that a message came from, and its language.
///
/// Clone it to speak later, from any thread. What is sent while the bus is down goes out when it
/// is back; the last 256 messages are kept, if each is under 1 MiB.
#[derive(Clone)]
pub struct Session<L> {
    pub(crate) link: Arc<Link>,
    pub(crate) context: Context,
    lang: L,
    /// The user's own tag, such as `pt-BR` for Portuguese text, since it picks the voice.
    tag: String,
}

impl<L: Language> Session<L> {
    /// `tag` is the language of an utterance, which comes before that of its session.
    pub(crate) fn new(link: Arc<Link>, context: Context, tag: Option<&str>) -> Self {
        let in_context = [context.get("session").map(|s| &s["lang"]), context.get("lang")];
        let named = in_context.into_iter().flatten().filter_map(Value::as_str);
        let tag = tag.into_iter().chain(named).find(|tag| !tag.is_empty());
        let tag = tag.unwrap_or(&link.default_lang);
        let (lang, tag) = L::closest(tag).map_or((L::SOURCE, L::SOURCE.tag()), |lang| (lang, tag));
        Self { tag: tag.to_string(), lang, link, context }
    }

    pub(crate) fn of(link: &Arc<Link>, message: &Message) -> Self {
        let tag = message.data.get("lang").and_then(Value::as_str);
        Self::new(link.clone(), message.context.clone(), tag)
    }

    /// The session's id: `default` for the device itself. Key per-user state by it.
    #[must_use]
    pub fn id(&self) -> &str {
        let id = self.context.get("session").and_then(|session| session["session_id"].as_str());
        id.filter(|id| !id.is_empty()).unwrap_or(DEFAULT_SESSION_ID)
    }

    /// The skill's language that is closest to the user's, or its source language if none is close.
    #[must_use]
    pub fn lang(&self) -> L {
        self.lang
    }

    /// Says a dialog in the session's language, never with the same phrase twice running.
    pub fn speak(&self, dialog: &impl Dialog<Lang = L>) {
        self.speak_rendered(dialog, &self.render(dialog), false);
    }

    /// Says text as it is.
    pub fn speak_text(&self, text: &str) {
        self.utter(text, json!({}), false);
    }

    /// A dialog's text in the session's language, to put into another dialog's slot.
    #[must_use]
    pub fn render(&self, dialog: &impl Dialog<Lang = L>) -> String {
        lock(&self.link.speaker).say(self.lang, dialog)
    }

    /// Sends a message in this session's context. `data` is a JSON object, or `()`.
    ///
    /// # Errors
    /// If the topic or the data is not valid, or the message is too large.
    pub fn send(&self, topic: &str, data: impl Into<Value>) -> Result<(), MalformedMessage> {
        self.emit(&self.link.message(topic, data.into(), &self.context)?)
    }

    /// Sends a message exactly as it is, such as a [response](Message::response).
    ///
    /// # Errors
    /// If its topic is not valid, or it is too large.
    pub fn emit(&self, message: &Message) -> Result<(), MalformedMessage> {
        self.link.emit(message)
    }

    pub(crate) fn speak_rendered<D: Dialog>(&self, _: &D, text: &str, expect_response: bool) {
        self.utter(text, json!({"dialog": D::NAME}), expect_response);
    }

    fn utter(&self, text: &str, mut meta: Value, expect_response: bool) {
        meta["skill"] = self.link.id.as_str().into();
        let data = json!({
            "utterance": text, "expect_response": expect_response, "lang": self.tag, "meta": meta,
        });
        self.tell(SPEAK, data);
    }

    pub(crate) fn tell(&self, topic: &str, data: Value) {
        self.link.tell(topic, data, &self.context);
    }

    /// Makes the core hand this session's next utterance to the skill, or stop doing so.
    ///
    /// The core keeps the device's own session. A satellite keeps its own, and learns of the
    /// change from the context of what it is sent.
    pub(crate) fn expect_answer(&mut self, expect: bool) {
        let id = self.link.id.as_str();
        if let Some(Value::Object(session)) = self.context.get_mut("session") {
            let states = session.entry("utterance_states").or_insert(Value::Null);
            if !states.is_object() {
                *states = json!({});
            }
            states[id] = if expect { "response" } else { "intent" }.into();
            if expect {
                let mode = json!({"skill_id": id, "expires_at": answer_deadline()});
                session.insert("response_mode".to_string(), mode);
            } else if session.get("response_mode").is_some_and(|mode| mode["skill_id"] == id) {
                session.remove("response_mode");
            }
        }
        let verb = if expect { "enable" } else { "disable" };
        self.tell(&format!("skill.converse.get_response.{verb}"), json!({"skill_id": id}));
    }
}

/// In Unix time: the five minutes for which the core itself keeps a question open.
fn answer_deadline() -> f64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64() + 300.0
}

impl<L: Language> fmt::Debug for Session<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("id", &self.id()).field("lang", &self.tag).finish()
    }
}
