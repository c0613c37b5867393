//! Makes tables from a parsed tree.
//!
//! This runs unoptimised in every user's build, so its inner loops keep clear of generic adapters.

mod catalog;
mod dialogs;
mod keys;
mod lists;
mod normalizer;
mod recognizer;
mod trie;
mod writer;

pub use catalog::{Catalog, Origin};
pub use normalizer::{Normalizer, keys_of, split_at_slot};
use ovos_locale_syntax::Role;
pub use writer::Writer;

use crate::{OwnedBlob, Table};

impl Catalog<'_> {
    /// A recognizer's table whose only language, at index 0, is this row.
    pub fn build_recognizer_of(&self, row: usize) -> OwnedBlob {
        recognizer::build(self, row..row + 1)
    }

    /// Builds one table. The same tree gives the same bytes.
    pub fn build(&self, table: Table) -> OwnedBlob {
        match table {
            Table::Recognizer => recognizer::build(self, 0..self.languages().len()),
            Table::IntentFiles => lists::intents(self),
            Table::Samples => lists::phrases(self, Role::Intent),
            Table::Dialogs => dialogs::build(self, Role::Dialog),
            Table::Prompts => dialogs::build(self, Role::Prompt),
            Table::Vocs => lists::phrases(self, Role::Voc),
            Table::Entities => lists::phrases(self, Role::Entity),
            Table::Blacklists => lists::phrases(self, Role::Blacklist),
            Table::Required => lists::phrases(self, Role::Required),
            Table::Templates => lists::templates(self),
        }
    }
}
