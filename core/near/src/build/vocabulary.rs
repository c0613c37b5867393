//! Numbers the words of a language, and spells a template's text as `Sentence` spells an utterance.

use std::ops::Range;
use std::prelude::rust_2024::*;

use ovos_locale_syntax::Interner;
use ovos_locale_values::Words;

use super::words::{Entry, Key, phrases};
use crate::split::{NUMBER_WORDS, is_number, number_in, split};
use crate::table::{class, rule};

/// A word's number in the order first seen. The table's numbers are in the order of the text.
pub(super) type Id = usize;

/// The most words that are like one word.
const MOST_LINKS: usize = 24;
/// The likeness of the words of an `alike` line.
const OF_SYNONYMS: f32 = 0.95;
/// A language with fewer minor words than this has more that nobody has listed.
const ENOUGH_MINOR_WORDS: usize = 20;

#[derive(Default)]
pub(super) struct Facts {
    pub class: u8,
    /// A line, a rule or a guard refers to it, so the table must have it.
    pub is_needed: bool,
    /// Words of like meaning, and with a likeness of 0 its opposites.
    pub links: Vec<(Id, f32)>,
    /// The places in [`Vocabulary::rules`] of the `same` rules that start with it.
    rules: Vec<usize>,
    /// Whether it is a number in words. None until it is asked.
    is_numeral: Option<bool>,
}

pub(super) struct Rule {
    pub kind: u8,
    pub from: Vec<Id>,
    pub to: Vec<Id>,
}

/// A word as the text has it.
struct Written {
    word: Id,
    span: Range<usize>,
}

pub(super) struct Vocabulary<'r> {
    pub words: Interner,
    pub facts: Vec<Facts>,
    pub rules: Vec<Rule>,
    pub digraphs: Vec<u8>,
    pub negating_prefixes: Vec<Id>,
    pub negating_endings: Vec<Id>,
    pub has_classes: bool,
    reader: Words<'r>,
    /// The texts that were spelt, and where their words are in `spellings`.
    texts: Interner,
    places: Vec<Range<usize>>,
    spellings: Vec<Id>,
}

