//! Checks that a template of the repository fills exactly the slots of its combination.

use std::collections::BTreeSet;

use super::read::Combination;
use super::reader::{Extras, Reader};
use super::rules;
use super::term::{Sentence, Shape, Term};

/// The slots that a part of a template fills.
#[derive(Default)]
struct Filled<'t> {
    always: BTreeSet<&'t str>,
    ever: BTreeSet<&'t str>,
}

pub(super) fn check(sentence: &Sentence, combination: &Combination, reader: &mut Reader<'_>) {
    // What matches nothing has a fault of its own.
    let Some(Filled { mut always, mut ever }) = filled(&sentence.term) else { return };
    for (fixed, _) in &sentence.effects.slots {
        always.insert(fixed);
        ever.insert(fixed);
    }
    let promised: BTreeSet<&str> = combination.slots.iter().map(|slot| &**slot).collect();
    let named = |slots: BTreeSet<&str>| {
        (!slots.is_empty()).then(|| format!("`{}`", Vec::from_iter(slots).join("`, `")))
    };
    let faults = [
        named(&promised - &ever).map(|slots| format!("does not fill {slots}")),
        named(&(&promised & &ever) - &always).map(|slots| format!("can be said without {slots}")),
        named(&ever - &promised).map(|slots| format!("also fills {slots}")),
    ];
    let faults: Vec<String> = faults.into_iter().flatten().collect();
    if !faults.is_empty() {
        let slots = named(promised).map_or("no slots".into(), |slots| format!("exactly {slots}"));
        let help = format!(
            "`{}` has {slots}: change the template, or move it to the file of its own combination",
            combination.name.text
        );
        let related = Some((combination.name.at, "the combination is declared here"));
        let message = format!("the template {}", faults.join(", and "));
        let extras = Extras { related, ..help.into() };
        reader.report(&rules::COMBINATION_SLOTS, sentence.written.at, message, extras);
    }
}

/// `None` if the term can never match.
fn filled(term: &Term) -> Option<Filled<'_>> {
    match &term.shape {
        _ if term.is_dead => None,
        Shape::Sequence(items) | Shape::Permutation(items) if term.has_slots => {
            items.iter().try_fold(Filled::default(), |mut all, item| {
                let item = filled(item)?;
                all.always.extend(item.always);
                all.ever.extend(item.ever);
                Some(all)
            })
        }
        Shape::Choice(items) if term.has_slots => items
            .iter()
            .filter_map(|item| filled(item))
            .reduce(|a, b| Filled { always: &a.always & &b.always, ever: &a.ever | &b.ever }),
        Shape::Slot(slot) if !slot.capture => {
            Some(Filled { always: [&*slot.name].into(), ever: [&*slot.name].into() })
        }
        _ => Some(Filled::default()),
    }
}
