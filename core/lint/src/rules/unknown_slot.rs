use std::collections::{BTreeMap, BTreeSet};

use ovos_locale_syntax::{FaultKind, Line, Role, Slot, Span};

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
    check,
    ..Rule::PROJECT_ERROR
};

fn check(cx: &mut Context<'_>) {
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
    let strangers = unknown.iter().map(|slot| slot.name).chain(misspelt.iter().copied());
    let mut meant = intended_names(pair, strangers.map(|it| it.of(text)).collect(), &missing);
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

    let doubled = translation.role == Role::Prompt && cx.spec.is_relaxed();
    let quote = |name: &str| match doubled {
        true => format!("`{{{{{}}}}}`", shortened(name)),
        false => format!("`{{{}}}`", shortened(name)),
    };
    for slot in unknown {
        let name = slot.name.of(text);
        let near = (meant.get(name).copied())
            .or_else(|| closest_name(name, missing.iter().copied().take(MOST_NAMES)))
            .or_else(|| closest_name(name, known.iter().map(String::as_str).take(MOST_NAMES)));
        let source = cx.source.tag();
        let help = match near {
            Some(near) => {
                format!("did you mean {}? A slot's name is never translated", quote(near))
            }
            None if known.is_empty() => format!("remove it: in {source} this file has no slots"),
            None => format!(
                "in {source} this file has {}; a slot's name is never translated",
                slot_list(known)
            ),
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

/// For each unknown name that can stand for only one slot, that slot: the only one that its lines
/// lack, or the only one that the file lacks.
fn intended_names<'a, 'b>(
    pair: &Pair<'a, 'b>,
    strangers: BTreeSet<&'a str>,
    missing: &[&'b str],
) -> BTreeMap<&'a str, &'b str> {
    if let (&[only], 1) = (missing, strangers.len()) {
        return strangers.into_iter().map(|name| (name, only)).collect();
    }
    let text = pair.translation.text();
    let mut verdicts: BTreeMap<&str, Option<&str>> = BTreeMap::new();
    for line in &pair.translation.lines {
        let mut names = line.slot_names(text);
        names.extend(misspelt_slots(line, text).map(|it| it.of(text)));
        let unknown: Vec<&str> = names.intersection(&strangers).copied().collect();
        let has_one_gap = unknown.len() == 1 && names.len() == pair.known.len();
        let gap = has_one_gap
            .then(|| pair.known.iter().map(String::as_str).find(|it| !names.contains(it)))
            .flatten();
        for name in unknown {
            let verdict = verdicts.entry(name).or_insert(gap);
            *verdict = gap.filter(|_| *verdict == gap);
        }
    }
    verdicts.into_iter().filter_map(|(name, meant)| Some((name, meant?))).collect()
}

/// Names such as the one in `{día}`: translated, and so badly formed that the parser refused them.
pub(super) fn misspelt_slots<'a>(line: &'a Line, text: &'a str) -> impl Iterator<Item = Span> + 'a {
    line.faults.iter().filter(|fault| fault.kind == FaultKind::BadSlotName).filter_map(|fault| {
        let written = fault.span.of(text);
        let name = written.trim_matches(['{', '}']);
        let start = fault.span.end() - written.trim_start_matches('{').len();
        let is_word = !name.trim().is_ascii()
            && !name.contains(|c: char| c.is_ascii_punctuation() && c != '_');
        is_word.then(|| Span::new(start, start + name.len()))
    })
}
