//! A tree for the commands that go on in spite of its errors.

use ovos_locale_engine::build::Catalog;
use ovos_locale_lang::{DEFAULT_MAX_DISTANCE, closest_index, lang_distance};
use ovos_locale_lint::report::{location, plain, spec_version_note};
use ovos_locale_lint::{Finding, Settings, lint};
use ovos_locale_syntax::{Language, Layout, Tree, same_tag};

use crate::outcome::Failure;
use crate::output::{counted, note};
use crate::tree_args::{Opened, TreeArgs, threads};

/// Errors that are shown before a command goes on.
const MENTIONED: usize = 5;

/// One language of a tree, with those that may stand in for it.
pub struct UsableTree {
    pub languages: Vec<Language>,
    /// The index of the language that was asked for.
    pub row: usize,
    pub source: usize,
    pub settings: Settings,
}

impl UsableTree {
    pub fn open(args: &TreeArgs, lang: &str) -> Result<Self, Failure> {
        let (Opened { mut tree, settings }, tag) = read(args, Some(lang))?;
        tree.merge_duplicate_languages(settings.max_samples());
        let source = tree.source_language(settings.source_language.as_deref());
        let place = |tag: &str| tree.languages.iter().position(|it| same_tag(&it.tag, tag));
        let row = tag.and_then(|tag| place(&tag)).unwrap_or_default();
        let source = source.and_then(|it| place(&it.tag)).unwrap_or(row);
        Ok(Self { languages: tree.languages, row, source, settings })
    }

    pub fn catalog(&self) -> Catalog<'_> {
        Catalog::new(&self.languages, self.source, self.settings.spec(), &self.settings.defaults)
    }

    pub fn tag(&self) -> &str {
        &self.languages[self.row].tag
    }
}

/// Reads the tree, or only what `lang` needs of it, and mentions its errors. With `lang`, also gives
/// the name of the closest folder.
pub fn read(args: &TreeArgs, lang: Option<&str>) -> Result<(Opened, Option<String>), Failure> {
    let (mut layout, mut settings) = args.scan(Settings::default())?;
    let tag = lang.map(|lang| closest_folder(&layout, lang)).transpose()?;
    if let Some(tag) = &tag {
        let source = layout.source_tag(settings.source_language.as_deref()).map(String::from);
        layout.folders.retain(|folder| {
            lang_distance(tag, &folder.tag) < DEFAULT_MAX_DISTANCE
                || source.as_ref().is_some_and(|source| same_tag(source, &folder.tag))
        });
        settings.languages = None;
    }
    let tree = Tree::from_layout_on(threads(), layout, settings.max_samples());
    mention_errors(&tree, &settings);
    Ok((Opened { tree, settings }, tag))
}

fn closest_folder(layout: &Layout, lang: &str) -> Result<String, Failure> {
    let filled = layout.folders.iter().filter(|folder| !folder.files.is_empty());
    let tags: Vec<&str> = filled.map(|folder| &*folder.tag).collect();
    let closest = closest_index(lang, &tags, DEFAULT_MAX_DISTANCE);
    closest.map(|index| tags[index].into()).ok_or_else(|| {
        let there = if tags.is_empty() { "none".into() } else { tags.join(", ") };
        Failure::Failed(format!("no language is close to `{lang}`; the tree has {there}"))
    })
}

fn mention_errors(tree: &Tree, settings: &Settings) {
    mention(lint(tree, &Settings { strict: None, ..settings.clone() }));
}

/// Shows the first of the errors among some findings.
pub fn mention(mut errors: Vec<Finding>) {
    errors.retain(|finding| finding.is_error());
    for error in errors.iter().take(MENTIONED) {
        let place = location(&error.path, error.position);
        note(format_args!("{place}: error[{}]: {}", error.rule.name, plain(&error.message)));
    }
    if !errors.is_empty() {
        let count = counted(errors.len(), "error");
        note(format_args!("going on in spite of {count}; `ovos-locale lint` says more"));
    }
    spec_version_note(&errors).into_iter().for_each(note);
}
