//! Builds the tables that `render` reads.

use std::collections::{BTreeMap, BTreeSet};
use std::prelude::rust_2024::*;
use std::{format, vec};

use ovos_locale_syntax::{Interner, Role, prompt};

use super::writer::Writer;
use super::{Catalog, Origin, split_at_slot};
use crate::OwnedBlob;
use crate::render::{LONG, NO_SLOT, SEVERAL};

pub(super) fn build(catalog: &Catalog<'_>, role: Role) -> OwnedBlob {
    let names = catalog.names(role);
    let mut builder = Builder {
        catalog,
        writer: Writer::new(),
        slots: Interner::default(),
        sentences: BTreeMap::new(),
        strings: BTreeMap::new(),
        entities: BTreeMap::new(),
    };
    let mut cells = vec![0; names.len() * catalog.languages().len()];
    for (column, name) in names.iter().enumerate() {
        builder.slots = Interner::default();
        builder.sentences.clear();
        for file in catalog.all(role, name) {
            for slot in file.intended_slots(catalog.spec) {
                builder.slots.intern(&slot);
            }
        }
        let mut written = BTreeMap::new();
        for row in 0..catalog.languages().len() {
            if let Some(origin) = catalog.origin(row, role, name) {
                let cell = written.entry(origin.row).or_insert_with(|| builder.dialog(origin));
                cells[row * names.len() + column] = *cell;
            }
        }
    }
    builder.writer.finish_grid(&names, &cells)
}

struct Builder<'c, 'a> {
    catalog: &'c Catalog<'a>,
    writer: Writer,
    /// The slots of the dialog at hand, in every language.
    slots: Interner,
    /// Its sentences. The regions of a language have many in common.
    sentences: BTreeMap<String, usize>,
    /// Slots' spellings and defaults, each as a list of one and as its start and end.
    strings: BTreeMap<String, [usize; 3]>,
    entities: BTreeMap<(usize, &'a str), usize>,
}

impl<'a> Builder<'_, 'a> {
    fn dialog(&mut self, origin: Origin<'a>) -> usize {
        let phrases = match origin.resource.role {
            Role::Prompt => vec![vec![self.prompt(origin.resource.text())]],
            _ => self.phrases(origin),
        };
        let mut record = vec![self.slot_list(&origin), phrases.len()];
        for sentences in &phrases {
            record.push(match **sentences {
                [only] => only,
                _ => {
                    SEVERAL
                        + self.writer.share_numbers(&[&[sentences.len()], &**sentences].concat())
                }
            });
        }
        self.writer.share_numbers(&record)
    }

    /// The sentences of each line. A line that says what another does is left out, or a speaker
    /// would take it for a change.
    fn phrases(&mut self, origin: Origin<'a>) -> Vec<Vec<usize>> {
        let (mut phrases, mut seen) = (Vec::new(), BTreeSet::new());
        for line in origin.resource.usable_lines() {
            let (mut sentences, mut distinct) = (Vec::new(), BTreeSet::new());
            origin.language.expand_line(origin.resource, line, &mut |sample| {
                let sentence = self.sentence(sample);
                sentences.extend(distinct.insert(sentence).then_some(sentence));
            });
            if !sentences.is_empty() && seen.insert(distinct) {
                phrases.push(sentences);
            }
        }
        phrases
    }

    fn sentence(&mut self, sample: &str) -> usize {
        if let Some(&known) = self.sentences.get(sample) {
            return known;
        }
        let (mut draft, mut rest) = (Draft::default(), sample);
        while let Some((before, name, after)) = split_at_slot(rest) {
            draft.literal(before);
            draft.slot(self.slots.find(name));
            rest = after;
        }
        draft.literal(rest);
        let at = draft.write(&mut self.writer);
        self.sentences.insert(sample.into(), at);
        at
    }

    fn prompt(&mut self, text: &str) -> usize {
        let (mut draft, text) = (Draft::default(), prompt::unix_newlines(text));
        for piece in prompt::pieces(&text, self.catalog.spec) {
            match piece {
                prompt::Piece::Text(span) => draft.literal(span.of(&text)),
                prompt::Piece::Slot(slot) => match self.slots.find(slot.name.of(&text)) {
                    Some(number) if number < NO_SLOT => draft.slot(Some(number)),
                    _ => draft.literal(slot.span.of(&text)),
                },
            }
        }
        draft.write(&mut self.writer)
    }

    fn slot_list(&mut self, origin: &Origin<'a>) -> usize {
        let is_prompt = origin.resource.role == Role::Prompt;
        let mut record = Vec::new();
        for number in 0..self.slots.len() {
            let name = self.slots.get(number);
            let default = self.catalog.defaults.get(name);
            let entity = self.catalog.spoken_entity(origin, name).filter(|_| !is_prompt);
            let doubled = is_prompt && self.catalog.spec.doubles_prompt_braces();
            let written = if doubled { format!("{{{{{name}}}}}") } else { format!("{{{name}}}") };
            let [_, start, end] = self.string(&written);
            let default = default.map_or(0, |value| self.string(value)[0]);
            let entity = entity.map_or(0, |entity| {
                let list = self.entities.entry((entity.row, &entity.resource.key));
                *list.or_insert_with(|| self.writer.strings(&mut entity.samples().iter()))
            });
            record.extend([start, end, default, entity]);
        }
        self.writer.share_numbers(&record)
    }

    fn string(&mut self, text: &str) -> [usize; 3] {
        *self.strings.entry(text.into()).or_insert_with(|| {
            let start = self.writer.text("");
            [self.writer.strings(&mut [text].into_iter()), start, start + text.len()]
        })
    }
}

/// A [`Sentence`](crate::Sentence) that is being put together.
#[derive(Default)]
struct Draft {
    text: String,
    /// How much of the text the steps copy.
    stepped: usize,
    steps: Vec<usize>,
}

impl Draft {
    fn literal(&mut self, text: &str) {
        self.text.push_str(text);
    }

    fn slot(&mut self, number: Option<usize>) {
        while self.text.len() - self.stepped > 0xffff {
            let fits = |&len: &usize| self.text.is_char_boundary(self.stepped + len);
            self.step((0..=0xffff).rev().find(fits).unwrap_or(0xffff), NO_SLOT);
        }
        self.step(self.text.len() - self.stepped, number.map_or(NO_SLOT, |it| it.min(NO_SLOT)));
    }

    fn step(&mut self, len: usize, slot: usize) {
        self.steps.push(slot << 16 | len);
        self.stepped += len;
    }

    fn write(self, writer: &mut Writer) -> usize {
        let (start, len, count) = (writer.text(&self.text), self.text.len(), self.steps.len());
        let at = match len.max(count) {
            ..LONG => writer.numbers(&[start, count << 16 | len]),
            _ => writer.numbers(&[start, LONG << 16, len, count]),
        };
        writer.numbers(&self.steps);
        at
    }
}
