//! The names that badly named files should get.
//!
//! Files are paired by their canonical names, across languages and with slots and references. A new
//! name must keep those pairs, so it is chosen for the whole tree at once.

use ovos_locale_syntax::{Resource, TextMap, canonical_name};

use crate::Context;

pub(crate) struct NewNames {
    /// By canonical name, where capitals show more words than that has.
    in_words: TextMap<String>,
}

impl NewNames {
    pub fn new(cx: &Context<'_>) -> Self {
        let mut in_words = TextMap::default();
        // The source language comes first, so its spelling wins.
        for file in cx.resources.iter().filter(|it| it.name != it.key) {
            let words = snake_case(&file.name);
            if words != file.key {
                in_words.get_or_insert(&file.key, words);
            }
        }
        // Whatever already says `noartist` would lose `NoArtist` if that became `no_artist`.
        if !in_words.values().is_empty() {
            let mut keep = |name: &str| in_words.insert(name, name.into());
            for file in cx.resources.iter() {
                keep(&file.name);
                file.slots(cx.spec).iter().for_each(|slot| keep(file.source.slice(slot.name)));
                file.references().for_each(|reference| keep(file.source.slice(reference.name)));
            }
        }
        Self { in_words }
    }

    /// The name that a file should have, with its extension, if that is plain. In
    /// `stop.de.intent.intent` it is not.
    pub fn of(&self, file: &Resource) -> Option<String> {
        let written = file.name.to_ascii_lowercase();
        let repeats_extension = written.ends_with(&format!(".{}", file.role));
        let is_plain = written.is_ascii() && written.trim() == written && !repeats_extension;
        let name = self.in_words.get(&file.key).unwrap_or(&file.key);
        (is_plain && is_valid(name)).then(|| format!("{name}.{}", file.role))
    }
}

pub(crate) fn is_valid(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
}

/// The canonical name, with `_` where a capital starts a word: `my_ip_address` for `MyIPAddress`.
pub(crate) fn snake_case(name: &str) -> String {
    let mut spaced = String::new();
    for (at, letter) in name.char_indices() {
        let starts_word = letter.is_ascii_uppercase()
            && match name.as_bytes().split_at(at) {
                ([.., b'a'..=b'z' | b'0'..=b'9'], _) => true,
                // One small letter still belongs to an abbreviation, as in `URLs` and `IPv4`.
                ([.., b'A'..=b'Z'], [_, b'a'..=b'z', b'a'..=b'z', ..]) => true,
                _ => false,
            };
        if starts_word {
            spaced.push('_');
        }
        spaced.push(letter);
    }
    canonical_name(&spaced)
}
