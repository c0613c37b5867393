//! The parts of a parsed template. Their spans point into the file's text.

use crate::Span;

/// One part of a template.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    /// Literal text. Any whitespace in it is a single ASCII space between two words.
    Text(Span),
    /// A run of whitespace.
    Space,
    /// `{name}`, `{{name}}` or `{type:name}`.
    Slot(Slot),
    /// `<name>`.
    Vocabulary(Vocabulary),
    /// `(a|b)` or `[a|b]`.
    Group(Group),
}

/// A place for a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The slot with its braces.
    pub span: Span,
    /// Its name.
    pub name: Span,
    /// The type before the colon, if it has one.
    pub kind: Option<Span>,
}

/// A reference to a `.voc` file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vocabulary {
    /// The reference with its angle brackets.
    pub span: Span,
    /// The name between them.
    pub name: Span,
}

/// A choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// The group with its brackets.
    pub span: Span,
    /// At least one branch. A group in square brackets ends with an empty one that is not written.
    pub branches: Vec<Vec<Node>>,
}

/// Calls `each` on every node in the order written, a group before its contents.
pub fn visit<'a>(nodes: &'a [Node], each: &mut dyn FnMut(&'a Node)) {
    for node in nodes {
        each(node);
        if let Node::Group(group) = node {
            for branch in &group.branches {
                visit(branch, each);
            }
        }
    }
}
