//! Compares the slots of a match with those that a test expects.

use std::collections::{BTreeMap, BTreeSet};

use super::file::{Case, TestFile};
use crate::build::read::Combination;
use crate::{Match, Value};

/// Says what is wrong, as the rest of a sentence about the utterance.
pub(super) fn check(
    found: &Match<'_>,
    case: &Case,
    combination: &Combination,
    tests: &TestFile,
) -> Result<(), String> {
    let mut expected: BTreeMap<&str, Value> =
        case.slots.iter().map(|(name, value)| (&**name, value.clone())).collect();
    if !combination.inferred_domains.is_empty() {
        let domains = combination.inferred_domains.iter().map(|domain| Value::from(&**domain));
        expected.insert("domain", Value::List(domains.collect()));
    }
    let promised: BTreeSet<&str> = combination.slots.iter().map(|slot| &**slot).collect();
    if !expected.keys().eq(&promised) {
        let [expected, promised] = [Vec::from_iter(expected.into_keys()), Vec::from_iter(promised)];
        return Err(format!(
            "is expected to fill [{}], but its combination has [{}]",
            expected.join(", "),
            promised.join(", ")
        ));
    }
    if combination.context_area {
        expected.insert("area", Value::from(&tests.context_area));
    }
    if let Some(extra) = found.slots().iter().find(|slot| !expected.contains_key(slot.name)) {
        return Err(format!("also gives `{}: {}`", extra.name, shown(&extra.value)));
    }
    for (name, expected) in &expected {
        let Some(value) = found.get(name) else { return Err(format!("does not fill `{name}`")) };
        if !agrees(expected, value) {
            return Err(format!("gives `{name}: {}`, not `{}`", shown(value), shown(expected)));
        }
    }
    let name = found.get("name").and_then(Value::as_str);
    let named = tests.domains.iter().filter(|(entity, _)| Some(&**entity) == name);
    let domains = Vec::from_iter(named.map(|(_, domain)| domain));
    let allowed = &combination.name_domains;
    match domains.first() {
        Some(domain) if !allowed.is_empty() && !domains.iter().any(|it| allowed.contains(it)) => {
            Err(format!("names a `{domain}`, which its combination's `name_domains` lack"))
        }
        _ => Ok(()),
    }
}

/// A list on either side stands for any of its items.
fn agrees(expected: &Value, got: &Value) -> bool {
    match (expected, got) {
        (Value::List(expected), Value::List(got)) => got.iter().all(|it| expected.contains(it)),
        (Value::List(items), one) | (one, Value::List(items)) => items.contains(one),
        _ => expected == got,
    }
}

/// A value as YAML writes it, so that `"5"` can be told from `5`.
fn shown(value: &Value) -> String {
    match value {
        Value::Text(text) => format!("\"{text}\""),
        Value::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(shown)).join(", ")),
        other => other.to_string(),
    }
}
