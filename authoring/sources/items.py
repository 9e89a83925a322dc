"""What passes from the readers of file formats to the layouts of datasets."""

import re
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from authoring.sources.cleaning import clean_line
from authoring.sources.record import Record

_NO_VALUE = frozenset({"nan", "null", "none", "n/a", "na", "#n/a", "-"})
_SPREADSHEET_NUMBER = re.compile(r"(?P<float>\d{1,15}\.0|\d(?:\.\d+)?[eE]\+\d\d?)|\d{1,3}(?:[ ,.']\d{3}){2,}")


class Item(NamedTuple):
    """One row or JSON object, before it is known which dataset it belongs to."""

    row: int
    number: int  # its place among the items, which title rows and blank rows do not change
    fields: dict[str, Any]  # by `column_key`
    key: str | None = None  # its key, where the file is one JSON object of records


class UnreadableError(Exception):
    """An item that cannot be made into a record, and why."""


@dataclass(frozen=True)
class Layout:
    """How one dataset's items become records."""

    has_columns: Callable[[Collection[str]], bool]
    record: Callable[[Item], Record]
    plain_ids: Callable[[Item], tuple[str, ...]] = lambda item: ()
    """The record's id and its case's, where they can be seen without making the record."""


@lru_cache(maxsize=1024)
def column_key(name: str) -> str:
    """`Patient UID`, `patient_uid` and ` patient-uid ` are one column."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name)).casefold()


def keyed(fields: dict[str, Any]) -> dict[str, Any]:
    return {column_key(name): value for name, value in fields.items()}


def cell(value: Any) -> str:
    """A short value as one clean line. Empty for the ways in which programs write "no value"."""
    if value is None or isinstance(value, dict | list):
        return ""
    line = clean_line(str(value).replace("\\n", " "))
    return "" if line.lower() in _NO_VALUE else line


def whole_number(value: Any) -> str:
    """An id that a spreadsheet may have turned into `33492400.0`, `33,492,400` or `3.34924E+07`."""
    text = cell(value)
    if text.isdigit() or not (number := _SPREADSHEET_NUMBER.fullmatch(text)):
        return text
    return f"{float(text):.0f}" if number["float"] else re.sub(r"\D", "", text)
