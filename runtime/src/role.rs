//! The kinds of locale file.

use core::fmt;

/// What a locale file is for, as its extension says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// What the user may say.
    Intent,
    /// What the assistant says.
    Dialog,
    /// Example values of a slot.
    Entity,
    /// A named set of phrases.
    Voc,
    /// Phrases that suppress an intent, or values that must not fill a slot.
    Blacklist,
    /// Keywords, one of which an intent needs.
    Required,
    /// Text for a language model.
    Prompt,
}

/// The extension, without its dot.
impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Intent => "intent",
            Self::Dialog => "dialog",
            Self::Entity => "entity",
            Self::Voc => "voc",
            Self::Blacklist => "blacklist",
            Self::Required => "required",
            Self::Prompt => "prompt",
        })
    }
}
