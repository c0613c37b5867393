//! Repairs as code actions, each with its edit.

use std::path::Path;

use ovos_locale_project::report::plain;
use ovos_locale_project::{Edit, Finding, Repair, Rule};
use ovos_locale_syntax::Span;
use serde::Deserialize;
use serde_json::{Value, json};

use super::analysis::{Change, Move, cut_short};
use super::answers::{Answer, Document, parameters};
use super::diagnostics;
use super::edits::workspace_edit;
use super::text::Range;
use super::view::View;
use super::workspace::Workspace;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Selection {
    text_document: Document,
    range: Range,
    #[serde(default)]
    context: Context,
}

#[derive(Default, Deserialize)]
struct Context {
    only: Option<Vec<String>>,
}

/// The repairs on the selected lines. A file's or a folder's new name is offered on the first line.
pub fn answer(workspace: &Workspace, params: Value, can_move: bool) -> Answer {
    let Selection { text_document, range, context } = parameters(params)?;
    let path = &text_document.path();
    let is_wanted = context.only.is_none_or(|kinds| kinds.iter().any(|kind| kind == "quickfix"));
    let Some(view) = workspace.view(path).filter(|_| is_wanted) else { return Ok(json!([])) };
    let lines = view.lines(path);
    let mut findings = view.analysis.findings();
    findings.retain(|it| {
        path.starts_with(&it.path)
            && lines.range_between(it.position, it.end).shares_a_line_with(range)
    });

    let mut offers: Vec<(&Rule, Repair, Option<&Finding>)> = Vec::new();
    for &finding in &findings {
        offers.extend(finding.repair.clone().map(|repair| (finding.rule, repair, Some(finding))));
    }
    // A misspelt slot is a syntax error, but it is another rule that knows the right name.
    if findings.iter().any(|finding| finding.repair.is_none()) {
        for (rule, repair) in view.analysis.repairs(path) {
            let Repair::Text { path: repaired, edits, .. } = &repair else { continue };
            let is_selected = |edit: &Edit| lines.range(edit.span).shares_a_line_with(range);
            if repaired == path
                && edits.iter().any(is_selected)
                && offers.iter().all(|(_, known, _)| *known != repair)
            {
                offers.push((rule, repair, None));
            }
        }
    }
    let action = |(rule, repair, finding): (&Rule, Repair, Option<&Finding>)| {
        let (title, change) = describe(view, repair)?;
        let mended = finding.filter(|finding| finding.path == *path);
        Some(json!({
            "title": format!("{} ({})", plain(&title), rule.name),
            "kind": "quickfix",
            "isPreferred": true,
            "diagnostics": diagnostics::of_file(view, path, mended),
            "edit": workspace_edit(view, change, can_move).ok()?,
        }))
    };
    Ok(offers.into_iter().filter_map(action).collect())
}

/// None for a file's encoding, which is the editor's to choose.
fn describe(view: View<'_>, repair: Repair) -> Option<(String, Change)> {
    match repair {
        Repair::Text { path, edits, .. } => {
            let title = title(view.analysis.text(&path)?, &edits)?;
            let edits = edits.into_iter().map(|edit| (path.clone(), edit)).collect();
            Some((title, Change { edits, moves: Vec::new() }))
        }
        Repair::Rename { path, name } => {
            let title = format!("Rename `{}` to `{name}`", Path::new(path.file_name()?).display());
            let step = Move { to: path.with_file_name(name), from: path };
            Some((title, view.analysis.with_followers(step)?))
        }
        Repair::Recode { .. } => None,
    }
}

/// Shows the text from the first edit to the last, before and after.
fn title(text: &str, edits: &[Edit]) -> Option<String> {
    let whole = Span::new(edits.first()?.span.start(), edits.last()?.span.end());
    let (mut new, mut copied) = (String::new(), whole.start());
    for edit in edits {
        new.extend([Span::new(copied, edit.span.start()).of(text), &edit.text]);
        copied = edit.span.end();
    }
    let brief = |text: &str| cut_short(text.trim(), 40);
    Some(match (brief(whole.of(text)), brief(&new)) {
        (old, new) if new.is_empty() => format!("Remove `{old}`"),
        (old, new) if old.is_empty() => format!("Insert `{new}`"),
        (old, new) => format!("Change `{old}` to `{new}`"),
    })
}
