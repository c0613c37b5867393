use crate::{Home, file};

#[track_caller]
fn check(template: &str, matching: &[&str], others: &[&str]) {
    let home = Home::new(template, "");
    matching.iter().for_each(|text| home.answers(&[(text, "Do")]));
    others.iter().for_each(|text| home.answers(&[(text, "-")]));
}

#[test]
fn alternatives_and_optionals_work_inside_words() {
    check(
        "turn(ed|ing) [the|a] light[s] on",
        &["turned light on", "turning the lights on"],
        &["turn light on", "turned light s on"],
    );
    check("stop|never mind", &["stop", "never mind"], &["stop mind", ""]);
}

#[test]
fn a_permutation_takes_each_item_once_in_any_order() {
    check("go (a;b;[c])", &["go a b", "go c b a", "go b c a"], &["go a", "go a b a", "go ab"]);
    check("go [a;b]", &["go", "go b a"], &["go a"]);
}

#[test]
fn an_empty_branch_never_matches_but_a_blank_one_does() {
    check("go (on|) now", &["go on now"], &["go now"]);
    check("go (on| ) now", &["go on now", "go now"], &[]);
}

#[test]
fn a_backslash_makes_a_character_literal() {
    check(r"play \(live\) a\|b", &["play (live) a|b"], &["play live a"]);
}

#[test]
fn case_punctuation_and_composition_are_ignored() {
    check(
        "it's café time",
        &["  IT’S   Cafe\u{301}, time?! ", "¿it's café… time."],
        &["it's cafe time", "its café time"],
    );
    check("ışık straße", &["IŞIK STRAßE"], &["ışık strasse"]);
    check("version 1.5", &["version 1.5."], &["version 15"]);
}

#[test]
fn a_hyphen_can_be_a_space() {
    check("living room", &["living-room", "living_room"], &["livingroom"]);
    check("wi-fi", &["wi-fi", "wi fi", "wifi"], &["wi", "w ifi"]);
}

#[test]
fn a_top_level_rule_sees_the_rules_of_the_group_that_uses_it() {
    let more = "      expansion_rules: {thing: fan}\n  Other:\n    data: [{sentences: [<the thing> off]}]\n\
                expansion_rules: {the thing: the <thing>, thing: light}";
    Home::new("<the thing> on", more).answers(&[
        ("the fan on", "Do"),
        ("the light on", "-"),
        ("the light off", "Other"),
        ("the fan off", "-"),
    ]);
}

#[test]
fn skip_words_go_unless_the_template_has_them() {
    let skip = "skip_words: [please, could you]";
    Home::new("lights on", skip)
        .answers(&[("Could you, please, lights PLEASE on", "Do"), ("pleased lights on", "-")]);
    Home::new("please me", skip).answers(&[("please me", "Do")]);
}

#[test]
fn a_wildcard_at_an_end_keeps_its_skip_words() {
    let more = "skip_words: [please]\nlists: {text: {wildcard: true}}";
    Home::new("say {text}", more).answers(&[("please say yes please", "Do text=yes please")]);
    Home::new("{text} now", more).answers(&[("please me now please", "Do text=please me")]);
    Home::new("{text}", more).answers(&[("please go please", "Do text=please go please")]);
}

#[test]
fn ignore_whitespace_ignores_it_on_both_sides() {
    let yaml =
        file("把 {area} 设{0..30:n}度", "settings: {ignore_whitespace: true}\nskip_words: [请]");
    Home::from_yaml(&yaml.replace("language: en", "language: zh-CN")).answers(&[
        ("请把Kitchen设 5 度。", "Do area=Kitchen n=5"),
        ("把 Living Room 设二十一度", "Do area=Living Room n=21"),
        ("把Kitchen设1 2度", "-"),
    ]);
}

#[test]
fn a_group_needs_one_of_its_keywords() {
    Home::new("[the] (timer|clock)", "      required_keywords: [Timer]")
        .answers(&[("the timer", "Do"), ("the clock", "-")]);
}
