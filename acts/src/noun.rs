//! Nouns, and the words that agree with them.

use crate::english;
use crate::identifier::{spaced, split_around, split_first, split_last};
use crate::language::Language;
use crate::lexicon::Lexicon;
use crate::phrase::{Class, Link};
use crate::voice::Voice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gender {
    Masculine,
    Feminine,
    Neuter,
}

/// The order of a link's forms.
const FORMS: [(Gender, bool); 5] = [
    (Gender::Masculine, false),
    (Gender::Feminine, false),
    (Gender::Neuter, false),
    (Gender::Masculine, true),
    (Gender::Feminine, true),
];

#[derive(Clone, Debug)]
pub(crate) struct Noun {
    one: String,
    many: String,
    gender: Gender,
    pub(crate) is_plural: bool,
}

impl Noun {
    /// Reads `la mesa` or `der Gast, Gäste`. The article gives the gender.
    pub(crate) fn read(entry: &str, language: Language, lexicon: &Lexicon) -> Self {
        let without_article = |text: &str| {
            let text = text.trim();
            let (article, noun) = split_first(text);
            let form = [Link::The, Link::A].iter().find_map(|&link| {
                lexicon.forms(link).iter().position(|form| form.eq_ignore_ascii_case(article))
            });
            match form.and_then(|form| FORMS.get(form)) {
                Some(&form) if !noun.is_empty() => (noun.to_owned(), Some(form)),
                _ => (text.trim_start_matches("l'").trim_start_matches("l’").to_owned(), None),
            }
        };
        let (one, many) = entry.split_once(',').map_or((entry, None), |(a, b)| (a, Some(b)));
        let (one, form) = without_article(one);
        let mut noun = match form {
            Some((gender, is_plural)) if language != Language::English => {
                let many = if is_plural { one.clone() } else { regular_plural(&one, language) };
                Self { one, many, gender, is_plural }
            }
            _ => Self::guess(&one, language),
        };
        if let Some(many) = many {
            noun.many = without_article(many).0;
        }
        noun
    }

