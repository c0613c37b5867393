//! What all of a skill's sessions share: its id, its voice and its way out.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use log::error;
use ovos_locale::{Language, Locale, Localized, MalformedMessage, Message, Speaker};
use serde_json::{Map, Value};

use crate::questions::Questions;

pub(crate) type Context = Map<String, Value>;

pub(crate) struct Link {
    pub(crate) id: String,
    /// The assistant's first language, for a message that names none.
    pub(crate) default_lang: String,
    /// The compiled files, under the user's overrides.
    pub(crate) locale: Locale,
    pub(crate) speaker: Mutex<Speaker>,
    pub(crate) questions: Arc<Questions>,
    pub(crate) answer_timeout: Duration,
    pub(crate) outlet: Box<dyn Fn(String) + Send + Sync>,
}

impl Link {
    pub(crate) fn files(&self, lang: impl Language) -> Localized<'_> {
        self.locale.lang(lang.tag()).unwrap_or_else(|| self.locale.source())
    }

    pub(crate) fn emit(&self, message: &Message) -> Result<(), MalformedMessage> {
        message.serialize().map(&self.outlet)
    }

    /// A message in this skill's name.
    pub(crate) fn message(
        &self,
        topic: &str,
        data: Value,
        context: &Context,
    ) -> Result<Message, MalformedMessage> {
        let mut message = Message::new(topic, data, context.clone())?;
        // Clients drop a message that is marked as another's repeat.
        message.context.retain(|key, _| !crate::topic::is_twin_mark(key));
        message.context.insert("skill_id".to_string(), self.id.clone().into());
        Ok(message)
    }

    /// Sends one of the protocol's own messages, which can fail only by its size.
    pub(crate) fn tell(&self, topic: &str, data: Value, context: &Context) {
        if let Err(error) = self.message(topic, data, context).and_then(|m| self.emit(&m)) {
            error!("cannot send `{topic}`: {error}");
        }
    }
}

/// The context in which an answer to `message` travels.
pub(crate) fn way_back(message: &Message) -> Context {
    message.reply("reply", (), ()).map_or_else(|_| message.context.clone(), |reply| reply.context)
}

/// The context of a message that no one asked for: it belongs to the device itself.
pub(crate) fn device_context() -> Context {
    let session = serde_json::json!({"session_id": ovos_locale::DEFAULT_SESSION_ID});
    Context::from_iter([("session".to_string(), session)])
}
