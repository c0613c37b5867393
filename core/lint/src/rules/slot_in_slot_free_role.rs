use ovos_locale_syntax::FaultKind;

use crate::draft::Draft;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "slot-in-slot-free-role",
    clause: Some("OVOS-INTENT-2 §4.3"),
    what: "A slot in an `.entity`, `.voc`, `.blacklist` or `.required` file.",
    why: "These files list fixed phrases. Nothing ever fills a slot in them.",
    bad: &[("en-US/color.entity", "red\nlight {color}\n")],
    good: &[("en-US/color.entity", "red\nlight (blue|green)\n")],
    ..Rule::SPEC_ERROR
};

pub(super) fn check(cx: &mut Context<'_>) {
    for found in
        cx.faults.clone().iter().filter(|it| it.fault.kind == FaultKind::SlotInSlotFreeRole)
    {
        cx.report(Draft::of_fault(found.resource, found.fault));
    }
}
