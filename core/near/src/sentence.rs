//! An utterance as words of the vocabulary: contractions spelt out, numbers in digits, and polite
//! phrases marked.

use core::fmt::Write;
use core::ops::Range;

use ovos_locale_engine::{MAX_UTTERANCE_BYTES, Records};
use ovos_locale_values::Words;

use crate::few::{Few, Places, has, places};
use crate::split::{NUMBER_WORDS, is_number, number_in, split};
use crate::table::{EDGE, Model, Phrases, Rule, UNKNOWN, WordId, class, rule};

/// The most words of an utterance that is matched nearly. Each has a bit in a `u64`.
pub const MOST_WORDS: usize = 62;
const MOST_LETTERS: usize = 768;

#[derive(Clone, Copy, Debug, Default)]
pub struct Token {
    pub word: WordId,
    /// Where the vocabulary has it, or would have it.
    pub near: WordId,
    pub class: u8,
    /// Its bytes in the caller's text. The words of a contraction share them.
    pub start: u16,
    pub end: u16,
    /// Its bytes in [`Sentence::letters`].
    pub first_letter: u16,
    pub end_letter: u16,
}

pub struct Sentence<'t> {
    pub text: &'t str,
    pub tokens: Few<Token, MOST_WORDS>,
    /// The bare words, with nothing between them.
    pub letters: Few<u8, MOST_LETTERS>,
    /// The words that can be left out.
    pub polite: Places,
    /// Whether there was room for every word.
    fits: bool,
}

impl<'t> Sentence<'t> {
    /// None if the text has no word, or too many.
    pub fn read(model: &Model<'_>, reader: Words<'_>, text: &'t str) -> Option<Self> {
        if text.len() > MAX_UTTERANCE_BYTES {
            return None;
        }
        let mut written = Self::empty(text);
        let digraphs = model.blob.list(model.header.digraphs).bytes();
        split(text, digraphs, &mut |word, span| written.add(model, word, span));

        let mut sentence = Self::empty(text);
        let mut at = 0;
        while at < written.tokens.len() {
            at += sentence.respell(model, reader, &written, at);
        }
        sentence.mark_polite(model);
        (written.fits && sentence.fits && at > 0).then_some(sentence)
    }

    fn empty(text: &'t str) -> Self {
        Self { text, tokens: Few::default(), letters: Few::default(), polite: 0, fits: true }
    }

    fn add(&mut self, model: &Model<'_>, letters: &[u8], span: Range<usize>) {
        if !self.fits {
            return;
        }
        let found = model.find(letters);
        let (word, near) = (found.unwrap_or(UNKNOWN), found.unwrap_or_else(|near| near));
        let class = model.head(word).class | if is_number(letters) { class::NUMBER } else { 0 };
        let (start, end) = (span.start as u16, span.end as u16);
        self.push(Token { word, near, class, start, end, ..Token::default() }, letters);
    }

    fn push(&mut self, token: Token, letters: &[u8]) {
        let first_letter = self.letters.len() as u16;
        self.fits &= self.letters.extend(letters);
        let end_letter = self.letters.len() as u16;
        self.fits &= self.tokens.push(Token { first_letter, end_letter, ..token });
    }

    /// Adds the usual spelling of the words of `written` from `at`. Returns how many it took.
    fn respell(
        &mut self,
        model: &Model<'_>,
        reader: Words<'_>,
        written: &Self,
        at: usize,
    ) -> usize {
        if let Some(rule) = written.rules_at(model, at).find(|rule| rule.kind == rule::SAME) {
            let taken = model.blob.list(rule.from).len();
            for word in model.blob.list(rule.to) {
                self.add(model, model.text(word), written.span(at..at + taken));
            }
            return taken;
        }
        if let Some((taken, number)) = written.number_at(reader, at) {
            let mut digits = Digits::default();
            let _ = write!(digits, "{number}");
            self.add(model, &digits.0, written.span(at..at + taken));
            return taken;
        }
        for end in (at + 2..=written.tokens.len().min(at + 3)).rev() {
            let parts = &written.tokens[at..end];
            let is_split = parts.iter().any(|part| part.word == UNKNOWN)
                && parts.iter().all(|part| part.class & class::NUMBER == 0)
                && model.find(written.spelling(at..end)).is_ok();
            if is_split {
                self.add(model, written.spelling(at..end), written.span(at..end));
                return parts.len();
            }
        }
        self.push(written.tokens[at], written.spelling(at..at + 1));
        1
    }

