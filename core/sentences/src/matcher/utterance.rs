//! An utterance in the forms that matching reads.

use alloc::string::String;
use alloc::vec::Vec;

use crate::table::{AT_END, Skip, lookahead};
use crate::text::{self, fold, is_cjk, is_joiner, is_punctuation, is_word};
use crate::trie::{TableTrie, Trie};

pub(super) struct Utterance {
    /// Normalised, in the speaker's case.
    pub spoken: Vec<char>,
    /// Folded. Positions in a search are indexes into this.
    folded: Vec<char>,
    /// `folded` with joiners as spaces; empty if it has none.
    broken: Vec<char>,
    /// Under `ignore_whitespace`, the index in `spoken` of each position; otherwise empty.
    origins: Vec<usize>,
    /// For each position and the end, the lookahead of what comes next.
    pub ahead: Vec<u32>,
    /// The position after the last digit.
    pub digits_end: usize,
}

impl Utterance {
    pub fn new(spoken: Vec<char>, unspaced: bool) -> Self {
        let mut folded = Vec::with_capacity(spoken.len() + 1);
        let mut origins = Vec::new();
        if unspaced {
            // A space between digits stays, or two numbers would be read as one.
            let is_digit = |at: usize| spoken.get(at).is_some_and(char::is_ascii_digit);
            let stays =
                |&at: &usize| spoken[at] != ' ' || at > 0 && is_digit(at - 1) && is_digit(at + 1);
            origins.extend((0..spoken.len()).filter(stays));
            folded.extend(origins.iter().map(|&at| fold(spoken[at])));
        } else {
            folded.extend(spoken.iter().map(|&c| fold(c)));
            folded.push(' ');
        }

        let mut broken = Vec::new();
        if folded.iter().any(|&c| is_joiner(c)) {
            broken.extend(folded.iter().map(|&c| if is_joiner(c) { ' ' } else { c }));
        }

        let mut ahead = alloc::vec![AT_END; folded.len() + 1];
        let mut next = AT_END;
        for (ahead, &c) in ahead.iter_mut().zip(&folded).rev() {
            if let Some(bit) = lookahead(c) {
                next = if next & AT_END != 0 && is_punctuation(c) { bit | AT_END } else { bit };
            }
            *ahead = next;
        }
        let digits_end = folded.iter().rposition(char::is_ascii_digit).map_or(0, |at| at + 1);
        Self { spoken, folded, broken, origins, ahead, digits_end }
    }

    #[inline]
    pub fn chars(&self, broken: bool) -> &[char] {
        if broken { &self.broken } else { &self.folded }
    }

    #[inline]
    pub fn has_joiners(&self) -> bool {
        !self.broken.is_empty()
    }

    /// The speaker's text between two positions, trimmed.
    pub fn excerpt(&self, start: usize, end: usize, broken: bool) -> String {
        let mut range = text::trimmed(self.chars(broken), start, end);
        let unspaced = !self.origins.is_empty();
        if range.is_empty() {
            return String::new();
        } else if unspaced {
            range = self.origins[range.start]..self.origins[range.end - 1] + 1;
        }
        let chars = &self.spoken[range];
        let cjk_at = |at: usize| chars.get(at).is_some_and(|&c| is_cjk(c));
        (chars.iter().enumerate())
            .filter(|&(at, &c)| !(unspaced && c == ' ' && cjk_at(at - 1) && cjk_at(at + 1)))
            .map(|(_, &c)| if broken && is_joiner(c) { ' ' } else { c })
            .collect()
    }

    /// Whether a whole word is one of `keywords`.
    pub fn has_keyword(&self, keywords: TableTrie<'_>) -> bool {
        self.spoken.split(|&c| c == ' ').any(|word| {
            let node =
                word.iter().try_fold(keywords.root(), |node, &c| keywords.child(node, fold(c)));
            node.is_some_and(|node| keywords.items(node).next().is_some())
        })
    }
}

/// Finds and removes a language's skip words.
#[derive(Clone, Copy)]
pub(super) struct SkipWords<'t> {
    pub phrases: TableTrie<'t>,
    pub unspaced: bool,
}

impl SkipWords<'_> {
    /// `spoken` without the skip words that `skip` lets go, or `None` if that changes nothing.
    pub fn remove(self, spoken: &[char], skip: Skip) -> Option<Vec<char>> {
        let kept = match skip {
            Skip::Anywhere => return self.remove_anywhere(spoken),
            Skip::Nowhere => return None,
            Skip::Leading => {
                let mut rest = spoken;
                while let Some(end) = self.longest_at(rest, 0) {
                    rest = &rest[text::trimmed(rest, end, rest.len())];
                }
                rest
            }
            Skip::Trailing => {
                // The earliest start of a skip word, for each end.
                let mut starts = alloc::vec![None; spoken.len() + 1];
                for start in (0..spoken.len()).rev() {
                    self.each_at(spoken, start, |end| starts[end] = Some(start));
                }
                let mut end = spoken.len();
                while let Some(start) = starts[end] {
                    end = text::trimmed(spoken, 0, start).end;
                }
                &spoken[..end]
            }
        };
        Some(collapse(kept.to_vec())).filter(|kept| kept != spoken)
    }

    fn remove_anywhere(self, spoken: &[char]) -> Option<Vec<char>> {
        let mut kept = Vec::new();
        let (mut copied, mut at) = (0, 0);
        while at < spoken.len() {
            match self.longest_at(spoken, at) {
                Some(end) => {
                    kept.extend(&spoken[copied..at]);
                    kept.extend((!self.unspaced).then_some(' '));
                    (copied, at) = (end, end);
                }
                None => at += 1,
            }
        }
        // Removing punctuation can leave two spaces, which only this step collapses.
        if copied == 0 && !spoken.windows(2).any(|pair| pair == [' ', ' ']) {
            return None;
        }
        kept.extend(&spoken[copied..]);
        Some(collapse(kept))
    }

    #[inline]
    fn longest_at(self, spoken: &[char], start: usize) -> Option<usize> {
        let mut longest = None;
        self.each_at(spoken, start, |end| longest = Some(end));
        longest
    }

    #[inline]
    fn each_at(self, spoken: &[char], start: usize, mut found: impl FnMut(usize)) {
        let is_edge = |at: usize| self.unspaced || !spoken.get(at).is_some_and(|&c| is_word(c));
        if start > 0 && !is_edge(start - 1) {
            return;
        }
        let mut node = self.phrases.root();
        for (at, &c) in spoken.iter().enumerate().skip(start) {
            let Some(child) = self.phrases.child(node, fold(c)) else { return };
            node = child;
            if self.phrases.items(node).next().is_some() && is_edge(at + 1) {
                found(at + 1);
            }
        }
    }
}

fn collapse(mut chars: Vec<char>) -> Vec<char> {
    chars.dedup_by(|a, b| *a == ' ' && *b == ' ');
    text::trim(&mut chars);
    chars
}
