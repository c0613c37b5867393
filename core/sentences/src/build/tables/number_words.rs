//! Turns spelling rules into a graph that reads numbers back.
//!
//! A rule spells `quotient * divisor + remainder`. Over a block of quotients and remainders its
//! parts vary independently, so the graph grows with the number of digits, not with the range.

use std::collections::BTreeMap;

use ovos_locale_engine::build::Writer;
use ovos_locale_values::build::Source;
use ovos_locale_values::build::spellout::{
    self, Operand, Part, PartKind, RuleSets, Said, WholeRule,
};

use super::nodes::{ANYTHING, Node};
use crate::build::model::Range;
use crate::text::{fold, tidy};

/// The first and last of some whole numbers.
type Numbers = (i64, i64);

/// The graphs made so far. Ranges share them, and check afterwards that a number is theirs.
pub(super) struct NumberWords {
    unspaced: bool,
    graphs: BTreeMap<(String, i64, bool, bool), Node>,
}

impl NumberWords {
    pub fn new(unspaced: bool) -> Self {
        Self { unspaced, graphs: BTreeMap::new() }
    }

    /// A graph that reads at least the numbers of `range`.
    pub fn graph(&mut self, writer: &mut Writer, language: &str, range: &Range) -> Node {
        let largest = 10i64.pow(range.from.abs().max(range.to.abs()).max(999).ilog10() + 1) - 1;
        let (negative, fractions) = (range.from < 0, range.grain != 10);
        *self.graphs.entry((language.into(), largest, negative, fractions)).or_insert_with(|| {
            let source = Source::open(language, None, &mut Vec::new());
            let sets = spellout::cardinals(&source);
            let mut reader = Reader {
                writer,
                sets: &sets,
                unspaced: self.unspaced,
                largest,
                fractions,
                known: BTreeMap::new(),
            };
            reader.all(negative)
        })
    }
}

struct Reader<'a> {
    writer: &'a mut Writer,
    sets: &'a RuleSets<'a>,
    unspaced: bool,
    largest: i64,
    fractions: bool,
    known: BTreeMap<(&'a str, Numbers, i64, Node), Node>,
}

impl<'a> Reader<'a> {
    fn all(&mut self, negative: bool) -> Node {
        let end = Node::accept(ANYTHING);
        let mut branches = Vec::new();
        for (name, set) in self.sets.iter().filter(|(_, set)| set.spoken) {
            branches.push(self.unsigned(name, 1, end));
            if let Some(parts) = set.negative.as_ref().filter(|_| negative) {
                branches.push(self.parts(parts.iter(), end, |reader, operand, other, next| {
                    match operand {
                        Operand::Same => Node::NEVER,
                        _ => reader.unsigned(other.unwrap_or(name), -1, next),
                    }
                }));
            }
        }
        branches.sort_unstable();
        Node::branch(self.writer, branches)
    }

    fn unsigned(&mut self, name: &'a str, sign: i64, next: Node) -> Node {
        let whole = (0, self.largest);
        let mut branches = vec![self.whole(name, whole, sign * 10, next)];
        if let Some(parts) =
            self.sets.get(name).and_then(|set| set.fraction.as_ref()).filter(|_| self.fractions)
        {
            for brackets in [true, false] {
                let parts = parts.iter().filter(|part| is_said(part, brackets));
                branches.push(self.parts(
                    parts,
                    next,
                    |reader, operand, other, next| match operand {
                        Operand::Quotient => {
                            reader.whole(other.unwrap_or(name), whole, sign * 10, next)
                        }
                        Operand::Remainder => reader.tenths(other.unwrap_or(name), sign, next),
                        Operand::Same => Node::NEVER,
                    },
                ));
            }
        }
        Node::branch(self.writer, branches)
    }

