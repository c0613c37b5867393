//! A tree as the client sees it: with its open buffers, and its places in the protocol's terms.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::analysis::Analysis;
use super::root::Root;
use super::text::{Lines, uri_of};

pub type Buffers = BTreeMap<PathBuf, Buffer>;

/// An open file.
pub struct Buffer {
    /// As the client spells it.
    pub uri: String,
    pub version: Option<i64>,
    pub text: String,
    /// None for a file that is not ours.
    pub root: Option<Root>,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub buffers: &'a Buffers,
    pub analysis: &'a dyn Analysis,
}

impl<'a> View<'a> {
    pub fn uri(self, path: &Path) -> String {
        self.buffers.get(path).map_or_else(|| uri_of(path), |buffer| buffer.uri.clone())
    }

    pub fn lines(self, path: &Path) -> Lines<'a> {
        let unsaved = self.buffers.get(path).map(|buffer| &*buffer.text);
        Lines::new(unsaved.or_else(|| self.analysis.text(path)).unwrap_or_default())
    }
}
