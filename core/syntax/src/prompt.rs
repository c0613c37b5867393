//! `.prompt` files (OVOS-INTENT-2 §4.4): plain text in which only a well-formed slot is special.

use std::borrow::Cow;

use crate::{Slot, Span, SpecVersion, is_slot_name};

/// A part of a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Text to be copied.
    Text(Span),
    /// A slot outside any code fence. Without a value it stays as written.
    Slot(Slot),
}

impl Piece {
    /// The slot, if the piece is one.
    pub fn slot(&self) -> Option<Slot> {
        match *self {
            Self::Slot(slot) => Some(slot),
            Self::Text(_) => None,
        }
    }
}

/// `text` with CRLF and lone CR turned into LF, so that a prompt does not depend on who saved it.
pub fn unix_newlines(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// Splits a prompt into text and slots. Below version 4 a slot is `{name}`, and closed HTML comments
/// outside fences are left out; from version 4 it is `{{name}}`, and comments are text.
pub fn pieces(text: &str, spec: SpecVersion) -> Vec<Piece> {
    let bytes = text.as_bytes();
    let last_comment_end = text.rfind("-->").filter(|_| spec.strips_prompt_comments()).unwrap_or(0);
    let (mut pieces, mut copied, mut at, mut fenced) = (Vec::new(), 0, 0, false);
    while at < bytes.len() {
        if at == 0 || matches!(bytes[at - 1], b'\n' | b'\r') {
            let is_fence = text[at..].trim_start_matches([' ', '\t']).starts_with("```");
            fenced ^= is_fence;
            if fenced || is_fence {
                at = text[at..].find(['\n', '\r']).map_or(bytes.len(), |end| at + end + 1);
                continue;
            }
        }
        let (slot, end) = match bytes[at] {
            b'{' => slot_at(text, at, spec)
                .map_or((None, None), |slot| (Some(slot), Some(slot.span.end()))),
            b'<' if at + 4 <= last_comment_end && text[at..].starts_with("<!--") => {
                (None, text[at + 4..].find("-->").map(|length| at + 4 + length + 3))
            }
            _ => (None, None),
        };
        if let Some(end) = end {
            pieces.extend((copied < at).then_some(Piece::Text(Span::new(copied, at))));
            pieces.extend(slot.map(Piece::Slot));
            copied = end;
        }
        at = end.unwrap_or(at + 1);
    }
    pieces.extend((copied < text.len()).then_some(Piece::Text(Span::new(copied, text.len()))));
    pieces
}

fn slot_at(text: &str, at: usize, spec: SpecVersion) -> Option<Slot> {
    let (open, close) = if spec.doubles_prompt_braces() { ("{{", "}}") } else { ("{", "}") };
    let rest = text[at..].strip_prefix(open)?;
    let length = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
    let name = Span::new(at + open.len(), at + open.len() + length);
    let span = Span::new(at, name.end() + close.len());
    (is_slot_name(name.of(text)) && rest[length..].starts_with(close)).then_some(Slot {
        span,
        name,
        kind: None,
    })
}
