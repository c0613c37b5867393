//! Tells the core how the handling of one utterance goes.

use ovos_locale::Message;
use serde_json::json;

use crate::link::{Context, Link};
use crate::topic::{HANDLED, HANDLER_COMPLETE, HANDLER_ERROR, HANDLER_START};

pub(crate) struct Round {
    topic: String,
    /// ovos-core 3 announces the end of an utterance itself; ovos-core 2 leaves it to the skill.
    core_ends_it: bool,
}

impl Round {
    pub(crate) fn of(dispatch: &Message) -> Self {
        let topic = dispatch.msg_type.clone();
        let core_ends_it = match topic.contains(':') {
            true => !topic.ends_with(".intent"),
            false => dispatch.context.contains_key("pipeline_id"),
        };
        Self { topic, core_ends_it }
    }

    pub(crate) fn core_ends_it(&self) -> bool {
        self.core_ends_it
    }

    /// The name by which the core finds its own record of the dispatch.
    fn intent_name(&self) -> &str {
        self.topic.split_once(':').map_or(&self.topic, |(_, name)| name)
    }

    pub(crate) fn start(&self, link: &Link, context: &Context) {
        let data = json!({"name": self.topic, "intent_name": self.intent_name()});
        link.tell(HANDLER_START, data, context);
    }

    pub(crate) fn end(&self, link: &Link, context: &Context, error: Option<&str>) {
        let mut data = json!({"name": self.topic, "intent_name": self.intent_name()});
        if let Some(error) = error {
            data["exception"] = error.into();
        }
        link.tell(if error.is_some() { HANDLER_ERROR } else { HANDLER_COMPLETE }, data, context);
        if !self.core_ends_it {
            link.tell(HANDLED, json!({"name": self.topic}), context);
        }
    }
}
