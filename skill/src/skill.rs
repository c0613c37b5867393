//! A skill's handlers and settings.

use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use log::warn;
use ovos_locale::{IntentSet, Language, Message, Speaker};

use crate::bus::{Address, Bus};
use crate::config::{Config, Places};
use crate::link::Link;
use crate::registration::Registration;
use crate::router::Router;
use crate::{Error, Failure, Outcome, Running, Session, Simulator, Turn};

type OnIntent<I> = dyn for<'t> Fn(<I as IntentSet>::Intent<'t>, &mut Turn<<I as IntentSet>::Lang>) -> Outcome
    + Send
    + Sync;
type OnMessage<L> = dyn Fn(&Message, &Session<L>) -> Outcome + Send + Sync;
type OnFailure<L> = dyn Fn(&Failure, &Session<L>) + Send + Sync;
type OnStop<L> = dyn Fn(&Session<L>) -> bool + Send + Sync;

pub(crate) struct Handlers<I: IntentSet> {
    pub(crate) intent: Box<OnIntent<I>>,
    pub(crate) failure: Box<OnFailure<I::Lang>>,
    pub(crate) stop: Option<Box<OnStop<I::Lang>>>,
    pub(crate) can_stop: Option<Box<OnStop<I::Lang>>>,
    pub(crate) messages: Vec<(String, Box<OnMessage<I::Lang>>)>,
}

/// A skill, ready to [run](Skill::run). `I` is the generated `IntentName`.
///
/// Handlers run on threads of their own, so they may block. One session's intents are handled in
/// order, and different sessions side by side.
#[must_use = "a skill does nothing until it is run, started or simulated"]
pub struct Skill<I: IntentSet> {
    id: String,
    handlers: Handlers<I>,
    address: Option<String>,
    languages: Option<Vec<String>>,
    overrides: Option<PathBuf>,
    speaker: Speaker,
}

