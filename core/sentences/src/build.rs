//! The compiler: read -> parse -> resolve -> tables. A fault never stops it. What is at fault
//! matches nothing, and the rest is compiled.

mod collisions;
mod explain;
mod limits;
mod model;
mod order;
mod problem;
mod read;
mod resolve;
mod sample;
mod signature;
mod tables;
mod template;
mod term;
mod unused;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::rc::Rc;
use std::{fmt, io};

use ovos_locale_engine::OwnedBlob;
use ovos_locale_lang::{DEFAULT_MAX_DISTANCE, closest_index};
use ovos_locale_lint::report::{location, plain};
use ovos_locale_lint::{Finding, Settings};
use ovos_locale_syntax::Source;

use self::problem::{Fault, Problems};
pub use self::read::holds_sentences;
use self::read::{Files, Text};
use self::resolve::Resolver;
pub use self::sample::Sampler;
pub use self::signature::{Signature, SlotKind, SlotSignature};
use self::term::Sentence;
use crate::List;

/// The lists that a program supplies, unless the files define them.
pub const DEFAULT_RUNTIME_LISTS: [&str; 3] = ["name", "area", "floor"];

/// A folder of sentences, checked.
#[derive(Debug)]
pub struct Project {
    /// In order of tag.
    pub languages: Vec<Language>,
    /// All that is wrong, in the order of its places.
    pub findings: Vec<Finding>,
    sources: Vec<Source>,
}

/// The sentences of one language.
#[derive(Debug)]
pub struct Language {
    tag: String,
    intents: Vec<Text>,
    /// In order of intent.
    sentences: Vec<Sentence>,
    runtime_lists: BTreeSet<Rc<str>>,
    skip_words: Vec<Rc<str>>,
    ignore_whitespace: bool,
}

/// Why there is nothing to check.
#[derive(Debug)]
pub enum OpenError {
    /// The path cannot be read.
    Io(io::Error),
    /// This language was asked for, and only those are there.
    NoLanguage(String, Vec<String>),
    /// A language was asked for, and this error may be why it is not there.
    Unreadable(Box<Finding>),
}

impl Project {
    /// Reads a folder of languages, one language's folder, or one file. If `settings` name
    /// languages, only the closest to each is read.
    pub fn read(path: &Path, settings: &Settings) -> Result<Self, OpenError> {
        let choose = |tags: &[String]| {
            let closest = |wanted: &String| match closest_index(wanted, tags, DEFAULT_MAX_DISTANCE)
            {
                Some(index) => Ok(tags[index].clone()),
                None => Err(OpenError::NoLanguage(wanted.clone(), tags.into())),
            };
            settings
                .languages
                .as_ref()
                .map_or(Ok(tags.into()), |wanted| wanted.iter().map(closest).collect())
        };
        let mut problems = Problems::new(settings);
        let files = match read::languages(path, &choose, &mut problems) {
            Ok(files) => files,
            Err(error) => {
                let cause = problems.finish().into_iter().find(Finding::is_error);
                return Err(cause.map_or(error, |cause| OpenError::Unreadable(cause.into())));
            }
        };
        let languages: Vec<_> =
            files.into_iter().map(|files| Language::new(files, settings, &mut problems)).collect();
        collisions::report(&languages, &mut problems);
        let sources = std::mem::take(&mut problems.sources);
        Ok(Self { languages, sources, findings: problems.finish() })
    }

    /// The files that were read.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.sources.iter().map(Source::path)
    }

    /// The index of the language closest to `tag`, if one is close enough.
    pub fn closest(&self, tag: &str) -> Option<usize> {
        closest_index(tag, self.languages.iter().map(Language::tag), DEFAULT_MAX_DISTANCE)
    }

    /// Every intent of any language, by name.
    pub fn signatures(&self) -> BTreeMap<String, Signature> {
        signature::signatures(&self.languages)
    }

    /// The lists that sentences use and only the program can supply.
    pub fn runtime_lists(&self) -> BTreeSet<&str> {
        self.languages
            .iter()
            .flat_map(|language| &language.runtime_lists)
            .map(|name| &**name)
            .collect()
    }
}

impl Language {
    fn new(files: Files, settings: &Settings, problems: &mut Problems) -> Self {
        let model = read::model(&files.documents, problems);
        let declared = settings.runtime_lists.as_deref().unwrap_or_default();
        let mut resolver = Resolver::new(&model, declared, files.incomplete, problems);
        let sentences = resolver.sentences();
        let (used, runtime_lists) = (resolver.used.clone(), resolver.supplied.clone());
        resolver.check_unreached();
        if !files.incomplete {
            unused::report(&model, &used, problems);
            if model.intents.is_empty() {
                problems.report_path(
                    Fault::EmptyLanguage,
                    &files.path,
                    "the language has no sentences",
                    "add some under `intents`",
                );
            }
        }
        Self {
            tag: files.tag,
            intents: model.intents.into_iter().map(|intent| intent.name).collect(),
            sentences,
            runtime_lists,
            skip_words: model.skip_words,
            ignore_whitespace: model.ignore_whitespace,
        }
    }

    /// Its tag, as its folder or its files spell it.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Compiles it, for [`Sentences`](crate::Sentences).
    pub fn tables(&self) -> OwnedBlob {
        tables::write(self)
    }

    /// The templates of an intent, as they are written.
    pub fn templates(&self, intent: &str) -> impl ExactSizeIterator<Item = &str> {
        let start = self.sentences.partition_point(|sentence| *sentence.intent < *intent);
        let end = self.sentences.partition_point(|sentence| *sentence.intent <= *intent);
        self.sentences[start..end].iter().map(|sentence| &*sentence.written.text)
    }

    /// Each intent that has sentences, by name, and a way to draw them.
    pub fn samplers<'a>(
        &'a self,
        lists: &'a [(&'a str, &'a List)],
    ) -> impl Iterator<Item = (&'a str, Sampler<'a>)> {
        let intents = self.sentences.chunk_by(|a, b| a.intent == b.intent);
        intents.map(move |sentences| (&*sentences[0].intent, Sampler { sentences, lists }))
    }
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for OpenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) if error.kind() == io::ErrorKind::NotFound => {
                f.write_str("there is no such folder")
            }
            Self::Unreadable(cause) => {
                let place = location(&cause.path, cause.position);
                write!(f, "the language cannot be found: {place}: {}", plain(&cause.message))
            }
            Self::Io(error) => write!(f, "this folder cannot be read: {error}"),
            Self::NoLanguage(wanted, tags) if tags.is_empty() => {
                write!(f, "there are no sentences for `{wanted}`, or for any language")
            }
            Self::NoLanguage(wanted, tags) => {
                write!(f, "there are no sentences for `{wanted}`, only for {}", tags.join(", "))
            }
        }
    }
}

impl std::error::Error for OpenError {}
