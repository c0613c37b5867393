//! Whole conversations with the program.

use std::io::Write;
use std::process::{Command, Stdio};

/// Types the lines that start with `>`, and expects the others.
fn assert_conversation(arguments: &[&str], script: &str) {
    let (typed, said): (Vec<_>, Vec<_>) = script.lines().partition(|line| line.starts_with('>'));
    let mut program = Command::new(env!("CARGO_BIN_EXE_booking"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let replies: String = typed.iter().map(|line| [line[1..].trim(), "\n"].concat()).collect();
    program.stdin.take().unwrap().write_all(replies.as_bytes()).unwrap();
    let output = program.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_eq!(String::from_utf8(output.stdout).unwrap().lines().collect::<Vec<_>>(), said);
}

fn conversation_in_readme(index: usize) -> &'static str {
    let block = include_str!("../README.md").split("```text\n").nth(index + 1).unwrap();
    block.split("```").next().unwrap()
}

#[test]
fn books_a_table_in_friendly_english() {
    assert_conversation(&[], conversation_in_readme(0));
}

#[test]
fn books_a_table_in_formal_spanish() {
    assert_conversation(&["es", "formal"], conversation_in_readme(1));
}
