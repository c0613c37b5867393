//! The word tables of one language, read from its `.voc` files.

use std::collections::HashMap;

use crate::identifier::words;
use crate::language::Language;
use crate::noun::Noun;
use crate::phrase::{Class, Classes, Link};
use crate::tree::Tree;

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
                let noun = Noun::read(&forms.join(","), language, &lexicon);
                lexicon.nouns.insert(word, noun);
            }
            for (word, forms) in table(tree, "verbs") {
                if let Ok([base, past, deed]) = <[String; 3]>::try_from(forms) {
                    let deed = Noun::read(&deed, language, &lexicon);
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