impl<I: IntentSet> Skill<I> {
    /// A skill that gives each of its intents to `handler`.
    ///
    /// The id is `NAME.AUTHOR` by custom, in ASCII letters, digits and `._-`. Keep it from being
    /// part of another skill's: ovos-core 2 deregisters every intent whose name contains it.
    pub fn new(
        id: impl Into<String>,
        handler: impl for<'t> Fn(I::Intent<'t>, &mut Turn<I::Lang>) -> Outcome + Send + Sync + 'static,
    ) -> Self {
        let handlers = Handlers {
            intent: Box::new(handler),
            failure: Box::new(|_, _| {}),
            stop: None,
            can_stop: None,
            messages: Vec::new(),
        };
        let (id, speaker) = (id.into(), Speaker::new());
        Self { id, handlers, address: None, languages: None, overrides: None, speaker }
    }

    /// Sets what "stop" does; it returns whether there was anything to stop. It runs beside the
    /// session's handler, whose open question is interrupted in any case.
    pub fn on_stop(
        mut self,
        stop: impl Fn(&Session<I::Lang>) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.handlers.stop = Some(Box::new(stop));
        self
    }

    /// Tells the core whether "stop" is for this skill now, or for another that was used lately.
    /// By default it is, if the skill has an [`on_stop`](Skill::on_stop) or is asking a question.
    pub fn can_stop(
        mut self,
        is_busy: impl Fn(&Session<I::Lang>) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.handlers.can_stop = Some(Box::new(is_busy));
        self
    }

    /// Sets how to tell the user that a dispatch failed. It is logged and reported in any case.
    pub fn on_failure(
        mut self,
        apologize: impl Fn(&Failure, &Session<I::Lang>) + Send + Sync + 'static,
    ) -> Self {
        self.handlers.failure = Box::new(apologize);
        self
    }

    /// Calls `listener` for each message with this topic, the skill's own included.
    pub fn on_message(
        mut self,
        topic: impl Into<String>,
        listener: impl Fn(&Message, &Session<I::Lang>) -> Outcome + Send + Sync + 'static,
    ) -> Self {
        self.handlers.messages.push((topic.into(), Box::new(listener)));
        self
    }

    /// Sets the bus's address. The default comes from `mycroft.conf`, else it is
    /// `ws://127.0.0.1:8181/core`.
    pub fn bus(mut self, address: impl Into<String>) -> Self {
        self.address = Some(address.into());
        self
    }

    /// Registers for these language tags alone, each with the closest language of the skill.
    ///
    /// By default they are the assistant's: `lang` and `secondary_langs` of `mycroft.conf`, and the
    /// language that the core announces. Where the file names none, or [`bus`](Skill::bus) may
    /// lead to another assistant than the file's, all of the skill's languages are added.
    pub fn languages(mut self, tags: impl IntoIterator<Item: Into<String>>) -> Self {
        self.languages = Some(tags.into_iter().map(Into::into).collect());
        self
    }

    /// Sets the folder of the user's own wording. On a bus the default is where OVOS keeps it:
    /// `~/.local/share/mycroft/resources/ID`. A [`Simulator`] has none by default.
    pub fn overrides(mut self, folder: impl Into<PathBuf>) -> Self {
        self.overrides = Some(folder.into());
        self
    }

    /// Speaks through this speaker, for its default slot values or its seed.
    pub fn speaker(mut self, speaker: Speaker) -> Self {
        self.speaker = speaker;
        self
    }

    /// Runs the skill until the process gets `SIGINT` or `SIGTERM`, and then shuts it down as
    /// [`Running`] does. Where there are no such signals, it runs for ever.
    ///
    /// # Errors
    /// As for [`Skill::start`].
    pub fn run(self) -> Result<(), Error> {
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGINT, SIGTERM};
            let signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]);
            let mut signals = signals.map_err(Error::System)?;
            let _running = self.start()?;
            signals.forever().next();
            Ok(())
        }
        #[cfg(not(unix))]
        {
            let _running = self.start()?;
            loop {
                std::thread::park();
            }
        }
    }

    /// Starts the skill in the background, and leaves signals alone. It connects as soon as there
    /// is a bus, and again whenever that is lost.
    ///
    /// # Errors
    /// If the id or the address is not valid, or the address is to come from a `mycroft.conf` that
    /// cannot be read.
    pub fn start(mut self) -> Result<Running<I::Lang>, Error> {
        let places = Places::from_environment();
        let config = match Config::load(&places) {
            Err(error) if self.address.is_some() => {
                warn!("ignored {error}");
                Config::default()
            }
            config => config?,
        };
        let address =
            Address::parse(&self.address.clone().unwrap_or_else(|| config.bus_address()))?;
        let registration = match self.languages.take() {
            Some(tags) => Registration::only::<I>(&tags),
            None => Registration::open::<I>(&config.languages(), self.address.is_some()),
        };
        self.overrides = self.overrides.or_else(|| places.overrides(&self.id));

        let bus = Arc::new(Bus::default());
        let outlet = bus.clone();
        let router = self.into_router(&config, move |frame| outlet.send(frame))?;
        Running::start(router, registration, bus, address)
    }

    /// Runs the skill without a bus, for a test or a prompt. No `mycroft.conf` is read.
    ///
    /// # Errors
    /// If the id is not valid.
    pub fn simulate(self) -> Result<Simulator<I>, Error> {
        Simulator::start(self)
    }

    pub(crate) fn into_router(
        mut self,
        config: &Config,
        outlet: impl Fn(String) + Send + Sync + 'static,
    ) -> Result<Arc<Router<I>>, Error> {
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"._-".contains(&byte);
        let starts_well = self.id.starts_with(|c: char| c.is_ascii_alphanumeric());
        if !starts_well || !self.id.bytes().all(allowed) {
            return Err(Error::SkillId(self.id));
        }
        let mut locale = I::Lang::locale().clone();
        if let Some(folder) = &self.overrides {
            let faults;
            (locale, faults) = locale.with_overrides(folder);
            faults.iter().for_each(|fault| warn!("an override is not used: {fault}"));
            self.speaker.set_overrides(locale.clone());
        }
        let first = config.languages().into_iter().next();
        let link = Link {
            id: self.id,
            default_lang: first.unwrap_or_else(|| I::Lang::SOURCE.tag().to_string()),
            locale,
            speaker: Mutex::new(self.speaker),
            questions: Arc::default(),
            answer_timeout: config.answer_timeout(),
            outlet: Box::new(outlet),
        };
        Ok(Router::new(link, self.handlers))
    }
}

impl<I: IntentSet> fmt::Debug for Skill<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Skill").field("id", &self.id).finish_non_exhaustive()
    }
}
