//! The table of one language: its words, and for each intent its lines, slots and guards.

mod uses;

use ovos_locale_engine::{At, Blob, List, Record, Records, SlotType, Text, records};
pub use uses::Uses;

/// A word's place in the sorted vocabulary.
pub type WordId = u16;
/// A word that is not in the vocabulary.
pub const UNKNOWN: WordId = WordId::MAX;
/// What lies before a sentence's first word and after its last.
pub const EDGE: WordId = WordId::MAX - 1;

/// A number from 0 to 1, in one byte.
pub type Fraction = u8;

#[inline]
pub fn fraction(stored: Fraction) -> f32 {
    f32::from(stored) * (1.0 / 255.0)
}

/// The bits of [`WordHead::class`].
pub mod class {
    /// It holds a sentence together, and says little: `the`, `of`.
    pub const MINOR: u8 = 1;
    /// It says what to do, but not to what: `set`, `show`.
    pub const GENERAL: u8 = 1 << 1;
    pub const NEGATION: u8 = 1 << 2;
    /// A line's sentence is the same without it: `please`.
    pub const POLITE: u8 = 1 << 3;
    pub const NUMBER: u8 = 1 << 4;
    /// A [`Rule`](super::Rule) starts with it.
    pub const STARTS_RULE: u8 = 1 << 5;
    /// A line or an `.entity` has it.
    pub const USED: u8 = 1 << 6;
    pub const HAS_OPPOSITE: u8 = 1 << 7;
    /// The classes of words that name nothing.
    pub const EMPTY: u8 = MINOR | GENERAL | NEGATION | POLITE | NUMBER;
}

/// The values of [`Rule::kind`].
pub mod rule {
    /// The words are replaced: `don't` by `do not`.
    pub const SAME: u8 = 0;
    /// The words can be left out anywhere.
    pub const POLITE: u8 = 1;
    /// The words can be left out at the start.
    pub const OPENING: u8 = 2;
    /// The words can be left out at the end.
    pub const CLOSING: u8 = 3;
}

/// The bits of [`Listing::place`].
pub mod place {
    pub const FIRST: u8 = 1;
    pub const LAST: u8 = 1 << 1;
    pub const ALONE: u8 = 1 << 2;
}

records! {
    pub struct Header {
        /// In the order of their text.
        words: List<At<WordHead>>,
        /// The words that a [program](crate::program) spells with one byte.
        frequent: List<WordId>,
        /// In the order of their first words, and then the longest first.
        rules: List<Rule>,
        /// Pairs of letters that are one letter's other spelling, as `ue` is of `ü`.
        digraphs: List<u8>,
        /// What turns a verb into its negation, before it and after it.
        negating_prefixes: List<WordId>,
        negating_endings: List<WordId>,
        /// In the order of their names.
        intents: List<IntentRecord>,
        /// The root of the share of the lines' words that only one line has. Where it is high,
        /// the tree is far from complete, and an unknown word is no surprise.
        novelty: f32,
        /// The logarithm of the number of intents.
        breadth: f32,
        /// Whether the language's minor words are known.
        has_classes: bool,
    }

    /// Behind it lie its text, its links, its listings and its [`Uses`].
    pub struct WordHead {
        len: u8,
        class: u8,
        /// How much it says about which intent is meant.
        weight: Fraction,
        links: u8,
        listings: u8,
    }

    /// A word of like meaning, or with a `likeness` of 0 the opposite.
    pub struct Link { word: WordId, likeness: Fraction }

    /// A word's part in the values of an `.entity`.
    pub struct Listing { entity: u16, place: u8, share: Fraction }

    pub struct Rule { first: WordId, kind: u8, from: List<WordId>, to: List<WordId> }

    pub struct IntentRecord {
        name: Text,
        lines: List<LineRecord>,
        slots: List<SlotRecord>,
        blacklist: Phrases,
        required: Phrases,
        /// The length of the vector of its words' shares times their weights.
        norm: f32,
    }

    pub struct LineRecord {
        program: At<u8>,
        /// The weight of its lightest sample, in sixteenths.
        weight: u8,
        /// No sample has fewer distinct words. It may have the bit [`LineRecord::HAS_SLOT`] too.
        words: u8,
    }

    pub struct SlotRecord {
        name: Text,
        /// Its [`SlotType`], or 0 for text.
        kind: u8,
        is_required: bool,
        /// The share of the intent's lines that have it.
        share: Fraction,
        /// The number of its name, for [`Listing::entity`].
        entity: u16,
        has_entity: bool,
        /// Whether the intent's lines also have several of those values as words of their own.
        is_topic: bool,
        /// The mean number of words in the values of its `.entity`, in sixteenths.
        length: u8,
        /// The share of those values that have a number.
        numeric: Fraction,
        before: List<Cue>,
        after: List<Cue>,
        blacklist: Phrases,
    }

    /// A word that stands beside a slot.
    pub struct Cue {
        word: WordId,
        /// How often the slot has this word there.
        of_slot: Fraction,
        /// How often this word has the slot there.
        of_word: Fraction,
    }
}

