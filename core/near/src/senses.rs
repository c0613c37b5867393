//! The words of the tree that each word of a sentence may stand for: itself, its other forms, its
//! parts and its synonyms.

mod forms;

use forms::Found;

use crate::few::{Few, Places, each};
use crate::sentence::{MOST_WORDS, Sentence};
use crate::split::importance;
use crate::table::{Listing, Model, Uses, WordId, class, fraction};

pub const MOST_SENSES: usize = 128;
/// From this likeness, a word is as good as the value that an `.entity` lists.
const AS_LISTED: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Sense {
    pub word: WordId,
    /// The place of the sentence's word.
    pub place: u8,
    /// 1 for the word itself.
    pub likeness: f32,
}

/// A word of the sentence that an `.entity` has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Listed {
    pub place: u8,
    pub likeness: f32,
    pub listing: Listing,
}

pub struct Senses {
    /// By place, and then the likest first.
    pub all: Few<Sense, MOST_SENSES>,
    pub listed: Few<Listed, 64>,
    /// The opposites of the sentence's words.
    pub opposites: Few<Sense, 32>,
    /// How much each word says.
    pub weights: [f32; MOST_WORDS],
    /// The likeness of each word's best sense.
    pub known: [f32; MOST_WORDS],
    /// The words that name something.
    pub content: Places,
    pub negations: Places,
}

impl Senses {
    pub fn of(model: &Model<'_>, sentence: &Sentence<'_>) -> Self {
        let mut senses = Self {
            all: Few::default(),
            listed: Few::default(),
            opposites: Few::default(),
            weights: [0.0; MOST_WORDS],
            known: [0.0; MOST_WORDS],
            content: 0,
            negations: 0,
        };
        for (place, token) in sentence.tokens.iter().enumerate() {
            let letters = sentence.spelling(place..place + 1);
            let class = token.class | if sentence.is_polite(place) { class::POLITE } else { 0 };
            let found = Found::of(model, sentence, place);
            for link in model.word(token.word).links.filter(|link| link.likeness == 0) {
                senses.opposites.push(Sense { word: link.word, place: place as u8, likeness: 0.0 });
            }

            let mut weight = importance(class, letters, model.header.has_classes);
            if let Some(best) = found.senses.first() {
                let of_tree = fraction(model.head(best.word).weight).min(weight);
                weight += (of_tree - weight) * best.likeness;
                senses.known[place] = best.likeness;
            }
            senses.weights[place] = weight;
            senses.content |= Places::from(class & class::EMPTY == 0) << place;
            let is_negation = class & class::NEGATION != 0 || found.is_negated_verb(sentence);
            senses.negations |= Places::from(is_negation && class & class::POLITE == 0) << place;
            // Each later word keeps room for its best sense.
            let room = MOST_SENSES - senses.all.len() - (sentence.tokens.len() - 1 - place);
            found.senses.iter().take(room).for_each(|&sense| senses.add(model, sense));
        }
        senses
    }

    fn add(&mut self, model: &Model<'_>, sense: Sense) {
        self.all.push(sense);
        if sense.likeness >= AS_LISTED {
            for listing in model.word(sense.word).listings {
                self.listed.push(Listed { place: sense.place, likeness: sense.likeness, listing });
            }
        }
    }

    /// Where each sense is used.
    pub fn uses<'a>(&self, model: &Model<'a>) -> Few<Uses<'a>, MOST_SENSES> {
        let mut uses = Few::default();
        for sense in self.all.iter() {
            uses.push(model.word(sense.word).uses);
        }
        uses
    }

    /// The words that the `.entity` with this number has.
    #[inline]
    pub fn listed_in(&self, entity: u16) -> impl Iterator<Item = &Listed> {
        self.listed.iter().filter(move |listed| listed.listing.entity == entity)
    }

    /// The weight of some words together.
    pub fn weight_of(&self, places: Places) -> f32 {
        each(places).map(|place| self.weights[place]).sum()
    }
}
