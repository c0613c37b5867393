//! Comment lines that ask for a slot's grammatical case or gender, such as `# {length}: accusative`.
//! Other runtimes skip them, as they do any comment.

use crate::{Source, Span, is_slot_name};

/// A case and a gender, at most. A comment with more words is prose.
const MOST_WORDS: usize = 2;

/// One such comment. It holds for the lines below it, up to the next one for its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inflection {
    /// The whole comment.
    pub line: Span,
    /// The slot's name.
    pub slot: Span,
    /// The one or two words after the colon.
    pub words: Span,
}

impl Source {
    /// The comments that have the form of an [`Inflection`], in the order written.
    pub fn inflections(&self) -> Vec<Inflection> {
        let text = self.text();
        if !text.contains('#') {
            return Vec::new();
        }
        let span_of = |part: &str| {
            let start = part.as_ptr().addr() - text.as_ptr().addr();
            Span::new(start, start + part.len())
        };
        let inflection = |line: &str| {
            let (slot, rest) = line.strip_prefix('#')?.trim_start().split_once('}')?;
            let slot = slot.strip_prefix('{')?;
            let name = slot.split_once(':').map_or(slot, |(_type, name)| name);
            let words = rest.trim_start().strip_prefix(':')?.trim();
            let is_short = (1..=MOST_WORDS).contains(&inflection_words(words).count());
            (is_slot_name(name) && is_short).then(|| Inflection {
                line: span_of(line),
                slot: span_of(name),
                words: span_of(words),
            })
        };
        text.split(['\n', '\r']).map(str::trim).filter_map(inflection).collect()
    }
}

/// The words of an [`Inflection`], which spaces or commas part.
pub fn inflection_words(words: &str) -> impl Iterator<Item = &str> {
    words.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
}
