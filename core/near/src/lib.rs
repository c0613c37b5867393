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

#[cfg(feature = "build")]
extern crate std;

#[cfg(feature = "build")]
pub mod build;
mod compare;
mod evidence;
mod few;
mod guess;
mod matcher;
mod math;
mod program;
mod same;
mod senses;
mod sentence;
mod shortlist;
mod slots;
mod split;
mod table;
mod utterance;
mod veto;

pub use guess::{Guess, Guesses, Likeness, Value};
pub use matcher::{Explanation, Matcher};
pub use sentence::MOST_WORDS;
pub use veto::Veto;

/// The confidence from which a guess is taken, unless the caller says otherwise.
pub const THRESHOLD: f32 = 0.5;
