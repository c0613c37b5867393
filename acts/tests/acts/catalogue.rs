//! Every act type, in every style and language.

use std::collections::HashSet;
use std::fmt::Write;

use ovos_dialog_acts::Act;

use crate::{LANGUAGES, STYLES, respond, turn};

pub const ACTS: &str = include_str!("catalogue.jsonl");

#[test]
fn every_type_is_typed() {
    let acts = turn(&ACTS.lines().collect::<Vec<_>>().join(","), "", "").dialog_acts;
    let known = acts.iter().filter(|act| !matches!(act, Act::Unknown { .. }));
    assert_eq!(known.map(Act::name).collect::<HashSet<_>>().len(), 24);
}

#[test]
fn every_type_in_every_style() {
    for language in LANGUAGES {
        let mut page = String::new();
        for act in ACTS.lines() {
            writeln!(page, "{act}").unwrap();
            for style in STYLES {
                let line =
                    format!("  {style:<13}{}", respond(&turn(act, style, language)).utterance);
                writeln!(page, "{}", line.trim_end()).unwrap();
            }
        }
        insta::assert_snapshot!(language.to_lowercase(), page);
    }
}

#[test]
fn the_styles_differ() {
    let is_worded = |act: &&str| !act.contains("msg") && !act.contains("Dumb");
    for language in LANGUAGES {
        for act in ACTS.lines().filter(is_worded) {
            let said: HashSet<_> =
                STYLES.iter().map(|style| respond(&turn(act, style, language)).utterance).collect();
            assert_eq!(said.len(), STYLES.len(), "{act}: {said:?}");
        }
    }
}

#[test]
fn an_unknown_style_is_helpful_and_says_so() {
    let act = ACTS.lines().next().unwrap();
    let response = respond(&turn(act, "pirate", "en"));
    assert_eq!(response.utterance, respond(&turn(act, " Helpful", "en")).utterance);
    assert!(response.reason.ends_with("spoke helpful English, as the style \"pirate\" is unknown"));
}
