use clap::CommandFactory;
use clap_complete::Shell;

use crate::outcome::{Outcome, Status};
use crate::output::to_stdout;

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  ovos-locale completions bash > ~/.local/share/bash-completion/completions/ovos-locale"
)]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: Args) -> Outcome {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "ovos-locale", &mut script);
    Status::Fine.after(to_stdout(|out| out.write_all(&script)))
}
