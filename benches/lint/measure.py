"""Usage: measure.py BINARIES PEERS. Prints Markdown tables of medians over interleaved runs."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROUNDS = 9
COPIES = 10


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def run(command: list[str | Path]) -> Cost:
    start = time.perf_counter()
    child = subprocess.Popen([*command, "--spec-version", "4"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    wall = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode != 0:
        sys.exit(f"{command} exited with {child.returncode}")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * bytes_per_unit / 1e6)


def medians(commands: dict[str, list[str | Path]]) -> dict[str, Cost]:
    for command in commands.values():
        run(command)  # fills the disk cache
    rounds = [[run(command) for command in commands.values()] for _ in range(ROUNDS)]
    return {name: Cost(*map(statistics.median, zip(*costs))) for name, costs in zip(commands, zip(*rounds))}


def multiply(tree: Path, target: Path, copies: int) -> Path:
    """Copies each language under further private-use tags."""
    for language in tree.iterdir():
        for copy in range(copies):
            shutil.copytree(language, target / (f"{language.name}-x-copy{copy}" if copy else language.name))
    return target


def main(binaries: Path, peers: Path) -> None:
    ours: dict[str, list[str | Path]] = {
        "`ovos-spec-lint`": [binaries / "ovos-spec-lint"],
        "`ovos-locale lint`": [binaries / "ovos-locale", "lint"],
    }
    python = "Python `ovos-spec-lint`"
    with tempfile.TemporaryDirectory() as scratch:
        weather = peers / "skills/weather/locale"
        small, large = multiply(weather, Path(scratch, "small"), 1), multiply(weather, Path(scratch, "large"), COPIES)
        commands: dict[str, list[str | Path]] = {python: [peers / "venv/bin/ovos-spec-lint", small]}
        for name, command in ours.items():
            commands |= {name: [*command, small], f"{name} large": [*command, large]}
        costs = medians(commands)
    print("| command | wall ms | CPU ms | peak MB | times faster, wall | times faster, CPU |\n|---|---|---|---|---|---|")
    for name in [python, *ours]:
        cost, peer = costs[name], costs[python]
        print(f"| {name} | {cost.wall * 1e3:.0f} | {cost.cpu * 1e3:.0f} | {cost.megabytes:.0f} "
              f"| {peer.wall / cost.wall:.0f} | {peer.cpu / cost.cpu:.0f} |")
    print(f"\n| on {COPIES} times the tree | wall | CPU | peak memory |\n|---|---|---|---|")
    for name in ours:
        print(f"| {name} |", *(f"{big / one:.1f}× |" for big, one in zip(costs[f"{name} large"], costs[name])))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
