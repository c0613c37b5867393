//! Shows a rewrite as a unified diff. Templates stand alone, so there are no lines of context.

use std::io::{self, Write};
use std::path::Path;

use ovos_locale_project::report::{Style, location, plain};

use super::rewrite::{Rewrite, lines};

const BOLD: &str = "1";
const RED: &str = "31";
const GREEN: &str = "32";
const CYAN: &str = "36";

pub fn write(out: &mut dyn Write, path: &Path, rewrite: &Rewrite, style: Style) -> io::Result<()> {
    let path = location(path, None);
    let (from, to) = if rewrite.utf16.is_some() { ("\t(UTF-16)", "\t(UTF-8)") } else { ("", "") };
    let mut paint = |color, line: String| writeln!(out, "{}", style.paint(color, &line));
    paint(BOLD, format!("--- {path}{from}"))?;
    paint(BOLD, format!("+++ {path}{to}"))?;
    let mut kept = rewrite.origins.iter().zip(lines(&rewrite.new)).peekable();
    let mut new_number = 0;
    for (at, old) in lines(&rewrite.old).into_iter().enumerate() {
        let new = kept.next_if(|&(&origin, _)| origin == at).map(|(_, line)| line);
        new_number += usize::from(new.is_some());
        if new != Some(old) {
            let length = if new.is_some() { "" } else { ",0" };
            paint(CYAN, format!("@@ -{} +{new_number}{length} @@", at + 1))?;
            paint(RED, format!("-{}", plain(old)))?;
            if let Some(new) = new {
                paint(GREEN, format!("+{}", plain(new)))?;
            }
        }
    }
    Ok(())
}
