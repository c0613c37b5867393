use crate::draft::Draft;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "empty-language",
    clause: Some("OVOS-INTENT-2 §2"),
    what: "A language's folder with no resource file in it, or a locale folder with no language.",
    why: "The folder claims a language that the skill cannot speak, and a device may pick it over a related \
          language that it can.",
    bad: &[("en-US/hello.dialog", "Hello!\n"), ("de-DE/skill.json", "{}\n")],
    good: &[("en-US/hello.dialog", "Hello!\n"), ("de-DE/hello.dialog", "Hallo!\n")],
    ..Rule::SPEC_WARNING
};

pub(super) fn check(cx: &mut Context<'_>) {
    if cx.tree.languages.is_empty() {
        cx.report(
            Draft::on(&cx.tree.root, "there is no language's folder here")
                .help("a locale folder holds one folder for each language, such as `en-US`"),
        );
    }
    for language in cx.languages.clone().iter().filter(|it| it.resources().is_empty()) {
        cx.report(
            Draft::on(&language.path, "this folder holds no resource file")
                .help("add its `.intent` and `.dialog` files, or delete it"),
        );
    }
}
