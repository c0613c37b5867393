use ovos_locale_project::Settings;
use ovos_locale_project::report::{Style, human, spec_line, spec_version_note, warning_summary};

use crate::{findings, skill};

#[test]
fn a_build_sums_up_warnings_by_rule() {
    let skill = skill(&[
        ("en-US/a.voc", "go\ngo\ngo\n"),
        ("en-US/b.voc", "(stop)\n"),
        ("de-DE/a.voc", "los\n"),
    ]);
    let found = findings(skill.path(), &Settings::default());
    let summary = warning_summary(&found).join("\n").replace('\\', "/");
    insta::assert_snapshot!(format!("{summary}\n{}", spec_version_note(&found).unwrap()));
}

#[test]
fn the_caret_stays_under_its_character() {
    let long = "word ".repeat(40);
    let text = format!("打开\t灯 (\ncafe\u{301} (\n{long}( {long}\n");
    let found = findings(skill(&[("en-US/a.voc", text)]).path(), &Settings::default());
    let reports: Vec<String> =
        found.iter().map(|it| human(it, Style::Plain).replace('\\', "/")).collect();
    insta::assert_snapshot!(reports.join("\n"));
}

#[test]
#[cfg(unix)]
fn text_from_files_cannot_start_a_line_or_steer_a_terminal() {
    let skill = skill(&[("en-US/a\ncargo::error=x.voc", "\x1b[2J \u{202e}{a\u{2028}b}\n")]);
    let found = findings(skill.path(), &Settings::default());
    assert!(found.len() >= 2);
    for finding in &found {
        for text in [human(finding, Style::Plain), spec_line(finding)] {
            assert!(
                !text.contains(['\x1b', '\u{202e}', '\u{2028}']) && !text.contains("\ncargo::"),
                "{text}"
            );
        }
    }
}
