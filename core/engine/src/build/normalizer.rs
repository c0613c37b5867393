//! Folds samples as the matcher folds utterances.

use std::prelude::rust_2024::*;

use crate::SLOT;
use crate::fold::{Folded, Reading, fold, room};

/// Makes the keys of one language's samples, reusing its buffers.
#[derive(Debug, Default)]
pub struct Normalizer {
    pub(super) reading: Reading,
    marked: String,
    folded: Vec<u8>,
}

impl Normalizer {
    /// A normalizer for the language with this tag.
    pub fn new(tag: &str) -> Self {
        Self { reading: Reading::of(tag), ..Self::default() }
    }

    /// The sample as it is compared: whole words between single spaces, and [`SLOT`] for each slot.
    pub fn key(&mut self, sample: &str) -> &str {
        let len = self.fold(sample, false).len;
        str::from_utf8(&self.folded[..len]).unwrap_or_default()
    }

    /// Calls `each` with the sample's key, and with a second one if it can be read in two ways.
    pub fn keys(&mut self, sample: &str, each: &mut dyn FnMut(&[u8])) {
        for alternate in [false, true] {
            let Folded { len, ambiguous, .. } = self.fold(sample, alternate);
            if len > 0 {
                each(&self.folded[..len]);
            }
            if !ambiguous {
                break;
            }
        }
    }

    fn fold(&mut self, sample: &str, alternate: bool) -> Folded {
        let mut text = sample;
        if sample.as_bytes().contains(&b'{') || sample.as_bytes().contains(&(SLOT as u8)) {
            self.marked.clear();
            let cleaned =
                sample.as_bytes().contains(&(SLOT as u8)).then(|| sample.replace(SLOT, ""));
            let mut rest = cleaned.as_deref().unwrap_or(sample);
            while let Some((before, _, after)) = split_at_slot(rest) {
                self.marked.push_str(before);
                self.marked.push(SLOT);
                rest = after;
            }
            self.marked.push_str(rest);
            text = &self.marked;
        }
        if self.folded.len() < room(text.len()) {
            self.folded.resize(room(text.len()), 0);
        }
        fold(text, Reading { alternate, sample: true, ..self.reading }, &mut self.folded)
    }
}

/// The text before a sample's first slot, the slot's name, and the text after it.
pub fn split_at_slot(sample: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = sample.split_once('{')?;
    let (name, after) = rest.split_once('}')?;
    Some((before, name, after))
}
