use ovos_locale::{Auto, Error, Locale, Speaker};
use ovos_locale_tests::shop::{Intent, LOCALE, Lang, dialog, prompt};
use ovos_locale_tests::shop_in_german;

use crate::files::{folder, heard, language};

fn places(faults: &[Error]) -> Vec<(String, Option<usize>)> {
    let place = |fault: &Error| {
        let place = fault.place().unwrap();
        (place.path.as_deref().unwrap().rsplit(['/', '\\']).next().unwrap().into(), place.line)
    };
    faults.iter().map(place).collect()
}

#[test]
fn a_speaker_says_the_user_s_words() {
    let user = folder(&[
        ("en-us/added.dialog", "\u{feff}# mine\r\nNoted for {list}.\r\n"),
        ("en-us/mood.entity", "thrilled"),
        ("en-us/system.prompt", "{{query}} ({{assistant}})"),
        ("de/done.dialog", "Jawohl."),
    ]);
    let mut speaker = Speaker::new();
    assert_eq!(speaker.load_overrides(&LOCALE, user.path()), []);
    assert_eq!(
        speaker.say(Lang::EnUs, &dialog::Added { item: "tea", list: "gifts" }),
        "Noted for gifts."
    );
    let greeting = dialog::Greeting { assistant: Auto, mood: Auto };
    assert_eq!(speaker.say(Lang::EnUs, &greeting), "I am Mycroft, and thrilled to help.");
    assert_eq!(
        speaker.say(Lang::EnUs, &prompt::System { assistant: Auto, query: 1 }),
        "1 (Mycroft)"
    );
    assert_eq!(speaker.say(Lang::DeDe, &dialog::Done), "Jawohl.");
    assert_ne!(speaker.say(shop_in_german::Lang::DeDe, &shop_in_german::dialog::Done), "Jawohl.");

    assert_eq!(speaker.load_overrides(&LOCALE, user.path().join("gone")), []);
    assert_ne!(speaker.say(Lang::DeDe, &dialog::Done), "Jawohl.");
}

#[test]
fn a_faulty_override_is_reported_and_the_compiled_text_is_used() {
    let user = folder(&[
        ("done.dialog", &b"Stray."[..]),
        ("en-US/add.voc", b"(broken"),
        ("en-US/add_item.intent", b"<add> {item} please"),
        ("en-US/dnoe.dialog", b"Typo."),
        ("en-US/done.dialog", b"caf\xe9"),
        ("en-US/greeting.dialog", b"# nothing"),
        ("en-US/sold_out.dialog", b"\n\n{thing} is gone."),
        ("ja-JP/done.dialog", b"Hai."),
    ]);
    let (locale, faults) = LOCALE.with_overrides(user.path());
    let expected = [
        ("done.dialog", None),
        ("ja-JP", None),
        ("add.voc", Some(1)),
        ("dnoe.dialog", None),
        ("done.dialog", Some(1)),
        ("greeting.dialog", None),
        ("sold_out.dialog", Some(3)),
    ];
    assert_eq!(places(&faults), expected.map(|(name, line)| (name.into(), line)));
    assert!(
        faults[6]
            .to_string()
            .ends_with("3:1: `{thing}` is not a slot of this dialog, which has `{item}`")
    );

    let added = Intent::recognize_in(&locale, Lang::EnUs, "put tea please");
    assert_eq!(added, Some(Intent::AddItem { item: "tea", list: None }));
    let mut speaker = Speaker::new();
    assert_eq!(
        speaker.set_overrides(locale).say(Lang::EnUs, &dialog::SoldOut { item: 1 }),
        "1 is sold out."
    );
}

#[test]
fn a_whole_file_replaces_a_whole_file() {
    let user =
        folder(&[("en-US/read_list.intent", "what do I need"), ("en-US/add.voc", "jot down")]);
    let (locale, faults) = LOCALE.with_overrides(user.path());
    let recognize = |text| Intent::recognize_in(&locale, Lang::EnUs, text);
    assert_eq!(faults, []);
    assert_eq!(recognize("What do I need?"), Some(Intent::ReadList));
    assert_eq!(recognize("read my list"), None);
    assert_eq!(recognize("jot down tea"), Some(Intent::AddItem { item: "tea", list: None }));
}

