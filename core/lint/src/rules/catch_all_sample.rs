use ovos_locale_syntax::{Node, Role, Slot};

use crate::draft::Draft;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "catch-all-sample",
    clause: Some("OVOS-INTENT-1 §3.6"),
    what: "A line of an `.intent` that is one slot alone once its optional words are left out.",
    why: "That sentence matches whatever is said, so the intent answers requests that were meant for other skills.",
    bad: &[("en-US/search.intent", "[search for] {query}\n")],
    good: &[("en-US/search.intent", "(search for|look up) {query}\n")],
    ..Rule::PROJECT_WARNING
};

pub(super) fn check(cx: &mut Context<'_>) {
    for resource in cx.resources.clone().iter().filter(|it| it.role == Role::Intent && !it.refused)
    {
        for line in resource.lines.iter().filter(|it| !it.slots.is_empty() && it.is_usable()) {
            if let Some(slot) = wordless(&line.nodes).lone_slot {
                let message = format!(
                    "`{}` can stand alone, and then matches anything",
                    resource.source.slice(slot.span)
                );
                cx.report(
                    Draft::at(resource, slot.span, message)
                        .help("keep at least one word that is always said"),
                );
            }
        }
    }
}

/// The samples without words that a part of a template has.
#[derive(Default)]
struct Wordless {
    blank: bool,
    lone_slot: Option<Slot>,
}

fn wordless(nodes: &[Node]) -> Wordless {
    let mut whole = Wordless { blank: true, lone_slot: None };
    for node in nodes {
        let next = match node {
            Node::Space => continue,
            Node::Text(_) | Node::Vocabulary(_) => return Wordless::default(),
            Node::Slot(slot) => Wordless { blank: false, lone_slot: Some(*slot) },
            Node::Group(group) => {
                let mut any = Wordless::default();
                for branch in group.branches.iter().map(|branch| wordless(branch)) {
                    any.blank |= branch.blank;
                    any.lone_slot = any.lone_slot.or(branch.lone_slot);
                }
                any
            }
        };
        // A slot is alone if all that stands on its other side can be blank.
        let earlier = whole.lone_slot.filter(|_| next.blank);
        let later = next.lone_slot.filter(|_| whole.blank);
        whole.lone_slot = earlier.or(later);
        whole.blank &= next.blank;
    }
    whole
}
