//! One layer of files: a folder, or the templates of a compiled tree.

use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

use ovos_locale_engine::{Grid, Table};
use ovos_locale_syntax::{Layout, ReadError, Resource, Role, Source, SpecVersion, Tree};

use super::check;
use crate::locale::Storage;
use crate::{Error, Locale, Localized};

pub(super) fn read(folder: &Path, max_samples: u64) -> Result<Tree, Error> {
    // Most of the time goes into opening small files, which several threads do faster.
    let threads = std::thread::available_parallelism().map_or(1, |count| count.get().min(4));
    Layout::scan_on(threads, folder)
        .map(|layout| Tree::from_layout_on(threads, layout, max_samples))
        .map_err(|error| check::unreadable(folder, &ReadError::Io(error.kind(), error.to_string())))
}

/// Like [`read`], for a folder that need not exist.
pub(super) fn read_optional(folder: &Path, max_samples: u64) -> Result<Tree, Error> {
    match read(folder, max_samples) {
        Err(Error::NotFound(_)) => Ok(Tree::default()),
        other => other,
    }
}

/// The files of one language of a locale, parsed again from their templates.
pub(super) fn files_of(language: Localized<'_>) -> Vec<Resource> {
    let grid = Grid(language.locale.table(Table::Templates));
    let file = |(column, file): (usize, &str)| {
        let (name, extension) = file.rsplit_once('.')?;
        let (role, mut lines) =
            (Role::from_extension(extension)?, grid.strings(language.row, column)?);
        Some(match role {
            Role::Prompt => {
                Resource::parse(role, name, Source::new(PathBuf::from(file), lines.next()?))
            }
            _ => Resource::from_templates(role, name, lines),
        })
    };
    grid.names().enumerate().filter_map(file).collect()
}

/// The spec version and the limit on samples that a locale was built by.
pub(super) fn rules_of(locale: &Locale) -> (SpecVersion, u64) {
    match &locale.0 {
        Storage::Embedded(it) => {
            (SpecVersion::new(it.spec_version).unwrap_or_default(), it.max_samples)
        }
        Storage::Loaded(it) => (it.spec, it.max_samples),
    }
}
