//! What an editor is shown after each edit is what a whole run finds.

use std::collections::BTreeSet;
use std::path::Path;

use ovos_locale_lint::{Recheck, lint};
use ovos_locale_project::{Finding, Project, Settings};
use ovos_locale_syntax::SpecVersion;

const LANGUAGES: [&str; 4] = ["de-DE", "de-de", "en-US", "fr-FR"];
const FILES: [&str; 8] = [
    "a.intent",
    "b.intent",
    "a.blacklist",
    "x.blacklist",
    "a.required",
    "a.dialog",
    "a_one.dialog",
    "v.voc",
];
const LINES: [&str; 16] = [
    "play it",
    "play (it|this)",
    "play {x}",
    "play {y}",
    "put {x} on {y}",
    "[with {x}] stop",
    "say {number:x}",
    "say {date:y}",
    "say {x}",
    "<v> now",
    "(un|closed",
    "(up|down)(left|right)",
    "it",
    "\u{200f}",
    "(a|b|c|d) (a|b|c|d) [e]",
    "",
];

fn described<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> Vec<String> {
    let mut all: Vec<_> = findings.into_iter().map(|finding| format!("{finding:?}")).collect();
    all.sort();
    all
}

#[test]
fn rechecking_finds_what_linting_does() {
    let mut seed = 7_u64;
    let mut below = |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % bound
    };
    let mut rules_met = BTreeSet::new();
    for round in 0..12 {
        let all = LANGUAGES.iter().flat_map(|tag| FILES.map(|file| format!("{tag}/{file}")));
        let paths: Vec<String> = all.filter(|_| below(5) > 0).collect();
        let settings = Settings {
            spec_version: SpecVersion::new(3 + round % 2),
            max_samples: Some(if round % 3 == 0 { 3 } else { 1000 }),
            typed_slots: Some(round % 4 < 2),
            ..Settings::default()
        };
        let root = Path::new("locale");
        let mut project =
            Project::from_memory(root, paths.iter().map(|it| (&**it, "it")), settings);
        let mut recheck = Recheck::default();
        for _ in 0..60 {
            let path = root.join(&paths[below(paths.len())]);
            let lines: Vec<_> = (0..=below(2)).map(|_| LINES[below(LINES.len())]).collect();
            project.replace(&path, Some(&lines.join("\n")));
            recheck.note_edit(&path);
            recheck.run(&project.tree, &project.settings);
            let whole = lint(&project.tree, &project.settings);
            assert_eq!(described(recheck.findings()), described(&whole));
            rules_met.extend(whole.iter().map(|finding| finding.rule.name));
        }
    }
    for rule in ["ambiguous-sample", "dropped-slot", "unknown-slot", "too-large", "duplicate-line"]
    {
        assert!(rules_met.contains(rule), "no tree broke {rule}");
    }
}
