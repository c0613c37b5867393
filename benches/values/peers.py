"""For each line "language, type, phrase" on stdin, the processor time of OVOS's parser in ns, or "-" if it fails."""

import sys
import time
from collections.abc import Callable
from datetime import datetime
from statistics import median

from ovos_date_parser import extract_datetime, extract_duration
from ovos_number_parser import extract_number

NOW = datetime(2026, 3, 4, 10)
ROUNDS = 5
PARSERS: dict[str, Callable[[str, str], object]] = {
    "number": extract_number,
    "duration": extract_duration,
    "date": lambda text, lang: extract_datetime(text, lang, NOW),
}


def timed(kind: str, text: str, lang: str) -> int:
    began = time.thread_time_ns()
    PARSERS[kind](text, lang)
    return time.thread_time_ns() - began


for line in sys.stdin.read().splitlines():
    lang, kind, text = line.split("\t")
    try:
        timed(kind, text, lang)  # Loads the language.
        print("time", median(timed(kind, text, lang) for _ in range(ROUNDS)))
    except Exception:
        print("time -")
