"""What the red-flag and treatment matchers share: meeting a policy's name from a doctor's text."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache

from authoring.language.concepts import Concept, Concepts
from authoring.language.orders import Stance
from authoring.language.policy_names import AND, Named, NameReader, Need, Reading, Wording
from authoring.language.verdict import Verdict
from authoring.language.words import words
from authoring.text import shorten

_CACHED_LENGTH = 500
_GRAMMAR = "and or with plus then followed eg e g such no not without"
_TARGET = re.compile(r"(?:[\w-]+ ){1,3}of ([\w -]{1,40})")
_REFUSALS = {
    Stance.STATED: ("opposite", "stated, and the name asks for the opposite"),
    Stance.DENIED: ("negation", "denied or withheld"),
    Stance.CONDITIONAL: ("conditional", "only considered, or kept for something that may happen"),
    Stance.ASIDE: ("mention", "only mentioned"),
}


class ConceptMatcher(ABC):
    thing: str
    """What the concepts are, for reasons."""
    last_word_matters: bool
    opposites: tuple[tuple[str, str], ...]
    """A qualifier in a name, and the word in a text that contradicts it."""

    def __init__(
        self, concepts: Concepts, unscored: Sequence[str], purpose: re.Pattern[str], detail: re.Pattern[str]
    ) -> None:
        self.concepts = concepts
        self._unscored = frozenset(concepts.stems.of(" ".join([*unscored, _GRAMMAR])))
        self._opposites = [concepts.stems.of(" ".join(pair)) for pair in self.opposites]
        self._cached_reading = lru_cache(maxsize=4096)(self._read)
        self._cached_wordings = lru_cache(maxsize=4096)(
            NameReader(self.read, self._unscored, purpose, detail, self.last_word_matters).wordings
        )

    @abstractmethod
    def _read(self, text: str) -> Reading: ...

    def read(self, text: str) -> Reading:
        return self._cached_reading(text) if len(text) <= _CACHED_LENGTH else self._read(text)

    def _wordings(self, name: str) -> tuple[Wording, ...]:
        """A name too long to be one is met only by itself."""
        return self._cached_wordings(name) if len(name) <= _CACHED_LENGTH else ()

    def match(self, names: Sequence[str], text: str) -> Verdict:
        """Whether the text gives what the policy calls by any of these names. Each line is read alone."""
        lines = list(dict.fromkeys(filter(None, map(str.strip, text.split("\n")))))
        for name in names:
            if name.strip() in lines or (lines and name == text):
                return Verdict(True, "exact", f"the text is '{shorten(name)}'")
        readings = [self.read(line) for line in lines]
        possible = [name for name in names if not self._is_ruled_out(name, readings)]
        if names and not possible:
            return Verdict(False, "order", "the plan gives the other treatment first, or as well")
        wordings = [wording for name in possible for wording in self._wordings(name)]
        for wording in wordings:
            if verdict := self._meets(wording, readings):
                return verdict
        spellings = {_spelling(line) for line in lines if len(line) <= _CACHED_LENGTH} - {()}
        for name in names:
            if len(name) <= _CACHED_LENGTH and _spelling(name) in spellings:
                return Verdict(True, "exact", f"the text is '{shorten(name)}'")
        return self._why_not(wordings, readings)

    def other_names(self, name: str) -> list[str]:
        """The vocabulary's other wordings that meet this name, the plainest first."""
        others = (
            other
            for wording in self._wordings(name)
            if len(wording) == 1
            for need in wording[0]
            if len(need.concepts) == 1 and not need.words
            for other in self._wordings_of(*need.concepts[0])
        )
        return [other for other in dict.fromkeys(others) if other.lower() != name.strip().lower()]

    def complete(self, typed: str, limit: int = 10) -> list[str]:
        return self.concepts.complete(typed, limit)

    def _is_ruled_out(self, name: str, readings: list[Reading]) -> bool:
        """Whether the text goes against a proviso in the name."""
        return False

    def _wordings_of(self, concept: Concept, stance: Stance) -> list[str]:
        return [concept.name, *concept.words] if stance is Stance.STATED else []

    def _meets(self, wording: Wording, readings: list[Reading]) -> Verdict | None:
        verdicts = []
        for part in wording:
            if not (verdict := self._meets_part(part, readings)):
                return None
            verdicts.append(verdict)
        return Verdict(True, verdicts[0].layer, ", and ".join(verdict.detail for verdict in verdicts))

    def _meets_part(self, part: tuple[Need, ...], readings: list[Reading]) -> Verdict | None:
        for need in part:
            for reading in readings:
                if verdict := self._meets_need(need, reading):
                    return verdict
        return _by_combination(part, readings) if len(readings) > 1 else None

    def _meets_need(self, need: Need, reading: Reading) -> Verdict | None:
        verdict = None
        for concept, stance in need.concepts:
            if not (verdict := _gives(reading, concept, stance)):
                return None
        for stem, stance in need.words:
            places = (word for word in reading.words if word.stem == stem)
            if not any(reading.stance(word.start, word.end) is stance for word in places):
                return None
        stems = {word.stem for word in reading.words}
        if any(
            ours in need.qualifiers and theirs in stems - need.qualifiers and ours not in stems
            for ours, theirs in self._opposites
        ):
            return None
        if need.target and need.target.isdisjoint(stems) and self._has_another_target(need, reading):
            return None
        return verdict or Verdict(True, "words", "the text holds every word of the name")

    def _has_another_target(self, need: Need, reading: Reading) -> bool:
        """For "drainage of the liver", "drainage" alone will do, but not "drainage of the knee"."""
        for named in reading.named:
            if need.concepts[0][0] in named.concept.kinds:
                target = _TARGET.match(reading.text, named.start)
                if not target or self._unscored.issuperset(
                    self.concepts.stems.of(AND.split(target[1])[0])[:2]
                ):
                    return False
        return True

    def _why_not(self, wordings: list[Wording], readings: list[Reading]) -> Verdict:
        wanted = [pair for wording in wordings for part in wording for need in part for pair in need.concepts]
        for reading in readings:
            for each in reading.named:
                for concept, stance in wanted:
                    if concept in each.concept.kinds:
                        lacking = ("incomplete", "not all that the name asks for")
                        layer, how = lacking if each.stance is stance else _REFUSALS[each.stance]
                        return Verdict(False, layer, f"{_quote(reading, each)} is {how}")
                    if each.concept in concept.kinds and each.stance is stance:
                        return Verdict(
                            False, "broader", f"{_quote(reading, each)} is wider than {concept.name}"
                        )
        return Verdict(False, "different", f"the text does not name this {self.thing}")


