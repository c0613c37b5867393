//! Findings in the protocol's form. One edit can bring thousands, which a JSON tree is too slow for.

use std::collections::BTreeMap;
use std::path::Path;

use ovos_locale_project::report::plain;
use ovos_locale_project::{Finding, Related, SettingsError, read_source};
use serde::Serialize;

use super::text::{Lines, Range, uri_of};
use super::view::View;

const SOURCE: &str = "ovos-locale";
const ERROR: u8 = 1;
const WARNING: u8 = 2;

/// The parameters of `publishDiagnostics`.
#[derive(Serialize)]
pub struct Notice {
    pub uri: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<i64>,
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Diagnostic {
    range: Range,
    severity: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'static str>,
    source: &'static str,
    message: String,
    related_information: Vec<Information>,
}

#[derive(PartialEq, Serialize)]
struct Information {
    location: Place,
    message: String,
}

#[derive(PartialEq, Serialize)]
struct Place {
    uri: String,
    range: Range,
}

pub fn of_file<'a>(
    view: View<'_>,
    path: &Path,
    findings: impl IntoIterator<Item = &'a Finding>,
) -> Vec<Diagnostic> {
    let (lines, mut other_files) = (view.lines(path), BTreeMap::new());
    let mut related = |Related { label, path, position, end, .. }: &'a Related| {
        let known = other_files.entry(path.as_os_str());
        let (uri, lines) = known.or_insert_with(|| (view.uri(path), view.lines(path)));
        let location = Place { uri: uri.clone(), range: lines.range_between(*position, *end) };
        Information { location, message: plain(label).into() }
    };
    let diagnostic = |finding: &'a Finding| Diagnostic {
        range: lines.range_between(finding.position, finding.end),
        severity: if finding.is_error() { ERROR } else { WARNING },
        code: Some(finding.rule.name),
        source: SOURCE,
        message: match &finding.help {
            Some(help) => format!("{}\nhelp: {}", plain(&finding.message), plain(help)),
            None => plain(&finding.message).into(),
        },
        related_information: finding.related.iter().map(&mut related).collect(),
    };
    findings.into_iter().map(diagnostic).collect()
}

/// The notice that shows a new error in `ovos-locale.toml`, or else clears the old one.
pub fn of_settings(old: Option<SettingsError>, new: Option<&SettingsError>) -> Option<Notice> {
    let path = new.or(old.as_ref())?.path.as_ref()?;
    let source = read_source(path).ok();
    let lines = Lines::new(source.as_ref().map_or("", |source| source.text()));
    let diagnostic = new.map(|error| Diagnostic {
        range: lines.range_between(error.position, None),
        severity: ERROR,
        code: None,
        source: SOURCE,
        message: format!("{}\nthe default settings are used meanwhile", plain(&error.message)),
        related_information: Vec::new(),
    });
    Some(Notice { uri: uri_of(path), version: None, diagnostics: Vec::from_iter(diagnostic) })
}
