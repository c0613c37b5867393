//! Writes the table.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::prelude::rust_2024::*;
use std::vec;

use ovos_locale_engine::build::Writer;
use ovos_locale_engine::{At, List, OwnedBlob};
use ovos_locale_syntax::sort_by;

use super::counts::{self, Counts};
use super::lines::Item;
use super::vocabulary::{Id, Vocabulary};
use super::weigh::Weights;
use crate::math::ln;
use crate::program::code;
use crate::table::{
    Cue, EDGE, Fraction, Header, IntentRecord, LineRecord, Link, Listing, Rule, SlotRecord,
    UNKNOWN, Uses, WordHead, WordId, class,
};

/// Rounds up, so that only nothing is stored as 0.
fn stored(fraction: f32) -> Fraction {
    (fraction * 255.0 + 0.999) as Fraction
}

struct Table<'t> {
    writer: Writer,
    vocabulary: &'t Vocabulary<'t>,
    counts: &'t Counts<'t>,
    weights: Weights,
    values_in_lines: BTreeMap<(usize, usize), usize>,
    /// For each word: its number in the table, and its byte in a program or 0.
    ids: Vec<WordId>,
    codes: Vec<u8>,
    /// For each word, the last line that had it, counted from 1 through all intents.
    last_line: Vec<usize>,
    line: usize,
    line_has_slot: bool,
}

/// The least that a part of a line adds to any of its samples.
struct Least {
    weight: f32,
    words: usize,
}

pub(super) fn table<'t>(vocabulary: &'t Vocabulary<'t>, counts: &'t Counts<'t>) -> OwnedBlob {
    let count = vocabulary.facts.len();
    let mut table = Table {
        writer: Writer::default(),
        vocabulary,
        counts,
        weights: counts.weigh(vocabulary),
        values_in_lines: counts.values_in_lines(vocabulary),
        ids: vec![UNKNOWN; count],
        codes: vec![0; count],
        last_line: vec![0; count],
        line: 0,
        line_has_slot: false,
    };
    let kept = table.number_words();
    let frequent = table.choose_frequent(&kept);
    let words: Vec<_> = kept.iter().map(|&word| table.word(word)).collect();
    let intents: Vec<_> = (0..counts.intents.len()).map(|index| table.intent(index)).collect();
    let header = Header {
        words: table.writer.list(&words),
        frequent: table.words(&frequent),
        rules: table.rules(),
        digraphs: table.writer.list(&vocabulary.digraphs),
        negating_prefixes: table.words(&vocabulary.negating_prefixes),
        negating_endings: table.words(&vocabulary.negating_endings),
        intents: table.writer.list(&intents),
        novelty: counts.novelty(),
        breadth: ln(intents.len().max(1) as f32),
        has_classes: vocabulary.has_classes,
    };
    table.writer.finish(header)
}