    /// The longest number in words that starts at `at`. Training turned those of the tree into
    /// digits, so it starts with an unknown word.
    fn number_at(&self, reader: Words<'_>, at: usize) -> Option<(usize, i64)> {
        let first = self.tokens[at];
        if first.word != UNKNOWN || first.class & class::NUMBER != 0 {
            return None;
        }
        let read = |end: usize| Some((end - at, number_in(self.text, self.span(at..end), reader)?));
        let shortest = read(at + 1)?;
        (at + 2..=self.tokens.len().min(at + NUMBER_WORDS)).rev().find_map(read).or(Some(shortest))
    }

    /// The rules whose words start at `at`, the longest first.
    fn rules_at<'s>(&'s self, model: &'s Model<'_>, at: usize) -> impl Iterator<Item = Rule> + 's {
        let Token { word, class, .. } = self.tokens[at];
        let rules = model.blob.list(model.header.rules);
        let first = match class & class::STARTS_RULE {
            0 => rules.len(),
            _ => rules.partition_point(|rule| rule.first < word),
        };
        (first..)
            .map_while(move |index| rules.get(index).filter(|rule| rule.first == word))
            .filter(move |rule| self.goes_on(at, model.blob.list(rule.from)))
    }

    fn goes_on(&self, at: usize, words: Records<'_, WordId>) -> bool {
        let tokens = self.tokens.get(at..at + words.len());
        tokens.is_some_and(|tokens| tokens.iter().map(|token| token.word).eq(words))
    }

    fn mark_polite(&mut self, model: &Model<'_>) {
        let count = self.tokens.len();
        // A closing phrase may stand before another, so those are found from the end.
        for at in (0..count).chain((0..count).rev()) {
            let mut polite = self.polite;
            for rule in self.rules_at(model, at) {
                let end = at + model.blob.list(rule.from).len();
                let must_be_polite = match rule.kind {
                    rule::POLITE => 0,
                    rule::OPENING => places(0..at),
                    rule::CLOSING => places(end..count),
                    _ => continue,
                };
                if must_be_polite & !polite == 0 {
                    polite |= places(at..end);
                }
            }
            self.polite = polite;
        }
    }

    /// The bytes of the caller's text that some words came from.
    pub fn span(&self, words: Range<usize>) -> Range<usize> {
        self.tokens[words.start].start.into()..self.tokens[words.end - 1].end.into()
    }

    /// The caller's text of some words.
    pub fn said(&self, words: Range<usize>) -> &'t str {
        self.text.get(self.span(words)).unwrap_or_default()
    }

    /// The bare letters of some words.
    #[inline]
    pub fn spelling(&self, words: Range<usize>) -> &[u8] {
        let (first, last) = (self.tokens[words.start], self.tokens[words.end - 1]);
        &self.letters[first.first_letter.into()..last.end_letter.into()]
    }

    pub fn is_polite(&self, at: usize) -> bool {
        has(self.polite, at)
    }

    /// Whether the caller's text can be cut before the word at `at`. A contraction cannot.
    pub fn can_cut(&self, at: usize) -> bool {
        at == 0 || self.tokens.get(at).is_none_or(|next| self.tokens[at - 1].end <= next.start)
    }

    /// Every place where one of the phrases stands.
    pub fn find<'s>(
        &'s self,
        model: &Model<'s>,
        phrases: Phrases,
    ) -> impl Iterator<Item = Range<usize>> + 's {
        let (words, _) = model.blob.list(phrases).bytes().as_chunks();
        let phrases = words.split(|&word| word == EDGE.to_le_bytes());
        phrases.filter(|phrase| !phrase.is_empty()).flat_map(move |phrase| {
            let is_at = move |&at: &usize| {
                self.tokens[at].word.to_le_bytes() == phrase[0]
                    && self.goes_on(at, Records::new(phrase.as_flattened()))
            };
            (0..self.tokens.len()).filter(is_at).map(|at| at..at + phrase.len())
        })
    }
}

#[derive(Default)]
struct Digits(Few<u8, 20>);

impl Write for Digits {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        self.0.extend(text.as_bytes()).then_some(()).ok_or(core::fmt::Error)
    }
}
