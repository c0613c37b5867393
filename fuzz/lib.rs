//! What the targets share.

use std::path::Path;

use ovos_locale_project::report::{Style, human};
use ovos_locale_project::{Finding, Repair, Settings};
use ovos_locale_sentences::build::{Project, Unsaved};
use ovos_locale_sentences::{Query, Sentences};

/// A finding must print, and its repair must fit the text that it was found in.
pub fn check_finding<'t>(finding: &Finding, text_of: impl Fn(&Path) -> Option<&'t str>) {
    assert!(finding.position <= finding.end, "{finding:?}");
    human(finding, Style::Plain);
    if let Some(Repair::Text { path, edits, .. }) = &finding.repair {
        let text = text_of(path).expect("a repair is of a file that was read");
        assert!(edits.iter().all(|edit| text.get(edit.span.range()).is_some()), "{finding:?}");
        assert!(edits.windows(2).all(|it| it[0].span.end() <= it[1].span.start()), "{finding:?}");
    }
}

/// Reads, checks and compiles one sentence file, and matches its own samples and `utterance`.
pub fn try_sentences(file_name: &str, text: String, utterance: &str) {
    let root = Path::new("/no such folder/en");
    let file = root.join(file_name);
    let unsaved = Unsaved::from([(file.clone(), text)]);
    let Ok(project) = Project::read_unsaved(root, &Settings::default(), &unsaved) else { return };
    let text_of = |path: &Path| Some(project.sources().iter().find(|it| it.path() == path)?.text());
    project.findings.iter().for_each(|finding| check_finding(finding, text_of));
    for language in &project.languages {
        for name in project.definitions(language).into_iter().chain(project.uses(language)) {
            assert!(name.source.text().get(name.span.range()).is_some(), "{name:?}");
        }
        let tables = language.tables();
        let sentences = Sentences::from_blob(tables.as_blob());
        let templates = project.templates_in(language, &file);
        let samples = templates.iter().take(8).flat_map(|template| template.samples(2));
        for utterance in samples.chain([utterance.to_owned()]) {
            sentences.recognize(&utterance, &Query::new(&[]));
        }
    }
}
