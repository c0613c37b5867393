use std::cell::LazyCell;
use std::collections::BTreeSet;

use ovos_locale_syntax::Role;

use crate::draft::Draft;
use crate::{Context, Rule, closest_name};

pub(crate) static RULE: Rule = Rule {
    name: "orphan-translation",
    clause: Some("OVOS-INTENT-2 §2.3"),
    what: "A file that a translation has and the source language does not.",
    why: "The skill's code goes by the source language, so it most likely never asks for this file: its name was \
          translated, or the original has been renamed or removed. A `.blacklist`, and a `.voc` that the language \
          itself uses as `<name>`, are not reported.",
    bad: &[("en-US/hello.dialog", "Hello!\n"), ("de-DE/hallo.dialog", "Hallo!\n")],
    good: &[("en-US/hello.dialog", "Hello!\n"), ("de-DE/hello.dialog", "Hallo!\n")],
    ..Rule::PROJECT_WARNING
};

/// Names compared in all, for suggestions. Comparing is slow in an unoptimised build.
const MOST_COMPARISONS: usize = 1000;

pub(super) fn check(cx: &mut Context<'_>) {
    let (source, mut budget) = (cx.source.clone(), MOST_COMPARISONS);
    if source.folders.is_empty() {
        return;
    }
    for translation in cx.translations.clone().iter() {
        let referenced = LazyCell::new(|| {
            let mut names = BTreeSet::new();
            for resource in translation.folders.iter().flat_map(|it| it.resources()) {
                let references = resource.lines.iter().flat_map(|line| &line.references);
                names.extend(references.map(|it| resource.source.slice(it.name)));
            }
            names
        });
        for role in Role::ALL.into_iter().filter(|&role| role != Role::Blacklist) {
            let untranslated = LazyCell::new(|| -> Vec<&str> {
                let keys = source.with_role(role).into_iter().map(|(_, it)| it.key.as_str());
                keys.filter(|key| translation.find(role, key).is_none()).collect()
            });
            for (_, resource) in translation.with_role(role) {
                let key = resource.key.as_str();
                if source.find(role, key).is_some()
                    || (role == Role::Voc && referenced.contains(key))
                {
                    continue;
                }
                budget = budget.saturating_sub(untranslated.len());
                let help = match (budget > 0)
                    .then(|| closest_name(key, untranslated.iter().copied()))
                    .flatten()
                {
                    Some(near) => {
                        format!("did you mean `{near}.{role}`? A file's name is never translated")
                    }
                    None => {
                        format!("give it the name that it has in {}, or delete it", source.tag())
                    }
                };
                let message = format!(
                    "the source language, {}, has no `{}.{role}`",
                    source.tag(),
                    resource.name
                );
                cx.report(Draft::on(resource.path(), message).help(help));
            }
        }
    }
}
