//! A build script's side of things: files in `OUT_DIR`, and directives to cargo.

use std::fmt::Write as _;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::{env, fs};

use ovos_locale_project::report;

use crate::compiler::Compiled;
use crate::handover::Handover;

/// Runs `compile` on the folder at `path` and the package's folder, and tells cargo the outcome.
pub(crate) fn run(path: &Path, compile: impl FnOnce(&Path, &Path) -> Result<Compiled, String>) {
    let base = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let root = base.join(path);
    watch(path);
    let written = compile(&root, &base).and_then(|compiled| {
        // A relative path stays right when the project is moved.
        let outside = compiled.settings_file.iter().chain(&compiled.elsewhere);
        outside.for_each(|it| watch(it.strip_prefix(&base).unwrap_or(it)));
        compiled.warnings.iter().for_each(|warning| directive("warning", warning));
        compiled.errors.iter().for_each(|error| directive("error", error));
        write(path, &root, compiled)
    });
    if let Err(error) = written {
        directive("error", &error);
    }
}

fn watch(path: &Path) {
    directive("rerun-if-changed", &path.to_string_lossy());
}

/// Each line gets a directive of its own, so no text is ever read as one.
fn directive(name: &str, text: &str) {
    let is_message = matches!(name, "error" | "warning");
    for line in text.split(['\n', '\r']) {
        let line = if is_message { report::plain(line) } else { line.into() };
        let _ = writeln!(io::stdout(), "cargo::{name}={line}");
    }
}

fn write(path: &Path, root: &Path, compiled: Compiled) -> Result<(), String> {
    let out = env::var_os("OUT_DIR").ok_or("`OUT_DIR` is not set: call this from build.rs")?;
    let mut hasher = DefaultHasher::new();
    path.hash(&mut hasher);
    let folder = Path::new(&out).join(format!("ovos-locale-{:016x}", hasher.finish()));
    let save = |name: &str, bytes: &[u8]| {
        let file = folder.join(name);
        let saved = fs::create_dir_all(&folder).and_then(|()| fs::write(&file, bytes));
        saved.map_err(|error| format!("`{}` cannot be written: {error}", file.display()))
    };

    let mut code = compiled.generated.code;
    for (name, table) in &compiled.generated.tables {
        let stem = name.trim_start_matches('_').to_ascii_lowercase();
        save(&format!("{stem}.txt"), table.text.as_bytes())?;
        save(&format!("{stem}.bin"), &table.data)?;
        let _ = writeln!(
            code,
            "#[allow(dead_code)]\n\
             static {name}: __ovos_locale::__private::Blob<'static> = __ovos_locale::__private::Blob {{\n    \
             text: ::core::include_str!(\"{stem}.txt\"),\n    \
             data: ::core::include_bytes!(\"{stem}.bin\"),\n}};"
        );
    }
    for (name, text) in Handover::files(code, &compiled.settings) {
        save(name, text.as_bytes())?;
    }
    Handover::new(root).announce(&folder).iter().for_each(|it| directive("rustc-env", it));
    Ok(())
}
