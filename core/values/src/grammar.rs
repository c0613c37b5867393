//! The case and the gender that a sentence asks of a value.

macro_rules! named {
    ($(#[$meta:meta])* $type:ident { $($variant:ident $name:literal),* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl $type {
            /// Every one of them.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in CLDR and in word files.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The one of that name, in any letter case.
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(name))
            }
        }
    };
}
pub(crate) use named;

named! {
    /// A grammatical case.
    Case {
        Nominative "nominative", Accusative "accusative", Genitive "genitive", Dative "dative",
        Instrumental "instrumental", Locative "locative", Prepositional "prepositional",
        Vocative "vocative", Ablative "ablative", Oblique "oblique", Partitive "partitive",
        Essive "essive", Translative "translative", Inessive "inessive", Elative "elative",
        Illative "illative", Adessive "adessive", Allative "allative", Terminative "terminative",
        Ergative "ergative", Sociative "sociative",
    }
}

named! {
    /// A grammatical gender. `animate` and `personal` are kinds of the masculine, as in Polish.
    Gender {
        Masculine "masculine", Feminine "feminine", Neuter "neuter", Common "common",
        Animate "animate", Personal "personal",
    }
}

/// How a value is inflected. What a language has no words for is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grammar {
    /// The case that the sentence puts the value in.
    pub case: Option<Case>,
    /// The gender of the noun that a number goes with.
    pub gender: Option<Gender>,
}

impl Grammar {
    /// The form that a dictionary gives.
    pub const PLAIN: Self = Self { case: None, gender: None };

    /// Itself, with the case or the gender of that name, if there is one.
    pub fn with(self, name: &str) -> Option<Self> {
        let with_case = Case::from_name(name).map(|case| Self { case: Some(case), ..self });
        with_case.or_else(|| Some(Self { gender: Some(Gender::from_name(name)?), ..self }))
    }

    /// Every name that [`with`](Self::with) takes.
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        let cases = Case::ALL.iter().map(|case| case.name());
        cases.chain(Gender::ALL.iter().map(|gender| gender.name()))
    }

    /// One byte, for a table. [`PLAIN`](Self::PLAIN) is 0.
    pub fn to_byte(self) -> u8 {
        let case = self.case.map_or(0, |case| case as u8 + 1);
        let gender = self.gender.map_or(0, |gender| gender as u8 + 1);
        case * GENDER_CODES + gender
    }

    /// The reverse of [`to_byte`](Self::to_byte).
    pub fn from_byte(byte: u8) -> Self {
        let index = |code: u8| usize::from(code).wrapping_sub(1);
        Self {
            case: Case::ALL.get(index(byte / GENDER_CODES)).copied(),
            gender: Gender::ALL.get(index(byte % GENDER_CODES)).copied(),
        }
    }
}

/// One for each gender, and one for none.
const GENDER_CODES: u8 = Gender::ALL.len() as u8 + 1;
