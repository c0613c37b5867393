//! Stage 3: from one slot or frame, with its value, to a phrase or a clause.

mod counting;
mod describe;
mod fact;
mod flag;
mod grammar;
mod label;
mod layout;
mod naming;
mod question;
mod task;
mod voice;

pub(crate) use self::label::{Detail, Label, Role};
pub(crate) use self::task::Task;
pub(crate) use self::voice::Voice;
