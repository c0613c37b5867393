//! The Rust identifiers that names become.

#[cfg(feature = "sentences")]
pub(crate) use ovos_locale_project::names::pascal_case;
use ovos_locale_project::names::snake_case;
pub(crate) use ovos_locale_project::names::title_case as type_name;

/// Keywords of every edition, reserved ones included.
const KEYWORDS: [&str; 48] = [
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn",
    "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let",
    "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return",
    "static", "struct", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use",
    "virtual", "where", "while", "yield",
];

/// The field for a slot or list name, with `r#` if it is a keyword.
pub fn field_name(name: &str) -> String {
    let field = snake_case(name);
    if KEYWORDS.contains(&field.as_str()) { format!("r#{field}") } else { field }
}