impl Table<'_> {
    /// Returns the words that the table has, in order. If there are too many, values go first.
    fn number_words(&mut self) -> Vec<Id> {
        let Vocabulary { facts, words, .. } = self.vocabulary;
        let is_useful =
            |word: &Id| facts[*word].class & class::USED != 0 || !facts[*word].links.is_empty();
        let (mut kept, others): (Vec<Id>, Vec<Id>) =
            (0..facts.len()).partition(|&it| facts[it].is_needed);
        kept.extend(others.into_iter().filter(is_useful));
        kept.truncate(EDGE.into());
        sort_by(&mut kept, &|a, b| words.get(a).cmp(words.get(b)));
        for (id, &word) in kept.iter().enumerate() {
            self.ids[word] = id as WordId;
        }
        kept
    }

    fn choose_frequent(&mut self, kept: &[Id]) -> Vec<Id> {
        let lines: Vec<usize> = (0..self.ids.len()).map(|it| self.counts.lines_with(it)).collect();
        let mut ranked = kept.to_vec();
        ranked.retain(|&word| lines[word] > 2);
        sort_by(&mut ranked, &|a, b| lines[b].cmp(&lines[a]).then(a.cmp(&b)));
        ranked.truncate((code::FREQUENT..=u8::MAX).len());
        for (place, &word) in ranked.iter().enumerate() {
            self.codes[word] = code::FREQUENT + place as u8;
        }
        ranked
    }

    fn id(&self, word: Id) -> WordId {
        if word == counts::EDGE { EDGE } else { self.ids[word] }
    }

    fn words(&mut self, words: &[Id]) -> List<WordId> {
        let ids: Vec<_> = words.iter().map(|&word| self.id(word)).collect();
        self.writer.list(&ids)
    }

    fn word(&mut self, word: Id) -> At<WordHead> {
        let Self { vocabulary, counts, .. } = *self;
        let (text, facts) = (vocabulary.words.get(word).as_bytes(), &vocabulary.facts[word]);
        let listings = &counts.listings[word][..counts.listings[word].len().min(u8::MAX.into())];
        let head = self.writer.add(WordHead {
            len: text.len() as u8,
            class: facts.class,
            weight: stored(self.weights.words[word]),
            links: facts.links.len() as u8,
            listings: listings.len() as u8,
        });
        self.writer.array(text);
        for &(to, likeness) in &*facts.links {
            self.writer.add(Link { word: self.ids[to], likeness: stored(likeness) });
        }
        for listing in listings {
            let share = stored(counts.share_of_listing(listing));
            self.writer.add(Listing { entity: listing.entity as u16, place: listing.place, share });
        }
        let mut uses = Vec::new();
        for used in &*counts.uses[word] {
            Uses::encode(
                used.intent as u16,
                stored(counts.share_of_use(used)),
                &used.lines,
                &mut uses,
            );
        }
        uses.extend_from_slice(&Uses::END);
        self.writer.array(&uses);
        head
    }

    fn rules(&mut self) -> List<Rule> {
        let rules = &self.vocabulary.rules;
        let mut order: Vec<usize> = (0..rules.len()).collect();
        let rank = |at: usize| (self.ids[rules[at].from[0]], Reverse(rules[at].from.len()));
        sort_by(&mut order, &|a, b| rank(a).cmp(&rank(b)));
        let mut records = Vec::new();
        for rule in order.into_iter().map(|at| &rules[at]) {
            let (from, to) = (self.words(&rule.from), self.words(&rule.to));
            records.push(Rule { first: self.ids[rule.from[0]], kind: rule.kind, from, to });
        }
        self.writer.list(&records)
    }

    fn intent(&mut self, index: usize) -> IntentRecord {
        let intent = &self.counts.intents[index];
        let (mut lines, mut program) = (Vec::new(), Vec::new());
        for items in &intent.lines {
            program.clear();
            self.line += 1;
            let Least { weight, words } = self.program(items, &mut program);
            program.push(code::CLOSE);
            let slot_bit =
                if std::mem::take(&mut self.line_has_slot) { LineRecord::HAS_SLOT } else { 0 };
            lines.push(LineRecord {
                program: self.writer.share_bytes(&program),
                weight: (weight * 16.0 + 0.5) as u8,
                words: words.clamp(1, (!LineRecord::HAS_SLOT).into()) as u8 | slot_bit,
            });
        }
        let slots: Vec<_> = intent.slots.iter().map(|slot| self.slot(index, slot)).collect();
        IntentRecord {
            name: self.writer.text(intent.name),
            lines: self.writer.list(&lines),
            slots: self.writer.list(&slots),
            blacklist: self.words(&intent.blacklist),
            required: self.words(&intent.required),
            norm: self.weights.norms[index],
        }
    }

    fn slot(&mut self, intent: usize, slot: &counts::Slot<'_>) -> SlotRecord {
        let entity = &self.counts.entities[slot.entity];
        let values = entity.values.max(1) as f32;
        SlotRecord {
            name: self.writer.share_text(slot.name),
            kind: slot.kind.map_or(0, |kind| kind as u8),
            is_required: slot.is_required,
            share: stored(slot.count / self.counts.intents[intent].lines.len() as f32),
            entity: slot.entity as u16,
            has_entity: entity.values > 0,
            is_topic: self.values_in_lines.get(&(intent, slot.entity)).is_some_and(|&it| it > 1),
            length: (entity.words as f32 * 16.0 / values) as u8,
            numeric: stored(entity.with_number as f32 / values),
            before: self.cues(intent, slot.count, &slot.before),
            after: self.cues(intent, slot.count, &slot.after),
            blacklist: self.words(&slot.blacklist),
        }
    }

    fn cues(&mut self, intent: usize, slot_count: f32, beside: &BTreeMap<Id, f32>) -> List<Cue> {
        // Once in one line is less sure than ten times in ten.
        let part = |count: f32, of: f32| stored(count / (of + 0.5));
        let cue = |word: Id| {
            let count = beside[&word];
            let uses = self.counts.uses.get(word).map_or(&[][..], Vec::as_slice);
            let used = uses.binary_search_by_key(&intent, |used| used.intent);
            let of_word = used.map_or(0, |at| part(count, uses[at].count));
            Cue { word: self.id(word), of_slot: part(count, slot_count), of_word }
        };
        let mut words: Vec<Id> = beside.keys().copied().collect();
        sort_by(&mut words, &|a, b| self.id(a).cmp(&self.id(b)));
        let cues: Vec<Cue> = words.into_iter().map(cue).collect();
        self.writer.list(&cues)
    }

    fn program(&mut self, items: &[Item], out: &mut Vec<u8>) -> Least {
        let mut least = Least { weight: 0.0, words: 0 };
        for item in items {
            match *item {
                Item::Word(word) => {
                    if self.codes[word] == 0 {
                        out.push(code::WORD);
                        out.extend_from_slice(&self.ids[word].to_le_bytes());
                    } else {
                        out.push(self.codes[word]);
                    }
                    let is_polite = self.vocabulary.facts[word].class & class::POLITE != 0;
                    least.weight += self.weights.words[word];
                    least.words += usize::from(self.last_line[word] != self.line && !is_polite);
                    self.last_line[word] = self.line;
                }
                Item::Slot(slot) => {
                    out.extend_from_slice(&[code::SLOT, slot as u8]);
                    self.line_has_slot = true;
                }
                Item::Choice(ref branches) => {
                    let (mut lightest, mut fewest, mut opener) = (f32::MAX, usize::MAX, code::OPEN);
                    for branch in &**branches {
                        out.push(std::mem::replace(&mut opener, code::OR));
                        let Least { weight, words } = self.program(branch, out);
                        (lightest, fewest) = (lightest.min(weight), fewest.min(words));
                    }
                    out.push(code::CLOSE);
                    least.weight += lightest;
                    least.words += fewest;
                }
            }
        }
        least
    }
}
