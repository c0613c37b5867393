use ovos_locale_syntax::Role;

use crate::draft::Draft;
use crate::guard::{Guard, first_in_each_line};
use crate::suggest::shortened;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "unreachable-sample",
    clause: Some("OVOS-INTENT-2 §4.3"),
    what: "A sentence of an `.intent` that its own `.blacklist` rules out.",
    why: "An intent is suppressed whenever a phrase of its blacklist is said, so this sentence is never recognized.",
    bad: &[
        ("en-US/play.intent", "play (a song|a music video)\n"),
        ("en-US/play.blacklist", "video\n"),
    ],
    good: &[
        ("en-US/play.intent", "play (a song|some music)\n"),
        ("en-US/play.blacklist", "video\n"),
    ],
    ..Rule::PROJECT_WARNING
};

pub(super) fn check(cx: &mut Context<'_>) {
    for language in cx.languages.clone().iter() {
        for intent in language.with_role(Role::Intent) {
            let Some(blacklist) = Guard::of(language, intent, Role::Blacklist, cx.spec) else {
                continue;
            };
            for (line, sample, phrase) in
                first_in_each_line(language, intent, |key| blacklist.find(key))
            {
                let message =
                    format!("\"{}\" is blacklisted, so it is never recognized", shortened(sample));
                cx.report(
                    Draft::at(intent, intent.lines[line].span, message)
                        .see(blacklist.file, blacklist.file.lines[phrase].span, "this rules it out")
                        .help("reword the sentence, or make the blacklist's phrase longer"),
                );
            }
        }
    }
}
