use std::collections::BTreeSet;

use ovos_locale_syntax::{FaultKind, Role, Slot, Span};

use crate::draft::Draft;
use crate::parity::{Pair, for_each_pair};
use crate::suggest::{MOST_NAMES, shortened, slot_list};
use crate::{Context, Edit, Repair, Rule, closest_name};

pub(crate) static RULE: Rule = Rule {
    name: "unknown-slot",
    clause: Some("OVOS-INTENT-2 §2.3"),
    what: "A translation uses a slot that the source language's file does not have.",
    why: "The skill's code knows a slot by its name in the source language. Under any other name, a dialog's slot \
          is never filled, and what an intent's slot heard is never read. Move a slot to where the sentence needs \
          it, but leave its name alone.",
    fix: Some(
        "Restores the name when the file lacks exactly one slot and has exactly one unknown one.",
    ),
    bad: &[
        ("en-US/due.dialog", "It arrives on {day}.\n"),
        ("es-ES/due.dialog", "Llega el {dia}.\n"),
    ],
    good: &[
        ("en-US/due.dialog", "It arrives on {day}.\n"),
        ("es-ES/due.dialog", "Llega el {day}.\n"),
    ],
    check,
    ..Rule::PROJECT_ERROR
};

fn check(cx: &mut Context<'_>) {
    for_each_pair(&cx.source.clone(), &cx.languages.clone(), cx.spec, |pair| check_file(cx, &pair));
}

fn check_file(cx: &mut Context<'_>, pair: &Pair<'_, '_>) {
    let &Pair { original, known, translation } = pair;
    let text = translation.text();
    let slots = translation.slots(cx.spec);
    let misspelt = misspelt_slots(pair);
    if misspelt.is_empty() && slots.iter().all(|slot| known.contains(slot.name.of(text))) {
        return;
    }
    let used = translation.intended_slots(cx.spec);
    let missing: Vec<&str> = known.difference(&used).map(String::as_str).collect();
    let unknown: Vec<&Slot> =
        slots.iter().filter(|slot| !known.contains(slot.name.of(text))).collect();
    let names: BTreeSet<&str> = unknown
        .iter()
        .map(|slot| slot.name)
        .chain(misspelt.iter().copied())
        .map(|it| it.of(text))
        .collect();
    let meant = match missing[..] {
        [only] if names.len() == 1 => Some(only),
        _ => None,
    };
    let restore =
        |name: Span| meant.map(|meant| Repair::text(translation, [Edit::new(name, meant)]));
    misspelt.into_iter().for_each(|name| cx.offer(restore(name)));

    let original_slots = original.slots(cx.spec);
    let (open, close) = if translation.role == Role::Prompt && cx.spec.is_relaxed() {
        ("{{", "}}")
    } else {
        ("{", "}")
    };
    for slot in unknown {
        let name = slot.name.of(text);
        let near = meant
            .or_else(|| closest_name(name, missing.iter().copied().take(MOST_NAMES)))
            .or_else(|| closest_name(name, known.iter().map(String::as_str).take(MOST_NAMES)));
        let help = match near {
            Some(near) => format!(
                "did you mean `{open}{}{close}`? A slot's name is never translated",
                shortened(near)
            ),
            None if known.is_empty() => {
                format!("remove it: in {} this file has no slots", cx.source.tag())
            }
            None => format!(
                "in {} this file has {}; a slot's name is never translated",
                cx.source.tag(),
                slot_list(known)
            ),
        };
        let message = format!(
            "`{open}{}{close}` is not a slot of this {}",
            shortened(name),
            translation.role
        );
        let draft =
            Draft::at(translation, slot.span, message).help(help).repair(restore(slot.name));
        let model =
            original_slots.iter().take(100).find(|it| Some(it.name.of(original.text())) == near);
        cx.report(match model {
            Some(model) => draft.see(original, model.span, "the source language has this"),
            None => draft.see_path(original.path(), "the source language's file"),
        });
    }
}

/// Names such as the one in `{día}`: translated, and so badly formed that the parser refused them.
pub(super) fn misspelt_slots(pair: &Pair<'_, '_>) -> Vec<Span> {
    let text = pair.translation.text();
    let mut names = Vec::new();
    for line in &pair.translation.lines {
        for fault in &line.faults {
            if fault.kind == FaultKind::BadSlotName && fault.intended_slot(text).is_none() {
                let written = fault.span.of(text);
                let name = written.trim_matches(['{', '}']);
                let start =
                    fault.span.start() + written.len() - written.trim_start_matches('{').len();
                if !name.is_ascii()
                    && !name.contains(|c: char| c.is_ascii_punctuation() && c != '_')
                {
                    names.push(Span::new(start, start + name.len()));
                }
            }
        }
    }
    names
}
