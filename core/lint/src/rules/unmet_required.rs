use ovos_locale_syntax::{Role, SpecVersion};

use crate::draft::Draft;
use crate::guard::{Guard, first_in_each_line};
use crate::suggest::shortened;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "unmet-required",
    clause: Some("OVOS-INTENT-2 §4.5"),
    what: "A sentence of an `.intent` that has no slot and none of its `.required` keywords.",
    why: "The intent matches only when one of those keywords is said, so this sentence is never recognized.",
    bad: &[
        ("en-US/radio.intent", "turn on the (radio|tuner)\n"),
        ("en-US/radio.required", "radio\n"),
    ],
    good: &[
        ("en-US/radio.intent", "turn on the (radio|tuner)\n"),
        ("en-US/radio.required", "radio\ntuner\n"),
    ],
    example_version: SpecVersion::LATEST,
    ..Rule::SPEC_WARNING
};

pub(super) fn check(cx: &mut Context<'_>) {
    for language in cx.languages.clone().iter() {
        for intent in language.with_role(Role::Intent) {
            let Some(required) = Guard::of(language, intent, Role::Required, cx.spec) else {
                continue;
            };
            for (line, sample, ()) in
                first_in_each_line(language, intent, |key| required.is_unmet_by(key).then_some(()))
            {
                let message = format!(
                    "\"{}\" has no required keyword, so it is never recognized",
                    shortened(sample)
                );
                cx.report(
                    Draft::at(intent, intent.lines[line].span, message)
                        .see_path(required.file.path(), "the keywords")
                        .help("put one of the keywords in the sentence, or add one of its words to them"),
                );
            }
        }
    }
}
