//! What can be wrong with one template, in words for whoever wrote it.

use crate::{Span, canonical_name, is_invisible, is_slot_name, limits};

/// A mistake in a template.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What is wrong.
    pub kind: FaultKind,
    /// Where.
    pub span: Span,
    /// The other half of the mistake: the opening bracket, or the earlier slot.
    pub related: Option<Span>,
}

/// The kinds of [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// An opening bracket with no closing one.
    Unclosed,
    /// A closing bracket with no opening one.
    Unopened,
    /// A closing bracket of the wrong shape.
    Mismatched,
    /// Braces around something that is no slot name.
    BadSlotName,
    /// Angle brackets around something that is no vocabulary name.
    BadVocabularyName,
    /// `()`.
    EmptyGroup,
    /// A `|` outside any group.
    BareBar,
    /// A template that can expand to nothing.
    MayBeEmpty,
    /// One slot twice in one sample.
    RepeatedSlot,
    /// The same in a dialog, where the specification forbids it too, though the line can be spoken.
    RepeatedInDialog,
    /// An input template that is one slot alone.
    LoneSlot,
    /// Two slots of an input template with only whitespace between them.
    AdjacentSlots,
    /// `(word)`. The line still means `word`.
    SingleBranch,
    /// A slot in a role that has none.
    SlotInSlotFreeRole,
    /// A `<name>` without a `name.voc`.
    UndefinedVocabulary,
    /// A `<name>` that leads back to its own file.
    CyclicVocabulary,
    /// A `<name>` whose file has no usable line. That file has faults of its own.
    BrokenVocabulary,
    /// Nesting past [`limits::NESTING`].
    TooDeep,
    /// A line past [`limits::LINE_BYTES`].
    LineTooLong,
    /// A sample past [`limits::LINE_BYTES`].
    SampleTooLong,
    /// A sample with more slots than [`limits::SLOTS_IN_SAMPLE`].
    TooManySlots,
    /// The file has more lines than it may have samples. Those after this one are not parsed.
    TooManyLines(u64),
    /// The line takes its file past this many samples.
    TooManySamples(u64),
    /// The line takes its file past [`limits::RESOURCE_TEXT_BYTES`].
    TooMuchText,
    /// The line takes its tree past this many samples.
    TreeTooManySamples(u64),
    /// The line takes its tree past [`limits::TREE_TEXT_BYTES`].
    TreeTooMuchText,
}

use FaultKind as Kind;

impl FaultKind {
    /// Whether the line cannot be used.
    pub fn is_fatal(self) -> bool {
        !matches!(self, Self::SingleBranch | Self::RepeatedInDialog)
    }

    /// Whether a stated limit was passed, as opposed to a rule of the grammar broken.
    pub fn is_limit(self) -> bool {
        matches!(
            self,
            Self::TooDeep | Self::LineTooLong | Self::TooManySlots | Self::TooManyLines(_)
        ) || self.is_size()
    }

    /// Whether other files had a part in the fault, so that it may go when they change.
    pub(crate) fn depends_on_other_files(self) -> bool {
        self.is_size()
            || matches!(
                self,
                Self::UndefinedVocabulary | Self::CyclicVocabulary | Self::BrokenVocabulary
            )
    }

    fn is_size(self) -> bool {
        matches!(
            self,
            Self::SampleTooLong
                | Self::TooManySamples(_)
                | Self::TooMuchText
                | Self::TreeTooManySamples(_)
                | Self::TreeTooMuchText
        )
    }

    /// The clause of the specification that the fault breaks.
    pub fn clause(self) -> &'static str {
        match self {
            Self::SlotInSlotFreeRole => "OVOS-INTENT-2 §4.3",
            Self::UndefinedVocabulary | Self::BrokenVocabulary => "OVOS-INTENT-1 §3.7",
            _ if self.is_limit() => "OVOS-INTENT-1 §4.3",
            _ => "OVOS-INTENT-1 §3.6",
        }
    }
}

impl Fault {
    /// A fault with no related place.
    pub fn new(kind: FaultKind, span: Span) -> Self {
        Self { kind, span, related: None }
    }

    pub(crate) fn with_related(kind: FaultKind, span: Span, related: Span) -> Self {
        Self { kind, span, related: Some(related) }
    }

