//! `match` for Home Assistant sentences.

use ovos_locale_project::report::plain;
use ovos_locale_sentences::{Query, Sentences};

use super::Args;
use super::requests::{self, Answer, Request};
use crate::outcome::Outcome;
use crate::output::note;
use crate::sentences::{Usable, json};

pub fn run(args: &Args) -> Outcome {
    let Args { tree, lang, lists, base, .. } = args;
    let usable = Usable::open(&tree.path, Some(lang), lists.as_deref(), base.as_deref())?;
    let (project, lists) = (&usable.project, usable.lists());
    let mut missing = project.runtime_lists();
    missing.retain(|name| lists.iter().all(|(given, _)| given != name));
    if !missing.is_empty() {
        let names =
            Vec::from_iter(missing.iter().map(|name| format!("`{{{}}}`", plain(name)))).join(", ");
        note(format_args!("note: nothing matches {names} until `--lists` gives entries"));
    }

    let language = &project.languages[0];
    let tables = language.tables();
    let sentences = Sentences::from_blob(tables.as_blob());
    requests::serve(args.utterance.as_deref(), args.json, |Request { text, context, .. }| {
        let context = json::pairs(context).collect();
        let query = Query::new(&lists).context(&context);
        let mut answer = Answer::default();
        if let Some(found) = sentences.recognize(text, &query) {
            answer.intent = Some(found.intent().into());
            let slots = found.slots().iter();
            answer.slots = slots.map(|it| (it.name.into(), json::from_value(&it.value))).collect();
        }
        answer.explanation =
            args.explain.then(|| project.explain(language, sentences, text, &query));
        Ok(answer)
    })
}
