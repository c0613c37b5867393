//! Typed intents and dialogs from the locale files of an OpenVoiceOS skill.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
mod chooser;
mod dialog;
#[cfg(feature = "alloc")]
mod error;
mod intent;
mod language;
#[cfg(feature = "lint")]
mod lint;
#[cfg(feature = "load")]
mod load;
mod locale;
mod macros;
#[cfg(feature = "message")]
mod message;
mod phrases;
mod role;
#[cfg(feature = "sentences")]
pub mod sentences;
#[cfg(feature = "alloc")]
mod speaker;

pub use chooser::{Chooser, SeededChooser};
pub use dialog::{Auto, Dialog, Slots, Spoken, SpokenOrAuto};
#[cfg(feature = "alloc")]
pub use error::{Error, MalformedResource, MalformedTemplate, NotFound, Place, UnfilledSlot};
pub use intent::{Capture, IntentSet, MAX_UTTERANCE_BYTES, Match, Matches};
#[cfg(feature = "alloc")]
pub use language::standardize_lang;
pub use language::{DEFAULT_MAX_LANGUAGE_DISTANCE, closest_lang, lang_distance};
pub use language::{Language, UnknownLanguage};
#[cfg(feature = "lint")]
pub use lint::{Finding, Severity, lint_locale, lint_locale_with};
#[cfg(feature = "load")]
pub use load::{
    DialogRenderer, LocaleResources, LocaleResourcesBuilder, Options, PromptRenderer, SkillLocale,
    expand, read_prompt_file, read_resource_file, render, render_prompt,
};
pub use locale::{Locale, Localized};
#[cfg(feature = "message")]
pub use message::{
    DEFAULT_SESSION_ID, MalformedMessage, Message, canonical_intent_topic, is_intent_topic,
    legacy_intent_topic,
};
pub use phrases::{Phrases, Vocabulary};
pub use role::Role;
/// The JSON crate that [`Message`] is made of.
#[cfg(feature = "message")]
pub use serde_json;
#[cfg(feature = "alloc")]
pub use speaker::Speaker;

/// The version of this crate.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
