//! What is wrong with a folder, and where.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use ovos_locale_syntax::{Source, Span};

/// The kinds of fault.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    YamlSyntax,
    SentenceSchema,
    UnknownKey,
    TemplateSyntax,
    UndefinedRule,
    RecursiveRule,
    UndefinedList,
    BadRange,
    LanguageMismatch,
    TooLarge,
    NotUtf8,
    Unreadable,
    EmptyLanguage,
    DuplicateLanguage,
    NameCollision,
    UnusedRule,
    UnusedList,
    IntentFileName,
    DeadBranch,
    DuplicateKey,
    StrayFile,
    LanguageTag,
}

/// A fault.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Problem {
    pub path: PathBuf,
    pub position: Option<(usize, usize)>,
    pub rule: Rule,
    pub message: String,
    pub help: String,
}

/// A place in one of the files that have been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct At {
    pub file: usize,
    pub span: Span,
}

/// The files read so far, and the faults found in them.
#[derive(Default)]
pub(crate) struct Problems {
    pub sources: Vec<Source>,
    pub found: Vec<Problem>,
    /// A rule's body is resolved once for each group that overrides something, but has one fault.
    seen: BTreeSet<(At, Rule)>,
}

impl Problems {
    pub fn report(
        &mut self,
        rule: Rule,
        at: At,
        message: impl Into<String>,
        help: impl Into<String>,
    ) {
        if self.seen.insert((at, rule)) {
            let source = &self.sources[at.file];
            let p = source.position(at.span.start());
            self.found.push(Problem {
                path: source.path().into(),
                position: Some((p.line, p.column)),
                rule,
                message: message.into(),
                help: help.into(),
            });
        }
    }

    pub fn report_path(
        &mut self,
        rule: Rule,
        path: &Path,
        message: impl Into<String>,
        help: impl Into<String>,
    ) {
        self.found.push(Problem {
            path: path.into(),
            position: None,
            rule,
            message: message.into(),
            help: help.into(),
        });
    }
}

/// The one of `known` that `name` is most likely a slip for.
pub(crate) fn closest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let distance = |b: &str| {
        let b: Vec<char> = b.chars().collect();
        let mut row: Vec<usize> = (0..=b.len()).collect();
        for (i, x) in name.chars().enumerate() {
            let mut d = row[0];
            row[0] = i + 1;
            for j in 0..b.len() {
                let n = (d + usize::from(x != b[j])).min(row[j] + 1).min(row[j + 1] + 1);
                d = row[j + 1];
                row[j + 1] = n;
            }
        }
        row[b.len()]
    };
    known.into_iter().map(|k| (distance(k), k)).filter(|d| d.0 <= 2).min().map(|d| d.1)
}
