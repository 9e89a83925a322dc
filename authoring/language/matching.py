"""What the red-flag and treatment matchers share: reading a policy's name, and meeting it from a text."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from authoring.language.concepts import Concept, Concepts, Word
from authoring.language.orders import Stance
from authoring.language.verdict import Verdict
from authoring.language.words import words
from authoring.text import shorten

_CACHED_LENGTH = 500
_EXAMPLES = re.compile(r"\(([^()]{0,200})\)|(?:\be\.?g\.?|\bsuch as\b|:)(.{0,200})", re.IGNORECASE)
_OR = re.compile(r"\bor\b|(?<![\d/])/(?![\d/])", re.IGNORECASE)
_AND = re.compile(r"\b(?:and|with|plus|then|followed by)\b|[,;&]|\s\+\s", re.IGNORECASE)
_GRAMMAR = "and or with plus then followed eg e g such no not without"


class Named(NamedTuple):
    """A concept that a text names."""

    concept: Concept
    stance: Stance
    start: int
    end: int
    by_value: bool = False
    withdrawal: bool = False
    """Named by a term for its withdrawal, as oral intake is by "nil by mouth"."""


@dataclass(frozen=True, slots=True)
class Reading:
    text: str
    words: list[Word]
    named: list[Named]
    known: frozenset[int]
    """Where each word starts that is part of a term or a value."""
    stance: Callable[[int, int], Stance]
    """Of any stretch of the text."""


class Need(NamedTuple):
    """One thing that a policy's name asks for: these concepts and these other words, all in one line."""

    concepts: tuple[tuple[Concept, Stance], ...]
    words: tuple[tuple[str, Stance], ...]
    target: frozenset[str] = frozenset()
    """The words after "of", which a text may leave out but not replace."""


Wording = tuple[tuple[Need, ...], ...]
"""A name as parts that are all needed, each met by any one of its alternatives."""


