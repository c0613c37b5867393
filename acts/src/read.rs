//! From parsed JSON to a typed request.

use crate::value::is_metadata;
use crate::{Act, Error, Failure, Frame, Request, Slot, Turn, Value};

/// A name is worded again for each option that it has, so its length must be bounded.
pub(crate) const MAX_NAME_BYTES: usize = 1024;

/// Where an act of an unknown type may name its slot or its frame.
pub(crate) const SUBJECT_FIELDS: [[&str; 2]; 2] = [["slotName", "slot"], ["frameType", "frame"]];

pub(crate) fn request(json: Value) -> Result<Request, Error> {
    let Value::Frame(fields) = json else {
        let problem = format!("is missing: the request is {}, not an object", json.type_name());
        return Err(Error::Field { path: "dialog_acts".to_owned(), problem });
    };
    let mut object = Object { fields, within: None };
    let acts = match object.take("dialog_acts") {
        Some(Value::List(acts)) => acts,
        Some(other) => return Err(object.mistyped("dialog_acts", "a list", &other)),
        None => return Err(object.error("dialog_acts", "is missing")),
    };
    let acts = acts.into_iter().enumerate().map(|(index, json)| act(index, json));
    Ok(Request {
        dialog_acts: acts.collect::<Result<_, _>>()?,
        style: object.text("style")?.unwrap_or_default(),
        language: object.text("language")?.unwrap_or_default(),
        last_utterance: object.text("last_utterance")?.unwrap_or_default(),
        history: match object.take("history") {
            Some(Value::List(turns)) => history(turns)?,
            Some(Value::Text(lines)) => lines.lines().map(labelled_turn).collect(),
            Some(other) => return Err(object.mistyped("history", "a list", &other)),
            None => Vec::new(),
        },
    })
}

fn act(index: usize, json: Value) -> Result<Act, Error> {
    let mut object = Object::item("dialog_acts", index, json)?;
    let name = object.required_text("type")?;
    Ok(match name.trim().rsplit('.').next().unwrap_or_default() {
        "SlotRequest" => Act::SlotRequest(object.slot()?),
        "SlotNotify" => Act::SlotNotify(object.slot()?),
        "SlotRequestMore" => Act::SlotRequestMore(object.slot()?),
        "SlotNotifyFailure" => {
            let failure = object.failure()?;
            Act::SlotNotifyFailure(object.slot()?, failure)
        }
        "SlotConfirm" => Act::SlotConfirm(object.slot()?),
        "SlotInform" => Act::SlotInform(object.slot()?),
        "SlotOffer" => Act::SlotOffer(object.slot()?),
        "SlotOfferSepInform" => Act::SlotOfferSepInform(object.slot()?),
        "SlotOfferZepInform" => Act::SlotOfferZepInform(object.slot()?),
        "SlotOfferOutlier" => Act::SlotOfferOutlier(object.slot()?),
        "SlotOfferSepInformConfirm" => Act::SlotOfferSepInformConfirm(object.slot()?),
        "FrameConfirm" => Act::FrameConfirm(object.frame()?),
        "FrameInform" => Act::FrameInform(object.frame()?),
        "FrameOffer" => Act::FrameOffer(object.frame()?),
        "FrameOfferSepInform" => Act::FrameOfferSepInform(object.frame()?),
        "FrameOfferZepInform" => Act::FrameOfferZepInform(object.frame()?),
        "FrameOfferOutlier" => Act::FrameOfferOutlier(object.frame()?),
        "UserDefinedInform" => Act::UserDefinedInform(object.frame()?),
        "RawInform" => Act::RawInform(object.message()?),
        "ForwardDialogAct" => Act::ForwardDialogAct(object.message()?),
        "AskRequestForDelayDialogAct" => Act::AskRequestForDelayDialogAct(object.message()?),
        "FillRequestForDelayDialogAct" => Act::FillRequestForDelayDialogAct(object.message()?),
        "ResponseRequestForDelayDialogAct" => {
            Act::ResponseRequestForDelayDialogAct(object.message()?)
        }
        "DumbDialogAct" => Act::DumbDialogAct,
        _ => {
            for (field, value) in &object.fields {
                if let Value::Text(text) = value
                    && SUBJECT_FIELDS.as_flattened().iter().any(|known| same_name(known, field))
                {
                    object.name(field, text.clone())?;
                }
            }
            Act::Unknown { name, fields: object.fields }
        }
    })
}

