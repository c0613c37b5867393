use ovos_locale_project::Settings;
use ovos_locale_sentences::{Entry, List, Query, Value};

use crate::{Home, file, read_with};

#[test]
fn a_value_gives_its_out_or_its_text() {
    let list = "lists:\n  c:\n    values: [Red, '[sky] blu(e|ish)', {in: 'dark [green]', out: 7}, {in: both, out: [a, b]}, {in: on, out: on}, ' ']";
    Home::new("make it {c:color}", list).answers(&[
        ("make it RED", "Do color=Red"),
        ("make it Bluish", "Do color=Bluish"),
        ("make it dark green", "Do color=7"),
        ("make it sky-blue", "Do color=sky-blue"),
        ("make it both", "Do color=a, b"),
        ("make it on", "Do color=true"),
        ("make it", "-"),
    ]);
}

#[test]
fn the_space_after_a_list_is_optional_and_the_last_filling_wins() {
    Home::new("{area} light [or {area}]", "").answers(&[
        ("kitchenlight", "Do area=Kitchen"),
        ("kitchen light or living-room", "Do area=Living Room"),
    ]);
    Home::new("{name} off", "").answers(&[("a.c. off", "Do name=A.C.")]);
}

#[test]
fn a_wildcard_keeps_case_and_ends_at_what_follows() {
    let lists = "lists: {w: {wildcard: true}, v: {wildcard: true}}";
    Home::new("play {w} by {v}", lists).answers(&[
        ("play Baby Blue by Stand by Me", "Do w=Baby Blue v=Stand by Me"),
        ("play by me", "-"),
    ]);
    Home::new("{w}ing", lists).answers(&[("singing", "Do w=sing")]);
    Home::new("play {w} {area}", lists).answers(&[("play Jazz kitchen", "Do w=Jazz area=Kitchen")]);
    Home::new("{w} {1..9:n} times", lists)
        .answers(&[("jump up 3 times", "Do w=jump up n=3"), ("hop two times", "Do w=hop n=2")]);
    Home::new("{w} {v}", lists).answers(&[("a b", "-")]);
}

#[test]
fn captures_responses_and_metadata_come_back() {
    let more = "      response: done\n      metadata: {custom: true}\n\
                lists: {verb: {values: [Turn]}, c: {values: [{in: red, out: r, metadata: {hex: f00}}]}}";
    let home = Home::new("{@verb} {c}", more);
    let found = home.sentences().recognize("TURN Red", &Query::new(&[])).unwrap();
    assert_eq!(
        (found.capture("verb"), found.get("verb"), found.response()),
        (Some("TURN"), None, "done")
    );
    assert_eq!(found.metadata().get("custom"), Some(&Value::Bool(true)));
    let [slot] = found.slots() else { panic!("{found:?}") };
    assert_eq!((&*slot.spoken, slot.metadata.get("hex")), ("Red", Some(&"f00".into())));
}

#[test]
fn a_run_time_list_can_change_between_utterances() {
    let mut home = Home::new("start {name}", "");
    home.answers(&[("start the (new) oven", "-")]);
    home.name.push(Entry::new("The (new) Oven!").with_value("oven.1"));
    home.answers(&[("start the (new) oven", "Do name=oven.1"), ("start the new oven", "-")]);
    home.name.retain(|entry| entry.spoken() == "Fan");
    home.answers(&[("start the (new) oven", "-"), ("start fan", "Do name=Fan")]);
}

#[test]
fn a_list_is_the_groups_then_a_declared_one_then_the_top_level_one() {
    let top = "lists: {song: {values: [top]}}";
    let settings = Settings { runtime_lists: Some(vec!["song".into()]), ..Settings::default() };
    let songs = List::from(["given"]);
    let heard = |more: &str, settings: &Settings| {
        let home = Home::of(&read_with(&[("a.yaml", file("{song}", more))], settings));
        let matches = |text: &&str| {
            home.sentences().recognize(text, &Query::new(&[("song", &songs)])).is_some()
        };
        ["top", "given", "own"].into_iter().filter(matches).collect::<Vec<_>>()
    };
    assert_eq!(heard(top, &Settings::default()), ["top"]);
    assert_eq!(heard(top, &settings), ["given"]);
    assert_eq!(
        heard(&format!("      lists: {{song: {{values: [own]}}}}\n{top}"), &settings),
        ["own"]
    );
}
