//! What the keys of a sentence file mean.

use std::rc::Rc;

use super::lists::list;
use super::node::{Node, Text};
use crate::Value;
use crate::build::limits::REQUIREMENTS;
use crate::build::model::{Condition, Definitions, Effects, Group, Intent, Model};
use crate::build::problem::{Fault, Problems};
use crate::build::template::Template;

pub(super) const FILE_KEYS: &[&str] =
    &["language", "intents", "lists", "expansion_rules", "skip_words", "settings", "responses"];

const GROUP_KEYS: &[&str] = &[
    "sentences",
    "slots",
    "requires_context",
    "excludes_context",
    "required_keywords",
    "expansion_rules",
    "lists",
    "response",
    "metadata",
    "settings",
];

/// The language that `documents` make up, merged in their order.
pub(crate) fn model(documents: &[Node], problems: &mut Problems) -> Model {
    for document in documents {
        problems.slips(document, "a sentence file", FILE_KEYS);
    }
    let mut merged = |key| {
        let nodes: Vec<&Node> = documents.iter().filter_map(|document| document.get(key)).collect();
        Node::merge(&nodes, &mut |first, later| {
            let earlier = problems.sources[first.at().file].path().display();
            let help = format!("files are merged, and `{earlier}` has {} here", first.describe());
            problems.expected(first.describe(), later, &help);
        })
    };
    let [intents, rules, lists, skip_words, settings] =
        ["intents", "expansion_rules", "lists", "skip_words", "settings"].map(&mut merged);

    let settings = settings.filter(|node| !node.is_null());
    if let Some(settings) = &settings {
        problems.record(settings, "`settings`", &["ignore_whitespace", "filter_with_regex"], &[]);
    }
    Model {
        intents: problems
            .map(intents.as_ref())
            .iter()
            .map(|(name, node)| intent(name, node, problems))
            .collect(),
        definitions: definitions(rules.as_ref(), lists.as_ref(), problems),
        skip_words: problems.texts(skip_words.as_ref()).into_iter().map(|word| word.text).collect(),
        ignore_whitespace: problems
            .flag(settings.as_ref().and_then(|node| node.get("ignore_whitespace")))
            == Some(true),
    }
}

fn intent(name: &Text, node: &Node, problems: &mut Problems) -> Intent {
    if node.is_null() {
        problems.report(
            Fault::SentenceSchema,
            name.at,
            "an intent needs `data`",
            "add `data:`, indented below it",
        );
    } else {
        problems.record(node, "an intent", &["data"], &["data"]);
    }
    let groups =
        problems.sequence(node.get("data")).iter().filter_map(|node| group(node, problems));
    Intent { name: name.clone(), groups: groups.collect() }
}

fn definitions(rules: Option<&Node>, lists: Option<&Node>, problems: &mut Problems) -> Definitions {
    let mut definitions = Definitions::default();
    for (name, body) in problems.map(rules) {
        let template = match problems.text(body) {
            Some(body) => Template::parse(body, problems),
            None => Template::faulty(name.clone()),
        };
        definitions.rules.insert(name.text.clone(), (name.clone(), template));
    }
    for (name, node) in problems.map(lists) {
        definitions.lists.insert(name.text.clone(), (name.clone(), list(name, node, problems)));
    }
    definitions
}

fn group(node: &Node, problems: &mut Problems) -> Option<Group> {
    problems.record(node, "a group of sentences", GROUP_KEYS, &["sentences"])?;
    let requires = problems.map(node.get("requires_context"));
    if let Some((key, _)) = requires.get(REQUIREMENTS) {
        let message = format!("`requires_context` has more than {REQUIREMENTS} keys");
        problems.report(Fault::TooLarge, key.at, message, "remove some");
        return None;
    }
    let exclusion = |entry| {
        let Condition { key, values, .. } = condition(entry);
        Condition { key, values: values.or(Some(vec![Value::Null])), slot: None }
    };
    let effects = Effects {
        response: problems.optional_text(node.get("response")).map(|text| text.text),
        slots: problems
            .map(node.get("slots"))
            .iter()
            .map(|(name, node)| (name.text.to_string(), node.to_value()))
            .collect(),
        requires: requires.iter().map(condition).collect(),
        excludes: problems.map(node.get("excludes_context")).iter().map(exclusion).collect(),
        keywords: problems
            .texts(node.get("required_keywords"))
            .into_iter()
            .map(|word| word.text)
            .collect(),
        metadata: node.get("metadata").map_or(Value::Null, Node::to_value),
    };
    for (_, condition) in requires {
        problems.slips(condition, "a required context", &["slot", "value"]);
    }
    let sentences = problems.texts(node.get("sentences"));
    Some(Group {
        sentences: sentences.into_iter().map(|text| Template::parse(text, problems)).collect(),
        definitions: definitions(node.get("expansion_rules"), node.get("lists"), problems),
        effects: Rc::new(effects),
    })
}

fn condition((key, node): &(Text, Node)) -> Condition {
    let written = node.to_value();
    let slot = match written.get("slot") {
        Some(Value::Text(slot)) if !slot.is_empty() => Some(slot.as_str().into()),
        Some(Value::Bool(true)) => Some(key.text.clone()),
        _ => None,
    };
    let values = match written.unwrapped() {
        Value::Null => None,
        Value::List(values) => Some(values.clone()),
        value => Some(vec![value.clone()]),
    };
    Condition { key: key.text.clone(), values, slot }
}
