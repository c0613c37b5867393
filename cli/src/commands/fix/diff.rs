//! Shows a rewrite as a unified diff. Templates stand alone, so there are no lines of context.

use std::io::{self, Write};
use std::path::Path;

use ovos_locale_project::report::{Style, location, plain};

use super::rewrite::{Rewrite, lines};

pub fn write(out: &mut dyn Write, path: &Path, rewrite: &Rewrite, style: Style) -> io::Result<()> {
    let path = location(path, None);
    let (from, to) = if rewrite.utf16.is_some() { ("\t(UTF-16)", "\t(UTF-8)") } else { ("", "") };
    writeln!(
        out,
        "{}\n{}",
        style.paint("1", &format!("--- {path}{from}")),
        style.paint("1", &format!("+++ {path}{to}"))
    )?;
    let mut kept = rewrite.origins.iter().zip(lines(&rewrite.new)).peekable();
    let mut new_number = 0;
    for (at, old) in lines(&rewrite.old).into_iter().enumerate() {
        let new = kept.next_if(|&(&origin, _)| origin == at).map(|(_, line)| line);
        new_number += usize::from(new.is_some());
        if new != Some(old) {
            let length = if new.is_some() { "" } else { ",0" };
            writeln!(
                out,
                "{}",
                style.paint("36", &format!("@@ -{} +{new_number}{length} @@", at + 1))
            )?;
            writeln!(out, "{}", style.paint("31", &format!("-{}", plain(old))))?;
            if let Some(new) = new {
                writeln!(out, "{}", style.paint("32", &format!("+{}", plain(new))))?;
            }
        }
    }
    Ok(())
}
