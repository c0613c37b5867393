//! Turns dialog acts into one natural utterance: offline, in five languages and six styles.
//!
//! ```
//! use ovos_dialog_acts::{Act, Frame, Renderer, Request, Slot};
//!
//! let mut request = Request::new([
//!     Act::FrameInform(Frame::new("table_reservation")),
//!     Act::SlotRequest(Slot::new("number_of_guests").of_type("kotlin.Int")),
//! ]);
//! request.style = "friendly".into();
//!
//! let response = Renderer::new().render(&request)?;
//! assert_eq!(
//!     response.utterance,
//!     "Great, let's book your table. How many guests will be joining you?"
//! );
//! # Ok::<(), ovos_dialog_acts::Error>(())
//! ```
//!
//! [`Request::from_json`] reads the same from JSON.

// The request.
mod act;
mod error;
mod read;
mod request;
mod value;

// The words of a language.
mod english;
mod language;
mod lexicon;
mod noun;
mod phrase;
mod phrasebook;
mod style;
mod tree;
mod voice;

// From identifiers and values to clauses.
mod describe;
mod fact;
mod flag;
mod identifier;
mod label;
mod layout;
mod question;
mod task;

// From acts to an utterance.
mod custom;
mod draft;
mod infer;
mod merge;
mod plan;
mod renderer;
mod repeat;
#[cfg(feature = "rewrite")]
mod rewrite;
mod single;

pub use act::{Act, Failure, Frame, Slot};
pub use error::Error;
pub use renderer::Renderer;
pub use request::{MAX_REQUEST_BYTES, Request, Response, Turn};
#[cfg(feature = "rewrite")]
pub use rewrite::Rewriter;
pub use value::Value;

#[cfg(doctest)]
#[doc = include_str!("../../docs/dialog-acts.md")]
struct Manual;
