use ovos_locale_syntax::{Role, SpecVersion};

use crate::draft::Draft;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "orphan-required",
    clause: Some("OVOS-INTENT-2 §4.5"),
    what: "A `.required` file with no `.intent` of the same name.",
    why: "It lists keywords, one of which must be said for that intent to match. Without the intent it does nothing.",
    bad: &[
        ("en-US/play_radio.intent", "play {station}\n"),
        ("en-US/radio.required", "radio\nfm\n"),
    ],
    good: &[
        ("en-US/play_radio.intent", "play {station}\n"),
        ("en-US/play_radio.required", "radio\nfm\n"),
    ],
    example_version: SpecVersion::LATEST,
    ..Rule::SPEC_WARNING
};

pub(super) fn check(cx: &mut Context<'_>) {
    for language in cx.languages.clone().iter() {
        for required in language.resources().iter().filter(|it| it.role == Role::Required) {
            if !cx.has_file(language, Role::Intent, &required.name) {
                cx.report(
                    Draft::on(
                        required.path(),
                        format!("there is no `{}.intent` in this language", required.name),
                    )
                    .help("name it after the intent that it is for, or delete it"),
                );
            }
        }
    }
}
