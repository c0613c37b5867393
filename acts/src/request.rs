//! Stage 1: what goes in and what comes out, and how it is read from JSON.

pub(crate) mod act;
pub(crate) mod error;
pub(crate) mod limits;
pub(crate) mod object;
mod read;
pub(crate) mod value;

use self::act::Act;

/// One turn to put into words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Request {
    /// What to say.
    pub dialog_acts: Vec<Act>,
    /// `formal`, `casual`, `friendly`, `professional`, `helpful` or `polite`. Any other style is
    /// spoken as `helpful`.
    pub style: String,
    /// A language's name, such as `Spanish`, or its tag.
    pub language: String,
    /// What the assistant said last; empty in the first turn.
    pub last_utterance: String,
    /// The conversation so far, oldest first.
    pub history: Vec<Turn>,
}

/// Something that was said earlier.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// By the user.
    User(String),
    /// By the assistant.
    Assistant(String),
}

/// A turn in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Response {
    /// The choices that were made, in English.
    pub reason: String,
    /// What to say.
    pub utterance: String,
}

impl Request {
    /// The first turn of a conversation in helpful English.
    pub fn new(dialog_acts: impl Into<Vec<Act>>) -> Self {
        Self {
            dialog_acts: dialog_acts.into(),
            style: "helpful".to_owned(),
            language: "English".to_owned(),
            last_utterance: String::new(),
            history: Vec::new(),
        }
    }
}

impl Response {
    /// `{"reason": …, "utterance": …}` on one line.
    pub fn to_json(&self) -> String {
        // A string always serializes.
        let quote = |text: &str| serde_json::to_string(text).unwrap_or_default();
        [r#"{"reason":"#, &quote(&self.reason), r#","utterance":"#, &quote(&self.utterance), "}"]
            .concat()
    }
}
