use std::collections::BTreeSet;

use ovos_locale_syntax::{Resource, Role};

use super::unknown_slot::misspelt_slots;
use crate::draft::Draft;
use crate::parity::{Pair, for_each_pair};
use crate::suggest::slot_list;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "dropped-slot",
    clause: Some("OVOS-INTENT-2 §2.3"),
    what: "A translation leaves out a slot of the source language's file.",
    why: "In a dialog, the value is then never spoken. In an intent, the skill never gets it; and if every sentence \
          of the source language fills that slot, a Rust skill relies on it, so a translated sentence without it \
          is not recognized.",
    bad: &[
        ("en-US/due.dialog", "Your {item} arrives on {day}.\n"),
        ("fr-FR/due.dialog", "Votre colis arrive {day}.\n"),
    ],
    good: &[
        ("en-US/due.dialog", "Your {item} arrives on {day}.\n"),
        ("fr-FR/due.dialog", "Votre {item} arrive {day}.\n"),
    ],
    ..Rule::PROJECT_WARNING
};

pub(super) fn check(cx: &mut Context<'_>) {
    for_each_pair(&cx.source.clone(), &cx.languages.clone(), cx.spec, |pair| {
        if !pair.known.is_empty() && pair.translation.is_usable() {
            check_file(cx, &pair);
        }
    });
}

fn check_file(cx: &mut Context<'_>, pair: &Pair<'_, '_>) {
    let &Pair { original, known, translation } = pair;
    let used = translation.intended_slots(cx.spec);
    // A slot under another name has its own finding.
    let is_misspelt = |line| misspelt_slots(line, translation.text()).next().is_some();
    if !used.is_subset(known) || translation.lines.iter().any(is_misspelt) {
        return;
    }
    if used.len() < known.len() {
        let dropped: Vec<&String> = known.difference(&used).collect();
        let message = format!("this translation leaves out {}", slot_list(&dropped));
        let mut draft = match translation.lines.first() {
            Some(line) => Draft::at(translation, line.span, message),
            None => Draft::on(translation.path(), message),
        };
        if let Some(slot) =
            original.slots(cx.spec).iter().find(|it| original.source.slice(it.name) == dropped[0])
        {
            draft = draft.see(original, slot.span, "the source language has it here");
        }
        cx.report(draft.help("add it where the sentence needs it, with its name untranslated"));
    }
    if translation.role == Role::Intent {
        let mut required = required_slots(cx, original);
        required.retain(|&name| used.contains(name));
        for line in translation.usable_lines().filter(|_| !required.is_empty()) {
            let certain = line.certain_slots(translation.text());
            if !required.is_subset(&certain) {
                let lacking = slot_list(required.difference(&certain));
                cx.report(
                    Draft::at(
                        translation,
                        line.span,
                        format!("this line can be said without {lacking}"),
                    )
                    .see_path(original.path(), "every sentence of the source language has it")
                    .help("make it part of every sentence: the skill relies on it"),
                );
            }
        }
    }
}

/// The slots that every sample of the source language fills, and no blacklist can empty.
fn required_slots<'a>(cx: &Context<'_>, original: &'a Resource) -> BTreeSet<&'a str> {
    let each = original.usable_lines().map(|line| line.certain_slots(original.text()));
    let mut required = each.reduce(|all, next| &all & &next).unwrap_or_default();
    let has = |role, name| cx.source.find(role, name).is_some();
    required.retain(|name| {
        !(cx.spec.has_slot_blacklists() && has(Role::Blacklist, name) && !has(Role::Intent, name))
    });
    required
}
