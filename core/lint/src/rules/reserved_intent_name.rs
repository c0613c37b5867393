use ovos_locale_syntax::Role;

use crate::draft::Draft;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "reserved-intent-name",
    what: "An intent named `converse`, `response`, `stop`, `fallback` or `common_query`.",
    why: "OVOS sends a skill messages of its own under these names. From version 3, its core calls such an intent \
          malformed and leaves it out of its index. The name is reported once, in the source language if that has it.",
    bad: &[("en-US/stop.intent", "stop the timer\n")],
    good: &[("en-US/stop_timer.intent", "stop the timer\n")],
    ..Rule::PROJECT_WARNING
};

const RESERVED: [&str; 5] = ["converse", "response", "stop", "fallback", "common_query"];

pub(super) fn check(cx: &mut Context<'_>) {
    for name in RESERVED {
        // The source language comes first.
        if let Some(intent) = cx.languages.iter().find_map(|it| it.find(Role::Intent, name)) {
            let message = format!("OVOS keeps the intent name `{name}` for itself");
            cx.report(Draft::on(intent.path(), message).help(
                "give it a name that says more, in every language and in the code that uses it",
            ));
        }
    }
}
