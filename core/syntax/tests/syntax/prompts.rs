use ovos_locale_syntax::SpecVersion;
use ovos_locale_syntax::prompt::{Piece, pieces};

fn marked(text: &str, spec: SpecVersion) -> String {
    let show = |piece| match piece {
        Piece::Text(span) => span.of(text).to_owned(),
        Piece::Slot(slot) => slot.name.of(text).to_uppercase(),
    };
    pieces(text, spec).into_iter().map(show).collect()
}

#[test]
fn only_well_formed_slots_outside_fences_are_slots() {
    let text = "{a} {} {\"k\": {b}} {C}\n ```{d}\n{e}\n```\né {f} {{g}}";
    assert_eq!(
        marked(text, SpecVersion::DEFAULT),
        "A {} {\"k\": B} {C}\n ```{d}\n{e}\n```\né F {G}"
    );
    assert_eq!(marked(text, SpecVersion::LATEST), text.replace("{{g}}", "G"));
}

#[test]
fn closed_comments_outside_fences_go_below_version_4() {
    let text = "a<!-- {x}\n-->b\n```\n<!-- kept -->\n```\n<!-- open {y}";
    assert_eq!(marked(text, SpecVersion::DEFAULT), "ab\n```\n<!-- kept -->\n```\n<!-- open Y");
    assert_eq!(marked(text, SpecVersion::LATEST), text);
}
