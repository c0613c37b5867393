use ovos_locale_syntax::{FaultKind, Resource, Span};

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
         in round brackets.",
    ),
    bad: &[("en-US/call.intent", "call {Person}\n(ring|phone {person}\n")],
    good: &[("en-US/call.intent", "call {person}\n(ring|phone) {person}\n")],
    check,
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

fn check(cx: &mut Context<'_>) {
    for found in cx.faults.clone().iter().filter(|it| covers(it.fault.kind)) {
        let repair = match found.fault.kind {
            FaultKind::BareBar => enclose(found),
            FaultKind::BadSlotName | FaultKind::Mismatched => respell_slot(found),
            _ => None,
        };
        cx.report(Draft::of_fault(found.resource, found.fault).repair(repair));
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
    let is_one_group = parsed.is_usable() && parsed.lines[0].nodes.len() == 1;
    is_one_group.then(|| Repair::text(resource, [Edit::new(line.span, enclosed)]))
}

fn respell_slot(&ParserFault { resource, fault, .. }: &ParserFault<'_>) -> Option<Repair> {
    let name = fault.intended_slot(resource.text()).filter(|_| resource.role.takes_slots())?;
    let span = Span::new(fault.related.unwrap_or(fault.span).start(), fault.span.end());
    let written = resource
        .source
        .slice(span)
        .trim_matches(|c: char| "{})]>".contains(c) || c.is_whitespace());
    Some(Repair::Text {
        path: resource.path().into(),
        edits: vec![Edit::new(span, format!("{{{name}}}"))],
        renamed_slot: (written != name).then(|| (written.into(), name)),
    })
}
