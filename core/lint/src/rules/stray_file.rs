use crate::draft::Draft;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "stray-file",
    clause: Some("OVOS-INTENT-2 §2"),
    what: "A resource file outside any language's folder.",
    why: "Its folder is what says which language a file is in. A file that lies beside the folders is never read.",
    bad: &[("en-US/hello.dialog", "Hello!\n"), ("bye.dialog", "Goodbye!\n")],
    good: &[("en-US/hello.dialog", "Hello!\n"), ("en-US/bye.dialog", "Goodbye!\n")],
    ..Rule::SPEC_WARNING
};

pub(super) fn check(cx: &mut Context<'_>) {
    for path in &cx.tree.strays {
        cx.report(
            Draft::on(path, "this file is in no language's folder, so it is never read")
                .help("move it into the folder of its language, such as `en-US`"),
        );
    }
}
