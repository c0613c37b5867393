use ovos_locale_syntax::{Resource, Role, Span};

use crate::draft::Draft;
use crate::{Context, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "invisible-character",
    what: "A control character in a line, or a line that is blank or a comment but for invisible marks.",
    why: "An editor for Arabic, Hebrew or Persian may put a direction mark before `#`, or alone on a line. Such a \
          line is skipped here, but another runtime would say the comment, or say nothing. A control character, \
          such as NUL, is a sign of a damaged file; it stays in the sentence. Direction marks and joiners within \
          a sentence are ordinary text, and are not reported.",
    bad: &[("fa-IR/hello.dialog", "\u{200f}# greeting\nسلام\n")],
    good: &[("fa-IR/hello.dialog", "# greeting\nسلام\n")],
    ..Rule::PROJECT_WARNING
};

pub(super) fn check(cx: &mut Context<'_>) {
    for &resource in cx.resources.clone().iter().filter(|it| !it.refused) {
        for &line in &resource.disguised_lines {
            cx.report(disguised_line(resource, line));
        }
        if !may_have_control(resource.text().as_bytes()) {
            continue;
        }
        let lines: Vec<Span> = match resource.role {
            Role::Prompt => resource.source.lines().collect(),
            _ => resource.lines.iter().map(|line| line.span).collect(),
        };
        for draft in lines.into_iter().filter_map(|line| first_control(resource, line)) {
            cx.report(draft);
        }
    }
}

fn disguised_line(resource: &Resource, line: Span) -> Draft<'_> {
    let text = resource.source.slice(line);
    let mark = text.chars().next().unwrap_or_default();
    let (looks, help) = match text.contains('#') {
        true => ("like a comment", "type the line again, with `#` as its very first character"),
        false => ("blank", "delete the whole line"),
    };
    let skipped = match resource.lines.is_empty() {
        true => "it is skipped, which leaves the file with no line",
        false => "it is skipped, but other runtimes take it for a sentence",
    };
    let message = format!("this line looks {looks}, but starts with {}; {skipped}", describe(mark));
    let span = Span::new(line.start(), line.start() + mark.len_utf8());
    Draft::at(resource, span, message).help(help)
}

fn first_control(resource: &Resource, line: Span) -> Option<Draft<'_>> {
    let mut characters = resource.source.slice(line).char_indices();
    let (offset, control) = characters.find(|&(_, c)| c.is_control() && c != '\t')?;
    let start = line.start() + offset;
    let help = match control {
        '\0' => "delete it; if there are many, a part of the file was saved as UTF-16",
        '\u{80}'..='\u{9f}' => "type the word again: it was once converted from the wrong encoding",
        _ => "delete it, or type the line again",
    };
    let message = format!("this line holds {}", describe(control));
    Some(Draft::at(resource, Span::new(start, start + control.len_utf8()), message).help(help))
}

/// A test of bytes, since decoding every file's characters is slow in an unoptimised build.
fn may_have_control(mut bytes: &[u8]) -> bool {
    while let [first, rest @ ..] = bytes {
        match (first, rest) {
            (b'\t' | b'\n' | b'\r', _) => {}
            (0..=0x1f | 0x7f, _) | (0xc2, [0x80..=0x9f, ..]) => return true,
            _ => {}
        }
        bytes = rest;
    }
    false
}

/// "a direction mark (U+200F)".
fn describe(c: char) -> String {
    let kind = match c {
        '\u{61c}' | '\u{200e}' | '\u{200f}' => "a direction mark",
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => "a direction mark",
        '\u{200b}'..='\u{200d}' | '\u{2060}' => "a zero-width character",
        _ if c.is_control() => "a control character",
        _ => "an invisible character",
    };
    format!("{kind} (U+{:04X})", u32::from(c))
}
