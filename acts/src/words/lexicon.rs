//! The word tables of one language, read from its `.voc` files.

use std::collections::HashMap;

use super::identifier::{last_word, split_first, words};
use super::language::Language;
use super::noun::{FORMS, Noun};
use super::phrase::{Class, Classes, Link};
use super::tree::Tree;

/// The forms of a verb that names a task.
pub(crate) struct Verb {
    pub(crate) base: String,
    /// As it follows "I have".
    pub(crate) past: String,
    /// The deed: "booking".
    pub(crate) deed: Noun,
}

/// A stage of a task that has its own date, time or place, such as a departure.
pub(crate) struct Stage {
    /// Before the date: "leaving".
    pub(crate) lead: String,
    /// In a question.
    pub(crate) asked: String,
}

#[derive(Default)]
pub(crate) struct Lexicon {
    classes: HashMap<String, Classes>,
    links: Vec<Vec<String>>,
    pub(crate) nouns: HashMap<String, Noun>,
    pub(crate) verbs: HashMap<String, Verb>,
    pub(crate) stages: HashMap<String, Stage>,
}

impl Lexicon {
    /// A later tree's line replaces an earlier one's.
    pub(crate) fn read(language: Language, trees: &[&Tree], english: &Tree) -> Self {
        let mut lexicon = Self { links: vec![Vec::new(); Link::ALL.len()], ..Self::default() };
        // Identifiers are mostly English, whatever the language spoken.
        for tree in [english].iter().chain(trees) {
            for (word, classes) in table(tree, "classes") {
                let entry = lexicon.classes.entry(word).or_default();
                for name in classes {
                    let known = Class::ALL.iter().find(|(_, n)| n.eq_ignore_ascii_case(&name));
                    known.into_iter().for_each(|&(class, _)| entry.insert(class));
                }
            }
        }
        let links: Vec<_> = Link::ALL.iter().map(|(_, name)| words(name)).collect();
        for (name, forms) in trees.iter().flat_map(|tree| table(tree, "links")) {
            if let Some(index) = links.iter().position(|link| *link == name) {
                lexicon.links[index] = forms;
            }
        }
        for tree in trees {
            for (word, forms) in table(tree, "glossary") {
                let noun = lexicon.noun(&forms.join(","), language);
                lexicon.nouns.insert(word, noun);
            }
            for (word, forms) in table(tree, "verbs") {
                if let Ok([base, past, deed]) = <[String; 3]>::try_from(forms) {
                    let deed = lexicon.noun(&deed, language);
                    lexicon.verbs.insert(word, Verb { base, past, deed });
                }
            }
            for (word, forms) in table(tree, "stages") {
                if let Ok([lead, asked]) = <[String; 2]>::try_from(forms) {
                    lexicon.stages.insert(word, Stage { lead, asked });
                }
            }
        }
        lexicon
    }

    /// Reads `la mesa` or `der Gast, Gäste`. The article gives the gender.
    pub(crate) fn noun(&self, entry: &str, language: Language) -> Noun {
        let (one, many) = entry.split_once(',').map_or((entry, None), |(a, b)| (a, Some(b)));
        let mut noun = match self.split_article(one) {
            (Some(form), one) => Noun::after_article(one.to_owned(), form, language),
            (None, one) => Noun::guess(one, language),
        };
        if let Some((_, many)) = many.map(|many| self.split_article(many)) {
            noun.many = many.to_owned();
        }
        noun
    }

    /// Which form of "the" or "a" the text starts with, and the rest.
    fn split_article<'t>(&self, text: &'t str) -> (Option<usize>, &'t str) {
        let text = text.trim();
        let (article, noun) = split_first(text);
        let form_of = |link| self.forms(link).iter().position(|f| f.eq_ignore_ascii_case(article));
        match form_of(Link::The).or_else(|| form_of(Link::A)) {
            Some(form) if form < FORMS.len() && !noun.is_empty() => (Some(form), noun),
            _ => (None, text.trim_start_matches("l'").trim_start_matches("l’")),
        }
    }

    /// The classes of the last of these words, which is the one that names the thing.
    pub(crate) fn head_classes(&self, words: &str) -> Classes {
        self.classes(last_word(words))
    }

    pub(crate) fn classes(&self, word: &str) -> Classes {
        self.classes.get(word).copied().unwrap_or_default()
    }

    pub(crate) fn forms(&self, link: Link) -> &[String] {
        &self.links[link as usize]
    }
}

/// The lines `key: form, form` of a vocabulary.
fn table(tree: &Tree, name: &str) -> Vec<(String, Vec<String>)> {
    let row = |line: &str| {
        let (key, forms) = line.split_once(':')?;
        Some((words(key), forms.split(',').map(|form| form.trim().to_owned()).collect()))
    };
    tree.vocabulary(name).filter_map(row).collect()
}
