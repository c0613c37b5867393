use std::ptr;

use ovos_locale_syntax::{Resource, TextMap};

use crate::context::Purpose;
use crate::draft::Draft;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "duplicate-resource",
    clause: Some("OVOS-INTENT-2 §2"),
    what: "Two files with the same name and extension in one language.",
    why: "Subfolders only keep files tidy: a file is found by its name alone, so one of the two is never used.",
    bad: &[("en-US/hello.dialog", "Hello!\n"), ("en-US/old/hello.dialog", "Hi!\n")],
    good: &[("en-US/hello.dialog", "Hello!\nHi!\n")],
    ..Rule::SPEC_ERROR
};

pub(super) fn check(cx: &mut Context<'_>) {
    for &language in cx.languages.clone().iter() {
        if language.in_use().count() == language.resources().len() {
            continue;
        }
        // In the source language, two spellings of one name are a `name-collision`.
        let by_spelling = cx.purpose == Purpose::Lint
            && cx.source.folders.iter().any(|&it| ptr::eq(it, language));
        // A file with a valid name is the original, and the other is the duplicate.
        let (valid, invalid): (Vec<&Resource>, _) =
            language.resources().iter().partition(|it| it.name == it.key);
        let mut seen = TextMap::default();
        for resource in [valid, invalid].concat() {
            let by_spelling =
                by_spelling && super::name_collision::TYPED_ROLES.contains(&resource.role);
            let name = if by_spelling { &resource.name } else { &resource.key };
            let name = format!("{name}.{}", resource.role);
            let first = *seen.get_or_insert(&name, resource);
            if !ptr::eq(first, resource) {
                cx.report(
                    Draft::on(resource.path(), format!("this language has two files for `{name}`"))
                        .see_path(first.path(), "the other one")
                        .help("move the lines of one into the other, and delete it"),
                );
            }
        }
    }
}
