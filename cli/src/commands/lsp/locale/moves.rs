//! What has to follow when a badly named file gets its right name.

use ovos_locale_project::{Edit, Tree};
use ovos_locale_syntax::{Language, Resource, Role, Span};

use crate::commands::lsp::analysis::{Change, Move};

/// None if a language has another file of the new name.
pub fn with_followers(tree: &Tree, step: Move) -> Option<Change> {
    let Some((_, misnamed)) = tree.file(&step.from) else {
        return Some(Change { edits: Vec::new(), moves: vec![step] });
    };
    let new_name = step.to.file_stem()?.to_str()?;
    // `NoArtist` is not paired with `no_artist`, so all files of that name move together.
    let follows = |file: &&Resource| {
        file.path() == misnamed.path() || (file.key == misnamed.key && file.key != new_name)
    };
    let mut change = Change::default();
    for language in &tree.languages {
        for file in language.resources().iter().filter(follows) {
            if language.find(file.role, new_name).is_some_and(|it| it.path() != file.path()) {
                return None;
            }
            let to = file.path().with_file_name(format!("{new_name}.{}", file.role));
            change.moves.push(Move { from: file.path().into(), to });
            if file.role == Role::Voc && file.name != new_name {
                follow_references(language, file, new_name, &mut change);
            }
        }
    }
    Some(change)
}

/// By their text, since `<Greeting>` is no well-formed reference.
fn follow_references(language: &Language, moved: &Resource, new_name: &str, change: &mut Change) {
    let written = format!("<{}>", moved.name);
    for file in language.resources() {
        for line in &file.lines {
            for (at, _) in line.span.of(file.text()).match_indices(&written) {
                let start = line.span.start() + at;
                let edit =
                    Edit::new(Span::new(start, start + written.len()), format!("<{new_name}>"));
                change.edits.push((file.path().into(), edit));
            }
        }
    }
}
