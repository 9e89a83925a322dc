"""The specialty of a record, from one fixed list."""

import re
from collections import Counter
from functools import cache, lru_cache

from authoring.format.case import age_in_years
from authoring.sources.record import Record
from authoring.sources.tables import table

PAEDIATRICS, GENERAL = "paediatrics", "general medicine"
_ADULT_FROM = 16
_WORD = re.compile(r"[a-z]{3,}")
_TITLE_WEIGHT = 5


def specialties() -> list[str]:
    return [row["specialty"] for row in table("specialties")]


def named_specialty(name: str) -> str | None:
    """The listed specialty that a person means by `name`: `Pediatrics`, `ENT`, `cardio` or `心血管内科`."""
    typed = " ".join(name.lower().replace("&", "and").replace("-", " ").replace("_", " ").split())
    names = {
        other: row["specialty"]
        for row in table("specialties")
        for other in (row["specialty"], *row["other names"].split("; "))
    }
    if not typed or typed in names:
        return names.get(typed) if typed else None
    starting = {specialty for other, specialty in names.items() if other.startswith(typed)}
    return starting.pop() if len(starting) == 1 else department_specialty([typed])


def department_specialty(departments: list[str]) -> str | None:
    """MedChain names a department and then its unit; the unit decides where it is known."""
    for department in reversed(departments):
        for row in table("medchain-departments"):
            if row["key"] in department:
                return row["specialty"]
    return None


def infer_specialty(record: Record) -> str:
    """Children go to paediatrics. Otherwise the words of the title, diagnosis and opening vote."""
    years = age_in_years(record.age or "")
    if years is not None and years < _ADULT_FROM:
        return PAEDIATRICS
    votes: Counter[str] = Counter()
    for text, weight in (
        (" ".join((record.title, *record.diagnoses)), _TITLE_WEIGHT),
        (record.text[:900], 1),
    ):
        for specialty in filter(None, map(_specialty_of, dict.fromkeys(_WORD.findall(text.lower())))):
            votes[specialty] += weight
    return votes.most_common(1)[0][0] if votes else GENERAL


@cache
def _cues() -> dict[str, str]:
    return {cue: row["specialty"] for row in table("specialties") for cue in row["words"].split()}


@lru_cache(maxsize=100_000)
def _specialty_of(word: str) -> str | None:
    """By the whole word, else its longest listed beginning, else its longest listed ending."""
    word = word[:40]
    lengths = range(len(word), 2, -1)
    forms = [
        word,
        word.removesuffix("s"),
        *(word[:n] + "*" for n in lengths),
        *("*" + word[-n:] for n in lengths),
    ]
    return next((_cues()[form] for form in forms if form in _cues()), None)
