//! Lists that are only known while the program runs.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::table::Item;
use crate::text;
use crate::trie::GrowingTrie;
use crate::value::{Context, Value};

/// One thing that can be named: what is said, what the slot gets, and what that tells about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    spoken: String,
    value: Value,
    context: Context,
}

impl Entry {
    /// An entry that is said as `spoken` and fills the slot with that same text.
    ///
    /// `spoken` is literal text, never a template. Case and punctuation at word edges are ignored,
    /// and its hyphens need not be said.
    pub fn new(spoken: impl Into<String>) -> Self {
        let spoken = spoken.into();
        Self { value: Value::from(&spoken), spoken, context: Context::new() }
    }

    /// Fills the slot with `value` instead, such as an entity's id.
    #[must_use]
    pub fn with_value(mut self, value: impl Into<Value>) -> Self {
        self.value = value.into();
        self
    }

    /// Adds to the context when this entry is named, such as `("domain", "light")`.
    #[must_use]
    pub fn with_context(mut self, key: impl Into<String>, value: impl Into<Value>) -> Self {
        self.context.set(key, value);
        self
    }

    /// The same thing under another name, such as an alias.
    #[must_use]
    pub fn said_as(&self, spoken: impl Into<String>) -> Self {
        Self { spoken: spoken.into(), value: self.value.clone(), context: self.context.clone() }
    }

    /// What is said.
    pub fn spoken(&self) -> &str {
        &self.spoken
    }

    /// What the slot gets.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// What naming this entry adds to the context.
    pub fn context(&self) -> &Context {
        &self.context
    }
}

impl From<&str> for Entry {
    fn from(spoken: &str) -> Self {
        Self::new(spoken)
    }
}

impl From<String> for Entry {
    fn from(spoken: String) -> Self {
        Self::new(spoken)
    }
}

/// The names of a home's devices, areas or floors. It may change between any two utterances.
///
/// Entries are indexed as they are added, so matching does not slow down as the list grows.
/// Several may be said alike: the first whose context suits the sentence is taken.
#[derive(Clone, Default)]
pub struct List {
    entries: Vec<Entry>,
    /// Its items are indexes of entries.
    pub(crate) index: GrowingTrie,
}

impl List {
    /// An empty list, which nothing matches.
    pub const fn new() -> Self {
        Self { entries: Vec::new(), index: GrowingTrie::EMPTY }
    }

    /// Adds an entry.
    pub fn push(&mut self, entry: impl Into<Entry>) {
        let entry = entry.into();

        for (key, liberty) in text::keys(&entry.spoken) {
            self.index.insert(&key, Item { value: self.entries.len() as u32, liberty });
        }
        self.entries.push(entry);
    }

    /// Removes the entries for which `keep` is false, and indexes the rest anew.
    pub fn retain(&mut self, keep: impl FnMut(&Entry) -> bool) {
        let before = self.entries.len();
        self.entries.retain(keep);
        if self.entries.len() < before {
            *self = core::mem::take(&mut self.entries).into_iter().collect();
        }
    }

    /// The entries, in the order in which they were added.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }
}

impl fmt::Debug for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(&self.entries).finish()
    }
}

impl<E: Into<Entry>> Extend<E> for List {
    fn extend<I: IntoIterator<Item = E>>(&mut self, entries: I) {
        entries.into_iter().for_each(|entry| self.push(entry));
    }
}

impl<E: Into<Entry>> FromIterator<E> for List {
    fn from_iter<I: IntoIterator<Item = E>>(entries: I) -> Self {
        let mut list = Self::new();
        list.extend(entries);
        list
    }
}

impl<E: Into<Entry>, const N: usize> From<[E; N]> for List {
    fn from(entries: [E; N]) -> Self {
        entries.into_iter().collect()
    }
}
