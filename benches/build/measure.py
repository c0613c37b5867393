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
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
ROUNDS = int(os.environ.get("ROUNDS", 3))
SENTENCE = "It's currently {temperature} degrees {temperature_unit} in {location}."
RUNTIME = f"[dependencies]\novos-locale = {{ path = {json.dumps(str(ROOT / 'runtime'))} }}\n"
ONLY_STD = RUNTIME.replace(" }", ', default-features = false, features = ["std"] }')
BUILD = f"[build-dependencies]\novos-locale-build = {{ path = {json.dumps(str(ROOT / 'build-support'))} }}\n"
SPEAK = """let (temperature, temperature_unit, location) = (21, "celsius", "Lisbon");
println!("{}", dialog::CurrentTemperatureLocation { temperature, temperature_unit, location }.render(lang));"""
LISTEN = 'println!("{:?}", Intent::recognize(lang, &word));'
EVERYTHING = 'println!("{:?}", LOCALE.lang(&word).map(|it| (it.recognize(&word), it.render(&word, &[]))));'
PHF_SCRIPT = r"""fn main() {
    let mut maps = String::new();
    for language in include_str!("samples.txt").split("\n\n") {
        let mut map = phf_codegen::Map::new();
        language.lines().for_each(|sample| drop(map.entry(sample, "0")));
        maps += &format!("{},", map.build());
    }
    std::fs::write(std::env::var("OUT_DIR").unwrap() + "/maps.rs", format!("[{maps}]")).unwrap();
}"""


class Cost(NamedTuple):
    cpu: float
    megabytes: float


def cargo(crate: Path, *arguments: str) -> Cost:
    return cost_of(["cargo", *arguments], crate, os.environ | {"CARGO_TARGET_DIR": str(crate.parent / "target")})


def python_linter(tree: Path) -> Cost:
    linter = tree.parents[2] / "venv/bin/ovos-spec-lint"
    return cost_of([str(linter), str(tree), "--spec-version", "4"], tree, dict(os.environ))


def cost_of(command: list[str], folder: Path, environment: dict[str, str]) -> Cost:
    with tempfile.TemporaryFile() as log:
        child = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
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


def skill(folder: Path, tree: Path | None, build_script: bool, body: str = SPEAK + LISTEN, runtime: str = RUNTIME) -> Path:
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
    return write(folder, runtime + BUILD * build_script, files)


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
        "ovos-locale, macro alone, only `std`": skill(scratch / "one_std", None, False, runtime=ONLY_STD),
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
    print("| what the weather tree adds to one dialog | clean, CPU s | times the Python linter | peak MB | after an edit to `main.rs`, CPU s |\n|---|---|---|---|---|")
    for way, script in [("with `build.rs`", True), ("macro alone", False)]:
        crates = [skill(scratch / f"small{script:d}", None, script), skill(scratch / f"large{script:d}", tree, script)]
        small, large, linter = medians(lambda it: python_linter(it) if it == tree else crate_alone(it), [*crates, tree])
        small_edit, large_edit = medians(after_an_edit, crates)
        added = large.cpu - small.cpu
        print(f"| {way} | {added:+.2f} | {added / linter.cpu:.2f} | {large.megabytes - small.megabytes:+.0f} | {large_edit.cpu - small_edit.cpu:+.2f} |")


def scale(scratch: Path, tree: Path) -> None:
    for language in tree.iterdir():
        for copy in range(10):
            shutil.copytree(language, scratch / "tenfold" / (f"{language.name}-x-copy{copy}" if copy else language.name))
    print("| ten times the weather tree, against once | CPU | peak memory |\n|---|---|---|")
    for way, script in [("with `build.rs`", True), ("macro alone", False)]:
        crates = [skill(scratch / f"once{script:d}", tree, script), skill(scratch / f"ten{script:d}", scratch / "tenfold", script)]
        once, ten = medians(crate_alone, crates)
        print(f"| {way} | {ten.cpu / once.cpu:.1f}× | {ten.megabytes / once.megabytes:.1f}× |")


def samples(tree: Path) -> list[dict[str, Any]]:
    command = ["cargo", "run", "-q", "--manifest-path", str(ROOT / "Cargo.toml"), "-p", "ovos-locale-cli", "--"]
    return [json.loads(line) for line in subprocess.check_output([*command, "samples", str(tree), "--spec-version", "4"]).splitlines()]


