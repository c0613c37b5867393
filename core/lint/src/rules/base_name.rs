use ovos_locale_syntax::Resource;

use crate::draft::Draft;
use crate::{Context, Repair, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "base-name",
    clause: Some("OVOS-INTENT-2 §2"),
    what: "A file whose name is not made of `a`-`z`, digits and `_`.",
    why: "The skill's code asks for a file by this name, on every kind of computer and in every language. \
          It is never translated.",
    fix: Some(
        "Renames the file, unless the new name is taken, and lists the names that calling code must follow.",
    ),
    bad: &[("en-US/what.time.is.it.intent", "what time is it\n")],
    good: &[("en-US/what_time_is_it.intent", "what time is it\n")],
    ..Rule::SPEC_ERROR
};

fn is_valid(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
}

/// The name that a file should have, if that is plain. In `stop.de.intent.intent` it is not.
pub(super) fn proper_name(resource: &Resource) -> Option<String> {
    let stem = resource.name.to_ascii_lowercase();
    let is_plain =
        stem.is_ascii() && !stem.ends_with(&format!(".{}", resource.role)) && stem.trim() == stem;
    (is_plain && is_valid(&resource.key)).then(|| format!("{}.{}", resource.key, resource.role))
}

pub(super) fn check(cx: &mut Context<'_>) {
    for resource in
        cx.resources.clone().iter().filter(|it| it.name != it.key || !is_valid(&it.name))
    {
        let name = proper_name(resource);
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
