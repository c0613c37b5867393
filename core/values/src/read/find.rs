//! A value inside other text, such as the answer to a question.

use core::ops::Range;

use super::letters::{Gap, gap_of, is_unspaced};
use super::lexicon::Lexicon;
use super::phrase::{MOST_BYTES, may_start};

/// The most words, or letters of a script without spaces, that a value inside other text may have.
const MOST_WORDS: usize = 24;

/// A value, and where it is in the text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Found<T> {
    /// The value.
    pub value: T,
    /// The bytes of the text that say it.
    pub range: Range<usize>,
}

/// The first run of words that `read` takes, and the longest of those that start there.
///
/// `read` is also told whether the run is the whole text.
pub(super) fn find<T>(
    lexicon: Lexicon<'_>,
    text: &str,
    read: impl Fn(&str, bool) -> Option<T>,
) -> Option<Found<T>> {
    let mut starts = Words { text, at: 0 };
    loop {
        let mut following = starts.clone();
        let is_first = starts.at == 0;
        let start = starts.next()?.start;
        if !may_start(lexicon, &text[start..]) {
            continue;
        }
        let mut ends = [0; MOST_WORDS];
        ends.fill_with(|| following.next().map_or(0, |word| word.end));
        let last = following.next().is_none().then(|| ends.into_iter().max()).flatten();
        let is_all = |range: &Range<usize>| is_first && last == Some(range.end);
        let mut ranges = ends
            .into_iter()
            .rev()
            .map(|end| start..end)
            .filter(|range| (1..=MOST_BYTES).contains(&range.len()));
        let found = ranges.find_map(|range| {
            Some(Found { value: read(&text[range.clone()], is_all(&range))?, range })
        });
        if found.is_some() {
            return found;
        }
    }
}

/// The words of a text, without the punctuation around them. `1.5`, `-3` and `5-10` are one each.
#[derive(Clone)]
struct Words<'a> {
    text: &'a str,
    at: usize,
}

impl Iterator for Words<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        let mut word: Option<Range<usize>> = None;
        let mut before = ' ';
        while let Some(c) = self.text[self.at..].chars().next() {
            let (start, end) = (self.at, self.at + c.len_utf8());
            if is_unspaced(c) && word.is_some() {
                break;
            }
            self.at = end;
            let rest = &self.text[end..];
            let digits = if c == '.' { rest } else { rest.strip_prefix('.').unwrap_or(rest) };
            let starts_number = matches!(c, '-' | '–' | '.')
                && before != '.'
                && digits.starts_with(|next: char| next.is_ascii_digit());
            if gap_of(c).is_none() || starts_number && word.is_none() {
                word = Some(word.map_or(start, |word| word.start)..end);
            }
            // The apostrophe of "d'une heure" ends a word, and that of `15'inde` does not.
            let is_elision = matches!(c, '\'' | '’') && !before.is_ascii_digit();
            let is_break = matches!(gap_of(c), Some(Gap::Space | Gap::Pause));
            if word.is_some() && (is_break || is_elision || is_unspaced(c)) {
                break;
            }
            before = c;
        }
        word
    }
}