@lru_cache(maxsize=4096)
def _spelling(text: str) -> tuple[str, ...]:
    return words(text.replace("<", " below ").replace(">", " above "))


def _quote(reading: Reading, named: Named) -> str:
    return f"'{shorten(reading.text[named.start : named.end])}'"


def _gives(reading: Reading, concept: Concept, stance: Stance) -> Verdict | None:
    for each in reading.named:
        if each.stance is not stance:
            continue
        if stance is Stance.DENIED:
            # Stopping a class stops each drug in it, and stopping the one that is taken stops the class.
            if concept in each.concept.kinds or each.concept in concept.kinds:
                return Verdict(True, "withdrawal", f"{_quote(reading, each)} is withheld, as the name asks")
        elif concept in each.concept.kinds:
            is_same = each.concept is concept and not each.by_ending
            layer = "value" if each.by_value else "synonym" if is_same else "narrower"
            verb = "means" if is_same else "counts as"
            return Verdict(True, layer, f"{_quote(reading, each)} {verb} {concept.name}")
    return _is_enough(reading.named, concept) if stance is Stance.STATED else None


def _by_combination(part: tuple[Need, ...], readings: list[Reading]) -> Verdict | None:
    """Aspirin on one line and clopidogrel on another are dual antiplatelet therapy."""
    for need in part:
        if len(need.concepts) == 1 and not need.words and need.concepts[0][1] is Stance.STATED:
            named = [each for reading in readings for each in reading.named]
            if verdict := _is_enough(named, need.concepts[0][0]):
                return verdict
    return None


def _is_enough(named: list[Named], concept: Concept) -> Verdict | None:
    if not concept.also_met_by:
        return None
    stated = {each.concept for each in named if each.stance is Stance.STATED}
    kinds = {kind for each in stated for kind in each.kinds}
    for together in concept.also_met_by:
        # A wider term can be enough alone ("acidosis"), but that does not let in its other forms.
        is_wider = len(together) == 1 and together[0] in concept.kinds
        if (stated if is_wider else kinds).issuperset(together):
            shown = " with ".join(each.name for each in together)
            return Verdict(True, "enough", f"{shown} is enough for {concept.name}")
    return None
