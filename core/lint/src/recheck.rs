//! Checks a tree again after each edit, for an editor. The costly rules run only where the edit can
//! matter, and the findings are those that [`lint`](crate::lint) gives.

use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};

use ovos_locale_project::{Translation, Tree, translations};
use ovos_locale_syntax::Role;

use crate::context::{Context, Purpose};
use crate::{Finding, Rule, Settings, rules};

/// What a rule's findings in one language depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// Its intents, with the vocabularies and guards that they use.
    Intents,
    Language,
    LanguageAndSource,
    /// Anything. This is always right, and costs little for most rules.
    Tree,
}

fn reach(rule: &Rule, settings: &Settings) -> Reach {
    match rule.name {
        // The source language's types tell the samples of a translation apart.
        "ambiguous-sample" if settings.typed_slots() => Reach::LanguageAndSource,
        "ambiguous-sample" | "catch-all-sample" | "unreachable-sample" | "unmet-required" => {
            Reach::Intents
        }
        "duplicate-line"
        | "invisible-character"
        | "large-expansion"
        | "lookalike-bracket"
        | "missing-space"
        | "trailing-comment" => Reach::Language,
        "dropped-slot"
        | "extra-slot"
        | "missing-translation"
        | "orphan-translation"
        | "slot-set-mismatch"
        | "unknown-slot" => Reach::LanguageAndSource,
        _ => Reach::Tree,
    }
}

/// The findings of one tree, whose files may change their text but neither come nor go.
#[derive(Debug, Default)]
pub struct Recheck {
    of_tree: Vec<Finding>,
    /// By the language's tag. Empty when nothing that was found before can be relied on.
    of_language: BTreeMap<String, Kept>,
    edited: Vec<PathBuf>,
}

#[derive(Debug, Default)]
struct Kept {
    of_intents: Vec<Finding>,
    alone: Vec<Finding>,
    beside_source: Vec<Finding>,
}

impl Recheck {
    /// Says that a file of the tree has been replaced.
    pub fn note_edit(&mut self, path: &Path) {
        self.edited.push(path.into());
    }

    /// Brings the findings up to date. The settings must be the same each time.
    pub fn run(&mut self, tree: &Tree, settings: &Settings) {
        let check = |wanted, settings: &Settings| {
            Context::run_only(tree, settings, Purpose::Lint, &|rule| {
                reach(rule, settings) == wanted
            })
            .findings()
        };
        // One file can take the tree past a limit, which refuses the files of every language.
        let has_excess =
            |found: &[Finding]| found.iter().any(|it| it.rule == &rules::too_large::RULE);
        let had_excess = has_excess(&self.of_tree);
        self.of_tree = check(Reach::Tree, settings);
        if had_excess || has_excess(&self.of_tree) {
            self.of_language.clear();
        }

        let (source, others) = translations(tree, settings);
        let is_stale = |language: &Translation<'_>| {
            !self.of_language.contains_key(language.tag())
                || self.edited.iter().any(|path| holds(language, path))
        };
        let all = || [&source].into_iter().chain(&others).filter(|it| !it.folders.is_empty());
        let stale: Vec<_> = all().filter(|language| is_stale(language)).collect();
        let affected = if is_stale(&source) { all().collect() } else { stale.clone() };
        let edited = mem::take(&mut self.edited);
        let is_dialog =
            |path: &PathBuf| tree.file(path).is_some_and(|(_, it)| it.role == Role::Dialog);
        let only_dialogs = !self.of_language.is_empty() && edited.iter().all(is_dialog);

        for language in stale {
            let source_language = Some(language.tag().into());
            let only =
                Settings { source_language, languages: Some(Vec::new()), ..settings.clone() };
            if !only_dialogs {
                self.kept(language).of_intents = check(Reach::Intents, &only);
            }
            self.kept(language).alone = check(Reach::Language, &only);
        }
        let languages = Some(affected.iter().map(|language| language.tag().into()).collect());
        let mut found =
            check(Reach::LanguageAndSource, &Settings { languages, ..settings.clone() });
        for language in affected {
            let own = found.extract_if(.., |finding| holds(language, &finding.path));
            self.kept(language).beside_source = own.collect();
        }
    }

    fn kept(&mut self, language: &Translation<'_>) -> &mut Kept {
        self.of_language.entry(language.tag().into()).or_default()
    }

    /// What the last run found or left standing, in an order that is the same for the same tree.
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        let kept = self.of_language.values();
        let lists = kept.flat_map(|kept| [&kept.beside_source, &kept.alone, &kept.of_intents]);
        self.of_tree.iter().chain(lists.flatten())
    }
}

fn holds(language: &Translation<'_>, path: &Path) -> bool {
    language.folders.iter().any(|folder| path.starts_with(&folder.path))
}
