mod repository;

use std::path::PathBuf;

use clap::ValueHint;

use crate::outcome::Outcome;

/// Run expected utterances, and print each failure and a tally
///
/// For Home Assistant's repository, its `tests` are run by its own rules for intents, combinations and
/// slots, and templates that no test reaches are reported. Responses are not rendered.
#[derive(clap::Args)]
pub struct Args {
    /// Home Assistant's repository, or a folder or file in it
    #[arg(value_hint = ValueHint::DirPath)]
    path: PathBuf,
    /// Only the language that is closest to this one
    #[arg(long, value_name = "TAG", value_delimiter = ',')]
    lang: Option<Vec<String>>,
}

pub fn run(args: Args) -> Outcome {
    repository::run(&args.path, args.lang)
}
