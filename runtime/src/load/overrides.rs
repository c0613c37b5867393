//! Lays a user's files over a compiled tree (OVOS-INTENT-2 §2.1).

use std::collections::BTreeSet;
use std::format;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

use ovos_locale_engine::{Dialog, Grid, Table};
use ovos_locale_syntax::{FaultKind, Language, Resource, Role, SpecVersion, Tree, limits};

use super::{Loaded, check, layer};
use crate::dialog::Filled;
use crate::language::closest_index;
use crate::locale::{Embedded, Storage};
use crate::{Error, Locale, Localized};

impl Locale {
    /// This locale with the files in `folder` in place of its own, and the faults of the files that
    /// were left out. For those, its own text stays in use.
    ///
    /// The folder is laid out like a locale folder, and need not exist. Each language takes the
    /// closest folder in it, and a whole file replaces a whole file. A file may use only the slots
    /// that the source language's has. Overrides that were laid over this locale before are dropped.
    #[must_use]
    pub fn with_overrides(&self, folder: impl AsRef<Path>) -> (Self, Vec<Error>) {
        let base = self.without_overrides().clone();
        let (spec, max_samples) = layer::rules_of(&base);
        let mut user = match layer::read_optional(folder.as_ref(), max_samples) {
            Ok(user) => user,
            Err(error) => return (base, [error].into()),
        };
        let mut faults = layout_faults(&user, &base);
        user.merge_duplicate_languages(max_samples);
        user.languages.retain(|language| !language.resources().is_empty());
        let user_tags = || user.languages.iter().map(|it| &*it.tag);
        let closest: Vec<_> =
            base.languages().map(|it| closest_index(it.tag(), user_tags())).collect();
        let unused = (0..user.languages.len()).filter(|&at| !closest.contains(&Some(at)));
        faults.extend(unused.map(|at| unused_folder(&user.languages[at], &base)));
        if user.languages.is_empty() {
            return (base, faults);
        }

        let compiled: Vec<Language> =
            base.languages().map(|it| compiled(it, max_samples)).collect();
        let source = base.source().row;
        let judge = Judge { compiled: &compiled, source, spec, max_samples };
        let languages = compiled.iter().zip(closest).map(|(language, closest)| match closest {
            Some(closest) => judge.overlay(&user.languages[closest], language, &mut faults),
            None => language.clone(),
        });
        let languages = languages.collect();
        let mut seen = BTreeSet::new();
        faults.retain(|fault| seen.insert(fault.to_string()));

        let defaults = match &base.0 {
            Storage::Embedded(it) => {
                it.defaults.iter().map(|&(a, b)| (a.into(), b.into())).collect()
            }
            Storage::Loaded(it) => it.defaults.clone(),
        };
        let loaded = Loaded::new(languages, source, spec);
        (Loaded { max_samples, defaults, base: Some(base), ..loaded }.into(), faults)
    }

    /// The compiled tree that this is, or overrides.
    pub(crate) fn base(&self) -> Option<&'static Embedded> {
        match self.without_overrides().0 {
            Storage::Embedded(embedded) => Some(embedded),
            Storage::Loaded(_) => None,
        }
    }

    fn without_overrides(&self) -> &Self {
        match &self.0 {
            Storage::Embedded(_) => self,
            Storage::Loaded(loaded) => loaded.base.as_ref().unwrap_or(self),
        }
    }

    /// This locale's text for a typed dialog, if it overrides that dialog's tree.
    pub(crate) fn overriding(&self, typed: &Filled<'_>) -> Option<Dialog<'_>> {
        let tables = self.base()?.tables;
        let roles = [(Table::Dialogs, crate::Role::Dialog), (Table::Prompts, crate::Role::Prompt)];
        let (_, role) =
            roles.into_iter().find(|&(it, _)| std::ptr::eq(tables[it as usize], typed.table))?;
        let name = Grid(*typed.table).names().get(typed.column)?;
        Localized { locale: self, row: typed.row }.dialog(role, name).ok()
    }
}

fn compiled(language: Localized<'_>, max_samples: u64) -> Language {
    Language::new(language.tag(), PathBuf::new(), layer::files_of(language), max_samples)
}

fn layout_faults(user: &Tree, base: &Locale) -> Vec<Error> {
    let fault = |path: &Path, message: String| check::malformed(check::place(path, None), message);
    let strays = user.strays.iter().map(|path| {
        fault(
            path,
            format!(
                "the file is in no language's folder; move it into one, such as `{}`",
                base.source().tag()
            ),
        )
    });
    let misnamed = user.languages.iter().flat_map(|it| &it.misnamed_files);
    let misnamed =
        user.misnamed_files.iter().chain(misnamed).map(|it| {
            fault(&it.path, format!("the file is never read; was `{}` meant?", it.meant()))
        });
    let duplicates = user.languages.iter().flat_map(check::duplicates).map(|(_, error)| error);
    check::obstacles(user).chain(strays).chain(misnamed).chain(duplicates).collect()
}

