//! Where the answer is not hassil's, on purpose.

use ovos_locale_sentences::{Entry, Query};

use crate::{Home, file, read};

const WILD: &str = "lists: {w: {wildcard: true}, n: {range: {from: -20, to: 2000}}}\n\
                    expansion_rules: {w: '{w}'}\nskip_words: [please, can you]";

fn in_language(tag: &str, template: &str) -> Home {
    Home::from_yaml(&file(template, WILD).replace("language: en", &format!("language: {tag}")))
}

#[test]
fn a_wildcard_before_a_space_ends_at_a_word_edge() {
    for template in
        ["read <w> by me", "read ({w}) by me", "read <w> [now] (by|of) me", "read (<w>;by me)"]
    {
        Home::new(template, WILD)
            .answers(&[("read lullaby me", "-"), ("read lulla by me", "Do w=lulla")]);
    }
    Home::new("put <w> {area}", WILD)
        .answers(&[("put xkitchen", "-"), ("put x kitchen", "Do w=x area=Kitchen")]);
    Home::new("add <w> {n}", WILD).answers(&[
        ("add someone", "-"),
        ("add mp3", "-"),
        ("add mp3 1", "Do w=mp3 n=1"),
    ]);
}

#[test]
fn a_wildcard_ends_inside_a_word_where_no_space_is_due() {
    Home::new("stop <w>ing", WILD).answers(&[("stop singing", "Do w=sing")]);
    in_language("ja", "<w> を追加").answers(&[("牛乳を追加", "Do w=牛乳")]);
}

#[test]
fn a_hyphen_after_a_slot_can_be_a_space() {
    Home::new("a {n} minute break", WILD).answers(&[
        ("a 15-minute break", "Do n=15"),
        ("a 15-minute-break", "Do n=15"),
        ("a fifteen-minute break", "Do n=15"),
    ]);
    Home::new("{n} {area} lights", WILD).answers(&[("2-kitchen-lights", "Do n=2 area=Kitchen")]);
    Home::new("{n} {1..9:m}", WILD).answers(&[("5-3", "-")]);
}

#[test]
fn a_hyphen_in_a_template_need_not_be_said() {
    Home::new("(dis|donne)-(moi|nous) l'e-mail", "").answers(&[
        ("dis nous l'email", "Do"),
        ("donne-moi l'e mail", "Do"),
        ("dis l'email", "-"),
    ]);
    Home::new("a {n}-minute break", WILD).answers(&[("a 5 minute break", "Do n=5")]);
    Home::new("tell {w} s'il-te-plaît", WILD).answers(&[("tell Ana s'il te plaît", "Do w=Ana")]);
}

#[test]
fn a_hyphen_in_a_name_need_not_be_said() {
    let mut home =
        Home::new("go {name}|run {mode}", "lists: {mode: {values: [Saint-Jean-de-Luz, A - B]}}");
    home.name.push(Entry::new("Wi-Fi plug"));
    home.answers(&[
        ("go wi fi plug", "Do name=Wi-Fi plug"),
        ("go wifi plug", "Do name=Wi-Fi plug"),
        ("run saint-jean de luz", "Do mode=Saint-Jean-de-Luz"),
        ("run a b", "Do mode=A - B"),
    ]);
}

#[test]
fn a_minus_sign_has_to_be_said() {
    let lists = "lists: {v: {values: ['-5']}}";
    Home::new("to -{1..9:n}|by {v}|at -3", lists).answers(&[
        ("to -5", "Do n=5"),
        ("to 5", "-"),
        ("to five", "-"),
        ("by 5", "-"),
        ("at 3", "-"),
    ]);
}

#[test]
fn a_liberty_never_changes_an_answer_that_hassil_gives() {
    let other = format!("  Other:\n    data: [{{sentences: ['play {{w}}']}}]\n{WILD}");
    let mut home = Home::new("play (hip-hop|{name}|{n} times)", &other);
    home.name.push("Lo-Fi");
    home.answers(&[
        ("play hip-hop", "Do"),
        ("play hip hop", "Other w=hip hop"),
        ("play lo fi", "Other w=lo fi"),
        ("play 3-times", "Other w=3-times"),
        ("play hundred times", "Other w=hundred times"),
    ]);
    home.name.push("Lo Fi");
    home.answers(&[("play lo fi", "Do name=Lo Fi")]);
}

