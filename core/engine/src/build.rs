//! Makes tables from a parsed tree.

mod folder;

pub use folder::{Folder, split_at_slot};
