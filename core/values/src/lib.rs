//! Internal to `ovos-locale`: reads and speaks numbers, durations, dates and lists.
//!
//! There is one reader and one speaker. All that they know of a language is in its table, which the
//! `build` feature makes from CLDR's data and from word files.

#![no_std]

#[cfg(feature = "build")]
extern crate std;

pub mod value;
