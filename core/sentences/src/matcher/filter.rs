//! Rules out most templates before any is searched.
//!
//! A template's *clauses* are sets of word fragments, and a sentence that it matches holds a
//! fragment of each. One pass over the utterance finds the clauses that it satisfies.

use ovos_locale_engine::Blob;
use tinyvec::TinyVec;

use super::utterance::Utterance;
use crate::table::{Filter, Header, Template, bit, bucket, prepend};

/// A bit for each clause.
pub(super) struct Satisfied {
    blocks: TinyVec<[u64; 16]>,
}

impl Satisfied {
    #[inline]
    pub fn by(text: &Utterance<'_>, table: &Blob<'_>, filter: &Filter) -> Self {
        let mut blocks = TinyVec::new();
        blocks.resize(table.list(filter.clauses).len().div_ceil(64), 0);
        let bits = &mut *blocks;
        let mut look_in = |key: u64, letters: u64| {
            let fragments = table.get(filter.buckets.nth(bucket(key, filter.bucket_bits)));
            let Some(fragments) = fragments.some() else { return };
            for fragment in table.list(fragments) {
                if (letters ^ fragment.letters) << fragment.spare_bits == 0 {
                    for clause in table.list(fragment.clauses) {
                        bits[clause as usize / 64] |= 1 << (clause % 64);
                    }
                }
            }
        };
        let mut letters = 0;
        for letter in text.said().iter().rev() {
            letters = prepend(letter.c, letters);
            look_in(letters, letters);
            if filter.single_letters & bit(letter.c) != 0 {
                look_in(prepend(letter.c, 0), letters);
            }
        }
        Self { blocks }
    }

    #[inline]
    pub fn holds(&self, clause: u32) -> bool {
        self.blocks[clause as usize / 64] & 1 << (clause % 64) != 0
    }

    /// The index and the record of each template that could match, in no particular order.
    /// `first` is the lookahead of the utterance's start.
    #[inline]
    pub fn candidates(
        &self,
        table: &Blob<'_>,
        header: &Header,
        first: u32,
        mut each: impl FnMut(u32, Template),
    ) {
        let listed = table.list(header.filter.clauses);
        let mut blocks = self.blocks.iter().enumerate();
        let (mut templates, mut block, mut bits) = (header.filter.unfiltered, 0, 0u64);
        loop {
            for index in table.list(templates) {
                let template = table.get(header.templates.nth(index as usize));
                if template.first & first != 0
                    && table.list(template.clauses).all(|clause| self.holds(clause))
                {
                    each(index, template);
                }
            }
            while bits == 0 {
                let Some((next, &next_bits)) = blocks.next() else { return };
                (block, bits) = (next, next_bits);
            }
            templates = listed.get(block * 64 + bits.trailing_zeros() as usize).unwrap_or_default();
            bits &= bits - 1;
        }
    }
}
