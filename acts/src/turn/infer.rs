//! The known act that an unknown one is most like.

use std::borrow::Cow;

use crate::request::object::{FRAME_FIELDS, Object, SLOT_FIELDS};
use crate::words::identifier;
use crate::{Act, Failure, Frame, Slot, Value};

/// An act of a known type, in the place of the one that was asked for.
pub(crate) struct Step<'a> {
    /// The type that was asked for.
    pub(crate) name: &'a str,
    pub(crate) act: Cow<'a, Act>,
    /// It asks whether the user wants to fill the slot at all.
    pub(crate) is_gate: bool,
}

pub(crate) fn step(act: &Act) -> Step<'_> {
    let name = act.name();
    let Act::Unknown { fields, .. } = act else {
        return Step { name, act: Cow::Borrowed(act), is_gate: false };
    };
    let words = identifier::words(name);
    let says = |starts: &[&str]| {
        words.split(' ').any(|word| starts.iter().any(|start| word.starts_with(start)))
    };
    let mut object = Object::new(fields.clone());
    let message =
        object.any_text(&["msg", "message", "text", "utterance", "content", "question", "prompt"]);
    let mut slot_name = object.any_text(&SLOT_FIELDS);
    if slot_name.is_none() && says(&["request", "ask"]) {
        slot_name = object.any_text(&["field", "name"]);
    }
    let type_name = object.any_text(&["slotType"]).unwrap_or_default();
    let frame_name = object.any_text(&FRAME_FIELDS);
    let mut context = object.context().unwrap_or_default();
    let failure = object.failure().unwrap_or(Failure::Invalid);
    let value = object.value();
    let mut extra = object.rest();

    let fails = says(&["fail", "error", "reject", "invalid"]) || failure != Failure::Invalid;
    let offers = says(&["offer", "suggest", "recommend", "propos", "choose", "choice", "select"]);
    let confirms = says(&["confirm", "verif"]);
    let is_list = matches!(value, Value::List(_));
    let act = match (message, slot_name) {
        (Some(message), _) if value.is_blank() && extra.is_empty() => Act::RawInform(message),
        (message, Some(name)) => {
            extra.extend(message.map(|message| ("message".to_owned(), Value::Text(message))));
            context.extend(frame_name);
            let slot = Slot { name, type_name, value, context, extra };
            match is_list {
                _ if fails => Act::SlotNotifyFailure(slot, failure),
                _ if confirms => Act::SlotConfirm(slot),
                true if offers => Act::SlotOffer(slot),
                false if offers => Act::SlotOfferSepInform(slot),
                _ if says(&["more"]) => Act::SlotRequestMore(slot),
                _ if !slot.value.is_blank() => Act::SlotInform(slot),
                _ if says(&["notif", "inform", "remind"]) => Act::SlotNotify(slot),
                _ => Act::SlotRequest(slot),
            }
        }
        (message, None) => {
            extra.extend(message.map(|message| ("message".to_owned(), Value::Text(message))));
            let is_social =
                says(&["greet", "hello", "welcome", "goodbye", "bye", "farewell", "thank"]);
            let has_content = !value.is_blank() || !extra.is_empty();
            let mut name = match frame_name {
                Some(name) => name,
                None if is_social => words.clone(),
                None if has_content || fails => context.last().cloned().unwrap_or_default(),
                None => String::new(),
            };
            if fails {
                name.push_str("_failed");
            }
            let frame = Frame { name, value, context, extra };
            match is_list {
                _ if confirms => Act::FrameConfirm(frame),
                true if offers => Act::FrameOffer(frame),
                false if offers => Act::FrameOfferSepInform(frame),
                _ if says(&["more"]) && !has_content => Act::SlotRequestMore(Slot::new("task")),
                _ => Act::UserDefinedInform(frame),
            }
        }
    };
    let is_gate = says(&["gate"]) && matches!(act, Act::SlotRequest(_));
    Step { name, act: Cow::Owned(act), is_gate }
}
