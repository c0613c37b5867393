//! Matching with `--near`.

mod explain;

use std::sync::Arc;

use ovos_locale_engine::{Match, OwnedBlob};
use ovos_locale_lint::ValueWords;
use ovos_locale_near::build::{own_words, train};
use ovos_locale_near::{Guess, Matcher, THRESHOLD};
use ovos_locale_project::Model;

use crate::outcome::Failure;

/// The near matcher of a tree's language.
pub struct Near {
    table: OwnedBlob,
    numbers: Arc<ValueWords>,
    threshold: f32,
}

impl Near {
    /// None if the option is off.
    pub fn of(model: &Model, row: usize, threshold: Option<f32>) -> Result<Option<Self>, Failure> {
        if !model.settings().near() {
            let needless =
                Failure::Usage("`--threshold` is for near matching; add `--near`".into());
            return if threshold.is_some() { Err(needless) } else { Ok(None) };
        }
        let numbers = ValueWords::of_row(model, row);
        let table = train(model, row, own_words(model, row), numbers.words());
        Ok(Some(Self { table, numbers, threshold: threshold.unwrap_or(THRESHOLD) }))
    }

    pub fn understand<'a>(
        &'a self,
        text: &str,
        exact: Option<&Match<'a, '_>>,
    ) -> Option<Guess<'a>> {
        let best = self.matcher().guesses(text, exact, self.threshold).next();
        best.filter(|it| it.confidence >= self.threshold)
    }

    fn matcher(&self) -> Matcher<'_> {
        Matcher::new(self.table.as_blob(), self.numbers.words())
    }
}
