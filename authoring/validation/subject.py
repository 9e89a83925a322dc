"""A case as the rules see it: the parts that are sound, each with its place, however unfinished the rest."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeGuard

from authoring.encounter.environment import Encounter
from authoring.format import limits
from authoring.format.case import KINDS, Finding, age_in_years
from authoring.format.diagnostic import Edit, KeyPath, Severity
from authoring.language.resolver import Resolver
from authoring.language.vocabulary import Vocabulary
from authoring.storage.casefiles import CaseFiles
from authoring.text import shorten

File = Literal["case", "policy", "review"]

_WORD = re.compile(r"[a-z]+")
_SENTENCE_END = re.compile(r"[.;!?](?=\s|$)|\n")
_REACH = 200
_LABELS = {
    "aliases": "An alias",
    "why": "The reason",
    "accepted_diagnoses": "An accepted diagnosis",
    "rejected_diagnoses": "A rejected diagnosis",
    "coexisting_diagnoses": "A coexisting diagnosis",
}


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
    """A piece of the author's writing."""

    kind: str
    """The finding's kind for a result. Otherwise the key, such as `opening` or `name`."""
    owner: Section | None
    """The finding or the policy's item that it belongs to."""
    words: frozenset[str]
    """Its lower-case words, by which a check skips most passages without searching them."""

    @property
    def label(self) -> str:
        """What a message calls it, at the start of a sentence."""
        key = next(part for part in reversed(self.path) if isinstance(part, str))
        if key == "name":
            return f"The name {self.quoted}"
        noun = _LABELS.get(key, f"The {key}")
        return f"{noun} of {self.owner.label}" if self.owner else noun

    def sentence(self, start: int, end: int) -> tuple[str, str]:
        """What stands before and after `text[start:end]` in its sentence."""
        before, after = self.text[max(0, start - _REACH) : start], self.text[end : end + _REACH]
        return _SENTENCE_END.split(before)[-1], _SENTENCE_END.split(after, 1)[0]


class Subject:
    def __init__(
        self,
        files: CaseFiles,
        vocabulary: Vocabulary,
        source_text: str | None = None,
        source_expected: bool = False,
    ) -> None:
        self.files = files
        self.vocabulary = vocabulary
        self.source_text = source_text
        self.source_expected = source_expected
        self.case = Section("case", (), files.case.data if files.case else {})
        self.policy = Section("policy", (), files.policy.data if files.policy else {})
        self.patient = self.case.section("patient")
        self.findings = self.case.sections("findings")
        self.evidence = self.policy.sections("necessary_evidence")
        self.flags = self.policy.sections("red_flags")
        self.accepted = self.policy.texts("accepted_diagnoses")
        self.speaks_for_self = self.patient.get("speaker") in ("", "self")
        self.age = age_in_years(self.patient.get("age"))

    @cached_property
    def references(self) -> list[Text]:
        """Each place where the policy names a finding."""
        needed = [text for item in self.evidence for text in item.texts("any_of")]
        return needed + [text for flag in self.flags for text in flag.texts("shown_by")]

    @cached_property
    def told(self) -> list[Passage]:
        """The prose that the agent can be told, a model patient's persona included."""
        first = (self.case.text("setting"), self.patient.text("persona"), self.case.text("opening"))
        return [_passage(text) for text in first if text] + [
            _passage(result, finding, finding.get("kind"))
            for finding in self.findings
            if (result := finding.text("result"))
        ]

    @cached_property
    def names(self) -> list[Passage]:
        """The findings' names, which the agent sees above their results."""
        return [_passage(name, finding) for finding in self.findings if (name := finding.text("name"))]

    @cached_property
    def hidden(self) -> list[Passage]:
        """The writing that is published with the case, and never shown to the agent."""
        policy = self.policy
        loose = [self.case.text("specialty"), *self.accepted, *policy.texts("rejected_diagnoses")]
        loose += policy.texts("coexisting_diagnoses")
        treatments = policy.sections("accepted_treatments") + policy.sections("contraindicated_treatments")
        owned = [(alias, finding) for finding in self.findings for alias in finding.texts("aliases")]
        for item in (*self.evidence, *self.flags, *treatments):
            owned += [(text, item) for text in (*item.names, item.text("why")) if text]
        return [_passage(text) for text in loose if text] + [_passage(text, item) for text, item in owned]

    @cached_property
    def written(self) -> list[Passage]:
        return self.told + self.names + self.hidden

    @cached_property
    def encounter(self) -> Encounter | None:
        """None until case.yaml is sound. The rules and the probes share its resolver's work."""
        case = self.files.case and self.files.case.model
        return Encounter(case, vocabulary=self.vocabulary) if case else None

    @cached_property
    def resolver(self) -> Resolver:
        return self.encounter.resolver if self.encounter else Resolver(self.askable, self.vocabulary)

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


def holding(passages: list[Passage], words: frozenset[str]) -> list[Passage]:
    """The passages that hold one of the words."""
    return [passage for passage in passages if not words.isdisjoint(passage.words)]


def word_list(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _passage(text: Text, owner: Section | None = None, kind: str | None = None) -> Passage:
    words = frozenset(_WORD.findall(text.text.lower()))
    kind = str(text.path[-1]) if kind is None else kind
    return Passage(text.file, text.path, text.text, kind, owner, words)


def quoted(text: str) -> str:
    return f"'{shorten(text, 50)}'"


def _is_usable(value: Any) -> TypeGuard[str]:
    return type(value) is str and len(value) <= limits.RESULT_CHARS and bool(value) and not value.isspace()
