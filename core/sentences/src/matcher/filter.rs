//! Rules out most templates before any is searched.
//!
//! A template's *clauses* are sets of word fragments, and a sentence that it matches holds a
//! fragment of each. One pass over the utterance finds the clauses that it satisfies.

use alloc::vec::Vec;

use crate::table::{Header, Table, Template};
use crate::trie::{TableTrie, Trie};

/// The index and the record of each template that `text` could match, in no particular order.
pub(super) fn candidates(
    table: Table<'_>,
    header: &Header,
    text: &[char],
    first: u32,
    mut each: impl FnMut(u32, Template),
) {
    let mut satisfied: Vec<u64> = alloc::vec![0; table.word(header.clauses).div_ceil(64) as usize];
    let fragments = TableTrie(table, header.fragments);
    for start in (0..text.len()).filter(|&at| text[at] != ' ') {
        fragments.prefixes(text, start, |_, clause| {
            satisfied[clause as usize / 64] |= 1 << (clause % 64)
        });
    }

    let holds = |clause: u32| satisfied[clause as usize / 64] & 1 << (clause % 64) != 0;
    let mut consider = |templates: u32| {
        for index in table.sequence(templates) {
            let template = Template::read(table, table.word(header.templates + 1 + index));
            if template.first & first != 0 && table.sequence(template.clauses).all(holds) {
                each(index, template);
            }
        }
    };
    consider(header.unfiltered);
    for (block, mut bits) in (0..).zip(satisfied.iter().copied()) {
        while bits != 0 {
            consider(table.word(header.clauses + 1 + block * 64 + bits.trailing_zeros()));
            bits &= bits - 1;
        }
    }
}
