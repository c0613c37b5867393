//! Renders a dialog whose slots are known only at run time.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use ovos_locale_engine::{Dialog, Sentence};

use crate::chooser::{pick, pick_other};
use crate::dialog::{filled, sentence_of};
use crate::{Chooser, Error, Localized, Place, Role, Slots, UnfilledSlot};

impl<'a> Localized<'a> {
    /// One phrase of a dialog. A slot that `slots` lacks takes its default, else a value of its
    /// `.entity`; a phrase that would be left with an unfilled slot is not chosen.
    ///
    /// # Errors
    /// [`NotFound`](crate::NotFound), or [`UnfilledSlot`] if every phrase has one.
    #[cfg(feature = "std")]
    pub fn render(&self, name: &str, slots: &Slots<'_>) -> Result<String, Error> {
        self.render_with(name, slots, &mut crate::chooser::ThreadChooser)
    }

    /// Like `render`, with the choices made by `chooser`.
    ///
    /// # Errors
    /// [`NotFound`](crate::NotFound), or [`UnfilledSlot`] if every phrase has one.
    pub fn render_with(
        &self,
        name: &str,
        slots: &Slots<'_>,
        chooser: &mut (impl Chooser + ?Sized),
    ) -> Result<String, Error> {
        let dialog = self.dialog(Role::Dialog, name)?;
        let said = say(&dialog, &|slot| value_of(slots, slot), chooser, &mut None);
        said.map_err(|slot| unfilled(slot, Some(name)).into())
    }

    /// A prompt. A slot that `slots` lacks takes its default, else stays as written.
    ///
    /// # Errors
    /// [`NotFound`](crate::NotFound).
    pub fn render_prompt(&self, name: &str, slots: &Slots<'_>) -> Result<String, Error> {
        Ok(prompt(&self.dialog(Role::Prompt, name)?, &|slot| value_of(slots, slot)))
    }

    pub(crate) fn dialog(&self, role: Role, name: &str) -> Result<Dialog<'a>, Error> {
        let dialog =
            self.column(role, name).and_then(|(grid, column)| grid.dialog(self.row, column));
        let dialog = dialog.filter(|dialog| dialog.phrase_count() > 0);
        dialog.ok_or_else(|| Error::not_found(role, name, self.tag()))
    }
}

/// Finds a slot's value by its name.
pub(crate) type Values<'f, 'v> = &'f dyn Fn(&str) -> Option<&'v dyn Display>;

/// Of two values for one slot the later counts, as in a map.
pub(crate) fn value_of<'v>(slots: &Slots<'v>, name: &str) -> Option<&'v dyn Display> {
    slots.iter().rfind(|(slot, _)| *slot == name).map(|&(_, value)| value)
}

pub(crate) fn unfilled(slot: &str, dialog: Option<&str>) -> UnfilledSlot {
    UnfilledSlot { slot: slot.into(), dialog: dialog.map(Into::into), place: Place::default() }
}

pub(crate) fn prompt(prompt: &Dialog<'_>, values: Values<'_, '_>) -> String {
    filled(
        prompt,
        &sentence_of(prompt, 0, &mut |_| 0),
        |slot| values(prompt.slot_name(slot)),
        &mut |_| 0,
    )
}

/// Says a phrase other than `last`, and puts its number there. Fails with the name of a slot.
pub(crate) fn say<'a>(
    dialog: &Dialog<'a>,
    values: Values<'_, '_>,
    chooser: &mut (impl Chooser + ?Sized),
    last: &mut Option<usize>,
) -> Result<String, &'a str> {
    let value = |slot| values(dialog.slot_name(slot));
    let gap = |sentence: &Sentence<'_>| {
        sentence.slots().find(|&slot| value(slot).is_none() && !dialog.slot(slot).fills_itself())
    };
    let mut phrase = pick_other(chooser, dialog.phrase_count(), *last);
    let mut sentence = sentence_of(dialog, phrase, chooser);
    if let Some(slot) = gap(&sentence) {
        // A slot in an optional group needs no value when its branch is not taken.
        let sayable = |phrase| {
            let all = (0..dialog.sentence_count(phrase))
                .filter_map(move |at| dialog.sentence(phrase, |_| at));
            all.filter(|sentence| gap(sentence).is_none())
        };
        let phrases = (0..dialog.phrase_count()).filter(|&phrase| sayable(phrase).next().is_some());
        let phrases: Vec<usize> = phrases.collect();
        let repeat = phrases.iter().position(|&phrase| Some(phrase) == *last);
        let chosen = phrases.get(pick_other(chooser, phrases.len(), repeat));
        phrase = *chosen.ok_or_else(|| dialog.slot_name(slot))?;
        let sentences: Vec<_> = sayable(phrase).collect();
        sentence = sentences[pick(chooser, sentences.len())];
    }
    *last = Some(phrase);
    Ok(filled(dialog, &sentence, value, chooser))
}
