//! Reads the files of one language into documents.

use std::fs;
use std::path::{Path, PathBuf};

use ovos_locale_lint::sentences::Location;
use ovos_locale_syntax::ReadError;
use ovos_locale_syntax::limits::FILE_BYTES;

use super::fields::nearly;
use super::node::Node;
use super::schema::FILE_KEYS;
use super::yaml;
use crate::build::limits::LANGUAGE_BYTES;
use crate::build::problem::{Fault, Problems};

/// The documents that could be read, and whether any could not.
pub(super) fn read_all(files: &[PathBuf], problems: &mut Problems) -> (Vec<Node>, bool) {
    let mut bytes = 0;
    let sizes =
        files.iter().map(|file| fs::metadata(file).map_or(0, |it| it.len().min(FILE_BYTES as u64)));
    let excess = files.iter().zip(sizes).find(|(_, size)| {
        bytes += size;
        bytes > LANGUAGE_BYTES
    });
    if let Some((file, _)) = excess {
        let message =
            format!("with this file, the language has more than {} MiB", LANGUAGE_BYTES >> 20);
        problems.report_path(
            Fault::TooLarge,
            file,
            message,
            "supply long lists at run time instead",
        );
        return (Vec::new(), true);
    }
    let read: Vec<_> = files.iter().map(|file| read(file, problems)).collect();
    let incomplete = read.iter().any(Result::is_err);
    (read.into_iter().flatten().flatten().collect(), incomplete)
}

fn read(path: &Path, problems: &mut Problems) -> Result<Option<Node>, yaml::Reported> {
    let source = ovos_locale_project::read_source(path).map_err(|error| {
        let (rule, help) = match error {
            ReadError::Io(..) => (Fault::Unreadable, "check its permissions, and what it links to"),
            ReadError::TooLarge => (Fault::TooLarge, "split it"),
            ReadError::NotUtf8(..) => (Fault::NotUtf8, "save it as UTF-8"),
        };
        let location = match error {
            ReadError::NotUtf8(_, position) => Location::Position(path, position),
            _ => Location::Path(path),
        };
        problems.report_location(rule, location, error.to_string(), help.into());
        yaml::Reported
    })?;
    problems.sources.push(source);
    let Some(document) = yaml::parse(problems.sources.len() - 1, problems)? else {
        return Ok(None);
    };
    if !matches!(document, Node::Map(..)) {
        problems.expected(
            "a map",
            &document,
            "a sentence file starts with `language:` and `intents:`",
        );
        return Err(yaml::Reported);
    }
    if !document.entries().iter().any(|(key, _)| nearly(&key.text, FILE_KEYS).is_some()) {
        problems.report_path(
            Fault::StrayFile,
            path,
            "the file has none of the keys of a sentence file",
            "move it elsewhere",
        );
        return Ok(None);
    }
    check_file_name(path, &document, problems);
    Ok(Some(document))
}

/// `light_HassTurnOn.yaml` should hold `HassTurnOn` alone. Names of other shapes promise nothing.
fn check_file_name(path: &Path, document: &Node, problems: &mut Problems) {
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
            problems.report(
                Fault::IntentFileName,
                intent.at,
                message,
                format!("move it to `{domain}_{}.yaml`, or rename it", intent.text),
            );
        }
    }
}

pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
