//! Which of a list of options an answer picks.

use ovos_locale::MAX_UTTERANCE_BYTES;

use super::words::{Place, Words};

/// A whole name comes before a place, so that "the second world war" can be the first option.
pub(super) fn pick(words: &Words<'_>, options: &[&str], answer: &str) -> Option<usize> {
    if answer.len() > MAX_UTTERANCE_BYTES {
        return None;
    }
    let said = words_of(answer);
    let names: Vec<_> = options.iter().map(|option| words_of(option)).collect();
    if names.iter().any(|name| holds(&said, name)) {
        return by_name(&names, &said);
    }
    match words.place(answer) {
        Some(Place::Nth(place)) => place.checked_sub(1).filter(|index| *index < options.len()),
        Some(Place::Last) => options.len().checked_sub(1),
        None => by_word(&names, &said),
    }
}

/// "Green tea" names that and not "tea". "Tea or coffee" names neither.
fn by_name(names: &[Vec<String>], said: &[String]) -> Option<usize> {
    let named = || names.iter().enumerate().filter(|(_, name)| holds(said, name));
    let (index, longest) = named().rev().max_by_key(|(_, name)| name.len())?;
    named().all(|(_, name)| holds(longest, name)).then_some(index)
}

fn holds(text: &[String], name: &[String]) -> bool {
    !name.is_empty() && text.windows(name.len()).any(|window| window == name)
}

/// The one option with a word in the answer that no other option has. A short word is most likely
/// an article, and does not count.
fn by_word(names: &[Vec<String>], said: &[String]) -> Option<usize> {
    let owner = |word: &String| {
        let mut owners = (0..names.len()).filter(|&index| names[index].contains(word));
        owners.next().filter(|_| owners.next().is_none())
    };
    let is_telling = |word: &&String| word.chars().count() > 3 || word.chars().any(is_unspaced);
    let mut owners = said.iter().filter(is_telling).filter_map(owner);
    owners.next().filter(|first| owners.all(|other| other == *first))
}

/// In lower case, without punctuation.
fn words_of(text: &str) -> Vec<String> {
    let spaced = |c: char| match c {
        c if is_unspaced(c) => format!(" {c} "),
        c if c.is_alphanumeric() => c.to_lowercase().to_string(),
        _ => " ".to_string(),
    };
    text.chars().map(spaced).collect::<String>().split_whitespace().map(String::from).collect()
}

/// Han and kana, where each letter is taken for a word.
fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}')
}
