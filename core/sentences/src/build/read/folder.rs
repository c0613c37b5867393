//! Which files make up which language. Only this and `document` touch the disk.

use std::path::{Path, PathBuf};
use std::{fs, io};

use ovos_locale_project::{looks_like_tag, same_tag, tag_key};
use ovos_locale_syntax::Role;

use super::document::{read_all, stem};
use super::node::{Node, Text};
use super::yaml::is_json;
use crate::build::OpenError;
use crate::build::problem::{Fault, Problems};

/// The documents of one language, in the order in which they are merged.
pub(crate) struct Files {
    pub tag: String,
    /// Its folder, or its one file.
    pub path: PathBuf,
    pub documents: Vec<Node>,
    /// A file could not be read, so a name that seems undefined or unused may not be.
    pub incomplete: bool,
}

/// Whether `path` is a sentence file, or a folder with such files and no OVOS resource.
pub fn holds_sentences(path: &Path) -> bool {
    let Ok((mut files, folders)) = entries(path) else {
        return path.is_file() && is_document(path);
    };
    files
        .extend(folders.iter().filter_map(|folder| entries(folder).ok()).flat_map(|inner| inner.0));
    let is_resource = |file: &PathBuf| {
        file.extension()
            .and_then(|it| Role::from_extension(&it.to_string_lossy().to_lowercase()))
            .is_some()
    };
    // A locale tree may have a `skill.json`.
    let is_sentences = |file: &PathBuf| {
        is_document(file) && (!is_json(file) || is_tag(&stem(file)) || has_intents(file))
    };
    !files.iter().any(is_resource) && files.iter().any(is_sentences)
}

fn has_intents(file: &Path) -> bool {
    ovos_locale_project::read_source(file).is_ok_and(|source| source.text().contains("\"intents\""))
}

/// Narrows the languages that are there to those that are worth reading.
type Choose<'a> = &'a dyn Fn(&[String]) -> Result<Vec<String>, OpenError>;

/// The chosen languages under `root`, by tag.
pub(crate) fn languages(
    root: &Path,
    choose: Choose<'_>,
    problems: &mut Problems,
) -> Result<Vec<Files>, OpenError> {
    let (mut files, mut folders) =
        if fs::metadata(root)?.is_dir() { entries(root)? } else { (vec![root.into()], Vec::new()) };
    files.retain(|file| is_document(file));
    let root_name = name(&root.canonicalize()?);

    // Each of these is one language: a folder such as `de`, or a file such as `de.json`.
    let mut named: Vec<(String, PathBuf)> = Vec::new();
    if files.iter().all(|file| is_json(file) && is_tag(&stem(file))) {
        named.extend(files.drain(..).map(|file| (stem(&file), file)));
    }
    named.extend(
        folders
            .extract_if(.., |folder| is_tag(&name(folder)))
            .map(|folder| (name(&folder), folder)),
    );
    report_unread(&folders, problems);

    let mut languages = loose_files(root, &root_name, &files, problems);
    let tags = named.iter().map(|it| &it.0).chain(languages.iter().map(|it| &it.tag));
    let mut tags: Vec<String> = tags.cloned().collect();
    tags.sort();
    let chosen = choose(&tags)?;
    languages.retain(|language| chosen.contains(&language.tag));
    for (tag, path) in named.into_iter().filter(|it| chosen.contains(&it.0)) {
        let mut files = vec![path.clone()];
        if path.is_dir() {
            let Ok((inner, folders)) =
                entries(&path).map_err(|error| unreadable(&path, &error, problems))
            else {
                continue;
            };
            files = inner.into_iter().filter(|file| is_document(file)).collect();
            report_unread(&folders, problems);
        }
        let (documents, incomplete) = read_all(&files, problems);
        check_languages(&documents, &tag, &format!("it is in `{}`", name(&path)), problems);
        languages.push(Files { tag, path, documents, incomplete });
    }

    languages.sort_by_key(|language| (tag_key(&language.tag), language.path.clone()));
    languages.dedup_by(|later, first| {
        let same = same_tag(&later.tag, &first.tag);
        if same {
            let message =
                format!("`{}` is also the language of `{}`", later.tag, first.path.display());
            problems.report_path(
                Fault::DuplicateLanguage,
                &later.path,
                message,
                "keep a language's files in one folder",
            );
        }
        same
    });
    Ok(languages)
}

