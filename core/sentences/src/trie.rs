//! Finding the keys that a text begins with, in a compiled list or a run-time one.

use alloc::vec::Vec;

use ovos_locale_engine::{At, Blob};

use crate::table::{Edge, Item, TrieNode};
use crate::text::Letter;

pub(crate) trait Trie: Copy {
    type Node: Copy;

    fn root(self) -> Self::Node;
    fn child(self, node: Self::Node, c: char) -> Option<Self::Node>;
    /// The items whose key ends at `node`.
    fn items(self, node: Self::Node) -> impl Iterator<Item = Item>;

    /// Reports the end and the item of each key that starts at `start`, shortest first.
    #[inline]
    fn prefixes(self, text: &[Letter], start: usize, mut found: impl FnMut(usize, Item)) {
        let (mut node, mut at) = (self.root(), start);
        while let Some(child) = text.get(at).and_then(|letter| self.child(node, letter.c)) {
            (node, at) = (child, at + 1);
            self.items(node).for_each(|item| found(at, item));
        }
    }

    /// Like [`Trie::prefixes`], where the text may lack the spaces of a key.
    fn prefixes_unspaced(self, text: &[Letter], start: usize, mut found: impl FnMut(usize, Item)) {
        let (mut node, mut at) = (self.root(), start);
        let mut past_a_space = Vec::new();
        loop {
            let next = text.get(at).map(|letter| letter.c);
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

/// A trie in a table.
#[derive(Clone, Copy)]
pub(crate) struct TableTrie<'a> {
    pub table: &'a Blob<'a>,
    pub root: At<TrieNode>,
}

impl Trie for TableTrie<'_> {
    type Node = At<TrieNode>;

    fn root(self) -> Self::Node {
        self.root
    }

    #[inline]
    fn child(self, node: Self::Node, c: char) -> Option<Self::Node> {
        let mut edges =
            self.table.array::<Edge>(node.behind(), self.table.get(node).edges as usize);
        let edge = match edges.len() {
            ..=8 => edges.find(|edge| edge.letter == c as u32),
            _ => edges.get(edges.partition_point(|edge| edge.letter < c as u32)),
        };
        edge.filter(|edge| edge.letter == c as u32).map(|edge| edge.child)
    }

    #[inline]
    fn items(self, node: Self::Node) -> impl Iterator<Item = Item> {
        self.table.list(self.table.get(node).items)
    }
}
