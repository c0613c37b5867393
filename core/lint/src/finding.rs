//! What a rule found. A finding owns its text, so it outlives the tree.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use ovos_locale_syntax::{Position, Source, Span};

use crate::draft::Draft;
use crate::{Rule, rules};

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// Suspicious, but usable.
    Warning,
    /// Wrong: it fails a build.
    Error,
}

/// One fault, at one place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The rule that found it.
    pub rule: &'static Rule,
    /// Its severity, with the settings applied.
    pub severity: Severity,
    /// The file or folder. For a missing translation, where the file should be.
    pub path: PathBuf,
    /// The place in the file, unless the whole file is meant.
    pub position: Option<Position>,
    /// The text at that place.
    pub excerpt: Option<Excerpt>,
    /// What is wrong. It may quote a file, so print it through [`report`](crate::report).
    pub message: String,
    /// How to mend it.
    pub help: Option<String>,
    /// The clause of the specification.
    pub clause: Option<&'static str>,
    /// The other half of the mistake.
    pub related: Option<Related>,
    /// Whether spec version 4 would accept this.
    pub accepted_by_latest: bool,
    /// Whether `ovos-locale fix` knows a repair.
    pub fixable: bool,
}

/// A second place that explains a finding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Related {
    /// What is there.
    pub label: String,
    /// The file or folder.
    pub path: PathBuf,
    /// The place in the file.
    pub position: Option<Position>,
    /// The text at that place.
    pub excerpt: Option<Excerpt>,
}

/// A line of a file, cut short if it is long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The line.
    pub text: String,
    /// The bytes of `text` to underline.
    pub marked: Range<usize>,
}

impl Finding {
    /// The finding for a locale folder that cannot be searched at all.
    pub fn of_unreadable_root(path: &Path, error: &io::Error) -> Self {
        let message = match error.kind() {
            io::ErrorKind::NotFound => "there is no such folder".into(),
            io::ErrorKind::NotADirectory => {
                "this is not a folder; name the locale folder, or one language's".into()
            }
            _ => format!("this folder cannot be read: {error}"),
        };
        Draft::on(path, message)
            .clause("OVOS-INTENT-2 §2")
            .finish(&rules::unreadable_file::RULE, Severity::Error)
    }

    /// Whether it is an error.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The same finding, with `base` taken off the front of its paths.
    #[must_use]
    pub fn relative_to(mut self, base: &Path) -> Self {
        for path in [&mut self.path].into_iter().chain(self.related.as_mut().map(|it| &mut it.path))
        {
            if let Ok(rest) = path.strip_prefix(base) {
                *path = if rest.as_os_str().is_empty() { ".".into() } else { rest.into() };
            }
        }
        self
    }
}

impl Excerpt {
    pub(crate) fn new(source: &Source, span: Span) -> Self {
        /// Characters kept before the mark, in it and after it.
        const KEPT: usize = 100;
        let line = source.line_around(span.start());
        let start = span.start().min(line.end());
        let end = span.end().clamp(start, line.end());
        let before = source.slice(Span::new(line.start(), start)).trim_start_matches('\u{feff}');
        let head = |part: &str| match part.char_indices().nth(KEPT) {
            Some((cut, _)) => format!("{}…", &part[..cut]),
            None => part.into(),
        };
        let mut text = match before.char_indices().nth_back(KEPT) {
            Some((cut, _)) => format!("…{}", &before[cut..]),
            None => before.into(),
        };
        let from = text.len();
        text += &head(source.slice(Span::new(start, end)));
        let marked = from..text.len();
        text += &head(source.slice(Span::new(end, line.end())).trim_end());
        Self { text, marked }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}
