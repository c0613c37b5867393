//! Finds a sentence that two intents share, so that only their names decide between them.
//!
//! A language can have billions of sentences, so some of each template are drawn and matched. In a
//! small language that is all of them.

use std::collections::BTreeSet;

use ovos_locale_project::suggest::shortened;

use super::model::Effects;
use super::reader::{Extras, Reader};
use super::sample::{draw, pick};
use super::term::Sentence;
use super::{Language, rules};
use crate::matcher::{Conditions, Rank};
use crate::{Context, List, Query, Sentences, Value};

/// Draws for a whole language, though each template gets one.
const DRAWS: usize = 1000;
const MOST_OF_A_TEMPLATE: usize = 100;

pub(super) fn report(language: &Language, reader: &mut Reader<'_>) {
    // A custom sentence wins over a built-in one, so those two never tie.
    let own: Vec<(u32, &Sentence)> =
        (0..).zip(&language.sentences).filter(|(_, it)| !it.effects.built_in).collect();
    let has_rivals = own.chunk_by(|(_, a), (_, b)| a.intent == b.intent).count() > 1;
    if !has_rivals || reader.reporter.is_allowed(rules::AMBIGUOUS_SAMPLE) {
        return;
    }
    // A run-time list is drawn as its name in braces, so that is its one entry.
    let lists =
        language.runtime_lists.iter().map(|name| (&**name, List::from([format!("{{{name}}}")])));
    let lists: Vec<(&str, List)> = lists.collect();
    let lists: Vec<(&str, &List)> = lists.iter().map(|(name, list)| (*name, list)).collect();
    let sentences = Sentences::from_blob(language.compiled().as_blob());
    let draws = (DRAWS / own.len()).clamp(1, MOST_OF_A_TEMPLATE);

    for (index, sentence) in own {
        let (mut tried, mut random) = (BTreeSet::new(), Random(index.into()));
        for round in 0..draws {
            // The last branch of an optional is the empty one, and short sentences are shared most.
            let mut below = |count: u64| if round == 0 { count - 1 } else { random.below(count) };
            let Some(text) = draw(&sentence.term, &sentence.effects, &[], &mut below) else {
                continue;
            };
            let context = context(&sentence.effects, &mut below);
            if !tried.insert((text.clone(), format!("{context:?}"))) {
                continue;
            }
            let ranks =
                sentences.ranks(&text, &Query::new(&lists).context(&context), Conditions::Apply);
            if let Some([winner, loser]) = tie(&ranks, language) {
                let message =
                    format!("\"{}\" is also a sentence of `{}`", shortened(&text), winner.intent);
                let related =
                    Some((winner.written.at, "the other intent has it here, and wins by its name"));
                let help = "keep the sentence in one of them only, or tell them apart with `requires_context`";
                let extras = Extras { related, ..help.into() };
                reader.report(rules::AMBIGUOUS_SAMPLE, loser.written.at, message, extras);
            }
        }
    }
}

/// The best match, and the first of another intent that is as good.
fn tie<'l>(ranks: &[Rank], language: &'l Language) -> Option<[&'l Sentence; 2]> {
    let sentence = |rank: &Rank| &language.sentences[rank.template as usize];
    let (best, others) = ranks.split_first()?;
    let mut equals =
        others.iter().filter(|rank| Rank { template: best.template, ..**rank } == *best);
    let rival = equals.find(|rank| sentence(rank).intent != sentence(best).intent)?;
    Some([sentence(best), sentence(rival)])
}

/// A context in which a group applies.
fn context(effects: &Effects, below: &mut impl FnMut(u64) -> u64) -> Context {
    let mut context = Context::new();
    for condition in &effects.requires {
        let value = pick(condition.values.as_deref().unwrap_or_default(), below);
        context.set(&*condition.key, value.cloned().unwrap_or_else(|| Value::from("any")));
    }
    context
}

/// Knuth's linear congruential generator, so that the same files give the same findings.
pub(super) struct Random(pub u64);

impl Random {
    pub fn below(&mut self, count: u64) -> u64 {
        let Self(state) = self;
        *state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (*state >> 24) % count
    }
}
