//! Characters that an editor does not show.

/// Whether `c` takes no room on a screen: a control other than whitespace, or what Unicode calls
/// default-ignorable, such as a direction mark or a zero-width space.
pub fn is_invisible(c: char) -> bool {
    match c {
        ' '..='~' => false,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}' => true,
        '\u{115f}'..='\u{1160}' | '\u{17b4}'..='\u{17b5}' | '\u{180b}'..='\u{180f}' => true,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => true,
        '\u{fe00}'..='\u{fe0f}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' => true,
        '\u{e0000}'..='\u{e0fff}' => true,
        _ => c.is_control() && !c.is_whitespace(),
    }
}

/// Whether a line looks blank or like a `#` comment, and so holds no template.
pub fn is_blank_or_comment(line: &str) -> bool {
    for c in line.chars() {
        if !c.is_whitespace() && !is_invisible(c) {
            return c == '#';
        }
    }
    true
}