#[test]
fn a_skip_word_inside_a_wildcard_is_kept() {
    let home = Home::new("tell {w} in {area} now", WILD);
    home.answers(&[
        ("can you tell Ana, please hurry in kitchen now", "Do w=Ana please hurry area=Kitchen"),
        ("tell please Ana please in kitchen now please", "Do w=Ana area=Kitchen"),
    ]);
    let lists = [("area", &home.area)];
    let found = home.sentences().recognize("tell x in Living please Room now", &Query::new(&lists));
    assert_eq!(found.unwrap().slots()[1].spoken, "Living Room");
}

#[test]
fn hundred_and_thousand_need_no_one() {
    in_language("de", "auf {n} prozent").answers(&[
        ("auf hundert Prozent", "Do n=100"),
        ("auf hundertzwanzig Prozent", "Do n=120"),
        ("auf tausendeinhundert Prozent", "Do n=1100"),
        ("auf zweihundert Prozent", "Do n=200"),
    ]);
    in_language("sv", "{n}").answers(&[("hundra", "Do n=100")]);
    Home::new("{n}", WILD).answers(&[("hundred five", "Do n=105"), ("five hundred hundred", "-")]);
}

#[test]
fn an_utterance_is_normalised_in_every_script() {
    let pairs = [
        ("বাতি জ্বালো", "বাতি জ্বাল\u{9c7}\u{9be}"),
        ("bật đèn", "ba\u{302}\u{323}t đe\u{300}n"),
        ("bật", "bâ\u{323}t"),
        ("불 켜", "\u{1107}\u{116e}\u{11af} 켜"),
        ("がっき", "か\u{3099}っき"),
        ("Å l'été", "\u{212b}\u{a0}L’ÉTÉ !"),
        ("свет ещё", "  СВЕТ,\tЕЩЁ..."),
    ];
    for (template, said) in pairs {
        Home::new(template, "").answers(&[(said, "Do"), (template, "Do")]);
    }
}

#[test]
fn unquoted_numbers_are_read_as_pyyaml_reads_them() {
    let cases = [
        ("9007199254740993", "Integer(9007199254740993)"),
        ("-123_456_789_012_345_678_901", "Integer(-123456789012345678901)"),
        ("1e3", "Text(\"1e3\")"),
        ("1.0e3", "Text(\"1.0e3\")"),
        ("1.0e+3", "Number(1000.0)"),
        ("-1.5", "Number(-1.5)"),
        (".5", "Number(0.5)"),
        ("-.5", "Text(\"-.5\")"),
        ("010", "Number(8.0)"),
        ("08", "Text(\"08\")"),
        ("0x1F", "Number(31.0)"),
        ("0b11", "Number(3.0)"),
        ("1:30", "Number(90.0)"),
        ("1:30.5", "Number(90.5)"),
        ("1:60", "Text(\"1:60\")"),
        ("1.2.3", "Text(\"1.2.3\")"),
    ];
    let value = |home: Home| {
        let found = home.sentences().recognize("x", &Query::new(&[])).unwrap();
        format!("{:?}", found.get("v").unwrap())
    };
    for (written, expected) in cases {
        let lists = format!("lists:\n  v:\n    values:\n    - in: x\n      out: {written}");
        assert_eq!(value(Home::new("{v}", &lists)), expected, "for {written}");
    }
    let json = r#"{"intents": {"Do": {"data": [{"sentences": ["x"], "slots": {"v": 1e3}}]}}}"#;
    assert_eq!(value(Home::of(&read(&[("en.json", json)]))), "Number(1000.0)");
}

#[test]
fn the_nearest_template_says_where_it_fails() {
    let project = read(&[(
        "a.yaml",
        file("(set|dim) {name} (to|up to| ) {1..100:level} [percent]", "        - open the door"),
    )]);
    let home = Home::of(&project);
    let lists = [("name", &home.name)];
    for (text, failure) in [
        (
            "dim the fan to 5",
            "after \"dim\" it expects a known `{name}`, and finds \"the fan to 5\"",
        ),
        (
            "dim fan to 500",
            "after \"dim fan to\" it expects a number from 1 to 100, and finds \"500\"",
        ),
        (
            "dim fan",
            "after \"dim fan\" it expects a number from 1 to 100, `to` or `up`, and finds the end",
        ),
        (
            "dim fan to 5 x y",
            "after \"dim fan to 5\" it expects `percent` or the end, and finds \"x y\"",
        ),
        ("opne the door", "at the start it expects `open`, and finds \"opne the door\""),
    ] {
        let explanation =
            project.explain(&project.languages[0], home.sentences(), text, &Query::new(&lists));
        let nearest = explanation.lines().find(|line| line.contains("comes near"));
        assert_eq!(nearest, Some(&*format!("`Do` comes near, but {failure}")));
    }
}
