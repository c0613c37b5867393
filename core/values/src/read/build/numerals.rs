//! Number words, from the rules that the speaker spells numbers by.
//!
//! The reader adds and multiplies words by itself, so this looks for the smallest words that it
//! needs: "twenty" and "one", but all of "einundzwanzig" and "soixante et onze".

use std::collections::BTreeSet;
use std::prelude::rust_2024::*;

use super::Gathered;
use crate::build::Source;
use crate::build::spellout::{
    Operand, Part, PartKind, RuleSet, RuleSets, Said, WholeRule, plural_forms, rule_sets,
};
use crate::read::kind::Kind;

/// Ordinals beyond the days of a month are read only if they are made of smaller words.
const LAST_WHOLE_ORDINAL: i64 = 31;
/// A tree's rules may run in a circle.
const MOST_STEPS: u32 = 64;

/// What a number word that a word file lists is.
pub(super) fn kind_of(value: i64) -> Kind {
    match value {
        100.. if 10i64.pow(value.ilog10()) == value => Kind::Scale,
        20.. if value % 10 == 0 => Kind::Round,
        _ => Kind::Small,
    }
}

pub(super) fn gather(source: &Source<'_>, words: &mut Gathered) {
    // The days of the lunar calendar are no days of ours.
    let sets = rule_sets(source.all(), |name| name != "numbering-days");
    let mut gatherer = Gatherer { sets: &sets, words, done: BTreeSet::new() };
    let spoken = || sets.iter().filter(|(_, set)| set.spoken);
    for (name, set) in spoken().filter(|(name, _)| !name.starts_with("ordinal")) {
        gatherer.signs(set);
        gatherer.below_hundred(name, set, false, 0..100);
    }
    for (name, set) in spoken() {
        match name.starts_with("ordinal") {
            true => gatherer.ordinals(name, set),
            false => gatherer.large(set),
        }
    }
}

struct Gatherer<'a> {
    sets: &'a RuleSets<'a>,
    words: &'a mut Gathered,
    /// The sets that only serve others, with the number up to which their words are gathered.
    done: BTreeSet<(&'a str, i64)>,
}

impl<'a> Gatherer<'a> {
    fn signs(&mut self, set: &RuleSet<'_>) {
        for part in set.negative.iter().flatten() {
            if let PartKind::Text(text) = part.kind {
                self.words.add(text, Kind::Sign, -1);
            }
        }
        for part in set.fraction.iter().flatten() {
            match part.kind {
                PartKind::Text(text) => self.words.add(text, Kind::Point, 0),
                // "Три целых пять десятых"
                PartKind::Plural(forms) => {
                    plural_forms(forms).for_each(|(_, text)| self.words.add(text, Kind::And, 0))
                }
                _ => {}
            }
        }
    }

    fn ordinals(&mut self, name: &'a str, set: &'a RuleSet<'a>) {
        self.below_hundred(name, set, true, 1..LAST_WHOLE_ORDINAL + 1);
        for number in [40, 50, 60, 70, 80, 90, 100, 1000, 2000] {
            self.add_spelt(set, number, Kind::Ordinal);
        }
    }

    fn below_hundred(
        &mut self,
        name: &'a str,
        set: &'a RuleSet<'a>,
        is_ordinal: bool,
        numbers: core::ops::Range<i64>,
    ) {
        let mut next = numbers.start;
        while next < numbers.end {
            let number = next;
            next += 1;
            let Some(rule) = rule_for(set, number) else { continue };
            if self.hands_over(rule) {
                next = set
                    .whole
                    .iter()
                    .map(|rule| rule.base)
                    .find(|&base| base > number)
                    .unwrap_or(i64::MAX);
            } else if number % 10 == 0 && number > 0 && !is_ordinal {
                // Twenty takes a unit after it if twenty-one does.
                let takes_units = rule_for(set, number + 9)
                    .is_some_and(|rule| self.units_after(name, rule).is_some());
                self.add_spelt(set, number, if takes_units { Kind::Round } else { Kind::Small });
            } else if let Some(units) = self.units_after(name, rule).filter(|_| number % 10 != 0) {
                self.add_tens(set, rule, number, is_ordinal);
                self.add_helper(units, is_ordinal, 10);
                let following = set.whole.iter().map(|rule| rule.base).find(|&base| base > number);
                next = following.unwrap_or(i64::MAX).min(number - number % 10 + 10);
            } else {
                self.add_spelt(set, number, if is_ordinal { Kind::Ordinal } else { Kind::Small });
            }
        }
    }

