//! The compiled form of one language: records of 32-bit words that refer to each other by address.
//!
//! Equal records are stored once, so equal addresses mean equal contents. A *sequence* is a count
//! and then its words; address 0 is the empty one, and also stands for "none".

use alloc::string::String;

use crate::text;
use crate::value::Value;

#[derive(Clone, Copy)]
pub(crate) struct Table<'t> {
    words: &'t [[u8; 4]],
    text: &'t str,
}

/// A record with one word for each field.
macro_rules! records {
    ($($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Default)]
        pub(crate) struct $name {
            $($(#[$field_doc])* pub $field: u32,)*
        }

        impl $name {
            const WORDS: usize = [$(stringify!($field)),*].len();

            #[inline]
            pub fn read(table: Table<'_>, address: u32) -> Self {
                let words = table.words(address, Self::WORDS as u32);
                let [$($field),*] = core::array::from_fn::<_, { Self::WORDS }, _>(|i| u32::from_le_bytes(words[i]));
                Self { $($field),* }
            }

            #[cfg(feature = "build")]
            pub fn words(self) -> [u32; Self::WORDS] {
                [$(self.$field),*]
            }
        }
    )*};
}

records! {
    /// What is at [`HEADER`].
    Header {
        /// A string.
        language,
        /// 1 under `ignore_whitespace`.
        unspaced,
        /// A sequence of [`Template`]s, in the order that breaks ties.
        templates,
        /// A trie from a fragment of a word to the clauses that it satisfies.
        fragments,
        /// For each clause, the sequence of templates whose rarest clause it is.
        clauses,
        /// The sequence of templates that have no clause.
        unfiltered,
        /// A trie, or none.
        skip_words,
        /// A sequence of strings: the run-time lists.
        lists,
        /// A sequence of strings: the slots.
        slots,
    }
    /// One line under `sentences`.
    Template {
        start,
        /// The [`lookahead`] of `start`; 0 if the template can never match.
        first,
        group,
        /// A sequence. A match holds a fragment of each of these clauses.
        clauses,
        /// Which skip words go, as a [`Skip`].
        skip,
    }
    /// One item under `data`.
    Group {
        intent,
        response,
        /// A map value.
        slots,
        /// A sequence of [`Condition`]s.
        requires,
        /// A sequence of [`Condition`]s.
        excludes,
        /// A trie, or none.
        keywords,
        /// A value.
        metadata,
    }
    /// One key of `requires_context` or `excludes_context`.
    Condition {
        key,
        /// A sequence of values, or [`ANY`].
        values,
        /// The slot that the value is copied to, or none.
        slot,
    }
    /// A `values` list.
    Values {
        /// A trie from text to [`ListValue`]s.
        literals,
        /// A graph that ends in [`Kind::ValueEnd`] nodes, or none.
        templates,
    }
    /// One item of a `values` list.
    ListValue {
        /// A value. None gives the text as spoken.
        out,
        /// A map value.
        context,
        /// A value.
        metadata,
    }
    /// A `range` list. The first three are addresses of 64-bit integers.
    Range {
        from,
        to,
        step,
        /// The tenths between one number and the next after a step: 10, 5 or 1.
        grain,
        /// The address of a float.
        multiplier,
        /// 1 if digits are accepted.
        digits,
        /// A graph of number words, or none.
        words,
    }
}

pub(crate) const HEADER: u32 = 1;

/// As a [`Condition`]'s values: the key only has to be set.
pub(crate) const ANY: u32 = u32::MAX;

/// The kinds of graph node. A node is a word that holds its kind and an argument, then the next
/// node. A node that fills a slot has a third word: the slot's name, shifted left, and [`CAPTURE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The end of a sentence or of a number.
    Accept,
    /// The argument counts pairs of a [`lookahead`] and a node, which replace the next node.
    Branch,
    /// Literal text. The argument is the address of its weight, then of a sequence of characters.
    Piece,
    /// The argument is a [`Values`].
    Values,
    /// The argument is an index into [`Header::lists`].
    Runtime,
    /// The argument is a [`Range`].
    Range,
    /// The argument is 1 if the wildcard ends at a word boundary.
    Wildcard,
    /// The end of a value's template. The argument is a [`ListValue`].
    ValueEnd,
    /// In a graph of number words: adds the 64-bit number of tenths at the argument.
    Add,
}

pub(crate) const KIND_BITS: u32 = 4;

