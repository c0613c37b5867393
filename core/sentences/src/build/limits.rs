//! The sizes past which sentences are refused, besides those that every file has.

pub(crate) use ovos_locale_syntax::limits::{LINE_BYTES, NESTING};

/// Nodes, and bytes of text, that aliases may add to one file.
pub(crate) const ALIASED: usize = 1_000_000;
/// Bytes in all the files of a language. It keeps a table's addresses within their 28 bits.
pub(crate) const LANGUAGE_BYTES: u64 = 32 << 20;
/// Words and references in one template, with its rules written out and its permutations unrolled.
pub(crate) const TEMPLATE_SIZE: u64 = 200_000;
/// The same, in all the templates and lists of a language.
pub(crate) const LANGUAGE_SIZE: u64 = 4_000_000;
/// Keys in one `requires_context`. The matcher keeps a bit for each.
pub(crate) const REQUIREMENTS: usize = 32;
/// The magnitude of a range's bounds and step.
pub(crate) const RANGE_BOUND: i64 = 1_000_000_000_000;
