//! A template as it is written.

mod parser;

use std::ops::Range;

use super::read::Text;
use super::reader::Reader;

pub(crate) enum Expr {
    /// A word and the space after it.
    Piece(String),
    Sequence(Vec<Expr>),
    Choice(Vec<Expr>),
    Permutation(Vec<Expr>),
    Rule(Name),
    List(ListReference),
    /// Matches nothing: an empty branch, or the mark of a fault.
    Never,
}

/// The name in `<…>` or `{…}`, and the bytes of the whole reference.
pub(crate) struct Name {
    pub text: String,
    pub part: Range<usize>,
}

pub(crate) struct ListReference {
    pub list: Name,
    pub slot: String,
    pub capture: bool,
    /// Whitespace follows, so a wildcard ends at a word boundary.
    pub ends_word: bool,
}

pub(crate) struct Template {
    pub source: Text,
    pub expr: Expr,
}

impl Template {
    /// A template with a fault never matches, but keeps its slots, so that the generated types stay.
    pub fn parse(source: Text, reader: &mut Reader<'_>) -> Self {
        Self { expr: parser::parse(&source, reader), source }
    }

    /// Stands for a template that is not even text, so that references to it raise no more faults.
    pub fn faulty(source: Text) -> Self {
        Self { source, expr: Expr::Never }
    }

    /// The top-level items, looking through one pair of parentheses around the whole.
    pub fn items(&self) -> &[Expr] {
        match &self.expr {
            Expr::Sequence(items) => match &items[..] {
                [Expr::Sequence(inner)] => inner,
                items => items,
            },
            _ => &[],
        }
    }
}

impl Name {
    /// Its first byte in the text of its template, unless it is written with escapes.
    pub fn start_in(&self, template: &Text) -> Option<usize> {
        Some(self.part.start + template.text[self.part.clone()].find(&self.text)?)
    }
}

impl Expr {
    /// Visits this expression and all that is written inside it.
    pub fn visit<'e>(&'e self, each: &mut impl FnMut(&'e Expr)) {
        each(self);
        if let Self::Sequence(items) | Self::Choice(items) | Self::Permutation(items) = self {
            items.iter().for_each(|item| item.visit(each));
        }
    }
}

/// Whether a list's value is a template rather than literal text.
pub(crate) fn is_template(text: &str) -> bool {
    text.contains(['(', ')', '{', '}', '<', '>', '[', ']', '|', '@'])
}
