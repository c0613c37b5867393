//! A simulated skill at a prompt.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use ovos_locale::IntentSet;

use super::Simulator;

/// How soon something that is spoken unasked shows.
const GLANCE: Duration = Duration::from_millis(100);

impl<I: IntentSet> Simulator<I> {
    /// Says each line of standard input, and prints what the skill speaks, until the input ends.
    /// The line "stop" is the core's "stop". A failure is printed to standard error.
    ///
    /// # Errors
    /// If the input cannot be read, or the output cannot be written.
    pub fn prompt(&self, lang: I::Lang) -> io::Result<()> {
        if io::stdin().is_terminal() {
            writeln!(io::stderr(), "Type what you would say. Ctrl-D ends.")?;
        }
        let (sender, lines) = mpsc::sync_channel(0);
        thread::Builder::new()
            .spawn(move || io::stdin().lines().try_for_each(|it| sender.send(it)))?;
        loop {
            let line = match lines.recv_timeout(GLANCE) {
                Ok(line) => line?,
                Err(RecvTimeoutError::Timeout) => String::new(),
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            };
            let spoken = match line.trim() {
                "" => Ok(Vec::new()),
                "stop" => self.stop(lang),
                sentence => self.say(lang, sentence),
            };
            let spoken =
                spoken.or_else(|it| writeln!(io::stderr(), "({it})").map(|()| Vec::new()))?;
            for line in spoken.into_iter().chain(std::iter::from_fn(|| self.listen(Duration::ZERO)))
            {
                writeln!(io::stdout(), "{line}")?;
            }
        }
    }
}
