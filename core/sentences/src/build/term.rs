//! Templates with their names looked up. A rule's body is shared by all that use it, so a term is
//! small even when its [`size`](Term::size), written out, is not.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::model::{Effects, Meaning, Range};
use super::read::Text;
use crate::table::Skip;

#[derive(Debug)]
pub(crate) struct Term {
    pub shape: Shape,
    /// About how many graph nodes it takes.
    pub size: u64,
    /// Levels of terms inside it.
    pub depth: usize,
    pub has_slots: bool,
    /// It can never match, because of a fault.
    pub is_dead: bool,
}

#[derive(Debug)]
pub(crate) enum Shape {
    /// The folded characters to match, and the text as written.
    Piece(Vec<char>, String),
    Sequence(Vec<Rc<Term>>),
    /// With no branches, it matches nothing.
    Choice(Vec<Rc<Term>>),
    Permutation(Vec<Rc<Term>>),
    Slot(SlotTerm),
}

#[derive(Debug)]
pub(crate) struct SlotTerm {
    pub name: String,
    pub capture: bool,
    pub ends_word: bool,
    pub filler: Filler,
}

#[derive(Clone, Debug)]
pub(crate) enum Filler {
    Values(Rc<Values>),
    Range(Rc<Range>),
    Wildcard,
    Runtime(Rc<str>),
}

#[derive(Debug, Default)]
pub(crate) struct Values {
    pub literals: Vec<(Rc<str>, Rc<Meaning>)>,
    pub templates: Vec<(Rc<Term>, Rc<Meaning>)>,
}

/// One template of a language.
#[derive(Debug)]
pub(crate) struct Sentence {
    pub intent: Rc<str>,
    pub written: Text,
    pub term: Rc<Term>,
    pub skip: Skip,
    pub effects: Rc<Effects>,
}

impl Term {
    pub fn new(shape: Shape) -> Rc<Self> {
        let sum =
            |items: &[Rc<Term>]| items.iter().fold(1u64, |sum, item| sum.saturating_add(item.size));
        let below = |items: &mut dyn Iterator<Item = &Rc<Term>>| {
            items.map(|item| item.depth + 1).max().unwrap_or(0)
        };
        let (size, depth) = match &shape {
            Shape::Piece(chars, _) => (1 + chars.len() as u64 / 16, 0),
            Shape::Sequence(items) | Shape::Choice(items) => (sum(items), below(&mut items.iter())),
            // Each item is compiled once for every set of the others that can still follow it.
            Shape::Permutation(items) => (
                sum(items).saturating_mul(2u64.saturating_pow(items.len() as u32 - 1)),
                below(&mut items.iter()),
            ),
            Shape::Slot(SlotTerm { filler: Filler::Values(values), .. }) => {
                (1, below(&mut values.templates.iter().map(|value| &value.0)))
            }
            Shape::Slot(_) => (1, 0),
        };
        let (has_slots, is_dead) = match &shape {
            Shape::Piece(..) => (false, false),
            Shape::Slot(_) => (true, false),
            Shape::Sequence(items) | Shape::Permutation(items) => {
                (items.iter().any(|it| it.has_slots), items.iter().any(|it| it.is_dead))
            }
            Shape::Choice(items) => {
                (items.iter().any(|it| it.has_slots), items.iter().all(|it| it.is_dead))
            }
        };
        Rc::new(Self { shape, size, depth, has_slots, is_dead })
    }

    /// The run-time lists that these terms use.
    pub fn runtime_lists<'t>(terms: impl Iterator<Item = &'t Rc<Self>>) -> BTreeSet<Rc<str>> {
        let (mut pending, mut names) = (Vec::from_iter(terms), BTreeSet::new());
        let (mut seen_terms, mut seen_lists) = (BTreeSet::new(), BTreeSet::new());
        while let Some(term) = pending.pop() {
            match &term.shape {
                _ if !term.has_slots || !seen_terms.insert(Rc::as_ptr(term)) => {}
                Shape::Sequence(items) | Shape::Choice(items) | Shape::Permutation(items) => {
                    pending.extend(items);
                }
                Shape::Slot(SlotTerm { filler: Filler::Runtime(name), .. }) => {
                    names.insert(name.clone());
                }
                Shape::Slot(SlotTerm { filler: Filler::Values(values), .. })
                    if seen_lists.insert(Rc::as_ptr(values)) =>
                {
                    pending.extend(values.templates.iter().map(|(term, _)| term));
                }
                _ => {}
            }
        }
        names
    }

    pub fn never() -> Rc<Self> {
        Self::new(Shape::Choice(Vec::new()))
    }
}

impl Values {
    pub fn meanings(&self) -> impl Iterator<Item = &Meaning> {
        self.literals
            .iter()
            .map(|value| &*value.1)
            .chain(self.templates.iter().map(|value| &*value.1))
    }
}
