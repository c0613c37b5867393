mod explain;
mod nearest;
mod requests;
mod sentences;
mod typed;

use std::path::PathBuf;

use ovos_locale_engine::Recognizer;
use ovos_locale_syntax::Role;
use requests::{Answer, Request};
use typed::Types;

use crate::outcome::{Failure, Outcome};
use crate::sentences::{holds_sentences, only_for_sentences};
use crate::tree_args::TreeArgs;
use crate::usable_tree::UsableTree;

/// Find the intent of an utterance
///
/// Each answer is one line: {"intent": NAME or null, "slots": {…}}, and with typed slots also
/// "values": {…}. Without UTTERANCE, every line of standard input gets its answer, and the exit status is 0.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    tree: TreeArgs,
    /// What the user said
    utterance: Option<String>,
    /// The language; the closest one is used
    #[arg(long, value_name = "TAG")]
    lang: String,
    /// Read lines of {"text": …, "context": …, "now": …}, and print nothing but JSON on standard output
    #[arg(long)]
    json: bool,
    /// Say which line won and why, and what lost; or with no match, which lines came nearest
    #[arg(long)]
    explain: bool,
    /// With typed slots: the time that dates count from, such as 2026-03-04T10:00 [default: the clock's]
    #[arg(long, value_name = "TIME", value_parser = typed::parse_now)]
    now: Option<jiff::civil::DateTime>,
    /// For Home Assistant sentences: a JSON file of run-time lists, such as {"area": ["Kitchen"]}
    #[arg(long, value_name = "FILE")]
    lists: Option<PathBuf>,
    /// For Home Assistant's custom sentences: the built-in ones, as the package's JSON or a checkout
    #[arg(long, value_name = "PATH")]
    base: Option<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    if holds_sentences(&args.tree.path) {
        return sentences::run(&args);
    } else if (args.lists.is_some() || args.base.is_some()) && args.tree.path.is_dir() {
        return Err(only_for_sentences("`--lists` and `--base`"));
    }
    let tree = UsableTree::open(&args.tree, &args.lang, Default::default())?;
    if args.now.is_some() && !tree.model.settings().typed_slots() {
        return Err(Failure::Usage(
            "`--now` is for dates in typed slots; add `--typed-slots`".into(),
        ));
    }
    let types = Types::of(&tree);
    let catalog = ovos_locale_engine::build::Catalog::new(&tree.model);
    let table = catalog.build_recognizer_of(tree.row);
    let recognizer = Recognizer::new(table.as_blob(), 0);
    let explainer = args.explain.then(|| explain::Explainer::new(&tree, recognizer, &types));

    requests::serve(args.utterance.as_deref(), args.json, |Request { text, now, .. }| {
        let now = match now.filter(|_| types.words().is_some()) {
            Some(now) => Some(
                typed::parse_now(now.as_str().unwrap_or_default())
                    .map_err(|why| format!("`now`: {why}"))?,
            ),
            None => args.now,
        };
        let found = types.matches(recognizer, text).next();
        let mut answer = Answer { values: types.values(found.as_ref(), now), ..Answer::default() };
        if let Some(found) = found {
            let file = catalog.origin(tree.row, Role::Intent, found.name());
            answer.intent = file.map(|it| it.resource.name.clone());
            let filled = found.captures().filter(|capture| !capture.refused);
            answer.slots = filled.map(|it| (it.name.into(), it.value.into())).collect();
        }
        answer.explanation = explainer.as_ref().map(|explainer| explainer.explain(text));
        Ok(answer)
    })
}
