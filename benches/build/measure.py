"""Usage: measure.py WEATHER [PART...]. Builds scratch crates with cargo's default profiles, and prints Markdown."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
ROUNDS = 3
SENTENCE = "It's currently {temperature} degrees {temperature_unit} in {location}."
RUNTIME = f"[dependencies]\novos-locale = {{ path = {json.dumps(str(ROOT / 'runtime'))} }}\n"
BUILD = f"[build-dependencies]\novos-locale-build = {{ path = {json.dumps(str(ROOT / 'build-support'))} }}\n"
SPEAK = """let (temperature, temperature_unit, location) = (21, "celsius", "Lisbon");
println!("{}", dialog::CurrentTemperatureLocation { temperature, temperature_unit, location }.render(lang));"""
LISTEN = 'println!("{:?}", Intent::recognize(lang, &word));'
EVERYTHING = 'println!("{:?}", LOCALE.lang(&word).map(|it| (it.recognize(&word), it.render(&word, &[]))));'


class Cost(NamedTuple):
    cpu: float
    megabytes: float


def cargo(crate: Path, *arguments: str) -> Cost:
    environment = os.environ | {"CARGO_TARGET_DIR": str(crate.parent / "target")}
    with tempfile.TemporaryFile() as log:
        child = subprocess.Popen(["cargo", *arguments], cwd=crate, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            log.seek(0)
            sys.exit(log.read().decode())
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def write(folder: Path, dependencies: str, files: dict[str, str]) -> Path:
    manifest = f'[package]\nname = "{folder.name}"\nversion = "0.0.0"\nedition = "2024"\n{dependencies}'
    for name, text in ({"Cargo.toml": manifest + "[profile.release]\nstrip = true\n"} | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    cargo(folder, "fetch")
    return folder


def skill(folder: Path, tree: Path | None, build_script: bool, body: str = SPEAK + LISTEN) -> Path:
    files = {
        "ovos-locale.toml": "spec_version = 4",
        "src/main.rs": 'mod locale { ovos_locale::include_locale!("locale"); }\nuse locale::*;\nfn main() {\n'
        "let word = std::env::args().nth(1).unwrap_or_default();\n"
        f"let lang = Lang::closest(&word).unwrap_or(Lang::SOURCE);\n{body}\n}}\n",
    }
    if tree:
        shutil.copytree(tree, folder / "locale")
    else:
        files["locale/en-US/current_temperature_location.dialog"] = SENTENCE
    if build_script:
        files["build.rs"] = 'fn main() { ovos_locale_build::compile("locale"); }'
    return write(folder, RUNTIME + BUILD * build_script, files)


def medians(measure: Callable[[Path], Cost], crates: list[Path]) -> list[Cost]:
    rounds = [[measure(crate) for crate in crates] for _ in range(ROUNDS)]
    return [Cost(*map(statistics.median, zip(*costs))) for costs in zip(*rounds)]


def from_nothing(crate: Path) -> Cost:
    cargo(crate, "clean")
    # Cargo compiles incrementally only what it has by path, which would tax our crates and not the peers'.
    return cargo(crate, "build", "--config", "build.incremental=false")


def crate_alone(crate: Path) -> Cost:
    cargo(crate, "build")
    cargo(crate, "clean", "-p", crate.name)
    return cargo(crate, "build")


def after_an_edit(crate: Path) -> Cost:
    cargo(crate, "build")
    main = crate / "src/main.rs"
    main.write_text(main.read_text().replace("fn main() {", 'fn main() { print!("edited");'))
    return cargo(crate, "build")


def clean(scratch: Path, _: Path) -> None:
    crates = {
        "ovos-locale, macro alone": skill(scratch / "one_macro", None, False),
        "ovos-locale, with `build.rs`": skill(scratch / "one_script", None, True),
        "rosetta-i18n": write(scratch / "rosetta", '[dependencies]\nrosetta-i18n = "0.1"\n[build-dependencies]\nrosetta-build = "0.1"\n', {
            "en.json": json.dumps({"now": SENTENCE}),
            "build.rs": 'fn main() { rosetta_build::config().source("en", "en.json").fallback("en").generate().unwrap(); }',
            "src/main.rs": 'rosetta_i18n::include_translations!();\nfn main() { println!("{}", Lang::En.now("Lisbon", 21, "celsius")); }',
        }),
        "rust-i18n": write(scratch / "i18n", '[dependencies]\nrust-i18n = "4"\n', {
            "locales/en.json": json.dumps({"now": SENTENCE.replace("{", "%{")}),
            "src/main.rs": 'rust_i18n::i18n!("locales");\nfn main() { println!("{}", rust_i18n::t!("now", temperature = 21)); }',
        }),
    }
    print("| clean debug build of one dialog, with dependencies | CPU s |\n|---|---|")
    for name, cost in zip(crates, medians(from_nothing, list(crates.values()))):
        print(f"| {name} | {cost.cpu:.1f} |")


def weather(scratch: Path, tree: Path) -> None:
    print("| what the weather tree adds to one dialog | clean, CPU s | peak MB | after an edit to `main.rs`, CPU s |\n|---|---|---|---|")
    for way, script in [("with `build.rs`", True), ("macro alone", False)]:
        crates = [skill(scratch / f"small{script:d}", None, script), skill(scratch / f"large{script:d}", tree, script)]
        (small, large), (small_edit, large_edit) = medians(crate_alone, crates), medians(after_an_edit, crates)
        print(f"| {way} | {large.cpu - small.cpu:+.2f} | {large.megabytes - small.megabytes:+.0f} | {large_edit.cpu - small_edit.cpu:+.2f} |")


def scale(scratch: Path, tree: Path) -> None:
    for language in tree.iterdir():
        for copy in range(10):
            shutil.copytree(language, scratch / "tenfold" / (f"{language.name}-x-copy{copy}" if copy else language.name))
    print("| ten times the weather tree, against once | CPU | peak memory |\n|---|---|---|")
    for way, script in [("with `build.rs`", True), ("macro alone", False)]:
        crates = [skill(scratch / f"once{script:d}", tree, script), skill(scratch / f"ten{script:d}", scratch / "tenfold", script)]
        once, ten = medians(crate_alone, crates)
        print(f"| {way} | {ten.cpu / once.cpu:.1f}× | {ten.megabytes / once.megabytes:.1f}× |")


def size(scratch: Path, tree: Path) -> None:
    command = ["cargo", "run", "-q", "--manifest-path", str(ROOT / "Cargo.toml"), "-p", "ovos-locale-cli", "--"]
    lines = subprocess.check_output([*command, "samples", str(tree), "--spec-version", "4"]).splitlines()
    text = {"intent": 0, "dialog": 0}
    for file in map(json.loads, lines):
        if file["role"] in text:
            text[file["role"]] += sum(len(sample.encode()) for sample in file["samples"])

    def stripped(crate: Path) -> int:
        cargo(crate, "build", "--release")
        return (scratch / "target/release" / crate.name).stat().st_size

    empty = stripped(write(scratch / "empty", "", {"src/main.rs": 'fn main() { println!("{:?}", std::env::args().nth(1)); }'}))
    print("| a skill that | adds to a stripped binary, kB | its samples and phrases, kB | ratio |\n|---|---|---|---|")
    uses = [("only speaks", SPEAK, text["dialog"]), ("speaks and recognizes", SPEAK + LISTEN, sum(text.values())), ("uses `LOCALE`", EVERYTHING, sum(text.values()))]
    for number, (name, body, plain) in enumerate(uses):
        added = stripped(skill(scratch / f"size{number}", tree, True, body)) - empty
        print(f"| {name} | {added / 1e3:.0f} | {plain / 1e3:.0f} | {added / plain:.2f} |")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (clean, weather, scale, size)}
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[2:] or parts:
            parts[name](Path(folder), Path(sys.argv[1]))
            print(flush=True)