    /// A set that starts at 10 spells fractions by their denominator, as in "five tenths".
    fn tenths(&mut self, name: &'a str, sign: i64, next: Node) -> Node {
        match self.sets.get(name).and_then(|set| set.whole.first()) {
            Some(WholeRule { base: 10, parts, .. }) => {
                self.parts(parts.iter(), next, |reader, _, other, next| {
                    reader.whole(other.unwrap_or(name), (1, 9), sign, next)
                })
            }
            _ => self.whole(name, (1, 9), sign, next),
        }
    }

    /// Reads one of `numbers` as the set `name` spells it, and adds it, times `scale`, to the sum.
    fn whole(&mut self, name: &'a str, numbers: Numbers, scale: i64, next: Node) -> Node {
        let Some(set) = self.sets.get(name) else { return Node::NEVER };
        let key = (name, numbers, scale, next);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        // Should rules refer to each other in a circle, it ends here.
        self.known.insert(key, Node::NEVER);
        let mut branches = Vec::new();
        for (index, rule) in set.whole.iter().enumerate() {
            let last = set.whole.get(index + 1).map_or(i64::MAX, |above| above.base - 1);
            let served = (numbers.0.max(rule.base), numbers.1.min(last));
            if served.0 <= served.1 {
                self.rule(name, rule, served, scale, next, &mut branches);
            }
        }
        let node = Node::branch(self.writer, branches);
        self.known.insert(key, node);
        node
    }

    fn rule(
        &mut self,
        name: &'a str,
        rule: &'a WholeRule<'a>,
        numbers: Numbers,
        scale: i64,
        next: Node,
        branches: &mut Vec<Node>,
    ) {
        let count = |parts: &[&Part], wanted| {
            parts
                .iter()
                .filter(
                    |part| matches!(part.kind, PartKind::Number(operand, _) if operand == wanted),
                )
                .count()
        };
        let all: Vec<&Part> = rule.parts.iter().collect();
        // Irish tells 12,000 from 2,000 by a second part, so each number needs a branch of its own.
        if count(&all, Operand::Same) > 1 && (1..100).contains(&(numbers.1 - numbers.0)) {
            return (numbers.0..=numbers.1)
                .for_each(|n| self.rule(name, rule, (n, n), scale, next, branches));
        }
        let restated = count(&all, Operand::Same) > 0;
        let blocks = match restated {
            true => {
                vec![((numbers.0 / rule.divisor, numbers.1 / rule.divisor), (0, rule.divisor - 1))]
            }
            false => blocks(numbers, rule.divisor),
        };
        for (quotients, remainders) in blocks {
            let said: Vec<&Part> =
                rule.parts.iter().filter(|part| is_said(part, remainders.1 != 0)).collect();
            // The first part that spells an operand gives its value. Any other only agrees with it.
            let [quotient_scale, remainder_scale] =
                if restated { [0, 0] } else { [scale * rule.divisor, scale] };
            let mut operands = [
                (quotients, quotient_scale, count(&said, Operand::Quotient)),
                (remainders, remainder_scale, count(&said, Operand::Remainder)),
                (numbers, if restated { scale } else { 0 }, count(&said, Operand::Same)),
            ];
            // What no part spells is the same throughout the block, or else the lowest is meant.
            let unspelt = operands.iter().filter(|operand| operand.2 == 0);
            let implied: i64 = unspelt.map(|(numbers, scale, _)| numbers.0 * scale).sum();
            if !restated && (quotients.0..=quotients.1).contains(&1) {
                branches.push(self.bare_unit(name, rule, &said, remainders, scale, next));
            }
            let start = self.parts(said.into_iter(), next, |reader, operand, other, next| {
                let (numbers, scale, left) = &mut operands[operand as usize];
                *left -= 1;
                reader.whole(
                    other.unwrap_or(name),
                    *numbers,
                    if *left == 0 { *scale } else { 0 },
                    next,
                )
            });
            branches.push(start.adding(self.writer, implied));
        }
    }

