use crate::draft::Draft;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "duplicate-language",
    clause: Some("OVOS-INTENT-2 §2"),
    what: "Two folders for one language, such as `da-dk` beside `da-DK`.",
    why: "Letter case means nothing in a language tag, so a device uses one of the folders and never sees the \
          other. On Windows and macOS the two cannot even exist side by side.",
    bad: &[("en-US/hello.dialog", "Hello!\n"), ("en-us/bye.dialog", "Goodbye!\n")],
    good: &[("en-US/hello.dialog", "Hello!\n"), ("en-US/bye.dialog", "Goodbye!\n")],
    ..Rule::PROJECT_ERROR
};

pub(super) fn check(cx: &mut Context<'_>) {
    for language in cx.selected.clone().iter() {
        let Some((first, others)) = language.folders.split_first() else { continue };
        for other in others {
            cx.report(
                Draft::on(
                    &other.path,
                    format!("`{}` and `{}` are the same language", other.tag, first.tag),
                )
                .see_path(&first.path, "the other folder")
                .help(format!(
                    "move what is worth keeping into `{}`, and delete this folder",
                    first.tag
                )),
            );
        }
    }
}
