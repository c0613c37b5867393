//! Internal to `ovos-locale`: the rules that a locale tree is checked by, and how findings print.
//!
//! No rule touches the disk: each reads a parsed [`Tree`]. This crate runs unoptimised in every
//! user's build, so a rule does its cheapest test first.

mod context;
mod draft;
mod finding;
mod guard;
mod parity;
mod repair;
pub mod report;
mod rule;
pub mod rules;
pub mod sentences;
mod settings;
mod settings_file;
mod suggest;

use ovos_locale_syntax::Tree;

use context::{Context, Purpose};
pub use finding::{Excerpt, Finding, Related, Severity};
pub use parity::{Translation, lines_with_unknown_slots, translations};
pub use repair::{Edit, Repair};
pub use rule::{Example, Kind, Level, Rule};
pub use settings::{Settings, SettingsError};
pub use suggest::closest_name;

/// Checks a tree by every rule, and gives the findings in the order of their places.
///
/// Levels are applied, and under `strict` every warning is an error. Folders that spell one tag
/// must not have been merged yet.
pub fn lint(tree: &Tree, settings: &Settings) -> Vec<Finding> {
    Context::run(tree, settings, Purpose::Lint).findings()
}

/// Like [`lint`], but by the rules of the specification alone, and `too-large`: what is past a
/// limit has not been checked, so it must not pass.
pub fn lint_spec(tree: &Tree, settings: &Settings) -> Vec<Finding> {
    Context::run(tree, settings, Purpose::LintSpec).findings()
}

/// The repairs that the rules know for a tree. They may overlap, and one may uncover another.
pub fn repairs(tree: &Tree, settings: &Settings) -> Vec<(&'static Rule, Repair)> {
    Context::run(tree, settings, Purpose::Repair).repairs()
}
