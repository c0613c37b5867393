use ovos_locale_syntax::Role;

use crate::draft::Draft;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "entity-name",
    clause: Some("OVOS-INTENT-2 §2"),
    what: "An `.entity` whose name starts with a digit or `_`.",
    why: "An `.entity` lists values for the slot of the same name, and a slot's name starts with a letter. \
          No slot could ever use this file.",
    bad: &[("en-US/2nd_city.entity", "Lisbon\n")],
    good: &[("en-US/second_city.entity", "Lisbon\n")],
    ..Rule::SPEC_ERROR
};

pub(super) fn check(cx: &mut Context<'_>) {
    for resource in cx.resources.clone().iter().filter(|it| it.role == Role::Entity) {
        if resource.name.starts_with(|c: char| c.is_ascii_digit() || c == '_') {
            cx.report(
                Draft::on(
                    resource.path(),
                    format!("`{}` cannot be the name of a slot", resource.name),
                )
                .help("name the file after its slot, which starts with a letter"),
            );
        }
    }
}