    /// Whether a rule only passes its number to a set whose words are gathered anyway.
    fn hands_over(&self, rule: &WholeRule<'_>) -> bool {
        let [Part { kind: PartKind::Number(Operand::Same, Some(name)), .. }] = rule.parts[..]
        else {
            return false;
        };
        self.sets.get(name).is_some_and(|set| set.spoken)
    }

    /// The set of the unit that a rule ends in, if that unit is a word by itself.
    fn units_after(&self, own: &'a str, rule: &'a WholeRule<'a>) -> Option<&'a str> {
        let mut said = rule.parts.iter().rev().filter(|part| part.said != Said::WithoutRemainder);
        let PartKind::Number(Operand::Remainder, name) = said.next()?.kind else { return None };
        let is_apart =
            matches!(said.next()?.kind, PartKind::Text(text) if text.ends_with([' ', '-']));
        let name = name.unwrap_or(own);
        (rule.divisor == 10 && (is_apart || self.sets.get(name)?.spoken)).then_some(name)
    }

    /// The "twenty" of "twenty-one", and what joins them.
    fn add_tens(
        &mut self,
        set: &'a RuleSet<'a>,
        rule: &'a WholeRule<'a>,
        number: i64,
        is_ordinal: bool,
    ) {
        let (mut stem, mut joint) = (String::new(), String::new());
        for part in rule.parts.iter().filter(|part| part.said != Said::WithoutRemainder) {
            let is_joint = part.said == Said::WithRemainder && !stem.is_empty();
            if !matches!(part.kind, PartKind::Number(Operand::Remainder, _)) {
                self.say(
                    set,
                    rule,
                    part,
                    number,
                    if is_joint { &mut joint } else { &mut stem },
                    &mut 0,
                );
            }
        }
        self.words.add(&joint, Kind::And, 0);
        if !is_ordinal {
            self.add_stem(&stem, Kind::Round, number - number % 10);
        }
    }

    /// Adds a word that may have its "and" after it, as "cento e" has.
    fn add_stem(&mut self, stem: &str, kind: Kind, value: i64) {
        let is_and = |(word, last): &(&str, &str)| {
            !word.is_empty() && last.chars().count() <= 2 && kind == Kind::Round
        };
        let (word, and) = stem
            .trim()
            .rsplit_once(' ')
            .filter(is_and)
            .filter(|_| stem.ends_with(' '))
            .unwrap_or((stem, ""));
        self.words.add(word, kind, value);
        self.words.add(and, Kind::And, 0);
    }

    /// Gathers the words of a set that only serves others.
    fn add_helper(&mut self, name: &'a str, is_ordinal: bool, end: i64) {
        let Some(set) = self.sets.get(name).filter(|set| !set.spoken) else { return };
        if self.done.insert((name, end)) {
            self.below_hundred(name, set, is_ordinal, 1..end);
        }
    }

    /// The words of the rules from a hundred on.
    fn large(&mut self, set: &'a RuleSet<'a>) {
        for (index, rule) in set.whole.iter().enumerate() {
            let end = set.whole.get(index + 1).map_or(i64::MAX, |next| next.base);
            if end <= 100 || self.hands_over(rule) {
                continue;
            }
            let is_quotient =
                |part: &Part<'_>| matches!(part.kind, PartKind::Number(Operand::Quotient, _));
            let quotient = rule.parts.iter().position(is_quotient);
            let first = rule.base.max(100) / rule.divisor * rule.divisor;
            let helper = quotient.and_then(|at| match rule.parts[at].kind {
                PartKind::Number(_, name) => name.filter(|_| rule.divisor >= 1000),
                _ => None,
            });
            let is_scale = match (quotient, rule.parts[0].kind) {
                (Some(0), _) => {
                    self.add_heads(set, rule, &rule.parts[1..], rule.divisor, Kind::Scale)
                }
                (Some(1), PartKind::Text(text))
                    if rule.divisor >= 1000
                        && !text.contains('-')
                        && rule.parts.get(2).is_none_or(|part| part.said != Said::Always) =>
                {
                    self.words.add(text, Kind::ScaleFirst, rule.divisor);
                    true
                }
                _ => false,
            };
            match helper {
                Some(name) if is_scale => self.add_helper(name, false, 100),
                Some(name) => self.add_scales_of(name, rule.divisor),
                None => {}
            }
            if !is_scale {
                // Without a scale word, each of the first multiples is a word of its own.
                let count = if quotient.is_some() { 9 } else { 1 };
                let multiples = (0..count)
                    .map_while(|step: i64| first.checked_add(step.checked_mul(rule.divisor)?));
                for number in multiples.take_while(|&number| number < end) {
                    self.add_heads(set, rule, &rule.parts, number, Kind::Round);
                }
            }
        }
    }

    /// Adds all that `parts` say before the remainder, with and without one. Returns whether they say anything.
    fn add_heads(
        &mut self,
        set: &'a RuleSet<'a>,
        rule: &'a WholeRule<'a>,
        parts: &'a [Part<'a>],
        number: i64,
        kind: Kind,
    ) -> bool {
        let count = self.words.words.len();
        let forms = parts.iter().find_map(|part| match part.kind {
            PartKind::Plural(forms) => Some(plural_forms(forms).map(|(_, text)| text).collect()),
            _ => None,
        });
        let mut joints = Vec::new();
        for form in forms.unwrap_or(std::vec![""]) {
            // What is said when there is no remainder, and the start of what is said before one.
            let (mut round, mut stem) = (String::new(), String::new());
            for part in parts {
                let mut text = String::new();
                match part.kind {
                    PartKind::Plural(_) => text.push_str(form),
                    PartKind::Number(Operand::Remainder, name) => {
                        if part.said == Said::Always && rule.base % rule.divisor == 0 {
                            self.say(set, rule, part, number, &mut round, &mut 0);
                        }
                        joints.extend(name.into_iter().flat_map(|name| self.helper_joints(name)));
                        continue;
                    }
                    _ => _ = self.say(set, rule, part, number, &mut text, &mut 0),
                }
                match part.said {
                    Said::Always => (round += &text, stem += &text).0,
                    Said::WithoutRemainder => round += &text,
                    Said::WithRemainder if stem.trim().is_empty() => stem += &text,
                    Said::WithRemainder => joints.push(text),
                }
            }
            self.add_stem(&stem, kind, number);
            if round != stem {
                self.words.add(&round, kind, number);
            }
            self.add_bare_scale(&round, number);
        }
        let says_anything = self.words.words.len() > count;
        joints.iter().for_each(|joint| self.words.add(joint, Kind::And, 0));
        says_anything
    }

