use std::collections::{BTreeMap, BTreeSet};

use ovos_locale_syntax::{Fault, FaultKind, Line, Resource, Role, Slot, Span, SpecVersion};

use crate::draft::Draft;
use crate::parity::{Pair, for_each_pair, known_slots};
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
        "Restores the name when it can stand for only one slot: the only one that its lines, or the whole file, lack.",
    ),
    bad: &[
        ("en-US/due.dialog", "It arrives on {day}.\n"),
        ("es-ES/due.dialog", "Llega el {dia}.\n"),
    ],
    good: &[
        ("en-US/due.dialog", "It arrives on {day}.\n"),
        ("es-ES/due.dialog", "Llega el {day}.\n"),
    ],
    ..Rule::PROJECT_ERROR
};

pub(super) fn check(cx: &mut Context<'_>) {
    for_each_pair(&cx.source.clone(), &cx.languages.clone(), cx.spec, |pair| check_file(cx, &pair));
}

fn check_file(cx: &mut Context<'_>, pair: &Pair<'_, '_>) {
    let &Pair { original, known, translation } = pair;
    let text = translation.text();
    let mut unknown = translation.slots(cx.spec);
    unknown.retain(|slot| !known.contains(slot.name.of(text)));
    let misspelt: Vec<Span> =
        translation.lines.iter().flat_map(|line| misspelt_slots(line, text)).collect();
    if unknown.is_empty() && misspelt.is_empty() {
        return;
    }
    let used = translation.intended_slots(cx.spec);
    let missing: Vec<&str> = known.difference(&used).map(String::as_str).collect();
    let mut meant = intended_names(pair, cx.spec, &missing);
    let models: BTreeMap<&str, Slot> = original
        .slots(cx.spec)
        .into_iter()
        .rev()
        .map(|it| (it.name.of(original.text()), it))
        .collect();
    // `{date:time}` is no translation of `{event}`: a slot of another type is another slot.
    for slot in unknown.iter().filter(|it| it.kind.is_some()) {
        let model = meant.get(slot.name.of(text)).and_then(|it| models.get(it));
        if model.and_then(|it| it.kind).map(|it| it.of(original.text()))
            != slot.kind.map(|it| it.of(text))
        {
            meant.remove(slot.name.of(text));
        }
    }
    let restore = |name: Span| {
        meant.get(name.of(text)).map(|&it| Repair::text(translation, [Edit::new(name, it)]))
    };
    misspelt.into_iter().for_each(|name| cx.offer(restore(name)));

    let doubled = translation.role == Role::Prompt && cx.spec.doubles_prompt_braces();
    let quote = |name: &str| match doubled {
        true => format!("`{{{{{}}}}}`", shortened(name)),
        false => format!("`{{{}}}`", shortened(name)),
    };
    for slot in unknown {
        let name = slot.name.of(text);
        let near = (meant.get(name).copied())
            .or_else(|| closest_name(name, missing.iter().copied().take(MOST_NAMES)))
            .or_else(|| closest_name(name, known.iter().map(String::as_str).take(MOST_NAMES)));
        let help = match near {
            Some(near) => {
                format!("did you mean {}? A slot's name is never translated", quote(near))
            }
            None => list_slots(cx.source.tag(), known),
        };
        let message = format!("{} is not a slot of this {}", quote(name), translation.role);
        let draft =
            Draft::at(translation, slot.span, message).help(help).repair(restore(slot.name));
        cx.report(match near.and_then(|near| models.get(near)) {
            Some(model) => draft.see(original, model.span, "the source language has this"),
            None => draft.see_path(original.path(), "the source language's file"),
        });
    }
}

