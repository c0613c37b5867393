//! The values that ovos-core 3's typed-slots plugin found in an utterance.

use std::time::Duration;

use jiff::civil::DateTime;
use ovos_locale::Message;
use ovos_locale::value::{Number, SlotValue};
use serde_json::Value;

/// The core lists values by type and not by slot. A slot's is the one that was read from its text.
pub(super) fn value_in(dispatch: &Message, slot_type: &str, text: &str) -> Option<SlotValue> {
    let found = dispatch.data.get("typed_slots")?.get(slot_type)?.as_array()?;
    let value = &found.iter().find(|entry| entry["surface"] == text)?["value"];
    match slot_type {
        "number" => number(value).map(SlotValue::Number),
        "duration" => Duration::try_from_secs_f64(value.as_f64()?).ok().map(SlotValue::Duration),
        // The core writes it in the user's zone, so the offset adds nothing.
        "date" => {
            let time: DateTime = value.as_str()?.trim_end_matches('Z').parse().ok()?;
            Some(SlotValue::When(time.into()))
        }
        _ => None,
    }
}

fn number(value: &Value) -> Option<Number> {
    value.as_i64().map(Number::from).or_else(|| value.as_f64().map(Number::from))
}