class ConceptMatcher(ABC):
    thing: str
    """What the concepts are, for reasons."""
    purpose: re.Pattern[str]
    """Where a policy's name stops naming and starts explaining."""
    detail: re.Pattern[str]
    """After this, words that the vocabulary does not know are optional."""

    def __init__(self, concepts: Concepts, unscored: str) -> None:
        self.concepts = concepts
        self._unscored = frozenset(concepts.stems.of(f"{unscored} {_GRAMMAR}"))
        self._cached_reading = lru_cache(maxsize=4096)(self._read)
        self._wordings = lru_cache(maxsize=4096)(self._read_name)

    @abstractmethod
    def _read(self, text: str) -> Reading: ...

    def read(self, text: str) -> Reading:
        return self._cached_reading(text) if len(text) <= _CACHED_LENGTH else self._read(text)

    def match(self, names: Sequence[str], text: str) -> Verdict:
        """Whether the text gives what the policy calls by any of these names. Each line is read alone."""
        lines = [line.strip() for line in text.split("\n") if line.strip()]
        for name in names:
            if name.strip() in lines:
                return Verdict(True, "exact", f"the text is '{shorten(name)}'")
        readings = [self.read(line) for line in lines]
        for name in names:
            for wording in self._wordings(name):
                if verdict := self._meets(wording, readings):
                    return verdict
        for name in names:
            if (key := _spelling(name)) and any(
                len(line) < 2 * len(name) + 9 and _spelling(line) == key for line in lines
            ):
                return Verdict(True, "exact", f"the text is '{shorten(name)}'")
        return self._why_not(names, readings)

    def other_names(self, name: str) -> list[str]:
        """The vocabulary's other wordings that meet this name, the plainest first."""
        found: dict[str, None] = {}
        for wording in self._wordings(name):
            for need in wording[0] if len(wording) == 1 else ():
                if len(need.concepts) == 1 and not need.words:
                    found |= dict.fromkeys(self._wordings_of(*need.concepts[0]))
        return [other for other in found if other.lower() != name.strip().lower()]

    def complete(self, typed: str, limit: int = 10) -> list[str]:
        return self.concepts.complete(typed, limit)

    def _wordings_of(self, concept: Concept, stance: Stance) -> list[str]:
        return [concept.name, *concept.words] if stance is Stance.STATED else []

    def _read_name(self, name: str) -> tuple[Wording, ...]:
        """The name, and any examples that it gives: "Anticoagulation (heparin or a DOAC)"."""
        main = self._wording(_EXAMPLES.sub(" ", name))
        if not main or (
            len(name) <= _CACHED_LENGTH
            and any(":" in name[n.start : n.end + 2] for n in self.read(name).named if n.by_value)
        ):
            return tuple(filter(None, [self._wording(name.replace(":", " "))]))
        wanted = [pair for part in main for need in part for pair in need.concepts]
        examples = [
            (alternatives,)
            for found in _EXAMPLES.finditer(name)
            for alternatives in self._wording(re.sub(r",|$", " or ", found[1] or found[2] or ""))[:1]
            if not wanted
            and main[0][0].words[0][1] is Stance.STATED
            and not _AND.search(found[0].replace(",", ""))
            and all(need.concepts or (found[1] or "").isupper() for need in alternatives)
        ]
        return (main, *examples)

    def _wording(self, name: str) -> Wording:
        reading = self.read(name)
        inside = [(named.start, named.end) for named in reading.named]

        def cuts(pattern: re.Pattern[str], start: int, end: int) -> Iterator[re.Match[str]]:
            found = pattern.finditer(name, start, end)
            return (cut for cut in found if not any(a < cut.end() and cut.start() < b for a, b in inside))

        def pieces(pattern: re.Pattern[str], start: int, end: int) -> list[tuple[int, int]]:
            edges = [start, *(edge for cut in cuts(pattern, start, end) for edge in cut.span()), end]
            return list(zip(edges[::2], edges[1::2], strict=True))

        first = min((end for _, end in inside), default=len(name))
        end = next((cut.start() for cut in cuts(self.purpose, first, len(name))), len(name))
        is_choice = next(cuts(_OR, 0, end), None) and all(cut[0] == "," for cut in cuts(_AND, 0, end))
        parts = (
            [pieces(re.compile(f",|{_OR.pattern}", re.IGNORECASE), 0, end)]
            if is_choice
            else [pieces(_OR, *part) for part in pieces(_AND, 0, end)]
        )
        needs = (
            tuple(
                filter(
                    None,
                    (self._need(reading, *piece, next(cuts(self.detail, *piece), None)) for piece in part),
                )
            )
            for part in parts
        )
        if wording := tuple(filter(None, needs)):
            return wording
        # Nothing but words that are usually not scored, such as "Topical therapy": then they are the name.
        stems = tuple((word.stem, reading.stance(word.start, word.end)) for word in reading.words)
        return ((Need((), stems),),) if stems else ()

    def _need(self, reading: Reading, start: int, end: int, detail: re.Match[str] | None) -> Need | None:
        named = [each for each in reading.named if start <= each.start < end]
        other = [
            word
            for word in reading.words
            if start <= word.start < end
            and word.start not in reading.known
            and word.stem not in self._unscored
        ]
        target: frozenset[str] = frozenset()
        if named:
            other = [word for word in other if not word.stem[0].isdigit()]
            if detail and named[0].start < detail.start():
                if detail[0].lower() == "of":
                    target = frozenset(word.stem for word in other if word.start > detail.start())
                other = [word for word in other if word.start < detail.start()]
            if not all(each.by_value for each in named):
                named = [each for each in named if not each.by_value]
            else:  # "BP 190/120" is met by any high pressure
                named = [
                    a
                    for a in named
                    if not any(b.concept in a.concept.kinds and b.concept is not a.concept for b in named)
                ]
        elif all(word.stem[0].isdigit() for word in other):
            return None
        return Need(
            tuple((each.concept, _firm(each.stance)) for each in named),
            tuple((word.stem, _firm(reading.stance(word.start, word.end))) for word in other),
            target,
        )

    def _meets(self, wording: Wording, readings: list[Reading]) -> Verdict | None:
        verdicts = []
        for part in wording:
            met = (self._meets_need(need, reading) for need in part for reading in readings)
            if not (verdict := next(filter(None, met), None)):
                return None
            verdicts.append(verdict)
        return Verdict(True, verdicts[0].layer, ", and ".join(verdict.detail for verdict in verdicts))

    def _meets_need(self, need: Need, reading: Reading) -> Verdict | None:
        verdict = None
        for concept, stance in need.concepts:
            if not (verdict := _gives(reading, concept, stance)):
                return None
        for stem, stance in need.words:
            if not any(
                word.stem == stem and reading.stance(word.start, word.end) is stance for word in reading.words
            ):
                return None
        if need.target and self._has_another_target(need, reading):
            return None
        return verdict or Verdict(True, "words", "the text holds every word of the name")

    def _has_another_target(self, need: Need, reading: Reading) -> bool:
        """ "Drainage of the knee" is not "drainage of the liver", though "drainage" alone would do."""
        if not need.target.isdisjoint(word.stem for word in reading.words):
            return False
        for named in reading.named:
            if need.concepts[0][0] in named.concept.kinds:
                target = re.match(r" of ([\w -]{1,40})", reading.text[named.end : named.end + 50])
                if not target or self._unscored.issuperset(
                    self.concepts.stems.of(_AND.split(target[1])[0])[:2]
                ):
                    return False
        return True

    def _why_not(self, names: Sequence[str], readings: list[Reading]) -> Verdict:
        named = [(reading, each) for reading in readings for each in reading.named]
        wanted = (
            [
                pair
                for name in names
                for w in self._wordings(name)
                for part in w
                for need in part
                for pair in need.concepts
            ]
            if named
            else []
        )
        for reading, each in named:
            for concept, stance in wanted:
                if concept in each.concept.kinds:
                    said = _quote(reading, each)
                    if each.stance is stance:
                        return Verdict(False, "incomplete", f"{said} is only part of what the name asks for")
                    layer, how = _REFUSALS[each.stance]
                    return Verdict(False, layer, f"{said} is {how}")
                if each.concept in concept.kinds and each.stance is stance:
                    return Verdict(False, "broader", f"{_quote(reading, each)} is wider than {concept.name}")
        return Verdict(False, "different", f"the text does not name this {self.thing}")


