use ovos_locale_project::ObstacleKind;
use ovos_locale_syntax::ReadError;

use crate::draft::Draft;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "unreadable-file",
    clause: Some("OVOS-INTENT-2 §3"),
    what: "A file or folder that cannot be read, a link to nothing, or a link that loops.",
    why: "What cannot be read cannot be checked or used. Symbolic links are followed, so each must lead to a \
          real file, or to a folder that does not hold the link itself.",
    ..Rule::SPEC_ERROR
};

const CHECK_ACCESS: &str =
    "make sure that it is an ordinary file or folder, and that you may read it";

pub(super) fn check(cx: &mut Context<'_>) {
    for obstacle in &cx.tree.obstacles {
        let help = match obstacle.kind {
            ObstacleKind::Unreadable(_) => CHECK_ACCESS,
            _ => "remove the link, or point it somewhere else",
        };
        cx.report(Draft::on(&obstacle.path, obstacle.kind.to_string()).help(help));
    }
    for resource in cx.resources.clone().iter() {
        if let Some(error @ ReadError::Io(..)) = &resource.unreadable {
            cx.report(Draft::on(resource.path(), error.to_string()).help(CHECK_ACCESS));
        }
    }
}
