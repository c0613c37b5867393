mod input;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::ValueHint;
use ovos_dialog_acts::{Error, Renderer, Request, Response};
use ovos_locale::Options;
use ovos_locale_syntax::SpecVersion;

use self::input::Input;
use crate::outcome::{Failure, Outcome, Status};
use crate::output;
use crate::tree_args::{TreeArgs, spec_version};

/// Turn dialog acts into utterances
///
/// Reads RenderDA objects from stdin, one a line or pretty-printed, and answers each with a line of
/// {"reason", "utterance"}. A malformed request is answered with {"error"}; the stream goes on, and
/// the exit status is 1.
#[derive(clap::Args)]
pub struct Args {
    /// A locale folder with the application's own names and phrases
    #[arg(long, value_name = "PATH", value_hint = ValueHint::DirPath)]
    locale: Option<PathBuf>,
    /// The OVOS spec version of that folder, 0 to 4 [default: 3]
    #[arg(long, value_name = "N", value_parser = spec_version)]
    spec_version: Option<SpecVersion>,
    /// Have a model polish each utterance, at this chat-completions address. OVOS_REWRITE_KEY holds
    /// its key, if it needs one
    #[cfg(feature = "rewrite")]
    #[arg(long, value_name = "URL", value_hint = ValueHint::Url)]
    rewrite: Option<String>,
    /// The model to ask for
    #[cfg(feature = "rewrite")]
    #[arg(long, value_name = "NAME", requires = "rewrite")]
    model: Option<String>,
    /// Send this limit on the answer's tokens, which some models refuse
    #[cfg(feature = "rewrite")]
    #[arg(long, value_name = "N", requires = "rewrite")]
    max_tokens: Option<std::num::NonZeroU32>,
    /// Send this sampling temperature, which some models refuse
    #[cfg(feature = "rewrite")]
    #[arg(long, value_name = "X", requires = "rewrite", value_parser = temperature)]
    temperature: Option<f64>,
    /// How long the model may take [default: 10]
    #[cfg(feature = "rewrite")]
    #[arg(long, value_name = "SECONDS", requires = "rewrite")]
    timeout: Option<std::num::NonZeroU64>,
}

pub fn run(args: Args) -> Outcome {
    let render = with_rewriter(&args, renderer(&args)?);
    let mut input = Input::new(io::stdin().lock());
    let mut stdout = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    let mut out = output::Escaping(&mut stdout);
    let mut is_fine = true;
    // Whoever waits for an answer before the next request must get it first.
    while let Some((line, text)) = input.next(|| out.flush())? {
        let answer = text.and_then(|text| {
            Request::from_json(text).and_then(|request| render(&request)).map_err(|e| e.to_string())
        });
        match answer {
            Ok(response) => writeln!(out, "{}", response.to_json())?,
            Err(error) => {
                is_fine = false;
                output::note(format_args!("line {line}: {error}"));
                writeln!(out, "{}", serde_json::json!({ "error": error }))?;
            }
        }
        // A model takes seconds over each line.
        #[cfg(feature = "rewrite")]
        if args.rewrite.is_some() {
            out.flush()?;
        }
    }
    Status::fine_if(is_fine).after(out.flush())
}

fn renderer(args: &Args) -> Result<Renderer, Failure> {
    let Some(path) = &args.locale else { return Ok(Renderer::new()) };
    let tree =
        TreeArgs { path: path.clone(), spec_version: args.spec_version, ..TreeArgs::default() };
    let settings = tree.settings()?;
    let mut options = Options::new().max_samples(settings.max_samples());
    if let Some(version) = settings.spec_version {
        options = options.spec_version(version.number());
    }
    if let Some(tag) = settings.source_language {
        options = options.source_language(tag);
    }
    let locale = options.load(path).map_err(|error| Failure::Failed(error.to_string()))?;
    Ok(Renderer::with_locale(locale))
}

#[cfg(feature = "rewrite")]
fn temperature(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0);
    number.ok_or("a temperature is a number from 0 up")
}

#[cfg(not(feature = "rewrite"))]
fn with_rewriter(_: &Args, renderer: Renderer) -> impl Fn(&Request) -> Result<Response, Error> {
    move |request| renderer.render(request)
}

#[cfg(feature = "rewrite")]
fn with_rewriter(args: &Args, renderer: Renderer) -> impl Fn(&Request) -> Result<Response, Error> {
    let rewriter = args.rewrite.as_ref().map(|url| {
        let mut rewriter = ovos_dialog_acts::Rewriter::new(url);
        if let Some(model) = &args.model {
            rewriter = rewriter.model(model);
        }
        if let Some(tokens) = args.max_tokens {
            rewriter = rewriter.max_tokens(tokens.get());
        }
        if let Some(temperature) = args.temperature {
            rewriter = rewriter.temperature(temperature);
        }
        if let Some(seconds) = args.timeout {
            rewriter = rewriter.timeout(std::time::Duration::from_secs(seconds.get()));
        }
        match std::env::var("OVOS_REWRITE_KEY") {
            Ok(key) if !key.is_empty() => rewriter.api_key(key),
            _ => rewriter,
        }
    });
    move |request| match &rewriter {
        Some(rewriter) => rewriter.render(&renderer, request),
        None => renderer.render(request),
    }
}