#[test]
fn a_vocabulary_cannot_take_the_skill_s_own_files_past_the_limits() {
    let user = folder(&[("en-US/add.voc", "(a|b)".repeat(19))]);
    let (locale, faults) = LOCALE.with_overrides(user.path());
    assert_eq!(places(&faults), [("add.voc".into(), None)]);
    assert!(Intent::recognize_in(&locale, Lang::EnUs, "add tea").is_some());
}

#[test]
fn a_file_with_a_hidden_extension_is_reported() {
    let user = folder(&[("en-US/done.dialog.txt", "Finished.")]);
    assert_eq!(places(&LOCALE.with_overrides(user.path()).1), [("done.dialog.txt".into(), None)]);
}

#[test]
fn new_overrides_replace_the_old_ones_of_a_loaded_locale() {
    let skill = language("en-US", &[("done.dialog", "Done.")]);
    let user = folder(&[("en-US/done.dialog", "Ready.")]);
    let (first, _) = skill.with_overrides(user.path());
    let (second, _) = first.with_overrides(user.path().join("gone"));
    let said = [first, second].map(|it| it.source().render("done", &[]).unwrap());
    assert_eq!(said, ["Ready.", "Done."]);
}

#[test]
fn a_sound_vocabulary_is_kept_when_one_that_it_uses_is_left_out() {
    let skill =
        language("en-US", &[("go.intent", "<move>"), ("move.voc", "move"), ("run.voc", "run")]);
    let user = folder(&[("en-US/move.voc", "<run> along"), ("en-US/run.voc", "(jog")]);
    let (locale, faults) = skill.with_overrides(user.path());
    assert_eq!(places(&faults), [("run.voc".into(), Some(1))]);
    assert_eq!(heard(&locale, "run along"), "go");
}

#[test]
fn a_folder_that_a_closer_one_hides_is_reported() {
    let skill = language("en-US", &[("done.dialog", "Done.")]);
    let user = folder(&[("en/done.dialog", "Ready."), ("en-US/add.voc", "add")]);
    assert_eq!(places(&skill.with_overrides(user.path()).1), [("en".into(), None)]);
}

#[test]
fn an_intent_must_fill_the_slots_that_its_type_requires() {
    let user =
        folder(&[("en-US/price.intent", "what does it cost"), ("en-US/call.intent", "phone home")]);
    let (locale, faults) = LOCALE.with_overrides(user.path());
    assert_eq!(places(&faults), [("price.intent".into(), None)]);
    assert_eq!(
        Intent::recognize_in(&locale, Lang::EnUs, "phone home"),
        Some(Intent::Call { person: None })
    );
}

#[test]
fn a_dialog_that_stands_in_keeps_the_entity_of_a_language_close_to_its_own() {
    let skill = folder(&[
        ("de-DE/done.dialog", "Fertig."),
        ("en-GB/mood.entity", "chuffed"),
        ("en-US/greeting.dialog", "I am {mood}."),
    ]);
    let skill = Locale::load(skill.path()).unwrap();
    let greeting = |files: &[(&str, &str)]| {
        let (locale, faults) = skill.with_overrides(folder(files).path());
        assert_eq!(faults, []);
        locale.lang("de-DE").unwrap().render("greeting", &[]).unwrap()
    };
    assert_eq!(greeting(&[("de-DE/done.dialog", "Jawohl.")]), "I am chuffed.");
    assert_eq!(greeting(&[("en-GB/mood.entity", "glad"), ("en-US/a.voc", "a")]), "I am glad.");
}

#[test]
fn a_locale_and_its_matches_can_cross_catch_unwind() {
    let locale = LOCALE.clone();
    let language = locale.source();
    let found = language.recognize("read my list").unwrap();
    let names = std::panic::catch_unwind(|| (locale.source().tag(), language.tag(), found.name()));
    assert_eq!(names.unwrap(), ("en-US", "en-US", "read_list"));
}
