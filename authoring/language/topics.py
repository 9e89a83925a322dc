"""Naming the topics in prose, completing a finding's name, and listing the basics that a case lacks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from authoring.format import limits
from authoring.format.case import KINDS, Finding, Kind
from authoring.language.requests.asks import read_request
from authoring.language.requests.held import read_prose
from authoring.language.requests.items import Item
from authoring.language.requests.lexicon import Lexicon
from authoring.language.requests.terms import Term
from authoring.language.resolver import Resolver
from authoring.language.vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class Topic:
    """A place where prose names something that a doctor could ask for."""

    kind: Kind
    name: str
    """As a doctor would ask for it: "Haemoglobin", "CT of the neck"."""
    start: int
    end: int
    whole: str | None = None
    """The panel, system or wider topic that it belongs to: "Full blood count"."""


@dataclass(frozen=True, slots=True)
class Basic:
    kind: Kind
    name: str


BASICS = (
    Basic("history", "Past medical history"),
    Basic("history", "Medications"),
    Basic("history", "Allergies"),
    Basic("exam", "Vital signs"),
)


def missing_basics(findings: Sequence[Finding], vocabulary: Vocabulary) -> list[Basic]:
    """What any doctor would ask for, and these findings do not answer."""
    resolver = Resolver(findings, vocabulary)
    return [basic for basic in BASICS if not resolver.resolve(basic.kind, basic.name).findings]


class Topics:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._lexicon = vocabulary.index(Lexicon)
        self._terms = self._lexicon.terms

    def find_all(self, text: str, kind: Kind | None = None) -> list[Topic]:
        """The topics named, in order. Without a `kind`, "jaundice" is found as history and as a sign."""
        sides: list[Kind] = [kind] if kind else ["history", "exam"]
        found = [
            topic
            for side in sides
            for item in read_prose(self._lexicon, side, text)
            if (topic := self._topic(item)) and kind in (None, topic.kind)
        ]
        return sorted(dict.fromkeys(found), key=lambda topic: (topic.start, KINDS.index(topic.kind)))

    def asked(self, kind: Kind, request: str) -> list[Topic]:
        """The topics that a request asks for, read as the resolver reads it."""
        items = read_request(self._lexicon, kind, request[: limits.REQUEST_CHARS])
        return [topic for item in items if (topic := self._topic(item))]

    def complete(self, typed: str, kind: Kind, limit: int = 10) -> list[str]:
        """Names for a finding of this kind, of which the name or another wording starts as typed."""
        typed = " ".join(typed.lower().split())
        ranked = [
            (rank, term.name)
            for term in self._terms
            if term.kind == kind and term.role != "open" and not term.is_bare
            if (rank := min(_ranks(term, typed), default=None)) is not None
        ]
        return [name for _, name in sorted(ranked, key=lambda pair: pair[0])[:limit]]

    def _topic(self, item: Item) -> Topic | None:
        topic, site = item.topic, item.site
        if not topic or not topic.kind or topic.role in ("open", "story"):
            return None
        row = self._terms.row(topic, site)
        name = row.name
        if row is topic and topic.is_bare:
            if not site or topic.kind != "exam":
                return None
            name = f"{site.name} examination"
        elif row is topic and site and site is not topic.site:
            if topic.role == "imaging":
                name = f"{topic.name} of the {site.name.lower()}"
            elif topic.role in ("anywhere", "sample") or (site.role == "specimen" and site.name != "Blood"):
                name = f"{site.name} {topic.name if topic.name[1:2].isupper() else topic.name.lower()}"
        whole = next((term.name for term in row.wholes if term.role not in ("bundle", "imaging")), None)
        if topic.role == "analyte" and site and site.role == "specimen" and site.name != "Blood":
            whole = self._terms.row(self._terms.bare["test"], site).name
        return Topic(topic.kind, name, item.start, item.end, whole)


def _ranks(term: Term, typed: str) -> Iterator[int]:
    name = term.name.lower()
    if name.startswith(typed):
        yield 1 if name != typed else 0
    if f" {typed}" in name:
        yield 2
    for word in term.words:
        if word.lower().startswith(typed):
            yield 3 if word.lower() != typed else 0
