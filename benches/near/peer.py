"""Trains Padatious, and prints its median time in ns for each kind of utterance.

Standard input has lines of `sample`, an intent and a sample, and of `utterance`, a kind and a text, with tabs between.
"""

import statistics
import sys
import tempfile
import time
from collections import defaultdict

from ovos_padatious import IntentContainer

lines: dict[str, dict[str, list[str]]] = {"sample": defaultdict(list), "utterance": defaultdict(list)}
for line in sys.stdin.read().splitlines():
    role, name, text = line.split("\t")
    lines[role][name].append(text)


def nanoseconds(container: IntentContainer, text: str) -> int:
    start = time.perf_counter_ns()
    container.calc_intent(text)
    return time.perf_counter_ns() - start


with tempfile.TemporaryDirectory() as cache:
    padatious = IntentContainer(cache)
    for intent, samples in lines["sample"].items():
        padatious.add_intent(intent, samples)
    padatious.train(debug=False)
    nanoseconds(padatious, "a first call")
    for kind, texts in lines["utterance"].items():
        print("result", kind, statistics.median(nanoseconds(padatious, text) for text in texts), sep="\t")
