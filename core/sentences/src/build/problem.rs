//! What is wrong with a folder, and where.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;

use ovos_locale_lint::sentences::{self, Location};
use ovos_locale_lint::{Finding, Settings, rules};
use ovos_locale_syntax::{Source, Span};

use super::read::Text;

/// Findings of one rule in one file. Finding a column takes time, and nobody reads more.
const MOST_IN_FILE: usize = 100;

macro_rules! rules {
    ($($variant:ident = $name:literal,)*) => {
        /// A kind of fault, which is one of the linter's rules.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Fault { $($variant,)* }

        impl Fault {
            fn definition(self) -> &'static ovos_locale_lint::Rule {
                rules::find(match self { $(Self::$variant => $name,)* }).expect("the linter has the rule")
            }
        }
    };
}

rules! {
    BadRange = "bad-range",
    DeadBranch = "dead-branch",
    DuplicateKey = "duplicate-key",
    DuplicateLanguage = "duplicate-language",
    EmptyLanguage = "empty-language",
    IntentFileName = "intent-file-name",
    LanguageMismatch = "language-mismatch",
    LanguageTag = "language-tag",
    NameCollision = "name-collision",
    NotUtf8 = "not-utf8",
    RecursiveRule = "recursive-rule",
    SentenceSchema = "sentence-schema",
    StrayFile = "stray-file",
    TemplateSyntax = "template-syntax",
    TooLarge = "too-large",
    UndefinedList = "undefined-list",
    UndefinedRule = "undefined-rule",
    UnknownKey = "unknown-key",
    Unreadable = "unreadable-file",
    UnusedList = "unused-list",
    UnusedRule = "unused-rule",
    YamlSyntax = "yaml-syntax",
}

/// A place in one of the files that have been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct At {
    pub file: usize,
    pub span: Span,
}

/// The files read so far, and the faults found in them.
pub(crate) struct Problems {
    pub sources: Vec<Source>,
    settings: Settings,
    findings: Vec<Finding>,
    /// A rule's body is resolved again for each group that has definitions, but has each fault once.
    seen: BTreeSet<(At, usize, Fault)>,
    /// For a file and a rule: how many faults there are, and the last finding.
    counts: BTreeMap<(usize, Fault), (usize, usize)>,
}

impl Problems {
    pub fn new(settings: &Settings) -> Self {
        Self {
            sources: Vec::new(),
            settings: settings.clone(),
            findings: Vec::new(),
            seen: BTreeSet::new(),
            counts: BTreeMap::new(),
        }
    }

    pub fn report(
        &mut self,
        rule: Fault,
        at: At,
        message: impl Into<String>,
        help: impl Into<String>,
    ) {
        if self.is_wanted(rule, at, 0) {
            self.push(rule, at, message.into(), help.into());
        }
    }

    /// Reports the bytes `part` of a text, such as one reference in a template.
    pub fn report_in(
        &mut self,
        rule: Fault,
        text: &Text,
        part: Range<usize>,
        message: impl Into<String>,
        help: impl Into<String>,
    ) {
        if self.is_wanted(rule, text.at, part.start) {
            self.push(
                rule,
                text.locate(part, &self.sources[text.at.file]),
                message.into(),
                help.into(),
            );
        }
    }

    pub fn report_path(
        &mut self,
        rule: Fault,
        path: &Path,
        message: impl Into<String>,
        help: impl Into<String>,
    ) {
        self.report_location(rule, Location::Path(path), message.into(), help.into());
    }

    pub fn report_location(
        &mut self,
        rule: Fault,
        location: Location<'_>,
        message: String,
        help: String,
    ) {
        self.findings.extend(sentences::finding(
            rule.definition(),
            location,
            message,
            help,
            &self.settings,
        ));
    }

    fn is_wanted(&mut self, rule: Fault, at: At, offset: usize) -> bool {
        self.seen.insert((at, offset, rule)) && {
            let (count, _) = self.counts.entry((at.file, rule)).or_insert((0, usize::MAX));
            *count += 1;
            *count <= MOST_IN_FILE
        }
    }

    fn push(&mut self, rule: Fault, at: At, message: String, help: String) {
        let location = Location::Text(&self.sources[at.file], at.span);
        if let Some(finding) =
            sentences::finding(rule.definition(), location, message, help, &self.settings)
        {
            self.counts.entry((at.file, rule)).or_default().1 = self.findings.len();
            self.findings.push(finding);
        }
    }

    /// The findings, in the order of their places.
    pub fn finish(mut self) -> Vec<Finding> {
        for &(count, last) in self.counts.values().filter(|counted| counted.0 > MOST_IN_FILE) {
            if let Some(last) = self.findings.get_mut(last) {
                last.message += &format!(" (and {} more in this file)", count - MOST_IN_FILE);
            }
        }
        self.findings.sort_by(|a, b| (&a.path, a.position).cmp(&(&b.path, b.position)));
        self.findings
    }
}
