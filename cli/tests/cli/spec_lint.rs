use crate::skill::Skill;

#[test]
fn it_prints_spec_findings_as_the_python_command_does() {
    let skill = Skill::new(&[
        ("en-US/play.intent", "press the (button)\n"),
        ("en-US/old.rx", "x\n"),
        ("english/play.intent", "press {it}\n"),
    ]);
    insta::assert_snapshot!(skill.spec_lint("locale").transcript());
    assert_eq!(skill.spec_lint("locale --spec-version 4").code, 0);
    assert_eq!(skill.spec_lint("locale --spec-version 4 --strict").code, 1);
    assert!(skill.spec_lint("locale/en-US").out.ends_with("\n\n1 error(s), 1 warning(s)\n"));
}

#[test]
fn a_clean_tree_passes_and_a_missing_one_is_a_finding() {
    let skill = Skill::new(&[("en-US/play.intent", "play\n")]);
    assert_eq!(
        skill.spec_lint("locale --strict").transcript(),
        "0 error(s), 0 warning(s)\n--- stderr\n--- exit status 0"
    );
    let missing = skill.spec_lint("nowhere");
    assert!(
        missing.code == 1 && missing.out.starts_with("nowhere: error: there is no such folder")
    );
}
