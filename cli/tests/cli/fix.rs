use std::fs;

use crate::skill::{Skill, utf16};

/// What `fix` makes of one file, beside the source language's if one is given.
fn fixed(name: &str, text: &str, original: Option<&str>) -> String {
    let path = format!("es-ES/{name}");
    let mut files = vec![(path.clone(), text)];
    files.extend(original.map(|text| (format!("en-US/{name}"), text)));
    let skill = Skill::new(&files);
    assert_eq!(skill.run("fix locale --write").code, 0);
    assert_eq!(skill.run("fix locale").out, "", "a second run has more to do for {text:?}");
    skill.read(&path)
}

#[test]
fn what_has_one_right_repair_is_repaired() {
    let cases = [
        ("a.dialog", "My IP is {{ ip }}.", "My IP is {ip}."),
        (
            "a.intent",
            "call {Person}\ncook {dish)\ntime in {city",
            "call {person}\ncook {dish}\ntime in {city}",
        ),
        ("a.voc", "fim de semana|final da tarde", "(fim de semana|final da tarde)"),
        ("a.entity", "red|dark blue", "(red|dark blue)"),
        ("a.dialog", "It is {\u{200f}day}.", "It is {day}."),
        ("a.intent", "stop (the) music, (please)!", "stop the music, please!"),
        ("a.intent", "(set ) the ((volume)) ( up )", "set the volume up"),
        ("a.intent", "（打开｜开启）｛room｝的灯", "(打开|开启){room}的灯"),
        ("a.dialog", "（好|行）（真的）", "(好|行)（真的）"),
        ("a.intent", "(打开｜开启)灯", "(打开|开启)灯"),
        ("a.dialog", "(Well,) ((yes, sir|no))", "Well, (yes, sir|no)"),
        ("a.voc", "go\n(go)\nstop\ngo", "go\nstop"),
    ];
    for (name, text, expected) in cases {
        assert_eq!(fixed(name, text, None), expected);
    }
}

#[test]
fn what_needs_judgement_is_left() {
    let cases = [
        ("a.intent", "turn it on|off right now"),
        ("a.intent", "play|start {song}"),
        (
            "a.intent",
            "what is the weather today|tomorrow\nturn it on | switch it on\nan|ausschalten",
        ),
        ("a.dialog", "Good morning|evening."),
        ("a.dialog", "Itt van a(z) {n}.\n{n} Minute(n)\n{n}(e)an\n{n} minuto (s)\n{n} ami (-e)"),
        ("a.intent", "(un)lock it\n(day|hour)(s)\njour((s))\n打开(所有)灯\nélu(e)(s)"),
        ("a.dialog", "# {n}: feminine\nSolo {n}.\n# {n}: masculine\nSolo {n}."),
        ("a.dialog", "In Tokyo (Japan)."),
        ("a.voc", "(\u{200f}#1) hit\n(\u{200f})\n<Nothing>"),
        ("a.intent", "time in {city now"),
        ("a.intent", "(({query}))"),
        ("a.voc", "a|b) (c|d"),
        ("a.voc", "yes|"),
        ("a.voc", "<<<<<<< HEAD\ngo\nrun\n=======\ngo\nwalk\n>>>>>>> topic"),
        ("a.intent", "(spiel/spiele) {song}\n(spiel, spiele) {song}\n(spiel; starte) {song}"),
        ("a.voc", "(an\\aus)\n(an ¦ aus)\n(打开、开启)灯\nlos (jetzt/)"),
        ("a.dialog", "cafe\u{301} {a}\nCafé {a}\ncafé, {a}\ncafe {a}\ncafé {b}"),
        ("a.voc", "(#1) hit"),
        ("a.voc", "打开（所有）灯"),
        ("a.dialog", "It is {0:.1f} degrees."),
        ("a.prompt", "(a)\n(a)\n{ x }"),
    ];
    for (name, text) in cases {
        assert_eq!(fixed(name, text, None), text);
    }
}

#[test]
fn a_translated_slot_is_restored_only_when_one_candidate_exists() {
    let fix = |text| fixed("a.dialog", text, Some("Your {item} arrives on {day}."));
    for text in ["{item} el {dia}", "{item} el {día}", "{item} el { Dia }"] {
        assert_eq!(fix(text), "{item} el {day}");
    }
    assert_eq!(fix("{item} el {day}\n{cosa}: {day}"), "{item} el {day}\n{item}: {day}");
    for text in
        ["{cosa} el {dia}", "el {dia}", "{item} el {day} a {hora}", "{item} en {duration:tiempo}"]
    {
        assert_eq!(fix(text), text);
    }
}

