//! The linter as a library.

use std::fmt;
use std::path::{Path, PathBuf};
use std::string::String;
use std::vec::Vec;

use ovos_locale_lint::{self as inner, Settings, report};
use ovos_locale_syntax::{SpecVersion, Tree};

/// Checks a locale folder, or one language's folder, against version 3 of the OVOS specifications.
///
/// The findings are those of the command `ovos-spec-lint`, in the order of their paths and lines.
/// A folder that cannot be read is a finding too. No settings file is read.
///
/// ```
/// use ovos_locale::{Severity, lint_locale};
///
/// let findings = lint_locale("no-such-skill/locale");
/// for finding in &findings {
///     eprintln!("{finding}");
/// }
/// assert!(findings.iter().any(|finding| finding.severity == Severity::Error));
/// ```
pub fn lint_locale(path: impl AsRef<Path>) -> Vec<Finding> {
    lint_locale_with(path, SpecVersion::DEFAULT.number())
}

/// Like [`lint_locale`], for a skill that targets another spec version, from 0 to 4.
/// A higher number means the newest version that this crate knows.
pub fn lint_locale_with(path: impl AsRef<Path>, spec_version: u8) -> Vec<Finding> {
    let path = path.as_ref();
    let spec_version = SpecVersion::new(spec_version).or(Some(SpecVersion::LATEST));
    let settings = Settings { spec_version, ..Settings::default() };
    let findings = match Tree::read(path, settings.max_samples()) {
        Ok(tree) => inner::lint_spec(&tree, &settings),
        Err(error) => [inner::Finding::of_unreadable_root(path, &error)].into(),
    };
    findings.into_iter().map(Finding::new).collect()
}

/// One fault in a locale folder. It displays as one line: `path: severity: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// How much it matters.
    pub severity: Severity,
    /// The file or folder, starting with the path that was checked.
    pub path: PathBuf,
    /// What is wrong, how to mend it, and the clause of the specification.
    pub message: String,
    /// The rule's name, as `ovos-locale explain` takes it.
    pub rule: &'static str,
    /// The line, from 1, unless the whole file is meant.
    pub line: Option<usize>,
    /// The column in characters, from 1.
    pub column: Option<usize>,
}

/// How much a [`Finding`] matters. It displays as `warning` or `error`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// Suspicious, but usable.
    Warning,
    /// The file is wrong.
    Error,
}

impl Finding {
    fn new(found: inner::Finding) -> Self {
        Self {
            severity: if found.is_error() { Severity::Error } else { Severity::Warning },
            message: report::full_message(&found),
            rule: found.rule.name,
            line: found.position.map(|position| position.line),
            column: found.position.map(|position| position.column),
            path: found.path,
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}: ", report::location(&self.path, None), self.severity)?;
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        write!(f, "{} [{}]", self.message, self.rule)
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}
