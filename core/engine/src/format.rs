//! The records of the tables, which `build` writes and the matcher and the renderer read.

pub(crate) mod dialog;
pub(crate) mod hash;
pub(crate) mod recognizer;
pub(crate) mod trie;
