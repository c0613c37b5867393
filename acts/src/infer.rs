//! The known act that an unknown one is most like.

use std::borrow::Cow;

use crate::identifier;
use crate::read::{Object, SUBJECT_FIELDS};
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
    let [slot_fields, frame_fields] = SUBJECT_FIELDS;
    let mut object = Object::new(fields.clone());
    let message =
        object.any_text(&["msg", "message", "text", "utterance", "content", "question", "prompt"]);
    let slot_name = object
        .any_text(&slot_fields)
        .or_else(|| says(&["request", "ask"]).then(|| object.any_text(&["field", "name"]))?);
    let type_name = object.any_text(&["slotType"]).unwrap_or_default();
    let frame_name = object.any_text(&frame_fields);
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
            match () {
                () if fails => Act::SlotNotifyFailure(slot, failure),
                () if confirms => Act::SlotConfirm(slot),
                () if offers && is_list => Act::SlotOffer(slot),
                () if offers => Act::SlotOfferSepInform(slot),
                () if says(&["more"]) => Act::SlotRequestMore(slot),
                () if !slot.value.is_blank() => Act::SlotInform(slot),
                () if says(&["notif", "inform", "remind"]) => Act::SlotNotify(slot),
                () => Act::SlotRequest(slot),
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
            match () {
                () if confirms => Act::FrameConfirm(frame),
                () if offers && is_list => Act::FrameOffer(frame),
                () if offers => Act::FrameOfferSepInform(frame),
                () if says(&["more"]) && !has_content => Act::SlotRequestMore(Slot::new("task")),
                () => Act::UserDefinedInform(frame),
            }
        }
    };
    let is_gate = says(&["gate"]) && matches!(act, Act::SlotRequest(_));
    Step { name, act: Cow::Owned(act), is_gate }
}
