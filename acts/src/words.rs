//! Stage 2: the words and phrases of a language, read from locale trees. Nothing here knows of acts.

pub(crate) mod english;
pub(crate) mod identifier;
mod language;
mod lexicon;
mod noun;
mod phrase;
mod phrasebook;
mod style;
pub(crate) mod tree;

pub(crate) mod locale {
    ovos_locale::include_locale!("locale");
}

pub(crate) use self::language::Language;
pub(crate) use self::lexicon::{Lexicon, Verb};
pub(crate) use self::noun::Noun;
pub(crate) use self::phrase::{Class, Classes, Link, Phrase};
pub(crate) use self::phrasebook::Phrasebook;
pub(crate) use self::style::Style;
pub(crate) use self::tree::Tree;
