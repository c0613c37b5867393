//! A change to a tree, as a `WorkspaceEdit`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use ovos_locale_project::Edit;
use serde_json::{Map, Value, json};

use super::analysis::{Change, Move};
use super::view::View;

/// False if a client would make the edits of a change but not its moves. One that says nothing of
/// such changes does the whole or nothing.
pub fn can_move_files(capabilities: &Value) -> bool {
    let abilities = &capabilities["workspace"]["workspaceEdit"];
    let operations = abilities["resourceOperations"].as_array();
    abilities.is_null() || operations.is_some_and(|it| it.contains(&json!("rename")))
}

/// The error says why a file cannot be moved.
pub fn workspace_edit(view: View<'_>, change: Change, can_move: bool) -> Result<Value, String> {
    let mut by_file: BTreeMap<PathBuf, Vec<Edit>> = BTreeMap::new();
    for (path, edit) in change.edits {
        by_file.entry(path).or_default().push(edit);
    }
    // A file that links reach by two paths is edited once: in its buffer, if it has one.
    let mut files = Vec::from_iter(by_file);
    files.sort_by_key(|(path, _)| !view.buffers.contains_key(path));
    let mut seen = BTreeSet::new();
    files.retain(|(path, _)| seen.insert(real(path)) || view.buffers.contains_key(path));

    let text_edits = |path: &Path, edits: &[Edit]| -> Value {
        let lines = view.lines(path);
        edits.iter().map(|it| json!({"range": lines.range(it.span), "newText": it.text})).collect()
    };
    if change.moves.is_empty() {
        let changes = files.iter().map(|(path, edits)| (view.uri(path), text_edits(path, edits)));
        return Ok(json!({"changes": Map::from_iter(changes)}));
    }
    if !can_move {
        return Err("files must be renamed too, which this editor cannot do".into());
    }
    let mut steps = Vec::new();
    for (path, edits) in &files {
        let version = view.buffers.get(path).and_then(|buffer| buffer.version);
        let document = json!({"uri": view.uri(path), "version": version});
        steps.push(json!({"textDocument": document, "edits": text_edits(path, edits)}));
    }
    let mut seen = BTreeSet::new();
    for Move { from, to } in &change.moves {
        if from.is_symlink() {
            return Err(format!("{} is a link, which a rename could break", from.display()));
        }
        // Where letter case is ignored, the new name finds the old file.
        if to.symlink_metadata().is_ok() && real(from) != real(to) {
            return Err(format!("{} exists already", to.display()));
        }
        if seen.insert(real(from)) {
            steps.push(json!({"kind": "rename", "oldUri": view.uri(from), "newUri": view.uri(to)}));
        }
    }
    Ok(json!({"documentChanges": steps}))
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}