/// Help for each malformed slot of a translation that would be unknown even if it were respelt:
/// `{Lied}` must become `{song}`, not `{lied}`.
pub(super) fn help_for_broken_slots(
    cx: &Context<'_>,
    translation: &Resource,
) -> BTreeMap<Span, String> {
    let original = cx.source.find(translation.role, &translation.key);
    let original = original.filter(|&it| !std::ptr::eq(it, translation));
    let Some((original, known)) = original.and_then(|it| Some((it, known_slots(it, cx.spec)?)))
    else {
        return BTreeMap::new();
    };
    let used = translation.intended_slots(cx.spec);
    let missing: Vec<&str> = known.difference(&used).map(String::as_str).collect();
    let meant = intended_names(&Pair { original, known: &known, translation }, cx.spec, &missing);
    let help = |fault: &Fault| {
        let name = broken_name(fault, translation.text()).filter(|it| !known.contains(it))?;
        let help = match meant.get(&name) {
            Some(meant) => format!(
                "write `{{{}}}`, as in {}: a slot's name is never translated",
                shortened(meant),
                cx.source.tag()
            ),
            None => list_slots(cx.source.tag(), &known),
        };
        Some((fault.span, help))
    };
    let faults = translation.lines.iter().flat_map(|line| &line.faults);
    faults.filter(|it| it.kind == FaultKind::BadSlotName).filter_map(help).collect()
}

fn list_slots(source: &str, known: &BTreeSet<String>) -> String {
    match known.is_empty() {
        true => format!("remove it: in {source} this file has no slots"),
        false => format!(
            "in {source} this file has {}; a slot's name is never translated",
            slot_list(known)
        ),
    }
}

/// For each unknown name that can stand for only one slot, that slot: the only one that its lines
/// lack, or the only one that the file lacks.
fn intended_names<'b>(
    pair: &Pair<'_, 'b>,
    spec: SpecVersion,
    missing: &[&'b str],
) -> BTreeMap<String, &'b str> {
    let &Pair { known, translation, .. } = pair;
    let text = translation.text();
    let broken =
        |line: &Line| Vec::from_iter(line.faults.iter().filter_map(|it| broken_name(it, text)));
    let mut strangers = translation.intended_slots(spec);
    strangers.extend(translation.lines.iter().flat_map(broken));
    strangers.retain(|name| !known.contains(name));
    if let (&[only], 1) = (missing, strangers.len()) {
        return strangers.into_iter().map(|name| (name, only)).collect();
    }
    let mut verdicts: BTreeMap<String, Option<&str>> = BTreeMap::new();
    for line in &translation.lines {
        let names: BTreeSet<String> =
            line.slot_names(text).into_iter().map(String::from).chain(broken(line)).collect();
        let unknown: Vec<&String> = names.intersection(&strangers).collect();
        let has_one_gap = unknown.len() == 1 && names.len() == known.len();
        let gap = has_one_gap
            .then(|| known.iter().map(String::as_str).find(|&it| !names.contains(it)))
            .flatten();
        for name in unknown {
            let verdict = verdicts.entry(name.clone()).or_insert(gap);
            *verdict = gap.filter(|_| *verdict == gap);
        }
    }
    verdicts.into_iter().filter_map(|(name, meant)| Some((name, meant?))).collect()
}

/// The name in a slot that the parser refused.
fn broken_name(fault: &Fault, text: &str) -> Option<String> {
    let misspelt = misspelt_name(fault, text).map(|name| name.of(text).into());
    misspelt.or_else(|| fault.intended_slot(text))
}

/// Names such as the one in `{día}`: translated, and so badly formed that the parser refused them.
pub(super) fn misspelt_slots<'a>(line: &'a Line, text: &'a str) -> impl Iterator<Item = Span> + 'a {
    line.faults.iter().filter_map(|fault| misspelt_name(fault, text))
}

fn misspelt_name(fault: &Fault, text: &str) -> Option<Span> {
    let written = (fault.kind == FaultKind::BadSlotName).then(|| fault.span.of(text))?;
    let name = written.trim_matches(['{', '}']);
    let start = fault.span.end() - written.trim_start_matches('{').len();
    let is_word =
        !name.trim().is_ascii() && !name.contains(|c: char| c.is_ascii_punctuation() && c != '_');
    is_word.then(|| Span::new(start, start + name.len()))
}
