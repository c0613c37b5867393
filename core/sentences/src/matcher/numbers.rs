//! Reading numbers, in digits and in words. They are counted in tenths, so that all is exact.

use alloc::vec::Vec;

use ovos_locale_engine::{At, Blob};

use super::utterance::Utterance;
use crate::table::Range;
use crate::table::node::Node;
use crate::text::Letter;

impl Range {
    pub(super) fn contains(&self, tenths: i64) -> bool {
        let whole = tenths.div_euclid(10);
        (self.from..=self.to).contains(&whole)
            && (whole - self.from) % self.step == 0
            && tenths % i64::from(self.grain) == 0
    }
}

/// Reads `-12`, or with `fractions` also `12.5` and `12,5`, after any spaces. Gives the end, and the
/// number unless it is too large or too fine for any range.
pub(super) fn digits(
    text: &[Letter],
    start: usize,
    fractions: bool,
) -> Option<(usize, Option<i64>)> {
    let run = |from: usize| {
        let rest = text.get(from..).unwrap_or_default();
        &rest[..rest.iter().take_while(|it| it.c.is_ascii_digit()).count()]
    };
    let digit = |letter: &Letter| i64::from(letter.c as u8 - b'0');
    let char_at = |at: usize| text.get(at).map(|letter| letter.c);

    let mut end = start + text[start..].iter().take_while(|it| it.c == ' ').count();
    let negative = char_at(end) == Some('-');
    end += usize::from(negative);
    let whole = run(end);
    if whole.is_empty() {
        return None;
    }
    end += whole.len();
    let mut tenths =
        whole.iter().try_fold(0i64, |sum, it| sum.checked_add(digit(it))?.checked_mul(10));
    if fractions
        && matches!(char_at(end), Some('.' | ','))
        && let [first, finer @ ..] = run(end + 1)
    {
        end += 2 + finer.len();
        tenths = tenths.filter(|_| finer.iter().all(|it| it.c == '0'));
        tenths = tenths.and_then(|tenths| tenths.checked_add(digit(first)));
    }
    Some((end, tenths.map(|tenths| if negative { -tenths } else { tenths })))
}

/// A number, as far as its words have been read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Reading {
    pub end: usize,
    pub tenths: i64,
    pub liberty: bool,
}

/// Reads number words, and remembers the last answer, which the next template tends to need too.
#[derive(Default)]
pub(super) struct WordReader {
    question: Option<(At<Node>, usize, bool)>,
    /// Shortest first.
    pub readings: Vec<Reading>,
    pending: Vec<(At<Node>, Reading)>,
}

impl WordReader {
    pub fn forget(&mut self) {
        self.question = None;
    }

    /// Fills `readings` from the words at `start`.
    pub fn read(
        &mut self,
        table: &Blob<'_>,
        graph: At<Node>,
        text: &Utterance<'_>,
        start: usize,
        broken: bool,
    ) {
        if self.question.replace((graph, start, broken)) == Some((graph, start, broken)) {
            return;
        }
        self.readings.clear();
        self.pending.push((graph, Reading { end: start, tenths: 0, liberty: false }));
        while let Some((node, so_far)) = self.pending.pop() {
            match Node::read(table, node) {
                Node::Branch(arms) => {
                    let ahead = text.ahead(so_far.end);
                    let open = table.list(arms).filter(|arm| arm.first & ahead != 0);
                    self.pending.extend(open.map(|arm| (arm.next, so_far)));
                }
                Node::Piece(node) => {
                    let (_, word) = node.read(table);
                    let end = so_far.end + word.len();
                    let same = |(wanted, said): (&[u8; 4], &Letter)| {
                        let wanted = u32::from_le_bytes(*wanted);
                        wanted == said.c as u32 || wanted == '-' as u32 && said.c == ' '
                    };
                    let said = text.letters(broken).get(so_far.end..end);
                    if said.is_some_and(|said| word.iter().zip(said).all(same)) {
                        self.pending.push((node.next, Reading { end, ..so_far }));
                    }
                }
                Node::Add(node) => {
                    let tenths = so_far.tenths + node.tenths;
                    self.pending.push((node.next, Reading { tenths, ..so_far }));
                }
                Node::Liberty(next) => {
                    self.pending.push((next, Reading { liberty: true, ..so_far }))
                }
                _ if so_far.end > start => self.readings.push(so_far),
                _ => {}
            }
        }
        self.readings.sort_unstable();
        self.readings.dedup_by_key(|reading| (reading.end, reading.tenths));
    }
}
