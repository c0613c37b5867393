//! Taking a node as the kind of thing that the schema expects, and saying so when it is not.
//! A key with nothing after it counts as absent.

use std::rc::Rc;

use ovos_locale_project::closest_name;

use super::node::{Node, Text};
use super::scalar;
use super::yaml::QUOTE;
use crate::Value;
use crate::build::reader::{Extras, Reader};
use crate::build::rules;

impl Reader<'_> {
    pub(crate) fn expected(&mut self, wanted: &str, node: &Node, help: &str) {
        let found = match node {
            Node::Scalar(text) if !node.is_null() && text.text.len() <= 40 => {
                format!("`{}`", text.text.trim())
            }
            _ => node.describe().into(),
        };
        let message = format!("expected {wanted}, found {found}");
        self.report(&rules::SENTENCE_SCHEMA, node.at(), message, help);
    }

    pub(crate) fn map<'n>(&mut self, node: Option<&'n Node>) -> &'n [(Text, Node)] {
        match node {
            Some(Node::Map(_, entries)) => return entries,
            Some(node) if !node.is_null() => {
                self.expected("a map", node, "write `key: value` lines, indented")
            }
            _ => {}
        }
        &[]
    }

    pub(crate) fn sequence<'n>(&mut self, node: Option<&'n Node>) -> &'n [Node] {
        match node {
            Some(Node::Sequence(_, items)) => return items,
            Some(node) if !node.is_null() => {
                self.expected("a list", node, "start each item with `- `, on a line of its own")
            }
            _ => {}
        }
        &[]
    }

    /// Any scalar is taken as written, so that a bare `on` or `5` can be said.
    pub(crate) fn text(&mut self, node: &Node) -> Option<Text> {
        match node {
            Node::Scalar(text) if !text.text.is_empty() || !node.is_null() => {
                return Some(text.clone());
            }
            Node::Scalar(_) => self.expected("text", node, "write it, or remove the line"),
            _ => self.expected("text", node, QUOTE),
        }
        None
    }

    pub(crate) fn texts(&mut self, node: Option<&Node>) -> Vec<Text> {
        let texts: Vec<Text> =
            self.sequence(node).iter().filter_map(|item| self.text(item)).collect();
        texts.iter().for_each(|text| self.check_item(text));
        texts
    }

    /// Like [`texts`](Self::texts), without their places.
    pub(crate) fn words(&mut self, node: Option<&Node>) -> Vec<Rc<str>> {
        self.texts(node).into_iter().map(|word| word.text).collect()
    }

    pub(crate) fn optional_text(&mut self, node: Option<&Node>) -> Option<Text> {
        self.text(node.filter(|node| !node.is_null())?)
    }

    pub(crate) fn flag(&mut self, node: Option<&Node>) -> Option<bool> {
        let node = node.filter(|node| !node.is_null())?;
        let flag = node.to_value().as_bool();
        if flag.is_some() {
            return flag;
        }
        let meant = match node {
            Node::Scalar(text) => scalar::of_yaml(&text.text).as_bool(),
            _ => None,
        };
        match meant {
            Some(meant) => {
                let message = format!("in quotes this is text, and not the value `{meant}`");
                let help =
                    Extras { replacement: Some(meant.to_string()), .."remove the quotes".into() };
                self.report(&rules::SENTENCE_SCHEMA, node.at(), message, help);
            }
            None => self.expected("`true` or `false`", node, "write one of them"),
        }
        meant
    }

    pub(crate) fn number(&mut self, node: &Node) -> Option<f64> {
        let number = match node.to_value() {
            Value::Text(text) => text.parse().ok().filter(|number: &f64| number.is_finite()),
            value => value.as_f64(),
        };
        if number.is_none() {
            self.expected("a number", node, "write it in digits");
        }
        number
    }

    /// Checks that `node` is a map with each of `required`, and no key that looks like a slip for
    /// one of `known`. Other keys are ignored, as Home Assistant ignores them.
    pub(crate) fn record(
        &mut self,
        node: &Node,
        what: &str,
        known: &[&str],
        required: &[&str],
    ) -> Option<()> {
        if !matches!(node, Node::Map(..)) {
            let key = required.first().unwrap_or(&known[0]);
            self.expected(what, node, &format!("write a map with `{key}:` in it"));
            return None;
        }
        let slips = self.slips(node, what, known);
        let mut complete = true;
        for key in required.iter().filter(|key| node.get(key).is_none()) {
            complete = false;
            if !slips.contains(key) {
                let message = format!("{what} needs `{key}`");
                self.report(&rules::SENTENCE_SCHEMA, node.at(), message, format!("add `{key}:`"));
            }
        }
        complete.then_some(())
    }

    /// Reports misspelt keys, and gives what they were meant to be.
    pub(crate) fn slips<'k>(&mut self, node: &Node, what: &str, known: &[&'k str]) -> Vec<&'k str> {
        let mut slips = Vec::new();
        for (key, _) in node.entries().iter().filter(|(key, _)| !known.contains(&&*key.text)) {
            if let Some(meant) = nearly(&key.text, known) {
                let message = format!("`{}` is not a key of {what}", key.text);
                self.report(
                    &rules::UNKNOWN_KEY,
                    key.at,
                    message,
                    format!("did you mean `{meant}`?"),
                );
                slips.push(meant);
            }
        }
        slips
    }
}

/// The known key that `key` is, or is a slip for. One that only starts alike is neither.
pub(crate) fn nearly<'k>(key: &str, known: &[&'k str]) -> Option<&'k str> {
    closest_name(key, known.iter().copied().filter(|known| known.len().abs_diff(key.len()) <= 2))
}
