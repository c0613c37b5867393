//! Reading numbers, in digits and in words. They are counted in tenths, so that all is exact.

use alloc::vec::Vec;

use crate::table::{Kind, Range, Table};

impl Range {
    pub(crate) fn contains(&self, table: Table<'_>, tenths: i64) -> bool {
        let (whole, from) = (tenths.div_euclid(10), table.integer(self.from));
        (from..=table.integer(self.to)).contains(&whole)
            && (whole - from) % table.integer(self.step) == 0
            && tenths % i64::from(self.grain) == 0
    }
}

/// Reads `-12`, or with `fractions` also `12.5` and `12,5`, after any spaces. Gives the end, and the
/// number unless it is too large or too fine for any range.
pub(super) fn digits(text: &[char], start: usize, fractions: bool) -> Option<(usize, Option<i64>)> {
    let run = |from: usize| {
        let rest = text.get(from..).unwrap_or_default();
        &rest[..rest.iter().take_while(|c| c.is_ascii_digit()).count()]
    };
    let digit = |c: &char| i64::from(*c as u8 - b'0');

    let mut end = start + text[start..].iter().take_while(|&&c| c == ' ').count();
    let negative = text.get(end) == Some(&'-');
    end += usize::from(negative);
    let whole = run(end);
    if whole.is_empty() {
        return None;
    }
    end += whole.len();
    let mut tenths =
        whole.iter().try_fold(0i64, |sum, c| sum.checked_add(digit(c))?.checked_mul(10));
    if fractions
        && matches!(text.get(end), Some('.' | ','))
        && let [first, finer @ ..] = run(end + 1)
    {
        end += 2 + finer.len();
        tenths = tenths.filter(|_| finer.iter().all(|&c| c == '0'));
        tenths = tenths.and_then(|tenths| tenths.checked_add(digit(first)));
    }
    Some((end, tenths.map(|tenths| if negative { -tenths } else { tenths })))
}

/// Reads number words, and remembers the last answer, which the next template tends to need too.
#[derive(Default)]
pub(super) struct WordReader {
    question: Option<(u32, usize, bool)>,
    /// The end and the number of each reading, shortest first.
    pub readings: Vec<(usize, i64)>,
    pending: Vec<(u32, usize, i64)>,
}

impl WordReader {
    pub fn forget(&mut self) {
        self.question = None;
    }

    /// Fills `readings` from the words at `start`. `broken` tells which form of the utterance `text` is.
    pub fn read(
        &mut self,
        table: Table<'_>,
        graph: u32,
        text: &[char],
        ahead: &[u32],
        start: usize,
        broken: bool,
    ) {
        if self.question.replace((graph, start, broken)) == Some((graph, start, broken)) {
            return;
        }
        self.readings.clear();
        self.pending.push((graph, start, 0));
        while let Some((node, at, sum)) = self.pending.pop() {
            match table.node(node) {
                (Kind::Branch, count) => {
                    let open = table.pairs(node, count).filter(|(first, _)| first & ahead[at] != 0);
                    self.pending.extend(open.map(|(_, next)| (next, at, sum)));
                }
                (Kind::Piece, piece) => {
                    let word = table.sequence(piece + 1);
                    let end = at + word.len();
                    let same = |(wanted, &c): (u32, &char)| {
                        wanted == c as u32 || wanted == '-' as u32 && c == ' '
                    };
                    if text.get(at..end).is_some_and(|said| word.zip(said).all(same)) {
                        self.pending.push((table.word(node + 1), end, sum));
                    }
                }
                (Kind::Add, tenths) => {
                    self.pending.push((table.word(node + 1), at, sum + table.integer(tenths)))
                }
                _ if at > start => self.readings.push((at, sum)),
                _ => {}
            }
        }
        self.readings.sort_unstable();
        self.readings.dedup();
    }
}
