"""A case as the rules see it: the parts that are sound, each with its place, however unfinished the rest."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeGuard

from authoring.format import limits
from authoring.format.case import KINDS, Finding, age_in_years
from authoring.format.diagnostic import Edit, KeyPath, Severity
from authoring.language.vocabulary import Vocabulary
from authoring.storage.casefiles import CaseFiles
from authoring.text import shorten

File = Literal["case", "policy", "review"]

_WORD = re.compile(r"[a-z]+")


@dataclass(frozen=True, slots=True)
class Problem:
    """What a check found. The engine turns it into a diagnostic with a line and a column."""

    rule: str
    file: File
    path: KeyPath
    message: str
    help: str
    quote: str = ""
    """The words at fault inside the value."""
    fix: tuple[Edit, ...] = ()
    at_key: bool = False
    severity: Severity | None = None
    """The rule's own, unless given."""


@dataclass(slots=True)
class Place:
    file: File
    path: KeyPath

    def problem(
        self, rule: str, message: str, help: str, quote: str = "", fix: tuple[Edit, ...] = ()
    ) -> Problem:
        return Problem(rule, self.file, self.path, message, help, quote, fix)

    def set_to(self, value: Any) -> tuple[Edit, ...]:
        return (Edit("set", self.path, value),)


@dataclass(slots=True)
class Text(Place):
    text: str

    @property
    def quoted(self) -> str:
        return quoted(self.text)


@dataclass(slots=True)
class Section(Place):
    """Keys with values. Whatever is missing or of the wrong kind reads as absent."""

    data: dict[str, Any]

    def at(self, *keys: str | int) -> Place:
        return Place(self.file, (*self.path, *keys))

    def get(self, key: str) -> str:
        value = self.data.get(key)
        return value if _is_usable(value) else ""

    def text(self, key: str) -> Text | None:
        return Text(self.file, (*self.path, key), value) if (value := self.get(key)) else None

    def texts(self, key: str) -> list[Text]:
        items = self._items(key)
        return [Text(self.file, (*self.path, key, at), item) for at, item in items if _is_usable(item)]

    def section(self, key: str) -> "Section":
        value = self.data.get(key)
        return Section(self.file, (*self.path, key), value if isinstance(value, dict) else {})

    def sections(self, key: str) -> list["Section"]:
        items = self._items(key)
        return [Section(self.file, (*self.path, key, at), item) for at, item in items if type(item) is dict]

    @property
    def names(self) -> list[Text]:
        """The name, then the aliases."""
        return [name, *self.texts("aliases")] if (name := self.text("name")) else self.texts("aliases")

    @property
    def label(self) -> str:
        """What a message calls this item."""
        name = self.get("name") or self.get("id")
        return quoted(name) if name else f"item {int(self.path[-1]) + 1}"

    def _items(self, key: str) -> Iterable[tuple[int, Any]]:
        value = self.data.get(key)
        return enumerate(value[: limits.FINDINGS]) if isinstance(value, list) else ()


@dataclass(slots=True)
class Passage(Text):
    """Prose that the agent can be told: the setting, the opening, the persona or a finding's result."""

    kind: str
    """`setting`, `opening`, `persona`, or the finding's kind."""
    finding: Section | None
    words: frozenset[str]
    """Its lower-case words, by which a check skips most passages without searching them."""

    @property
    def label(self) -> str:
        return f"the result of {self.finding.label}" if self.finding else f"the {self.kind}"

    @property
    def subject(self) -> str:
        """The label, at the start of a sentence."""
        return "T" + self.label[1:]


class Subject:
    def __init__(self, files: CaseFiles, vocabulary: Vocabulary, source_text: str | None = None) -> None:
        self.files = files
        self.vocabulary = vocabulary
        self.source_text = source_text
        self.case = Section("case", (), files.case.data if files.case else {})
        self.policy = Section("policy", (), files.policy.data if files.policy else {})
        self.patient = self.case.section("patient")
        self.findings = self.case.sections("findings")
        self.evidence = self.policy.sections("necessary_evidence")
        self.flags = self.policy.sections("red_flags")
        self.accepted = self.policy.texts("accepted_diagnoses")
        self.age = age_in_years(self.patient.get("age"))

    @cached_property
    def references(self) -> list[Text]:
        """Each place where the policy names a finding."""
        needed = [text for item in self.evidence for text in item.texts("any_of")]
        return needed + [text for flag in self.flags for text in flag.texts("shown_by")]

    @cached_property
    def passages(self) -> list[Passage]:
        holders: list[tuple[Section, str, str]] = [
            (self.case, "setting", "setting"),
            (self.patient, "persona", "persona"),
            (self.case, "opening", "opening"),
            *((finding, "result", finding.get("kind")) for finding in self.findings),
        ]
        return [
            Passage(
                "case",
                (*holder.path, key),
                text,
                kind,
                holder if key == "result" else None,
                frozenset(_WORD.findall(text.lower())),
            )
            for holder, key, kind in holders
            if (text := holder.get(key))
        ]

    def passages_with(self, words: frozenset[str]) -> list[Passage]:
        return [passage for passage in self.passages if not words.isdisjoint(passage.words)]

    @cached_property
    def askable(self) -> list[Finding]:
        """The findings that have enough to be asked for."""
        if self.files.case and self.files.case.model:
            return self.files.case.model.findings
        return [
            Finding.model_construct(
                id=finding.get("id"),
                kind=kind,
                name=finding.get("name"),
                aliases=[alias.text for alias in finding.texts("aliases")],
                result=finding.get("result"),
            )
            for finding in self.findings
            for kind in KINDS
            if finding.get("kind") == kind and finding.get("id") and finding.get("name")
        ]


Check = Callable[[Subject], Iterable[Problem]]


def quoted(text: str) -> str:
    return f"'{shorten(text, 50)}'"


def _is_usable(value: Any) -> TypeGuard[str]:
    return type(value) is str and len(value) <= limits.RESULT_CHARS and bool(value) and not value.isspace()
