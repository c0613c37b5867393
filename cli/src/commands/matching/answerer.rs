//! Answers utterances in one language of a locale tree, for `match` and `test`.

use jiff::civil::DateTime;
use ovos_locale_engine::{OwnedBlob, Recognizer};
use ovos_locale_near::Guess;
use ovos_locale_project::Model;
use ovos_locale_syntax::Role;

use super::explain::Explainer;
use super::near::{Near, NearArgs};
use super::requests::Answer;
use super::typed::Types;
use crate::outcome::Failure;

pub struct Answerer<'m> {
    model: &'m Model,
    row: usize,
    table: OwnedBlob,
    types: Types,
    near: Option<Near>,
}

impl<'m> Answerer<'m> {
    pub fn new(model: &'m Model, row: usize, args: &NearArgs) -> Result<Self, Failure> {
        let table = ovos_locale_engine::build::recognizer_of(model, row);
        let (types, near) = (Types::of(model, row), Near::of(model, row, args)?);
        Ok(Self { model, row, table, types, near })
    }

    /// Dates count from `now`, or else from the clock's time.
    pub fn answer(&self, text: &str, now: Option<DateTime>) -> Answer {
        let exact = self.types.matches(self.recognizer(), text).next();
        let guess = match &self.near {
            Some(near) => near.understand(text, exact.as_ref()),
            None => exact.as_ref().map(Guess::exact),
        };
        let values = guess.as_ref().map_or(&[][..], Guess::values);
        let file = guess.and_then(|it| self.model.origin(self.row, Role::Intent, it.name));
        Answer {
            intent: file.map(|it| it.resource.name.clone()),
            slots: values.iter().map(|it| (it.name.into(), text.get(it.range()).into())).collect(),
            values: self.types.values(values, text, now),
            confidence: self.near.as_ref().map(|_| guess.map_or(0.0, |it| it.confidence)),
            explanation: None,
        }
    }

    /// A function that says why an utterance got its answer.
    pub fn explainer(&self) -> Box<dyn Fn(&str) -> String + '_> {
        match &self.near {
            Some(near) => Box::new(|text| {
                let exact = self.types.matches(self.recognizer(), text).next();
                near.explain(self.model, self.row, text, exact.as_ref())
            }),
            None => {
                let explainer =
                    Explainer::new(self.model, self.row, self.recognizer(), &self.types);
                Box::new(move |text| explainer.explain(text))
            }
        }
    }

    fn recognizer(&self) -> Recognizer<'_> {
        Recognizer::new(self.table.as_blob(), 0)
    }
}
