use ovos_locale_project::Settings;
use ovos_locale_sentences::build::{Project, holds_sentences};

use crate::{Home, file, folder, places, read};

fn tags(project: &Project) -> Vec<&str> {
    project.languages.iter().map(|language| language.tag()).collect()
}

#[test]
fn files_merge_in_order_of_name() {
    let project = read(&[
        (
            "en/_common.yaml",
            "language: en\nexpansion_rules: {go: walk}\nlists: {c: {values: [red]}}".into(),
        ),
        ("en/a.yaml", file("<go> {c}", "      slots: {from: a}")),
        (
            "en/b.yaml",
            file("<go> {c}|rest", "expansion_rules: {go: run}\nlists: {c: {values: [blue]}}"),
        ),
        ("en/empty.yaml", "# nothing yet\n".into()),
    ]);
    assert_eq!(places(&project), [""; 0]);
    Home::of(&project).answers(&[
        ("run red", "Do c=red from=a"),
        ("run blue", "Do c=blue from=a"),
        ("walk red", "-"),
        ("rest", "Do"),
    ]);
}

#[test]
fn a_path_may_hold_many_languages_or_one_or_be_a_file() {
    let json = r#"{"language":"pt-BR","intents":{"Do":{"data":[{"sentences":["luz \ud83d\udca1 \u00e9 \\ud83d"]}]}}}"#;
    let root = folder(&[
        ("en/a.yaml", file("go", "")),
        ("pt-BR.json", json.into()),
        (".git/x.yaml", "[".into()),
    ]);
    let open = |path| Project::read(&root.path().join(path), &Settings::default()).unwrap();
    assert_eq!((tags(&open("")), places(&open("")).len()), (vec!["en", "pt-BR"], 0));
    assert_eq!(tags(&open("en")), ["en"]);
    assert_eq!(tags(&open("en/a.yaml")), ["en"]);
    Home::of(&open("pt-BR.json")).answers(&[("luz 💡 é ud83d", "Do")]);

    let only = |tag: &str| Settings { languages: Some(vec![tag.into()]), ..Settings::default() };
    let closest = |tag| Project::read(root.path(), &only(tag));
    assert_eq!(tags(&closest("pt_br").unwrap()), ["pt-BR"]);
    assert_eq!(
        closest("ja").unwrap_err().to_string(),
        "there are no sentences for `ja`, only for en, pt-BR"
    );
}

#[test]
fn other_ways_of_saving_give_the_same_tables() {
    let clean = file("café (on|off)", "skip_words:\n  - >\n    please\n    do\n");
    let tables = |text: &str| read(&[("en/a.yaml", text)]).languages[0].tables();
    for saved in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('é', "e\u{301}"),
        format!("---\n{clean}...\n"),
    ] {
        assert_eq!(tables(&saved), tables(&clean), "{saved:?}");
    }
}

#[test]
fn yaml_that_only_home_assistant_accepts_is_read() {
    let yaml = "language: en\nintents:\n  A:\n    data:\n      - sentences: [\n        \"é <r>\",# one\n        two,\n      ]\n\
                expansion_rules:\n  r: '(it''s\n  on|b\n<x>)'\n";
    for yaml in [yaml.into(), yaml.replace('\n', "\r\n")] {
        let project = read(&[("a.yaml", yaml)]);
        assert_eq!(places(&project), ["undefined-rule 12:1"]);
        Home::of(&project).answers(&[("é it's on", "A"), ("two", "A")]);
    }
    let forgotten_quote = file("X", "        - \"b\"\n      response: \"c\"").replace("'X'", "\"a");
    assert_eq!(places(&read(&[("a.yaml", forgotten_quote)])).len(), 1);
}

#[test]
fn anchors_and_merge_keys_are_followed() {
    let yaml = "language: en\nintents:\n  A: {data: [&base {sentences: [a], slots: {x: 1}}]}\n  B: {data: [{<<: *base, sentences: [b]}]}";
    Home::from_yaml(yaml).answers(&[("a", "A x=1"), ("b", "B x=1")]);
}

#[test]
fn a_locale_tree_is_not_taken_for_sentences() {
    let holds = |files: &[(&str, &str)]| holds_sentences(folder(files).path());
    assert!(holds(&[("en/a.yaml", "")]) && holds(&[("a.yml", "")]) && holds(&[("de.json", "{}")]));
    assert!(
        !holds(&[("en-US/skill.json", "{}")])
            && !holds(&[("en-US/a.dialog", "hi"), ("en-US/b.yaml", "")])
            && !holds(&[])
    );
}

#[test]
fn what_is_not_read_is_reported() {
    let project = read(&[
        ("en/a.yaml", file("go", "").into_bytes()),
        ("en/HassTurnOn/x.yaml", b"data: []".into()),
        ("en/config.yaml", b"port: 80".into()),
        ("en/latin.yaml", b"language: en\n# caf\xe9".into()),
        ("de/_common.yaml", b"language: de".into()),
        ("en.json", br#"{"language": "en"}"#.into()),
    ]);
    assert_eq!(
        places(&project),
        [
            "empty-language de",
            "unknown-combination en",
            "stray-file en/config.yaml",
            "not-utf8 2:6",
            "duplicate-language en.json"
        ]
    );
}