#[test]
fn every_other_byte_is_kept() {
    let text = "\u{feff}# (a)\r\n\r\n  (one)\ttwo \r\nthree\u{a0}e\u{301}\rone two\n# end";
    assert_eq!(
        fixed("a.voc", text, None),
        "\u{feff}# (a)\r\n\r\n  one\ttwo \r\nthree\u{a0}e\u{301}\n# end"
    );
}

#[test]
fn it_shows_a_diff_and_writes_only_when_asked() {
    let skill = Skill::new(&[
        (
            "en-us/what.time.is.it.intent",
            "time in {City}\ntime in {city}\n(the) time at {city}\n".into(),
        ),
        ("en-us/hello.DIALOG", utf16("(Hello)\n", u16::to_le_bytes)),
    ]);
    let before = skill.files();
    insta::assert_snapshot!("shown", skill.run("fix locale").transcript());
    assert_eq!(skill.files(), before);
    insta::assert_snapshot!("written", skill.run("fix locale --write").transcript());
    assert_eq!(
        Vec::from_iter(skill.files().into_keys()),
        ["en-US/hello.dialog", "en-US/what_time_is_it.intent"]
    );
    assert_eq!(skill.run("lint locale --strict").code, 0);
}

#[test]
#[cfg(target_os = "linux")]
fn no_file_or_folder_is_overwritten() {
    let skill = Skill::new(&[
        ("en-US/a.b.voc", "one"),
        ("en-US/sub/a_b.voc", "two"),
        ("en-US/c-d.voc", "three"),
        ("en-US/c.d.voc", "four"),
        ("en-US/E.voc", "five"),
        ("en-US/e.voc/notes.txt", "six"),
        ("en-us/f.voc", "seven"),
    ]);
    let before = skill.files();
    assert_eq!(skill.run("fix locale --write").err.matches("is not renamed").count(), 5);
    assert_eq!(skill.files(), before);
}

#[test]
fn an_allowed_rule_is_not_repaired() {
    let skill = Skill::new(&[("en-US/A.voc", "(go)")]);
    fs::write(skill.path("../ovos-locale.toml"), "allow = ['base-name']").unwrap();
    skill.run("fix locale --write");
    assert_eq!(skill.files(), [("en-US/A.voc".into(), "go".into())].into());
}

#[test]
#[cfg(unix)]
fn links_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let skill = Skill::new(&[
        ("pt-pt/a.b.voc", "(sim)"),
        ("pt-pt/locked.voc", "(não)"),
        ("../outside.voc", "(fora)"),
    ]);
    symlink("pt-pt", skill.path("pt")).unwrap();
    symlink("../../outside.voc", skill.path("pt-pt/linked.voc")).unwrap();
    fs::set_permissions(skill.path("pt-pt/a.b.voc"), fs::Permissions::from_mode(0o664)).unwrap();
    fs::set_permissions(skill.path("pt-pt/locked.voc"), fs::Permissions::from_mode(0o444)).unwrap();
    let run = skill.run("fix locale --write");
    assert!(run.code == 1 && run.err.contains("locked.voc: the file is read-only"), "{run:?}");
    assert_eq!(
        ["pt/a_b.voc", "pt/locked.voc", "pt/linked.voc"].map(|it| skill.read(it)),
        ["sim", "(não)", "(fora)"]
    );
    assert_eq!(fs::metadata(skill.path("pt/a_b.voc")).unwrap().permissions().mode() & 0o777, 0o664);
}

#[test]
fn files_that_cannot_be_written_are_said_to_be_so() {
    let skill = Skill::new(&[("en-us/Call.Me.intent", "call {Person}"), ("en-us/a.b.voc", "go")]);
    let before = skill.files();
    for name in before.keys() {
        let mut permissions = fs::metadata(skill.path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(skill.path(name), permissions).unwrap();
    }
    insta::assert_snapshot!("read_only", skill.run("fix locale --write").transcript());
    assert_eq!(skill.files(), before);
}
