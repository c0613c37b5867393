//! Nouns: their gender, and their two numbers.

use super::english;
use super::identifier::{last_word, spaced, split_around, split_first};
use super::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gender {
    Masculine,
    Feminine,
    Neuter,
}

/// The order of a link's forms: the gender, and whether it is plural.
pub(crate) const FORMS: [(Gender, bool); 5] = [
    (Gender::Masculine, false),
    (Gender::Feminine, false),
    (Gender::Neuter, false),
    (Gender::Masculine, true),
    (Gender::Feminine, true),
];

#[derive(Clone, Debug)]
pub(crate) struct Noun {
    one: String,
    pub(super) many: String,
    gender: Gender,
    pub(crate) is_plural: bool,
}

impl Noun {
    /// A noun whose article is this form of its link.
    pub(crate) fn after_article(one: String, form: usize, language: Language) -> Self {
        match FORMS.get(form) {
            Some(&(gender, is_plural)) if language != Language::English => {
                let many = if is_plural { one.clone() } else { regular_plural(&one, language) };
                Self { one, many, gender, is_plural }
            }
            _ => Self::guess(&one, language),
        }
    }

    /// Which of a link's forms agrees with this noun. Neuter plurals take the masculine one.
    pub(crate) fn form(&self) -> usize {
        let is_neuter_plural = self.is_plural && self.gender == Gender::Neuter;
        let gender = if is_neuter_plural { Gender::Masculine } else { self.gender };
        FORMS.iter().position(|form| *form == (gender, self.is_plural)).unwrap_or_default()
    }

    /// Words that no table has. They inflect as English, which identifiers mostly are.
    pub(crate) fn guess(words: &str, language: Language) -> Self {
        let head = split_around(words, &["of", "per", "de"]).map_or(words, |(head, _)| head);
        let tail = &words[head.len()..];
        let is_plural = english::is_plural(last_word(head));
        let mut one = english::singular(head);
        let mut many = if is_plural { head.to_owned() } else { english::plural(head) };
        let gender = match language {
            Language::Spanish | Language::Portuguese if one.ends_with('a') => Gender::Feminine,
            Language::German => Gender::Neuter,
            _ => Gender::Masculine,
        };
        one.push_str(tail);
        many.push_str(tail);
        if language == Language::German {
            [one, many] = [one, many]
                .map(|words| words.split(' ').map(capitalized).collect::<Vec<_>>().join("-"));
        }
        Self { one, many, gender, is_plural }
    }

    pub(crate) fn text(&self) -> &str {
        if self.is_plural { &self.many } else { &self.one }
    }

    pub(crate) fn numbered(self, is_plural: bool) -> Self {
        Self { is_plural, ..self }
    }

    pub(crate) fn map(self, change: impl Fn(&str) -> String) -> Self {
        Self { one: change(&self.one), many: change(&self.many), ..self }
    }
}

fn regular_plural(noun: &str, language: Language) -> String {
    let (head, tail) = split_first(noun);
    let changed = |old, new| spaced(&[&head.replace(old, new), tail]);
    let ending = match language {
        Language::German if head.ends_with('e') => "n",
        Language::German if head.ends_with("er") || head.ends_with("el") => "",
        Language::German if head.ends_with("ung") || head.ends_with("ion") => "en",
        Language::German => "e",
        _ if head.ends_with(['s', 'x']) => "",
        Language::Spanish if head.ends_with("ión") => return changed("ión", "iones"),
        Language::Portuguese if head.ends_with("ão") => return changed("ão", "ões"),
        Language::Spanish if head.ends_with(['d', 'l', 'n', 'r']) => "es",
        Language::Portuguese if head.ends_with(['r', 'z']) => "es",
        _ => "s",
    };
    spaced(&[&[head, ending].concat(), tail])
}

fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
