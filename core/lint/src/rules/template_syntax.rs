mod bare_bar;
mod names;

use ovos_locale_syntax::{FaultKind, TextMap};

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
        "Respells a slot whose meaning is plain (`{{ ip }}`, `{Person}`, `{dish)`), and a `<Name>` that has a \
         `.voc`. In a list of phrases it puts a bare `a|b` line in round brackets. In an `.intent` or a `.dialog` \
         that is left for a person, since the bar may part two words or two sentences.",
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

fn check_file<'a>(cx: &mut Context<'a>, faults: &[ParserFault<'a>]) {
    let slot_help = match faults.iter().find(|it| it.fault.kind == FaultKind::BadSlotName) {
        Some(found) => unknown_slot::help_for_broken_slots(cx, found.language, found.resource),
        None => TextMap::default(),
    };
    for found in faults.iter().filter(|it| covers(it.fault.kind)) {
        let &ParserFault { resource, fault, .. } = found;
        let (repair, help) = match fault.kind {
            FaultKind::BareBar => (bare_bar::repair(found), bare_bar::help(found)),
            FaultKind::BadSlotName | FaultKind::Mismatched | FaultKind::Unclosed => {
                let help = slot_help.get(resource.source.slice(fault.span));
                (names::respell_slot(cx, found), help.cloned())
            }
            FaultKind::BadVocabularyName => {
                let reference = names::intended_reference(found);
                let repair =
                    reference.map(|it| Repair::text(resource, [Edit::new(fault.span, it)]));
                (repair, None)
            }
            _ => (None, None),
        };
        let draft = Draft::of_fault(resource, fault).repair(repair);
        cx.report(match help {
            Some(help) => draft.help(help),
            None => draft,
        });
    }
}
