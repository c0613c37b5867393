//! Looks up what fills a slot.

use std::rc::Rc;

use super::Resolver;
use crate::build::DEFAULT_RUNTIME_LISTS;
use crate::build::model::{List, Meaning, Range, Spelling};
use crate::build::read::Text;
use crate::build::rules;
use crate::build::template::{Expr, ListReference, Name};
use crate::build::term::{Filler, Shape, SlotTerm, Term, Values};

impl Resolver<'_, '_> {
    pub(super) fn slot(&mut self, reference: &ListReference, source: &Text) -> Rc<Term> {
        let slot = |filler: Filler| {
            let capture =
                reference.capture && matches!(filler, Filler::Values(_) | Filler::Runtime(_));
            Term::new(Shape::Slot(SlotTerm {
                name: reference.slot.clone(),
                capture,
                ends_word: reference.ends_word,
                filler,
            }))
        };
        // The slot of a faulty list stays in the generated types, as text.
        let faulty = || Term::new(Shape::Sequence(vec![Term::never(), slot(Filler::Wildcard)]));
        let filler = self.filler(&reference.list, source);
        filler
            .and_then(|filler| self.fits(slot(filler), &reference.list, source))
            .unwrap_or_else(faulty)
    }

    fn filler(&mut self, name: &Name, source: &Text) -> Option<Filler> {
        let text = name.text.as_str();
        let [local, global] =
            [self.local, Some(&self.model.definitions)].map(|scope| scope?.lists.get(text));
        if let Some((key, _)) = local.or(global) {
            self.used.insert(key.at);
        }
        let declared = self.around.runtime_lists.iter().any(|list| list == text);
        match local.or(global.filter(|_| !declared)) {
            Some((key, List::Values(values))) => {
                self.values(key, values, name, source).map(Filler::Values)
            }
            Some((_, List::Range(range))) => Some(Filler::Range(range.clone())),
            Some((_, List::Wildcard)) => Some(Filler::Wildcard),
            Some((_, List::Faulty)) => None,
            None if declared || DEFAULT_RUNTIME_LISTS.contains(&text) => {
                Some(Filler::Runtime(text.into()))
            }
            None => match inline_range(text) {
                Some(_) if !source.text[name.part.clone()].contains(':') => {
                    let help = format!("name it, as in `{{{text}:number}}`");
                    self.report(
                        rules::TEMPLATE_SYNTAX,
                        name,
                        source,
                        "the range has no slot".into(),
                        help,
                    );
                    None
                }
                Some(range) => {
                    let range = range.checked().map_err(|(rule, message, help)| {
                        self.report(rule, name, source, message, help.into())
                    });
                    Some(Filler::Range(Rc::new(range.unwrap_or_else(|()| Range::faulty()))))
                }
                None => {
                    let defined =
                        self.scopes().flat_map(|scope| scope.lists.keys()).map(|name| &**name);
                    let known = defined
                        .chain(DEFAULT_RUNTIME_LISTS)
                        .chain(self.around.runtime_lists.iter().map(String::as_str));
                    let otherwise = "add it under `lists`, or declare it as a run-time list (`runtime_lists`, `--runtime-list`)";
                    let help = self.suggest(name, known, "{}", otherwise.into())?;
                    self.report(
                        &rules::UNDEFINED_LIST,
                        name,
                        source,
                        format!("the list `{{{text}}}` is not defined"),
                        help,
                    );
                    None
                }
            },
        }
    }

    fn values(
        &mut self,
        key: &Text,
        written: &[(Spelling, Rc<Meaning>)],
        name: &Name,
        source: &Text,
    ) -> Option<Rc<Values>> {
        if let Some(values) = self.plain_lists.get(&key.at).or(self.known.lists.get(&key.at)) {
            return Some(values.clone());
        }
        let label = format!("{{{}}}", key.text);
        self.may_enter(&label, name, source)?;
        self.open.push(label);
        let (mut values, mut plain) = (Values::default(), true);
        for (spelling, meaning) in written {
            match spelling {
                Spelling::Literal(text) => values.literals.push((text.clone(), meaning.clone())),
                Spelling::Template(template) => {
                    template
                        .expr
                        .visit(&mut |expr| plain &= !matches!(expr, Expr::Rule(_) | Expr::List(_)));
                    values.templates.push((self.bounded(template), meaning.clone()));
                }
            }
        }
        self.open.pop();
        self.size += values.literals.len() as u64;
        let values = Rc::new(values);
        if plain { &mut self.plain_lists } else { &mut self.known.lists }
            .insert(key.at, values.clone());
        Some(values)
    }
}

/// `1..10` or `0..100,5`.
fn inline_range(text: &str) -> Option<Range> {
    let number = |digits: &str| {
        (!digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()))
            .then(|| digits.parse().unwrap_or(i64::MAX))
    };
    let (from, rest) = text.split_once("..")?;
    let (to, step) = rest.split_once(',').unwrap_or((rest, "1"));
    Some(Range::new(number(from)?, number(to)?, number(step)?))
}
