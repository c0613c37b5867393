//! What generated dialogs and prompts have in common.

#[cfg(feature = "alloc")]
mod any;
mod filled;
mod value;

#[cfg(feature = "alloc")]
pub use any::AnyDialog;
pub use filled::Filled;
#[cfg(feature = "alloc")]
pub(crate) use filled::Script;
use ovos_locale_engine::Blob;
pub use value::{Auto, Slots, Spoken, SpokenOrAuto, Typed, TypedSlots, Untyped, Value};

use crate::Language;
use crate::words::WordTables;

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
    fn values(&self) -> impl AsRef<[Value<'_>]>;

    /// The words of its tree's languages, if it has slots and `typed_slots` is on.
    #[doc(hidden)]
    #[inline]
    fn words() -> Option<&'static dyn WordTables> {
        None
    }
}

/// What a [`Speaker`](crate::Speaker) can say: any [`Dialog`], or an [`AnyDialog`].
///
/// Only this crate implements it, so it may gain items.
pub trait Speakable {
    /// Its tree's `Lang`.
    type Lang: Language;

    /// The base name of its file.
    fn dialog_name(&self) -> &'static str;

    /// Calls `work` with its table and its values.
    #[doc(hidden)]
    fn lend(&self, work: &mut dyn FnMut(Filled<'_>));
}

impl<D: Dialog> Speakable for D {
    type Lang = D::Lang;

    fn dialog_name(&self) -> &'static str {
        D::NAME
    }

    fn lend(&self, work: &mut dyn FnMut(Filled<'_>)) {
        Filled::with(self, work);
    }
}
