//! From JSON to a typed request.

use super::limits::{MAX_REQUEST_BYTES, MAX_REQUEST_ITEMS, has_too_many_items};
use super::object::{Object, is_one_of};
use crate::{Act, Error, Request, Turn, Value};

impl Request {
    /// Reads one JSON object. Only `dialog_acts` is required.
    ///
    /// # Errors
    ///
    /// When the text is not JSON, is past [`MAX_REQUEST_BYTES`] or [`MAX_REQUEST_ITEMS`], or has a
    /// field that is missing or of the wrong type. The error names that field.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        if json.len() > MAX_REQUEST_BYTES {
            return Err(Error::TooLarge);
        }
        if has_too_many_items(json) {
            return Err(Error::TooManyItems);
        }
        let json = json.strip_prefix('\u{feff}').unwrap_or(json);
        request(serde_json::from_str(json).map_err(|error| Error::Json(error.to_string()))?)
    }
}

fn request(json: Value) -> Result<Request, Error> {
    let Value::Frame(fields) = json else {
        let problem = format!("is missing: the request is {}, not an object", json.type_name());
        return Err(Error::Field { path: "dialog_acts".to_owned(), problem });
    };
    let mut object = Object::new(fields);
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
            Some(Value::Text(lines)) if lines.lines().nth(MAX_REQUEST_ITEMS).is_some() => {
                return Err(Error::TooManyItems);
            }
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
        _ => Act::Unknown { name, fields: object.unknown_fields()? },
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

const USERS: &[&str] = &["user", "human", "customer"];
const ASSISTANTS: &[&str] = &["assistant", "system", "bot", "agent"];

fn turn(speaker: &str, text: String) -> Turn {
    if is_one_of(speaker, USERS) { Turn::User(text) } else { Turn::Assistant(text) }
}

/// `User: hello`, or a line with no speaker, which may be the assistant's.
fn labelled_turn(line: &str) -> Turn {
    let is_speaker = |name| is_one_of(name, USERS) || is_one_of(name, ASSISTANTS);
    match line.split_once(':') {
        Some((speaker, text)) if is_speaker(speaker) => turn(speaker, text.trim().to_owned()),
        _ => Turn::Assistant(line.to_owned()),
    }
}
