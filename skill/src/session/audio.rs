//! Sounds, and waiting for what is played.

use std::borrow::Cow;
use std::fmt::Write;
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use ovos_locale::{DEFAULT_SESSION_ID, Language, Speakable};
use serde_json::{Value, json};

use crate::waits::Awaited;
use crate::{NoAnswer, Session};

pub(crate) const QUEUE: &str = "mycroft.audio.queue";
pub(crate) const PLAY_AT_ONCE: &str = "mycroft.audio.play_sound";

/// Something for [`Session::play`]. It waits its turn after speech, unless it is
/// [played at once](Sound::at_once).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Sound {
    source: Source,
    at_once: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Uri(String),
    Bytes { bytes: Cow<'static, [u8]>, extension: String },
}

impl Sound {
    /// A file, a URL, or one of the assistant's own sounds, such as `snd/acknowledge.mp3`.
    pub fn new(uri: impl Into<String>) -> Self {
        Self { source: Source::Uri(uri.into()), at_once: false }
    }

    /// The content of a file, as from `include_bytes!`, and its extension, such as `wav`.
    pub fn from_bytes(bytes: impl Into<Cow<'static, [u8]>>, extension: &str) -> Self {
        let source = Source::Bytes { bytes: bytes.into(), extension: extension.to_string() };
        Self { source, at_once: false }
    }

    /// Plays over any speech.
    pub fn at_once(self) -> Self {
        Self { at_once: true, ..self }
    }

    /// A satellite, or an audio service outside the container, cannot open the skill's files.
    fn data(&self, shares_files: bool) -> Value {
        let uri = match &self.source {
            Source::Bytes { bytes, extension } => return inline(bytes, extension),
            Source::Uri(uri) => uri,
        };
        let Some(file) = Path::new(uri).canonicalize().ok().filter(|path| path.is_file()) else {
            return json!({"uri": uri});
        };
        match (!shares_files).then(|| fs::read(&file)) {
            Some(Ok(bytes)) => {
                inline(&bytes, &file.extension().unwrap_or_default().to_string_lossy())
            }
            _ => json!({"uri": file.to_string_lossy()}),
        }
    }
}

fn inline(bytes: &[u8], extension: &str) -> Value {
    let mut hex = String::with_capacity(bytes.len() * 2);
    for byte in bytes {
        let _ = write!(hex, "{byte:02x}");
    }
    json!({"binary_data": hex, "audio_ext": extension})
}

impl<L: Language> Session<L> {
    /// Plays a sound.
    pub fn play(&self, sound: &Sound) {
        let is_contained = env::var_os("IS_OVOS_CONTAINER").is_some_and(|it| !it.is_empty());
        let data = sound.data(self.id() == DEFAULT_SESSION_ID && !is_contained);
        self.tell(if sound.at_once { PLAY_AT_ONCE } else { QUEUE }, data);
    }

    /// Plays the assistant's short sound for "done".
    pub fn acknowledge(&self) {
        let uri = self.config("/sounds/acknowledge");
        self.play(&Sound::new(uri.as_str().unwrap_or("snd/acknowledge.mp3")).at_once());
    }

    /// Speaks, and waits until the assistant falls silent, for at most `timeout`. Returns whether
    /// it did in that time.
    ///
    /// # Errors
    /// [`NoAnswer::Interrupted`] if the user says "stop". In a turn, also if they go on to another
    /// of the skill's intents, or have done either since it began. Pass it on with `?` to end quietly.
    pub fn speak_and_wait(
        &self,
        dialog: &impl Speakable<Lang = L>,
        timeout: Duration,
    ) -> Result<bool, NoAnswer> {
        self.wait_for(Awaited::Playback, timeout, || self.speak(dialog))
    }

    /// Like [`speak_and_wait`](Self::speak_and_wait), for text as it is.
    ///
    /// # Errors
    /// As for that.
    pub fn speak_text_and_wait(&self, text: &str, timeout: Duration) -> Result<bool, NoAnswer> {
        self.wait_for(Awaited::Playback, timeout, || self.speak_text(text))
    }

    /// Like [`speak_and_wait`](Self::speak_and_wait), for a sound.
    ///
    /// # Errors
    /// As for that.
    pub fn play_and_wait(&self, sound: &Sound, timeout: Duration) -> Result<bool, NoAnswer> {
        let awaited = if sound.at_once { Awaited::SoundAtOnce } else { Awaited::Playback };
        self.wait_for(awaited, timeout, || self.play(sound))
    }

    /// Sleeps, but not through a "stop". In a simulator it goes by the simulator's clock.
    ///
    /// # Errors
    /// As for [`speak_and_wait`](Self::speak_and_wait).
    pub fn pause(&self, time: Duration) -> Result<(), NoAnswer> {
        self.wait_for(Awaited::Time, time, || ()).map(drop)
    }

    fn wait_for(
        &self,
        awaited: Awaited,
        timeout: Duration,
        begin: impl FnOnce(),
    ) -> Result<bool, NoAnswer> {
        let wait = self.link.waits.open(self.id(), awaited)?;
        begin();
        match wait.finish(timeout) {
            Err(NoAnswer::TimedOut) => Ok(false),
            end => end.map(|_| true),
        }
    }
}
