"""Puts the same generated calls to ovos-spec-tools and to ovos-locale, and counts the differences."""

import json
import logging
import random
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

import ovos_spec_tools as reference
from langcodes import data_dicts as cldr
from ovos_spec_tools import Message, intent_topics

Call = list[Any]
LIKELY = sorted(cldr.LIKELY_SUBTAGS.values())
SCRIPTS, REGIONS = (sorted({tag.split("-")[at] for tag in LIKELY}) for at in (1, 2))
REGIONS += ["419", "150", "UK", "840", "DD", "019", "021", "005"]
POPULAR = "en es pt ar zh sr de fr no nb nn tl fil arz yue ru hr bs ms id az uz und".split()
LANGUAGES = sorted({tag.split("-")[0] for tag in LIKELY} | set(cldr.LANGUAGE_REPLACEMENTS))
ENDINGS = ["valencia", "1996", "fonipa-1994", "u-co-phonebk", "x-home"]
NOT_TAGS = ["", "C", "en_US.UTF-8", "english", "en-", "../x", "de_DE@euro", "x-own"]
EXTENDED_OLD_TAG = re.compile(r"(i-[a-z]+|zh-min)[-_]", re.IGNORECASE)
TYPES = ["speak", "a.b-c_d", "s:go", "two words", "", "é"]
TEMPLATE_PARTS = ["on", "Off", "é", "don't", "灯", "{a}", "{{b}}", "{number:c}", "<one>", "<two>", "x", "y"]
STRAYS = [*"()[]{}<>|#", "{A}", "{ a }", "<none>", "<loop>", "\u00a0"]
VOCABULARIES = [["one", ["p", "(q|r) s"]], ["two", ["<one> [t]"]], ["loop", ["a <loop>"]]]
PROMPT_PARTS = ["{{a}}", "{{b}}", "{a}", "{{long_name}}", "{{A}}", "{{ a }}", "{{none}}", *"{}` \t\n\n", "```", "\r\n", "é", "<!--", "-->"]
ADDRESSES = ["a", "b", "", None, [], ["a"], ["", "b", "c"], [None], 7]


def tag(rng: random.Random, language: str | None = None) -> str:
    if rng.random() < 0.01:
        return rng.choice(NOT_TAGS)
    parts = [language or rng.choice(rng.choice([POPULAR, LANGUAGES]))]
    for chance, choices in [(0.25, SCRIPTS), (0.6, REGIONS), (0.05, ENDINGS)]:
        if rng.random() < chance:
            parts.append(rng.choice(choices))
    return rng.choice([str, str, str.lower, str.upper])(rng.choice("--_").join(parts))


def language_calls(rng: random.Random) -> Iterator[Call]:
    for known in [*LANGUAGES, *cldr.LIKELY_SUBTAGS]:
        yield ["standardize_lang", known]
        yield ["lang_distance", known, rng.choice(POPULAR)]
    for desired, others in cldr.LANGUAGE_DISTANCES.items():
        yield from (["lang_distance", desired, other] for other in others if "*" not in other)
    for _ in range(30_000):
        shared = rng.choice([None, rng.choice(POPULAR), rng.choice(LANGUAGES)])
        yield ["standardize_lang", tag(rng)]
        yield ["lang_distance", tag(rng, shared), tag(rng, shared)]
    for _ in range(5_000):
        shared = rng.choice(POPULAR)
        available = [tag(rng, rng.choice([shared, None])) for _ in range(rng.randrange(6))]
        yield ["closest_lang", tag(rng, shared), available, rng.choice([0, 5, 10, 10, 60])]


def value(rng: random.Random, depth: int = 2) -> Any:
    if depth and rng.random() < 0.7:
        return {rng.choice("abé\"\n"): value(rng, depth - 1) for _ in range(rng.randrange(3))}
    return rng.choice([None, True, "", "😀\\", [1, {}], rng.random() * 2e9, rng.getrandbits(63)])


def context(rng: random.Random) -> dict[str, Any]:
    whole = {
        "source": rng.choice(ADDRESSES),
        "destination": rng.choice(ADDRESSES),
        "session": {"session_id": "den", "lang": "de-DE"},
        "other": value(rng),
    }
    return {key: part for key, part in whole.items() if rng.random() < 0.7}


