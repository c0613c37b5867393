//! The items that `include_sentences!` generates.

use ovos_locale::sentences::{Context, Entry, List, Value};
use sentences_tests::awkward::{Intent, Lang, Lists, slot};

fn lists() -> Lists {
    Lists { my_songs: [Entry::new("one").with_value(1)].into(), r#type: List::from(["Jazz"]) }
}

#[test]
fn each_kind_of_slot_gets_its_type() {
    let expected = Intent::Self_ {
        r#type: "Jazz".into(),
        self_: "1".into(),
        r#match: true,
        _2nd: 1.5,
        any: Value::List(vec!["a".into(), 1.into()]),
    };
    assert_eq!(expected.name(), "Self");
    assert_eq!(
        Intent::recognize(Lang::En, r#"``` "quoted" \ */ jazz one"#, &lists()),
        Some(expected)
    );
}

#[test]
fn every_value_has_a_variant_of_its_own() {
    let sign = |word| match Intent::recognize(Lang::En, &format!("sign {word}"), &lists()) {
        Some(Intent::PlaySign { sign }) => sign,
        other => panic!("{other:?}"),
    };
    let signs = ["quote", "plus", "minus", "every", "red"].map(sign);
    assert_eq!(signs, slot::Sign::ALL);
    assert_eq!(signs.map(slot::Sign::as_str), ["\"\n", "+", "-", "ALL", "красный"]);
}

#[test]
fn an_intent_may_be_in_one_language_only() {
    assert_eq!((Lang::SOURCE, Lang::closest("pt")), (Lang::En, Some(Lang::PtBr)));
    assert_eq!(Intent::NAMES, ["Nothing", "Only", "Self", "play_sign"]);
    let heard = |lang, context| Intent::recognize_with(lang, "Só duas!", &lists(), &context);
    let hall = || Context::new().with("area", "Hall");
    assert_eq!(heard(Lang::PtBr, hall()), Some(Intent::Only { area: "Hall".into(), n: 2 }));
    assert_eq!((heard(Lang::En, hall()), heard(Lang::PtBr, Context::new())), (None, None));
}

#[test]
fn the_manual_shows_the_file_that_its_examples_compile() {
    assert!(
        include_str!("../../../docs/sentences.md")
            .contains(include_str!("../sentences/en/light_HassLightSet.yaml"))
    );
}

#[test]
fn mistakes_do_not_compile() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}

#[test]
fn custom_sentences_are_merged_into_a_checkout() {
    mod custom {
        ovos_locale::include_sentences!("custom_sentences", base = "intents");
    }
    use custom::{Intent, Lang, Lists};

    let lists = Lists { name: [Entry::new("lamp").with_context("domain", "light")].into() };
    assert_eq!(
        Intent::recognize(Lang::En, "set my reading light to ten", &lists),
        Some(Intent::ReadingLight { brightness: 10, scene: 9_007_199_254_740_993 })
    );
    assert_eq!(
        Intent::recognize(Lang::En, "dim the lamp to 5 percent", &lists),
        Some(Intent::HassLightSet { name: "lamp".into(), brightness: 5 })
    );
}

#[test]
fn a_build_script_can_name_the_base() {
    mod built {
        ovos_locale::include_sentences!("built_sentences");
    }
    use built::{Intent, Lang, Lists};

    let lists = Lists { name: List::new() };
    let heard = Intent::recognize(Lang::En, "set my night light to five", &lists);
    assert_eq!(heard, Some(Intent::NightLight { brightness: 5 }));
    assert_eq!(Intent::NAMES, ["HassLightSet", "NightLight"]);
}
