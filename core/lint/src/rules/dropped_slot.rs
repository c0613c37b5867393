use std::collections::BTreeSet;

use ovos_locale_project::Fit;
use ovos_locale_syntax::{Line, Role};

use super::unknown_slot::foreign_names;
use crate::draft::Draft;
use crate::parity::{Pair, ROLES_WITH_SLOTS, for_each_pair};
use crate::suggest::slot_list;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "dropped-slot",
    clause: Some("OVOS-INTENT-2 §2.3"),
    what: "A translation leaves out a slot of the source language's file.",
    why: "In a dialog, the value is then never spoken. In an intent, the skill never gets it; and if every sentence \
          of the source language fills that slot, a Rust skill relies on it, so a translated sentence without it \
          is not recognized. A plural form may leave its number out.",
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
    for_each_pair(cx, ROLES_WITH_SLOTS, check_file);
}

fn check_file(cx: &mut Context<'_>, pair: &Pair<'_, '_>) {
    let &Pair { translation, signature, schema, .. } = pair;
    if signature.slots.is_empty() || !translation.is_usable() {
        return;
    }
    let used = translation.intended_slots(cx.spec);
    // A slot under another name has its own finding.
    let is_renamed = |line: &Line| {
        foreign_names(line, translation.text()).next().is_some()
            || schema.fit(translation, line) == Fit::Unknown
    };
    let may_add_slots = translation.role == Role::Intent;
    if translation.lines.iter().any(is_renamed)
        || (!may_add_slots && !used.iter().all(|name| pair.knows(name)))
    {
        return;
    }
    let is_dropped = |&name: &&str| !used.contains(name) && Some(name) != pair.optional_slot();
    let dropped: Vec<&str> = pair.known().filter(is_dropped).collect();
    if let [first, ..] = dropped[..] {
        let message = format!("this translation leaves out {}", slot_list(&dropped));
        let mut draft = match translation.lines.first() {
            Some(line) => Draft::at(translation, line.span, message),
            None => Draft::on(translation.path(), message),
        };
        let models = pair.original.slots(cx.spec);
        if let Some(model) = models.iter().find(|it| pair.original.source.slice(it.name) == first) {
            draft = draft.see(pair.original, model.span, "the source language has it here");
        }
        cx.report(draft.help("add it where the sentence needs it, with its name untranslated"));
    }
    let required: BTreeSet<&str> = signature.required().filter(|&it| used.contains(it)).collect();
    if !required.is_empty() && pair.original.is_usable() {
        check_lines(cx, pair, &required);
    }
}

/// Reports each line of an intent that does not always fill the `required` slots.
fn check_lines(cx: &mut Context<'_>, pair: &Pair<'_, '_>, required: &BTreeSet<&str>) {
    let &Pair { original, translation, schema, .. } = pair;
    for line in translation.usable_lines() {
        let certain = line.certain_slots(translation.text());
        // Of a line that adds a slot, `extra-slot` says this.
        if !required.is_subset(&certain) && schema.fit(translation, line) == Fit::Known {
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
