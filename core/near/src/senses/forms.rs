//! The best senses of one word. Forms and compounds are found by spelling alone, in any language.

use super::Sense;
use crate::few::{Few, places};
use crate::sentence::Sentence;
use crate::split::{continues_letter, length};
use crate::table::{Model, UNKNOWN, WordId, class, fraction};

/// How many words on either side, in the sorted vocabulary, may be forms of a word.
const NEIGHBOURS: usize = 8;
/// The fewest letters of a stem, and of each part of a compound. A shorter first part may be a
/// prefix that turns the meaning round, as in `unlock`.
const STEM: usize = 4;

/// The likeness of two words in a row to the one that they spell together.
const OF_JOINED: f32 = 0.9;
/// The likeness of a compound to each of its parts.
const OF_PART: f32 = 0.5;
/// Enough for [`same`](crate::same) to try the lines that have the word, and no more.
const OF_TRACE: f32 = 0.05;
/// Where the tree has both `time` and `timer`, it means something by the difference.
const OF_OTHER_FORM: f32 = 0.6;

/// How alike two words are by the letters that they start with. None if they share hardly any.
fn likeness(one: &[u8], other: &[u8]) -> Option<f32> {
    let mut common = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    while common > 0 && one.get(common).is_some_and(|&byte| continues_letter(byte)) {
        common -= 1;
    }
    let stem = Some(length(&one[..common])).filter(|&stem| stem >= STEM - 1)?;
    let endings = length(&one[common..]) + length(&other[common..]);
    let is_form = stem >= STEM || endings <= 1;
    Some(if is_form { stem as f32 / (stem as f32 + 0.45 * endings as f32) } else { 0.0 })
}

pub struct Found<'m, 'a> {
    model: &'m Model<'a>,
    place: usize,
    /// The likest first.
    pub senses: Few<Sense, 8>,
}

impl<'m, 'a> Found<'m, 'a> {
    pub fn of(model: &'m Model<'a>, sentence: &Sentence<'_>, place: usize) -> Self {
        let mut found = Self { model, place, senses: Few::default() };
        let (token, letters) = (sentence.tokens[place], sentence.spelling(place..place + 1));
        found.add(token.word, 1.0);
        if token.class & (class::MINOR | class::NUMBER | class::POLITE) == 0 {
            let trust = if token.class & class::USED == 0 { 1.0 } else { OF_OTHER_FORM };
            found.add_forms(letters, token.near, trust);
        }
        for link in model.word(token.word).links.filter(|link| link.likeness > 0) {
            found.add(link.word, fraction(link.likeness));
        }
        if place + 1 < sentence.tokens.len() {
            // The joined word lies just behind this one in the vocabulary, if there is one.
            let next = model.text(token.near + WordId::from(token.word != UNKNOWN));
            if next.starts_with(letters)
                && let Ok(joined) = model.find(sentence.spelling(place..place + 2))
            {
                found.add(joined, OF_JOINED);
            }
        }
        if token.word == UNKNOWN && token.class & class::NUMBER == 0 {
            found.add_parts(letters);
        }
        found
    }

    /// Whether it is a word of the tree with a prefix or an ending that negates it.
    pub fn is_negated_verb(&self, sentence: &Sentence<'_>) -> bool {
        let Self { model, place, .. } = *self;
        let letters = sentence.spelling(place..place + 1);
        let is_used = |word| model.head(word).class & class::USED != 0;
        let affixes = |list| model.blob.list(list).map(|affix| model.text(affix));
        // Elsewhere than at the end, such an ending makes a noun of the verb.
        let is_last = places(place + 1..sentence.tokens.len()) & !sentence.polite == 0;
        let before = affixes(model.header.negating_endings).filter(|_| is_last);
        let before = before.filter_map(|ending| letters.strip_suffix(ending));
        let after =
            affixes(model.header.negating_prefixes).filter_map(|it| letters.strip_prefix(it));
        before.chain(after).any(|stem| model.find(stem).is_ok_and(is_used))
            && !is_used(sentence.tokens[place].word)
    }

    fn add(&mut self, word: WordId, likeness: f32) {
        if let Some(known) = self.senses.iter().position(|sense| sense.word == word) {
            if self.senses[known].likeness >= likeness {
                return;
            }
            self.senses[known..].rotate_left(1);
            self.senses.truncate(self.senses.len() - 1);
        }
        if self.model.head(word).class & class::USED != 0 {
            let sense = Sense { word, place: self.place as u8, likeness };
            self.senses.rank(sense, |other| likeness > other.likeness);
        }
    }

    /// Adds the words with the same stem, which lie around `near`.
    fn add_forms(&mut self, letters: &[u8], near: WordId, trust: f32) {
        let model = self.model;
        let mut add_run = |words: &mut dyn Iterator<Item = WordId>| {
            for word in words.take(NEIGHBOURS) {
                let Some(likeness) = likeness(letters, model.text(word)) else { break };
                if likeness >= 0.5 && model.head(word).class & class::MINOR == 0 {
                    self.add(word, likeness * trust);
                }
            }
        };
        add_run(&mut (0..near).rev());
        add_run(&mut (near..UNKNOWN));
    }

    /// Adds the two words that a compound is made of, or only its last.
    fn add_parts(&mut self, letters: &[u8]) {
        for cut in (1..letters.len()).filter(|&cut| !continues_letter(letters[cut])) {
            let (head, tail) = letters.split_at(cut);
            let last = self.model.find(tail);
            let is_compound = length(head) >= STEM && length(tail) >= STEM;
            if is_compound {
                self.add_forms(tail, last.unwrap_or_else(|near| near), OF_PART);
            }
            if let Ok(last) = last
                && let Ok(first) = self.model.find(head)
            {
                let likeness = if is_compound { OF_PART } else { OF_TRACE };
                self.add(first, likeness);
                self.add(last, likeness);
            }
        }
    }
}
