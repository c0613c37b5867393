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
    let in_full = |out: &mut dyn Write, findings: &[&Finding]| {
        findings.iter().try_for_each(|it| writeln!(out, "{}\n", human(it, style)))
    };
    let (errors, warnings): (Vec<_>, Vec<_>) = findings.iter().partition(|it| it.is_error());
    let mut by_rule: BTreeMap<&str, Vec<&Finding>> = BTreeMap::new();
    for warning in warnings {
        by_rule.entry(warning.rule.name).or_default().push(warning);
    }
    for (rule, warnings) in by_rule {
        let (shown, rest) =
            warnings.split_at(if all { warnings.len() } else { IN_FULL.min(warnings.len()) });
        in_full(out, shown)?;
        if !rest.is_empty() {
            let title = style.severity(Severity::Warning, &format!("warning[{rule}]"));
            writeln!(out, "{title}: {} more", rest.len())?;
            for finding in rest.iter().take(IN_BRIEF) {
                let place = location(&finding.path, finding.position);
                writeln!(out, "  {place}: {}", plain(&finding.message))?;
            }
            if let unshown @ 1.. = rest.len().saturating_sub(IN_BRIEF) {
                writeln!(out, "  … `--all` or `--format short` shows the other {unshown}")?;
            }
            writeln!(out)?;
        }
    }
    in_full(out, &errors)
}
