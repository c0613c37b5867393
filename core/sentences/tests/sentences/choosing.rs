use ovos_locale_sentences::Query;

use crate::Home;

fn intents(templates: &[(&str, &str)]) -> Home {
    let intents: String = templates
        .iter()
        .map(|(name, template)| format!("  {name}: {{data: [{{sentences: ['{template}']}}]}}\n"))
        .collect();
    Home::from_yaml(&format!(
        "language: en\nlists: {{w: {{wildcard: true}}, v: {{wildcard: true}}}}\nintents:\n{intents}"
    ))
}

#[test]
fn the_longest_name_wins_over_literal_text() {
    let home =
        intents(&[("A", "start desk lamp"), ("B", "start {name} lamp"), ("C", "start {name}")]);
    home.answers(&[("start desk lamp", "C name=Desk Lamp")]);
    let lists = [("name", &home.name)];
    let found =
        home.sentences().recognize("start desk lamp", &Query::new(&lists).prefer_slot(None));
    assert_eq!(found.unwrap().intent(), "A");
}

#[test]
fn then_fewer_wildcards_then_more_literal_text_then_the_intents_name() {
    intents(&[("A", "play {w} by {v}"), ("B", "play {w}")])
        .answers(&[("play x by y", "B w=x by y")]);
    intents(&[("A", "play {w}"), ("B", "play the {w}")]).answers(&[("play the x", "B w=x")]);
    intents(&[("B", "stop"), ("A", "stop")]).answers(&[("stop", "A")]);
}

#[test]
fn preferred_metadata_comes_before_all() {
    let home = Home::new(
        "start {name}",
        "  Mine:\n    data: [{sentences: [start fan], metadata: {custom: true}}]",
    );
    let lists = [("name", &home.name)];
    let intent = |query| home.sentences().recognize("start fan", &query).unwrap().intent();
    assert_eq!(
        (intent(Query::new(&lists)), intent(Query::new(&lists).prefer_metadata("custom"))),
        ("Do", "Mine")
    );
}
