//! Repairs for the name in a slot or a reference.

use ovos_locale_syntax::{FaultKind, Role, Span, canonical_name, is_invisible, is_slot_name};

use crate::context::ParserFault;
use crate::new_names::snake_case;
use crate::{Context, Edit, Repair};

pub(super) fn respell_slot(cx: &Context<'_>, found: &ParserFault<'_>) -> Option<Repair> {
    let &ParserFault { resource, line, fault, .. } = found;
    let name = fault.intended_slot(resource.text()).filter(|_| resource.role.takes_slots())?;
    let is_unclosed = fault.kind == FaultKind::Unclosed;
    let end = if is_unclosed { line.span.end() } else { fault.span.end() };
    let span = Span::new(fault.related.unwrap_or(fault.span).start(), end);
    let slot = resource.source.slice(span);
    // Only at the end of a line is it plain where an unclosed slot ends.
    if is_unclosed && !slot.trim_start_matches('{').eq_ignore_ascii_case(&name) {
        return None;
    }
    let written = slot.trim_matches(|c: char| "{})]>".contains(c) || is_padding(c));
    // `{userName}` follows `userName.entity`, which has become `user_name.entity`.
    let in_words = snake_case(written);
    let is_file = |role| cx.languages.iter().any(|it| it.find(role, &in_words).is_some());
    let follows = is_slot_name(&in_words) && (is_file(Role::Entity) || is_file(Role::Blacklist));
    let name = if follows { in_words } else { name };
    Some(Repair::Text {
        path: resource.path().into(),
        edits: vec![Edit::new(span, format!("{{{name}}}"))],
        renamed_slot: (written != name).then(|| (written.into(), name)),
    })
}

/// What a malformed reference should be, if it plainly names one vocabulary of its language.
pub(super) fn intended_reference(found: &ParserFault<'_>) -> Option<String> {
    let &ParserFault { language, resource, fault, .. } = found;
    let inside = resource.source.slice(fault.span).strip_prefix('<')?.strip_suffix('>')?;
    let written = inside.trim_matches(is_padding);
    let mut names = vec![canonical_name(written), snake_case(written)];
    names.dedup();
    names.retain(|name| is_slot_name(name) && language.find(Role::Voc, name).is_some());
    let [name] = &names[..] else { return None };
    Some(format!("<{name}>"))
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}
