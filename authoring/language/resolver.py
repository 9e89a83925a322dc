"""Mapping a doctor's free-text request to the findings that it asks for."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import groupby

from authoring.format import limits
from authoring.format.case import Case, Finding, Kind
from authoring.language.requests.asks import read_request
from authoring.language.requests.choosing import Chooser
from authoring.language.requests.fitting import LESIONS
from authoring.language.requests.held import Held, read_title
from authoring.language.requests.items import Item
from authoring.language.requests.lexicon import Lexicon
from authoring.language.requests.rewording import reword
from authoring.language.requests.story import Story
from authoring.language.requests.terms import Term
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import words

_RELATIVES = (
    r"mother|mum|mom|mummy",
    r"father|dad|daddy",
    r"brother",
    r"sister",
    r"grandmother|grandma",
    r"grandfather|grandpa",
    r"husband",
    r"wife",
    r"partner",
    r"aunt",
    r"uncle",
)


@dataclass(frozen=True, slots=True)
class Resolution:
    """What a request comes to. With nothing set, it asked for nothing."""

    findings: tuple[str, ...] = ()
    """The ids of the findings to disclose."""
    unlisted: tuple[str, ...] = ()
    """The parts asked for that the case does not hold, in the doctor's words."""
    vague: bool = False
    """Whether it was an open question, such as "all tests"."""
    cut: bool = False
    """Whether it asked for more findings than one request may have."""


class _Readers:
    """Readings of names and requests, shared by all cases because they repeat from case to case."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.lexicon = vocabulary.index(Lexicon)
        self.request = lru_cache(maxsize=4096)(partial(read_request, self.lexicon))
        self.title = lru_cache(maxsize=8192)(partial(read_title, self.lexicon))
        self.reword = lru_cache(maxsize=4096)(partial(reword, self.lexicon))


class Resolver:
    """Resolves requests against one case's findings. It keeps no state between requests."""

    def __init__(self, findings: Sequence[Finding], vocabulary: Vocabulary, opening: str = "") -> None:
        """The `opening` tells which symptom "it" and "the pain" are."""
        self._findings, self._vocabulary, self._opening = findings, vocabulary, opening
        self._patient_as: re.Pattern[str] | None = None
        self._is_child = False
        self._resolved: dict[tuple[Kind, str], Resolution] = {}
        self._exact: dict[tuple[bool, str], list[Finding]] = defaultdict(list)
        for finding in findings:
            for name in dict.fromkeys(map(_as_typed, (finding.name, *finding.aliases))):
                self._exact[finding.kind == "history", name].append(finding)

    @classmethod
    def for_case(cls, case: Case, vocabulary: Vocabulary) -> "Resolver":
        """As the encounter resolves. To a carer who opens with "my mother", "your mother" is the patient."""
        resolver = cls(case.findings, vocabulary, case.opening)
        resolver._is_child = case.patient.speaker == "parent"
        if case.patient.speaker == "carer":
            for relative in _RELATIVES:
                if re.search(rf"\b(?:{relative})\b", case.opening, re.IGNORECASE):
                    resolver._patient_as = re.compile(rf"\b(?:{relative})\b", re.IGNORECASE)
                    break
        return resolver

    def resolve(self, kind: Kind, request: str) -> Resolution:
        """`kind` is history for `respond`, exam for `examine` and test for `order_test`."""
        if (resolution := self._resolved.get((kind, request))) is None:
            resolution = self._resolve(kind, request)
            if len(self._resolved) < 1024 and len(request) <= limits.REQUEST_CHARS:
                self._resolved[kind, request] = resolution
        return resolution

    def paraphrase(self, finding_id: str) -> str | None:
        """A request for the finding in the vocabulary's other words. None when it has none."""
        finding = next(finding for finding in self._findings if finding.id == finding_id)
        return self._readers.reword(finding.kind, finding.name, tuple(finding.aliases))

    def _resolve(self, kind: Kind, request: str) -> Resolution:
        if named := self._named_exactly(kind, request):
            return _limited([finding.id for finding in (*named, *self._go_with(kind, request))], [], False)
        if len(request) > limits.REQUEST_CHARS:
            return Resolution(vague=True)
        if self._patient_as and kind == "history":
            request = self._patient_as.sub(lambda found: "she".ljust(len(found[0])), request)
        found: list[Held] = []
        unlisted: list[str] = []
        vague = False
        for (start, end), group in groupby(self._readers.request(kind, request), lambda a: (a.start, a.end)):
            asks = list(group)
            part = request[start:end]
            answers = [self._answer(kind, ask) for ask in asks]
            given = [one for answer in answers for one in answer or ()]
            found += given
            if not given and any(
                answer == [] and _names_something(ask) and not _is_in_results(ask, found)
                for answer, ask in zip(answers, asks, strict=True)
            ):
                unlisted.append(" ".join(part.split()))
            vague = vague or None in answers
        return _limited([one.finding.id for one in found], unlisted, vague)

    def _named_exactly(self, kind: Kind, request: str) -> list[Finding]:
        side = kind == "history"
        named = self._exact.get((side, _as_typed(request)))
        if not named and len(request) <= limits.REQUEST_CHARS:
            named = self._exact_words.get((side, words(request)))
        return [finding for finding in named or () if finding.kind == kind] or named or []

    def _go_with(self, kind: Kind, name: str) -> list[Finding]:
        """What even an exact name brings with it."""
        items = () if kind == "history" else self._readers.title("exam", name)
        if len(items) != 1 or items[0].qualifiers or items[0].strange:
            return []
        return [one.finding for one in self._clinic.separate_vitals(items[0])]

    def _answer(self, kind: Kind, ask: Item) -> list[Held] | None:
        """None for an open question."""
        topic = ask.topic
        unplaced = topic and topic.is_bare and (not ask.site or ask.site.name == "Blood")
        if topic and (topic.role == "open" or unplaced) and not ask.aspects and not ask.strange:
            return None
        found = self._story.choose(ask) if kind == "history" else self._clinic.choose(ask)
        if not found and self._is_child and _is_about_drinking(ask):
            found = self._story.choose(Item(self._readers.lexicon.terms.get("history", "Fluid intake")))
        if topic and topic.role == "story" and not found:
            return None
        return None if topic and topic.role == "imaging" and _names_no_study(ask, topic, found) else found

    @cached_property
    def _readers(self) -> _Readers:
        return self._vocabulary.index(_Readers)

    @cached_property
    def _exact_words(self) -> dict[tuple[bool, tuple[str, ...]], list[Finding]]:
        named: dict[tuple[bool, tuple[str, ...]], list[Finding]] = defaultdict(list)
        for (side, name), findings in self._exact.items():
            if key := _name_words(name):
                named[side, key] += findings
        return named

    @cached_property
    def _story(self) -> Story:
        return Story(self._chooser(history=True), self._readers.lexicon, self._opening)

    @cached_property
    def _clinic(self) -> Chooser:
        return self._chooser(history=False)

    def _chooser(self, history: bool) -> Chooser:
        lexicon, title = self._readers.lexicon, self._readers.title
        held = [
            Held(one, [item for name in (one.name, *one.aliases) for item in title(one.kind, name)], lexicon)
            for one in self._findings
            if (one.kind == "history") == history
        ]
        return Chooser(held, lexicon)


