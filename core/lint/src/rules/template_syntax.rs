use std::collections::BTreeSet;

use ovos_locale_syntax::{FaultKind, Node, Resource, Span};

use super::unknown_slot;
use crate::context::ParserFault;
use crate::draft::Draft;
use crate::{Context, Edit, Repair, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "template-syntax",
    clause: Some("OVOS-INTENT-1 §3.6"),
    what: "A line that is not a well-formed template.",
    why: "The assistant cannot tell what such a line means, so it refuses it. A line is malformed when:\n\n\
          - one of the brackets `()[]{}<>` has no partner;\n\
          - the name in `{…}` or `<…>` is not made of `a`-`z`, digits and `_`, starting with a letter;\n\
          - a group is empty, or a `|` stands outside any group;\n\
          - every word in it is optional;\n\
          - one sentence would hold the same slot twice;\n\
          - a `<name>` leads back to its own file;\n\
          - in an `.intent`, it is one slot alone, or two slots can meet with no word between them.",
    fix: Some(
        "Respells a slot whose meaning is plain (`{{ ip }}`, `{Person}`, `{dish)`), and puts a bare `a|b` line \
         in round brackets, unless its bar may part two words in the middle of one sentence.",
    ),
    bad: &[("en-US/call.intent", "call {Person}\n(ring|phone {person}\n")],
    good: &[("en-US/call.intent", "call {person}\n(ring|phone) {person}\n")],
    ..Rule::SPEC_ERROR
};

/// Whether a fault is this rule's, and not one that has a rule to itself.
pub(super) fn covers(kind: FaultKind) -> bool {
    use FaultKind::{BrokenVocabulary, SingleBranch, SlotInSlotFreeRole, UndefinedVocabulary};
    !kind.is_limit()
        && !matches!(
            kind,
            SingleBranch | SlotInSlotFreeRole | UndefinedVocabulary | BrokenVocabulary
        )
}

pub(super) fn check(cx: &mut Context<'_>) {
    for in_file in cx.faults.clone().chunk_by(|a, b| std::ptr::eq(a.resource, b.resource)) {
        check_file(cx, in_file);
    }
}

fn check_file(cx: &mut Context<'_>, faults: &[ParserFault<'_>]) {
    let mut slot_help = (faults.iter().find(|it| it.fault.kind == FaultKind::BadSlotName))
        .map(|it| unknown_slot::help_for_broken_slots(cx, it.resource))
        .unwrap_or_default();
    for found in faults.iter().filter(|it| covers(it.fault.kind)) {
        let repair = match found.fault.kind {
            FaultKind::BareBar => enclose(found),
            FaultKind::BadSlotName | FaultKind::Mismatched | FaultKind::Unclosed => {
                respell_slot(found)
            }
            _ => None,
        };
        let draft = Draft::of_fault(found.resource, found.fault).repair(repair);
        cx.report(match slot_help.remove(&found.fault.span) {
            Some(help) => draft.help(help),
            None => draft,
        });
    }
}

fn enclose(&ParserFault { resource, line, .. }: &ParserFault<'_>) -> Option<Repair> {
    let enclosed = format!("({})", resource.source.slice(line.span));
    // In `（a|b）` the brackets are there already, and are `lookalike-bracket`'s to mend.
    if enclosed.contains(['（', '）', '［', '］']) {
        return None;
    }
    // In `a|b) (c|d` new brackets would pair with the stray ones and hide the real mistake.
    let parsed = Resource::from_templates(resource.role, "", [&enclosed]);
    let [Node::Group(_)] = parsed.usable_lines().next()?.nodes[..] else { return None };
    let is_plain =
        !resource.role.takes_slots() || parts_whole_sentences(resource.source.slice(line.span));
    is_plain.then(|| Repair::text(resource, [Edit::new(line.span, enclosed)]))
}

/// In `turn the light on|off please` the bar may well part two words and not two sentences.
fn parts_whole_sentences(line: &str) -> bool {
    let words = |part| -> BTreeSet<&str> { str::split_whitespace(part).collect() };
    let (Some((first, _)), Some((_, last))) = (line.split_once('|'), line.rsplit_once('|')) else {
        return false;
    };
    let (first_words, last_words) = (words(first), words(last));
    let is_spaced = first.ends_with(char::is_whitespace) && last.starts_with(char::is_whitespace);
    let may_be_inside =
        first_words.len() > 1 && last_words.len() > 1 && first_words.is_disjoint(&last_words);
    first.contains('{') == last.contains('{') && (is_spaced || !may_be_inside)
}

fn respell_slot(&ParserFault { resource, line, fault, .. }: &ParserFault<'_>) -> Option<Repair> {
    let name = fault.intended_slot(resource.text()).filter(|_| resource.role.takes_slots())?;
    let end = if fault.kind == FaultKind::Unclosed { line.span.end() } else { fault.span.end() };
    let span = Span::new(fault.related.unwrap_or(fault.span).start(), end);
    let written = resource
        .source
        .slice(span)
        .trim_matches(|c: char| "{})]>".contains(c) || c.is_whitespace());
    // Only at the end of a line is it plain where an unclosed slot ends.
    if fault.kind == FaultKind::Unclosed
        && !span.of(resource.text()).trim_start_matches('{').eq_ignore_ascii_case(&name)
    {
        return None;
    }
    Some(Repair::Text {
        path: resource.path().into(),
        edits: vec![Edit::new(span, format!("{{{name}}}"))],
        renamed_slot: (written != name).then(|| (written.into(), name)),
    })
}
