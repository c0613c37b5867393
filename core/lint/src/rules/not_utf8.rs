use ovos_locale_syntax::{Encoding, ReadError};

use crate::draft::{Draft, Place};
use crate::{Context, Repair, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "not-utf8",
    clause: Some("OVOS-INTENT-2 §3"),
    what: "A file that is saved in an encoding other than UTF-8.",
    why: "Every file is read as UTF-8. What Windows editors call \"Unicode\" is UTF-16, and \"ANSI\" is Latin-1 \
          or one of its relatives: choose \"UTF-8\" when saving. A byte-order mark does no harm.",
    fix: Some("Converts UTF-16. Latin-1 cannot be told from its relatives, so it is left to you."),
    ..Rule::SPEC_ERROR
};

pub(super) fn check(cx: &mut Context<'_>) {
    for resource in cx.resources.clone().iter() {
        if let Some(error @ ReadError::NotUtf8(encoding, position)) = &resource.unreadable {
            let repair = Repair::Recode { path: resource.path().into(), encoding: *encoding };
            cx.report(
                Draft::new(Place::Position(resource.path(), *position), error.to_string())
                    .help("save it again, and choose UTF-8 as the encoding")
                    .repair((*encoding != Encoding::Latin1).then_some(repair)),
            );
        }
    }
}
