//! Finding the keys that a text begins with, in a compiled list or a run-time one.

use alloc::vec::Vec;

use crate::table::Table;

pub(crate) trait Trie: Copy {
    fn root(self) -> u32;
    fn child(self, node: u32, c: char) -> Option<u32>;
    /// The items whose key ends at `node`.
    fn items(self, node: u32) -> impl Iterator<Item = u32>;

    /// Reports the end and the item of each key that starts at `start`, shortest first.
    #[inline]
    fn prefixes(self, text: &[char], start: usize, mut found: impl FnMut(usize, u32)) {
        let mut node = self.root();
        for (at, &c) in text.iter().enumerate().skip(start) {
            let Some(child) = self.child(node, c) else { return };
            node = child;
            self.items(node).for_each(|item| found(at + 1, item));
        }
    }

    /// Like [`Trie::prefixes`], where the text may lack the spaces of a key.
    fn prefixes_unspaced(self, text: &[char], start: usize, mut found: impl FnMut(usize, u32)) {
        let (mut node, mut at) = (self.root(), start);
        let mut past_a_space = Vec::new();
        loop {
            let next = text.get(at).copied();
            if next != Some(' ') {
                past_a_space.extend(self.child(node, ' ').map(|child| (child, at)));
            }
            if let Some(child) = next.and_then(|c| self.child(node, c)) {
                (node, at) = (child, at + 1);
                self.items(node).for_each(|item| found(at, item));
            } else if let Some(other) = past_a_space.pop() {
                (node, at) = other;
            } else {
                return;
            }
        }
    }
}

/// A trie in a table. A node is its number of children, a sequence of items, the children's
/// characters in order, and then their addresses.
#[derive(Clone, Copy)]
pub(crate) struct TableTrie<'t>(pub Table<'t>, pub u32);

impl Trie for TableTrie<'_> {
    fn root(self) -> u32 {
        self.1
    }

    #[inline]
    fn child(self, node: u32, c: char) -> Option<u32> {
        let count = self.0.word(node);
        let chars = self.0.words(node + 2, count);
        let index =
            chars.binary_search_by_key(&(c as u32), |word| u32::from_le_bytes(*word)).ok()?;
        Some(self.0.word(node + 2 + count + index as u32))
    }

    #[inline]
    fn items(self, node: u32) -> impl Iterator<Item = u32> {
        self.0.sequence(self.0.word(node + 1))
    }
}
