//! The format for people: warnings first and briefly, so that the errors stay on the screen.

use std::collections::BTreeMap;
use std::io::{self, Write};

use ovos_locale_project::report::{Style, human, location, plain};
use ovos_locale_project::{Finding, Severity};

/// Warnings of one rule that are shown in full.
const IN_FULL: usize = 3;
/// Further ones that get a line each.
const IN_BRIEF: usize = 10;

pub fn write(out: &mut dyn Write, findings: &[Finding], all: bool, style: Style) -> io::Result<()> {
    let mut by_rule: BTreeMap<&str, Vec<&Finding>> = BTreeMap::new();
    for finding in findings.iter().filter(|it| !it.is_error()) {
        by_rule.entry(finding.rule.name).or_default().push(finding);
    }
    for (rule, warnings) in by_rule {
        let (shown, rest) =
            warnings.split_at(if all { warnings.len() } else { IN_FULL.min(warnings.len()) });
        shown.iter().try_for_each(|it| writeln!(out, "{}\n", human(it, style)))?;
        if !rest.is_empty() {
            let title = style.severity(Severity::Warning, &format!("warning[{rule}]"));
            writeln!(out, "{title}: {} more", rest.len())?;
            for finding in rest.iter().take(IN_BRIEF) {
                writeln!(
                    out,
                    "  {}: {}",
                    location(&finding.path, finding.position),
                    plain(&finding.message)
                )?;
            }
            if rest.len() > IN_BRIEF {
                writeln!(
                    out,
                    "  … `--all` or `--format short` shows the other {}",
                    rest.len() - IN_BRIEF
                )?;
            }
            writeln!(out)?;
        }
    }
    findings
        .iter()
        .filter(|it| it.is_error())
        .try_for_each(|it| writeln!(out, "{}\n", human(it, style)))
}
