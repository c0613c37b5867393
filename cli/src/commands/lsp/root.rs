//! Finds the tree that an open file belongs to.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use ovos_locale_project::{Settings, looks_like_tag};
use ovos_locale_sentences::build::root_of;
use ovos_locale_syntax::Role;

/// How many folders above a file are tried as its language's.
const DEPTH: usize = 8;

/// Where a tree is, and of what kind.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Root {
    /// A locale folder, or one language's folder.
    Locale(PathBuf),
    /// A resource file that is in no language's folder.
    Lone(PathBuf),
    /// One language of Home Assistant sentences.
    Sentences(PathBuf),
}

impl Root {
    pub fn of(file: &Path, text: &str) -> Option<Self> {
        let name = name_of(file);
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        let is_resource = Role::from_extension(extension).is_some();
        match locale_folder(file) {
            Some(folder) if is_resource || extension == "words" => {
                Some(Self::Locale(folder.into()))
            }
            _ if is_resource => Some(Self::Lone(file.into())),
            _ => root_of(file, text).map(Self::Sentences),
        }
    }

    fn path(&self) -> &Path {
        match self {
            Self::Locale(path) | Self::Lone(path) | Self::Sentences(path) => path,
        }
    }

    /// Whether the tree takes the unsaved text of a file, whose own tree is `own`.
    pub fn reads(&self, file: &Path, own: Option<&Self>) -> bool {
        own == Some(self) || self.may_share(file)
    }

    /// Sentences also take rules and lists from beside their folder, and from their base.
    fn may_share(&self, file: &Path) -> bool {
        let is_document = |extension: &OsStr| {
            ["yaml", "yml", "json"].iter().any(|it| extension.eq_ignore_ascii_case(it))
        };
        matches!(self, Self::Sentences(_)) && file.extension().is_some_and(is_document)
    }

    /// Whether a change to this file or folder can matter to the tree.
    pub fn depends_on(&self, changed: &Path) -> bool {
        let is_settings = changed.ends_with(Settings::FILE_NAME);
        let governed = changed.parent().filter(|_| is_settings).unwrap_or(changed);
        changed.starts_with(self.path())
            || self.path().starts_with(governed)
            || self.may_share(changed)
    }
}

/// The folder to open for a resource file. `ui`, `src` and `tmp` all look like tags, so the surest
/// signs are tried first, each from the nearest folder outwards.
fn locale_folder(file: &Path) -> Option<&Path> {
    let folders = || file.ancestors().skip(1).take(DEPTH);
    let is_named_locale = |folder: &Path| matches!(&*name_of(folder), "locale" | "locales");
    let has_settings = |folder: &Path| folder.with_file_name(Settings::FILE_NAME).is_file();
    let is_marked = |folder: &Path| is_named_locale(folder) || has_settings(folder);
    let is_in_marked = |folder: &Path| folder.parent().is_some_and(is_marked);

    let sure = folders().find(|folder| has_region(folder) || is_in_marked(folder));
    let Some(language) = sure.or_else(|| folders().find(|folder| is_bare_tag(folder))) else {
        return file.parent().filter(|folder| is_named_locale(folder));
    };
    // The parent of a language's folder may be a home folder, which must not be searched.
    let tree = language.parent().filter(|it| is_marked(it) || holds_mostly_languages(it));
    Some(tree.unwrap_or(language))
}

fn holds_mostly_languages(folder: &Path) -> bool {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let folders = entries.filter(|path| path.is_dir() && !name_of(path).starts_with(['.', '_']));
    let (languages, others): (Vec<_>, Vec<_>) =
        folders.partition(|folder| has_region(folder) || is_bare_tag(folder));
    languages.len() > others.len()
}

/// `de-DE`, `pt_br`, `es-419` or `zh-Hans`, but not `my-skill` or `my-app`.
fn has_region(folder: &Path) -> bool {
    let tag = name_of(folder).replace('_', "-");
    let is_region_or_script = |part: &str| match part.len() {
        2 => true,
        3 => part.bytes().all(|byte| byte.is_ascii_digit()),
        4 => part.starts_with(char::is_uppercase),
        _ => false,
    };
    looks_like_tag(&tag) && tag.split('-').nth(1).is_some_and(is_region_or_script)
}

fn is_bare_tag(folder: &Path) -> bool {
    let tag = name_of(folder);
    tag.len() == 2 && looks_like_tag(&tag)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
