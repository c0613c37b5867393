use ovos_locale_project::{same_tag, tag_key};

use crate::draft::Draft;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "guessed-source-language",
    what: "A tree with several languages, no `en-US`, and no `source_language`.",
    why: "The source language decides the names of files and slots, and a Rust skill's types. Here it is only the \
          folder that sorts first, so the original may be held to a translation, and a new folder can change the \
          types. Until it is named, `ovos-locale fix` gives no slot another language's name.",
    bad: &[("de-DE/hello.dialog", "Hallo!\n"), ("en-GB/hello.dialog", "Hello!\n")],
    good: &[("de-DE/hello.dialog", "Hallo!\n"), ("en-US/hello.dialog", "Hello!\n")],
    ..Rule::PROJECT_WARNING
};

pub(super) fn check(cx: &mut Context<'_>) {
    if !is_guessed(cx) {
        return;
    }
    let guess = cx.source.tag();
    let tags = cx.translations.iter().map(|it| it.tag());
    let is_english = |tag: &&str| tag_key(tag).split('-').next() == Some("en");
    let likely = [guess].into_iter().chain(tags).find(is_english).unwrap_or(guess);
    let message = format!("{guess} is taken as the source language only because it sorts first");
    cx.report(Draft::on(&cx.tree.root, message).help(format!(
        "name the original: write `source_language = \"{likely}\"` in ovos-locale.toml beside this \
         folder, or pass `--source-language {likely}`"
    )));
}

/// Whether nothing but the order of the folders chose the source language.
pub(super) fn is_guessed(cx: &Context<'_>) -> bool {
    let mut folders = cx.translations.iter().flat_map(|it| &it.folders);
    cx.settings.source_language.is_none()
        && !same_tag(cx.source.tag(), "en-US")
        && folders.any(|folder| !folder.resources().is_empty())
}
