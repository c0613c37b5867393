//! What generated dialogs and prompts have in common, and the one way they are rendered.

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::cell::RefCell;
use core::fmt::{self, Display, Write};

use ovos_locale_engine::{self as engine, Blob, Grid, Sentence};

use crate::chooser::pick;
use crate::{Chooser, Language};

/// Values by slot name, where the slots are known only at run time:
/// `&[("city", &"Lisbon"), ("degrees", &21)]`.
pub type Slots<'a> = [(&'a str, &'a dyn Display)];

/// "Fill it for me": from the slot's default, else with a value of its `.entity`.
///
/// It compiles only for a slot that has one of those, and anywhere in a prompt, where a slot
/// without a default stays as written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Auto;

/// The value of a slot: anything that is [`Display`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be spoken",
    label = "this slot needs a value that implements `Display`",
    note = "`Auto` fills only a slot that has an `.entity` file, or a value in the `defaults` option"
)]
pub trait Spoken {
    #[doc(hidden)]
    fn spoken(&self) -> &dyn Display;
}

#[diagnostic::do_not_recommend]
impl<T: Display> Spoken for T {
    #[inline]
    fn spoken(&self) -> &dyn Display {
        self
    }
}

/// The value of a slot that can fill itself: anything that is [`Display`], or [`Auto`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be spoken",
    label = "this slot needs `Auto`, or a value that implements `Display`"
)]
pub trait SpokenOrAuto {
    #[doc(hidden)]
    fn spoken_or_auto(&self) -> Option<&dyn Display>;
}

#[diagnostic::do_not_recommend]
impl<T: Display> SpokenOrAuto for T {
    #[inline]
    fn spoken_or_auto(&self) -> Option<&dyn Display> {
        Some(self)
    }
}

#[diagnostic::do_not_recommend]
impl SpokenOrAuto for Auto {
    #[inline]
    fn spoken_or_auto(&self) -> Option<&dyn Display> {
        None
    }
}

/// Any generated dialog or prompt, with its values.
///
/// Only [`include_locale!`](crate::include_locale) implements it, so it may gain items.
pub trait Dialog {
    /// Its tree's `Lang`.
    type Lang: Language;
    /// The base name of its file.
    const NAME: &'static str;

    /// Its table, and its column there.
    #[doc(hidden)]
    fn place() -> (&'static Blob<'static>, usize);

    /// Its values, in the order of their slots' names.
    #[doc(hidden)]
    fn values(&self) -> impl AsRef<[Option<&dyn Display>]>;
}

/// A generated dialog without its type, so that the code that renders it is compiled only once.
#[derive(Clone, Copy)]
pub(crate) struct Filled<'v> {
    pub table: &'static Blob<'static>,
    pub row: usize,
    pub column: usize,
    pub values: &'v [Option<&'v dyn Display>],
}

impl Filled<'_> {
    #[inline]
    pub fn with<D: Dialog, T>(dialog: &D, lang: D::Lang, work: impl FnOnce(Filled<'_>) -> T) -> T {
        let (table, column) = D::place();
        work(Filled { table, row: lang.row(), column, values: dialog.values().as_ref() })
    }

    /// None only if no language has a usable phrase, which takes a lowered error.
    #[inline]
    pub fn dialog(&self) -> Option<engine::Dialog<'static>> {
        Grid(*self.table).dialog(self.row, self.column).filter(|it| it.phrase_count() > 0)
    }

    pub fn write<C: Chooser + ?Sized, W: Write + ?Sized>(
        self,
        chooser: &mut C,
        out: &mut W,
    ) -> fmt::Result {
        let Some(dialog) = self.dialog() else { return Ok(()) };
        let phrase = pick(chooser, dialog.phrase_count());
        let sentence = sentence_of(&dialog, phrase, chooser);
        fill(&dialog, &sentence, |slot| *self.values.get(slot)?, chooser, out)
    }

    #[cfg(feature = "alloc")]
    pub fn render<C: Chooser + ?Sized>(self, chooser: &mut C) -> String {
        let Some(dialog) = self.dialog() else { return String::new() };
        let phrase = pick(chooser, dialog.phrase_count());
        let sentence = sentence_of(&dialog, phrase, chooser);
        filled(&dialog, &sentence, |slot| *self.values.get(slot)?, chooser)
    }
}

#[inline]
pub(crate) fn sentence_of<'a, C: Chooser + ?Sized>(
    dialog: &engine::Dialog<'a>,
    phrase: usize,
    chooser: &mut C,
) -> Sentence<'a> {
    dialog.sentence(phrase, |count| pick(chooser, count)).unwrap_or_default()
}

/// Writes a sentence. A slot takes its `value`, else its default, else a value of its `.entity`.
/// Only in a prompt can all three be missing, and there it stays as written.
#[inline]
pub(crate) fn fill<'v, C: Chooser + ?Sized, W: Write + ?Sized>(
    dialog: &engine::Dialog<'_>,
    sentence: &Sentence<'_>,
    value: impl Fn(usize) -> Option<&'v dyn Display>,
    chooser: &mut C,
    out: &mut W,
) -> fmt::Result {
    // One `Formatter` serves every value: making one costs more than writing a word.
    let chooser = RefCell::new(chooser);
    let whole = Whole(|f: &mut fmt::Formatter<'_>| {
        sentence.write(f, |slot, f| match value(slot) {
            Some(value) => value.fmt(f),
            None => f.write_str(automatic(dialog, slot, *chooser.borrow_mut())),
        })
    });
    write!(out, "{whole}")
}

struct Whole<F>(F);

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> Display for Whole<F> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

#[cold]
fn automatic<'a, C: Chooser + ?Sized>(
    dialog: &engine::Dialog<'a>,
    slot: usize,
    chooser: &mut C,
) -> &'a str {
    let slot = dialog.slot(slot);
    let from_entity = || slot.entity.get(pick(chooser, slot.entity.len()));
    slot.default.or_else(from_entity).unwrap_or(slot.written)
}

/// Like [`fill`], into a new string.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn filled<'v, C: Chooser + ?Sized>(
    dialog: &engine::Dialog<'_>,
    sentence: &Sentence<'_>,
    value: impl Fn(usize) -> Option<&'v dyn Display>,
    chooser: &mut C,
) -> String {
    const ROOM_FOR_A_VALUE: usize = 16;
    let room = sentence.literal_len() + ROOM_FOR_A_VALUE * sentence.step_count();
    let mut text = String::with_capacity(room);
    // A string takes any text, so only a faulty `Display` fails. What came before it is still said.
    let _ = fill(dialog, sentence, value, chooser, &mut text);
    text
}
