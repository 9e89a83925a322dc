"""Cutting a text into segments, and filing the terms found in each."""

import re
from collections.abc import Container
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from authoring.format.case import Kind
from authoring.language.requests.lexicon import Lexicon
from authoring.language.requests.phrases import JOINERS, Hit, Mark, Word
from authoring.language.requests.terms import ASPECT_ROLES, SITE_ROLES, Term
from authoring.language.words import word_set

_OPENERS = word_set(
    "what when where which who why how whether if please tell i we let"
    " check examine look listen feel palpate inspect auscultate order get send obtain perform"
)
_INVERTED = re.compile(
    r"(?:do|does|did|have|has|had|is|are|was|were|can|could|would|will)(?:n.t)? "
    r"(?:you|he|she|they|it|there|your|his|her|the|this|that|these|any\w+|i|we)\b",
    re.IGNORECASE,
)
_EXAMINING = word_set("look feel press check assess examine inspect palpate percuss listen auscultate")
_EXAMPLES = word_set("include such like especially particularly specifically example instance e eg")


@dataclass(frozen=True, slots=True)
class Named:
    """A term where it stands among the words."""

    term: Term
    first: int
    last: int
    others: tuple[Term, ...] = ()
    """What else the same words can mean."""
    loose: bool = False


@dataclass(slots=True, eq=False)
class Segment:
    """The words between two commas, "and"s or "or"s."""

    places: list[int]
    clause: int
    """A new clause starts with each new question or instruction."""
    sentence: int
    is_detail: bool
    """Whether it lists details of what came before, after "such as" or inside brackets."""
    topics: list[Named] = field(default_factory=list)
    sites: list[Named] = field(default_factory=list)
    aspects: list[Named] = field(default_factory=list)
    qualifiers: list[Named] = field(default_factory=list)
    strange: list[int] = field(default_factory=list)

    def keep(self, places: Container[int]) -> None:
        """Forget all that is not at one of these places."""
        self.places = [place for place in self.places if place in places]
        self.strange = [place for place in self.strange if place in places]
        for terms in (self.topics, self.sites, self.aspects, self.qualifiers):
            terms[:] = [named for named in terms if named.first in places]


class Reading:
    """A text cut into segments, each with the terms that it holds."""

    def __init__(
        self, lexicon: Lexicon, kind: Kind, text: str, words: list[Word], prose: Container[Term] | None = None
    ) -> None:
        """For `prose`, see `Phrasebook.find`."""
        self.lexicon, self.kind, self.text, self.words = lexicon, kind, text, words
        self.is_request = prose is None
        hits = lexicon.book(kind).find(text, words, prose)
        self._join_repeats(hits)
        self.segments = self._cut(hits)
        holder = {place: segment for segment in self.segments for place in segment.places}
        panels = {panel for hit in hits if len(hit.terms) == 1 for panel in hit.terms[0].panels}
        for hit in hits:
            self._file(hit, holder[hit.places[0]], panels)
        if kind != "history":
            self._share_endings()

    @cached_property
    def examining_clauses(self) -> set[int]:
        """Those in which the doctor looks, feels or listens, whichever action carries them."""
        return {
            segment.clause
            for segment in self.segments
            if self.kind != "history" and not self.keys(segment).isdisjoint(_EXAMINING)
        }

    def keys(self, *segments: Segment) -> set[str]:
        return {self.words[place].key for segment in segments for place in segment.places}

    def _join_repeats(self, hits: list[Hit]) -> None:
        """Read on through the brackets of "computed tomography (CT) of the head"."""
        for before, hit in pairwise(hits):
            first, after = hit.places[0], hit.places[-1] + 1
            if self.words[first].mark is Mark.OPEN and before.terms[0] in hit.terms:
                self.words[first] = self.words[first]._replace(mark=Mark.NONE)
                if after < len(self.words) and self.words[after].mark is Mark.CLOSE:
                    closes = "," in self.text[self.words[after - 1].end : self.words[after].start]
                    self.words[after] = self.words[after]._replace(mark=Mark.COMMA if closes else Mark.NONE)

    def _share_endings(self) -> None:
        """Read "renal and liver function" as two tests that end alike."""
        ending: list[Word] = []
        for segment in reversed(self.segments):
            first, *rest = (self.words[place] for place in segment.places)
            if ending and not rest and not segment.topics:
                hits = self.lexicon.clinic.find(self.text, [first, *ending])
                at = segment.places[0]
                if hits and hits[0].places[:2] == (0, 1) and hits[0].terms[0].role == "test":
                    segment.topics, segment.sites, segment.strange = [Named(hits[0].terms[0], at, at)], [], []
                    continue
                if len(hits) == 2 and hits[0].terms[0].role == "specimen" and _is_panel(hits[1].terms[0]):
                    segment.topics = [Named(hits[1].terms[0], at, at)]  # "serum and urine electrolytes"
                    continue
            starts = [n.term for n in (*segment.topics, *segment.sites) if n.first == segment.places[0]]
            ending = rest if any(term.kind == "test" or term.role == "specimen" for term in starts) else []

    def _cut(self, hits: list[Hit]) -> list[Segment]:
        covered = {place for hit in hits for place in hit.places}
        inner = {place for hit in hits for place in hit.places[1:]}
        segments: list[Segment] = []
        clause = sentence = 0
        ended, detail = True, False
        for place, word in enumerate(self.words):
            example = self._gives_examples(place) and place not in covered
            if word.mark is Mark.SENTENCE and not example:
                sentence, clause, detail = sentence + 1, clause + 1, False
            detail = (detail and word.mark is not Mark.CLOSE) or example or word.mark is Mark.OPEN
            if word.key in JOINERS and place not in covered:
                ended = True
                continue
            if ended or (word.key == "include" and example) or (word.mark and place not in inner):
                if not example and self._opens_clause(word):
                    clause, detail = clause + 1, False
                segments.append(Segment([], clause, sentence, detail))
                ended = False
            segments[-1].places.append(place)
            if place not in covered and word.key not in self.lexicon.ordinary and not word.key[0].isdigit():
                segments[-1].strange.append(place)
        return segments

    def _opens_clause(self, word: Word) -> bool:
        return word.key in _OPENERS or bool(_INVERTED.match(self.text, word.start))

    def _gives_examples(self, place: int) -> bool:
        """Whether "such as" or "for example" starts here, after something else."""
        keys = [word.key for word in self.words[place : place + 2]]
        if not place or not (self.words[place].mark or keys[0] in ("include", "such")):
            return False
        return keys[0] in _EXAMPLES or (keys[0] in ("for", "anything", "thing") and keys[-1] in _EXAMPLES)

    def _file(self, hit: Hit, segment: Segment, panels: set[Term]) -> None:
        """A word takes the meaning that suits its company: drugs beside alcohol are recreational."""
        term = min(hit.terms, key=lambda term: (term.kind != self.kind, panels.isdisjoint(term.panels)))
        if any(site.term.role == "region" for site in segment.sites):  # "Wrist film" is no blood film.
            term = next((other for other in hit.terms if other.role == "imaging"), term)
        others = tuple(other for other in hit.terms if other is not term and other.kind == term.kind)
        named = Named(term, hit.places[0], hit.places[-1], others, hit.loose)
        if term.role == "qualifier":
            segment.qualifiers += [named] if term.group != "none" else []
        elif term.role in ASPECT_ROLES:
            segment.aspects.append(named)
        elif term.role in SITE_ROLES:
            segment.sites.append(named)
        else:
            segment.topics.append(named)


def _is_panel(term: Term) -> bool:
    return bool(term.members) and all(member.role == "analyte" for member in term.members)
