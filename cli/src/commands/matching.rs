mod explain;
mod nearest;
mod requests;
mod sentences;

use std::path::PathBuf;

use ovos_locale_engine::Recognizer;
use ovos_locale_syntax::Role;
use requests::{Answer, Request};

use crate::outcome::Outcome;
use crate::sentences::{holds_sentences, only_for_sentences};
use crate::tree_args::TreeArgs;
use crate::usable_tree::UsableTree;

/// Find the intent of an utterance
///
/// Each answer is one line: {"intent": NAME or null, "slots": {…}}. Without UTTERANCE, every line of
/// standard input gets its answer, and the exit status is 0.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    tree: TreeArgs,
    /// What the user said
    utterance: Option<String>,
    /// The language; the closest one is used
    #[arg(long, value_name = "TAG")]
    lang: String,
    /// Read lines of {"text": …, "context": …}, and print nothing but JSON on standard output
    #[arg(long)]
    json: bool,
    /// Say which line won and why, and what lost; or with no match, which lines came nearest
    #[arg(long)]
    explain: bool,
    /// For Home Assistant sentences: a JSON file of run-time lists, such as {"area": ["Kitchen"]}
    #[arg(long, value_name = "FILE")]
    lists: Option<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    if holds_sentences(&args.tree.path) {
        return sentences::run(&args);
    } else if args.lists.is_some() && args.tree.path.is_dir() {
        return Err(only_for_sentences("`--lists`"));
    }
    let tree = UsableTree::open(&args.tree, &args.lang, Default::default())?;
    let catalog = ovos_locale_engine::build::Catalog::new(&tree.model);
    let table = catalog.build_recognizer_of(tree.row);
    let recognizer = Recognizer::new(table.as_blob(), 0);
    let explainer = args.explain.then(|| explain::Explainer::new(&tree, &catalog, recognizer));

    requests::serve(args.utterance.as_deref(), args.json, |Request { text, .. }| {
        let mut answer = Answer::default();
        if let Some(found) = recognizer.matches(text).next() {
            let file = catalog.origin(tree.row, Role::Intent, found.name());
            answer.intent = file.map(|it| it.resource.name.clone());
            let filled = found.captures().filter(|capture| !capture.refused);
            answer.slots = filled.map(|it| (it.name.into(), it.value.into())).collect();
        }
        answer.explanation = explainer.as_ref().map(|explainer| explainer.explain(text));
        Ok(answer)
    })
}
