//! Runs the timer skill at a prompt, or on an OVOS bus.

mod prompt;

use std::env;
use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use log::{LevelFilter, Log, Metadata, Record};
use timer::locale::Lang;

const USAGE: &str = "\
usage: timer [--lang TAG] [--overrides DIR] [--bus [URL]]

  --lang TAG       the language to start in at the prompt: en, de, pt, ru or zh
  --overrides DIR  your own wording, such as DIR/en-US/timer_started.dialog
  --bus [URL]      join an assistant instead; the default URL is in its mycroft.conf";

#[derive(Default)]
struct Options {
    help: bool,
    lang: Option<Lang>,
    overrides: Option<PathBuf>,
    bus: bool,
    address: Option<String>,
}

fn main() -> ExitCode {
    let (outcome, status) = match options() {
        Ok(options) => (run(options), 1),
        Err(mistake) => (Err(format!("{mistake}\n\n{USAGE}").into()), 2),
    };
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };
    eprintln!("timer: {error}");
    ExitCode::from(status)
}

fn options() -> Result<Options, String> {
    let mut options = Options::default();
    let mut arguments = env::args_os().skip(1).peekable();
    while let Some(flag) = arguments.next() {
        let value = arguments.next_if(|next| !next.as_encoded_bytes().starts_with(b"-"));
        let text = value.as_ref().map(|value| value.to_string_lossy().into_owned());
        match &*flag.to_string_lossy() {
            "-h" | "--help" => options.help = true,
            "--bus" => (options.bus, options.address) = (true, text),
            "--lang" => {
                let tag = text.ok_or("--lang needs a language tag")?;
                options.lang =
                    Some(Lang::closest(&tag).ok_or(format!("no language is close to {tag:?}"))?);
            }
            "--overrides" => {
                let folder = PathBuf::from(value.ok_or("--overrides needs a folder")?);
                if !folder.is_dir() {
                    return Err(format!("{} is not a folder", folder.display()));
                }
                options.overrides = Some(folder);
            }
            other => return Err(format!("unknown argument {other:?}")),
        }
    }
    Ok(options)
}

fn run(options: Options) -> Result<(), Box<dyn Error>> {
    if options.help {
        let _ = writeln!(io::stdout(), "{USAGE}");
        return Ok(());
    }
    log::set_logger(&ToStderr).map_err(|error| error.to_string())?;
    log::set_max_level(if options.bus { LevelFilter::Info } else { LevelFilter::Warn });

    let mut skill = timer::skill();
    if let Some(folder) = options.overrides {
        skill = skill.overrides(folder);
    }
    if let Some(address) = options.address {
        skill = skill.bus(address);
    }
    if options.bus {
        return Ok(skill.run()?);
    }
    match prompt::converse(skill.simulate()?, options.lang.unwrap_or(Lang::SOURCE)) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

struct ToStderr;

impl Log for ToStderr {
    fn enabled(&self, _: &Metadata<'_>) -> bool {
        true
    }

    fn log(&self, record: &Record<'_>) {
        let _ = writeln!(io::stderr(), "{}: {}", record.level(), record.args());
    }

    fn flush(&self) {}
}