    /// What is wrong, in one line. `text` is the text that the spans point into.
    pub fn message(&self, text: &str) -> String {
        let (this, other) = self.quotes(text);
        match self.kind {
            Kind::Unclosed => format!("`{this}` is never closed"),
            Kind::Unopened => format!("`{this}` closes nothing"),
            Kind::Mismatched => format!("`{other}` is closed with `{this}`"),
            Kind::BadSlotName => format!("`{this}` is not a valid slot"),
            Kind::BadVocabularyName => format!("`{this}` is not a valid vocabulary reference"),
            Kind::EmptyGroup => "this group is empty".into(),
            Kind::BareBar => "`|` stands outside any group".into(),
            Kind::MayBeEmpty => "this line can expand to nothing".into(),
            Kind::RepeatedSlot | Kind::RepeatedInDialog => {
                format!("`{this}` is used twice in one sentence")
            }
            Kind::LoneSlot => format!("`{this}` stands alone, so it would match anything"),
            Kind::AdjacentSlots => {
                format!("`{other}` and `{this}` can meet with no word between them")
            }
            Kind::SingleBranch => format!("`{this}` offers only one choice"),
            Kind::SlotInSlotFreeRole => {
                format!("`{this}` is a slot, and this kind of file has none")
            }
            Kind::UndefinedVocabulary => {
                format!("`{this}` needs a file `{}.voc` in this language", inside(&this))
            }
            Kind::CyclicVocabulary => format!("`{this}` leads back to this file"),
            Kind::BrokenVocabulary => format!("`{this}` names a vocabulary with no usable line"),
            Kind::TooDeep => {
                format!("groups and references nest more than {} deep", limits::NESTING)
            }
            Kind::LineTooLong => {
                format!("this line is longer than {} KiB", limits::LINE_BYTES >> 10)
            }
            Kind::SampleTooLong => {
                format!(
                    "this line expands to a sentence of more than {} KiB",
                    limits::LINE_BYTES >> 10
                )
            }
            Kind::TooManySlots => {
                format!("a sentence has more than {} slots", limits::SLOTS_IN_SAMPLE)
            }
            Kind::TooManySamples(limit) | Kind::TooManyLines(limit) => {
                format!("this line takes the file past {limit} samples")
            }
            Kind::TooMuchText => {
                format!(
                    "this line takes the file past {} MiB of samples",
                    limits::RESOURCE_TEXT_BYTES >> 20
                )
            }
            Kind::TreeTooManySamples(limit) => {
                format!("this line takes the tree past {limit} samples")
            }
            Kind::TreeTooMuchText => {
                format!(
                    "this line takes the tree past {} MiB of samples",
                    limits::TREE_TEXT_BYTES >> 20
                )
            }
        }
    }

    /// How to mend it.
    pub fn help(&self, text: &str) -> String {
        let (this, other) = self.quotes(text);
        match self.kind {
            Kind::Unclosed | Kind::Unopened | Kind::BareBar if self.is_conflict_marker(text) => {
                "a merge conflict left this line: keep the lines that you want, and delete the markers, `=======` too".into()
            }
            Kind::Unclosed | Kind::Mismatched if this == "<<" || other == "<<" => {
                "write `<name>` for the phrases of a `.voc`, or remove `<<`: brackets cannot be used as text".into()
            }
            Kind::Unclosed | Kind::Unopened => {
                format!(
                    "add the missing `{}`, or remove this one: brackets cannot be used as text",
                    partner(&this)
                )
            }
            Kind::Mismatched => format!("write `{}` here", partner(&other)),
            Kind::BadSlotName => match self.intended_slot(text) {
                Some(name) if this.contains(is_invisible) => {
                    format!("type `{{{name}}}` again: this one has an invisible character in it")
                }
                Some(name) => format!("write `{{{name}}}`: {NAME_RULE}"),
                None => format!("{NAME_RULE}, and is never translated"),
            },
            Kind::BadVocabularyName => NAME_RULE.into(),
            Kind::EmptyGroup => "remove it, or put choices in it: `(this|that)`".into(),
            Kind::BareBar => {
                "put the choices in round brackets, `(this|that)`, or on lines of their own".into()
            }
            Kind::MayBeEmpty => "keep at least one word outside the optional parts".into(),
            Kind::RepeatedSlot | Kind::RepeatedInDialog => "remove one of them, or give it another name".into(),
            Kind::LoneSlot => "add the words that the user says around it".into(),
            Kind::AdjacentSlots => {
                "put a word between them that is always said, to show where the first ends".into()
            }
            Kind::SingleBranch => match self.intended_choices(text) {
                Some(choices) => format!(
                    "only `|` parts choices: write `{}`, or remove the brackets if this is one phrase",
                    shortened(&format!("({})", choices.join("|")))
                ),
                None => {
                    let words = inside(&this);
                    format!("write `{words}` if it is always said, or `[{words}]` if it is optional")
                }
            },
            Kind::SlotInSlotFreeRole => {
                "write the words out, or use `<name>` for the phrases of a `.voc`".into()
            }
            Kind::UndefinedVocabulary => "add that file, or correct the name".into(),
            Kind::CyclicVocabulary => "write the phrases out in one of the files".into(),
            Kind::BrokenVocabulary => format!("mend `{}.voc`", inside(&this)),
            Kind::TooDeep | Kind::LineTooLong | Kind::SampleTooLong | Kind::TooManySlots => {
                "split it into several simpler lines".into()
            }
            Kind::TooManySamples(_) | Kind::TreeTooManySamples(_) => {
                "every group multiplies the samples: use fewer, use a slot, or raise `max_samples`"
                    .into()
            }
            Kind::TooManyLines(_) => "use fewer lines, or raise `max_samples`".into(),
            Kind::TooMuchText | Kind::TreeTooMuchText => {
                "every group multiplies the samples: use fewer, or use a slot".into()
            }
        }
    }

