//! Compiles terms to a graph, from the end backward, so that equal endings are stored once.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::number_words::NumberWords;
use super::writer::{Node, Writer};
use crate::build::model::{Meaning, Range};
use crate::build::term::{Filler, Shape, SlotTerm, Term, Values};
use crate::table::{self, CAPTURE, KIND_BITS, Kind, lookahead};
use crate::text;

/// As a lookahead: anything can come next.
pub(super) const ANYTHING: u32 = !0;

pub(super) struct Graph<'a> {
    pub writer: Writer,
    /// The run-time lists, in the order that their nodes count.
    pub lists: Vec<Rc<str>>,
    pub slots: BTreeSet<u32>,
    language: &'a str,
    unspaced: bool,
    number_words: NumberWords,
    values: BTreeMap<*const Values, (u32, u32)>,
}

impl<'a> Graph<'a> {
    pub fn new(language: &'a str, unspaced: bool) -> Self {
        Self {
            writer: Writer::new(),
            lists: Vec::new(),
            slots: BTreeSet::new(),
            language,
            unspaced,
            number_words: NumberWords::new(unspaced),
            values: BTreeMap::new(),
        }
    }

    /// The node from which `term` is matched and then `next`.
    pub fn compile(&mut self, term: &Term, next: Node) -> Node {
        if next.is_never() {
            return next;
        }
        match &term.shape {
            Shape::Piece(chars, _) => self.writer.piece(chars, next),
            Shape::Sequence(items) => {
                items.iter().rev().fold(next, |next, item| self.compile(item, next))
            }
            Shape::Choice(items) => {
                let branches = items.iter().map(|item| self.compile(item, next)).collect();
                self.writer.branch(branches)
            }
            Shape::Permutation(items) => {
                // One node for each set of items still to be said, a bit each: 2^n, not n!.
                let mut remaining = vec![next];
                for set in 1..1usize << items.len() {
                    let firsts = (0..items.len()).filter(|index| set >> index & 1 == 1);
                    let branches = firsts
                        .map(|index| self.compile(&items[index], remaining[set ^ 1 << index]))
                        .collect();
                    remaining.push(self.writer.branch(branches));
                }
                remaining[remaining.len() - 1]
            }
            Shape::Slot(slot) => self.slot(slot, next),
        }
    }

    fn slot(&mut self, slot: &SlotTerm, next: Node) -> Node {
        let (kind, (argument, first)) = match &slot.filler {
            Filler::Values(values) => (Kind::Values, self.values(values)),
            Filler::Range(range) => (Kind::Range, self.range(range)),
            Filler::Wildcard => {
                (Kind::Wildcard, (u32::from(slot.ends_word && !self.unspaced), ANYTHING))
            }
            Filler::Runtime(name) => {
                let index = self.lists.iter().position(|list| list == name).unwrap_or_else(|| {
                    self.lists.push(name.clone());
                    self.lists.len() - 1
                });
                (Kind::Runtime, (index as u32, ANYTHING))
            }
        };
        let name = self.writer.string(&slot.name);
        self.slots.insert(name);
        self.writer.node(
            kind,
            argument,
            first,
            next,
            Some(name << 1 | if slot.capture { CAPTURE } else { 0 }),
        )
    }

    /// The list's record and its lookahead.
    fn values(&mut self, values: &Rc<Values>) -> (u32, u32) {
        if let Some(&known) = self.values.get(&Rc::as_ptr(values)) {
            return known;
        }
        let literals: Vec<_> = values
            .literals
            .iter()
            .map(|(text, meaning)| (text::key(text), self.meaning(meaning)))
            .collect();
        let branches = values.templates.iter().map(|(term, meaning)| {
            let value = self.meaning(meaning);
            let address = self.writer.record(&[Kind::ValueEnd as u32 | value << KIND_BITS]);
            self.compile(term, Node { address, first: ANYTHING })
        });
        let branches = branches.collect();
        let templates = self.writer.branch(branches);
        let keys = literals.iter().map(|(key, _)| key).filter(|key| !key.is_empty());
        let first = keys.fold(templates.first, |first, key| {
            first | key.iter().find_map(|&c| lookahead(c)).unwrap_or(ANYTHING)
        });
        let record =
            table::Values { literals: self.writer.trie(literals), templates: templates.address };
        let compiled = (self.writer.record(&record.words()), first);
        self.values.insert(Rc::as_ptr(values), compiled);
        compiled
    }

    fn meaning(&mut self, meaning: &Meaning) -> u32 {
        let [out, context, metadata] = [&meaning.out, &meaning.context, &meaning.metadata]
            .map(|value| self.writer.value(value));
        self.writer.record(&table::ListValue { out, context, metadata }.words())
    }

    fn range(&mut self, range: &Range) -> (u32, u32) {
        let language = range.words_language.as_deref().unwrap_or(self.language);
        let words = if range.words {
            self.number_words.graph(&mut self.writer, language, range)
        } else {
            Node::NEVER
        };
        let digits = ('0'..='9').filter_map(lookahead).filter(|_| range.digits);
        let record = table::Range {
            from: self.writer.integer(range.from),
            to: self.writer.integer(range.to),
            step: self.writer.integer(range.step),
            grain: range.grain,
            multiplier: self.writer.float(range.multiplier),
            digits: range.digits.into(),
            words: words.address,
        };
        (
            self.writer.record(&record.words()),
            digits.fold(words.first, |first, digit| first | digit),
        )
    }
}
