//! What a rule may look at, and where its findings go.

use std::rc::Rc;

use ovos_locale_syntax::{Fault, Language, Line, Resource, Role, SpecVersion, Tree};

use crate::draft::Draft;
use crate::parity::{Translation, translations};
use crate::{Finding, Kind, Level, Repair, Rule, Settings, Severity, rules};

/// Findings of one rule in one file. The rest are only counted, which bounds memory.
const MOST_IN_FILE: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Lint,
    LintSpec,
    Repair,
}

/// A fault that the parser found, and where.
#[derive(Clone, Copy)]
pub(crate) struct ParserFault<'a> {
    pub language: &'a Language,
    pub resource: &'a Resource,
    pub line: &'a Line,
    pub fault: &'a Fault,
}

pub(crate) struct Context<'a> {
    pub tree: &'a Tree,
    pub spec: SpecVersion,
    pub purpose: Purpose,
    /// The source language, with any other folder that spells its tag.
    pub source: Rc<Translation<'a>>,
    /// The other languages that the settings select.
    pub translations: Rc<[Translation<'a>]>,
    /// The folders of all of them.
    pub languages: Rc<[&'a Language]>,
    /// The files in those folders.
    pub resources: Rc<[&'a Resource]>,
    pub faults: Rc<[ParserFault<'a>]>,
    settings: &'a Settings,
    rule: &'static Rule,
    level: Option<Level>,
    in_file: usize,
    findings: Vec<Finding>,
    repairs: Vec<(&'static Rule, Repair)>,
}

impl<'a> Context<'a> {
    pub fn run(tree: &'a Tree, settings: &'a Settings, purpose: Purpose) -> Self {
        let mut cx = Self::new(tree, settings, purpose);
        for &rule in rules::ALL {
            cx.rule = rule;
            cx.level = settings.levels.get(rule.name).copied().filter(|_| rule.can_be_lowered);
            let wanted = match purpose {
                Purpose::Lint => true,
                Purpose::LintSpec => rule.kind == Kind::Spec || rule == &rules::too_large::RULE,
                Purpose::Repair => rule.fix.is_some(),
            };
            if wanted && cx.level != Some(Level::Allow) {
                (rule.check)(&mut cx);
                cx.close_file();
            }
        }
        cx
    }

    fn new(tree: &'a Tree, settings: &'a Settings, purpose: Purpose) -> Self {
        let (source, translations) = translations(tree, settings);
        let languages: Rc<[&Language]> =
            [&source].into_iter().chain(&translations).flat_map(|it| it.folders.clone()).collect();
        let (mut resources, mut faults) = (Vec::new(), Vec::new());
        for &language in languages.iter() {
            for resource in language.resources() {
                resources.push(resource);
                for line in &resource.lines {
                    for fault in &line.faults {
                        faults.push(ParserFault { language, resource, line, fault });
                    }
                }
            }
        }
        Self {
            tree,
            spec: settings.spec(),
            purpose,
            source: source.into(),
            translations: translations.into(),
            languages,
            resources: resources.into(),
            faults: faults.into(),
            settings,
            rule: rules::ALL[0],
            level: None,
            in_file: 0,
            findings: Vec::new(),
            repairs: Vec::new(),
        }
    }

    pub fn report(&mut self, draft: Draft<'_>) {
        if self.purpose == Purpose::Repair {
            return self.offer(draft.repair);
        }
        if self
            .findings
            .last()
            .is_none_or(|it| it.path.as_os_str() != draft.place.path().as_os_str())
        {
            self.close_file();
        }
        self.in_file += 1;
        if self.in_file <= MOST_IN_FILE {
            let severity = match self.level {
                _ if self.settings.strict == Some(true) => Severity::Error,
                Some(Level::Deny) => Severity::Error,
                Some(_) => Severity::Warning,
                None => draft.severity.unwrap_or(self.rule.severity),
            };
            self.findings.push(draft.finish(self.rule, severity));
        }
    }

    /// Whether a language has this file. We read a badly named file as it was meant, but the Python
    /// runtime goes by the very name, and so does its linter's stand-in.
    pub fn has_file(&self, language: &Language, role: Role, name: &str) -> bool {
        let is_named = |it: &Resource| it.role == role && it.name == name;
        language.find(role, name).is_some_and(|found| {
            self.purpose != Purpose::LintSpec
                || is_named(found)
                || language.resources().iter().any(is_named)
        })
    }

    /// Passes a repair to `fix` without reporting anything.
    pub fn offer(&mut self, repair: Option<Repair>) {
        if self.purpose == Purpose::Repair {
            self.repairs.extend(repair.map(|repair| (self.rule, repair)));
        }
    }

    fn close_file(&mut self) {
        let unlisted = std::mem::take(&mut self.in_file).saturating_sub(MOST_IN_FILE);
        if let Some(last) = self.findings.last_mut().filter(|_| unlisted > 0) {
            last.message += &format!(" (and {unlisted} more in this file)");
        }
    }

    pub fn findings(mut self) -> Vec<Finding> {
        self.findings.sort_by(|a, b| {
            a.path.as_os_str().cmp(b.path.as_os_str()).then_with(|| a.position.cmp(&b.position))
        });
        self.findings
    }

    pub fn repairs(self) -> Vec<(&'static Rule, Repair)> {
        self.repairs
    }
}
