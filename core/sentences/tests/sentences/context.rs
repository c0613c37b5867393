use ovos_locale_sentences::{Entry, Value};

use crate::Home;

#[test]
fn a_named_entry_must_meet_the_requirements() {
    let mut home = Home::new("start {name}", "      requires_context: {domain: [light, fan]}");
    home.answers(&[("start fan", "Do name=Fan"), ("start desk", "-")]);
    home.name.push(Entry::new("desk").with_value("the other desk").with_context("domain", "light"));
    home.answers(&[("start desk", "Do name=the other desk")]);
}

#[test]
fn an_excluded_value_rules_a_group_out() {
    let mut home =
        Home::new("start {name}", "      excludes_context: {domain: cover, mode: [away]}");
    home.answers(&[("start fan", "Do name=Fan"), ("start desk", "-")]);
    home.context.set("mode", "away");
    home.answers(&[("start fan", "-")]);
}

#[test]
fn a_slot_is_spoken_or_else_copied_or_else_fixed() {
    let more = "      slots: {area: Nowhere, domain: light}\n      requires_context: {area: {slot: true}, user: {slot: who}}";
    let mut home = Home::new("lights on [in {area}]", more);
    home.context.set("user", "guest");
    home.answers(&[("lights on", "-")]);
    home.context.set("area", Value::Map(vec![("value".into(), "Hall".into())]));
    home.answers(&[
        ("lights on", "Do area=Hall who=guest domain=light"),
        ("lights on in kitchen", "Do area=Kitchen who=guest domain=light"),
    ]);
}

#[test]
fn a_value_in_a_file_can_carry_context() {
    let more = "      requires_context: {kind: {value: warm, slot: true}}\n\
                lists: {c: {values: [{in: 'red[dish]', out: r, context: {kind: warm}}, {in: blue, context: {kind: cold}}, grey]}}";
    Home::new("{c}", more).answers(&[
        ("reddish", "Do c=r kind=warm"),
        ("blue", "-"),
        ("grey", "-"),
    ]);
}
