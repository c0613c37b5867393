use ovos_locale_syntax::Role;

use crate::draft::Draft;
use crate::{Context, Rule, Severity};
use ovos_locale_syntax::SpecVersion;

pub(crate) static RULE: Rule = Rule {
    name: "needs-newer-spec",
    what: "Something that the targeted spec version does not have yet.",
    why: "A device that has not been updated cannot expand `<name>` before version 2, which is an error. It ignores \
          a `.blacklist` before version 1, a `.prompt` before 3 and a `.required` before 4, which are warnings. \
          Raise `spec_version`, or do without.",
    bad: &[("en-US/start.intent", "<begin> the timer\n"), ("en-US/begin.voc", "start\nset\n")],
    good: &[("en-US/start.intent", "(start|set) the timer\n")],
    example_version: SpecVersion::new(1).unwrap(),
    ..Rule::SPEC_ERROR
};

const REFERENCES_SINCE: u8 = 2;

pub(super) fn check(cx: &mut Context<'_>) {
    let target = cx.spec.number();
    for resource in cx.resources.clone().iter() {
        let since = match resource.role {
            Role::Blacklist => 1,
            Role::Prompt => 3,
            Role::Required => 4,
            _ => 0,
        };
        if target < since {
            let message = format!(
                "a `.{}` file needs spec version {since}; version {target} ignores it",
                resource.role
            );
            cx.report(
                Draft::on(resource.path(), message)
                    .help(format!("target spec version {since}, or remove the file"))
                    .clause("OVOS-INTENT-2 §1")
                    .severity(Severity::Warning),
            );
        }
        if target < REFERENCES_SINCE {
            for reference in resource.references() {
                let written = resource.source.slice(reference.span);
                let message = format!(
                    "`{written}` needs spec version {REFERENCES_SINCE}; version {target} cannot expand it"
                );
                cx.report(
                    Draft::at(resource, reference.span, message)
                        .help("write the phrases out, as in `(this|that)`")
                        .clause("OVOS-INTENT-1 §3.7")
                        .accepted_by_latest(true),
                );
            }
        }
    }
}
