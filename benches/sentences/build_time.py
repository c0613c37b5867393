"""Times debug builds of a crate outside the checkout that embeds sentences and matches one.

Each figure is CPU seconds, the least of three builds, with dependencies already built.
"""

import argparse
import resource
import shutil
import subprocess
import tempfile
from pathlib import Path

import home_assistant_intents

ROOT = Path(__file__).resolve().parents[2]
ENGLISH = Path(home_assistant_intents.__file__).parent / "data/en.json"
MAIN = """
mod sentences { ovos_locale::include_sentences!("sentences"); }
use sentences::{Intent, Lang, Lists};

fn main() {
    let lists = Lists { name: ["lamp"].into(), area: ["kitchen"].into(), floor: ["upstairs"].into() };
    println!("{:?}", Intent::recognize(Lang::SOURCE, "set the kitchen brightness to forty two percent", &lists));
}
"""
SCRIPT = 'fn main() { ovos_locale_build::compile_sentences("sentences"); }'


def cargo(crate: Path, command: str = "build") -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(["cargo", command, "--quiet", "--target-dir", "target"], cwd=crate, check=True, stderr=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def write_manifest(crate: Path, features: str) -> None:
    (crate / "Cargo.toml").write_text(f"""
        package = {{ name = "outside", edition = "2024" }}
        dependencies.ovos-locale = {{ path = "{ROOT}/runtime", features = [{features}] }}
        build-dependencies.ovos-locale-build = {{ path = "{ROOT}/build-support", features = [{features}] }}
    """)


def from_scratch(crate: Path) -> float:
    times = []
    for _ in range(3):
        subprocess.run(["cargo", "clean", "--quiet", "--package", "outside", "--target-dir", "target"], cwd=crate, check=True)
        times.append(cargo(crate))
    return min(times)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("sentences", nargs="?", type=Path, default=ENGLISH, help="a folder or a file, in English")
source = parser.parse_args().sentences

with tempfile.TemporaryDirectory() as folder:
    crate = Path(folder)
    (crate / "src").mkdir()
    (crate / "src/main.rs").write_text("fn main() {}")
    if source.is_dir():
        shutil.copytree(source, crate / "sentences")
    else:
        (crate / "sentences").mkdir()
        shutil.copy(source, crate / "sentences")

    write_manifest(crate, "")
    without = cargo(crate)
    shutil.rmtree(crate / "target")
    write_manifest(crate, '"sentences"')
    print(f"dependencies, built once: {cargo(crate):.1f} s with the feature, {without:.1f} s without")
    empty = from_scratch(crate)
    (crate / "src/main.rs").write_text(MAIN)
    print(f"added by the macro: {from_scratch(crate) - empty:.1f} s")
    (crate / "build.rs").write_text(SCRIPT)
    print(f"added by build.rs: {from_scratch(crate) - empty:.1f} s", flush=True)
    cargo(crate, "run")
