//! The open files, and the trees that they belong to.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{OsStr, OsString};
use std::mem;
use std::path::{Path, PathBuf};

use ovos_locale_project::{Finding, Settings, SettingsError};
use serde_json::{Value, json};

use super::analysis::Analysis;
use super::diagnostics;
use super::locale::Locale;
use super::root::Root;
use super::view::{Buffer, Buffers, View, uri};

#[derive(Default)]
struct Tree {
    /// None while the tree has to be read from disk.
    analysis: Option<Box<dyn Analysis>>,
    settings_error: Option<SettingsError>,
    /// The open files that were changed since the last check.
    edited: BTreeSet<PathBuf>,
    needs_check: bool,
    published: BTreeMap<OsString, Vec<Finding>>,
}

pub struct Workspace {
    /// Those of the command line.
    settings: Settings,
    pub buffers: Buffers,
    trees: BTreeMap<Root, Tree>,
}

impl Workspace {
    pub fn new(settings: Settings) -> Self {
        Self { settings, buffers: Buffers::new(), trees: BTreeMap::new() }
    }

    /// Not every client watches the disk, so opening, saving and closing read the tree again.
    pub fn open(&mut self, path: PathBuf, uri: String, version: Option<i64>, text: String) {
        self.buffers.insert(path.clone(), Buffer { uri, version, text, root: None });
        self.changed_on_disk(&path);
    }

    pub fn close(&mut self, path: &Path) {
        self.buffers.remove(path);
        self.changed_on_disk(path);
    }

    pub fn edit(&mut self, path: &Path, version: Option<i64>, edit: impl FnOnce(&mut String)) {
        let Some(buffer) = self.buffers.get_mut(path) else { return };
        edit(&mut buffer.text);
        buffer.version = version;
        if let Some(tree) = buffer.root.as_ref().and_then(|root| self.trees.get_mut(root)) {
            tree.edited.insert(path.into());
            tree.needs_check = true;
        }
    }

    pub fn changed_on_disk(&mut self, path: &Path) {
        // A new file may have been saved, which gives it a place in a tree, or its folder deleted.
        for (file, buffer) in self.buffers.iter_mut().filter(|(file, _)| file.starts_with(path)) {
            buffer.root = Root::of(file);
            if let Some(root) = &buffer.root {
                self.trees.entry(root.clone()).or_default().edited.insert(file.clone());
            }
        }
        self.read_again(|root| root.depends_on(path));
    }

    pub fn read_again(&mut self, is_stale: impl Fn(&Root) -> bool) {
        for (_, tree) in self.trees.iter_mut().filter(|(root, _)| is_stale(root)) {
            (tree.analysis, tree.needs_check) = (None, true);
        }
    }

    /// Brings every tree up to date, and gives the parameters of each `publishDiagnostics` due.
    pub fn check(&mut self) -> Vec<Value> {
        let due = self.trees.iter().filter(|(_, tree)| tree.needs_check);
        let mut due: Vec<Root> = due.map(|(root, _)| root.clone()).collect();
        // A file that has left one tree for another is cleared first.
        due.sort_by_key(|root| self.unsaved(root).next().is_some());
        let mut notices = Vec::new();
        for root in due {
            let mut tree = self.trees.remove(&root).unwrap_or_default();
            let is_open = self.unsaved(&root).next().is_some();
            let old_error = tree.settings_error.clone();
            if is_open {
                self.refresh(&root, &mut tree);
            } else {
                (tree.analysis, tree.settings_error) = (None, None);
            }
            notices.extend(self.differences(&mut tree));
            if old_error != tree.settings_error {
                notices.extend(diagnostics::of_settings(old_error, tree.settings_error.as_ref()));
            }
            tree.needs_check = false;
            self.trees.extend(is_open.then_some((root, tree)));
        }
        notices
    }

    fn refresh(&self, root: &Root, tree: &mut Tree) {
        let analysis = tree.analysis.get_or_insert_with(|| {
            let (analysis, error) = self.read(root, false);
            tree.settings_error = error;
            analysis
        });
        for (path, text) in self.unsaved(root).filter(|(path, _)| tree.edited.contains(*path)) {
            analysis.update(path, text);
        }
        analysis.check();
    }

    /// Reads a tree under its open files. With `is_whole`, also the languages that need no check.
    fn read(&self, root: &Root, is_whole: bool) -> (Box<dyn Analysis>, Option<SettingsError>) {
        let (unsaved, settings) = (Vec::from_iter(self.unsaved(root)), self.settings.clone());
        match root {
            Root::Locale(path) => {
                let (locale, error) = Locale::read(path, settings, &unsaved, is_whole);
                (Box::new(locale), error)
            }
            Root::Lone(_) => (Box::new(Locale::of_lone_files(settings, &unsaved)), None),
        }
    }

    fn unsaved(&self, root: &Root) -> impl Iterator<Item = (&Path, &str)> {
        let buffers = self.buffers.iter().filter(move |(_, it)| it.root.as_ref() == Some(root));
        buffers.map(|(path, buffer)| (&**path, &*buffer.text))
    }

    /// A notice for each edited file, and then for each other file whose findings have changed.
    fn differences(&self, tree: &mut Tree) -> Vec<Value> {
        let analysis = tree.analysis.as_deref();
        let mut found: BTreeMap<&OsStr, Vec<&Finding>> = BTreeMap::new();
        for finding in analysis.map(Analysis::findings).unwrap_or_default() {
            found.entry(finding.path.as_os_str()).or_default().push(finding);
        }
        let is_published = |path: &OsStr, findings: &[&Finding]| {
            tree.published.get(path).is_some_and(|old| old.iter().eq(findings.iter().copied()))
        };
        let changed = found.iter().filter(|(path, findings)| !is_published(path, findings));
        let cleared = tree.published.keys().filter(|path| !found.contains_key(path.as_os_str()));
        let edited = mem::take(&mut tree.edited);
        let others = changed.map(|(path, _)| PathBuf::from(path)).chain(cleared.map(PathBuf::from));
        let others: Vec<PathBuf> = others.filter(|path| !edited.contains(path)).collect();

        let mut notices = Vec::new();
        for path in edited.into_iter().chain(others) {
            let findings = found.remove(path.as_os_str()).unwrap_or_default();
            let view = analysis.map(|analysis| View { buffers: &self.buffers, analysis });
            let diagnostics = view.map(|view| diagnostics::of_file(view, &path, &findings));
            let mut notice = json!({"uri": uri(&self.buffers, &path)});
            notice["diagnostics"] = diagnostics.unwrap_or_default().into();
            if let Some(version) = self.buffers.get(&path).and_then(|buffer| buffer.version) {
                notice["version"] = version.into();
            }
            notices.push(notice);
            match findings.is_empty() {
                true => tree.published.remove(path.as_os_str()),
                false => {
                    tree.published.insert(path.into(), findings.into_iter().cloned().collect())
                }
            };
        }
        notices
    }

    /// The tree of an open file, as of the last check.
    pub fn view(&self, file: &Path) -> Option<View<'_>> {
        let tree = self.trees.get(self.buffers.get(file)?.root.as_ref()?)?;
        Some(View { buffers: &self.buffers, analysis: tree.analysis.as_deref()? })
    }

    /// All languages of an open file's tree, as they are on disk now: edits must not go by old text.
    pub fn read_whole(&self, file: &Path) -> Option<Box<dyn Analysis>> {
        let (analysis, _) = self.read(self.buffers.get(file)?.root.as_ref()?, true);
        Some(analysis)
    }
}
