//! A whole locale folder, parsed.

use std::io;
use std::path::{Path, PathBuf};

use crate::{
    Fault, FaultKind, Language, Layout, MisnamedFile, Obstacle, limits, same_tag, threads,
};

/// Every language of a locale folder.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// The folder, as the caller spelt it. Every other path starts with it.
    pub root: PathBuf,
    /// Whether the root is itself one language's folder.
    pub single_language: bool,
    /// One for each folder, in the order of their names.
    pub languages: Vec<Language>,
    /// Resource files outside any language folder.
    pub strays: Vec<PathBuf>,
    /// Files outside any language folder that are nearly named like resources.
    pub misnamed_files: Vec<MisnamedFile>,
    /// Places that could not be searched.
    pub obstacles: Vec<Obstacle>,
}

impl Tree {
    /// Reads a locale folder, or one language's folder. Fails only if `root` cannot be listed.
    pub fn read(root: &Path, max_samples: u64) -> io::Result<Self> {
        Layout::scan(root).map(|layout| Self::from_layout(layout, max_samples))
    }

    /// Reads the files that a scan found.
    pub fn from_layout(layout: Layout, max_samples: u64) -> Self {
        Self::from_layout_on(1, layout, max_samples)
    }

    /// Like [`from_layout`](Self::from_layout), on up to this many threads.
    pub fn from_layout_on(threads: usize, layout: Layout, max_samples: u64) -> Self {
        let Layout { root, single_language, folders, strays, misnamed_files, obstacles } = layout;
        let languages =
            threads::map(&folders, threads, |folder| Language::read(folder, max_samples));
        let mut tree = Self { root, single_language, languages, strays, misnamed_files, obstacles };
        tree.refuse_excess(max_samples.saturating_mul(limits::TREE_FACTOR));
        tree
    }

    /// The language that the others are translations of: the one `named`, else `en-US`, else the
    /// first. Of two folders for it, the one spelt exactly so. None if there is no such folder.
    pub fn source_language(&self, named: Option<&str>) -> Option<&Language> {
        let tag = named.unwrap_or("en-US");
        let all =
            || self.languages.iter().filter(|it| named.is_some() || !it.resources().is_empty());
        let found =
            all().find(|it| it.tag == tag).or_else(|| all().find(|it| same_tag(&it.tag, tag)));
        if named.is_some() { found } else { found.or(all().next()).or(self.languages.first()) }
    }

    /// Makes one language of folders that spell one tag. Where both have a file, the folder whose
    /// name sorts first wins, and capitals sort first: `en-US` before `en-us`.
    pub fn merge_duplicate_languages(&mut self, max_samples: u64) {
        let mut merged: Vec<Language> = Vec::new();
        for language in self.languages.drain(..) {
            let Some(first) = merged.iter_mut().find(|it| same_tag(&it.tag, &language.tag)) else {
                merged.push(language);
                continue;
            };
            let resources = first.resources.drain(..).chain(language.resources).collect();
            *first = Language::new(&first.tag, first.path.clone(), resources, max_samples);
        }
        self.languages = merged;
        self.refuse_excess(max_samples.saturating_mul(limits::TREE_FACTOR));
    }

    /// Marks the line that takes the tree past its limits, and then refuses every file, so that
    /// nothing is expanded.
    fn refuse_excess(&mut self, max_samples: u64) {
        let (mut samples, mut bytes) = (0_u64, 0_u64);
        let resources = self.languages.iter_mut().flat_map(|language| &mut language.resources);
        let mut lines =
            resources.filter(|resource| !resource.refused).flat_map(|resource| &mut resource.lines);
        let excess = lines.find_map(|line| {
            (samples, bytes) =
                (samples.saturating_add(line.count), bytes.saturating_add(line.bytes));
            let too_many =
                (samples > max_samples).then_some(FaultKind::TreeTooManySamples(max_samples));
            Some((
                too_many
                    .or((bytes > limits::TREE_TEXT_BYTES).then_some(FaultKind::TreeTooMuchText))?,
                line,
            ))
        });
        if let Some((kind, line)) = excess {
            line.faults.push(Fault::new(kind, line.span));
            for resource in self.languages.iter_mut().flat_map(|language| &mut language.resources) {
                resource.refused = true;
            }
        }
    }
}
