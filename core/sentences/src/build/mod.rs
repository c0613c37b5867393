//! The compiler: read -> parse -> resolve -> tables. A fault never stops it. What is at fault
//! matches nothing, and the rest is compiled.

mod limits;
mod model;
mod order;
mod problem;
mod read;
mod resolve;
mod signature;
mod tables;
mod template;
mod term;
mod unused;

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::rc::Rc;

use self::problem::Problems;
pub use self::problem::{Problem, Rule};
pub use self::read::holds_sentences;
use self::read::{Files, Text};
use self::resolve::Resolver;
pub use self::signature::{Signature, SlotKind, SlotSignature};
pub use self::tables::Tables;
use self::term::Sentence;

/// The lists that a program supplies, unless the files define them.
pub const DEFAULT_RUNTIME_LISTS: [&str; 3] = ["name", "area", "floor"];

/// How to read a folder.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// More lists that the program supplies. They replace top-level lists of the same name.
    pub runtime_lists: Vec<String>,
}

/// A folder of sentences, checked.
pub struct Project {
    /// In order of tag.
    pub languages: Vec<Language>,
    /// All that is wrong.
    pub problems: Vec<Problem>,
}

/// The sentences of one language.
#[derive(Debug)]
pub struct Language {
    tag: String,
    intents: Vec<Text>,
    sentences: Vec<Sentence>,
    skip_words: Vec<Rc<str>>,
    ignore_whitespace: bool,
}

impl Project {
    /// Reads a folder of languages, one language's folder, or one file.
    pub fn read(path: &Path, options: &Options) -> io::Result<Self> {
        let mut problems = Problems::default();
        let files = read::languages(path, &|tags| tags.to_vec(), &mut problems)?;
        let languages =
            files.into_iter().map(|files| Language::new(files, options, &mut problems)).collect();
        Ok(Self { languages, problems: problems.found })
    }

    /// Every intent of any language, by name.
    pub fn signatures(&self) -> BTreeMap<String, Signature> {
        signature::signatures(&self.languages)
    }
}

impl Language {
    fn new(files: Files, options: &Options, problems: &mut Problems) -> Self {
        let model = read::model(&files.documents, problems);
        let mut resolver =
            Resolver::new(&model, &options.runtime_lists, files.incomplete, problems);
        let sentences = resolver.sentences();
        let used = resolver.used.clone();
        resolver.check_unreached();
        if !files.incomplete {
            unused::report(&model, &used, problems);
            if sentences.is_empty() {
                problems.report_path(
                    Rule::EmptyLanguage,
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
            skip_words: model.skip_words,
            ignore_whitespace: model.ignore_whitespace,
        }
    }

    /// Its tag, as its folder or its files spell it.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Compiles it.
    pub fn tables(&self) -> Tables {
        tables::write(self)
    }
}
