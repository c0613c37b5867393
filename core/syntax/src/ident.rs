//! The Rust identifiers that names become. The linter needs them too, to report two that collide.

use std::fmt::Write;

/// Keywords of every edition, reserved ones included.
const KEYWORDS: [&str; 48] = [
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn",
    "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let",
    "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return",
    "static", "struct", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use",
    "virtual", "where", "while", "yield",
];
/// Keywords that have no raw form.
const NEVER_RAW: [&str; 5] = ["self", "Self", "super", "crate", "_"];

/// The type or variant for a resource name or a language tag: `CurrentTemperature`, `EnUs`.
pub fn type_name(name: &str) -> String {
    pascal_case(&name.to_ascii_lowercase())
}

/// Like [`type_name`], but keeps the capitals inside a word: `HassTurnOn` stays as it is.
pub fn pascal_case(name: &str) -> String {
    let mut ident = String::new();
    for word in name.split(|c: char| !c.is_alphanumeric()) {
        for (at, c) in word.char_indices() {
            push_ascii(&mut ident, if at == 0 { c.to_ascii_uppercase() } else { c }, 'U');
        }
    }
    legal(if ident.is_empty() { "Unnamed".into() } else { ident })
}

/// The field for a slot or list name, with `r#` if it is a keyword.
pub fn field_name(name: &str) -> String {
    let mut ident = String::new();
    for c in name.chars() {
        push_ascii(&mut ident, if c.is_alphanumeric() { c } else { '_' }, 'u');
    }
    legal(if ident.is_empty() { "unnamed".into() } else { ident })
}

/// Letters outside ASCII are spelt by number, since not all of them may stand in an identifier.
fn push_ascii(ident: &mut String, c: char, marker: char) {
    if c.is_ascii() {
        ident.push(c);
    } else {
        let _ = write!(ident, "{marker}{:x}", u32::from(c));
    }
}

fn legal(ident: String) -> String {
    if ident.starts_with(|c: char| c.is_ascii_digit()) {
        format!("_{ident}")
    } else if NEVER_RAW.contains(&ident.as_str()) {
        format!("{ident}_")
    } else if KEYWORDS.contains(&ident.as_str()) {
        format!("r#{ident}")
    } else {
        ident
    }
}
