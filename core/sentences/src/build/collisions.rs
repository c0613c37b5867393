//! Different names that would be one name in Rust.

use std::collections::BTreeMap;

use ovos_locale_project::names::{pascal_case, snake_case as field_name};

use super::problem::{Fault, Problems};
use super::{Language, signature};

pub(super) fn report(languages: &[Language], problems: &mut Problems) {
    let signatures = signature::signatures(languages);
    let mut places = BTreeMap::new();
    for intent in languages.iter().flat_map(|language| &language.intents) {
        places.entry(&*intent.text).or_insert(intent.at);
    }
    for (earlier, later, ident) in collisions(signatures.keys(), pascal_case) {
        let message = format!("the intents `{earlier}` and `{later}` are both `{ident}` in Rust");
        problems.report(
            Fault::NameCollision,
            places[later],
            message,
            "spell them alike if they are one intent, or rename one",
        );
    }
    for (intent, slots) in &signatures {
        for (earlier, later, ident) in collisions(slots.keys(), field_name) {
            let message = format!(
                "the slots `{earlier}` and `{later}` of this intent are both `{ident}` in Rust"
            );
            problems.report(
                Fault::NameCollision,
                places[intent.as_str()],
                message,
                "spell them alike if they are one slot, or rename one",
            );
        }
    }
}

fn collisions<'n>(
    names: impl Iterator<Item = &'n String>,
    ident: fn(&str) -> String,
) -> Vec<(&'n str, &'n str, String)> {
    let mut owners = BTreeMap::new();
    let collision = |name: &'n String| {
        let owner = *owners.entry(ident(name)).or_insert(name);
        (owner != name).then(|| (owner.as_str(), name.as_str(), ident(name)))
    };
    names.filter_map(collision).collect()
}
