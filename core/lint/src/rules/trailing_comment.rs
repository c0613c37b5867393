use ovos_locale_syntax::{Role, Span};

use crate::draft::Draft;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "trailing-comment",
    what: "A `#` in the middle of a line, with a space on each side and text after it.",
    why: "Only a whole line can be a comment. Anywhere else, `#` and what follows are part of the sentence, so the \
          assistant would read them aloud, or wait to hear them. `C#`, `#1`, a `#` inside brackets and the text of \
          a `.prompt` are not reported.",
    bad: &[("en-US/play.intent", "play {song} # the short form\n")],
    good: &[("en-US/play.intent", "# the short form\nplay {song}\n")],
    ..Rule::PROJECT_WARNING
};

pub(super) fn check(cx: &mut Context<'_>) {
    let may_have = |text: &str| text.as_bytes().contains(&b'#');
    for resource in cx.resources.clone().iter().filter(|it| may_have(it.text())) {
        for line in &resource.lines {
            let text = resource.source.slice(line.span);
            let Some(start) = may_have(text).then(|| comment_start(text)).flatten() else {
                continue;
            };
            let message = match resource.role {
                Role::Dialog => "this is no comment: the assistant would say it",
                _ => "this is no comment: the line matches only if the user says it too",
            };
            let span = Span::new(line.span.start() + start, line.span.end());
            cx.report(Draft::at(resource, span, message).help(
                "move it to a line of its own; if the sign itself is meant, write it as a word",
            ));
        }
    }
}

/// The line is trimmed, so text follows any space in it.
fn comment_start(line: &str) -> Option<usize> {
    let mut depth = 0_usize;
    for (at, byte) in line.bytes().enumerate() {
        match byte {
            b'(' | b'[' => depth += 1,
            b')' | b']' => depth = depth.saturating_sub(1),
            b'#' if depth == 0
                && line[..at].ends_with(char::is_whitespace)
                && line[at..].trim_start_matches('#').starts_with(char::is_whitespace) =>
            {
                return Some(at);
            }
            _ => {}
        }
    }
    None
}
