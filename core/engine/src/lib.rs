//! Internal to `ovos-locale`: the tables, the matcher and the renderer.
//!
//! Embedded tables and tables loaded at run time have one format and one search path. The format is
//! no promise: a table is only ever read by the version that built it.

#![no_std]

#[cfg(feature = "build")]
extern crate std;

mod blob;
#[cfg(feature = "build")]
pub mod build;
pub mod fold;
mod grid;
mod matcher;
mod record;
mod render;
mod tables;

#[cfg(feature = "build")]
pub use blob::OwnedBlob;
pub use blob::{Blob, Records};
pub use fold::SLOT;
pub use grid::{Grid, StringList, Strings};
pub use matcher::{
    Capture, MAX_UTTERANCE_BYTES, Match, Matches, Reader, Recognizer, SlotType, Typed, Veto,
    read_at, whole_value,
};
pub use record::{At, List, Record, Sink, Text};
pub use render::typing::Typing;
pub use render::{Dialog, Sentence, Slot};
pub use tables::Table;
