//! The model that tables are built from.

use std::collections::BTreeMap;
use std::prelude::rust_2024::*;

use ovos_locale_project::Model;
pub use ovos_locale_project::Origin;
use ovos_locale_syntax::SpecVersion;

/// A model, for building its tables.
#[derive(Debug)]
pub struct Catalog<'a> {
    model: &'a Model,
    pub(super) spec: SpecVersion,
    pub(super) defaults: &'a BTreeMap<String, String>,
}

impl<'a> Catalog<'a> {
    /// Tables get a row for each of the model's languages.
    pub fn new(model: &'a Model) -> Self {
        Self { model, spec: model.spec(), defaults: &model.settings().defaults }
    }
}

impl<'a> core::ops::Deref for Catalog<'a> {
    type Target = &'a Model;

    fn deref(&self) -> &&'a Model {
        &self.model
    }
}
