use ovos_locale_syntax::Role;

use crate::draft::Draft;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "empty-file",
    clause: Some("OVOS-INTENT-2 §5"),
    what: "A file with nothing in it but blank lines and comments.",
    why: "An empty file hides the text that another language could lend, and leaves the assistant with nothing \
          to say or to hear. A translation that is not ready is better left out.",
    bad: &[("en-US/hello.dialog", "# to do\n")],
    good: &[("en-US/hello.dialog", "Hello!\n")],
    ..Rule::SPEC_ERROR
};

pub(super) fn check(cx: &mut Context<'_>) {
    for resource in cx.resources.clone().iter() {
        // A file with a disguised line is `invisible-character`'s.
        let has_no_line = resource.lines.is_empty() && resource.disguised_lines.is_empty();
        if has_no_line && resource.unreadable.is_none() && !resource.is_usable() {
            let is_blank = resource.role == Role::Prompt || resource.text().trim().is_empty();
            let message =
                if is_blank { "this file is empty" } else { "this file holds only comments" };
            cx.report(
                Draft::on(resource.path(), message)
                    .help("write at least one line, or delete the file"),
            );
        }
    }
}