    /// Words that no table has. They inflect as English, which identifiers mostly are.
    pub(crate) fn guess(words: &str, language: Language) -> Self {
        let head = split_around(words, &["of", "per", "de"]).map_or(words, |(head, _)| head);
        let tail = &words[head.len()..];
        let is_plural = english::is_plural(split_last(head).1);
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

    pub(crate) fn numbered(mut self, is_plural: bool) -> Self {
        self.is_plural = is_plural;
        self
    }

    fn map(self, change: impl Fn(&str) -> String) -> Self {
        Self { one: change(&self.one), many: change(&self.many), ..self }
    }
}

fn regular_plural(noun: &str, language: Language) -> String {
    let (head, tail) = split_first(noun);
    let ending = match language {
        Language::German if head.ends_with('e') => "n",
        Language::German if head.ends_with("er") || head.ends_with("el") => "",
        Language::German if head.ends_with("ung") || head.ends_with("ion") => "en",
        Language::German => "e",
        _ if head.ends_with(['s', 'x']) => "",
        Language::Spanish if head.ends_with("ión") => {
            return spaced(&[&head.replace("ión", "iones"), tail]);
        }
        Language::Portuguese if head.ends_with("ão") => {
            return spaced(&[&head.replace("ão", "ões"), tail]);
        }
        Language::Spanish if head.ends_with(['d', 'l', 'n', 'r']) => "es",
        Language::Portuguese if head.ends_with(['r', 'z']) => "es",
        _ => "s",
    };
    spaced(&[&[head, ending].concat(), tail])
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Voice<'_> {
    /// The noun for the words of an identifier, if a glossary has one.
    pub(crate) fn known_noun(&self, words: &str) -> Option<Noun> {
        let nouns = &self.lexicon.nouns;
        nouns.get(words).cloned().or_else(|| {
            let singular =
                english::is_plural(split_last(words).1).then(|| english::singular(words));
            Some(nouns.get(&singular?)?.clone().numbered(true))
        })
    }

    /// The noun for the words of an identifier, whatever they are.
    pub(crate) fn noun(&self, words: &str) -> Noun {
        if let Some(noun) = self.known_noun(words) {
            return noun;
        }
        if self.language == Language::English {
            return Noun::guess(&self.respelt(words), self.language);
        }
        let (qualifier, head) = match split_around(words, &["of"]) {
            Some((head, qualifier)) => (qualifier, head),
            None => split_last(words),
        };
        let Some(head) = self.known_noun(head) else {
            self.note_untranslated(words);
            return Noun::guess(words, self.language);
        };
        let (qualifier, is_known) = match self.known_noun(qualifier) {
            Some(noun) => (noun, true),
            None if qualifier.split_once(' ').is_some_and(|(first, last)| {
                [first, last].iter().all(|word| self.known_noun(word).is_some())
            }) =>
            {
                (self.noun(qualifier), true)
            }
            None => {
                self.note_untranslated(qualifier);
                (Noun::guess(qualifier, self.language), false)
            }
        };
        let qualifier = qualifier.text();
        head.map(|head| match self.language {
            Language::German if is_known => {
                let takes_s = ["ung", "eit", "ion", "fahrt", "kunft", "Geburt"];
                let joint = match qualifier {
                    "Kunde" | "Name" | "Straße" | "Woche" | "Stunde" | "Farbe" => "n",
                    _ if takes_s.iter().any(|end| qualifier.ends_with(end)) => "s",
                    _ => "",
                };
                [qualifier, joint, &head.to_lowercase()].concat()
            }
            Language::German => [qualifier, "-", head].concat(),
            _ => spaced(&[head, &self.before(Link::Of, qualifier)]),
        })
    }

    /// English words as they are written: `check in id` is "check-in ID".
    fn respelt(&self, words: &str) -> String {
        let spelling = |words: &str| self.lexicon.nouns.get(words).map(Noun::text);
        // `city_of_event` has no article, and as "event city" it needs none.
        let can_turn = |(head, _): &(&str, &str)| {
            self.lexicon.classes(head).any(&[Class::Area, Class::Spot, Class::Name])
        };
        let (qualifier, head) = match split_around(words, &["of"]).filter(can_turn) {
            Some((head, "location")) => return head.to_owned(),
            Some((head, qualifier)) => (qualifier, head),
            None => split_last(words),
        };
        if qualifier.is_empty() {
            return words.to_owned();
        }
        spaced(&[spelling(qualifier).unwrap_or(qualifier), spelling(head).unwrap_or(head)])
    }

    /// The noun after the form of a determiner that agrees with it.
    pub(crate) fn with(&self, determiner: Link, noun: &Noun) -> String {
        let form = match (noun.gender, noun.is_plural) {
            (Gender::Feminine, true) => 4,
            (_, true) => 3,
            (gender, false) => gender as usize,
        };
        let forms = self.lexicon.forms(determiner);
        let word = forms.get(form).or(forms.first()).map_or("", String::as_str);
        // A dash stands for no word: English has no plural of "a".
        self.attach(if word == "-" { "" } else { word }, noun.text())
    }

    /// "a table", but "money" and "the weather".
    pub(crate) fn some(&self, noun: &Noun, identifier: &str) -> String {
        let classes = self.lexicon.classes(split_last(identifier).1);
        if classes.has(Class::Unique)
            || classes.has(Class::Mass) && self.language == Language::French
        {
            self.with(Link::TheObject, noun)
        } else if classes.has(Class::Mass) {
            noun.text().to_owned()
        } else {
            self.with(Link::AObject, noun)
        }
    }

    pub(crate) fn link(&self, link: Link) -> &str {
        self.lexicon.forms(link).first().map_or("", String::as_str)
    }

    pub(crate) fn before(&self, link: Link, text: &str) -> String {
        self.attach(self.link(link), text)
    }

    /// A function word and what follows, with the changes that its first sound brings.
    fn attach(&self, word: &str, text: &str) -> String {
        let starts = |letters: &str| {
            text.chars().next().is_some_and(|c| c.to_lowercase().all(|c| letters.contains(c)))
        };
        match (self.language, split_last(word).1) {
            (Language::English, "a") if english::takes_an(text) => [word, "n ", text].concat(),
            (Language::French, "le" | "la" | "de") if starts("aeiouhàâéèêîô") => {
                [&word[..word.len() - 1], "'", text].concat()
            }
            (Language::Spanish, "y") if starts("ií") => ["e ", text].concat(),
            (Language::Spanish, "o") if starts("oó") => ["u ", text].concat(),
            _ => spaced(&[word, text]),
        }
    }

    /// "a, b and c".
    pub(crate) fn list(&self, items: &[impl AsRef<str>], conjunction: Link) -> String {
        let Some((last, others)) = items.split_last() else { return String::new() };
        // Items with commas of their own need a stronger stop between them.
        let has_commas = (others.len() > 1 || conjunction == Link::Or)
            && items.iter().any(|item| item.as_ref().contains(", "));
        let mut text = String::new();
        for (index, item) in others.iter().enumerate() {
            text.push_str(item.as_ref());
            text.push_str(match (has_commas, index + 1 == others.len()) {
                (true, _) => "; ",
                (false, false) => ", ",
                (false, true) => " ",
            });
        }
        if others.is_empty() {
            last.as_ref().to_owned()
        } else {
            text + &self.before(conjunction, last.as_ref())
        }
    }
}
