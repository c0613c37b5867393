//! CLDR's rules for spelling numbers out (UTS #35, "Rule-Based Number Formatting").

use std::collections::BTreeMap;

use ovos_locale_project::tag_key;

const DATA: &str = include_str!("../../../cldr/spellout.txt");

/// A language's rule sets, by name.
pub(super) type RuleSets = BTreeMap<&'static str, RuleSet>;

#[derive(Default)]
pub(super) struct RuleSet {
    /// People say its numbers; other sets only help to spell them.
    pub spoken: bool,
    /// In order of base. Each serves up to the next one's base.
    pub whole: Vec<WholeRule>,
    pub negative: Option<Vec<Part>>,
    pub fraction: Option<Vec<Part>>,
}

pub(super) struct WholeRule {
    pub base: i64,
    pub divisor: i64,
    pub parts: Vec<Part>,
}

pub(super) struct Part {
    pub kind: PartKind,
    /// In `[…]`: left out when the remainder is zero, or before a fraction, when the whole part is.
    pub optional: bool,
}

#[derive(Clone, Copy)]
pub(super) enum PartKind {
    Text(&'static str),
    /// `one{…}other{…}`.
    Plural(&'static str),
    /// A number, spelt by the named set or else by the rule's own.
    Number(Operand, Option<&'static str>),
    /// Digits, which are not words.
    Digits,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operand {
    Quotient,
    Remainder,
    Same,
}

/// The rules of `language`, or else of the language that it is a variety of.
pub(super) fn rule_sets(language: &str) -> Option<RuleSets> {
    let tag = tag_key(language);
    let script = if matches!(tag.as_str(), "zh-tw" | "zh-hk" | "zh-mo") { "zh-hant" } else { &tag };
    let section = |tag: &str| DATA.split_once(&format!("\n@{tag}\n")).map(|(_, rest)| rest);
    let section = section(script).or_else(|| section(tag.split('-').next()?))?;
    Some(section.lines().take_while(|line| !line.starts_with('@')).map(rule_set).collect())
}

fn rule_set(line: &'static str) -> (&'static str, RuleSet) {
    let (name, rules) = line[1..].split_once(';').unwrap_or_default();
    let mut set = RuleSet { spoken: line.starts_with('+'), ..RuleSet::default() };
    for (key, text) in rules.split(';').filter_map(|rule| rule.split_once(':')) {
        let (base, radix) = key.split_once('/').unwrap_or((key, "10"));
        match (base.parse::<i64>(), radix.parse::<i64>()) {
            (Ok(base), Ok(radix)) => {
                let divisor = radix.pow(base.checked_ilog(radix).unwrap_or(0));
                set.whole.push(WholeRule { base, divisor, parts: parts(text) });
            }
            _ if key == "-x" => set.negative = Some(parts(text)),
            _ => set.fraction = Some(parts(text)),
        }
    }
    set.whole.sort_by_key(|rule| rule.base);
    (name, set)
}

fn parts(mut text: &'static str) -> Vec<Part> {
    let (mut parts, mut optional) = (Vec::new(), false);
    while let Some(c) = text.chars().next() {
        let after = &text[c.len_utf8()..];
        let (kind, rest) = match c {
            '[' | ']' => {
                (optional, text) = (c == '[', after);
                continue;
            }
            '$' => {
                let (forms, rest) = after.split_once(")$").unwrap_or_default();
                (PartKind::Plural(forms), rest)
            }
            '←' | '→' | '=' => {
                let (set, rest) = after.split_once(c).unwrap_or_default();
                let operand = match c {
                    '←' => Operand::Quotient,
                    '→' => Operand::Remainder,
                    _ => Operand::Same,
                };
                let name = set.strip_prefix('%');
                let kind = if set.is_empty() || name.is_some() {
                    PartKind::Number(operand, name)
                } else {
                    PartKind::Digits
                };
                // A third arrow only changes how a fraction's digits are spaced.
                (
                    kind,
                    rest.strip_prefix(c)
                        .filter(|_| rest.matches(c).count() % 2 == 1)
                        .unwrap_or(rest),
                )
            }
            _ => {
                let (words, rest) =
                    text.split_at(text.find(['[', ']', '$', '←', '→', '=']).unwrap_or(text.len()));
                (PartKind::Text(words), rest)
            }
        };
        parts.push(Part { kind, optional });
        text = rest;
    }
    parts
}
