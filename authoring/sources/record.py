"""One published record, the same whichever dataset or form of file it came from."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar, cast

from authoring.format.base import slug
from authoring.format.case import Sex
from authoring.text import shorten

PMC_PATIENTS, MEDCHAIN, AGENTCLINIC, VIGNETTE = "PMC-Patients", "MedChain", "AgentClinic", "vignette"

Role = Literal["complaint", "history", "exam", "test", "diagnosis", "course", "discussion", "other"]
VISIT_ROLES: tuple[Role, ...] = ("complaint", "history", "exam", "test")

# An id such as `790`, `8700756-1` or `case_12`. Any other letters, even those of `PE-1`, may be a hint.
_NEUTRAL_ID = re.compile(r"(?:(?:case|patient|record|row|pmc|id|no|[a-z])[-_ ]?)?\d+(?:-\d+)*", re.I | re.A)
_DIGEST = re.compile(r"[0-9a-f]{10}")

T = TypeVar("T")


class Lazy(Generic[T]):
    """A field that holds a value, or a function of the record that gives the value on first use."""

    def __init__(self, default: T) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._slot = f"_{name}"

    def __set__(self, record: Any, value: "T | Callable[[Record], T]") -> None:
        record.__dict__[self._slot] = value

    def __get__(self, record: Any, owner: type | None = None) -> T:
        if record is None:
            return self._default
        value = record.__dict__[self._slot]
        if callable(value):
            value = record.__dict__[self._slot] = value(record)
        return cast(T, value)


@dataclass(frozen=True)
class Section:
    """One value of a structured record: `record.text[start:end]`, without its label."""

    path: tuple[str, ...]  # the dataset's own keys, outermost first; the items of a list share a path
    role: Role
    start: int
    end: int
    name: str = ""  # the last key in plain English, where that is known


@dataclass(frozen=True)
class Record:
    """`text` is the canonical text, to which a case's spans and `sha256` refer."""

    dataset: str
    id: str
    text: Lazy[str] = Lazy("")
    title: str = ""  # usually names the diagnosis: for the author's eyes only
    age: Lazy[str | None] = Lazy(None)  # as a case holds it, such as `28 years`; checked against the text
    sex: Lazy[Sex | None] = Lazy(None)
    specialty: Lazy[str | None] = Lazy(None)
    pmid: str | None = None
    license: str | None = None
    diagnoses: tuple[str, ...] = ()  # as the dataset states them, the main one first
    treatments: tuple[str, ...] = ()
    sections: tuple[Section, ...] = ()  # empty for prose
    row: int = 0  # the row of a table or JSON Lines file, or the position in a JSON file, from 1
    tags: tuple[str, ...] = ()  # the dataset's disease keywords, which include conditions that were denied
    listed_age: Lazy[str | None] = Lazy(None)  # what the dataset's own columns say, which may be wrong
    listed_sex: Lazy[Sex | None] = Lazy(None)

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()

    @property
    def case_id(self) -> str:
        """A safe folder name that says nothing of the diagnosis."""
        prefix = "pmc" if self.dataset == PMC_PATIENTS else slug(self.dataset, fallback="record")[:24]
        if len(self.id) <= 32 and _NEUTRAL_ID.fullmatch(self.id):
            return slug(f"{prefix} {self.id}")
        return slug(f"{prefix} {self.id if _DIGEST.fullmatch(self.id) else digest(self.id)}")

    @property
    def opening(self) -> str:
        """How the record starts, for a list of records."""
        complaint = " ".join(
            self.text_of(section) for section in self.sections if section.role == "complaint"
        )
        return shorten(complaint or self.text[:400], 200)

    def text_of(self, section: Section) -> str:
        return self.text[section.start : section.end]


def digest(text: str) -> str:
    """An id for something whose own name may give the diagnosis away."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:10]


@dataclass(frozen=True)
class BadRecord:
    """A row that could not be read. The rows after it still are."""

    row: int
    reason: str
    id: str | None = None

    def __str__(self) -> str:
        return f"row {self.row}: {self.reason}"