impl LineRecord {
    pub const HAS_SLOT: u8 = 1 << 7;

    /// Whether a sentence of `said` words may be a sample, if the line has `shared` of them.
    #[inline]
    pub fn may_be_same(&self, shared: u8, said: u8) -> bool {
        // Two words that were said may be one of the line's.
        let least = if self.words & Self::HAS_SLOT == 0 { said / 2 } else { 0 };
        shared >= least.max(self.words & !Self::HAS_SLOT)
    }
}

impl SlotRecord {
    pub fn slot_type(&self) -> Option<SlotType> {
        SlotType::from_byte(self.kind)
    }
}

/// Phrases, each ended by [`EDGE`].
pub type Phrases = List<WordId>;

/// A view of a table.
#[derive(Clone, Copy, Debug)]
pub struct Model<'a> {
    pub blob: Blob<'a>,
    pub header: Header,
    words: Records<'a, At<WordHead>>,
    pub frequent: Records<'a, WordId>,
}

/// A word of the vocabulary.
#[derive(Clone, Copy, Default)]
pub struct Word<'a> {
    pub links: Records<'a, Link>,
    pub listings: Records<'a, Listing>,
    pub uses: Uses<'a>,
}

impl<'a> Model<'a> {
    pub fn new(blob: Blob<'a>) -> Self {
        let header: Header = blob.header();
        Self { blob, header, words: blob.list(header.words), frequent: blob.list(header.frequent) }
    }

    #[inline]
    pub fn head(&self, id: WordId) -> WordHead {
        self.words.get(id.into()).map(|at| self.blob.get(at)).unwrap_or_default()
    }

    #[inline]
    pub fn text(&self, id: WordId) -> &'a [u8] {
        self.words.get(id.into()).map(|at| self.text_at(at)).unwrap_or_default()
    }

    #[inline]
    fn text_at(&self, at: At<WordHead>) -> &'a [u8] {
        self.blob.array::<u8>(at.behind(), self.blob.get(at).len.into()).bytes()
    }

    pub fn word(&self, id: WordId) -> Word<'a> {
        let Some(at) = self.words.get(id.into()) else { return Word::default() };
        let head = self.blob.get(at);
        let mut rest = self.bytes_from(at.behind());
        let mut take = |len: usize| rest.split_off(..len).unwrap_or_default();
        take(head.len.into());
        Word {
            links: Records::new(take(usize::from(head.links) * Link::SIZE)),
            listings: Records::new(take(usize::from(head.listings) * Listing::SIZE)),
            uses: Uses::new(rest),
        }
    }

    #[inline]
    pub fn bytes_from(&self, at: At<u8>) -> &'a [u8] {
        self.blob.data.get(at.address()..).unwrap_or_default()
    }

    /// The word with this text, or else the place that it would have.
    pub fn find(&self, text: &[u8]) -> Result<WordId, WordId> {
        // Words differ early, so a plain loop beats a call to compare memory.
        let place = self.words.partition_point(|at| self.text_at(at).iter().lt(text)) as WordId;
        if self.text(place) == text { Ok(place) } else { Err(place) }
    }

    /// How typical a word is of an intent's lines.
    pub fn share(&self, word: WordId, intent: usize) -> f32 {
        let mut uses = self.word(word).uses;
        while usize::from(uses.intent) < intent {
            uses.lines_before(usize::MAX, |_| {});
        }
        if usize::from(uses.intent) == intent { fraction(uses.share) } else { 0.0 }
    }

    /// The place of the intent with this name.
    pub fn find_intent(&self, name: &str) -> Option<usize> {
        let intents = self.blob.list(self.header.intents);
        let index = intents.partition_point(|intent| self.blob.str(intent.name) < name);
        (self.blob.str(intents.get(index)?.name) == name).then_some(index)
    }

    pub fn slot(&self, intent: &IntentRecord, slot: u8) -> SlotRecord {
        self.blob.list(intent.slots).get(slot.into()).unwrap_or_default()
    }

    pub fn intent(&self, index: usize) -> IntentRecord {
        self.blob.list(self.header.intents).get(index).unwrap_or_default()
    }
}