    /// The scale words of a set that says a number with its scale, in the form that the number needs.
    fn add_scales_of(&mut self, name: &str, scale: i64) {
        for rule in self.sets.get(name).map_or(&[][..], |set| &set.whole) {
            if let [
                Part { kind: PartKind::Number(Operand::Same, _), .. },
                Part { kind: PartKind::Text(text), .. },
            ] = rule.parts[..]
            {
                self.words.add(text, Kind::Scale, scale);
            }
        }
    }

    /// The "million" of "un million".
    fn add_bare_scale(&mut self, words: &str, number: i64) {
        let Some((one, scale)) = words.trim().split_once(' ') else { return };
        if kind_of(number) == Kind::Scale && self.words.has(one, Kind::Small, 1) {
            self.words.add(scale, Kind::Scale, number);
        }
    }

    /// What a set that spells remainders says before it passes them on: " e ", "零".
    fn helper_joints(&mut self, name: &'a str) -> Vec<String> {
        let Some(set) =
            self.sets.get(name).filter(|set| !set.spoken && self.done.insert((name, 0)))
        else {
            return Vec::new();
        };
        let mut ending = String::new();
        self.spell(set, 0, &mut ending, &mut 0);
        let mut joints = Vec::new();
        for rule in &set.whole {
            match rule.parts[..] {
                [
                    Part { kind: PartKind::Text(text), .. },
                    Part { kind: PartKind::Number(Operand::Same, _), .. },
                ] => {
                    // After a hundred, Chinese says "one ten".
                    if rule.base == 10
                        && text
                            .char_indices()
                            .any(|(at, _)| self.words.has(&text[at..], Kind::Small, 1))
                    {
                        self.add_spelt(set, 10, Kind::Round);
                    } else if text != ending {
                        joints.push(text.into());
                    }
                }
                [Part { kind: PartKind::Text(_), .. }] if (1..10).contains(&rule.base) => {
                    self.add_spelt(set, rule.base, Kind::Small)
                }
                _ => {}
            }
        }
        joints
    }