/// Files directly in `root`. One that is named after its language stands alone; the rest are one language.
fn loose_files(
    root: &Path,
    root_name: &str,
    files: &[PathBuf],
    problems: &mut Problems,
) -> Vec<Files> {
    let (mut documents, incomplete) = read_all(files, problems);
    let mut languages = Vec::new();
    // `ha` is a language, but `src` and `new` are more likely not.
    let in_language_folder = is_tag(root_name)
        && root.is_dir()
        && (root_name.split(['-', '_']).next().is_some_and(|primary| primary.len() == 2)
            || documents.iter().filter_map(language).any(|it| same_tag(&it.text, root_name)));
    let path_of = |document: &Node| problems.sources[document.at().file].path().to_owned();
    let stands_alone = |document: &Node| {
        language(document).is_some_and(|it| same_tag(&it.text, &stem(&path_of(document))))
    };
    if !in_language_folder && documents.iter().all(stands_alone) {
        for document in documents.drain(..) {
            let path = path_of(&document);
            languages.push(Files {
                tag: stem(&path),
                path,
                documents: vec![document],
                incomplete: false,
            });
        }
    }
    if documents.is_empty() {
        return languages;
    }

    let mut declared: Vec<&str> =
        documents.iter().filter_map(language).map(|it| &*it.text).collect();
    declared.sort_unstable();
    let commonest =
        declared.chunk_by(|a, b| a == b).rev().max_by_key(|run| run.len()).map(|run| run[0]);
    let (tag, reason) = match commonest {
        _ if in_language_folder => (root_name.to_owned(), format!("it is in `{root_name}`")),
        Some(tag) => (tag.to_owned(), format!("the other files here are `{tag}`")),
        None => {
            if !incomplete {
                problems.report(
                    Fault::SentenceSchema,
                    documents[0].at(),
                    "no file here names its language",
                    "add a line such as `language: en`",
                );
            }
            return languages;
        }
    };
    check_languages(&documents, &tag, &reason, problems);
    languages.push(Files { tag, path: root.into(), documents, incomplete });
    languages
}

fn language(document: &Node) -> Option<&Text> {
    match document.get("language")? {
        Node::Scalar(text) if !text.text.is_empty() => Some(text),
        _ => None,
    }
}

fn check_languages(documents: &[Node], tag: &str, reason: &str, problems: &mut Problems) {
    for declared in documents.iter().filter_map(|document| document.get("language")) {
        let Some(declared) = problems.text(declared) else { continue };
        if !same_tag(&declared.text, tag) {
            let message = format!("the file's language is `{}`, but {reason}", declared.text);
            problems.report(
                Fault::LanguageMismatch,
                declared.at,
                message,
                format!("write `{tag}`, or move the file"),
            );
        } else if !is_tag(tag) {
            problems.report(
                Fault::LanguageTag,
                declared.at,
                format!("`{tag}` is not a language tag"),
                "write one such as `en` or `pt-BR`",
            );
        }
    }
}

fn report_unread(folders: &[PathBuf], problems: &mut Problems) {
    for folder in folders {
        if entries(folder).is_ok_and(|(files, _)| files.iter().any(|file| is_document(file))) {
            let help = "put sentence files directly in a folder that is named after their language";
            problems.report_path(
                Fault::StrayFile,
                folder,
                "the files in this folder are not read",
                help,
            );
        }
    }
}

fn unreadable(path: &Path, error: &io::Error, problems: &mut Problems) {
    problems.report_path(
        Fault::Unreadable,
        path,
        format!("the folder cannot be read: {error}"),
        "check its permissions",
    );
}

/// A folder's files and its folders, each in order of name, without hidden ones.
fn entries(folder: &Path) -> io::Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort();
    Ok(paths.into_iter().partition(|path| !path.is_dir()))
}

fn is_document(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        ["yaml", "yml", "json"].iter().any(|it| extension.eq_ignore_ascii_case(it))
    })
}

fn is_tag(name: &str) -> bool {
    looks_like_tag(&name.replace('_', "-"))
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