/// Marks `{list:@name}`, which keeps the spoken text for the response and fills no slot.
pub(crate) const CAPTURE: u32 = 1;

/// Which skip words a template lets go: one that starts or ends in a wildcard keeps those that
/// the wildcard could hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skip {
    Anywhere,
    Trailing,
    Leading,
    // Matching only compares this one as a number.
    #[cfg_attr(not(feature = "build"), expect(dead_code))]
    Nowhere,
}

/// The first word of a stored value. A count and the items follow for a list, and a count and
/// pairs for a map. Null is address 0.
pub(crate) mod tag {
    pub const BOOL: u32 = 1;
    pub const NUMBER: u32 = 2;
    pub const TEXT: u32 = 3;
    pub const LIST: u32 = 4;
    pub const MAP: u32 = 5;
}

/// The lookahead bit for the end of the utterance.
pub(crate) const AT_END: u32 = 1 << 31;

/// The bit for `c` in a set of characters that can come next, or `None` if matching may pass over `c`.
#[inline]
pub(crate) fn lookahead(c: char) -> Option<u32> {
    (c != ' ' && !text::is_joiner(c)).then(|| 1 << (c as u32 % 31))
}

impl<'t> Table<'t> {
    pub const fn new(text: &'t str, data: &'t [u8]) -> Self {
        Self { words: data.as_chunks().0, text }
    }

    #[inline]
    pub fn word(self, address: u32) -> u32 {
        u32::from_le_bytes(self.words[address as usize])
    }

    #[inline]
    pub fn words(self, address: u32, count: u32) -> &'t [[u8; 4]] {
        &self.words[address as usize..][..count as usize]
    }

    #[inline]
    pub fn sequence(self, address: u32) -> impl ExactSizeIterator<Item = u32> + Clone {
        let words = self.words(address + 1, self.word(address));
        words.iter().map(|word| u32::from_le_bytes(*word))
    }

    /// The pairs that follow a count at `address`.
    #[inline]
    pub fn pairs(self, address: u32, count: u32) -> impl DoubleEndedIterator<Item = (u32, u32)> {
        let pairs = self.words(address + 1, count * 2).as_chunks::<2>().0;
        pairs.iter().map(|[a, b]| (u32::from_le_bytes(*a), u32::from_le_bytes(*b)))
    }

    #[inline]
    pub fn node(self, address: u32) -> (Kind, u32) {
        let word = self.word(address);
        let kind = match word & ((1 << KIND_BITS) - 1) {
            0 => Kind::Accept,
            1 => Kind::Branch,
            2 => Kind::Piece,
            3 => Kind::Values,
            4 => Kind::Runtime,
            5 => Kind::Range,
            6 => Kind::Wildcard,
            7 => Kind::ValueEnd,
            _ => Kind::Add,
        };
        (kind, word >> KIND_BITS)
    }

    #[inline]
    pub fn string(self, address: u32) -> &'t str {
        &self.text[self.word(address) as usize..self.word(address + 1) as usize]
    }

    #[inline]
    pub fn integer(self, address: u32) -> i64 {
        i64::from(self.word(address)) | i64::from(self.word(address + 1)) << 32
    }

    pub fn float(self, address: u32) -> f64 {
        f64::from_bits(self.integer(address) as u64)
    }

    /// The keys and values of a map value. Any other value has none.
    #[inline]
    pub fn entries(self, value: u32) -> impl Iterator<Item = (u32, u32)> {
        let count = if self.word(value) == tag::MAP { self.word(value + 1) } else { 0 };
        self.pairs(value + 1, count)
    }

    pub fn value(self, address: u32) -> Value {
        let payload = self.word(address + 1);
        match self.word(address) {
            tag::BOOL => Value::Bool(payload != 0),
            tag::NUMBER => Value::Number(self.float(payload)),
            tag::TEXT => Value::from(self.string(payload)),
            tag::LIST => Value::List(self.sequence(address + 1).map(|v| self.value(v)).collect()),
            tag::MAP => Value::Map(
                (self.entries(address))
                    .map(|(key, value)| (String::from(self.string(key)), self.value(value)))
                    .collect(),
            ),
            _ => Value::Null,
        }
    }

    /// Whether the stored value equals `other`.
    pub fn value_is(self, address: u32, other: &Value) -> bool {
        match (self.word(address), other) {
            (tag::TEXT, Value::Text(text)) => self.string(self.word(address + 1)) == text,
            (tag::TEXT, _) => false,
            _ => self.value(address) == *other,
        }
    }
}
