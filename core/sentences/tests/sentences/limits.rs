use crate::{Home, file, read};

#[track_caller]
fn is_too_large(yaml: String) {
    let project = read(&[("en/a.yaml", yaml)]);
    let errors: Vec<_> =
        project.findings.iter().filter(|it| it.is_error()).map(|it| it.rule.name).collect();
    assert!(!errors.is_empty() && errors.iter().all(|&rule| rule == "too-large"), "{errors:?}");
    assert_eq!(Home::of(&project).hear("a"), "-");
}

fn chain(length: usize, link: impl Fn(usize) -> String) -> String {
    (0..length).map(|n| format!("  {}\n", link(n))).collect()
}

#[test]
fn an_alias_bomb_is_refused() {
    let levels = chain(40, |n| format!("a{}: &a{0} [*a{n}, *a{n}, *a{n}]", n + 1));
    is_too_large(file("a", &format!("responses:\n  a0: &a0 x\n{levels}")));
}

#[test]
fn deep_nesting_is_refused() {
    is_too_large(file("a", &format!("responses: {}", "[".repeat(100_000))));
    is_too_large(file("a", &format!("responses:\n{}x", "- ".repeat(100_000))));
    is_too_large(file(
        "a",
        &format!(
            "responses:\n  a0: &a0 x\n{}",
            chain(100, |n| format!("a{}: &a{0} [*a{n}]", n + 1))
        ),
    ));
    is_too_large(file(&"(".repeat(30_000), ""));
    is_too_large(file(
        "<r0>",
        &format!(
            "expansion_rules:\n  r1000: a\n{}",
            chain(1000, |n| format!("r{n}: <r{}>", n + 1))
        ),
    ));
    let nested = |n| format!("r{n}: {}<r{}>{}", "(b|c ".repeat(60), n + 1, ")".repeat(60));
    is_too_large(file("<r0>", &format!("expansion_rules:\n  r60: a\n{}", chain(60, nested))));
}

#[test]
fn what_would_be_huge_written_out_is_refused() {
    is_too_large(file(
        "<r0>",
        &format!(
            "expansion_rules:\n  r50: a\n{}",
            chain(50, |n| format!("r{n}: <r{}> <r{0}>", n + 1))
        ),
    ));
    is_too_large(file(&format!("({})", ["a"; 70].join(";")), ""));
    is_too_large(file(&"a ".repeat(40_000), ""));
    is_too_large(file("{0..99999999999999999999:n}", ""));
    is_too_large(file(
        "a",
        &format!("      requires_context:\n{}", chain(33, |n| format!("      k{n}: 1"))),
    ));
}

#[test]
fn a_language_of_too_many_bytes_is_refused_unread() {
    let files = ["en/a.yaml", "en/b.yaml", "en/c.yaml"].map(|path| (path, vec![b'['; 11 << 20]));
    assert_eq!(crate::places(&read(&files)), ["too-large en/c.yaml"]);
}

#[test]
fn what_is_within_the_limits_matches() {
    Home::new(&format!("{}a{}", "(b|".repeat(64), ")".repeat(64)), "").answers(&[("a", "Do")]);
    Home::new("(a;b;c;d;e;f;g;h;i;j)", "")
        .answers(&[("j a i b h c g d f e", "Do"), ("j a i b h c g d f f", "-")]);
}

/// These would take 2^60 steps, or 4000^5, without the search's memory of where it has been.
#[test]
fn ambiguity_does_not_make_matching_exponential() {
    let many = "a ".repeat(60);
    Home::new(&format!("{}b", "[a] (a|a[x]|[y]a|[z]) ".repeat(60)), "")
        .answers(&[(&format!("{many}b b"), "-"), (&format!("{many}b"), "Do")]);
    let home = Home::new("{w} a {w} a {w} a {w} a {w} b", "lists: {w: {wildcard: true}}");
    home.answers(&[(&format!("b {}", "a ".repeat(4000)), "-")]);
}

#[test]
fn an_utterance_past_the_limit_matches_nothing() {
    let home = Home::new("{w}", "lists: {w: {wildcard: true}}");
    assert_ne!(home.hear(&"a".repeat(8192)), "-");
    assert_eq!(home.hear(&"a".repeat(8193)), "-");
}

#[test]
fn no_template_or_utterance_panics() {
    const PARTS: [&str; 30] = [
        "(", ")", "[", "]", "|", ";", " ", " ", "a", "b ", "-", "_", "é", "İ", "好", "\\", ".",
        "'", "1", "one", "please", "{w}", "{n}", "{c}", "{name}", "<r>", "{", ">", "@", ":",
    ];
    let mut state = 7u64;
    let mut text = |parts: &[&str]| -> String {
        let mut below = |n: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as usize % n
        };
        (0..below(7)).map(|_| parts[below(parts.len())]).collect()
    };
    let mut matched = 0;
    for round in 0..60 {
        let templates: String = (0..40)
            .map(|_| format!("        - '{}'\n", text(&PARTS).replace('\'', "''")))
            .collect();
        let more = format!(
            "{templates}skip_words: [please]\nsettings: {{ignore_whitespace: {}}}\nexpansion_rules: {{r: '[a]'}}\n\
             lists: {{w: {{wildcard: true}}, n: {{range: {{from: -1, to: 1, fractions: tenths}}}}, c: {{values: ['-', a b, '[b]', '{{w}}a']}}}}",
            round % 2 == 0
        );
        let home = Home::of(&read(&[("a.yaml", file("a", &more))]));
        matched += (0..100).filter(|_| home.hear(&text(&PARTS[6..21])) != "-").count();
    }
    assert!(matched > 500, "{matched}");
}
