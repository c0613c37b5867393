//! What may fill a slot of a dialog.

use core::fmt::Display;

/// Values by slot name, where the slots are known only at run time:
/// `&[("city", &"Lisbon"), ("degrees", &21)]`.
///
/// Under `typed_slots`, a value that displays as a number, as seconds, or as `2026-03-04T17:30` or
/// either half of that, is spoken as its slot's type is.
pub type Slots<'a> = [(&'a str, &'a dyn Display)];

/// Like [`Slots`], but the values may also be those of `ovos_locale::say`.
pub type TypedSlots<'a> = [(&'a str, &'a dyn Spoken<Typed>)];

/// "Fill it for me": from the slot's default, else with a value of its `.entity`.
///
/// It compiles only for a slot that has one of those, and anywhere in a prompt, where a slot
/// without a default stays as written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Auto;

/// Stands for a tree with `typed_slots`, whose slots also take the values of `ovos_locale::say`.
#[derive(Debug)]
pub enum Typed {}

/// Stands for a tree without `typed_slots`.
#[derive(Debug)]
pub enum Untyped {}

/// The value of a slot, without its Rust type.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Auto,
    Shown(&'a dyn Display),
    #[cfg(feature = "values")]
    Said(&'a dyn crate::words::Say),
    #[cfg(feature = "values")]
    Number(ovos_locale_values::value::Number),
    #[cfg(feature = "values")]
    Duration(core::time::Duration),
    #[cfg(feature = "values")]
    Moment(ovos_locale_values::Moment),
}

/// The value of a slot: anything that is [`Display`]. With `typed_slots` the bound is
/// `Spoken<Typed>`, which the values of `ovos_locale::say` meet too.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be spoken",
    label = "this slot needs a value that implements `Display`",
    note = "`Auto` fills only a slot that has an `.entity` file, or a value in the `defaults` option",
    note = "a value of `ovos_locale::say` needs the option `typed_slots`"
)]
pub trait Spoken<Tree = Untyped> {
    #[doc(hidden)]
    fn spoken(&self) -> Value<'_>;
}

#[diagnostic::do_not_recommend]
impl<T: Display, Tree> Spoken<Tree> for T {
    #[inline]
    fn spoken(&self) -> Value<'_> {
        Value::Shown(self)
    }
}

/// The value of a slot that can fill itself: anything that is [`Spoken`], or [`Auto`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be spoken",
    label = "this slot needs `Auto`, or a value that implements `Display`",
    note = "a value of `ovos_locale::say` needs the option `typed_slots`"
)]
pub trait SpokenOrAuto<Tree = Untyped> {
    #[doc(hidden)]
    fn spoken_or_auto(&self) -> Value<'_>;
}

#[diagnostic::do_not_recommend]
impl<T: Display, Tree> SpokenOrAuto<Tree> for T {
    #[inline]
    fn spoken_or_auto(&self) -> Value<'_> {
        Spoken::<Tree>::spoken(self)
    }
}

#[diagnostic::do_not_recommend]
impl<Tree> SpokenOrAuto<Tree> for Auto {
    #[inline]
    fn spoken_or_auto(&self) -> Value<'_> {
        Value::Auto
    }
}