fn history(turns: Vec<Value>) -> Result<Vec<Turn>, Error> {
    let mut history = Vec::with_capacity(turns.len());
    for (index, json) in turns.into_iter().enumerate() {
        if let Value::Text(line) = &json {
            history.push(labelled_turn(line));
            continue;
        }
        let mut object = Object::item("history", index, json)?;
        let speaker = object.any_text(&["role", "speaker", "from"]);
        match object.any_text(&["content", "text", "utterance", "message", "msg"]) {
            Some(text) => history.push(turn(&speaker.unwrap_or_default(), text)),
            // An exchange: `{"user": …, "system": …}`.
            None => history.extend(object.fields.into_iter().filter_map(|field| match field {
                (speaker, Value::Text(text)) => Some(turn(&speaker, text)),
                _ => None,
            })),
        }
    }
    Ok(history)
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word.trim()))
}

const USERS: &[&str] = &["user", "human", "customer"];

fn turn(speaker: &str, text: String) -> Turn {
    if is_one_of(speaker, USERS) { Turn::User(text) } else { Turn::Assistant(text) }
}

/// `User: hello`, or a line with no speaker, which may be the assistant's.
fn labelled_turn(line: &str) -> Turn {
    match line.split_once(':') {
        Some((speaker, text))
            if is_one_of(speaker, USERS)
                || is_one_of(speaker, &["assistant", "system", "bot", "agent"]) =>
        {
            turn(speaker, text.trim().to_owned())
        }
        _ => Turn::Assistant(line.to_owned()),
    }
}

/// A JSON object whose fields are taken out as they are read.
pub(crate) struct Object {
    fields: Vec<(String, Value)>,
    within: Option<(&'static str, usize)>,
}

impl Object {
    pub(crate) fn new(fields: Vec<(String, Value)>) -> Self {
        Self { fields, within: None }
    }

    fn item(list: &'static str, index: usize, json: Value) -> Result<Self, Error> {
        match json {
            Value::Frame(fields) => Ok(Self { fields, within: Some((list, index)) }),
            other => Err(Error::Field {
                path: format!("{list}[{index}]"),
                problem: format!("must be an object, not {}", other.type_name()),
            }),
        }
    }

    fn error(&self, field: &str, problem: &str) -> Error {
        let path = match self.within {
            Some((list, index)) => format!("{list}[{index}].{field}"),
            None => field.to_owned(),
        };
        Error::Field { path, problem: problem.to_owned() }
    }

    fn mistyped(&self, field: &str, expected: &str, found: &Value) -> Error {
        self.error(field, &format!("must be {expected}, not {}", found.type_name()))
    }

    /// A null field counts as absent.
    fn take(&mut self, field: &str) -> Option<Value> {
        let index = self.fields.iter().position(|(name, _)| same_name(name, field))?;
        Some(self.fields.remove(index).1).filter(|value| *value != Value::Null)
    }

    fn text(&mut self, field: &str) -> Result<Option<String>, Error> {
        match self.take(field) {
            Some(Value::Text(text)) => Ok(Some(text)),
            Some(other) => Err(self.mistyped(field, "a string", &other)),
            None => Ok(None),
        }
    }

    fn required_text(&mut self, field: &str) -> Result<String, Error> {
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
        match self.fields.remove(index).1 {
            Value::Text(text) => Some(text),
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

    fn slot(mut self) -> Result<Slot, Error> {
        let name = self.required_text("slotName")?;
        let type_name = self.text("slotType")?.unwrap_or_default();
        let mut context = self.context()?;
        context.extend(self.text("frameType")?);
        Ok(Slot { name, type_name, value: self.value(), context, extra: self.rest() })
    }

    fn frame(mut self) -> Result<Frame, Error> {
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

    fn message(mut self) -> Result<String, Error> {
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
