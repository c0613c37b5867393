//! How names are spelt in code. Two names with one spelling collide, which the linters report.

use std::fmt::Write;

/// `CurrentTemperature` for `current_temperature`. Capitals inside a word stay, as in `HassTurnOn`.
pub fn pascal_case(name: &str) -> String {
    let mut spelt = String::new();
    for word in name.split(|c: char| !c.is_alphanumeric()) {
        for (at, c) in word.char_indices() {
            push_ascii(&mut spelt, if at == 0 { c.to_ascii_uppercase() } else { c }, 'U');
        }
    }
    if spelt.is_empty() { "Unnamed".into() } else { unreserved(spelt) }
}

/// Like [`pascal_case`], for a name whose letter case means nothing: `EnUs` for `en-US`.
pub fn title_case(name: &str) -> String {
    pascal_case(&name.to_ascii_lowercase())
}

/// `living_room` for `living room`.
pub fn snake_case(name: &str) -> String {
    let mut spelt = String::new();
    for c in name.chars() {
        push_ascii(&mut spelt, if c.is_alphanumeric() { c } else { '_' }, 'u');
    }
    if spelt.is_empty() { "unnamed".into() } else { unreserved(spelt) }
}

/// Letters outside ASCII are spelt by number, since not all of them may stand in an identifier.
fn push_ascii(spelt: &mut String, c: char, marker: char) {
    if c.is_ascii() {
        spelt.push(c);
    } else {
        let _ = write!(spelt, "{marker}{:x}", u32::from(c));
    }
}

/// The `_` that such a name gains can make it another name, so it counts as part of the spelling.
fn unreserved(spelt: String) -> String {
    match &*spelt {
        "self" | "Self" | "super" | "crate" | "_" => spelt + "_",
        _ if spelt.starts_with(|c: char| c.is_ascii_digit()) => format!("_{spelt}"),
        _ => spelt,
    }
}
