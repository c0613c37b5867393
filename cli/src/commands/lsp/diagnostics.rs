//! Findings in the protocol's form.

use std::collections::BTreeMap;
use std::path::Path;

use ovos_locale_project::report::plain;
use ovos_locale_project::{Finding, Related, SettingsError, read_source};
use serde_json::{Value, json};

use super::text::{Lines, uri_of};
use super::view::View;

const SOURCE: &str = "ovos-locale";
const ERROR: u8 = 1;
const WARNING: u8 = 2;

pub fn of_file<'a>(view: View<'_>, path: &'a Path, findings: &[&'a Finding]) -> Vec<Value> {
    let lines = view.lines(path);
    let mut other_files: BTreeMap<&Path, Lines<'_>> = BTreeMap::new();
    let mut related = |Related { label, path, position, end, .. }: &'a Related| {
        let lines = other_files.entry(path).or_insert_with(|| view.lines(path));
        let location =
            json!({"uri": view.uri(path), "range": lines.range_between(*position, *end)});
        json!({"location": location, "message": plain(label)})
    };
    let diagnostic = |finding: &&'a Finding| {
        let help = finding.help.as_ref().map(|help| format!("\nhelp: {}", plain(help)));
        json!({
            "range": lines.range_between(finding.position, finding.end),
            "severity": if finding.is_error() { ERROR } else { WARNING },
            "code": finding.rule.name,
            "source": SOURCE,
            "message": format!("{}{}", plain(&finding.message), help.unwrap_or_default()),
            "relatedInformation": Vec::from_iter(finding.related.iter().map(&mut related)),
        })
    };
    findings.iter().map(diagnostic).collect()
}

/// The notice that shows a new error in `ovos-locale.toml`, or else clears the old one.
pub fn of_settings(old: Option<SettingsError>, new: Option<&SettingsError>) -> Option<Value> {
    let path = new.or(old.as_ref())?.path.as_ref()?;
    let source = read_source(path).ok();
    let lines = Lines::new(source.as_ref().map_or("", |source| source.text()));
    let diagnostic = |error: &SettingsError| {
        json!({
            "range": lines.range_between(error.position, None),
            "severity": ERROR,
            "source": SOURCE,
            "message": format!("{}\nthe default settings are used meanwhile", plain(&error.message)),
        })
    };
    Some(json!({"uri": uri_of(path), "diagnostics": Vec::from_iter(new.map(diagnostic))}))
}
