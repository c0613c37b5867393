//! Reads what the core heard by the skill's own language files.

use std::ops::Range;

use ovos_locale::{
    IntentSet, Localized, MAX_UTTERANCE_BYTES, Message, Role, canonical_intent_topic,
};
use serde_json::Value;

/// The keys of a dispatch that hide a slot of the same name.
const CORES_OWN_KEYS: [&str; 3] = ["utterance", "utterances", "lang"];

pub(crate) fn utterance(message: &Message) -> &str {
    let chosen = message.data.get("utterance").and_then(Value::as_str);
    chosen.or_else(|| message.data.get("utterances")?.get(0)?.as_str()).unwrap_or_default()
}

/// What the core's matcher may have put into slots, as text.
pub(crate) fn slot_values(dispatch: &Message) -> Vec<(&str, String)> {
    let text = |value: &Value| match value {
        Value::String(text) => Some(text.trim().to_string()).filter(|text| !text.is_empty()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    };
    let slots = dispatch.data.iter().filter(|(key, _)| !CORES_OWN_KEYS.contains(&key.as_str()));
    slots.filter_map(|(key, value)| Some((key.as_str(), text(value)?))).collect()
}

/// The intent that the core chose, unless the utterance fits none of its samples and does fit
/// another's. A fuzzy matcher can mix up a skill's intents, most of all in a script without spaces.
pub(crate) fn correct<I: IntentSet>(chosen: I, files: Localized<'_>, dispatch: &Message) -> I {
    let skill_id = dispatch.msg_type.split(':').next().unwrap_or_default();
    let barred =
        dispatch.context.get("session").and_then(|it| it["blacklisted_intents"].as_array());
    let is_barred = |intent: &I| {
        let mut topics = barred.into_iter().flatten().filter_map(Value::as_str);
        topics
            .any(|it| canonical_intent_topic(it).split_once(':') == Some((skill_id, intent.name())))
    };
    let exact = files.matches(utterance(dispatch)).filter(|found| I::from_match(found).is_some());
    let mut fitting =
        exact.filter_map(|found| I::from_name(found.name())).filter(|it| !is_barred(it));
    match fitting.next() {
        Some(best) if best != chosen && !fitting.any(|it| it == chosen) => best,
        _ => chosen,
    }
}

/// The typed form of the intent that the core chose, unless the files rule it out.
///
/// Where a sample fits exactly, the values are cut as `Intent::recognize` cuts them, so that a
/// skill behaves on a bus as in its tests.
pub(crate) fn resolve<'t, I: IntentSet>(
    intent: I,
    files: Localized<'_>,
    text: &'t str,
    values: &'t [(&str, String)],
) -> Option<I::Intent<'t>> {
    let name = intent.name();
    let from_core = |slot: &str| {
        let (_, value) = values.iter().find(|(key, _)| *key == slot)?;
        let refused =
            is_slot_blacklist::<I>(slot) && files.find(Role::Blacklist, slot, value) == Some(value);
        (!refused).then_some(value.as_str())
    };
    // ovos-core 3 can fill a slot from earlier in the conversation.
    let remembered = |slot: &str| {
        from_core(slot).filter(|value| !text.to_lowercase().contains(&value.to_lowercase()))
    };
    let mut exact = files.matches(text).filter(|found| found.name() == name);
    let typed = exact
        .find_map(|found| intent.with_slots(|slot| found.get(slot).or_else(|| remembered(slot))));

    // Without an utterance, it is another program that calls for the intent.
    let lacks_keyword = || {
        !text.is_empty()
            && files.has(Role::Required, name)
            && files.find(Role::Required, name, text).is_none()
    };
    typed.or_else(|| {
        let ruled_out = files.find(Role::Blacklist, name, text).is_some() || lacks_keyword();
        if ruled_out { None } else { intent.with_slots(from_core) }
    })
}

/// A `.blacklist` belongs to the intent of its name, and only failing that to the slot.
pub(crate) fn is_slot_blacklist<I: IntentSet>(name: &str) -> bool {
    I::from_name(name).is_none()
}

pub(crate) fn yes_or_no(files: Localized<'_>, answer: &str, yes: &str, no: &str) -> Option<bool> {
    if answer.len() > MAX_UTTERANCE_BYTES {
        return None;
    }
    let (yes, no) = (occurrences(files, yes, answer), occurrences(files, no, answer));
    let stands = |these: &[Range<usize>], others: &[Range<usize>]| {
        these
            .iter()
            .any(|it| !others.iter().any(|other| other.start <= it.start && it.end <= other.end))
    };
    let (yes, no) = (stands(&yes, &no), stands(&no, &yes));
    (yes != no).then_some(yes)
}

fn occurrences(files: Localized<'_>, voc: &str, text: &str) -> Vec<Range<usize>> {
    let (mut ranges, mut end) = (Vec::new(), 0);
    while let Some(found) = files.find(Role::Voc, voc, &text[end..]).filter(|it| !it.is_empty()) {
        let start = found.as_ptr().addr() - text.as_ptr().addr();
        end = start + found.len();
        ranges.push(start..end);
    }
    ranges
}
