//! Decides whether a file may be used, and says why not.

use std::collections::BTreeSet;
use std::format;
use std::path::Path;
use std::prelude::rust_2024::*;

use ovos_locale_syntax::{
    Fault, FaultKind, Language, Position, ReadError, Resource, Role, Span, SpecVersion, Tree,
    limits,
};

use crate::{Error, MalformedResource, MalformedTemplate, NotFound, Place};

pub(super) fn place(path: &Path, position: Option<Position>) -> Place {
    Place {
        path: Some(path.display().to_string().into()),
        line: position.map(|it| it.line),
        column: position.map(|it| it.column),
    }
}

pub(super) fn place_of(resource: &Resource, span: Span) -> Place {
    place(resource.path(), Some(resource.source.position(span.start())))
}

pub(super) fn malformed(place: Place, message: impl Into<String>) -> Error {
    MalformedResource { place, message: message.into() }.into()
}

pub(super) fn unreadable(path: &Path, error: &ReadError) -> Error {
    match error {
        ReadError::Io(std::io::ErrorKind::NotFound, _) => {
            NotFound { name: path.display().to_string(), role: None, lang: None }.into()
        }
        ReadError::NotUtf8(_, position) => {
            malformed(place(path, Some(*position)), error.to_string())
        }
        _ => malformed(place(path, None), error.to_string()),
    }
}

/// The folders and links that could not be searched.
pub(super) fn obstacles(tree: &Tree) -> impl Iterator<Item = Error> {
    tree.obstacles.iter().map(|it| malformed(place(&it.path, None), it.kind.to_string()))
}

/// The files of one folder that have the role and name of an earlier one.
pub(super) fn duplicates(language: &Language) -> impl Iterator<Item = (&Resource, Error)> {
    language.resources().iter().filter_map(|resource| {
        let first = language.find(resource.role, &resource.key)?;
        let message =
            || format!("`{}` has the same role and name; keep one", first.path().display());
        (!std::ptr::eq(first, resource))
            .then(|| (resource, malformed(place(resource.path(), None), message())))
    })
}

/// Checks every file that is in use.
pub(super) fn languages(languages: &[Language], spec: SpecVersion) -> Result<(), Error> {
    let files = || languages.iter().flat_map(Language::in_use);
    // A limit on the tree refuses every file, but only one has the line to blame.
    let has_faults = |file: &&Resource| file.lines.iter().any(|line| !line.is_usable());
    let blamed = files().filter(|it| it.refused).find(has_faults);
    let vocabularies = files().filter(|it| it.role == Role::Voc);
    blamed.into_iter().chain(vocabularies).chain(files()).try_for_each(|file| resource(file, spec))
}

/// The first thing that is wrong with a file, once it has joined its language.
pub(super) fn resource(resource: &Resource, spec: SpecVersion) -> Result<(), Error> {
    let whole = |message: &str| Err(malformed(place(resource.path(), None), message));
    if let Some(error) = &resource.unreadable {
        return Err(unreadable(resource.path(), error));
    }
    for line in &resource.lines {
        let counts = |fault: &&Fault| fault.kind.is_fatal() || !spec.allows_single_branch();
        if let Some(fault) = line.faults.iter().find(counts) {
            return Err(from_fault(resource, fault));
        }
        if let Some(reference) = line.references.first().filter(|_| !spec.has_references()) {
            let message =
                format!("`<name>` needs spec version 2, and this is read by version {spec}");
            return Err(
                MalformedTemplate { place: place_of(resource, reference.span), message }.into()
            );
        }
    }
    if resource.refused {
        let most = limits::TREE_FACTOR;
        return whole(&format!(
            "its folder has more than {most} times the samples of the largest file allowed"
        ));
    }
    if !resource.is_usable() {
        return whole("the file is empty; write something in it, or remove it");
    }
    let must_agree = resource.role == Role::Dialog || !spec.lets_intent_slots_differ();
    if must_agree { slot_sets(resource) } else { Ok(()) }
}

fn from_fault(resource: &Resource, fault: &Fault) -> Error {
    let (text, place) = (resource.text(), place_of(resource, fault.span));
    let message = format!("{}; {}", fault.message(text), fault.help(text));
    match fault.kind {
        FaultKind::SlotInSlotFreeRole => malformed(place, message),
        _ => MalformedTemplate { place, message }.into(),
    }
}

fn slot_sets(resource: &Resource) -> Result<(), Error> {
    let mut sets = resource.lines.iter().map(|line| (line, line.slot_names(resource.text())));
    let Some((_, first)) = sets.next() else { return Ok(()) };
    let Some((line, other)) = sets.find(|(_, other)| *other != first) else { return Ok(()) };
    let message = format!(
        "this line has {}, but the first has {}; every line must declare the same slots",
        slot_list(&other),
        slot_list(&first)
    );
    Err(MalformedTemplate { place: place_of(resource, line.span), message }.into())
}

pub(super) fn slot_list(slots: &BTreeSet<impl AsRef<str>>) -> String {
    let slots: Vec<_> =
        slots.iter().take(8).map(|slot| format!("`{{{}}}`", slot.as_ref())).collect();
    if slots.is_empty() { "no slot".into() } else { slots.join(", ") }
}
