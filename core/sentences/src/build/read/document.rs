//! Reads files into documents.

use std::path::{Path, PathBuf};

use ovos_locale_project::{Draft, Place};
use ovos_locale_syntax::ReadError;
use ovos_locale_syntax::limits::FILE_BYTES;

use super::disk::{is_json, stem};
use super::fields::nearly;
use super::node::Node;
use super::schema::FILE_KEYS;
use super::yaml::{self, Reported};
use crate::build::limits::LANGUAGE_BYTES;
use crate::build::reader::{Reader, Standing};
use crate::build::rules;

/// What some files hold.
#[derive(Debug)]
pub(super) struct Documents {
    pub nodes: Vec<Node>,
    /// A file could not be read, so a name that seems undefined or unused may not be.
    pub incomplete: bool,
}

/// Reads more files of the current language.
pub(super) fn read_all(files: &[PathBuf], reader: &mut Reader<'_>) -> Documents {
    let is_optional = reader.standing == Standing::Optional;
    if is_optional {
        reader.optional.extend(files.iter().cloned());
    }
    let mut bytes = reader.language_bytes;
    let excess = files.iter().find(|file| {
        bytes += reader.disk.size(file).min(FILE_BYTES as u64);
        bytes > LANGUAGE_BYTES
    });
    if let Some(file) = excess {
        let message =
            format!("with this file, the language has more than {} MiB", LANGUAGE_BYTES >> 20);
        let help = "supply long lists at run time instead";
        reader.report_path(rules::TOO_LARGE, file, message, help);
        return Documents { nodes: Vec::new(), incomplete: !is_optional };
    }
    reader.language_bytes = bytes;
    let read: Vec<_> = files.iter().map(|file| document(file, reader)).collect();
    let incomplete = !is_optional && read.iter().any(Result::is_err);
    Documents { nodes: read.into_iter().flatten().flatten().collect(), incomplete }
}

/// The map that a file holds, or `None` if it is empty.
pub(crate) fn document(path: &Path, reader: &mut Reader<'_>) -> Result<Option<Node>, Reported> {
    let source = reader.disk.read(path).map_err(|error| {
        let whole = Place::Path(path.into());
        let (rule, place, help) = match error {
            ReadError::Io(..) => {
                (rules::UNREADABLE_FILE, whole, "check its permissions, and what it links to")
            }
            ReadError::TooLarge => (rules::TOO_LARGE, whole, "split it"),
            ReadError::NotUtf8(_, position) => {
                (rules::NOT_UTF8, Place::Position(path, position), "save it as UTF-8")
            }
        };
        reader.report_draft(rule, Draft::new(place, error.to_string()).help(help));
        Reported
    })?;
    let file = reader.add(source);
    match yaml::parse(file, reader)? {
        Some(other @ (Node::Scalar(_) | Node::Sequence(..))) => {
            let help = "a sentence file starts with `language:` and `intents:`";
            reader.expected("a map", &other, help);
            Err(Reported)
        }
        document => Ok(document),
    }
}

/// Whether a document is in hassil's schema. If so, its file's name is checked; if not, it is reported.
pub(super) fn is_sentence_file(document: &Node, reader: &mut Reader<'_>) -> bool {
    let path = reader.path(document.at()).to_owned();
    if !document.entries().iter().any(|(key, _)| nearly(&key.text, FILE_KEYS).is_some()) {
        let message = "the file has none of the keys of a sentence file";
        reader.report_path(rules::STRAY_FILE, &path, message, "move it elsewhere");
        return false;
    }
    // JSON is the package's format, and nobody takes it for custom sentences without a base.
    if !is_json(&path) {
        check_extension(&path, reader);
    }
    check_file_name(&path, document, reader);
    true
}

pub(super) fn check_extension(path: &Path, reader: &mut Reader<'_>) {
    if let Some(extension) = path.extension().filter(|&extension| extension != "yaml") {
        let message = format!("Home Assistant ignores a `.{}` file", extension.display());
        let help = format!("rename it to `{}.yaml`", stem(path));
        reader.report_path(&rules::IGNORED_FILE, path, message, help);
    }
}

/// `light_HassTurnOn.yaml` should hold `HassTurnOn` alone. Names of other shapes promise nothing.
fn check_file_name(path: &Path, document: &Node, reader: &mut Reader<'_>) {
    let stem = stem(path);
    let Some((domain, promised)) = stem.rsplit_once('_') else { return };
    if domain.is_empty()
        || !promised.starts_with(char::is_uppercase)
        || !promised.contains(char::is_lowercase)
    {
        return;
    }
    for (intent, _) in document.get("intents").map_or(&[][..], Node::entries) {
        if !stem.strip_suffix(&*intent.text).is_some_and(|domain| domain.ends_with('_')) {
            let message =
                format!("the intent `{}` is in a file named for `{promised}`", intent.text);
            let help = format!("move it to `{domain}_{}.yaml`, or rename it", intent.text);
            reader.report(&rules::INTENT_FILE_NAME, intent.at, message, help);
        }
    }
}