def message_calls(rng: random.Random) -> Iterator[Call]:
    for _ in range(5_000):
        msg_type, data = rng.choice(TYPES), rng.choice([None, {"key": value(rng)}, [1]])
        yield ["forward", context(rng), msg_type, data]
        yield ["reply", context(rng), msg_type, data, rng.choice([None, context(rng)])]
        yield ["response", context(rng), data, context(rng)]

        whole = {"type": rng.choice([*TYPES, 1]), "data": value(rng), "context": context(rng)}
        envelope = {key: part for key, part in whole.items() if rng.random() < 0.9}
        envelope |= rng.choice([{}, {}, {}, {"id": 1}, {"data": {"x": float("nan")}}])
        text = json.dumps(envelope, ensure_ascii=rng.random() < 0.5)
        text = text[: rng.randrange(len(text))] if rng.random() < 0.1 else text
        yield from ([read, text] for read in ("deserialize", "deserialize_lenient"))

        pieces = ["s", "go", ":", ":", ".intent", ".", "stop", "padatious"]
        topic = "".join(rng.choices(pieces, k=rng.randrange(6)))
        for form in ("is", "canonical", "legacy"):
            yield [f"{form}_intent_topic", topic]


def template(rng: random.Random, depth: int = 2) -> str:
    """Mostly well formed, with a stray character now and then."""

    def part() -> str:
        if depth and rng.random() < 0.35:
            branches = "|".join(rng.choice(["", template(rng, depth - 1), "go"]) for _ in range(rng.randint(1, 3)))
            return rng.choice(["({})", "[{}]"]).format(branches)
        return rng.choice(STRAYS if rng.random() < 0.03 else TEMPLATE_PARTS)

    return "".join(part() + rng.choice([" ", " ", "", "\t "]) for _ in range(rng.randint(1, 4)))


def text_calls(rng: random.Random) -> Iterator[Call]:
    for _ in range(20_000):
        yield ["expand", template(rng), VOCABULARIES]
        yield ["render_prompt", "".join(rng.choices(PROMPT_PARTS, k=rng.randrange(12)))]


def expected(name: str, *args: Any) -> Any:
    try:
        if name == "expand":
            return sorted(set(reference.expand(args[0], dict(args[1]))))
        if name == "render_prompt":
            return reference.render_prompt(args[0], {"a": "{{b}}", "b": "2", "long_name": "```"})
        if name.startswith("deserialize"):
            return Message.deserialize(*args).as_dict
        if name in ("forward", "reply", "response"):
            return getattr(Message("asked", None, args[0]), name)(*args[1:]).as_dict
    except ValueError:
        return "malformed"
    return getattr(reference, name)(*args)


def named_difference(call: Call, theirs: Any, ours: Any) -> str | None:
    """The reason for a difference, if it is one that docs/from-python.md lists."""
    name, first, *rest = call
    if name in ("standardize_lang", "lang_distance") and any(map(EXTENDED_OLD_TAG.match, call[1:])):
        return "a grandfathered tag with more subtags"
    if name == "closest_lang" and theirs is not None:
        distance = reference.lang_distance(first, theirs)
        if ours is None:
            return "a distance equal to the cap is no match" if 0 < distance == rest[1] else None
        if reference.standardize_lang(ours) == reference.standardize_lang(first):
            return "the very tag wins a tie"
    if name == "deserialize" and ours == "malformed" and "id" in json.loads(first):
        return "unknown keys are rejected"
    if name.endswith("_intent_topic") and ":" in first:
        intent = first.rpartition(":")[2].removesuffix(".intent")
        if (
            first.partition(":")[0] in intent_topics.NON_SKILL_NAMESPACES
            or intent in intent_topics.RESERVED_INTENT_NAMES
        ):
            return "only a topic's shape counts"
        if name.startswith("canonical") and first.endswith(".intent.intent"):
            return "a repeated suffix goes whole"
    return None


def main(program: str, seed: str) -> int:
    logging.disable()
    rng = random.Random(seed)
    calls = [*language_calls(rng), *message_calls(rng), *text_calls(rng)]
    lines = "".join(json.dumps(call) + "\n" for call in calls).encode()
    answers = subprocess.run([program], input=lines, stdout=subprocess.PIPE, check=True).stdout

    outcomes: Counter[tuple[str, str]] = Counter()
    for call, answer in zip(calls, answers.splitlines(), strict=True):
        theirs, ours = expected(*call), json.loads(answer)
        agreement = "both refuse" if ours == "malformed" else "same"
        outcome = agreement if theirs == ours else named_difference(call, theirs, ours) or "DIFFERENT"
        outcomes[call[0], outcome] += 1
        if outcome == "DIFFERENT" and outcomes[call[0], outcome] <= 25:
            print(f"{call}: Python {theirs!r}, Rust {ours!r}", file=sys.stderr)

    print("| function | outcome | calls |\n|---|---|---:|")
    for (name, outcome), count in sorted(outcomes.items()):
        print(f"| `{name}` | {outcome} | {count:,} |")
    return any(outcome == "DIFFERENT" for _, outcome in outcomes)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
