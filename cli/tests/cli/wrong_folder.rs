//! The commands, given a folder that is no locale folder.

use crate::skill::Skill;

const FOREIGN: &str = "lib/python3.12/site-packages/other/locale/en-us/Their.File.dialog";

fn with_files(paths: &[&str]) -> Skill {
    Skill::new(&Vec::from_iter(paths.iter().map(|path| (path, "(Hello)"))))
}

#[test]
fn a_projects_root_is_refused_and_its_locale_folder_is_named() {
    for (root, environment, locale, other) in [
        ("project", "venv", "locale", "ui/main.qml"),
        ("project", "env", "src/my_skill/locale", "doc/Example.dialog"),
        ("bot", "env", "locale", "tests/Example.dialog"),
        ("my-ai", "venv", "res", "README.md"),
    ] {
        let skill = with_files(&[
            &format!("{root}/{environment}/{FOREIGN}"),
            &format!("{root}/{locale}/de/a.dialog"),
            &format!("{root}/{other}"),
        ]);
        let before = skill.files();
        for (command, code) in [("fix --write", Some(2)), ("lint", None), ("status", None)] {
            let run = skill.run(&format!("{command} locale/{root}"));
            let first = run.err.lines().next().unwrap_or_default().replace('\\', "/");
            assert!(first.ends_with(&format!("inside it: `locale/{root}/{locale}`")), "{run:?}");
            assert!(code.is_none_or(|code| code == run.code), "{run:?}");
        }
        assert_eq!(skill.files(), before);
    }
}

#[test]
fn a_folder_with_only_other_packages_is_refused() {
    let run = with_files(&[&format!("env/{FOREIGN}")]).run("fix locale --write");
    assert!(run.code == 2 && run.err.contains("one folder for each language"), "{run:?}");
}

#[test]
fn the_older_layout_gets_one_message() {
    let skill = with_files(&[
        "vocab/en-us/Hello.voc",
        "vocab/de/Hello.voc",
        "dialog/en-us/hello.dialog",
        "regex/en-us/name.rx",
    ]);
    insta::assert_snapshot!(skill.run("lint locale").transcript());
    assert_eq!(skill.run("status locale"), skill.run("lint locale"));
    assert_eq!(skill.run("fix locale --write").code, 2);
    assert_eq!(skill.spec_lint("locale").out.matches("[language-tag]").count(), 3);
}

#[test]
fn beside_languages_other_folders_are_left_alone() {
    let foreign = format!("env/{FOREIGN}");
    let languages = ["en_us/a.voc", "kab/a.voc", "de/to-do/b.voc", "de/ui/a.voc"];
    let skill = with_files(&[&languages[..], &[&foreign, "backup/a.voc"]].concat());
    assert_eq!(skill.run("fix locale --write").err.matches("is left alone").count(), 2);
    let left = skill.files().into_iter().filter(|(_, text)| text == b"(Hello)");
    assert_eq!(Vec::from_iter(left.map(|(path, _)| path)), ["backup/a.voc", &foreign]);
    assert_eq!(skill.run("fix locale/kab").code, 0);
}
