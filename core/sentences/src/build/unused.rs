//! Rules and lists that no sentence uses.

use std::collections::BTreeSet;

use super::model::Model;
use super::problem::{At, Fault, Problems};

pub(super) fn report(model: &Model, used: &BTreeSet<At>, problems: &mut Problems) {
    let groups = model.intents.iter().flat_map(|intent| &intent.groups);
    for definitions in
        [&model.definitions].into_iter().chain(groups.map(|group| &group.definitions))
    {
        for (name, _) in definitions.rules.values().filter(|rule| !used.contains(&rule.0.at)) {
            let message = format!("no sentence uses the rule `<{}>`", name.text);
            problems.report(Fault::UnusedRule, name.at, message, "use it, or remove it");
        }
        for (name, _) in definitions.lists.values().filter(|list| !used.contains(&list.0.at)) {
            let message = format!("no sentence uses the list `{{{}}}`", name.text);
            problems.report(Fault::UnusedList, name.at, message, "use it, or remove it");
        }
    }
}