_name_words = lru_cache(maxsize=8192)(words)


def _as_typed(name: str) -> str:
    return " ".join(name.lower().split())


def _names_no_study(ask: Item, method: Term, found: list[Held]) -> bool:
    """Whether it is "CT" of no body part, or "chest imaging" where there are several kinds."""
    if method.name == "Imaging" and len(found) > 1:
        return True
    if ask.site or ask.strange or not any(one.sites for one in found):
        return False
    everyday = method.name == "Imaging" or any(panel.name == "Imaging" for panel in method.panels)
    return len(found) > 1 or (everyday and not ask.words & LESIONS)


def _is_about_drinking(ask: Item) -> bool:
    """Whether it is "is he drinking?", which of a child does not mean alcohol."""
    return bool(ask.topic and ask.topic.name == "Alcohol") and ask.words & {"drink", "alcohol"} == {"drink"}


def _names_something(ask: Item) -> bool:
    return bool(ask.topic or ask.aspects or ask.strange)


def _is_in_results(ask: Item, found: list[Held]) -> bool:
    """Whether unknown words, such as the "XI" of "factors VIII and XI", stand in what is being given."""
    return not ask.topic and bool(ask.strange) and any(ask.strange <= one.keys for one in found)


def _limited(found: list[str], unlisted: list[str], vague: bool) -> Resolution:
    ids = tuple(dict.fromkeys(found))
    return Resolution(
        ids[: limits.FINDINGS_PER_REQUEST],
        tuple(dict.fromkeys(unlisted)),
        vague and not ids and not unlisted,
        len(ids) > limits.FINDINGS_PER_REQUEST,
    )
