"""What the full-text index holds for a record, and how a query is put to it."""

import math
import re
import unicodedata
from dataclasses import dataclass

from authoring.errors import AuthoringError
from authoring.format.case import age_in_years
from authoring.sources import demographics
from authoring.sources.record import Record
from authoring.sources.specialty import named_specialty, specialties
from authoring.text import shorten

TOKENIZER = "porter unicode61 remove_diacritics 2"
_OLDEST = 129
_MAX_WORDS = 64
_SPELLINGS = (
    ("ae", "e"),
    ("oe", "e"),
    ("mour", "mor"),
    ("lour", "lor"),
    ("iour", "ior"),
    ("isation", "ization"),
)
_HAN = re.compile("([\u3400-\u9fff])")
_PHRASE = re.compile(r'["“”]([^"“”]*)["“”]|([^\s,;，；、。"“”]+)')
_WORD = re.compile(r"[^\W_]+")
_POSSESSIVE = re.compile(r"['’]s\b")
_ANY_RECORD = "0any0"
_AMONG_BEST, _BEST_RECORDS = "0best0", 25_000


@dataclass(frozen=True)
class Query:
    """Every word must occur; words in double quotes must occur together. Ages are whole years."""

    text: str = ""
    min_age: int | None = None
    max_age: int | None = None
    sex: str | None = None
    specialty: str | None = None
    usable_only: bool = False


def fold(text: str) -> str:
    """One spelling for British and American words, and a word of each Chinese character.

    A run of characters is then a phrase, so that Chinese words of any length are found.
    """
    text = text.lower()
    if not text.isascii():
        text = " ".join(_HAN.split(unicodedata.normalize("NFKC", text))).replace("’s ", " ")
    for british, american in _SPELLINGS:
        text = text.replace(british, american)
    return text.replace("'s ", " ")


def facets(record: Record, rank: int) -> str:
    """The filters, as words that no text holds. The index then applies them as fast as any word."""
    words = [_ANY_RECORD, _facet("sex", record.sex), _facet("specialty", record.specialty)]
    if rank <= _BEST_RECORDS:
        words.append(_AMONG_BEST)
    if (years := age_in_years(record.age or "")) is not None:
        whole = math.floor(years + 1e-9)
        words += [_facet("age", whole), _facet("decade", whole // 10)]
    return " ".join(words)


def phrases(text: str) -> list[str]:
    """The query's words and phrases, with nothing left that FTS5 could take for an operator."""
    found = (
        _WORD.findall(fold(_POSSESSIVE.sub("", quoted or word))) for quoted, word in _PHRASE.findall(text)
    )
    return list(dict.fromkeys(" ".join(words) for words in found if words))


def expression(query: Query, own_specialties: list[str]) -> str:
    """The FTS5 query. `own_specialties` are the dataset's, which a mapped file may name as it likes."""
    wanted = phrases(query.text)
    if query.text.strip() and not wanted:
        raise AuthoringError(f"The query '{shorten(query.text)}' has no words.", "Type a word, or no query.")
    if sum(len(phrase.split()) for phrase in wanted) > _MAX_WORDS:
        raise AuthoringError(f"The query is longer than {_MAX_WORDS} words.", "Keep the few that matter.")
    terms = [f'"{phrase}"' for phrase in wanted]
    if query.sex:
        if not (sex := demographics.read_sex(query.sex)):
            raise AuthoringError(f"'{shorten(query.sex)}' is not a sex.", "Use female, male or other.")
        terms.append(_facet("sex", sex))
    if query.specialty:
        terms.append(_facet("specialty", _specialty(query.specialty, own_specialties)))
    if query.min_age is not None or query.max_age is not None:
        terms.append(_ages(query.min_age or 0, _OLDEST if query.max_age is None else query.max_age))
    return " AND ".join(terms) or _ANY_RECORD


def as_phrase(query: Query, common: bool) -> str | None:
    """The query's words side by side, if it has several.

    Looking for a phrase means reading every record that has its words, so for `common` ones only the best
    records are read.
    """
    wanted = phrases(query.text)
    return f'"{" ".join(wanted)}"' + (f" AND {_AMONG_BEST}" if common else "") if len(wanted) > 1 else None


def _specialty(typed: str, own: list[str]) -> str:
    if specialty := typed.lower() if typed.lower() in own else named_specialty(typed):
        return specialty
    known = ", ".join(sorted({*specialties(), *own}))
    raise AuthoringError(f"'{shorten(typed)}' is not a specialty here.", f"Use one of: {known}.")


def _ages(youngest: int, oldest: int) -> str:
    years = range(max(youngest, 0), min(oldest, _OLDEST) + 1)
    if not years:
        raise AuthoringError(f"No age is from {youngest} to {oldest} years.", "Give the younger age first.")
    terms = (
        _facet("decade", age // 10)
        if age - age % 10 in years and age - age % 10 + 9 in years
        else _facet("age", age)
        for age in years
    )
    return f"({' OR '.join(dict.fromkeys(terms))})"


def _facet(name: str, value: object) -> str:
    return f"0{name}{str(value).encode(errors='replace').hex()}0"
