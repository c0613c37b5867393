//! `requires_context` and `excludes_context`.

use crate::table::{ANY, Condition, Group, Table, tag};
use crate::value::{Context, Value};

/// A context that the caller gave, or one that a compiled list value carries.
#[derive(Clone, Copy)]
pub(crate) enum Known<'a> {
    Given(&'a Context),
    Stored(u32),
}

#[derive(Clone, Copy)]
pub(super) enum Fact<'a> {
    Given(&'a Value),
    Stored(u32),
}

impl<'a> Known<'a> {
    #[inline]
    pub(super) fn get(self, table: Table<'_>, key: u32) -> Option<Fact<'a>> {
        match self {
            Self::Given(context) => Some(Fact::Given(context.get(table.string(key))?.unwrapped())),
            Self::Stored(map) => {
                let (_, value) = table.entries(map).find(|entry| entry.0 == key)?;
                if table.word(value) != tag::MAP {
                    return Some(Fact::Stored(value));
                }
                let inner = table.entries(value).find(|entry| table.string(entry.0) == "value");
                Some(Fact::Stored(inner.map_or(0, |entry| entry.1)))
            }
        }
    }

    /// Lays this context over one that leaves the requirements in `unmet` (a bit each) unmet.
    /// Gives those still unmet, or `None` if this context rules the group out.
    pub fn apply(self, table: Table<'_>, group: &Group, mut unmet: u32) -> Option<u32> {
        for (index, condition) in table.sequence(group.requires).enumerate() {
            let condition = Condition::read(table, condition);
            let Some(fact) = self.get(table, condition.key) else { continue };
            if condition.values != ANY && !fact.is_among(table, condition.values) {
                return None;
            } else if condition.values == ANY && fact.is_null() {
                unmet |= 1 << index;
            } else {
                unmet &= !(1 << index);
            }
        }
        for condition in table.sequence(group.excludes) {
            let condition = Condition::read(table, condition);
            if self
                .get(table, condition.key)
                .is_some_and(|fact| fact.is_among(table, condition.values))
            {
                return None;
            }
        }
        Some(unmet)
    }
}

impl Fact<'_> {
    fn is_null(self) -> bool {
        matches!(self, Self::Given(Value::Null) | Self::Stored(0))
    }

    fn is_among(self, table: Table<'_>, values: u32) -> bool {
        table.sequence(values).any(|value| match self {
            Self::Given(given) => table.value_is(value, given),
            Self::Stored(stored) => stored == value,
        })
    }

    pub fn to_value(self, table: Table<'_>) -> Value {
        match self {
            Self::Given(value) => value.clone(),
            Self::Stored(value) => table.value(value),
        }
    }
}

/// A bit for each of a group's requirements.
pub(super) fn all_requirements(table: Table<'_>, group: &Group) -> u32 {
    ((1u64 << table.word(group.requires)) - 1) as u32
}
