use super::base_name::proper_name;
use crate::draft::Draft;
use crate::{Context, Repair, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "file-name-case",
    clause: Some("OVOS-INTENT-2 §2"),
    what: "Capital letters in a file's name or extension.",
    why: "Windows and macOS find such a file under any spelling and Linux does not, so a skill can work for its \
          author and fail on the device.",
    fix: Some(
        "Writes the extension in small letters. Capitals before it are repaired as `base-name`.",
    ),
    bad: &[("en-US/hello.Dialog", "Hello!\n")],
    good: &[("en-US/hello.dialog", "Hello!\n")],
    ..Rule::SPEC_WARNING
};

pub(super) fn check(cx: &mut Context<'_>) {
    for resource in cx.resources.clone().iter() {
        let path = resource.path();
        let has_plain_extension =
            path.as_os_str().as_encoded_bytes().ends_with(resource.role.extension().as_bytes());
        if has_plain_extension
            && (resource.name == resource.key || resource.name == resource.name.to_lowercase())
        {
            continue;
        }
        // A new base name is `base-name`'s to give, since calling code must follow it.
        let name = proper_name(resource);
        let keeps_base_name = resource.name == resource.key;
        let help = name
            .as_ref()
            .map_or("use small letters".into(), |name| format!("rename it to `{name}`"));
        cx.report(Draft::on(path, "this file's name has capital letters").help(help).repair(
            name.filter(|_| keeps_base_name).map(|name| Repair::Rename { path: path.into(), name }),
        ));
    }
}
