//! The languages that have phrases.

use ovos_locale::{DEFAULT_MAX_LANGUAGE_DISTANCE, closest_lang};

use super::locale::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Spanish,
    French,
    German,
    Portuguese,
}

impl Language {
    pub(crate) const ALL: [Self; 5] =
        [Self::English, Self::Spanish, Self::French, Self::German, Self::Portuguese];

    /// Reads `Spanish`, `español`, `Brazilian Portuguese`, `English (UK)` or a tag.
    pub(crate) fn find(text: &str) -> Option<Self> {
        let text = text.trim();
        let exact = |language: &Self| {
            language.name().eq_ignore_ascii_case(text) || language.tag().eq_ignore_ascii_case(text)
        };
        let exact = Self::ALL.into_iter().find(exact);
        exact.or_else(|| Self::named(text)).or_else(|| Self::tagged(text))
    }

    fn named(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let name = text.split(['(', ',']).next().unwrap_or_default().trim();
        let is_region = |text: &str| text.is_empty() || REGIONS.split(',').any(|one| one == text);
        let is_named = |language: &Self| {
            let mut prefixes = language.names().iter().filter_map(|known| name.strip_suffix(known));
            prefixes.any(|prefix| is_region(prefix.trim()))
        };
        Self::ALL.into_iter().find(is_named)
    }

    fn tagged(tag: &str) -> Option<Self> {
        let tags = Self::ALL.map(Self::tag);
        // A distance of 5 is another region. Further off are other languages, whose speakers may
        // understand ours but did not ask for it.
        let tag = closest_lang(tag, &tags, DEFAULT_MAX_LANGUAGE_DISTANCE.min(6))?;
        Self::ALL.into_iter().find(|language| language.tag() == tag)
    }

    pub(crate) fn name(self) -> &'static str {
        ["English", "Spanish", "French", "German", "Portuguese"][self as usize]
    }

    pub(crate) fn tag(self) -> &'static str {
        ["en-US", "es-ES", "fr-FR", "de-DE", "pt-BR"][self as usize]
    }

    /// The same language in the built-in tree.
    pub(crate) fn lang(self) -> Lang {
        [Lang::EnUs, Lang::EsEs, Lang::FrFr, Lang::DeDe, Lang::PtBr][self as usize]
    }

    fn names(self) -> &'static [&'static str] {
        match self {
            Self::English => &["english"],
            Self::Spanish => &["spanish", "español", "espan\u{303}ol", "espanol", "castellano"],
            Self::French => &["french", "français", "franc\u{327}ais", "francais"],
            Self::German => &["german", "deutsch"],
            Self::Portuguese => &["portuguese", "português", "portugue\u{302}s", "portugues"],
        }
    }
}

/// What may stand before a language's name and leave it that language.
const REGIONS: &str =
    "american,australian,austrian,brazilian,british,canadian,european,latin american,mexican,uk,us";
