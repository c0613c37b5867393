//! Files that were plainly meant to be resources, but whose extension names no role.

use std::path::PathBuf;

use ovos_locale_syntax::Role;

/// What editors add on saving. A backup's `.bak` or `.orig` is put there so that it is not read.
const ADDED_EXTENSIONS: [&str; 6] = ["txt", "text", "rtf", "doc", "docx", "odt"];

/// A file that is not read because of a slip in its name, such as `play.intent.txt`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MisnamedFile {
    /// Its path.
    pub path: PathBuf,
    /// The role that it was likely meant to have.
    pub role: Role,
    /// The base name that it was likely meant to have.
    pub name: String,
}

impl MisnamedFile {
    /// For a file whose extension names no role.
    pub(crate) fn detect(file_name: &str, path: PathBuf) -> Option<Self> {
        let (mut name, mut extension) = file_name.trim_end_matches(['.', ' ']).rsplit_once('.')?;
        while ADDED_EXTENSIONS.iter().any(|added| added.eq_ignore_ascii_case(extension)) {
            (name, extension) = name.rsplit_once('.')?;
        }
        let extension = extension.trim().to_ascii_lowercase();
        let role = Role::ALL.into_iter().find(|&role| resembles(&extension, role))?;
        Some(Self { path, role, name: name.into() })
    }

    /// The file name that was likely meant.
    pub fn meant(&self) -> String {
        format!("{}.{}", self.name, self.role)
    }
}

fn resembles(extension: &str, role: Role) -> bool {
    match (role, extension) {
        (Role::Dialog, "dialogue" | "dialogues") | (Role::Entity, "entities") => true,
        // Too many real extensions are one letter away from so short a word.
        (Role::Voc, _) => matches!(extension, "voc" | "vocs" | "vocab" | "vocabulary"),
        // `#play.intent#` and `play.intent2` are copies.
        _ => {
            extension.bytes().all(|byte| byte.is_ascii_lowercase())
                && strsim::osa_distance(extension, role.extension()) <= 1
        }
    }
}
