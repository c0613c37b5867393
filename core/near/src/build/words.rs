//! Word files: what near matching knows of a language, beyond the tree's own lines.

use std::ops::Range;
use std::prelude::rust_2024::*;
use std::{error, fmt};

macro_rules! files {
    ($($language:literal)*) => {
        &[$(($language, include_str!(concat!("../../words/", $language, ".words")))),*]
    };
}

const BUILT_IN: &[(&str, &str)] =
    files!("ca" "cs" "da" "de" "en" "es" "fr" "it" "nl" "pl" "pt" "ru" "sv" "tr" "uk" "zh");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Same,
    Polite,
    Opening,
    Closing,
    Minor,
    General,
    Negation,
    Alike,
    Opposite,
    Digraph,
}

const KEYS: [(&str, Key); 10] = [
    ("same", Key::Same),
    ("polite", Key::Polite),
    ("opening", Key::Opening),
    ("closing", Key::Closing),
    ("minor", Key::Minor),
    ("general", Key::General),
    ("negation", Key::Negation),
    ("alike", Key::Alike),
    ("opposite", Key::Opposite),
    ("digraph", Key::Digraph),
];

/// One line of a word file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<'a> {
    pub key: Key,
    pub value: &'a str,
}

/// The phrases of a value, or of one side of it.
pub(super) fn phrases(value: &str) -> impl Iterator<Item = &str> {
    value.split('|').map(str::trim)
}

/// A line of a tree's `near.words` that has no meaning. It is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordFault {
    /// The line's bytes in the file.
    pub span: Range<usize>,
    problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Problem {
    NoKey,
    UnknownKey(String),
    EmptyPhrase,
    OnePhrase,
    NotOneWord(String),
    NoSides,
    NoDigraph(String),
}

impl fmt::Display for WordFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.problem {
            Problem::NoKey => f.write_str("expected a key and a colon, as in `polite: please`"),
            Problem::UnknownKey(key) => {
                write!(f, "`{key}` is not one of {}", KEYS.map(|(name, _)| name).join(", "))
            }
            Problem::EmptyPhrase => f.write_str("a phrase is empty"),
            Problem::OnePhrase => {
                f.write_str("expected two phrases or more, with `|` between them")
            }
            Problem::NotOneWord(phrase) => {
                write!(f, "`{phrase}` is several words, and this key takes single ones")
            }
            Problem::NoSides => {
                f.write_str("expected two sides, as in `opposite: open / close | shut`")
            }
            Problem::NoDigraph(phrase) => write!(f, "`{phrase}` is not two letters from a to z"),
        }
    }
}

impl error::Error for WordFault {}

/// The faults of a tree's `near.words`.
pub fn check_words(text: &str) -> Vec<WordFault> {
    let fault = |(span, line)| {
        let problem = parse(line).and_then(check).err()?;
        Some(WordFault { span, problem })
    };
    lines(text).filter_map(fault).collect()
}

/// The tree's entries, and then the built-in ones for the language.
pub(super) fn entries<'a>(tag: &str, own: &'a str) -> Vec<Entry<'a>> {
    let language = tag.split(['-', '_']).next().unwrap_or(tag);
    let built_in = BUILT_IN.iter().find(|(name, _)| name.eq_ignore_ascii_case(language));
    let built_in = lines(built_in.map_or("", |(_, text)| text)).map(|(_, line)| parse(line));
    let own = lines(own).map(|(_, line)| parse(line).and_then(check));
    own.chain(built_in).flatten().collect()
}

fn lines(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let lines = text.split(['\n', '\r']).map(|line| line.trim_start_matches('\u{feff}').trim());
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        (start..start + line.len(), line)
    })
}

fn parse(line: &str) -> Result<Entry<'_>, Problem> {
    let (name, value) = line.split_once([':', '：']).ok_or(Problem::NoKey)?;
    let known = KEYS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
    let &(_, key) = known.ok_or_else(|| Problem::UnknownKey(name.trim().into()))?;
    Ok(Entry { key, value })
}

fn check(entry: Entry<'_>) -> Result<Entry<'_>, Problem> {
    let Entry { key, value } = entry;
    let all: Vec<&str> = match key {
        Key::Opposite if value.matches('/').count() != 1 => return Err(Problem::NoSides),
        Key::Opposite => value.split('/').flat_map(phrases).collect(),
        _ => phrases(value).collect(),
    };
    let takes_phrases = matches!(key, Key::Same | Key::Polite | Key::Opening | Key::Closing);
    for &phrase in &all {
        let is_digraph = phrase.len() == 2 && phrase.bytes().all(|it| it.is_ascii_lowercase());
        if phrase.is_empty() {
            return Err(Problem::EmptyPhrase);
        } else if key == Key::Digraph && !is_digraph {
            return Err(Problem::NoDigraph(phrase.into()));
        } else if !takes_phrases && phrase.contains(char::is_whitespace) {
            return Err(Problem::NotOneWord(phrase.into()));
        }
    }
    if all.len() < 2 && matches!(key, Key::Same | Key::Alike) {
        Err(Problem::OnePhrase)
    } else {
        Ok(entry)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_built_in_files_have_no_fault() {
        for (language, text) in super::BUILT_IN {
            assert_eq!(super::check_words(text), [], "{language}");
        }
    }
}
