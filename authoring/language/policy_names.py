"""Reads what a policy's name for a red flag or a treatment asks for.

"Ceftriaxone or cefotaxime, plus vancomycin" has two parts, and the first has two alternatives.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from authoring.language.concepts import Concept, Word
from authoring.language.orders import Stance

_EXAMPLES = re.compile(
    r"\(([^()]{0,200})\)|(?:\be\.?g\.?|\bsuch as\b|:(?!\s*[\d<>]))(.{0,200})", re.IGNORECASE
)
_OR = re.compile(r"\b(?:and/)?or\b|(?<![\d/])/(?![\d/]|(?:kg|min|h|hr|hour|day|d?l)\b)", re.IGNORECASE)
_COMMA_OR = re.compile(f",|{_OR.pattern}", re.IGNORECASE)
AND = re.compile(r"\b(?:and(?!/or)|with|plus|then|followed by)\b|[,;&]|\s\+\s", re.IGNORECASE)


class Named(NamedTuple):
    """A concept that a text names."""

    concept: Concept
    stance: Stance
    start: int
    end: int
    by_value: bool = False
    withdrawal: bool = False
    """Named by a term for its withdrawal, as oral intake is by "nil by mouth"."""
    by_ending: bool = False
    """An unlisted word whose ending gives its class, as "-olol" does."""


@dataclass(frozen=True, slots=True)
class Reading:
    """One line of text, understood."""

    text: str
    words: list[Word]
    named: list[Named]
    known: frozenset[int]
    """Where each word starts that is part of a term or a value."""
    stance: Callable[[int, int], Stance]
    """Of any stretch of the text."""


class Need(NamedTuple):
    """One thing that a name asks for: these concepts and these other words, all in one line."""

    concepts: tuple[tuple[Concept, Stance], ...]
    words: tuple[tuple[str, Stance], ...]
    target: frozenset[str] = frozenset()
    """The words after "of", which a text may leave out but not replace."""
    qualifiers: frozenset[str] = frozenset()
    """Words that a text may leave out but not contradict."""


Wording = tuple[tuple[Need, ...], ...]
"""Parts that are all needed, each met by any one of its alternatives."""


@dataclass(frozen=True)
class NameReader:
    read: Callable[[str], Reading]
    unscored: frozenset[str]
    """Stems that a text need not repeat: severity, dose, route."""
    purpose: re.Pattern[str]
    """Where a name stops naming and starts explaining."""
    detail: re.Pattern[str]
    """After this, words that the vocabulary does not know are optional."""
    last_word_matters: bool
    """An unknown word after a term makes another thing of it: a dialysis catheter is not dialysis."""

    def wordings(self, name: str) -> tuple[Wording, ...]:
        """The name, and the examples that it gives: "MRSA cover (vancomycin or linezolid)"."""
        main = self._wording(_EXAMPLES.sub(" ", name)) or self._wording(re.sub("[():]", " ", name))
        if not main:
            return ()
        # A known name needs no examples, and its brackets may hold anything: "Insulin (after potassium)".
        first = main[0][0]
        if not first.words or first.words[0][1] is Stance.DENIED:
            return (main,)
        examples = (
            (found[1] or "", self._wording(f"{found[1] or found[2] or ''} or"))
            for found in _EXAMPLES.finditer(name)
        )
        return (
            main,
            *(
                wording
                for typed, wording in examples
                if wording and (typed.isupper() or all(need.concepts for part in wording for need in part))
            ),
        )

    def _wording(self, name: str) -> Wording:
        reading = self.read(name)
        inside = {offset for named in reading.named for offset in range(named.start, named.end)}

        def cuts(pattern: re.Pattern[str], start: int, end: int) -> Iterator[re.Match[str]]:
            return (cut for cut in pattern.finditer(name, start, end) if cut.start() not in inside)

        def pieces(pattern: re.Pattern[str], start: int, end: int) -> list[tuple[int, int]]:
            edges = [start, *(edge for cut in cuts(pattern, start, end) for edge in cut.span()), end]
            return list(zip(edges[::2], edges[1::2], strict=True))

        if not reading.words:
            return ()
        first = next((word.end for word in reading.words if self._is_scored(word, reading)), len(name))
        end = next((cut.start() for cut in cuts(self.purpose, first, len(name))), len(name))
        if next(cuts(_OR, 0, end), None) and all(cut[0] == "," for cut in cuts(AND, 0, end)):
            spans = [pieces(_COMMA_OR, 0, end)]
        else:
            spans = [pieces(_OR, *part) for part in pieces(AND, 0, end)]
        parts = [
            tuple(
                filter(
                    None, (self._need(reading, *span, next(cuts(self.detail, *span), None)) for span in part)
                )
            )
            for part in spans
        ]
        if any(parts):
            return tuple(filter(None, parts))
        # Nothing but words that are usually not scored, such as "Topical therapy": then they are the name.
        return ((Need((), tuple(_with_stance(word, reading) for word in reading.words)),),)

    def _is_scored(self, word: Word, reading: Reading) -> bool:
        return word.start in reading.known or word.stem not in self.unscored

    def _need(self, reading: Reading, start: int, end: int, detail: re.Match[str] | None) -> Need | None:
        named = _essential(
            [each for each in reading.named if start <= each.start < end and not each.by_ending]
        )
        words = [word for word in reading.words if start <= word.start < end]
        other = [word for word in words if word.start not in reading.known and word.stem not in self.unscored]
        # The "laparoscopic" of "Laparoscopic appendicectomy" is an approach, not a second treatment.
        scored = [word.start for word in words if word.stem not in self.unscored]
        named = [
            each
            for each in named
            if not scored or each.end > scored[-1] or any(each.start <= at < each.end for at in scored)
        ]
        if not named and all(word.stem[0].isdigit() for word in other):
            return None
        target: frozenset[str] = frozenset()
        if named:
            other = [
                word
                for word in other
                if not word.stem[0].isdigit()
                and not any(each.start < word.start < each.end for each in named)
            ]
            if detail and named[0].start < detail.start():
                if detail[0].lower() == "of":
                    target = frozenset(word.stem for word in other if word.start > detail.start())
                other = [word for word in other if word.start < detail.start()]
            if not named[0].concept.needs_detail and not (detail and detail.start() < named[0].start):
                other = [word for word in other if self.last_word_matters and word.start > named[0].start]
        return Need(
            tuple((each.concept, _firm(each.stance)) for each in named),
            tuple(_with_stance(word, reading) for word in other),
            target,
            frozenset(word.stem for word in words),
        )


def _essential(named: list[Named]) -> list[Named]:
    """A value beside a term only illustrates it, and "BP 190/120" alone is met by any high pressure."""
    if in_words := [each for each in named if not each.by_value]:
        return in_words
    return [each for each in named if not any(other.concept in each.concept.parents for other in named)]


def _with_stance(word: Word, reading: Reading) -> tuple[str, Stance]:
    return word.stem, _firm(reading.stance(word.start, word.end))


def _firm(stance: Stance) -> Stance:
    """A policy that says "Consider steroids" names steroids."""
    return Stance.DENIED if stance is Stance.DENIED else Stance.STATED
