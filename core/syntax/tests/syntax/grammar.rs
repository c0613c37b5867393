use ovos_locale_syntax::{FaultKind::*, Resource, Role, SpecVersion};

use crate::expand;

#[test]
fn templates_expand_in_the_order_written() {
    let vocabularies = [("drink", "tea\n[iced] coffee"), ("order", "a <drink>")];
    for (template, samples) in [
        ("(brew|make) [some] tea", &["brew some tea", "brew tea", "make some tea", "make tea"][..]),
        ("cup[s] \t of\u{a0}tea", &["cups of tea", "cup of tea"]),
        (
            "[very] [very] hot [now]",
            &["very very hot now", "very very hot", "very hot now", "very hot", "hot now", "hot"],
        ),
        ("pour {{what}} for {number:count}", &["pour {what} for {count}"]),
        ("({size}|one {size}) cup", &["{size} cup", "one {size} cup"]),
        ("<order>!", &["a tea!", "a iced coffee!", "a coffee!"]),
        ("x-<drink>", &["x-tea", "x-iced coffee", "x-coffee"]),
        ("(tea) [] (|) time", &["tea time"]),
        ("(泡|煮)[一杯]茶", &["泡一杯茶", "泡茶", "煮一杯茶", "煮茶"]),
    ] {
        assert_eq!(expand(Role::Intent, template, &vocabularies).unwrap(), samples, "{template}");
    }
}

#[test]
fn one_mistake_is_one_fault_at_its_place() {
    for (template, kind, place) in [
        ("(tea|coffee", Unclosed, "("),
        ("tea|coffee)", Unopened, ")"),
        ("(tea|coffee] now", Mismatched, "]"),
        ("brew {drink) now", Mismatched, ")"),
        ("(brew {drink) now", Unclosed, "{"),
        ("brew {drink and {other}", Unclosed, "{"),
        ("1 > 0", Unopened, ">"),
        ("tea|coffee|milk", BareBar, "|"),
        ("brew ( ) now", EmptyGroup, "( )"),
        ("brew {Drink}", BadSlotName, "{Drink}"),
        ("brew {{drink}", BadSlotName, "{{drink}"),
        ("brew {a:b:c}", BadSlotName, "{a:b:c}"),
        ("brew <hot drink>", BadVocabularyName, "<hot drink>"),
        ("brew <drink>", UndefinedVocabulary, "<drink>"),
        ("[tea] [time]", MayBeEmpty, "[tea] [time]"),
        ("[{a}] or [{date:a}]", RepeatedSlot, "{date:a}"),
        ("{drink}", LoneSlot, "{drink}"),
        ("{size} (of|) {drink}", AdjacentSlots, "{drink}"),
    ] {
        assert_eq!(
            expand(Role::Intent, template, &[]),
            Err(vec![(kind, place.into())]),
            "{template}"
        );
    }
}

#[test]
fn what_a_slot_may_do_depends_on_the_role() {
    assert_eq!(expand(Role::Dialog, "{size}{drink}", &[]).unwrap(), ["{size}{drink}"]);
    assert_eq!(
        expand(Role::Entity, "hot {drink}", &[]),
        Err(vec![(SlotInSlotFreeRole, "{drink}".into())])
    );
}

#[test]
fn a_cycle_costs_only_the_lines_on_it() {
    let vocabularies = [("a", "one\n<b>"), ("b", "two\n<a>"), ("c", "<c>")];
    assert_eq!(expand(Role::Intent, "<a> <b>", &vocabularies).unwrap(), ["one two"]);
    assert_eq!(
        expand(Role::Intent, "say <c>", &vocabularies),
        Err(vec![(BrokenVocabulary, "<c>".into())])
    );
    assert_eq!(
        expand(Role::Voc, "say <subject>", &[]),
        Err(vec![(CyclicVocabulary, "<subject>".into())])
    );
}

#[test]
fn broken_slots_still_count_as_intended() {
    let resource = Resource::from_templates(
        Role::Dialog,
        "x",
        ["{ Name } is {age) in {town", "{(a|b)} (of {year}"],
    );
    assert_eq!(
        Vec::from_iter(resource.intended_slots(SpecVersion::DEFAULT)),
        ["age", "name", "year"]
    );
}

#[test]
fn no_help_for_a_bracket_quotes_nothing() {
    let runs = ["", "(", "[[", "{", "{{", "{{{", "<", "<<", "<<<", ")", "]", "}", "}}", ">", ">>"];
    for template in runs.iter().flat_map(|a| runs.map(|b| format!("play {a}x{b}"))) {
        let resource = Resource::from_templates(Role::Intent, "a", [&template]);
        for fault in &resource.lines[0].faults {
            assert!(!fault.help(resource.text()).contains("``"), "{template}");
        }
    }
}
