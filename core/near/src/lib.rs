//! Internal to `ovos-locale`: finds the intent of an utterance that matches no sample.
//!
//! An utterance goes through these stages, none of which allocates:
//!
//! 1. `sentence` spells it as the tree's lines were spelt, and `senses` finds the tree's words
//!    that each of its words may stand for.
//! 2. `shortlist` keeps the few intents whose lines share most with it. On the way, `same` finds
//!    the lines of which it is a sample.
//! 3. For each of those intents, `compare` lays it beside the nearest line, `slots` finds the
//!    values, `veto` rules out negations and the like, and `evidence` gives a confidence.

#![no_std]
// A build compiles only the part that writes tables, which leaves some of the rest unused.
#![cfg_attr(not(feature = "run"), allow(unused))]

#[cfg(feature = "build")]
extern crate std;

#[cfg(feature = "build")]
pub mod build;
#[cfg(feature = "run")]
mod compare;
#[cfg(feature = "run")]
mod evidence;
mod few;
#[cfg(feature = "run")]
mod guess;
#[cfg(feature = "run")]
mod matcher;
mod math;
mod program;
#[cfg(feature = "run")]
mod same;
#[cfg(feature = "run")]
mod senses;
#[cfg(feature = "run")]
mod sentence;
#[cfg(feature = "run")]
mod shortlist;
#[cfg(feature = "run")]
mod slots;
mod split;
mod table;
#[cfg(feature = "run")]
mod utterance;
#[cfg(feature = "run")]
mod veto;

#[cfg(feature = "run")]
pub use guess::{Guess, Guesses, Likeness, Value};
#[cfg(feature = "run")]
pub use matcher::{Explanation, Matcher};
#[cfg(feature = "run")]
pub use sentence::MOST_WORDS;
#[cfg(feature = "run")]
pub use veto::Veto;

/// The confidence from which a guess is taken, unless the caller says otherwise.
pub const THRESHOLD: f32 = 0.5;
