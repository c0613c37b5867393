use std::fs;
use std::path::Path;

use ovos_locale::{Locale, Options};
use tempfile::TempDir;

pub fn write(root: &Path, path: &str, text: impl AsRef<[u8]>) {
    let path = root.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

pub fn folder(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        write(folder.path(), path.as_ref(), text);
    }
    folder
}

/// The files of one language, read by spec version 4.
pub fn language(tag: &str, files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Locale {
    let files: Vec<_> =
        files.iter().map(|(name, text)| (format!("{tag}/{}", name.as_ref()), text)).collect();
    Options::new().spec_version(4).load(folder(&files).path()).unwrap()
}

/// A match as `name slot=value|slot=value`, or `-`.
pub fn heard(locale: &Locale, text: &str) -> String {
    locale.source().recognize(text).map_or("-".into(), |found| show(&found))
}

pub fn show(found: &ovos_locale::Match) -> String {
    let values = found.captures().map(|it| {
        assert_eq!(&found.text()[it.range], it.value);
        format!("{}={}", it.name, it.value)
    });
    format!("{} {}", found.name(), values.collect::<Vec<_>>().join("|")).trim_end().into()
}
