//! The English morphology that identifiers need.

use super::identifier::last_word;

const IRREGULAR: [(&str, &str); 5] = [
    ("person", "people"),
    ("child", "children"),
    ("man", "men"),
    ("woman", "women"),
    ("foot", "feet"),
];

/// Singulars whose plural adds only `s`, though it looks like `-ies` or `-es`.
const SILENT_E: [&str; 7] = ["movie", "cookie", "calorie", "smoothie", "pie", "tie", "cache"];

pub(crate) fn is_plural(word: &str) -> bool {
    let looks_singular = ends_in(word, &["ss", "us", "is", "news", "gas"]);
    word.len() > 2 && word.ends_with('s') && !looks_singular
        || IRREGULAR.iter().any(|(_, plural)| *plural == word)
}

/// The singular of the last of these words.
pub(crate) fn singular(words: &str) -> String {
    let (before, word) = words.split_at(words.len() - last_word(words).len());
    if !is_plural(word) {
        return words.to_owned();
    }
    if let Some((singular, _)) = IRREGULAR.iter().find(|(_, plural)| *plural == word) {
        return [before, singular].concat();
    }
    let without_s = &word[..word.len() - 1];
    if SILENT_E.contains(&without_s) {
        [before, without_s].concat()
    } else if let Some(stem) = word.strip_suffix("ies") {
        [before, stem, "y"].concat()
    } else if word == "buses" || ends_in(word, &["sses", "xes", "ches", "shes"]) {
        [before, &word[..word.len() - 2]].concat()
    } else {
        [before, without_s].concat()
    }
}

/// The plural of the last of these words, which is singular.
pub(crate) fn plural(words: &str) -> String {
    let (before, word) = words.split_at(words.len() - last_word(words).len());
    if let Some((_, plural)) = IRREGULAR.iter().find(|(singular, _)| *singular == word) {
        return [before, plural].concat();
    }
    match word.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => [before, stem, "ies"].concat(),
        _ if ends_in(word, &["s", "x", "z", "ch", "sh"]) => [words, "es"].concat(),
        _ => [words, "s"].concat(),
    }
}

/// Whether `a` becomes `an` before these words.
pub(crate) fn takes_an(words: &str) -> bool {
    let starts = |with: &str| words.get(..with.len()).is_some_and(|w| w.eq_ignore_ascii_case(with));
    ["a", "e", "i", "o", "u", "hour", "honest"].into_iter().any(starts)
        && !["one", "uni", "use", "usu", "uti", "eu"].into_iter().any(starts)
}

pub(crate) fn is_participle(word: &str) -> bool {
    word.len() > 4 && word.ends_with("ed") && !word.ends_with("eed")
}

/// Whether this looks like a noun that takes no "a": parking, insurance, protection.
pub(crate) fn is_abstract(word: &str) -> bool {
    word != "reservation" && ends_in(word, &["ing", "ance", "ence", "tion", "ity", "ness", "fi"])
}

pub(crate) fn is_adjective(word: &str) -> bool {
    is_participle(word)
        || (word.len() > 5 && ends_in(word, &["able", "ible", "less", "ous", "ful"]))
}

/// Whether this reads as someone's occupation: dentist, plumber, advisor.
pub(crate) fn is_occupation(word: &str) -> bool {
    let is_thing = ends_in(word, &["list", "ter", "door", "color", "folder"]);
    word.len() > 5 && ends_in(word, &["ist", "er", "or", "cian"]) && !is_thing
}

fn ends_in(word: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| word.ends_with(ending))
}
