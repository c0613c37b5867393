//! A skill's `settings.json`, read as the author's own type.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use log::error;
use ovos_locale::Language;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::json_file::{self, Object, object_with, overlay};
use crate::sync::lock;
use crate::{Error, Session};

const FILE_NAME: &str = "settings.json";

impl<L: Language> Session<L> {
    /// The skill's settings as they are now, which all sessions share. `T` is a struct, and its
    /// `Default` gives each value that `settings.json` lacks.
    ///
    /// A value of the wrong type is logged, and its default is used. So is a malformed file, and
    /// the last good one is used.
    #[must_use]
    pub fn settings<T: Serialize + DeserializeOwned + Default>(&self) -> T {
        let file = &self.link.settings;
        let mut state = lock(&file.state);
        let unreadable = file.refresh(&mut state).err();
        let (settings, mistyped) = typed(&state.values);
        let fault = unreadable.or(mistyped.map(|reason| file.fault(reason)));
        let fault = fault.map(|fault| fault.to_string());
        if let Some(fault) = fault.as_ref().filter(|_| fault != state.logged) {
            error!("{fault}");
        }
        state.logged = fault;
        settings
    }

    /// Changes the settings, and saves what changed in one step. Keys that `T` lacks are kept.
    /// If they change elsewhere meanwhile, `change` is called again.
    ///
    /// # Errors
    /// If the file is malformed, has a value of the wrong type or cannot be written. It is then
    /// left as it is.
    pub fn update_settings<T: Serialize + DeserializeOwned + Default>(
        &self,
        mut change: impl FnMut(&mut T),
    ) -> Result<(), Error> {
        let file = &self.link.settings;
        loop {
            // No lock is held while the author's code runs, since that may read the settings.
            let old = file.read()?;
            let (mut settings, mistyped) = typed::<T>(&old);
            mistyped.map_or(Ok(()), |reason| Err(file.fault(reason)))?;
            let before = object_of(&settings).map_err(|reason| file.fault(reason))?;
            change(&mut settings);
            let after = object_of(&settings).map_err(|reason| file.fault(reason))?;
            let mut new = old.clone();
            apply_changes(&mut new, &before, after);
            if file.replace(&old, new)? {
                return Ok(());
            }
        }
    }

    /// The folder for the skill's own files, which may not exist yet. A simulator has none, unless
    /// [`Skill::state_folder`](crate::Skill::state_folder) gave it one.
    #[must_use]
    pub fn data_folder(&self) -> Option<&Path> {
        self.link.data_folder.as_deref()
    }
}

/// Without a path, the values are in memory alone.
pub(crate) struct SettingsFile {
    path: Option<PathBuf>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// As last read or written.
    values: Object,
    /// As the author last knew them: the core also announces the skill's own changes.
    announced: Object,
    logged: Option<String>,
}

impl SettingsFile {
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        let file = Self { path: folder.map(|it| it.join(FILE_NAME)), state: Mutex::default() };
        file.take_news();
        file
    }

    fn fault(&self, reason: String) -> Error {
        Error::in_file(self.path.as_deref().unwrap_or(FILE_NAME.as_ref()), reason)
    }

    fn refresh(&self, state: &mut State) -> Result<(), Error> {
        if let Some(path) = &self.path {
            state.values = json_file::read(path)?;
        }
        Ok(())
    }

    fn read(&self) -> Result<Object, Error> {
        let mut state = lock(&self.state);
        self.refresh(&mut state)?;
        Ok(state.values.clone())
    }

    /// Saves the skill's own change, unless the values are no longer `old`.
    fn replace(&self, old: &Object, new: Object) -> Result<bool, Error> {
        let mut state = lock(&self.state);
        self.refresh(&mut state)?;
        let is_current = state.values == *old;
        if is_current {
            self.save(&mut state, new.clone())?;
            apply_changes(&mut state.announced, old, new);
        }
        Ok(is_current)
    }

    /// Takes in values that came over the bus.
    pub(crate) fn merge(&self, values: Object) -> Result<(), Error> {
        let mut state = lock(&self.state);
        self.refresh(&mut state)?;
        let mut new = state.values.clone();
        new.extend(values);
        self.save(&mut state, new)
    }

    fn save(&self, state: &mut State, new: Object) -> Result<(), Error> {
        if let Some(path) = self.path.as_ref().filter(|_| new != state.values) {
            json_file::write(path, &new)?;
        }
        state.values = new;
        Ok(())
    }

    /// Whether someone else has changed the values since this was last asked.
    pub(crate) fn take_news(&self) -> bool {
        let state = &mut *lock(&self.state);
        if let Err(fault) = self.refresh(state) {
            error!("{fault}");
            state.logged = Some(fault.to_string());
        }
        let has_changed = state.announced != state.values;
        state.announced.clone_from(&state.values);
        has_changed
    }
}

fn object_of(settings: &impl Serialize) -> Result<Object, String> {
    match serde_json::to_value(settings) {
        Ok(Value::Object(object)) => Ok(object),
        Ok(_) => Err("the type of the settings must be a struct with named fields".to_string()),
        Err(error) => Err(error.to_string()),
    }
}

/// The file's values over the defaults, and what is wrong with the first that does not fit.
fn typed<T: Serialize + DeserializeOwned + Default>(file: &Object) -> (T, Option<String>) {
    let mut values = match object_of(&T::default()) {
        Ok(defaults) => defaults,
        Err(reason) => return (T::default(), Some(reason)),
    };
    let mut all_at_once = values.clone();
    all_at_once.extend(file.clone());
    // The file alone may fit where the two do not, as when it names a field by an alias.
    if let Ok(settings) = T::deserialize(&all_at_once).or_else(|_| T::deserialize(file)) {
        return (settings, None);
    }
    let mut fault = None;
    for (key, value) in file {
        let entry = object_with(key, value.clone());
        let (mut replaced, mut merged) = (values.clone(), values.clone());
        replaced.extend(entry.clone());
        // A struct within may be given in part.
        overlay(&mut merged, entry);
        match T::deserialize(&replaced) {
            Ok(_) => values = replaced,
            Err(_) if T::deserialize(&merged).is_ok() => values = merged,
            Err(error) => fault = fault.or(Some(format!("`{key}`: {error}"))),
        }
    }
    (T::deserialize(&values).unwrap_or_default(), fault)
}

/// Does to `file` what turned `before` into `after`, and nothing else.
fn apply_changes(file: &mut Object, before: &Object, after: Object) {
    file.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, new) in after {
        match (file.get_mut(&key), before.get(&key), new) {
            (_, Some(old), new) if *old == new => {}
            (Some(Value::Object(file)), Some(Value::Object(old)), Value::Object(new)) => {
                apply_changes(file, old, new);
            }
            (_, _, new) => drop(file.insert(key, new)),
        }
    }
}
