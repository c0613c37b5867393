"""The Python side of the benchmarks. It prints nanoseconds.

    peers.py match < LINES    a line is `intent<TAB>template`, or `<TAB>utterance`
    peers.py load TREE        then also the number of samples
"""

import logging
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path


def timed(work: Callable[[], object]) -> int:
    start = time.perf_counter_ns()
    work()
    return time.perf_counter_ns() - start


def match() -> None:
    from padacioso import IntentContainer

    lines: dict[str, list[str]] = defaultdict(list)
    for line in sys.stdin:
        name, text = line.rstrip("\n").split("\t", 1)
        lines[name].append(text)
    utterances = lines.pop("")
    container = IntentContainer()
    for name, templates in lines.items():
        container.add_intent(name, templates)
    container.calc_intent("warm up")
    print(statistics.median(timed(partial(container.calc_intent, text)) for text in utterances))


def load(tree: Path) -> None:
    from ovos_spec_tools import DialogRenderer, LocaleResources

    intents = [(path.stem, folder.name) for folder in tree.iterdir() for path in folder.rglob("*.intent")]
    counts: list[int] = []

    def everything() -> None:
        resources = LocaleResources(str(tree))
        counts.append(sum(len(resources.load_intent(name, lang)) for name, lang in intents))

    renderer = DialogRenderer(LocaleResources(str(tree)), "current_temperature_location")
    slots = {"temperature": 21, "temperature_unit": "celsius", "location": "Lisbon"}
    print(statistics.median(timed(partial(LocaleResources, str(tree))) for _ in range(5)))
    print(statistics.median(timed(everything) for _ in range(3)))
    print(statistics.median(timed(partial(renderer.render, "en-US", slots)) for _ in range(1001)))
    print(counts[0])


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    match() if sys.argv[1] == "match" else load(Path(sys.argv[2]))
