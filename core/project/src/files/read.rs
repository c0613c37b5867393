//! Reads one file.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use ovos_locale_syntax::{ReadError, Source, limits};

use super::ResourceFile;

/// Reads the file at `path`.
pub fn read_source(path: &Path) -> Result<Source, ReadError> {
    let metadata = fs::metadata(path)?;
    // Opening a named pipe would wait for ever.
    if !metadata.is_file() {
        return Err(ReadError::Io(io::ErrorKind::InvalidInput, "not an ordinary file".into()));
    }
    let limit = limits::FILE_BYTES as u64;
    if metadata.len() > limit {
        return Err(ReadError::TooLarge);
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    fs::File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Source::decode(path, bytes)
}

impl ResourceFile {
    /// Most files are small, and for them asking the system about the file costs as much as reading it.
    pub(crate) fn read(&self) -> Result<Source, ReadError> {
        if self.is_ordinary {
            let mut file = fs::File::open(&self.path)?;
            let (mut buffer, mut filled) = ([0; 4 << 10], 0);
            while filled < buffer.len() {
                match file.read(&mut buffer[filled..]) {
                    Ok(0) => return Source::decode(&self.path, buffer[..filled].into()),
                    Ok(length) => filled += length,
                    Err(_) => break,
                }
            }
        }
        read_source(&self.path)
    }
}

/// A file in which a tree adds to the words that come with its language.
#[derive(Clone, Debug)]
pub struct WordFile {
    /// What its words are for.
    pub kind: WordKind,
    /// Its path.
    pub path: PathBuf,
    /// Its text, or why it has none.
    pub source: Result<Source, ReadError>,
}

/// The kinds of [`WordFile`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordKind {
    /// `values.words`: numbers, durations and dates.
    Values,
    /// `near.words`: contractions and polite words.
    Near,
}

impl WordKind {
    pub(crate) fn of(file_name: &str) -> Option<Self> {
        let kinds = [("values.words", Self::Values), ("near.words", Self::Near)];
        kinds
            .into_iter()
            .find_map(|(name, kind)| name.eq_ignore_ascii_case(file_name).then_some(kind))
    }
}