impl<'r> Vocabulary<'r> {
    pub fn new(entries: &[Entry<'_>], reader: Words<'r>) -> Self {
        let with = |key| entries.iter().filter(move |entry| entry.key == key);
        let all = |key| with(key).flat_map(|entry| phrases(entry.value));
        let mut vocabulary = Self {
            words: Interner::default(),
            facts: Vec::new(),
            rules: Vec::new(),
            digraphs: all(Key::Digraph).flat_map(str::bytes).collect(),
            has_classes: all(Key::Minor).nth(ENOUGH_MINOR_WORDS).is_some(),
            negating_prefixes: Vec::new(),
            negating_endings: Vec::new(),
            reader,
            texts: Interner::default(),
            places: Vec::new(),
            spellings: Vec::new(),
        };
        let classes = [
            (Key::Minor, class::MINOR),
            (Key::General, class::GENERAL),
            (Key::Negation, class::NEGATION),
        ];
        for (key, class) in classes {
            all(key).for_each(|phrase| vocabulary.classify(phrase, class));
        }
        with(Key::Same).for_each(|entry| vocabulary.add_spellings(entry.value));
        let kinds = [
            (Key::Polite, rule::POLITE),
            (Key::Opening, rule::OPENING),
            (Key::Closing, rule::CLOSING),
        ];
        for (key, kind) in kinds {
            for phrase in all(key) {
                let from = vocabulary.spell(phrase).to_vec();
                if let (rule::POLITE, &[word]) = (kind, &*from) {
                    vocabulary.facts[word].class |= class::POLITE;
                }
                vocabulary.add_rule(Rule { kind, from, to: Vec::new() });
            }
        }
        vocabulary
    }

    fn classify(&mut self, phrase: &str, class: u8) {
        for word in self.written(phrase) {
            self.facts[word].is_needed = true;
            match class {
                class::NEGATION if phrase.starts_with('-') => self.negating_endings.push(word),
                class::NEGATION if phrase.ends_with('-') => self.negating_prefixes.push(word),
                _ => self.facts[word].class |= class,
            }
        }
    }

    /// Makes each later phrase of a `same` line a spelling of the first.
    fn add_spellings(&mut self, value: &str) {
        let mut all = phrases(value);
        let to = self.written(all.next().unwrap_or_default());
        for phrase in all.filter(|_| !to.is_empty()) {
            let from = self.written(phrase);
            self.add_rule(Rule { kind: rule::SAME, from, to: to.clone() });
            if phrase.contains(['\'', '’']) {
                // `dont` is `don't`, but `were` is a word of its own.
                let from = self.written(&phrase.replace(['\'', '’'], ""));
                if from.iter().any(|&word| self.facts[word].class == 0) {
                    self.add_rule(Rule { kind: rule::SAME, from, to: to.clone() });
                }
            }
        }
    }

    fn add_rule(&mut self, rule: Rule) {
        let Some(&first) = rule.from.first() else { return };
        rule.from.iter().chain(&rule.to).for_each(|&word| self.facts[word].is_needed = true);
        self.facts[first].class |= class::STARTS_RULE;
        if rule.kind == rule::SAME {
            self.facts[first].rules.push(self.rules.len());
        }
        self.rules.push(rule);
    }

    /// Links the file's synonyms and opposites to the words that the tree uses.
    pub fn link(&mut self, entries: &[Entry<'_>]) {
        for entry in entries {
            let (sides, likeness) = match entry.key {
                Key::Alike => (Some((entry.value, entry.value)), OF_SYNONYMS),
                Key::Opposite => (entry.value.split_once('/'), 0.0),
                _ => continue,
            };
            let Some((one, other)) = sides else { continue };
            let [one, other] = [one, other].map(|side| -> Vec<Id> {
                phrases(side).filter_map(|phrase| self.written(phrase).first().copied()).collect()
            });
            if entry.key == Key::Opposite {
                one.iter()
                    .chain(&other)
                    .for_each(|&word| self.facts[word].class |= class::HAS_OPPOSITE);
            }
            for &first in &*one {
                for &second in &*other {
                    self.add_link(first, second, likeness);
                    self.add_link(second, first, likeness);
                }
            }
        }
    }

    /// A later link between two words replaces an earlier one.
    pub fn add_link(&mut self, from: Id, to: Id, likeness: f32) {
        if from == to || self.facts[to].class & class::USED == 0 {
            return;
        }
        let links = &mut self.facts[from].links;
        if let Some(link) = links.iter_mut().find(|(word, _)| *word == to) {
            *link = (to, likeness);
        } else if links.len() < MOST_LINKS || likeness == 0.0 && links.len() < u8::MAX.into() {
            links.push((to, likeness));
        }
    }

    /// The words of a text, with contractions spelt out and numbers in digits.
    pub fn spell(&mut self, text: &str) -> &[Id] {
        let number = self.texts.intern(text);
        if number == self.places.len() {
            let (written, start) = (self.split(text), self.spellings.len());
            let mut at = 0;
            while at < written.len() {
                at += self.respell(text, &written[at..]);
            }
            self.places.push(start..self.spellings.len());
        }
        &self.spellings[self.places[number].clone()]
    }

    /// Adds the usual spelling of the first words. Returns how many it took.
    fn respell(&mut self, text: &str, written: &[Written]) -> usize {
        let (word, start) = (written[0].word, written[0].span.start);
        let mut longest: Option<&Rule> = None;
        for &rule in &*self.facts[word].rules {
            let rule = &self.rules[rule];
            let words = written.iter().map(|it| &it.word).take(rule.from.len());
            if words.eq(&rule.from) && longest.is_none_or(|it| it.from.len() < rule.from.len()) {
                longest = Some(rule);
            }
        }
        if let Some(rule) = longest {
            self.spellings.extend_from_slice(&rule.to);
            return rule.from.len();
        }
        let reader = self.reader;
        let read = |count: usize| {
            Some((count, number_in(text, start..written[count - 1].span.end, reader)?))
        };
        let facts = &mut self.facts[word];
        let has_class = facts.class & !class::USED != 0;
        if !has_class
            && *facts.is_numeral.get_or_insert_with(|| read(1).is_some())
            && let Some((count, number)) =
                (1..=written.len().min(NUMBER_WORDS)).rev().find_map(read)
        {
            let digits = self.id(&number.to_string());
            self.spellings.push(digits);
            return count;
        }
        self.spellings.push(word);
        1
    }

    fn written(&mut self, text: &str) -> Vec<Id> {
        self.split(text).into_iter().map(|it| it.word).collect()
    }

    fn split(&mut self, text: &str) -> Vec<Written> {
        let (mut words, digraphs) = (Vec::new(), std::mem::take(&mut self.digraphs));
        split(text, &digraphs, &mut |word, span| {
            words.push(Written { word: self.id(str::from_utf8(word).unwrap_or_default()), span });
        });
        self.digraphs = digraphs;
        words
    }

    fn id(&mut self, word: &str) -> Id {
        let id = self.words.intern(word);
        if id == self.facts.len() {
            let class = if is_number(word.as_bytes()) { class::NUMBER } else { 0 };
            self.facts.push(Facts { class, ..Facts::default() });
        }
        id
    }
}