def stripped(crate: Path) -> int:
    cargo(crate, "build", "--release")
    return (crate.parent / "target/release" / crate.name).stat().st_size


def phf_maps(folder: Path, languages: list[set[str]]) -> Path:
    dependencies = '[dependencies]\nphf = "0.13"\n[build-dependencies]\nphf_codegen = "0.13"\n'
    return write(folder, dependencies, {
        "samples.txt": "\n\n".join("\n".join(sorted(language)) for language in languages),
        "build.rs": PHF_SCRIPT,
        "src/main.rs": 'static MAPS: &[phf::Map<&str, u16>] = &include!(concat!(env!("OUT_DIR"), "/maps.rs"));\n'
        'fn main() { println!("{:?}", MAPS.iter().find_map(|map| map.get(&*std::env::args().nth(1)?))); }',
    })


def phf(scratch: Path, tree: Path) -> None:
    languages: dict[str, set[str]] = {}
    for file in samples(tree):
        if file["role"] == "intent":
            languages.setdefault(file["lang"], set()).update(file["samples"])
    intents = scratch / "intents"
    shutil.copytree(tree, intents, ignore=shutil.ignore_patterns("*.dialog"))
    ways = {
        "our tables, with parsing and linting": [skill(scratch / "ours0", None, True, LISTEN), skill(scratch / "ours1", intents, True, LISTEN)],
        "a `phf::Map` for each language, from expanded text": [phf_maps(scratch / "maps0", [{"hello"}]), phf_maps(scratch / "maps1", list(languages.values()))],
    }
    print("| what the weather tree's samples add as | clean, CPU s | peak MB | stripped, kB |\n|---|---|---|---|")
    for way, crates in ways.items():
        (small, large), (small_size, large_size) = medians(crate_alone, crates), map(stripped, crates)
        print(f"| {way} | {large.cpu - small.cpu:+.1f} | {large.megabytes - small.megabytes:+.0f} | {(large_size - small_size) / 1e3:+.0f} |")


def size(scratch: Path, tree: Path) -> None:
    text = {"intent": 0, "dialog": 0}
    for file in samples(tree):
        if file["role"] in text:
            text[file["role"]] += sum(len(sample.encode()) for sample in file["samples"])

    empty = stripped(write(scratch / "empty", "", {"src/main.rs": 'fn main() { println!("{:?}", std::env::args().nth(1)); }'}))
    print("| a skill that | adds to a stripped binary, kB | the same with only `std` | its samples and phrases, kB | ratio |\n|---|---|---|---|---|")
    uses = [("only speaks", SPEAK, text["dialog"]), ("speaks and recognizes", SPEAK + LISTEN, sum(text.values())), ("uses `LOCALE`", EVERYTHING, sum(text.values()))]
    for number, (name, body, plain) in enumerate(uses):
        added = stripped(skill(scratch / f"size{number}", tree, True, body)) - empty
        bare = stripped(skill(scratch / f"bare{number}", tree, True, body, ONLY_STD)) - empty
        print(f"| {name} | {added / 1e3:.0f} | {bare / 1e3:.0f} | {plain / 1e3:.0f} | {added / plain:.2f} |")


def bus(scratch: Path, tree: Path) -> None:
    """What the tree adds to a skill on the bus, over the manual's tree of two intents."""
    dependencies = RUNTIME + f"ovos-skill = {{ path = {json.dumps(str(ROOT / 'skill'))} }}\n"
    main = """mod locale { ovos_locale::include_locale!("locale", spec_version = 4); }
fn main() { ovos_skill::Skill::<locale::IntentName>::new("a.b", |intent, turn| Ok(turn.speak_text(&format!("{intent:?}")))).run().unwrap() }"""
    sizes = []
    for name, files in (("small_bus", ROOT / "skill/locale"), ("large_bus", tree)):
        shutil.copytree(files, scratch / name / "locale")
        cargo(write(scratch / name, dependencies, {"src/main.rs": main}), "build", "--release")
        sizes.append((scratch / "target/release" / name).stat().st_size)
    print(f"A stripped skill on the bus has {sizes[0] / 1e3:.0f} kB, to which the tree adds {(sizes[1] - sizes[0]) / 1e3:.0f} kB.")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (clean, weather, scale, size, bus, phf)}
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[2:] or parts:
            parts[name](Path(folder), Path(sys.argv[1]))
            print(flush=True)
