//! One language's files, merged and parsed, with names not yet looked up.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::limits::RANGE_BOUND;
use super::problem::Fault;
use super::read::Text;
use super::template::Template;
use crate::Value;

#[derive(Default)]
pub(crate) struct Model {
    pub intents: Vec<Intent>,
    pub definitions: Definitions,
    pub skip_words: Vec<Rc<str>>,
    pub ignore_whitespace: bool,
}

pub(crate) struct Intent {
    pub name: Text,
    pub groups: Vec<Group>,
}

/// The rules and lists of a language, or those that one group adds.
#[derive(Default)]
pub(crate) struct Definitions {
    pub rules: BTreeMap<Rc<str>, (Text, Template)>,
    pub lists: BTreeMap<Rc<str>, (Text, List)>,
}

pub(crate) struct Group {
    pub sentences: Vec<Template>,
    pub definitions: Definitions,
    pub effects: Rc<Effects>,
}

/// When a group applies, and what it adds to a match.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    pub response: Option<Rc<str>>,
    pub slots: Vec<(String, Value)>,
    pub requires: Vec<Condition>,
    pub excludes: Vec<Condition>,
    pub keywords: Vec<Rc<str>>,
    pub metadata: Value,
}

#[derive(Debug)]
pub(crate) struct Condition {
    pub key: Rc<str>,
    /// `None` if the key only has to be set.
    pub values: Option<Vec<Value>>,
    /// The slot that the value is copied to.
    pub slot: Option<Rc<str>>,
}

pub(crate) enum List {
    Values(Vec<(Spelling, Rc<Meaning>)>),
    Range(Rc<Range>),
    Wildcard,
    /// Its fault has been reported.
    Faulty,
}

pub(crate) enum Spelling {
    Literal(Rc<str>),
    Template(Template),
}

/// What saying one value of a list gives.
#[derive(Debug, Default)]
pub(crate) struct Meaning {
    /// Null for the text as spoken.
    pub out: Value,
    pub context: Value,
    pub metadata: Value,
}

#[derive(Debug)]
pub(crate) struct Range {
    pub from: i64,
    pub to: i64,
    pub step: i64,
    /// Tenths between neighbouring numbers within a step: 10, 5 or 1.
    pub grain: u32,
    pub multiplier: f64,
    pub digits: bool,
    pub words: bool,
    pub words_language: Option<Rc<str>>,
}

impl Range {
    pub fn new(from: i64, to: i64, step: i64) -> Self {
        Self {
            from,
            to,
            step,
            grain: 10,
            multiplier: 1.0,
            digits: true,
            words: true,
            words_language: None,
        }
    }

    /// The range if it has numbers that can be said, or else a rule, a message and a remedy.
    pub fn checked(self) -> Result<Self, (Fault, String, &'static str)> {
        let Self { from, to, step, .. } = self;
        Err(if step < 1 {
            (Fault::BadRange, format!("the range's step is {step}"), "make it 1 or more")
        } else if from > to {
            (
                Fault::BadRange,
                format!("the range runs backward, from {from} to {to}"),
                "swap the two numbers",
            )
        } else if !self.digits && !self.words {
            (
                Fault::BadRange,
                "the range takes neither digits nor words".into(),
                "set `digits` or `words` to true",
            )
        } else if from < -RANGE_BOUND || to.max(step) > RANGE_BOUND {
            (
                Fault::TooLarge,
                "the range goes past 1,000,000,000,000".into(),
                "narrow it, or use a wildcard",
            )
        } else {
            return Ok(self);
        })
    }

    /// Stands for a range that is at fault: it matches nothing, but its slot is still a number.
    pub fn faulty() -> Self {
        Self { digits: false, words: false, ..Self::new(0, 0, 1) }
    }
}
