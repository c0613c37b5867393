//! Matching with `--near`.

mod explain;

use std::sync::Arc;

use ovos_locale_engine::{Match, OwnedBlob};
use ovos_locale_lint::ValueWords;
use ovos_locale_near::build::{own_words, train};
use ovos_locale_near::{Guess, Matcher, THRESHOLD};
use ovos_locale_project::{Model, Settings};

use super::typed::value_words;
use crate::outcome::Failure;

/// The arguments of every command that matches.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct NearArgs {
    /// Also take sentences that are only like a sample, as `Intent::understand` does
    #[arg(long)]
    near: bool,
    /// Take only samples, as `Intent::recognize` does, even if ovos-locale.toml has `near = true`
    #[arg(long, conflicts_with_all = ["near", "threshold"])]
    exact: bool,
    /// With --near: the least confidence of an answer, from 0 to 1 [default: 0.5]
    #[arg(long, value_name = "X", value_parser = parse_threshold, allow_negative_numbers = true)]
    threshold: Option<f32>,
}

fn parse_threshold(text: &str) -> Result<f32, String> {
    let threshold = text.parse().ok().filter(|it| (0.0..=1.0).contains(it));
    threshold.ok_or_else(|| "expected a number from 0 to 1, such as 0.7".into())
}

impl NearArgs {
    pub fn settings(&self) -> Settings {
        Settings { near: (self.near || self.exact).then_some(self.near), ..Settings::default() }
    }

    /// Fails if they ask for near matching, which only locale folders have.
    pub fn refuse_for_sentences(&self) -> Result<(), Failure> {
        if self.near || self.threshold.is_some() {
            return Err(Failure::Usage(
                "`--near` is for locale folders, not for Home Assistant sentences".into(),
            ));
        }
        Ok(())
    }
}

/// The near matcher of a tree's language.
pub struct Near {
    table: OwnedBlob,
    numbers: Arc<ValueWords>,
    threshold: f32,
}

impl Near {
    /// None if the option is off.
    pub fn of(model: &Model, row: usize, args: &NearArgs) -> Result<Option<Self>, Failure> {
        if !model.settings().near() {
            let needless =
                Failure::Usage("`--threshold` is for near matching; add `--near`".into());
            return if args.threshold.is_some() { Err(needless) } else { Ok(None) };
        }
        let numbers = value_words(model, row);
        let table = train(model, row, own_words(model, row), numbers.words());
        Ok(Some(Self { table, numbers, threshold: args.threshold.unwrap_or(THRESHOLD) }))
    }

    pub fn understand<'a>(
        &'a self,
        text: &str,
        exact: Option<&Match<'a, '_>>,
    ) -> Option<Guess<'a>> {
        self.matcher()
            .guesses(text, exact, self.threshold)
            .next()
            .filter(|it| it.confidence >= self.threshold)
    }

    fn matcher(&self) -> Matcher<'_> {
        Matcher::new(self.table.as_blob(), self.numbers.words())
    }
}
