//! What a skill needs from the assistant's `mycroft.conf` files and folders.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use serde_json::{Map, Value};

use crate::Error;

/// Where OVOS keeps things, by the environment.
pub(crate) struct Places {
    /// A later file overrides an earlier one.
    config_files: Vec<PathBuf>,
    data_folder: Option<PathBuf>,
}

impl Places {
    pub(crate) fn from_environment() -> Self {
        Self::new(&|name| env::var_os(name))
    }

    fn new(variable: &dyn Fn(&str) -> Option<OsString>) -> Self {
        let get = |name| variable(name).filter(|v| !v.is_empty()).map(PathBuf::from);
        let base = get("OVOS_CONFIG_BASE_FOLDER").unwrap_or("mycroft".into());
        let name = get("OVOS_CONFIG_FILENAME").unwrap_or("mycroft.conf".into());
        let within = |folder: &Path| folder.join(&base).join(&name);
        let in_home = |path: &str| get("HOME").map(|home| home.join(path));

        let mut config_files = vec![
            get("OVOS_DISTRIBUTION_CONFIG").unwrap_or(within("/usr/share".as_ref())),
            get("MYCROFT_SYSTEM_CONFIG").unwrap_or(within("/etc".as_ref())),
        ];
        config_files.extend(in_home(&format!(".{}", base.display())).map(|old| old.join(&name)));
        let shared = get("XDG_CONFIG_DIRS").unwrap_or("/etc/xdg".into());
        let shared: Vec<_> = env::split_paths(&shared).collect();
        let own = get("XDG_CONFIG_HOME").or(in_home(".config"));
        config_files.extend(shared.iter().rev().chain(&own).map(|folder| within(folder)));

        let data_home = get("XDG_DATA_HOME").or(in_home(".local/share"));
        Self { config_files, data_folder: data_home.map(|folder| folder.join(&base)) }
    }

    /// The folder in which a user overrides a skill's files.
    pub(crate) fn overrides(&self, skill_id: &str) -> Option<PathBuf> {
        Some(self.data_folder.as_ref()?.join("resources").join(skill_id))
    }
}

/// The settings that matter to a skill, with every file's laid over the last's.
#[derive(Default)]
pub(crate) struct Config {
    websocket: Map<String, Value>,
    lang: Option<String>,
    secondary_langs: Vec<String>,
    answer_timeout: Option<Duration>,
}

impl Config {
    pub(crate) fn load(places: &Places) -> Result<Self, Error> {
        let mut config = Self::default();
        for path in &places.config_files {
            let outcome = match fs::read_to_string(path) {
                Ok(text) => config.overlay(&text),
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
                Err(error) => Err(error.to_string()),
            };
            outcome.map_err(|reason| Error::Config { path: path.clone(), reason })?;
        }
        Ok(config)
    }

    fn overlay(&mut self, text: &str) -> Result<(), String> {
        let json = without_comments(text.trim_start_matches('\u{feff}'));
        if json.trim().is_empty() {
            return Ok(());
        }
        let mut file: Map<_, _> = serde_json::from_str(&json).map_err(|e| e.to_string())?;
        if let Some(Value::Object(websocket)) = file.remove("websocket") {
            self.websocket.extend(websocket);
        }
        if let Some(Value::String(lang)) = file.remove("lang") {
            self.lang = Some(lang);
        }
        if let Some(Value::Array(langs)) = file.remove("secondary_langs") {
            let tags = langs.iter().filter_map(Value::as_str);
            self.secondary_langs = tags.map(String::from).collect();
        }
        let seconds = file.get("skills").and_then(|s| s["get_response_timeout"].as_f64());
        let timeout = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        self.answer_timeout = timeout.or(self.answer_timeout);
        Ok(())
    }

    pub(crate) fn answer_timeout(&self) -> Duration {
        self.answer_timeout.unwrap_or(Duration::from_secs(20))
    }

