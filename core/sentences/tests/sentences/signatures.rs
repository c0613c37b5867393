use ovos_locale_sentences::build::SlotKind;

use crate::{Home, file, read};

fn slots(files: &[(&str, String)]) -> Vec<(String, SlotKind, bool)> {
    read(files)
        .signatures()
        .remove("Do")
        .unwrap()
        .into_iter()
        .map(|(name, slot)| (name, slot.kind, slot.required))
        .collect()
}

#[test]
fn a_slot_has_the_narrowest_kind_that_holds_its_values() {
    let more = "      slots: {on: true, c: blue, mixed: 1}\n\
                lists: {c: {values: [red]}, f: {range: {from: 0, to: 1, fractions: halves}}, w: {wildcard: true}}";
    let colors = SlotKind::OneOf(["blue".into(), "red".into()].into());
    assert_eq!(
        slots(&[("a.yaml", file("[{c}] ({f}|x {f}) {1..9:i} [{w}] [{w:mixed}] {@c}", more))]),
        [
            ("c".into(), colors, true),
            ("f".into(), SlotKind::Float, true),
            ("i".into(), SlotKind::Integer, true),
            ("mixed".into(), SlotKind::Any, true),
            ("on".into(), SlotKind::Bool, true),
            ("w".into(), SlotKind::Text, false),
        ]
    );
}

#[test]
fn a_slot_that_one_language_lacks_is_optional() {
    let german = file("los", "").replace("language: en", "language: de");
    assert_eq!(
        slots(&[("en/a.yaml", file("go {area}", "")), ("de/a.yaml", german)]),
        [("area".into(), SlotKind::Text, false)]
    );
}

#[test]
fn a_template_with_a_fault_keeps_its_slots_and_matches_nothing() {
    let files = [("a.yaml", file("(go {area}", ""))];
    assert_eq!(slots(&files), [("area".into(), SlotKind::Text, true)]);
    Home::of(&read(&files)).answers(&[("go kitchen", "-")]);
}

/// The sampler walks the templates and the matcher their tables, so each checks the other.
#[test]
fn every_drawn_sentence_matches() {
    let more = "      requires_context: {domain: [light, fan]}\nexpansion_rules: {set: '(set|turn[ed]) [up|down]'}\n\
                lists: {c: {values: [red, 'gr(a|e)y']}, t: {range: {from: -3, to: 9, step: 3, fractions: halves}}}";
    let project =
        read(&[("a.yaml", file("<set> ([the] {name};[in {area}];to ({c}|{t} degree[s]))", more))]);
    let home = Home::of(&project);
    let lists = [("name", &home.name), ("area", &home.area)];
    let (_, sampler) = project.languages[0].samplers(&lists).next().unwrap();
    let mut state = 1u64;
    let mut below = |n| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) % n
    };
    let drawn: std::collections::BTreeSet<String> =
        (0..500).map(|_| sampler.draw(&mut below).unwrap()).collect();
    assert!(drawn.len() > 400, "{}", drawn.len());
    drawn.iter().for_each(|text| assert_ne!(home.hear(text), "-", "{text}"));
}
