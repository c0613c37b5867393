//! The words of a tree's languages, which `typed_slots` adds.

#[cfg(feature = "values")]
pub(crate) mod speak;

use core::fmt;

use ovos_locale_engine::{Blob, Dialog};
#[cfg(feature = "values")]
pub use speak::Say;

use crate::dialog::Value;

/// A table of words for each language. The code that uses them is reached only through this trait's
/// objects, so a program without the option links none of it.
#[doc(hidden)]
pub trait WordTables: Send + Sync {
    /// The table of one language.
    fn table(&self, row: usize) -> Blob<'_>;

    /// The form of a dialog for the number among its values.
    fn plural_form<'a, 'v>(
        &self,
        dialog: Dialog<'a>,
        value: &dyn Fn(usize) -> Value<'v>,
    ) -> Dialog<'a>;

    /// Speaks the value of a slot in one of a dialog's phrases.
    fn write(
        &self,
        dialog: &Dialog<'_>,
        phrase: usize,
        slot: usize,
        value: Value<'_>,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result;
}

/// Where the tables of a [`WordTables`] are kept.
#[cfg(feature = "values")]
#[doc(hidden)]
pub trait Shelf: Send + Sync {
    /// The table of one language.
    fn table(&self, row: usize) -> Blob<'_>;
}

#[cfg(feature = "values")]
impl<const N: usize> Shelf for [&'static Blob<'static>; N] {
    #[inline]
    fn table(&self, row: usize) -> Blob<'_> {
        *self[row]
    }
}

#[cfg(feature = "values")]
impl<S: Shelf> WordTables for S {
    fn table(&self, row: usize) -> Blob<'_> {
        Shelf::table(self, row)
    }

    fn plural_form<'a, 'v>(
        &self,
        dialog: Dialog<'a>,
        value: &dyn Fn(usize) -> Value<'v>,
    ) -> Dialog<'a> {
        speak::plural_form(self, dialog, value).unwrap_or(dialog)
    }

    fn write(
        &self,
        dialog: &Dialog<'_>,
        phrase: usize,
        slot: usize,
        value: Value<'_>,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        speak::write(self, dialog, phrase, slot, value, f)
    }
}

impl fmt::Debug for dyn WordTables + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("WordTables")
    }
}