_REFUSALS = {
    Stance.STATED: ("opposite", "stated, and the name asks for the opposite"),
    Stance.DENIED: ("negation", "denied or withheld"),
    Stance.CONDITIONAL: ("conditional", "only considered, or kept for something that may happen"),
    Stance.ASIDE: ("mention", "only mentioned"),
}


def _firm(stance: Stance) -> Stance:
    """A policy that says "Consider steroids" names steroids."""
    return Stance.DENIED if stance is Stance.DENIED else Stance.STATED


def _spelling(text: str) -> tuple[str, ...]:
    return words(text) if not re.search(r"[<>≤≥]", text) else ()


def _quote(reading: Reading, named: Named) -> str:
    return f"'{shorten(reading.text[named.start : named.end])}'"


def _gives(reading: Reading, concept: Concept, stance: Stance) -> Verdict | None:
    named = [each for each in reading.named if each.stance is stance]
    for each in named:
        if stance is Stance.DENIED:
            # Stopping a class stops each drug in it, and stopping the one that is taken stops the class.
            if concept in each.concept.kinds or each.concept in concept.kinds:
                return Verdict(True, "withdrawal", f"{_quote(reading, each)} is withheld, as the name asks")
        elif concept in each.concept.kinds:
            layer = "value" if each.by_value else "synonym" if each.concept is concept else "narrower"
            verb = "means" if each.concept is concept else "counts as"
            return Verdict(True, layer, f"{_quote(reading, each)} {verb} {concept.name}")
    for together in concept.also_met_by if named and stance is Stance.STATED else ():
        # A wider term can be enough ("acidosis"), but that does not let in its other forms.
        if all(
            any(
                each.concept is other or (other in each.concept.kinds and other not in concept.kinds)
                for each in named
            )
            for other in together
        ):
            return Verdict(
                True, "enough", f"{' with '.join(c.name for c in together)} is enough for {concept.name}"
            )
    return None


def masked(text: str, spans: Sequence[Word]) -> str:
    """The text in lower case, with these words blanked so that no cue is seen inside a term."""
    plain = text.lower() if text.isascii() else "".join(char.lower()[0] for char in text).replace("’", "'")
    letters = list(plain.replace("_", " "))
    for word in spans:
        letters[word.start : word.end] = "x" * (word.end - word.start)
    return "".join(letters)
