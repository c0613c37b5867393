"""Usage: measure.py OVOS_LOCALE TREE. Prints a Markdown table of the time from an edit to its last finding."""

import json
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

EDITS = 100


class Cost(NamedTuple):
    wall: float
    cpu: float


class Server:
    def __init__(self, binary: str) -> None:
        command = [binary, "lsp", "--spec-version", "4"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.send(id=0, method="initialize", params={"capabilities": {}})
        self.receive()

    def send(self, **message: Any) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> dict[str, Any]:
        length = int(self.process.stdout.readline().removeprefix(b"Content-Length:"))
        self.process.stdout.readline()
        return json.loads(self.process.stdout.read(length))

    def cpu(self) -> float:
        """Seconds that the checking thread has run, which a busy machine does not inflate. Linux only."""
        stats = Path(f"/proc/{self.process.pid}/schedstat")
        return int(stats.read_text().split()[0]) / 1e9 if stats.exists() else float("nan")

    def settle(self, method: str, params: dict[str, Any]) -> tuple[Cost, int]:
        """A request is answered only after all findings of what came before it. Counts those."""
        cpu, start, findings = self.cpu(), time.perf_counter(), 0
        self.send(method=method, params=params)
        self.send(id=1, method="$/nothing")
        while "id" not in (message := self.receive()):
            findings += len(message["params"]["diagnostics"])
        return Cost(time.perf_counter() - start, self.cpu() - cpu), findings

    def open(self, file: Path) -> Cost:
        document = {"uri": file.as_uri(), "languageId": "ovos", "version": 0, "text": file.read_text("utf-8")}
        cost, _ = self.settle("textDocument/didOpen", {"textDocument": document})
        return cost

    def edits(self, file: Path) -> list[Cost]:
        """Misspells a slot and restores it, over and over."""
        right = file.read_text("utf-8")
        costs = []
        for version in range(1, EDITS + 1):
            is_wrong = version % 2 == 1
            changes = [{"text": right.replace("{location}", "{local}") if is_wrong else right}]
            params = {"textDocument": {"uri": file.as_uri(), "version": version}, "contentChanges": changes}
            cost, findings = self.settle("textDocument/didChange", params)
            if is_wrong and findings == 0:
                sys.exit(f"nothing was found in {file}")
            costs.append(cost)
        return costs


def whole_lint(binary: str, tree: Path) -> Cost:
    def cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before, start = cpu(), time.perf_counter()
    subprocess.run([binary, "lint", tree, "--spec-version", "4", "--format", "json"], stdout=subprocess.DEVNULL)
    return Cost(time.perf_counter() - start, cpu() - before)


def row(name: str, costs: list[Cost]) -> None:
    walls, cpus = sorted(cost.wall * 1e3 for cost in costs), sorted(cost.cpu * 1e3 for cost in costs)
    figures = [f"{statistics.median(times):.1f} | {times[len(times) * 95 // 100]:.1f}" for times in (walls, cpus)]
    print(f"| {name} |", " | ".join(figures), "|")


def main(binary: str, tree: Path) -> None:
    def largest(language: str, role: str) -> Path:
        files = [file for file in (tree / language).rglob(f"*.{role}") if "{location}" in file.read_text("utf-8")]
        return max(files, key=lambda file: (file.stat().st_size, file))

    print("| | median ms | 95th percentile | median CPU ms | 95th percentile |\n|---|---|---|---|---|")
    server, opens = Server(binary), []
    for name, file in {
        "edit a Portuguese dialog": largest("pt-PT", "dialog"),
        "edit an intent of Catalan, which has the most samples": largest("ca-ES", "intent"),
        "edit a dialog of the source language": largest("en-US", "dialog"),
        "edit an intent of the source language": largest("en-US", "intent"),
    }.items():
        opens.append(server.open(file))
        row(name, server.edits(file))
    server.process.stdin.close()
    server.process.wait()
    row("open a file", opens)
    row("`ovos-locale lint`", [whole_lint(binary, tree) for _ in range(9)])


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]).resolve())
