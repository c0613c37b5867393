use crate::draft::Draft;
use crate::new_names::{NewNames, is_valid};
use crate::{Context, Repair, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "base-name",
    clause: Some("OVOS-INTENT-2 §2"),
    what: "A file whose name is not made of `a`-`z`, digits and `_`.",
    why: "The skill's code asks for a file by this name, on every kind of computer and in every language. \
          It is never translated.",
    fix: Some(
        "Renames the file, unless the new name is taken, and lists the names that calling code must follow. \
         Capitals part words, so `NoResults` becomes `no_results`, unless the tree already says `noresults`. \
         References to a vocabulary follow it.",
    ),
    bad: &[("en-US/what.time.is.it.intent", "what time is it\n")],
    good: &[("en-US/what_time_is_it.intent", "what time is it\n")],
    ..Rule::SPEC_ERROR
};

pub(super) fn check(cx: &mut Context<'_>) {
    let files = cx.resources.clone();
    let misnamed: Vec<_> = files.iter().filter(|it| !is_valid(&it.name)).collect();
    if misnamed.is_empty() {
        return;
    }
    let new_names = NewNames::new(cx);
    for resource in misnamed {
        let name = new_names.of(resource);
        let help = match &name {
            Some(name) => format!("rename it to `{name}`, here and in the code that uses it"),
            None => "use only `a`-`z`, digits and `_`; a file's name is never translated".into(),
        };
        cx.report(
            Draft::on(
                resource.path(),
                format!("`{}` is not a valid name for a file", resource.name),
            )
            .help(help)
            .repair(name.map(|name| Repair::Rename { path: resource.path().into(), name })),
        );
    }
}
