use ovos_locale::{Error, Locale, LocaleResources};
use ovos_locale_tests::shop::LOCALE;

use crate::files::{folder, write};

#[test]
fn the_user_s_files_come_before_the_skill_s_and_those_before_the_core_s() {
    let root = folder(&[
        ("core/en-US/a.dialog", "core"),
        ("core/en-US/b.dialog", "core"),
        ("core/en-US/c.dialog", "core"),
        ("core/en-US/please.voc", "please"),
        ("skill/en-US/a.dialog", "skill"),
        ("skill/en-US/deep/b.dialog", "(skill|x) {y}"),
        ("skill/en-US/go.intent", "<go> <please>"),
        ("skill/en-US/go.voc", "go"),
        ("user/en-gb/a.dialog", "user"),
        ("user/en-gb/go.voc", "(run|walk)"),
    ]);
    let path = |layer| root.path().join(layer);
    let resources =
        LocaleResources::builder(path("skill")).core_locale(path("core")).user_locale(path("user"));
    let resources = resources.build().unwrap();
    let dialogs =
        ["a", "b", "c"].map(|name| resources.load_dialog(name, "en-US").unwrap().concat());
    assert_eq!(dialogs, ["user", "(skill|x) {y}", "core"]);
    assert_eq!(resources.load_intent("go", "en").unwrap(), ["run please", "walk please"]);
    assert_eq!(resources.vocabularies("en").unwrap()["go"], ["(run|walk)"]);
    assert!(resources.vocabularies("ja").unwrap().is_empty());
}

#[test]
fn the_compiled_locale_can_be_the_skill_s_layer() {
    let user = folder(&[("en-US/add.voc", "jot")]);
    let resources = LocaleResources::builder(&LOCALE).user_locale(user.path()).build().unwrap();
    assert_eq!(resources.load_intent("add_item", "en").unwrap().last().unwrap(), "jot {item}");
    assert_eq!(resources.load_dialog("done", "en").unwrap(), ["Done.", "(OK|Okay).", "All set."]);
    assert_eq!(resources.load_entity("mood", "en").unwrap(), ["happy", "glad"]);
    assert_eq!(resources.load_vocabulary("add", "de-DE").unwrap(), ["setze", "schreibe"]);
    assert_eq!(resources.load_blacklist("person", "en").unwrap(), ["him", "her", "them"]);
    assert!(resources.load_prompt("system", "en").unwrap().starts_with("You are {{assistant}}."));
    assert_eq!(resources.entities("en").unwrap().keys().collect::<Vec<_>>(), ["list", "mood"]);
}

#[test]
fn the_choice_of_language_can_be_narrowed_or_replaced() {
    let skill = folder(&[("pt-PT/a.dialog", "pt"), ("en-US/a.dialog", "en")]);
    let builder = || LocaleResources::builder(skill.path());
    assert_eq!(builder().build().unwrap().load_dialog("a", "pt-BR").unwrap(), ["pt"]);
    let exact = builder().max_language_distance(0).build().unwrap();
    assert!(matches!(exact.load_dialog("a", "pt-BR"), Err(Error::NotFound(_))));
    assert!(exact.load_dialog("a", "PT_pt").is_ok());
    let first = builder().lang_resolver(|_, tags, _| Some(tags[0].into())).build().unwrap();
    assert_eq!(first.load_dialog("a", "ja").unwrap(), ["en"]);
}

#[test]
fn a_malformed_file_is_an_error_only_when_it_is_asked_for() {
    let root = folder(&[
        ("secret.dialog", "outside"),
        ("skill/en-US/fine.dialog", "Fine."),
        ("skill/en-US/empty.dialog", "# nothing"),
        ("skill/en-US/blank.prompt", " \n"),
        ("skill/en-US/slot.voc", "a\n{b}"),
        ("skill/en-US/open.intent", "\na (b"),
        ("skill/en-US/one/twin.dialog", "1"),
        ("skill/en-US/two/twin.dialog", "2"),
    ]);
    let resources = LocaleResources::new(root.path().join("skill")).unwrap();
    assert!(resources.load_dialog("fine", "en").is_ok());
    for malformed in [
        resources.load_dialog("empty", "en").unwrap_err(),
        resources.load_dialog("twin", "en").unwrap_err(),
        resources.load_prompt("blank", "en").unwrap_err(),
        resources.load_vocabulary("slot", "en").unwrap_err(),
    ] {
        assert!(matches!(malformed, Error::MalformedResource(_)), "{malformed}");
    }
    let Err(Error::MalformedTemplate(open)) = resources.load_intent("open", "en") else { panic!() };
    assert!(open.place.path.unwrap().ends_with("open.intent") && open.place.line == Some(2));
    for (name, lang) in [("../../secret", "en"), ("secret", ".."), ("secret", "../"), ("", "")] {
        assert!(matches!(resources.load_dialog(name, lang), Err(Error::NotFound(_))));
    }
    assert!(Locale::load(root.path().join("skill")).is_err());
    assert!(matches!(LocaleResources::new(root.path().join("gone")), Err(Error::NotFound(_))));
}

#[test]
fn a_reload_is_seen_by_every_thread_and_a_failed_one_changes_nothing() {
    let skill = folder(&[("en-US/a.dialog", "one"), ("en-US/always_broken.dialog", "(")]);
    let resources = LocaleResources::new(skill.path()).unwrap();
    let said = || {
        std::thread::scope(|scope| {
            scope.spawn(|| resources.load_dialog("a", "en").unwrap()).join().unwrap()
        })
    };
    write(skill.path(), "en-US/a.dialog", "two");
    assert_eq!(said(), ["one"]);
    resources.clone().reload().unwrap();
    assert_eq!(said(), ["two"]);
    write(skill.path(), "en-US/a.dialog", "(three");
    assert!(resources.reload().unwrap_err().to_string().contains("a.dialog:1:1"));
    assert_eq!(said(), ["two"]);
}

#[test]
fn a_file_is_malformed_if_a_vocabulary_that_it_reaches_is() {
    let skill = folder(&[
        ("en-US/go.intent", "<move> now"),
        ("en-US/move.voc", "<run>\nwalk"),
        ("en-US/run.voc", "run\n(jog"),
        ("en-US/stay.intent", "stay"),
    ]);
    let resources = LocaleResources::new(skill.path()).unwrap();
    let error = resources.load_intent("go", "en").unwrap_err();
    assert!(error.to_string().contains("run.voc:2:1"), "{error}");
    assert_eq!(resources.load_intent("stay", "en").unwrap(), ["stay"]);

    let user = folder(&[("en-US/add.voc", "jot\n(note")]);
    let resources = LocaleResources::builder(&LOCALE).user_locale(user.path()).build().unwrap();
    let error = resources.load_intent("add_item", "en").unwrap_err();
    assert!(error.to_string().contains("add.voc:2:1"), "{error}");
}