    fn add_spelt(&mut self, set: &'a RuleSet<'a>, number: i64, kind: Kind) {
        let mut word = String::new();
        // CLDR has this word where a set is never asked for a number.
        if self.spell(set, number, &mut word, &mut 0).is_some() && !word.contains("ERROR") {
            self.words.add(&word, kind, number);
        }
    }

    /// Spells from parsed rules, which takes a small part of the time that the speaker's way does.
    fn spell(
        &self,
        set: &RuleSet<'_>,
        number: i64,
        out: &mut String,
        steps: &mut u32,
    ) -> Option<()> {
        let rule = rule_for(set, number)?;
        let unsaid =
            if number % rule.divisor == 0 { Said::WithRemainder } else { Said::WithoutRemainder };
        for part in &rule.parts {
            if part.said != unsaid {
                self.say(set, rule, part, number, out, steps)?;
            }
        }
        Some(())
    }

    fn say(
        &self,
        set: &RuleSet<'_>,
        rule: &WholeRule<'_>,
        part: &Part<'_>,
        number: i64,
        out: &mut String,
        steps: &mut u32,
    ) -> Option<()> {
        *steps += 1;
        match part.kind {
            _ if *steps > MOST_STEPS => return None,
            PartKind::Text(text) => out.push_str(text),
            PartKind::Plural(forms) => out.push_str(plural_forms(forms).next()?.1),
            PartKind::Number(operand, name) => {
                let number = match operand {
                    Operand::Quotient => number / rule.divisor,
                    Operand::Remainder => number % rule.divisor,
                    Operand::Same => number,
                };
                self.spell(
                    name.map_or(Some(set), |name| self.sets.get(name))?,
                    number,
                    out,
                    steps,
                )?;
            }
            PartKind::Digits(_) | PartKind::Unclosed(_) => return None,
        }
        Some(())
    }
}

fn rule_for<'a>(set: &'a RuleSet<'a>, number: i64) -> Option<&'a WholeRule<'a>> {
    let has = |rule: &WholeRule<'_>, wanted: Operand| {
        rule.parts.iter().any(|part| matches!(part.kind, PartKind::Number(operand, _) if operand == wanted || operand == Operand::Same))
    };
    let index = set.whole.partition_point(|rule| rule.base <= number).checked_sub(1)?;
    let rule = &set.whole[index];
    if number == rule.base {
        return Some(rule);
    }
    // After "20: twenty" and "21: twenty->>", a round number would end in "-zero".
    if rule.base % rule.divisor != 0 && number % rule.divisor == 0 && has(rule, Operand::Remainder)
    {
        return set.whole.get(index.checked_sub(1)?);
    }
    // Rules that end at "ten" do not spell eleven.
    let is_beyond = number / rule.divisor != rule.base / rule.divisor
        && !has(rule, Operand::Quotient)
        || number % rule.divisor != rule.base % rule.divisor && !has(rule, Operand::Remainder);
    (!(is_beyond && set.spoken && index + 1 == set.whole.len())).then_some(rule)
}
