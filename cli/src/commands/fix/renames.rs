//! Decides which of the renames that the rules ask for are safe.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use ovos_locale_lint::report::location;
use ovos_locale_lint::{Repair, Settings, repairs};
use ovos_locale_project::{Tree, same_tag};

use crate::output::note;

pub struct Rename {
    pub from: PathBuf,
    pub to: PathBuf,
    /// The change of name, if the skill's code uses that name.
    pub for_calling_code: Option<String>,
}

/// The renames in the order to make them: files, and then the folders that hold them.
pub fn plan(tree: &Tree, settings: &Settings) -> Vec<Rename> {
    let mut wanted: BTreeMap<PathBuf, String> = BTreeMap::new();
    for (_, repair) in repairs(tree, settings) {
        if let Repair::Rename { path, name } = repair {
            wanted.insert(path, name);
        }
    }
    if wanted.is_empty() {
        return Vec::new();
    }
    let root = tree.root.canonicalize().unwrap_or_default();
    let (linked_names, mut claimed, mut renames) =
        (linked_names(tree), BTreeSet::new(), Vec::new());
    let mut consider = |from: &Path, has_rival: bool, old_name: Option<&str>| {
        let (Some(name), Some(file_name)) = (wanted.get(from), from.file_name()) else { return };
        let folder = from.parent().and_then(|it| it.canonicalize().ok()).unwrap_or_default();
        let to = from.with_file_name(name);
        let obstacle = if has_rival || super::save::is_taken(from, &to) {
            "that name is taken, or wanted by another"
        } else if !folder.starts_with(&root) {
            "a link leads out of the folder"
        } else if linked_names.contains(file_name) {
            "a link uses the old name"
        } else {
            if claimed.insert(folder.join(file_name)) {
                let is_new = old_name
                    .is_some_and(|old| name.rsplit_once('.').is_some_and(|(new, _)| new != old));
                let for_calling_code = is_new.then(|| format!("{} -> {name}", file_name.display()));
                renames.push(Rename { from: from.into(), to, for_calling_code });
            }
            return;
        };
        note(format_args!("note: {} is not renamed to `{name}`: {obstacle}", location(from, None)));
    };
    for language in &tree.languages {
        let mut counts: BTreeMap<_, usize> = BTreeMap::new();
        for resource in language.resources() {
            *counts.entry((resource.role, &resource.key)).or_default() += 1;
        }
        for resource in language.resources() {
            consider(
                resource.path(),
                counts[&(resource.role, &resource.key)] > 1,
                Some(&resource.name),
            );
        }
    }
    for language in tree.languages.iter().filter(|it| wanted.contains_key(&it.path)) {
        let spellings = tree.languages.iter().filter(|it| same_tag(&it.tag, &language.tag)).count();
        consider(&language.path, spellings > 1, None);
    }
    renames
}

/// Every name that a link in the tree passes through. Renaming one could leave the link dangling.
fn linked_names(tree: &Tree) -> BTreeSet<OsString> {
    let files = tree.languages.iter().flat_map(|language| language.resources()).map(|it| it.path());
    let paths = files.chain(tree.languages.iter().map(|it| &*it.path));
    let places: BTreeSet<&Path> =
        paths.flat_map(|path| path.ancestors().take_while(|&it| it != tree.root)).collect();
    let targets: Vec<PathBuf> =
        places.into_iter().filter_map(|it| fs::read_link(it).ok()).collect();
    targets.iter().flatten().map(OsString::from).collect()
}
