use serde_json::json;

use crate::skill::Skill;

fn skill() -> Skill {
    Skill::new(&[
        ("en-US/bye.dialog", "Bye!\n"),
        ("en-US/hello.dialog", "Hello!\n"),
        ("en-US/play.intent", "(play|start) [the] music\nplay music\n"),
        ("en-US/play.blacklist", "video\n"),
        ("en-US/yes.voc", "yes\n"),
        ("de-DE/bye.dialog", "# to do\n"),
        ("de-DE/play.intent", "spiele Musik\nspiele Musik\n"),
    ])
}

#[test]
fn a_table_shows_each_language() {
    insta::assert_snapshot!(skill().run("status locale --lang de-DE").transcript());
}

#[test]
fn json_has_one_object_a_language() {
    let rows = skill().run("status locale --json").json();
    assert_eq!(
        (&rows[0]["lang"], &rows[0]["source"], &rows[0]["samples"]),
        (&json!("en-US"), &json!(true), &json!(4))
    );
    let german = json!({
        "lang": "de-DE", "source": false, "translated": 1, "total": 4, "percent": 25, "samples": 1,
        "missing": ["bye.dialog", "hello.dialog", "yes.voc"], "errors": 1, "warnings": 1,
    });
    assert_eq!(rows[1..], [german]);
}
