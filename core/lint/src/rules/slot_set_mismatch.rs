use std::collections::{BTreeMap, BTreeSet};

use ovos_locale_syntax::{Line, Resource, Role};

use crate::context::Purpose;
use crate::draft::Draft;
use crate::parity::known_slots;
use crate::suggest::slot_list;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "slot-set-mismatch",
    clause: Some("OVOS-INTENT-1 §5.5"),
    what: "Lines of one `.dialog` or `.intent` that have different slots.",
    why: "Any line of a dialog may be picked, so each must say all that the skill hands it. Likewise the skill \
          expects the same values from an intent whichever line was heard. A slot in square brackets counts as \
          present. Spec version 4 lets the lines of an `.intent` differ.",
    bad: &[("en-US/set.dialog", "Timer set for {duration}.\nTimer set.\n")],
    good: &[("en-US/set.dialog", "Timer set for {duration}.\n{duration}, starting now.\n")],
    ..Rule::SPEC_ERROR
};

pub(super) fn check(cx: &mut Context<'_>) {
    for resource in cx.resources.clone().iter() {
        let applies = resource.role == Role::Dialog
            || (resource.role == Role::Intent && !cx.spec.lets_intent_slots_differ());
        if applies
            && resource.lines.len() > 1
            && resource.lines.iter().any(|it| !it.slots.is_empty())
        {
            check_file(cx, resource);
        }
    }
}

fn check_file(cx: &mut Context<'_>, resource: &Resource) {
    let mut lines: Vec<(&Line, BTreeSet<&str>)> =
        resource.usable_lines().map(|line| (line, line.slot_names(resource.text()))).collect();
    if lines.windows(2).all(|pair| pair[0].1 == pair[1].1) {
        return;
    }
    let original =
        cx.source.find(resource.role, &resource.key).filter(|&it| !std::ptr::eq(it, resource));
    let known = original.and_then(|it| known_slots(it, cx.spec));
    if let Some(known) = known.as_ref().filter(|_| cx.purpose == Purpose::Lint) {
        // The others are `unknown-slot`'s, and one mistake is one error.
        lines.retain(|(_, slots)| slots.iter().all(|&name| known.contains(name)));
    }
    let Some((model, expected)) = model_line(&lines, known.as_ref()) else { return };
    for (line, slots) in lines.iter().filter(|(_, slots)| slots != expected) {
        let extra =
            line.slots.iter().find(|slot| !expected.contains(slot.name.of(resource.text())));
        let message = match (extra, slots.is_superset(expected)) {
            (None, _) => format!(
                "this line lacks {}, which another line has",
                slot_list(expected.difference(slots))
            ),
            (_, true) => format!(
                "this line has {}, which another line lacks",
                slot_list(slots.difference(expected))
            ),
            _ => format!(
                "this line has {}, but another line has {}",
                slot_list(slots),
                slot_list(expected)
            ),
        };
        cx.report(
            Draft::at(resource, extra.map_or(line.span, |slot| slot.span), message)
                .see(resource, model.span, format!("this one has {}", slot_list(expected)))
                .help("give every line the same slots, or move this one to a file of its own")
                .accepted_by_latest(resource.role == Role::Intent),
        );
    }
}

/// The line that the others are held to: one with the source language's slots if this is a
/// translation, else the first with the commonest slots.
fn model_line<'a, 'b>(
    lines: &'b [(&'a Line, BTreeSet<&'a str>)],
    known: Option<&BTreeSet<String>>,
) -> Option<&'b (&'a Line, BTreeSet<&'a str>)> {
    let mut counts: BTreeMap<&BTreeSet<&str>, usize> = BTreeMap::new();
    for (_, slots) in lines {
        *counts.entry(slots).or_default() += 1;
    }
    lines
        .iter()
        .rev()
        .max_by_key(|(_, slots)| (known.is_some_and(|it| it.iter().eq(slots)), counts[slots]))
}
