use ovos_locale_project::looks_like_tag;

use crate::draft::Draft;
use crate::{Context, Rule, files_to_translate};

pub(crate) static RULE: Rule = Rule {
    name: "missing-translation",
    clause: Some("OVOS-INTENT-2 §2.3"),
    what: "A file of the source language that another language lacks.",
    why: "A missing intent is not understood in that language. A missing dialog is spoken in the closest language \
          that has it, or else in the source language. Only a `.blacklist`, a `.prompt` and a plural form need no translation. \
          `ovos-locale status` sums up what is missing.",
    bad: &[
        ("en-US/hello.dialog", "Hello!\n"),
        ("en-US/bye.dialog", "Bye!\n"),
        ("de-DE/hello.dialog", "Hallo!\n"),
    ],
    good: &[
        ("en-US/hello.dialog", "Hello!\n"),
        ("en-US/bye.dialog", "Bye!\n"),
        ("de-DE/hello.dialog", "Hallo!\n"),
        ("de-DE/bye.dialog", "Tschüss!\n"),
    ],
    ..Rule::PROJECT_WARNING
};

pub(super) fn check(cx: &mut Context<'_>) {
    let originals = files_to_translate(&cx.source, cx.settings);
    for translation in cx.translations.clone().iter() {
        let folder = translation.folders[0];
        // A folder such as `images` is no language, and has been reported as that.
        if folder.resources().is_empty() && !looks_like_tag(&folder.tag) {
            continue;
        }
        for &(source, original) in &originals {
            if translation.find(original.role, &original.key).is_none() {
                let inside = original.path().strip_prefix(&source.path).unwrap_or(original.path());
                let message =
                    format!("{} has no `{}.{}`", folder.tag, original.name, original.role);
                cx.report(
                    Draft::on(folder.path.join(inside), message)
                        .see_path(original.path(), "the file to translate")
                        .help("copy that file here, and translate all but the names in `{…}` and `<…>`"),
                );
            }
        }
    }
}
