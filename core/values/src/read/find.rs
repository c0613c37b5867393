//! A value inside other text, such as the answer to a question.

use core::ops::Range;
use core::time::Duration;

use super::kind::Kind;
use super::letters::{Gap, gap_of, is_unspaced};
use super::lexicon::Lexicon;
use super::phrase::{Phrase, may_start};
use crate::Words;
use crate::value::when::{Clock, Field};
use crate::value::{Number, When};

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

impl Words<'_> {
    /// The first number in a text.
    pub fn find_number(self, text: &str) -> Option<Found<Number>> {
        self.find(text, |phrase, _| phrase.number())
    }

    /// The first ordinal in a text. "The last" is -1.
    pub fn find_ordinal(self, text: &str) -> Option<Found<Number>> {
        self.find(text, |phrase, _| phrase.place().map(Number::from))
    }

    /// The first duration in a text.
    pub fn find_duration(self, text: &str) -> Option<Found<Duration>> {
        self.find(text, |phrase, _| phrase.duration())
    }

    /// The first date or time in a text. A bare "seven" or "the first" counts only as the whole
    /// text, and "now" only if there is nothing else.
    pub fn find_when(self, text: &str) -> Option<Found<When>> {
        const NOW: When = When { clock: Clock::Present, ..When::UNSAID };
        let sure = |phrase: &Phrase<'_>, is_all: bool| {
            let when = phrase.when()?;
            let is_first_or_second =
                [1, 2].map(|day| When { day: Field::Is(day), ..When::UNSAID }).contains(&when);
            let is_doubtful = when == NOW
                || is_first_or_second && !phrase.has_digits()
                || when.time().is_some() && phrase.number().is_some();
            (is_all || !is_doubtful).then_some(when)
        };
        self.find(text, sure)
            .or_else(|| self.find(text, |phrase, _| phrase.when().filter(|&when| when == NOW)))
    }

    /// The first run of words that a grammar takes, and the longest of those that start there.
    ///
    /// The grammar is also told whether the run is the whole text.
    fn find<T>(
        self,
        text: &str,
        grammar: impl Fn(&Phrase<'_>, bool) -> Option<T>,
    ) -> Option<Found<T>> {
        let lexicon = Lexicon::of(self);
        let mut starts = Spans { text, at: 0 };
        loop {
            let (mut following, is_first) = (starts.clone(), starts.at == 0);
            let start = starts.next()?.start;
            if !may_start(lexicon, &text[start..]) {
                continue;
            }
            let ends: [Option<usize>; MOST_WORDS] =
                core::array::from_fn(|_| Some(following.next()?.end));
            let mut is_all = is_first && following.next().is_none();
            for end in ends.into_iter().rev().flatten() {
                // The dot of "der 3." is outside the word.
                let with_dot = end + usize::from(text[end..].starts_with('.'));
                let value = Phrase::with(lexicon, &text[start..with_dot], |phrase| {
                    grammar(phrase, is_all).filter(|_| is_all || !is_common_word(phrase))
                });
                if let Some(value) = value {
                    return Some(Found { value, range: start..end });
                }
                is_all = false;
            }
        }
    }
}

/// Whether a phrase is one word that mostly means something else: "ein", "oh", "sat".
fn is_common_word(phrase: &Phrase<'_>) -> bool {
    phrase.words(0).filter(|word| phrase.is_end(word.end())).any(|word| match word.kind {
        Kind::Article | Kind::Doubtful => true,
        Kind::Weekday => word.end() <= 3,
        _ => false,
    })
}

/// The words of a text, without the punctuation around them. `1.5`, `-3` and `5-10` are one each.
#[derive(Clone)]
struct Spans<'a> {
    text: &'a str,
    at: usize,
}

impl Iterator for Spans<'_> {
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
