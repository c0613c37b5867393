use std::collections::BTreeSet;
use std::fmt;

use ovos_locale::{Auto, SeededChooser, Speaker};
use ovos_locale_tests::shop::{Lang, dialog, prompt};

#[test]
fn a_chooser_picks_the_phrase_and_then_its_variant() {
    let added = dialog::Added { item: "(a|b) {list}", list: 7 };
    assert_eq!(added.render_with(Lang::EnUs, &mut |_| 0), "I put (a|b) {list} on the 7 list.");
    assert_eq!(
        added.render_with(Lang::EnUs, &mut |_| usize::MAX),
        "(a|b) {list} is on the 7 list now."
    );
    assert_eq!(added.render(Lang::DeDe), "Auf der Liste 7 steht jetzt (a|b) {list}.");

    let said = |seed| {
        let mut chooser = SeededChooser::new(seed);
        (0..60).map(|_| dialog::Done.render_with(Lang::EnUs, &mut chooser)).collect::<Vec<_>>()
    };
    assert_eq!(said(1), said(1));
    assert_ne!(said(1), said(2));
    assert_eq!(
        BTreeSet::from_iter(said(1)),
        ["All set.", "Done.", "OK.", "Okay."].map(String::from).into()
    );
}

#[test]
fn a_missing_dialog_comes_from_the_closest_language_and_then_from_the_source() {
    assert_eq!(dialog::Done.render(Lang::DeAt), "Passt.");
    assert_eq!(
        dialog::Added { item: 1, list: 2 }.render(Lang::DeAt),
        "Auf der Liste 2 steht jetzt 1."
    );
    assert_eq!(dialog::SoldOut { item: "Tee" }.render(Lang::DeAt), "Tee is sold out.");
}

#[test]
fn auto_takes_the_default_and_then_the_entity() {
    let greeting = dialog::Greeting { assistant: Auto, mood: Auto };
    assert_eq!(greeting.render_with(Lang::EnUs, &mut |_| 1), "I am Mycroft, and glad to help.");
    assert_eq!(greeting.render(Lang::DeDe), "Ich bin Mycroft und froh.");
    // German has no `list.entity`, and rendering cannot fail.
    let added = dialog::Added { item: "Tee", list: Auto };
    assert_eq!(
        added.render_with(Lang::DeDe, &mut |_| 0),
        "Auf der Liste shopping steht jetzt Tee."
    );

    let mut speaker = Speaker::new();
    speaker.set_default("assistant", "Neon").set_default("mood", 10);
    assert_eq!(speaker.say(Lang::DeDe, &greeting), "Ich bin Neon und 10.");
    assert_eq!(
        speaker.say(Lang::DeDe, &dialog::Greeting { assistant: "X", mood: Auto }),
        "Ich bin X und 10."
    );
}

#[test]
fn a_prompt_keeps_what_is_not_filled() {
    let filled = prompt::System { assistant: Auto, query: "{{assistant}}?" }.render(Lang::DeDe);
    assert_eq!(
        filled,
        "You are Mycroft. Answer {\"as\": \"json\"}: {{assistant}}?\n```\n{{query}}\n```\n"
    );
    let open = prompt::System { assistant: "X", query: Auto }.render(Lang::EnUs);
    assert!(open.starts_with("You are X. Answer {\"as\": \"json\"}: {{query}}\n"));
}

#[test]
fn a_speaker_never_repeats_a_phrase_in_one_language() {
    let mut speaker = Speaker::with_chooser(|_| 0);
    let said = [Lang::DeDe, Lang::EnUs, Lang::DeDe, Lang::DeAt, Lang::DeDe, Lang::EnUs, Lang::DeAt];
    let said = said.map(|lang| speaker.say(lang, &dialog::Done));
    assert_eq!(said, ["Fertig.", "Done.", "Erledigt.", "Passt.", "Fertig.", "OK.", "Passt."]);
}

#[test]
fn a_value_may_render_a_dialog_and_a_writer_may_fail() {
    struct Nested;
    impl fmt::Display for Nested {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str(&dialog::Done.render(Lang::DeDe)[..0])
        }
    }
    assert!(dialog::Added { item: Nested, list: "x" }.render(Lang::EnUs).contains("on the x list"));

    struct Full;
    impl fmt::Write for Full {
        fn write_str(&mut self, _: &str) -> fmt::Result {
            Err(fmt::Error)
        }
    }
    assert_eq!(dialog::Done.write(Lang::EnUs, &mut |_| 0, &mut Full), Err(fmt::Error));
}