    /// What to say at [`related`](Self::related).
    pub fn related_label(&self) -> &'static str {
        match self.kind {
            Kind::Mismatched => "opened here",
            Kind::RepeatedSlot | Kind::RepeatedInDialog => "first used here",
            _ => "this slot comes just before",
        }
    }

    /// The slot that a broken one was plainly meant to be: `person` for `{ Person }` or `{person)`.
    pub fn intended_slot(&self, text: &str) -> Option<String> {
        let opening = if self.kind == Kind::Mismatched { self.related? } else { self.span };
        let written = match self.kind {
            Kind::BadSlotName => opening.of(text).trim_matches(['{', '}']),
            Kind::Unclosed | Kind::Mismatched if opening.of(text).starts_with('{') => {
                let rest = text.get(opening.end()..)?.trim_start_matches('{');
                rest.split(|c: char| !c.is_alphanumeric() && c != '_').next()?
            }
            _ => return None,
        };
        let written = written.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
        let plain = written.chars().all(|c| c.is_alphanumeric() || " _-.".contains(c));
        Some(canonical_name(written)).filter(|name| plain && is_slot_name(name))
    }

    /// The choices of a group whose `|` was likely mistyped, as in `(on/off)` or `(on, off)`.
    pub fn intended_choices<'a>(&self, text: &'a str) -> Option<Vec<&'a str>> {
        if self.kind != Kind::SingleBranch {
            return None;
        }
        let words = inside(self.span.of(text));
        let mut depth = 0_usize;
        let is_separator = |c: char| {
            match c {
                '(' | '[' | '{' | '<' => depth += 1,
                ')' | ']' | '}' | '>' => depth = depth.saturating_sub(1),
                _ => {}
            }
            depth == 0 && (BAR_LOOKALIKES.contains(&c) || COMMAS.contains(&c))
        };
        // A comma at either end is punctuation: `(well,)`.
        let choices: Vec<&str> =
            words.trim_matches(COMMAS).split(is_separator).map(str::trim).collect();
        (choices.len() > 1).then_some(choices)
    }

    /// Whether the line is one that a merge conflict left, such as `<<<<<<< HEAD`.
    pub fn is_conflict_marker(&self, text: &str) -> bool {
        let Some((before, rest)) = text.split_at_checked(self.span.start()) else { return false };
        before.chars().next_back().is_none_or(|c| matches!(c, '\n' | '\r'))
            && ["<<<<<<<", "|||||||", ">>>>>>>"].iter().any(|marker| rest.starts_with(marker))
    }

    fn quotes(&self, text: &str) -> (String, String) {
        (shortened(self.span.of(text)), shortened(self.related.unwrap_or_default().of(text)))
    }
}

const NAME_RULE: &str = "a name is made of `a`-`z`, digits and `_`, starting with a letter";

const BAR_LOOKALIKES: [char; 9] = ['/', '\\', '¦', '｜', '／', '│', '∣', 'ǀ', '丨'];
const COMMAS: [char; 7] = [',', ';', '，', '；', '、', '،', '؛'];

fn shortened(text: &str) -> String {
    const SHOWN: usize = 60;
    match (text.char_indices().nth(SHOWN), text.chars().next_back()) {
        (Some((cut, _)), Some(last)) => format!("{}…{last}", &text[..cut]),
        _ => text.into(),
    }
}

fn inside(bracketed: &str) -> &str {
    let mut chars = bracketed.chars();
    chars.next();
    chars.next_back();
    chars.as_str().trim()
}

fn partner(bracket: &str) -> &'static str {
    const PAIRS: [(&str, &str); 5] = [("(", ")"), ("[", "]"), ("{", "}"), ("{{", "}}"), ("<", ">")];
    let other =
        |&(open, close)| (bracket == open).then_some(close).or((bracket == close).then_some(open));
    PAIRS.iter().find_map(other).unwrap_or_default()
}