    /// Reads "hundred" or "thousand" without the "one" that its rule puts in front.
    fn bare_unit(
        &mut self,
        name: &'a str,
        rule: &WholeRule<'a>,
        said: &[&'a Part<'a>],
        remainders: Numbers,
        scale: i64,
        next: Node,
    ) -> Node {
        let [one, unit, rest @ ..] = said else { return Node::NEVER };
        let (PartKind::Number(Operand::Quotient, _), PartKind::Text(unit)) = (one.kind, unit.kind)
        else {
            return Node::NEVER;
        };
        let spelt = rest.iter().filter(|part| matches!(part.kind, PartKind::Number(..))).count();
        if rule.divisor < 100
            || unit.trim().is_empty()
            || spelt != usize::from(remainders != (0, 0))
        {
            return Node::NEVER;
        }
        let rest =
            self.parts(rest.iter().copied(), next, |reader, operand, other, next| match operand {
                Operand::Remainder => reader.whole(other.unwrap_or(name), remainders, scale, next),
                _ => Node::NEVER,
            });
        let start = self.any_of([unit.trim_start()], rest);
        start.adding(self.writer, scale * rule.divisor).as_liberty(self.writer)
    }

    fn parts(
        &mut self,
        parts: impl DoubleEndedIterator<Item = &'a Part<'a>>,
        next: Node,
        mut number: impl FnMut(&mut Self, Operand, Option<&'a str>, Node) -> Node,
    ) -> Node {
        parts.rev().fold(next, |next, part| match part.kind {
            _ if next.is_never() => next,
            PartKind::Text(text) => self.any_of([text], next),
            // Every form is taken after any number: the wrong one is bad grammar, but no other number.
            PartKind::Plural(forms) => {
                self.any_of(spellout::plural_forms(forms).map(|(_, text)| text), next)
            }
            PartKind::Number(operand, set) => number(self, operand, set, next),
            PartKind::Digits(_) | PartKind::Unclosed(_) => Node::NEVER,
        })
    }

    fn any_of<'t>(&mut self, texts: impl IntoIterator<Item = &'t str>, next: Node) -> Node {
        let mut branches = Vec::new();
        for text in texts {
            let respelt =
                text.replace('ß', "ss").replace('ʼ', "'").replace('ș', "ş").replace('ț', "ţ");
            for variant in [text.into(), respelt] {
                // An utterance has lost its commas, and nobody types a zero-width space.
                let is_said =
                    |c: &char| !(matches!(c, ',' | '\u{200b}') || self.unspaced && *c == ' ');
                let chars: Vec<char> =
                    tidy(&variant).into_iter().filter(is_said).map(fold).collect();
                branches.push(next.after_piece(self.writer, &chars));
            }
        }
        Node::branch(self.writer, branches)
    }
}

fn is_said(part: &Part<'_>, has_remainder: bool) -> bool {
    part.said != if has_remainder { Said::WithoutRemainder } else { Said::WithRemainder }
}

/// Cuts `numbers` into blocks of quotients and remainders. A remainder of zero is a block apart.
fn blocks((low, high): Numbers, divisor: i64) -> Vec<(Numbers, Numbers)> {
    let (mut first, mut last) = (low / divisor, high / divisor);
    let mut rows = Vec::new();
    if first == last {
        rows.push(((first, last), (low % divisor, high % divisor)));
    } else {
        if low % divisor != 0 {
            rows.push(((first, first), (low % divisor, divisor - 1)));
            first += 1;
        }
        if high % divisor != divisor - 1 {
            rows.push(((last, last), (0, high % divisor)));
            last -= 1;
        }
        rows.push(((first, last), (0, divisor - 1)));
    }
    let split = |(quotients, (low, high)): (Numbers, Numbers)| {
        [(quotients, (low, 0)), (quotients, (low.max(1), high))]
    };
    rows.into_iter().flat_map(split).filter(|(q, r)| q.0 <= q.1 && r.0 <= r.1).collect()
}
