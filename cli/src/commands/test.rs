mod cases;
mod repository;

use std::path::PathBuf;

use clap::ValueHint;

use super::matching::MatchArgs;
use crate::outcome::{Failure, Outcome};
use crate::sentences::holds_sentences;
use crate::tree_args::TreeArgs;

const CASES: &str = "cases.txt";

/// Run expected utterances, and print each failure and a tally
///
/// For a locale folder, each line of CASES is `UTTERANCE => INTENT SLOT=VALUE…` or `UTTERANCE => none`,
/// and a line such as `[de-DE]` sets the language.
///
/// For Home Assistant's repository, its `tests` are run by its own rules for intents, combinations and
/// slots, and templates that no test reaches are reported. Responses are not rendered.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    tree: TreeArgs,
    /// For a locale folder: the file of cases [default: cases.txt beside it]
    #[arg(value_hint = ValueHint::FilePath)]
    cases: Option<PathBuf>,
    #[command(flatten)]
    matching: MatchArgs,
    /// Only the language that is closest to this one
    #[arg(long, value_name = "TAG", value_delimiter = ',')]
    lang: Option<Vec<String>>,
}

pub fn run(args: Args) -> Outcome {
    let path = &args.tree.path;
    match &args.cases {
        Some(_) if holds_sentences(path) => Err(Failure::Usage(
            "a file of cases is for a locale folder; Home Assistant's repository has its own `tests`".into(),
        )),
        Some(cases) => cases::run(&args, cases),
        None if path.is_dir() && !holds_sentences(path) => {
            let mut places = [path.with_file_name(CASES), path.join("..").join(CASES)].into_iter();
            let missing = format!("{} has no `{CASES}` beside it; name a file of cases after it", path.display());
            cases::run(&args, &places.find(|it| it.is_file()).ok_or(Failure::Usage(missing))?)
        }
        None => {
            args.matching.refuse_for_sentences()?;
            repository::run(path, args.lang)
        }
    }
}
