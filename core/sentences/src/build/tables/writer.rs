//! Appends records to a table, storing equal ones once.

use std::collections::{BTreeMap, HashMap};

use ovos_locale_syntax::Interner;

use crate::Value;
use crate::table::{HEADER, Header, KIND_BITS, Kind, lookahead, tag};

pub(super) struct Writer {
    words: Vec<u32>,
    strings: Interner,
    addresses: HashMap<Box<[u32]>, u32>,
}

/// A graph node, and the [`lookahead`] of all that can follow from it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Node {
    pub address: u32,
    pub first: u32,
}

impl Node {
    /// Nothing can follow, so no graph refers to it.
    pub const NEVER: Self = Self { address: 0, first: 0 };

    /// The end of a graph, after which `first` may come.
    pub const fn accept(first: u32) -> Self {
        Self { address: 0, first }
    }

    pub fn is_never(self) -> bool {
        self.first == 0
    }
}

impl Writer {
    pub fn new() -> Self {
        let words = [&[0][..], &Header::default().words()].concat();
        Self { words, strings: Interner::default(), addresses: HashMap::from([([0].into(), 0)]) }
    }

    pub fn finish(mut self, header: Header) -> (String, Vec<u8>) {
        let header = header.words();
        self.words[HEADER as usize..][..header.len()].copy_from_slice(&header);
        // Reading a value looks one word past its tag.
        self.words.push(0);
        (
            self.strings.text().into(),
            self.words.iter().flat_map(|word| word.to_le_bytes()).collect(),
        )
    }

    pub fn record(&mut self, words: &[u32]) -> u32 {
        if let Some(&address) = self.addresses.get(words) {
            return address;
        }
        let address = self.words.len() as u32;
        self.words.extend_from_slice(words);
        self.addresses.insert(words.into(), address);
        address
    }

    pub fn sequence(&mut self, items: &[u32]) -> u32 {
        self.record(&[&[items.len() as u32], items].concat())
    }

    pub fn string(&mut self, text: &str) -> u32 {
        let number = self.strings.intern(text);
        let start = self.strings.offset(number);
        self.record(&[start as u32, (start + text.len()) as u32])
    }

    pub fn integer(&mut self, number: i64) -> u32 {
        self.record(&[number as u32, (number >> 32) as u32])
    }

    pub fn float(&mut self, number: f64) -> u32 {
        self.integer(number.to_bits() as i64)
    }

    pub fn value(&mut self, value: &Value) -> u32 {
        let words = match value {
            Value::Null => return 0,
            Value::Bool(truth) => vec![tag::BOOL, u32::from(*truth)],
            Value::Number(number) => vec![tag::NUMBER, self.float(*number)],
            Value::Text(text) => vec![tag::TEXT, self.string(text)],
            Value::List(items) => [tag::LIST, items.len() as u32]
                .into_iter()
                .chain(items.iter().map(|item| self.value(item)))
                .collect(),
            Value::Map(entries) => return self.map(entries),
        };
        self.record(&words)
    }

    pub fn map(&mut self, entries: &[(String, Value)]) -> u32 {
        let mut words = vec![tag::MAP, entries.len() as u32];
        words.extend(entries.iter().flat_map(|(key, value)| [self.string(key), self.value(value)]));
        self.record(&words)
    }

    /// A node of `kind` that can start with `first`. `slot` is the third word of one that fills a slot.
    pub fn node(
        &mut self,
        kind: Kind,
        argument: u32,
        first: u32,
        next: Node,
        slot: Option<u32>,
    ) -> Node {
        if next.is_never() || first == 0 {
            return Node::NEVER;
        }
        let words = [kind as u32 | argument << KIND_BITS, next.address, slot.unwrap_or(0)];
        Node { address: self.record(&words[..2 + usize::from(slot.is_some())]), first }
    }

    pub fn piece(&mut self, chars: &[char], next: Node) -> Node {
        if chars.is_empty() || next.is_never() {
            return next;
        }
        let weight = crate::text::trimmed(chars, 0, chars.len()).len();
        let mut words = vec![weight as u32, chars.len() as u32];
        words.extend(chars.iter().map(|&c| c as u32));
        let piece = self.record(&words);
        self.node(
            Kind::Piece,
            piece,
            chars.iter().find_map(|&c| lookahead(c)).unwrap_or(next.first),
            next,
            None,
        )
    }

    /// A node that goes on at any of `branches`, the first by preference.
    pub fn branch(&mut self, mut branches: Vec<Node>) -> Node {
        branches.retain(|branch| !branch.is_never());
        branches.dedup();
        match branches[..] {
            [] => Node::NEVER,
            [only] => only,
            _ => {
                let mut words = vec![Kind::Branch as u32 | (branches.len() as u32) << KIND_BITS];
                words.extend(branches.iter().flat_map(|branch| [branch.first, branch.address]));
                Node {
                    address: self.record(&words),
                    first: branches.iter().fold(0, |first, branch| first | branch.first),
                }
            }
        }
    }

    /// A [`TableTrie`](crate::trie::TableTrie) from each key to its items. Empty keys are left out.
    pub fn trie<K: AsRef<[char]>>(&mut self, entries: impl IntoIterator<Item = (K, u32)>) -> u32 {
        #[derive(Default)]
        struct Draft {
            children: BTreeMap<char, usize>,
            items: Vec<u32>,
        }
        let mut drafts = vec![Draft::default()];
        for (key, item) in entries.into_iter().filter(|entry| !entry.0.as_ref().is_empty()) {
            let mut at = 0;
            for &c in key.as_ref() {
                let fresh = drafts.len();
                at = *drafts[at].children.entry(c).or_insert(fresh);
                if at == fresh {
                    drafts.push(Draft::default());
                }
            }
            drafts[at].items.push(item);
        }
        // A child is made after its parent, so going backward writes it first.
        let mut addresses = vec![0; drafts.len()];
        for (index, draft) in drafts.iter().enumerate().rev() {
            let mut words = vec![draft.children.len() as u32, self.sequence(&draft.items)];
            words.extend(draft.children.keys().map(|&c| c as u32));
            words.extend(draft.children.values().map(|&child| addresses[child]));
            addresses[index] = self.record(&words);
        }
        addresses[0]
    }
}
