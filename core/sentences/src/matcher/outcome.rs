//! The result of matching.

use alloc::string::String;
use alloc::vec::Vec;

use super::context::Known;
use super::path::{Filled, Filling, Path};
use super::search::Search;
use super::utterance::Utterance;
use crate::table::{CAPTURE, Condition, Group, ListValue, Range};
use crate::value::Value;

/// A recognised sentence, with its slots by name.
#[derive(Clone, Debug, PartialEq)]
pub struct Match<'t> {
    intent: &'t str,
    response: &'t str,
    slots: Vec<Slot<'t>>,
    captures: Vec<(&'t str, String)>,
    metadata: Value,
}

/// A filled slot of a [`Match`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slot<'t> {
    /// The slot's name.
    pub name: &'t str,
    /// Its value.
    pub value: Value,
    /// The words that filled it, normalised. Empty if the group or the context filled it.
    pub spoken: String,
    /// The `metadata` of the list value that filled it, or [`Value::Null`].
    pub metadata: Value,
}

impl<'t> Match<'t> {
    /// The intent's name, such as `HassTurnOn`.
    pub fn intent(&self) -> &'t str {
        self.intent
    }

    /// The slots: those spoken, in order, then those from the context, then the group's fixed ones.
    pub fn slots(&self) -> &[Slot<'t>] {
        &self.slots
    }

    /// The value of one slot.
    pub fn get(&self, slot: &str) -> Option<&Value> {
        self.slots.iter().find(|s| s.name == slot).map(|s| &s.value)
    }

    /// The words that `{list:@name}` captured.
    pub fn capture(&self, name: &str) -> Option<&str> {
        self.captures.iter().find(|c| c.0 == name).map(|c| c.1.as_str())
    }

    /// The group's `response` key, or `default`.
    pub fn response(&self) -> &'t str {
        self.response
    }

    /// The group's `metadata`, or [`Value::Null`].
    pub fn metadata(&self) -> &Value {
        &self.metadata
    }
}

impl<'a> Search<'a> {
    /// `table` is the search's own table, under the lifetime that the result may borrow it for.
    pub(super) fn outcome<'t>(
        &self,
        table: crate::table::Table<'t>,
        text: &Utterance,
        group: &Group,
        path: &Path,
    ) -> Match<'t> {
        let at = |index: u32| index.checked_sub(1).map(|index| &self.filled[index as usize]);
        let latest_first = core::iter::successors(at(path.filled), |filled| at(filled.previous));

        let mut slots: Vec<Slot<'t>> = Vec::new();
        let mut captures = Vec::new();
        let is_free = |slots: &[Slot<'_>], name: &str| slots.iter().all(|slot| slot.name != name);
        for filled in latest_first.clone() {
            let slot = table.word(filled.node + 2);
            let name = table.string(slot >> 1);
            let spoken = text.excerpt(filled.start.into(), filled.end.into(), filled.broken);
            if slot & CAPTURE != 0 {
                captures.push((name, spoken));
            } else if is_free(&slots, name) {
                let (value, metadata) = self.value_and_metadata(filled, &spoken);
                slots.push(Slot { name, value, spoken, metadata });
            }
        }
        slots.reverse();

        let unspoken =
            |name, value| Slot { name, value, spoken: String::new(), metadata: Value::Null };
        for condition in table.sequence(group.requires).map(|at| Condition::read(table, at)) {
            if condition.slot != 0 && is_free(&slots, table.string(condition.slot)) {
                let fact = (latest_first.clone().filter_map(|filled| self.context_of(filled.with)))
                    .chain([Known::Given(self.query.context)])
                    .find_map(|known| known.get(table, condition.key));
                slots.extend(
                    fact.map(|fact| unspoken(table.string(condition.slot), fact.to_value(table))),
                );
            }
        }
        for (name, value) in table.entries(group.slots) {
            if is_free(&slots, table.string(name)) {
                slots.push(unspoken(table.string(name), table.value(value)));
            }
        }
        Match {
            intent: table.string(group.intent),
            response: table.string(group.response),
            slots,
            captures,
            metadata: table.value(group.metadata),
        }
    }

    fn value_and_metadata(&self, filled: &Filled<'a>, spoken: &str) -> (Value, Value) {
        let table = self.table;
        let value = match filled.with {
            Filling::Wildcard => Value::Null,
            Filling::Entry(entry) => entry.value().clone(),
            Filling::Tenths(tenths) => {
                let range = Range::read(table, table.node(filled.node).1);
                // Adding zero turns the -0 of a negative multiplier into 0.
                Value::Number(tenths as f64 / 10.0 * table.float(range.multiplier) + 0.0)
            }
            Filling::Stored(value) => table.value(ListValue::read(table, value).out),
        };
        let metadata = match filled.with {
            Filling::Stored(value) => table.value(ListValue::read(table, value).metadata),
            _ => Value::Null,
        };
        (if value == Value::Null { spoken.into() } else { value }, metadata)
    }
}
