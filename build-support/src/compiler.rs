//! The steps that `build.rs` and the macro share: read, check, build the tables, write the code.

use std::path::{Path, PathBuf};

use ovos_locale_engine::build::Catalog;
use ovos_locale_lint::{Finding, Settings, lines_with_unknown_slots, lint, report};
use ovos_locale_syntax::{Language, Layout, ReadError, Resource, Tree, same_tag};

use crate::generate::{self, Generated};

/// A folder's code, and what there is to say about the folder.
#[derive(Debug)]
pub struct Compiled {
    /// The code. It is there even with errors, so that one mistake is one error.
    pub generated: Generated,
    /// Each error in full, without the word "error".
    pub errors: Vec<String>,
    /// A line for each rule that warns.
    pub warnings: Vec<String>,
    /// The settings in force.
    pub settings: Settings,
    /// The files that were read.
    pub inputs: Vec<PathBuf>,
}

/// Compiles the folder at `root`. Paths in messages are relative to `base`.
/// Fails if the settings are wrong, or there is no language to generate types from.
pub fn compile(root: &Path, base: &Path, settings: Settings) -> Result<Compiled, String> {
    if settings.runtime_lists.is_some() {
        return Err("`runtime_lists` is an option of sentences, not of locale trees".into());
    }
    let shown = |path| shown(path, base);
    let settings = with_saved_settings(root, base, settings)?;
    let layout = Layout::scan(root)
        .map_err(|error| format!("the locale folder `{}` cannot be read: {error}", shown(root)))?;

    let mut tree = Tree::from_layout(selected(layout, &settings)?, settings.max_samples());
    let findings = lint(&tree, &settings);
    let resources = tree.languages.iter().flat_map(Language::resources);
    let has_bytes = |it: &&Resource| matches!(it.unreadable, None | Some(ReadError::NotUtf8(..)));
    let inputs = resources.filter(has_bytes).map(|it| it.path().into()).collect();

    tree.merge_duplicate_languages(settings.max_samples());
    let (languages, source) = typed_languages(tree, &settings).ok_or_else(|| {
        format!(
            "the locale folder `{}` holds no language; it should have files such as `en-US/hello.dialog`",
            shown(root)
        )
    })?;
    let catalog = Catalog::new(&languages, source, settings.spec(), &settings.defaults);
    let generated = generate::locale(&catalog, &settings);
    let settings = Settings { source_language: Some(catalog.source().tag.clone()), ..settings };
    Ok(Compiled::new(generated, findings, settings, inputs, root, base))
}

impl Compiled {
    pub(crate) fn new(
        generated: Generated,
        findings: Vec<Finding>,
        settings: Settings,
        mut inputs: Vec<PathBuf>,
        root: &Path,
        base: &Path,
    ) -> Self {
        let findings: Vec<Finding> = findings.into_iter().map(|it| it.relative_to(base)).collect();
        let errors = findings.iter().filter(|it| it.is_error()).map(report::human_without_severity);
        let errors = errors.chain(report::spec_version_note(&findings)).collect();
        let mut warnings = report::warning_summary(&findings);
        if !warnings.is_empty() {
            warnings.push(format!("`ovos-locale lint {}` lists every warning", shown(root, base)));
        }
        inputs.extend(Some(Settings::file_beside(root)).filter(|file| file.is_file()));
        Self { generated, errors, warnings, settings, inputs }
    }
}

/// A path as messages show it.
pub(crate) fn shown(path: &Path, base: &Path) -> String {
    report::location(path.strip_prefix(base).unwrap_or(path), None)
}

/// `settings`, checked, over those in the file beside `root`.
pub(crate) fn with_saved_settings(
    root: &Path,
    base: &Path,
    settings: Settings,
) -> Result<Settings, String> {
    settings.validate().map_err(|error| error.to_string())?;
    let saved = Settings::read(&Settings::file_beside(root)).map_err(|mut error| {
        error.path = error.path.map(|path| shown(&path, base).into());
        error.to_string()
    })?;
    Ok(settings.or(saved))
}

/// Leaves out the folders that `languages` does not name, before their files are read.
fn selected(mut layout: Layout, settings: &Settings) -> Result<Layout, String> {
    settings.validate_for(&layout).map_err(|error| error.to_string())?;
    let source = layout.source_tag(settings.source_language.as_deref()).map(String::from);
    layout.folders.retain(|folder| {
        settings.selects(&folder.tag) || source.as_ref().is_some_and(|it| same_tag(it, &folder.tag))
    });
    Ok(layout)
}

/// The languages that have files, and the index of the source language. A translated line with a
/// slot that the types lack is left out, since nothing could fill it.
fn typed_languages(tree: Tree, settings: &Settings) -> Option<(Vec<Language>, usize)> {
    let named = settings.source_language.as_deref().filter(|_| !tree.single_language);
    let source = tree.source_language(named).filter(|it| !it.resources().is_empty())?;
    let spec = settings.spec();
    let unknown = |resource: &Resource| {
        let original = source.find(resource.role, &resource.key).filter(|it| it.role.takes_slots());
        original.map(|it| lines_with_unknown_slots(resource, it, spec)).unwrap_or_default()
    };
    let dropped = tree.languages.iter().map(|it| it.resources().iter().map(unknown).collect());
    let (dropped, source_tag): (Vec<Vec<Vec<usize>>>, _) = (dropped.collect(), source.tag.clone());

    let languages = tree.languages.into_iter().zip(dropped);
    let languages = languages.filter(|(language, _)| !language.resources().is_empty());
    let languages = languages.map(|(language, dropped)| {
        if dropped.iter().all(Vec::is_empty) {
            return language;
        }
        let (tag, path) = (language.tag.clone(), language.path.clone());
        let mut resources = language.into_resources();
        for (resource, dropped) in resources.iter_mut().zip(dropped) {
            let mut lines = 0..;
            resource
                .lines
                .retain(|_| lines.next().is_some_and(|at| dropped.binary_search(&at).is_err()));
        }
        Language::new(&tag, path, resources, settings.max_samples())
    });
    let languages: Vec<Language> = languages.collect();
    let index = languages.iter().position(|language| language.tag == source_tag)?;
    Some((languages, index))
}
