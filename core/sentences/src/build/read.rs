//! From a folder to one [`Model`](super::model::Model) for each language.

mod document;
mod fields;
mod folder;
mod input;
mod lists;
mod node;
mod schema;
mod yaml;

pub use folder::holds_sentences;
pub(crate) use folder::{Files, languages};

pub(crate) use node::Text;
pub(crate) use schema::model;