    pub(crate) fn bus_address(&self) -> String {
        let setting = |key, default: &str| match self.websocket.get(key) {
            Some(Value::String(text)) if !text.is_empty() => text.clone(),
            None | Some(Value::Null | Value::String(_)) => default.to_string(),
            Some(other) => other.to_string(),
        };
        let secure = setting("ssl", "false") == "true";
        let scheme = if secure { "wss" } else { "ws" };
        // The same setting tells the bus where to listen, so it may say "everywhere".
        let host = match setting("host", "127.0.0.1").as_str() {
            "0.0.0.0" => "127.0.0.1".to_string(),
            "::" => "[::1]".to_string(),
            host if host.contains(':') && !host.starts_with('[') => format!("[{host}]"),
            host => host.to_string(),
        };
        let (port, route) = (setting("port", "8181"), setting("route", "/core"));
        format!("{scheme}://{host}:{port}/{}", route.trim_start_matches('/'))
    }

    /// The assistant's languages, or none if no file names any.
    pub(crate) fn languages(&self) -> Vec<String> {
        if self.lang.is_none() && self.secondary_langs.is_empty() {
            return Vec::new();
        }
        let mut tags = vec![self.lang.clone().unwrap_or("en-US".to_string())];
        tags.extend(self.secondary_langs.iter().cloned());
        tags
    }
}

/// Drops `//` and `#` comments and keeps the line breaks, so that an error names the right line.
fn without_comments(text: &str) -> String {
    let mut json = String::with_capacity(text.len());
    for line in text.lines().flat_map(|line| line.split('\r')) {
        let (mut in_string, mut escaped) = (false, false);
        let comment = line.char_indices().find(|&(at, c)| {
            in_string ^= c == '"' && !escaped;
            escaped = in_string && c == '\\' && !escaped;
            !in_string && (c == '#' || line[at..].starts_with("//"))
        });
        json.push_str(&line[..comment.map_or(line.len(), |(at, _)| at)]);
        json.push('\n');
    }
    json
}

// Through the public interface, a fault here would send a test to the default address.
#[cfg(test)]
mod tests {
    use super::*;

    const USER: &str = ".config/mycroft/mycroft.conf";

    fn load(files: &[(&str, &str)]) -> Result<Config, Error> {
        let home = tempfile::tempdir().unwrap();
        for (path, text) in files {
            let path = home.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Config::load(&Places::new(&|name| match name {
            "HOME" => Some(home.path().into()),
            "MYCROFT_SYSTEM_CONFIG" | "OVOS_DISTRIBUTION_CONFIG" | "XDG_CONFIG_DIRS" => {
                Some(home.path().join(name).into())
            }
            _ => None,
        }))
    }

    #[test]
    fn without_settings_the_defaults_hold() {
        let config = load(&[(USER, "// nothing yet\n")]).unwrap();
        assert_eq!(config.bus_address(), "ws://127.0.0.1:8181/core");
        assert!(config.languages().is_empty());
    }

    #[test]
    fn the_users_file_is_laid_over_the_systems() {
        let system = r#"{"lang": "de-DE", "websocket": {"host": "::", "port": 1, "ssl": true}}"#;
        let user = "\u{feff}{\r\n  // mine\r  \"secondary_langs\": [\"pt-BR\"], # too\r\n  \
                    \"note\": \"\\\"\\\\\", \"websocket\": {\"port\": 2, \"route\": \"/a//b\"} // c\r\n}";
        let config = load(&[("MYCROFT_SYSTEM_CONFIG", system), (USER, user)]).unwrap();
        assert_eq!(config.bus_address(), "wss://[::1]:2/a//b");
        assert_eq!(config.languages(), ["de-DE", "pt-BR"]);
    }

    #[test]
    fn an_impossible_time_out_leaves_the_default() {
        for (setting, seconds) in [("2.5", 2.5), ("-1", 20.0), ("1e300", 20.0), ("null", 20.0)] {
            let file = format!(r#"{{"skills": {{"get_response_timeout": {setting}}}}}"#);
            assert_eq!(load(&[(USER, &file)]).unwrap().answer_timeout().as_secs_f64(), seconds);
        }
    }

    #[test]
    fn a_broken_file_is_named_with_its_line() {
        let error = load(&[(USER, "{\n// note\n\"lang\" 1}")]).err().unwrap();
        let expected = "mycroft.conf: expected `:` at line 3 column 8";
        assert!(error.to_string().ends_with(expected), "{error}");
    }

    #[test]
    fn overrides_are_in_the_data_folder() {
        let places = Places::new(&|name| (name == "HOME").then(|| "/h".into()));
        let expected = "/h/.local/share/mycroft/resources/a.b";
        assert_eq!(places.overrides("a.b"), Some(expected.into()));
    }
}
