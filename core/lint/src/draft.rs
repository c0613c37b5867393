//! A finding as a rule writes it, before its lines and columns are worked out.

use std::path::{Path, PathBuf};

use ovos_locale_syntax::{Fault, Position, Resource, Source, Span};

use crate::{Excerpt, Finding, Related, Repair, Rule, Severity};

pub(crate) enum Place<'a> {
    Path(PathBuf),
    Position(&'a Path, Position),
    Text(&'a Source, Span),
}

impl Place<'_> {
    pub fn path(&self) -> &Path {
        match self {
            Self::Path(path) => path,
            Self::Position(path, _) => path,
            Self::Text(source, _) => source.path(),
        }
    }

    fn resolve(self) -> (PathBuf, Option<Position>, Option<Excerpt>) {
        match self {
            Self::Path(path) => (path, None, None),
            Self::Position(path, position) => (path.into(), Some(position), None),
            Self::Text(source, span) => (
                source.path().into(),
                Some(source.position(span.start())),
                Some(Excerpt::new(source, span)),
            ),
        }
    }
}

#[must_use]
pub(crate) struct Draft<'a> {
    pub place: Place<'a>,
    pub severity: Option<Severity>,
    pub repair: Option<Repair>,
    message: String,
    help: Option<String>,
    clause: Option<&'static str>,
    related: Option<(Place<'a>, String)>,
    accepted_by_latest: bool,
}

impl<'a> Draft<'a> {
    pub fn new(place: Place<'a>, message: impl Into<String>) -> Self {
        Self {
            place,
            severity: None,
            repair: None,
            message: message.into(),
            help: None,
            clause: None,
            related: None,
            accepted_by_latest: false,
        }
    }

    /// About a whole file or folder.
    pub fn on(path: impl Into<PathBuf>, message: impl Into<String>) -> Self {
        Self::new(Place::Path(path.into()), message)
    }

    /// About a part of a line.
    pub fn at(resource: &'a Resource, span: Span, message: impl Into<String>) -> Self {
        Self::new(Place::Text(&resource.source, span), message)
    }

    /// In the parser's own words.
    pub fn of_fault(resource: &'a Resource, fault: &Fault) -> Self {
        let draft = Self::at(resource, fault.span, fault.message(resource.text()))
            .help(fault.help(resource.text()))
            .clause(fault.kind.clause());
        match fault.related {
            Some(span) => draft.see(resource, span, fault.related_label()),
            None => draft,
        }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub fn clause(self, clause: &'static str) -> Self {
        Self { clause: Some(clause), ..self }
    }

    pub fn severity(self, severity: Severity) -> Self {
        Self { severity: Some(severity), ..self }
    }

    pub fn see(self, resource: &'a Resource, span: Span, label: impl Into<String>) -> Self {
        Self { related: Some((Place::Text(&resource.source, span), label.into())), ..self }
    }

    pub fn see_path(self, path: &Path, label: impl Into<String>) -> Self {
        Self { related: Some((Place::Path(path.into()), label.into())), ..self }
    }

    pub fn repair(self, repair: Option<Repair>) -> Self {
        Self { repair, ..self }
    }

    pub fn accepted_by_latest(self, accepted_by_latest: bool) -> Self {
        Self { accepted_by_latest, ..self }
    }

    pub fn finish(self, rule: &'static Rule, severity: Severity) -> Finding {
        let (path, position, excerpt) = self.place.resolve();
        let related = self.related.map(|(place, label)| {
            let (path, position, excerpt) = place.resolve();
            Related { label, path, position, excerpt }
        });
        let help = match self.help {
            Some(help) if self.accepted_by_latest => {
                Some(format!("{help}; spec version 4 accepts it as it is"))
            }
            help => help,
        };
        Finding {
            rule,
            severity,
            path,
            position,
            excerpt,
            message: self.message,
            help,
            clause: self.clause.or(rule.clause),
            related,
            accepted_by_latest: self.accepted_by_latest,
            fixable: self.repair.is_some(),
        }
    }
}
