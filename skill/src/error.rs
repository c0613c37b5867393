//! What can go wrong.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::{fmt, io};

use ovos_locale::MalformedMessage;

/// What a handler returns. An error is logged and reported to the core, and the skill goes on.
pub type Outcome = Result<(), Box<dyn std::error::Error + Send + Sync>>;

/// Why a skill could not start, or do what a handler asked. A bus that is down is no such reason:
/// the skill waits for it.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The skill's id cannot be part of a bus topic.
    SkillId(String),
    /// The bus address is not one that the skill can use.
    #[non_exhaustive]
    Address {
        /// The address as given.
        address: String,
        /// What is wrong with it.
        reason: &'static str,
    },
    /// A file of the skill's, such as its settings, cannot be read or written.
    #[non_exhaustive]
    Config {
        /// The file.
        path: PathBuf,
        /// What is wrong with it, and where.
        reason: String,
    },
    /// The system refused a thread or a signal handler.
    System(io::Error),
    /// A message is not valid.
    Message(MalformedMessage),
    /// A request got no reply in time.
    #[non_exhaustive]
    NoReply {
        /// The request's topic.
        topic: String,
    },
    /// An event cannot be scheduled.
    #[non_exhaustive]
    Schedule {
        /// The event's name.
        name: String,
        /// Why not.
        reason: String,
    },
}

impl Error {
    pub(crate) fn in_file(path: &Path, reason: impl fmt::Display) -> Self {
        Self::Config { path: path.to_path_buf(), reason: reason.to_string() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SkillId(id) => write!(
                f,
                "{id:?} is not a skill id: use ASCII letters, digits and `._-`, as in `timer.myname`"
            ),
            Self::Address { address, reason } => {
                write!(f, "{address:?} is not a bus address: {reason}")
            }
            Self::Config { path, reason } => write!(f, "{}: {reason}", path.display()),
            Self::System(error) => write!(f, "cannot start the skill: {error}"),
            Self::Message(error) => error.fmt(f),
            Self::NoReply { topic } => write!(f, "`{topic}` got no reply in time"),
            Self::Schedule { name, reason } => write!(f, "cannot schedule {name:?}: {reason}"),
        }
    }
}

impl std::error::Error for Error {}

/// Why a question got no answer.
///
/// A handler that passes it on with `?` just ends: it is not reported as a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoAnswer {
    /// The user said nothing in time.
    TimedOut,
    /// The user said "stop" or went on to something else, or the skill is shutting down.
    Interrupted,
    /// The user answered "cancel" or the like.
    Cancelled,
    /// No answer was of use, though the question was asked again.
    NotUnderstood,
}

impl fmt::Display for NoAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TimedOut => "the question was not answered in time",
            Self::Interrupted => "the question was interrupted",
            Self::Cancelled => "the question was cancelled",
            Self::NotUnderstood => "no answer to the question was understood",
        })
    }
}

impl std::error::Error for NoAnswer {}

/// Why an utterance came to nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// It is none of the skill's intents. On a bus: the core chose one, but a required slot is
    /// missing, or a `.blacklist` or `.required` file rules it out.
    NotUnderstood,
    /// The handler returned this error, or panicked with this message.
    Handler(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotUnderstood => f.write_str("the utterance is none of the skill's intents"),
            Self::Handler(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for Failure {}

/// Like [`guarded`], for a handler, which may end quietly with a [`NoAnswer`].
pub(crate) fn guarded_handler(handler: impl FnOnce() -> Outcome) -> Result<(), String> {
    guarded(|| match handler() {
        Err(error) if error.is::<NoAnswer>() => Ok(()),
        outcome => outcome,
    })
}

/// Runs an author's code, and turns its error or panic into text.
pub(crate) fn guarded<T>(
    code: impl FnOnce() -> Result<T, Box<dyn std::error::Error + Send + Sync>>,
) -> Result<T, String> {
    // The error's `Display` is the author's code too.
    let outcome = catch_unwind(AssertUnwindSafe(|| code().map_err(|error| error.to_string())));
    outcome.unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied());
        Err(format!("panicked: {}", text.unwrap_or("no message")))
    })
}
