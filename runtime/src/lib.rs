//! Typed intents and dialogs from the locale files of an OpenVoiceOS skill.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod language;
#[cfg(feature = "lint")]
mod lint;
#[cfg(feature = "message")]
mod message;

#[cfg(feature = "alloc")]
pub use language::standardize_lang;
pub use language::{DEFAULT_MAX_LANGUAGE_DISTANCE, closest_lang, lang_distance};
#[cfg(feature = "lint")]
pub use lint::{Finding, Severity, lint_locale, lint_locale_with};
#[cfg(feature = "message")]
pub use message::{
    DEFAULT_SESSION_ID, MalformedMessage, Message, canonical_intent_topic, is_intent_topic,
    legacy_intent_topic,
};
/// The JSON crate that [`Message`] is made of.
#[cfg(feature = "message")]
pub use serde_json;
