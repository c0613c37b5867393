use ovos_locale_syntax::{FaultKind, FaultKind::*, Role};

use crate::expand;

fn refusal(template: &str, vocabularies: &[(String, String)]) -> FaultKind {
    let vocabularies: Vec<_> = vocabularies.iter().map(|(name, text)| (&**name, &**text)).collect();
    expand(Role::Intent, template, &vocabularies).unwrap_err()[0].0
}

/// Vocabularies `v0`, `v1`, … of which each is `body` applied to the one before.
fn chain(length: usize, body: &str) -> Vec<(String, String)> {
    let link = |n: usize| {
        if n == 0 { "ab".into() } else { body.replace("PREVIOUS", &format!("<v{}>", n - 1)) }
    };
    (0..length).map(|n| (format!("v{n}"), link(n))).collect()
}

#[test]
fn oversized_templates_are_refused_without_being_expanded() {
    assert_eq!(refusal(&"(a|b)".repeat(400), &[]), TooManySamples(1_000_000));
    assert_eq!(refusal(&"(a|".repeat(65), &[]), TooDeep);
    assert_eq!(refusal(&"a".repeat(65_537), &[]), LineTooLong);
    assert_eq!(refusal(&("(a|b)".repeat(19) + &"x".repeat(1000)), &[]), TooMuchText);
    assert_eq!(
        refusal(&(0..33).map(|n| format!("x {{s{n}}} ")).collect::<String>(), &[]),
        TooManySlots
    );
    assert_eq!(refusal("<v15><v15>", &chain(16, "PREVIOUSPREVIOUS")), SampleTooLong);
    assert_eq!(refusal("<v64>", &chain(65, "PREVIOUS")), TooDeep);
    assert_eq!(refusal("<v9999>", &chain(10_000, "PREVIOUS PREVIOUS")), BrokenVocabulary);
}

#[test]
fn templates_at_the_limits_expand() {
    let nested = "(a|".repeat(64) + "b" + &")".repeat(64);
    assert_eq!(expand(Role::Intent, &nested, &[]).unwrap(), ["a", "b"]);
    assert_eq!(
        expand(Role::Intent, &"(a)<v>".repeat(10_000), &[("v", "b")]).unwrap(),
        ["ab".repeat(10_000)]
    );
}
