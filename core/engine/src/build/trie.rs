//! Builds the tries that `matcher::trie` reads.

use std::prelude::rust_2024::*;
use std::vec;

use super::writer::{Writer, push};
use super::{Folder, Origin};
use crate::fold::room;
use crate::{MAX_UTTERANCE_BYTES, SLOT};

/// No utterance folds to a longer key, so one could never match.
pub(super) const LONGEST_KEY: usize = room(MAX_UTTERANCE_BYTES);

/// A node on the path of the last key, which may still get children.
struct Open {
    depth: usize,
    value: Option<usize>,
    first_child: usize,
}

/// Takes distinct keys in sorted order, and writes each node once its last key has passed.
pub(super) struct TrieBuilder<'k> {
    last: &'k [u8],
    open: Vec<Open>,
    edges: Vec<u8>,
    children: Vec<u8>,
    record: Vec<u8>,
}

impl<'k> TrieBuilder<'k> {
    pub fn new() -> Self {
        let root = Open { depth: 0, value: None, first_child: 0 };
        Self { last: &[], open: vec![root], edges: vec![], children: vec![], record: vec![] }
    }

    pub fn add(&mut self, writer: &mut Writer, key: &'k [u8], value: usize) {
        let (mut common, most) = (0, key.len().min(self.last.len()));
        while common < most && key[common] == self.last[common] {
            common += 1;
        }
        self.close(writer, common);
        self.open.push(Open {
            depth: key.len(),
            value: Some(value),
            first_child: self.edges.len(),
        });
        self.last = key;
    }

    /// The offset of the root, or 0 if there are no keys.
    pub fn finish(mut self, writer: &mut Writer) -> usize {
        self.close(writer, 0);
        if self.edges.is_empty() { 0 } else { self.node(writer, &[], 0, None) }
    }

    /// Writes the open nodes that lie deeper than `depth`.
    fn close(&mut self, writer: &mut Writer, depth: usize) {
        while let Some(node) = self.open.pop_if(|node| node.depth > depth) {
            let above = self.open.last().map_or(0, |parent| parent.depth);
            let edge = above.max(depth);
            let at =
                self.node(writer, &self.last[edge + 1..node.depth], node.first_child, node.value);
            if above < depth {
                self.open.push(Open { depth, value: None, first_child: self.edges.len() });
            }
            self.edges.push(self.last[edge]);
            push(&mut self.children, at);
        }
    }

    /// Writes a node and takes its children. A slot in its label makes it a chain of nodes.
    fn node(
        &mut self,
        writer: &mut Writer,
        mut label: &[u8],
        first_child: usize,
        mut value: Option<usize>,
    ) -> usize {
        loop {
            let mut start = label.len();
            while start > 0 && label[start - 1] != SLOT as u8 {
                start -= 1;
            }
            let [low, high] = ((label.len() - start) as u16).to_le_bytes();
            let edges = (self.edges.len() - first_child) as u8;
            self.record.clear();
            self.record.extend_from_slice(&[low, high, edges, value.is_some().into()]);
            self.record.extend_from_slice(&label[start..]);
            self.record.extend_from_slice(&self.edges[first_child..]);
            self.record.extend_from_slice(&self.children[first_child * 4..]);
            if let Some(value) = value.take() {
                push(&mut self.record, value);
            }
            self.edges.truncate(first_child);
            self.children.truncate(first_child * 4);
            let at = writer.share(&self.record);
            if start == 0 {
                return at;
            }
            label = &label[..start - 1];
            self.edges.push(SLOT as u8);
            push(&mut self.children, at);
        }
    }
}

/// Writes the phrases of a file as a trie, folded by `folder`.
pub(super) fn phrase_set(
    writer: &mut Writer,
    folder: &mut Folder,
    file: Option<Origin<'_>>,
) -> usize {
    let Some(file) = file else { return 0 };
    let mut keys = Vec::new();
    for phrase in file.samples().iter() {
        folder
            .keys(phrase, &mut |key| keys.extend((key.len() <= LONGEST_KEY).then(|| key.to_vec())));
    }
    keys.sort_unstable();
    keys.dedup();
    let mut trie = TrieBuilder::new();
    for key in &keys {
        trie.add(writer, key, 0);
    }
    trie.finish(writer)
}
