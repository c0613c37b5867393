//! Writes one language in the form that [`table`](crate::table) describes.

mod clauses;
mod graph;
mod number_words;
mod writer;

use std::collections::BTreeMap;
use std::rc::Rc;

use ovos_locale_engine::OwnedBlob;

use self::clauses::{Clause, Clauses};
use self::graph::Graph;
use self::writer::{Node, Writer};
use super::Language;
use super::model::Condition;
use super::term::Sentence;

use crate::table::{self, ANY, AT_END, Header};
use crate::text::{fold, tidy, trim};

pub(super) fn write(language: &Language) -> OwnedBlob {
    let mut graph = Graph::new(&language.tag, language.ignore_whitespace);
    let mut finder = Clauses::default();
    let mut numbers: BTreeMap<Clause, u32> = BTreeMap::new();
    let (mut templates, mut needs) = (Vec::new(), Vec::new());
    for sentences in language.sentences.chunk_by(|a, b| Rc::ptr_eq(&a.effects, &b.effects)) {
        let group = group(&sentences[0], &mut graph);
        for sentence in sentences {
            let start = graph.compile(&sentence.term, Node::accept(AT_END));

            let number = |clause| {
                let fresh = numbers.len() as u32;
                *numbers.entry(clause).or_insert(fresh)
            };
            let clauses: Vec<u32> = finder.of(&sentence.term).into_iter().map(number).collect();
            let template = table::Template {
                start: start.address,
                first: start.first,
                group,
                clauses: graph.writer.sequence(&clauses),
                skip: sentence.skip as u32,
            };
            templates.push(graph.writer.record(&template.words()));
            needs.push(clauses);
        }
    }

    // A template is listed under the clause that it shares with the fewest others.
    let mut uses = vec![0; numbers.len()];
    needs.iter().flatten().for_each(|&clause| uses[clause as usize] += 1);
    let (mut listed, mut unfiltered) = (vec![Vec::new(); numbers.len()], Vec::new());
    for (template, clauses) in (0..).zip(&needs) {
        let rarest = clauses.iter().take(2).min_by_key(|&&clause| uses[clause as usize]);
        rarest.map_or(&mut unfiltered, |&clause| &mut listed[clause as usize]).push(template);
    }

    let Graph { mut writer, lists, slots, .. } = graph;
    let listed: Vec<u32> = listed.iter().map(|templates| writer.sequence(templates)).collect();
    let lists: Vec<u32> = lists.iter().map(|name| writer.string(name)).collect();
    let fragments = numbers.iter().flat_map(|(clause, &number)| {
        clause.fragments.iter().map(move |fragment| (fragment, number))
    });
    let header = Header {
        language: writer.string(&language.tag),
        unspaced: language.ignore_whitespace.into(),
        templates: writer.sequence(&templates),
        fragments: writer.trie(fragments),
        clauses: writer.sequence(&listed),
        unfiltered: writer.sequence(&unfiltered),
        skip_words: phrases(&language.skip_words, &mut writer),
        lists: writer.sequence(&lists),
        slots: writer.sequence(&Vec::from_iter(slots)),
    };
    let (text, data) = writer.finish(header);
    OwnedBlob { text, data }
}

fn group(Sentence { intent, effects, .. }: &Sentence, graph: &mut Graph<'_>) -> u32 {
    let writer = &mut graph.writer;
    let copied = effects.requires.iter().filter_map(|condition| condition.slot.as_deref());
    graph.slots.extend(
        effects
            .slots
            .iter()
            .map(|slot| slot.0.as_str())
            .chain(copied)
            .map(|name| writer.string(name)),
    );
    let group = table::Group {
        intent: writer.string(intent),
        response: writer.string(effects.response.as_deref().unwrap_or("default")),
        slots: writer.map(&effects.slots),
        requires: conditions(&effects.requires, writer),
        excludes: conditions(&effects.excludes, writer),
        keywords: phrases(&effects.keywords, writer),
        metadata: writer.value(&effects.metadata),
    };
    writer.record(&group.words())
}

fn conditions(conditions: &[Condition], writer: &mut Writer) -> u32 {
    let write = |condition: &Condition| {
        let values = condition
            .values
            .as_ref()
            .map(|values| Vec::from_iter(values.iter().map(|value| writer.value(value))));
        let record = table::Condition {
            key: writer.string(&condition.key),
            values: values.map_or(ANY, |values| writer.sequence(&values)),
            slot: condition.slot.as_ref().map_or(0, |slot| writer.string(slot)),
        };
        writer.record(&record.words())
    };
    let records: Vec<u32> = conditions.iter().map(write).collect();
    writer.sequence(&records)
}

fn phrases(phrases: &[Rc<str>], writer: &mut Writer) -> u32 {
    let key = |phrase: &Rc<str>| {
        let mut chars: Vec<char> = tidy(phrase).into_iter().map(fold).collect();
        trim(&mut chars);
        (chars, 0)
    };
    if phrases.is_empty() { 0 } else { writer.trie(phrases.iter().map(key)) }
}
