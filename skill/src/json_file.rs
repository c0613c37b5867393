//! Files that hold one JSON object, as OVOS keeps them.

use std::io::{self, Write};
use std::path::Path;
use std::{fs, process};

use serde_json::{Map, Value};

use crate::Error;

pub(crate) type Object = Map<String, Value>;

/// Unlike `from_iter`, this brings no sorting code into the program.
pub(crate) fn object_with(key: &str, value: Value) -> Object {
    let mut object = Object::new();
    object.insert(key.to_string(), value);
    object
}

/// A file that is missing or blank is an empty object.
pub(crate) fn read(path: &Path) -> Result<Object, Error> {
    let text = match fs::read_to_string(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
        text => text.map_err(|error| Error::in_file(path, error))?,
    };
    let json = without_comments(text.trim_start_matches('\u{feff}'));
    if json.trim().is_empty() {
        return Ok(Object::new());
    }
    serde_json::from_str(&json).map_err(|error| Error::in_file(path, error))
}

/// Replaces the file in one step, so that neither a reader nor a power cut finds half of it.
pub(crate) fn write(path: &Path, object: &Object) -> Result<(), Error> {
    // A link stays a link.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_path_buf());
    let draft = target.with_extension(format!("{}.tmp", process::id()));
    let replace = || {
        target.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = fs::File::create(&draft)?;
        // Before the text goes in, since it may hold a password.
        if let Ok(old) = fs::metadata(&target) {
            file.set_permissions(old.permissions())?;
        }
        file.write_all((serde_json::to_string_pretty(object)? + "\n").as_bytes())?;
        file.sync_all()?;
        fs::rename(&draft, &target)
    };
    replace().map_err(|error| {
        let _ = fs::remove_file(&draft);
        Error::in_file(path, error)
    })
}

/// Lays `upper` over `lower`. Objects are merged key by key, and all else is replaced.
pub(crate) fn overlay(lower: &mut Object, upper: Object) {
    for (key, value) in upper {
        match (lower.get_mut(&key), value) {
            (Some(Value::Object(lower)), Value::Object(upper)) => overlay(lower, upper),
            (_, value) => drop(lower.insert(key, value)),
        }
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
