//! Lists that are only known while the program runs.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::text;
use crate::trie::Trie;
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
    /// `spoken` is literal text, never a template. Case and punctuation at word edges are ignored.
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
    nodes: Vec<Node>,
}

#[derive(Clone, Default)]
struct Node {
    /// Sorted by character.
    children: Vec<(char, u32)>,
    entries: Vec<u32>,
}

impl List {
    /// An empty list, which nothing matches.
    pub const fn new() -> Self {
        Self { entries: Vec::new(), nodes: Vec::new() }
    }

    /// Adds an entry.
    pub fn push(&mut self, entry: impl Into<Entry>) {
        let entry = entry.into();
        if self.nodes.is_empty() {
            self.nodes.push(Node::default());
        }
        let mut at = 0;
        for c in text::key(&entry.spoken) {
            let fresh = self.nodes.len();
            let children = &mut self.nodes[at].children;
            at = match children.binary_search_by_key(&c, |child| child.0) {
                Ok(index) => children[index].1 as usize,
                Err(index) => {
                    children.insert(index, (c, fresh as u32));
                    self.nodes.push(Node::default());
                    fresh
                }
            };
        }
        self.nodes[at].entries.push(self.entries.len() as u32);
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

impl Trie for &List {
    fn root(self) -> u32 {
        0
    }

    #[inline]
    fn child(self, node: u32, c: char) -> Option<u32> {
        let children = &self.nodes.get(node as usize)?.children;
        let index = children.binary_search_by_key(&c, |child| child.0).ok()?;
        Some(children[index].1)
    }

    #[inline]
    fn items(self, node: u32) -> impl Iterator<Item = u32> {
        self.nodes[node as usize].entries.iter().copied()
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
