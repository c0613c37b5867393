//! How a build script tells the macro that it has compiled a folder.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use ovos_locale_lint::Settings;
use ovos_locale_syntax::tag_key;

const CODE: &str = "locale.rs";
const OPTIONS: &str = "options.txt";

/// The environment variable that holds the path of a folder's generated code.
#[derive(Debug)]
pub struct Handover {
    /// Its name.
    pub variable: String,
}

impl Handover {
    /// The variable for the folder at `root`, in the package that is being built. Child processes
    /// inherit it, so its name must not suit another package.
    pub fn new(root: &Path) -> Self {
        let mut hasher = DefaultHasher::new();
        let real = root.canonicalize().unwrap_or_else(|_| root.into());
        (real, env::var_os("CARGO_MANIFEST_DIR"), env::var_os("CARGO_PKG_NAME")).hash(&mut hasher);
        Self { variable: format!("OVOS_LOCALE_{:016X}", hasher.finish()) }
    }

    /// The files that carry the code and the options.
    pub(crate) fn files(code: String, settings: &Settings) -> [(&'static str, String); 2] {
        let in_force = Settings {
            spec_version: Some(settings.spec()),
            strict: Some(settings.strict == Some(true)),
            max_samples: Some(settings.max_samples()),
            ..settings.clone()
        };
        let options =
            options(&in_force).into_iter().map(|(name, value)| format!("{name} = {value}\n"));
        [(CODE, code), (OPTIONS, options.collect())]
    }

    /// The directive that announces the code in `folder`.
    pub(crate) fn announce(&self, folder: &Path) -> String {
        format!("{}={}", self.variable, folder.join(CODE).display())
    }

    /// None unless a build script has compiled the folder; then, how `settings` contradict its own.
    pub fn contradictions(&self, settings: &Settings) -> Option<Vec<String>> {
        let code = PathBuf::from(env::var_os(&self.variable)?);
        let built = fs::read_to_string(code.with_file_name(OPTIONS)).ok()?;
        let contradiction = |(name, value): (String, String)| {
            let prefix = format!("{name} = ");
            let theirs = built.lines().find_map(|line| line.strip_prefix(&prefix));
            (theirs != Some(&value)).then(|| {
                format!(
                    "{name} is {value} here, but build.rs compiled this folder with {}; \
                     set the option in build.rs alone",
                    theirs.unwrap_or("none")
                )
            })
        };
        Some(options(settings).into_iter().filter_map(contradiction).collect())
    }
}

/// What is set, as names and values that each fit on a line.
fn options(settings: &Settings) -> Vec<(String, String)> {
    let languages = settings.languages.as_ref().map(|tags| {
        format!(
            "{:?}",
            tags.iter().map(|tag| tag_key(tag)).collect::<std::collections::BTreeSet<_>>()
        )
    });
    let single = [
        ("spec_version", settings.spec_version.map(|it| it.to_string())),
        (
            "source_language",
            settings.source_language.as_ref().map(|it| format!("{:?}", tag_key(it))),
        ),
        ("languages", languages),
        (
            "runtime_lists",
            settings
                .runtime_lists
                .as_ref()
                .map(|names| format!("{:?}", std::collections::BTreeSet::from_iter(names))),
        ),
        ("strict", settings.strict.map(|it| it.to_string())),
        ("max_samples", settings.max_samples.map(|it| it.to_string())),
    ];
    let single = single.into_iter().filter_map(|(name, value)| Some((format!("`{name}`"), value?)));
    let defaults = settings.defaults.iter();
    let defaults =
        defaults.map(|(slot, value)| (format!("the default of `{slot}`"), format!("{value:?}")));
    let levels = settings.levels.iter();
    let levels =
        levels.map(|(rule, level)| (format!("the level of `{rule}`"), format!("`{level}`")));
    single.chain(defaults).chain(levels).collect()
}
