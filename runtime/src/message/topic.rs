//! The topics on which the core dispatches intents: `SKILL:INTENT`, and the older `SKILL:INTENT.intent`.

use std::borrow::Cow;
use std::format;

const LEGACY_SUFFIX: &str = ".intent";

/// Whether `msg_type` has the shape `SKILL:INTENT`: there is text on both sides of its last colon.
///
/// Only the shape counts, so a system topic such as `recognizer_loop:utterance` passes too.
#[must_use]
pub fn is_intent_topic(msg_type: &str) -> bool {
    msg_type.rsplit_once(':').is_some_and(|(skill, intent)| !skill.is_empty() && !intent.is_empty())
}

/// An intent topic without the legacy `.intent` suffix. Any other topic comes back unchanged.
///
/// ```
/// assert_eq!(ovos_locale::canonical_intent_topic("timer:start.intent"), "timer:start");
/// ```
#[must_use]
pub fn canonical_intent_topic(msg_type: &str) -> &str {
    if !is_intent_topic(msg_type) {
        return msg_type;
    }
    // Every repeat of the suffix goes, so that a second call changes nothing.
    let mut topic = msg_type;
    while let Some(shorter) = topic.strip_suffix(LEGACY_SUFFIX) {
        if shorter.ends_with(':') {
            break;
        }
        topic = shorter;
    }
    topic
}

/// An intent topic with the legacy `.intent` suffix. Any other topic comes back unchanged.
///
/// ```
/// assert_eq!(ovos_locale::legacy_intent_topic("timer:start"), "timer:start.intent");
/// ```
#[must_use]
pub fn legacy_intent_topic(msg_type: &str) -> Cow<'_, str> {
    if is_intent_topic(msg_type) && !msg_type.ends_with(LEGACY_SUFFIX) {
        format!("{msg_type}{LEGACY_SUFFIX}").into()
    } else {
        msg_type.into()
    }
}
