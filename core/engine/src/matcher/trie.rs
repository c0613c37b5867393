//! Radix tries of folded text. Equal subtrees are stored once, so a template with thousands of
//! samples takes little more room than its words.
//!
//! A node is the length of its label (16 bits), its number of edges, whether a key ends at it, the
//! label, the byte of each edge in order, the offset of each child, and the key's value.

use core::ops::Range;

use crate::SLOT;
use crate::blob::u32_at;

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub label: &'a [u8],
    edges: &'a [u8],
    links: &'a [u8],
    is_end: bool,
}

impl<'a> Node<'a> {
    #[inline(always)]
    pub fn at(data: &'a [u8], at: usize) -> Option<Self> {
        let (&[low, high, edges, is_end], rest) = data.get(at..)?.split_first_chunk()?;
        let (label, rest) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
        let (edges, links) = rest.split_at_checked(edges.into())?;
        Some(Self { label, edges, links, is_end: is_end != 0 })
    }

    /// Where the label ends, if `text` has it at `at`.
    #[inline(always)]
    pub fn pass(&self, text: &[u8], at: usize) -> Option<usize> {
        let end = at + self.label.len();
        // Most labels are short or differ at once, so this beats a call to `memcmp`.
        text.get(at..end)?.iter().zip(self.label).all(|(a, b)| a == b).then_some(end)
    }

    #[inline(always)]
    pub fn child(&self, byte: u8) -> Option<usize> {
        self.edges.iter().position(|&edge| edge == byte).map(|edge| u32_at(self.links, edge * 4))
    }

    /// The child after a slot. Labels hold no slots, and no edge sorts before a slot's.
    #[inline(always)]
    pub fn after_slot(&self) -> Option<usize> {
        (self.edges.first() == Some(&(SLOT as u8))).then(|| u32_at(self.links, 0))
    }

    #[inline(always)]
    pub fn value(&self) -> Option<usize> {
        self.is_end.then(|| u32_at(self.links, self.edges.len() * 4))
    }

    /// Whether the node is only the end of its keys.
    #[inline(always)]
    pub fn is_leaf(&self) -> bool {
        self.edges.is_empty()
    }

    /// A bit, by its low six bits, for each byte that what follows may start with.
    #[inline(always)]
    pub fn starts(&self) -> u64 {
        match self.label.first() {
            Some(first) => 1 << (first & 63),
            None if self.after_slot().is_some() => u64::MAX,
            None => self.edges.iter().fold(0, |all, edge| all | 1 << (edge & 63)),
        }
    }
}

/// A trie of phrases without slots. Root 0 is the empty set.
#[derive(Clone, Copy)]
pub(crate) struct PhraseSet<'a> {
    pub data: &'a [u8],
    pub root: usize,
}

impl PhraseSet<'_> {
    pub fn exists(&self) -> bool {
        self.root != 0
    }

    /// Whether all of `text` is one of the phrases.
    pub fn contains(&self, text: &[u8]) -> bool {
        self.exists() && self.longest(text, 0) == Some(text.len())
    }

    /// The first phrase that occurs in `text` as whole words, at its longest.
    pub fn find(&self, text: &[u8]) -> Option<Range<usize>> {
        let mut start = 0;
        while self.exists() {
            if let Some(end) = self.longest(text, start) {
                return Some(start..end);
            }
            start += text[start..].iter().position(|&byte| byte == b' ')? + 1;
        }
        None
    }

    fn longest(&self, text: &[u8], mut at: usize) -> Option<usize> {
        let (mut next, mut longest) = (Some(self.root), None);
        while let Some(node) = next.and_then(|next| Node::at(self.data, next)) {
            let Some(end) = node.pass(text, at) else { break };
            if node.is_end && text.get(end).is_none_or(|&byte| byte == b' ') {
                longest = Some(end);
            }
            (next, at) = (text.get(end).and_then(|&byte| node.child(byte)), end + 1);
        }
        longest
    }
}