fn unused_folder(folder: &Language, base: &Locale) -> Error {
    let is_close =
        |it: &Localized<'_>| closest_index(it.tag(), [&*folder.tag].into_iter()).is_some();
    let message = match base.languages().find(is_close) {
        Some(language) => format!(
            "another folder is closer to the skill's `{}`, so this one is not used; join the two",
            language.tag()
        ),
        None => "the skill has no language close to this one".into(),
    };
    check::malformed(check::place(&folder.path, None), message)
}

/// Whether a file may be malformed only because a `.voc` that it uses is.
fn suffers_from_another(file: &Resource) -> bool {
    let mut faults = file.lines.iter().flat_map(|line| &line.faults);
    faults.any(|fault| matches!(fault.kind, FaultKind::BrokenVocabulary))
}

struct Judge<'a> {
    compiled: &'a [Language],
    source: usize,
    spec: SpecVersion,
    max_samples: u64,
}

impl Judge<'_> {
    /// `language` under the files of `user` that are sound.
    fn overlay(&self, user: &Language, language: &Language, faults: &mut Vec<Error>) -> Language {
        let mut files: Vec<&Resource> = user.in_use().collect();
        let mut rounds = 0;
        loop {
            let all = files.iter().copied().chain(language.resources()).cloned().collect();
            let joined = Language::new(&language.tag, PathBuf::new(), all, self.max_samples);
            let mut rejected = self.rejected(&joined, files.len());
            if rejected.is_empty() {
                return joined;
            }
            // A broken `.voc` breaks the files that use it, which may be sound once it is gone.
            // A chain of more of them than may nest is not worth a round for each.
            let is_vocabulary = |at: usize| files[at].role == Role::Voc;
            let is_cause = |at| is_vocabulary(at) && !suffers_from_another(files[at]);
            if rounds < limits::NESTING && rejected.iter().any(|&(at, _)| is_cause(at)) {
                rejected.retain(|&(at, _)| is_cause(at));
            } else if rejected.iter().any(|&(at, _)| is_vocabulary(at)) {
                rejected.retain(|&(at, _)| is_vocabulary(at));
            }
            rounds += 1;
            for &(at, _) in rejected.iter().rev() {
                files.remove(at);
            }
            faults.extend(rejected.into_iter().map(|(_, error)| error));
        }
    }

    /// Which of the first `count` files of `joined`, the user's, must be left out.
    fn rejected(&self, joined: &Language, count: usize) -> Vec<(usize, Error)> {
        let files = || joined.resources()[..count].iter().enumerate();
        let fault =
            |file| check::resource(file, self.spec).and_then(|()| self.check_slots(file)).err();
        let rejected: Vec<_> = files().filter_map(|(at, file)| Some((at, fault(file)?))).collect();
        if !rejected.is_empty() {
            return rejected;
        }
        let samples = joined
            .in_use()
            .flat_map(|it| &it.lines)
            .fold(0, |sum, it| it.count.saturating_add(sum));
        let is_too_large = samples > self.max_samples.saturating_mul(limits::TREE_FACTOR);
        let breaks_own =
            joined.in_use().any(|it| it.refused || it.lines.iter().any(|line| !line.is_usable()));
        let blamed =
            files().filter(|(_, file)| is_too_large || breaks_own && file.role == Role::Voc);
        let message =
            "with this file, the skill's templates would be past the limits on their size";
        blamed
            .map(|(at, file)| (at, check::malformed(check::place(file.path(), None), message)))
            .collect()
    }

    /// An intent that never fills a slot which its type requires could never be recognized.
    fn check_required_slots(&self, file: &Resource, original: &Resource) -> Result<(), Error> {
        let certain = original.usable_lines().map(|line| line.certain_slots(original.text()));
        let mut required = certain.reduce(|all, next| &all & &next).unwrap_or_default();
        let (filled, source) = (file.intended_slots(self.spec), &self.compiled[self.source]);
        let can_be_refused =
            |slot| self.spec.has_slot_blacklists() && source.find(Role::Blacklist, slot).is_some();
        required.retain(|&slot| !filled.contains(slot) && !can_be_refused(slot));
        if required.is_empty() {
            return Ok(());
        }
        let message = format!("no line has {}, which the skill needs", check::slot_list(&required));
        Err(check::malformed(check::place(file.path(), None), message))
    }

    fn check_slots(&self, file: &Resource) -> Result<(), Error> {
        if !file.role.takes_slots() {
            return Ok(());
        }
        let mut languages = self.compiled.get(self.source).into_iter().chain(self.compiled);
        let Some(original) = languages.find_map(|it| it.find(file.role, &file.key)) else {
            let message =
                format!("the skill has no {} of this name, so it would never be used", file.role);
            return Err(check::malformed(check::place(file.path(), None), message));
        };
        let known = original.intended_slots(self.spec);
        let name = |slot: &ovos_locale_syntax::Slot| file.source.slice(slot.name);
        match file.slots(self.spec).iter().find(|slot| !known.contains(name(slot))) {
            None if file.role == Role::Intent => self.check_required_slots(file, original),
            None => Ok(()),
            Some(slot) => Err(check::malformed(
                check::place_of(file, slot.span),
                format!(
                    "`{{{}}}` is not a slot of this {}, which has {}",
                    name(slot),
                    file.role,
                    check::slot_list(&known)
                ),
            )),
        }
    }
}
