use ovos_locale_project::{looks_like_tag, tag_key};

use crate::draft::Draft;
use crate::{Context, Repair, Rule};

pub(crate) static RULE: Rule = Rule {
    name: "language-tag",
    clause: Some("OVOS-INTENT-2 §2"),
    what: "A language's folder whose name is not a BCP-47 tag.",
    why: "A device looks for its language by tag: two or three small letters, and then any script or region after \
          a hyphen, as in `de`, `pt-BR` or `zh-Hant-TW`. It does not find a folder with another name.",
    fix: Some(
        "Gives a tag its hyphens and its usual letter case (`en_us` and `en-us` become `en-US`), unless that name is taken.",
    ),
    bad: &[("english/hello.dialog", "Hello!\n")],
    good: &[("en-US/hello.dialog", "Hello!\n")],
    ..Rule::SPEC_WARNING
};

pub(super) fn check(cx: &mut Context<'_>) {
    for language in cx.languages.clone().iter() {
        let (tag, usual) = (&language.tag, usual_spelling(&language.tag));
        // The folder that the caller named keeps its name.
        let rename = usual.clone().filter(|usual| usual != tag && !cx.tree.single_language);
        let repair = rename.map(|name| Repair::Rename { path: language.path.clone(), name });
        if looks_like_tag(tag)
            && tag.bytes().take_while(|&it| it != b'-').all(|it| it.is_ascii_lowercase())
        {
            cx.offer(repair);
            continue;
        }
        let help = match usual {
            Some(usual) => format!("rename the folder to `{usual}`"),
            None if tag == "locale" => {
                "this looks like the locale folder itself: check it, not the skill's folder".into()
            }
            None => "name the folder after its language, as in `en-US` or `de`".into(),
        };
        cx.report(
            Draft::on(&language.path, format!("`{tag}` is not a language tag"))
                .help(help)
                .repair(repair),
        );
    }
}

/// The letter case of RFC 5646 §2.1.1, for a name that is surely meant as a tag: `old_files` is not.
fn usual_spelling(name: &str) -> Option<String> {
    let tag = tag_key(name);
    let lengths: Vec<usize> = tag.split('-').map(str::len).collect();
    if !looks_like_tag(&tag) || !matches!(lengths[..], [2] | [2, 2..=4, ..] | [3, 2] | [3, 4, 2]) {
        return None;
    }
    let mut in_extension = false;
    let spell = |(at, subtag): (usize, &str)| {
        in_extension |= subtag.len() == 1;
        match subtag.len() {
            _ if at == 0 || in_extension => subtag.into(),
            2 => subtag.to_ascii_uppercase(),
            4 => subtag[..1].to_ascii_uppercase() + &subtag[1..],
            _ => subtag.into(),
        }
    };
    Some(tag.split('-').enumerate().map(spell).collect::<Vec<String>>().join("-"))
}
