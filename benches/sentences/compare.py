"""Matches the same utterances with hassil and with ovos-locale, and prints answers that agree and times.

A SOURCE is a language of the home-assistant-intents package, `all` for every one, or a folder with
sentences/*.yaml, lists.json and cases.jsonl. For a language, utterances are drawn from its templates,
and each fourth loses a word or has two swapped. `numbers` checks every language's number words.
"""

import argparse
import json
import math
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import hassil
import home_assistant_intents
from hassil.numbers import get_rbnf_engine

Json = Any
PACKAGE = Path(home_assistant_intents.__file__).parent / "data"
DOMAINS = """light switch fan cover lock valve climate media_player vacuum lawn_mower sensor binary_sensor
person scene script todo weather input_boolean""".split()
ROOMS = ["Kitchen", "Living Room", "Bedroom", "Garage", "Office", "Hall"]
LARGE_HOME = 5000


@dataclass
class Trial:
    name: str
    path: Path
    lists: Json
    cases: list[Json]


def ours(request: Json) -> Json:
    run = subprocess.run(options.binary, input=json.dumps(request, default=str), stdout=subprocess.PIPE, text=True, check=True)
    return json.loads(run.stdout)


def entry(name: str, **context: str) -> Json:
    return {"in": name, "out": name, "context": context}


def garble(text: str, chance: random.Random) -> str:
    separator = " " if " " in text else ""
    words = text.split() if separator else list(text)
    at = chance.randrange(len(words))
    words[at : at + 2] = words[at : at + 2][::-1] if chance.random() < 0.5 else words[at + 1 : at + 2]
    return separator.join(words)


def drawn(path: Path) -> Trial:
    names = [entry(f"{room} {domain.replace('_', ' ')}", domain=domain) for room in ROOMS[:3] for domain in DOMAINS]
    lists = {"name": names, "area": [entry(room) for room in ROOMS], "floor": [entry("Upstairs"), entry("First Floor")]}
    chance = random.Random(1)
    cases = []
    for index, text in enumerate(ours({"path": path, "lists": lists, "draw": options.per_intent})):
        # A wildcard is drawn as its name in braces, which serves as its words.
        text = text.replace("{", "").replace("}", "").replace("_", " ")
        cases.append({"text": garble(text, chance) if index % 4 == 3 else text, "context": {"area": "Hall"}})
    return Trial(path.stem, path, lists, cases)


def recorded(folder: Path) -> Trial:
    cases = [json.loads(line) for line in (folder / "cases.jsonl").read_text().splitlines()]
    return Trial(folder.name, folder / "sentences", json.loads((folder / "lists.json").read_text()), cases)


def theirs(trial: Trial) -> tuple[list[Json], list[float], float]:
    """hassil's answers, its microseconds for each once it is warm, and its milliseconds to load."""
    started = time.process_time()
    if trial.path.is_dir():
        intents = hassil.Intents.from_files(sorted(trial.path.glob("*.yaml")))
    else:
        intents = hassil.Intents.from_dict(json.loads(trial.path.read_text()))
    for intent in intents.intents.values():
        for group in intent.data:
            group.sentences  # parsed on first use
    load_ms = (time.process_time() - started) * 1e3
    lists = {
        name: hassil.TextSlotList.from_tuples([(v["in"], v["out"], v.get("context")) for v in values], allow_template=False)
        for name, values in trial.lists.items()
    }
    for _ in range(2):
        answers, micros = [], []
        for case in trial.cases:
            started = time.process_time()
            found = hassil.recognize_best(case["text"], intents, lists, intent_context=case.get("context"), best_slot_name="name")
            micros.append((time.process_time() - started) * 1e6)
            answers.append([found.intent.name, {k: e.value for k, e in found.entities.items()}] if found else [None, {}])
    return answers, micros, load_ms


def p99(times: list[float]) -> float:
    return sorted(times)[math.ceil(0.99 * len(times)) - 1]


def with_many_names(lists: Json) -> Json:
    """More names that begin like the real ones, which is the hard case for an index."""
    names = lists["name"]
    more = [{**names[n % len(names)], "in": f"{names[n % len(names)]['in']} no {n}"} for n in range(len(names), LARGE_HOME)]
    return {**lists, "name": names + more}


def compare(trial: Trial) -> None:
    request = {"path": trial.path, "lists": trial.lists, "cases": trial.cases}
    reply = ours(request)
    large = ours({**request, "lists": with_many_names(trial.lists)})
    for error in reply["errors"]:
        print(f"{trial.name}: {error}", file=sys.stderr)
    if not trial.cases:
        return
    answers, micros, load_ms = theirs(trial)
    differences = [it for it in zip(trial.cases, answers, reply["answers"]) if it[1] != it[2]]
    for case, expected, got in differences[: options.show]:
        print(f"{trial.name}: {case['text']!r}: hassil {expected}, ours {got}", file=sys.stderr)
    cells = [trial.name, f"{len(answers) - len(differences)}/{len(answers)}"]
    for figure in (statistics.median, p99):
        us, them = figure(reply["micros"]), figure(micros)
        cells.append(f"{us:.1f} / {them:,.0f} ({them / us:,.0f}×)")
    cells += [f"{statistics.median(large['micros']):.1f}", f"{load_ms:.0f}", f"{reply['bytes'] / 1000:.0f}"]
    print("|", " | ".join(cells), "|", flush=True)


def check_numbers(language: str) -> None:
    """Every spelling that hassil gives a number should read back as that number."""
    try:
        engine = get_rbnf_engine(language)
        numbers = [*range(-20, 1200), *range(1200, 100_000, 487), *(n + 0.5 for n in range(40))]
        spelt = {(words, n) for n in numbers for words in engine.format_number(n).text_by_ruleset.values()}
    except Exception as error:  # it has no rules for some languages, and cannot read those of others
        print(f"{language}: hassil spells no numbers ({error})")
        return
    group = {"sentences": ["{n}"], "lists": {"n": {"range": {"from": -20, "to": 100_000, "fractions": "halves"}}}}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"{language}.json"
        path.write_text(json.dumps({"language": language, "intents": {"Say": {"data": [group]}}}))
        cases = [{"text": words.replace("\u200b", ""), "n": n} for words, n in sorted(spelt, key=lambda it: it[::-1])]
        answers = ours({"path": path, "lists": {}, "cases": cases})["answers"]
    wrong = [(case["text"], case["n"], slots.get("n")) for case, (_, slots) in zip(cases, answers) if slots.get("n") != case["n"]]
    print(f"{language}: {len(cases) - len(wrong)}/{len(cases)}", *wrong[: options.show])


parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("--binary", required=True, help=argparse.SUPPRESS)
parser.add_argument("--per-intent", type=int, default=25, help="utterances to draw for each intent")
parser.add_argument("--show", type=int, default=3, help="differences to print for each source")
parser.add_argument("sources", nargs="*", metavar="SOURCE", default=["en", "de", "fr", "nl", "ru", "zh-CN"])
options = parser.parse_args()

if options.sources == ["numbers"]:
    for file in sorted(PACKAGE.glob("*.json")):
        check_numbers(file.stem)
    sys.exit()
print("| language | same answer | median µs: ours / hassil | 99th percentile | ours, 5,000 names | hassil's load, ms | tables, kB |")
print("|---|---|---|---|---|---|---|")
for source in sorted(file.stem for file in PACKAGE.glob("*.json")) if options.sources == ["all"] else options.sources:
    compare(recorded(Path(source)) if Path(source, "cases.jsonl").is_file() else drawn(PACKAGE / f"{source}.json"))
