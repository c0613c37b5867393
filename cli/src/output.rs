//! The two streams. `println!` and `eprintln!` panic on a closed pipe, so commands use these.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use ovos_locale_lint::report::Style;

/// Lets `write` print results, and flushes them.
pub fn to_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    write(&mut out)?;
    out.flush()
}

/// Prints a line that is no result.
pub fn note(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

pub fn stdout_style() -> Style {
    style(io::stdout().is_terminal())
}

pub fn stderr_style() -> Style {
    style(io::stderr().is_terminal())
}

fn style(is_terminal: bool) -> Style {
    let value = |name| env::var_os(name).filter(|value| !value.is_empty());
    let forced = value("CLICOLOR_FORCE").is_some_and(|it| it != "0");
    // Windows consoles that understand escapes say so by setting one of these.
    let capable = match value("TERM") {
        Some(terminal) => terminal != "dumb",
        None => !cfg!(windows) || value("WT_SESSION").is_some(),
    };
    let colored = value("NO_COLOR").is_none() && (forced || (is_terminal && capable));
    if colored { Style::Colored } else { Style::Plain }
}

/// "1 error", "2 errors".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
