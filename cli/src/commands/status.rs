mod markdown;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use ovos_locale_lint::{files_to_translate, lint};
use ovos_locale_project::report::{Style, plain};
use ovos_locale_project::{Finding, Project, Settings, Severity, Translation, translations};
use ovos_locale_syntax::{Language, Resource, Role};
use serde_json::json;

use crate::outcome::{Failure, Outcome, Status};
use crate::output::{json_to_stdout, stdout_style, to_stdout};
use crate::tree_args::TreeArgs;
use crate::wrong_folder;

/// Show how much of each language is translated
///
/// A file counts as translated when it has at least one usable line. Blacklists, prompts and plural
/// forms are not counted. `samples` counts the sentences that the intents stand for.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    tree: TreeArgs,
    /// Show only this language beside the source language, and list all that it lacks
    #[arg(long, value_name = "TAG", value_delimiter = ',')]
    lang: Option<Vec<String>>,
    /// How to print it
    #[arg(long, value_enum, default_value_t = Format::Human)]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A table for a terminal
    Human,
    /// A table with bars, for a README or a CI summary
    Markdown,
    /// One JSON object for each language
    Json,
}

/// How many missing files the table names.
const NAMED: usize = 2;

struct Row<'a> {
    tag: &'a str,
    is_source: bool,
    total: usize,
    missing: Vec<String>,
    samples: usize,
    errors: usize,
    warnings: usize,
}

pub fn run(args: Args) -> Outcome {
    let given =
        Settings { languages: args.lang.clone(), strict: Some(false), ..Settings::default() };
    let Project { tree, settings, .. } = args.tree.open(given)?;
    wrong_folder::mention(&tree)?;
    let (source, others) = translations(&tree, &settings);
    if source.folders.is_empty() && others.is_empty() {
        let root = tree.root.display();
        return Err(Failure::Failed(format!("{root}: there is no language's folder here")));
    }
    let findings = lint(&tree, &settings);
    let mut by_folder: BTreeMap<&Path, Vec<&Finding>> =
        tree.languages.iter().map(|language| (&*language.path, Vec::new())).collect();
    // What is missing has a column of its own.
    for finding in
        findings.iter().filter(|it| it.rule.name != "missing-translation" || it.is_error())
    {
        if let Some(folder) = finding.path.ancestors().find(|it| by_folder.contains_key(it)) {
            by_folder.entry(folder).or_default().push(finding);
        }
    }
    let originals = files_to_translate(&source, &settings);
    let languages = [&source].into_iter().chain(&others).filter(|it| !it.folders.is_empty());
    let rows: Vec<Row> = languages
        .map(|it| Row::new(it, it.tag() == source.tag(), &originals, &by_folder))
        .collect();
    let names_all = args.lang.is_some();
    Status::Fine.after(match if args.json { Format::Json } else { args.format } {
        Format::Human => to_stdout(|out| {
            table(out, &rows, stdout_style())?;
            rows.iter().filter(|_| names_all).try_for_each(|row| list_missing(out, row))
        }),
        Format::Markdown => to_stdout(|out| markdown::write(out, &rows, names_all)),
        Format::Json => {
            json_to_stdout(|out| rows.iter().try_for_each(|row| writeln!(out, "{}", row.json())))
        }
    })
}

fn list_missing(out: &mut dyn Write, row: &Row<'_>) -> io::Result<()> {
    if !row.missing.is_empty() {
        writeln!(out, "\n{} lacks:", plain(row.tag))?;
    }
    row.missing.iter().try_for_each(|name| writeln!(out, "  {}", plain(name)))
}

impl<'a> Row<'a> {
    fn new(
        language: &Translation<'a>,
        is_source: bool,
        originals: &[(&Language, &Resource)],
        by_folder: &BTreeMap<&Path, Vec<&Finding>>,
    ) -> Self {
        let has = |it: &Resource| language.find(it.role, &it.key).is_some_and(Resource::is_usable);
        let missing = originals.iter().filter(|(_, file)| !has(file));
        let intents = language.with_role(Role::Intent);
        let findings =
            || language.folders.iter().filter_map(|it| by_folder.get(&*it.path)).flatten();
        Self {
            tag: language.tag(),
            is_source,
            total: originals.len(),
            missing: missing.map(|(_, file)| format!("{}.{}", file.name, file.role)).collect(),
            samples: intents.iter().map(|(folder, file)| folder.samples(file).len()).sum(),
            errors: findings().filter(|it| it.is_error()).count(),
            warnings: findings().filter(|it| !it.is_error()).count(),
        }
    }

    fn translated(&self) -> usize {
        self.total - self.missing.len()
    }

    /// Rounded down, so that only a whole translation shows 100.
    fn percent(&self) -> usize {
        (self.translated() * 100).checked_div(self.total).unwrap_or(100)
    }

    fn json(&self) -> serde_json::Value {
        json!({
            "lang": self.tag,
            "source": self.is_source,
            "translated": self.translated(),
            "total": self.total,
            "percent": self.percent(),
            "missing": self.missing,
            "samples": self.samples,
            "errors": self.errors,
            "warnings": self.warnings,
        })
    }

    fn title(&self) -> String {
        format!("{}{}", plain(self.tag), if self.is_source { " (source)" } else { "" })
    }

    /// The first of the missing files, and how many more there are.
    fn some_missing(&self) -> String {
        match self.missing.split_at(self.missing.len().min(NAMED)) {
            (named, []) => named.join(", "),
            (named, more) => format!("{} and {} more", named.join(", "), more.len()),
        }
    }

    fn cells(&self) -> [String; 7] {
        [
            self.title(),
            format!("{}%", self.percent()),
            format!("{}/{}", self.translated(), self.total),
            self.samples.to_string(),
            self.errors.to_string(),
            self.warnings.to_string(),
            plain(&self.some_missing()).into(),
        ]
    }
}

fn table(out: &mut dyn Write, rows: &[Row<'_>], style: Style) -> io::Result<()> {
    let header = ["language", "translated", "files", "samples", "errors", "warnings", "missing"]
        .map(String::from);
    let cells: Vec<[String; 7]> = rows.iter().map(Row::cells).collect();
    let width = |column: usize| {
        cells.iter().chain([&header]).map(|it| it[column].chars().count()).max().unwrap_or(0)
    };
    let widths: [usize; 6] = std::array::from_fn(width);
    let line = |cells: &[String; 7]| {
        let numbers: String = (1..6).map(|at| format!("  {:>1$}", cells[at], widths[at])).collect();
        format!("{:<1$}{numbers}  {2}", cells[0], widths[0], cells[6]).trim_end().to_owned()
    };
    writeln!(out, "{}", style.paint("1", &line(&header)))?;
    rows.iter().zip(&cells).try_for_each(|(row, cells)| match (row.errors, row.missing.len()) {
        (0, 0) => writeln!(out, "{}", line(cells)),
        (0, _) => writeln!(out, "{}", style.severity(Severity::Warning, &line(cells))),
        _ => writeln!(out, "{}", style.severity(Severity::Error, &line(cells))),
    })
}
