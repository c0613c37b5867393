//! Which file serves each language and name.

use std::collections::{BTreeMap, BTreeSet};
use std::prelude::rust_2024::*;

use ovos_locale_lang::{DEFAULT_MAX_DISTANCE, lang_distance};
use ovos_locale_syntax::{Language, Resource, Role, Samples, SpecVersion};

/// The languages that tables are built from, with the order in which they stand in for each other.
#[derive(Debug)]
pub struct Catalog<'a> {
    languages: &'a [Language],
    source: usize,
    /// For each row: itself, and then the close languages, the closest first.
    stand_ins: Vec<Vec<usize>>,
    pub(super) spec: SpecVersion,
    pub(super) defaults: &'a BTreeMap<String, String>,
}

/// A file, and the language that it belongs to.
#[derive(Clone, Copy, Debug)]
pub struct Origin<'a> {
    /// The file.
    pub resource: &'a Resource,
    /// Its language.
    pub language: &'a Language,
    /// The language's place in the catalog.
    pub(super) row: usize,
}

impl<'a> Origin<'a> {
    /// The file's sample set.
    pub fn samples(&self) -> &'a Samples {
        self.language.samples(self.resource)
    }
}

impl<'a> Catalog<'a> {
    /// Tables get a row for each of `languages`. `source` is the index of the source language.
    pub fn new(
        languages: &'a [Language],
        source: usize,
        spec: SpecVersion,
        defaults: &'a BTreeMap<String, String>,
    ) -> Self {
        let stand_ins = (0..languages.len()).map(|row| {
            let distance = |other: usize| lang_distance(&languages[row].tag, &languages[other].tag);
            let others = (0..languages.len()).filter(|&other| other != row);
            let mut close: Vec<_> = others.map(|other| (distance(other), other)).collect();
            close.retain(|&(distance, _)| distance < DEFAULT_MAX_DISTANCE);
            close.sort_unstable();
            [row].into_iter().chain(close.into_iter().map(|(_, other)| other)).collect()
        });
        let stand_ins = stand_ins.collect();
        Self { source, languages, stand_ins, spec, defaults }
    }

    /// The languages that get a row.
    pub fn languages(&self) -> &'a [Language] {
        self.languages
    }

    /// The language that decides the types.
    pub fn source(&self) -> &'a Language {
        &self.languages[self.source]
    }

    /// The spec version that the tree is read by.
    pub fn spec(&self) -> SpecVersion {
        self.spec
    }

    /// The names of one role in all languages, sorted: the columns of its table.
    pub fn names(&self, role: Role) -> Vec<&'a str> {
        let resources = self.languages.iter().flat_map(|language| language.with_role(role));
        resources.map(|it| it.key.as_str()).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Every language's file of this role and name, the source language's first.
    pub(super) fn all(&self, role: Role, name: &str) -> impl Iterator<Item = &'a Resource> {
        let languages = [self.source()].into_iter().chain(self.languages);
        languages.filter_map(move |language| language.find(role, name))
    }

    /// The file that serves a row: its own, else the closest language's. What is spoken may also
    /// come from the source language, since silence is worse than the wrong language.
    pub fn origin(&self, row: usize, role: Role, name: &str) -> Option<Origin<'a>> {
        let is_spoken = matches!(role, Role::Dialog | Role::Prompt);
        self.first(
            self.stand_ins[row].iter().copied().chain(is_spoken.then_some(self.source)),
            role,
            name,
        )
    }

    /// The `.entity` that fills a slot in a dialog from `origin`.
    pub(super) fn spoken_entity(&self, origin: &Origin<'a>, slot: &str) -> Option<Origin<'a>> {
        let close = self.stand_ins[origin.row].iter().copied();
        self.first(close.chain([self.source]), Role::Entity, slot)
    }

    /// The `.blacklist` or `.required` of a name in a row. Having none is a language's own choice,
    /// so one is borrowed only together with the intent that it guards.
    pub fn guard(&self, row: usize, role: Role, name: &str) -> Option<Origin<'a>> {
        let lender = self.origin(row, Role::Intent, name).map(|intent| intent.row);
        let is_read = role != Role::Required || self.spec.has_required_files();
        self.first([row].into_iter().chain(lender), role, name).filter(|_| is_read)
    }

    fn first(
        &self,
        mut rows: impl Iterator<Item = usize>,
        role: Role,
        name: &str,
    ) -> Option<Origin<'a>> {
        rows.find_map(|row| {
            let language = &self.languages[row];
            let resource = language.find(role, name).filter(|it| it.is_usable())?;
            Some(Origin { resource, language, row })
        })
    }
}
