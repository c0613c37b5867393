//! The fields of one JSON object, under any of the names that senders give them.

use super::limits::MAX_NAME_BYTES;
use super::value::is_metadata;
use crate::{Error, Failure, Frame, Slot, Value};

/// Where an act of an unknown type may name its slot, or its frame.
pub(crate) const SLOT_FIELDS: [&str; 2] = ["slotName", "slot"];
pub(crate) const FRAME_FIELDS: [&str; 2] = ["frameType", "frame"];

/// A JSON object whose fields are taken out as they are read.
pub(crate) struct Object {
    pub(super) fields: Vec<(String, Value)>,
    /// The list that holds it and its index there, for errors.
    within: Option<(&'static str, usize)>,
}

impl Object {
    pub(crate) fn new(fields: Vec<(String, Value)>) -> Self {
        Self { fields, within: None }
    }

    pub(super) fn item(list: &'static str, index: usize, json: Value) -> Result<Self, Error> {
        match json {
            Value::Frame(fields) => Ok(Self { fields, within: Some((list, index)) }),
            other => Err(Error::Field {
                path: format!("{list}[{index}]"),
                problem: format!("must be an object, not {}", other.type_name()),
            }),
        }
    }

    pub(super) fn error(&self, field: &str, problem: &str) -> Error {
        let path = match self.within {
            Some((list, index)) => format!("{list}[{index}].{field}"),
            None => field.to_owned(),
        };
        Error::Field { path, problem: problem.to_owned() }
    }

    pub(super) fn mistyped(&self, field: &str, expected: &str, found: &Value) -> Error {
        self.error(field, &format!("must be {expected}, not {}", found.type_name()))
    }

    /// A null field counts as absent.
    pub(super) fn take(&mut self, field: &str) -> Option<Value> {
        let index = self.fields.iter().position(|(name, _)| same_name(name, field))?;
        let (_, value) = self.fields.remove(index);
        (value != Value::Null).then_some(value)
    }

    pub(super) fn text(&mut self, field: &str) -> Result<Option<String>, Error> {
        match self.take(field) {
            Some(Value::Text(text)) => Ok(Some(text)),
            Some(other) => Err(self.mistyped(field, "a string", &other)),
            None => Ok(None),
        }
    }

    pub(super) fn required_text(&mut self, field: &str) -> Result<String, Error> {
        match self.text(field)? {
            Some(text) if text.trim().is_empty() => Err(self.error(field, "is empty")),
            Some(text) => self.name(field, text),
            None => Err(self.error(field, "is missing")),
        }
    }

    fn name(&self, field: &str, name: String) -> Result<String, Error> {
        if name.len() > MAX_NAME_BYTES {
            return Err(self.error(field, &format!("is longer than {MAX_NAME_BYTES} bytes")));
        }
        Ok(name)
    }

    /// The first of these fields that holds text. The others stay.
    pub(crate) fn any_text(&mut self, names: &[&str]) -> Option<String> {
        let index = names.iter().find_map(|wanted| {
            self.fields.iter().position(|(name, value)| {
                same_name(name, wanted) && matches!(value, Value::Text(_))
            })
        })?;
        match self.fields.remove(index) {
            (_, Value::Text(text)) => Some(text),
            _ => None,
        }
    }

    pub(crate) fn context(&mut self) -> Result<Vec<String>, Error> {
        let frames = match self.take("context") {
            Some(Value::List(frames)) => frames,
            Some(frame) => vec![frame],
            None => Vec::new(),
        };
        let name = |frame| match frame {
            Value::Text(name) => self.name("context", name),
            // A serialized frame stands for its class.
            Value::Frame(fields) => Ok(Self::new(fields)
                .any_text(&["@class", "frameType", "type", "name"])
                .unwrap_or_default()),
            other => Err(self.mistyped("context", "a string or a list of strings", &other)),
        };
        frames.into_iter().map(name).collect()
    }

    pub(crate) fn value(&mut self) -> Value {
        self.take("target").or_else(|| self.take("value")).unwrap_or_default()
    }

    /// What is left, without the fields that are not for the listener.
    pub(crate) fn rest(mut self) -> Vec<(String, Value)> {
        self.fields
            .retain(|(name, value)| !is_metadata(name) && name != "templates" && !value.is_blank());
        self.fields
    }

    /// Every field, for an act whose meaning is inferred later.
    pub(super) fn unknown_fields(self) -> Result<Vec<(String, Value)>, Error> {
        for (field, value) in &self.fields {
            if let Value::Text(text) = value
                && SLOT_FIELDS.iter().chain(&FRAME_FIELDS).any(|known| same_name(known, field))
            {
                self.name(field, text.clone())?;
            }
        }
        Ok(self.fields)
    }

    pub(super) fn slot(mut self) -> Result<Slot, Error> {
        let name = self.required_text("slotName")?;
        let type_name = self.text("slotType")?.unwrap_or_default();
        let mut context = self.context()?;
        context.extend(self.text("frameType")?);
        Ok(Slot { name, type_name, value: self.value(), context, extra: self.rest() })
    }

    pub(super) fn frame(mut self) -> Result<Frame, Error> {
        let name = self.required_text("frameType")?;
        Ok(Frame { name, value: self.value(), context: self.context()?, extra: self.rest() })
    }

    pub(crate) fn failure(&mut self) -> Result<Failure, Error> {
        Ok(match self.text("failType")? {
            Some(cause) if is_one_of(&cause, &["MIN"]) => Failure::TooFew,
            Some(cause) if is_one_of(&cause, &["MAX"]) => Failure::TooMany,
            Some(cause) if !is_one_of(&cause, &["VC", ""]) => Failure::Other(cause),
            _ => Failure::Invalid,
        })
    }

    pub(super) fn message(mut self) -> Result<String, Error> {
        if let Some(message) = self.text("msg")? {
            return Ok(message);
        }
        self.any_text(&["message", "content", "text", "raw", "value", "target"])
            .or_else(|| self.take("templates").and_then(first_phrase))
            .ok_or_else(|| self.error("msg", "is missing"))
    }
}

/// `templates` holds finished phrases, listed by channel.
fn first_phrase(templates: Value) -> Option<String> {
    match templates {
        Value::Text(phrase) => Some(phrase),
        Value::List(items) => items.into_iter().find_map(first_phrase),
        Value::Frame(fields) => fields
            .into_iter()
            .filter(|(name, _)| !is_metadata(name))
            .find_map(|(_, value)| first_phrase(value)),
        _ => None,
    }
}

/// `slotName` and `slot_name` are one field.
fn same_name(left: &str, right: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|&b| b != b'_').map(|b| b.to_ascii_lowercase())
    }
    left == right || letters(left).eq(letters(right))
}

pub(super) fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word.trim()))
}
