//! The English morphology that identifiers need.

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
    let looks_singular = ["ss", "us", "is", "news", "gas"].iter().any(|end| word.ends_with(end));
    word.len() > 2 && word.ends_with('s') && !looks_singular
        || IRREGULAR.iter().any(|(_, plural)| *plural == word)
}

/// The singular of the last of these words.
pub(crate) fn singular(words: &str) -> String {
    let (before, word) = words.split_at(words.rfind(' ').map_or(0, |space| space + 1));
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
    } else if word == "buses" || ["sses", "xes", "ches", "shes"].iter().any(|e| word.ends_with(e)) {
        [before, &word[..word.len() - 2]].concat()
    } else {
        [before, without_s].concat()
    }
}

/// The plural of the last of these words, which is singular.
pub(crate) fn plural(words: &str) -> String {
    let (before, word) = words.split_at(words.rfind(' ').map_or(0, |space| space + 1));
    if let Some((_, plural)) = IRREGULAR.iter().find(|(singular, _)| *singular == word) {
        return [before, plural].concat();
    }
    match word.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => [before, stem, "ies"].concat(),
        _ if word.ends_with(['s', 'x', 'z']) || word.ends_with("ch") || word.ends_with("sh") => {
            [words, "es"].concat()
        }
        _ => [words, "s"].concat(),
    }
}

/// Whether `a` becomes `an` before these words.
pub(crate) fn takes_an(words: &str) -> bool {
    let starts = |starts: &[&str]| {
        starts.iter().any(|start| {
            words.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
        })
    };
    starts(&["a", "e", "i", "o", "u", "hour", "honest"])
        && !starts(&["one", "uni", "use", "usu", "uti", "eu"])
}

pub(crate) fn is_participle(word: &str) -> bool {
    word.len() > 4 && word.ends_with("ed") && !word.ends_with("eed")
}

/// Whether this looks like a noun that takes no "a": parking, insurance, protection.
pub(crate) fn is_abstract(word: &str) -> bool {
    word != "reservation"
        && ["ing", "ance", "ence", "tion", "ity", "ness", "fi"]
            .iter()
            .any(|end| word.ends_with(end))
}

pub(crate) fn is_adjective(word: &str) -> bool {
    is_participle(word)
        || word.len() > 5
            && ["able", "ible", "less", "ous", "ful"].iter().any(|e| word.ends_with(e))
}

/// Whether this reads as someone's occupation: dentist, plumber, advisor.
pub(crate) fn is_occupation(word: &str) -> bool {
    word.len() > 5
        && ["ist", "er", "or", "cian"].iter().any(|end| word.ends_with(end))
        && !["list", "ter", "door", "color", "folder"].iter().any(|end| word.ends_with(end))
}
