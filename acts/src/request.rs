//! What goes in and what comes out.

use crate::{Act, Error, read};

/// The longest JSON request that is read: 32 MiB.
pub const MAX_REQUEST_BYTES: usize = 32 << 20;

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

    /// Reads one JSON object. Only `dialog_acts` is required.
    ///
    /// # Errors
    ///
    /// When the text is not JSON, is longer than [`MAX_REQUEST_BYTES`], or has a field that is
    /// missing or of the wrong type. The error names that field.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        if json.len() > MAX_REQUEST_BYTES {
            return Err(Error::TooLarge);
        }
        let json = json.strip_prefix('\u{feff}').unwrap_or(json);
        read::request(serde_json::from_str(json).map_err(|error| Error::Json(error.to_string()))?)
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
