use ovos_locale_syntax::{FaultKind, Role, Span};

use super::template_syntax;
use crate::context::ParserFault;
use crate::draft::Draft;
use crate::{Context, Edit, Repair, Rule, Severity};

pub(crate) static RULE: Rule = Rule {
    name: "single-branch-group",
    clause: Some("OVOS-INTENT-1 §3.6"),
    what: "Round brackets with no `|` between them.",
    why: "Round brackets offer a choice, and `(word)` offers none: it means `word`. Often an optional word was \
          meant, which is `[word]`. In spec version 4 this is only a warning.",
    fix: Some(
        "Removes the brackets, which keeps the meaning. Check first whether the word was meant to be optional. \
         A group such as `(on/off)` or `(on, off)`, where `|` was likely meant, is left for a person.",
    ),
    bad: &[("en-US/stop.intent", "stop (the) music\n")],
    good: &[("en-US/stop.intent", "stop [the] music\n")],
    ..Rule::SPEC_ERROR
};

pub(super) fn check(cx: &mut Context<'_>) {
    let relaxed = cx.spec.allows_single_branch();
    for in_line in cx.faults.clone().chunk_by(|a, b| std::ptr::eq(a.line, b.line)) {
        let well_formed = !in_line.iter().any(|it| template_syntax::covers(it.fault.kind));
        for found in in_line.iter().filter(|it| it.fault.kind == FaultKind::SingleBranch) {
            let is_plain =
                well_formed && found.fault.intended_choices(found.resource.text()).is_none();
            cx.report(
                Draft::of_fault(found.resource, found.fault)
                    .severity(if relaxed { Severity::Warning } else { Severity::Error })
                    .accepted_by_latest(!relaxed)
                    .repair(is_plain.then(|| remove_brackets(found)).flatten()),
            );
        }
    }
}

fn remove_brackets(&ParserFault { resource, line, fault, .. }: &ParserFault<'_>) -> Option<Repair> {
    let (text, start, end) = (resource.text(), fault.span.start(), fault.span.end());
    let (before, after) = (&text[line.span.start()..start], &text[end..line.span.end()]);
    let inside = &text[start + 1..end - 1];
    // Without its brackets the line would be a comment, or a slot alone.
    let core = line.span.of(text).trim_matches(|c: char| c == '(' || c == ')' || c.is_whitespace());
    let is_lone_slot = resource.role == Role::Intent
        && matches!(line.slots[..], [slot] if core == slot.span.of(text));
    if core.starts_with(['#', '\u{feff}']) || is_lone_slot {
        return None;
    }
    // Space inside a bracket goes with it, unless it is all that parts two words.
    let apart = |neighbour: Option<char>| neighbour.is_none_or(char::is_whitespace);
    let leading = if apart(before.chars().next_back()) {
        inside.len() - inside.trim_start().len()
    } else {
        0
    };
    let trailing =
        if apart(after.chars().next()) { inside.len() - inside.trim_end().len() } else { 0 };
    let brackets = [Span::new(start, start + 1 + leading), Span::new(end - 1 - trailing, end)];
    Some(Repair::text(resource, brackets.map(|span| Edit::new(span, ""))))
}
