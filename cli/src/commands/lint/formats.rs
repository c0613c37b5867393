//! The formats that programs read.

use std::io::{self, Write};

use ovos_locale_project::report::plain;
use ovos_locale_project::{Finding, Repair, TextEdit};
use serde_json::json;

pub fn json(out: &mut dyn Write, finding: &Finding) -> io::Result<()> {
    let object = json!({
        "rule": finding.rule.name,
        "severity": finding.severity.to_string(),
        "path": finding.path.to_string_lossy(),
        "line": finding.position.map(|it| it.line),
        "column": finding.position.map(|it| it.column),
        "message": finding.message,
        "help": finding.help,
        "clause": finding.clause,
        "fixable": finding.repair.is_some(),
        "end_line": finding.end.map(|it| it.line),
        "end_column": finding.end.map(|it| it.column),
        "repair": repair(finding),
    });
    writeln!(out, "{object}")
}

fn repair(finding: &Finding) -> Option<serde_json::Value> {
    let edit = |TextEdit { start, end, text }: &TextEdit| {
        json!({
            "line": start.line,
            "column": start.column,
            "end_line": end.line,
            "end_column": end.column,
            "text": text,
        })
    };
    Some(match finding.repair.as_ref()? {
        Repair::Text { .. } => json!({ "edits": Vec::from_iter(finding.edits.iter().map(edit)) }),
        Repair::Rename { name, .. } => json!({ "rename": name }),
        Repair::Recode { .. } => json!({ "recode": "UTF-8" }),
    })
}

/// GitHub shows only the first annotations of a step, so the errors go first.
pub fn github(out: &mut dyn Write, findings: &[Finding]) -> io::Result<()> {
    let (errors, warnings): (Vec<_>, Vec<_>) = findings.iter().partition(|it| it.is_error());
    for finding in errors.into_iter().chain(warnings) {
        let path = finding.path.strip_prefix(".").unwrap_or(&finding.path).to_string_lossy();
        let file = escape(&path).replace(':', "%3A").replace(',', "%2C");
        write!(out, "::{} file={file},", finding.severity)?;
        if let Some(position) = finding.position {
            write!(out, "line={},col={},", position.line, position.column)?;
        }
        write!(out, "title={}::{}", finding.rule.name, escape(&finding.message))?;
        if let Some(help) = &finding.help {
            write!(out, "%0Ahelp: {}", escape(help))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn escape(text: &str) -> String {
    plain(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned()
}
