//! Internal to `ovos-locale`: compiles and matches Home Assistant sentences.
//!
//! Matching needs only `alloc`. The feature `build` adds the compiler, whose number words come
//! from `ovos-locale-values`.

#![cfg_attr(not(feature = "build"), no_std)]

extern crate alloc;

#[cfg(feature = "build")]
pub mod build;
mod list;
mod matcher;
mod table;
mod text;
mod trie;
mod value;

pub use list::{Entry, List};
pub use matcher::{MAX_UTTERANCE_BYTES, Match, Query, Sentences, Slot};
pub use value::{Context, Value};
