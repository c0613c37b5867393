//! Different names that would be one name in Rust.

use std::collections::BTreeMap;

use ovos_locale_project::names::{pascal_case, snake_case as field_name};

use super::reader::Reader;
use super::rules;
use super::{Language, signature};

pub(super) fn report(languages: &[Language], reader: &mut Reader<'_>) {
    let signatures = signature::signatures(languages);
    let mut places = BTreeMap::new();
    for intent in languages.iter().flat_map(|language| &language.model.intents) {
        places.entry(&*intent.name.text).or_insert(intent.name.at);
    }
    for (earlier, later, ident) in collisions(signatures.keys(), pascal_case) {
        let message = format!("the intents `{earlier}` and `{later}` are both `{ident}` in Rust");
        let at = places[if reader.is_in_base(places[later]) { earlier } else { later }];
        let help = "spell them alike if they are one intent, or rename one";
        reader.report(rules::NAME_COLLISION, at, message, help);
    }
    for (intent, slots) in &signatures {
        for (earlier, later, ident) in collisions(slots.keys(), field_name) {
            let message = format!(
                "the slots `{earlier}` and `{later}` of this intent are both `{ident}` in Rust"
            );
            let help = "spell them alike if they are one slot, or rename one";
            reader.report(rules::NAME_COLLISION, places[intent.as_str()], message, help);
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
