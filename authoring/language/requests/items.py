"""Putting a text's terms together into the things that it names: "pain" and "chest" are chest pain."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from authoring.format.case import Kind
from authoring.language.requests.lexicon import JOINERS, SENTENCE, Hit, Lexicon, Word
from authoring.language.requests.terms import ASPECT_ROLES, SITE_ROLES, SITED_ROLES, Term
from authoring.language.words import word_set

_OPENERS = word_set(
    "do have is are was were can could would will what when where which who why how whether if please tell"
    " check examine look listen feel palpate inspect auscultate order get send obtain perform i we let"
)
_LINKS = JOINERS | word_set("including")


@dataclass(frozen=True, slots=True)
class Item:
    """One thing that a request asks for, or that a finding's name or result tells of."""

    topic: Term | None
    """None when only an aspect or unknown words are given."""
    site: Term | None = None
    aspects: tuple[Term, ...] = ()
    qualifiers: frozenset[Term] = frozenset()
    strange: frozenset[str] = frozenset()
    """Words beside it that are neither in the tables nor ordinary."""
    words: frozenset[str] = frozenset()
    start: int = 0
    end: int = 0


@dataclass(slots=True)
class Named:
    """A term where it stands in the text."""

    term: Term
    first: int
    last: int
    others: tuple[Term, ...] = ()
    """What else the same words can mean."""


@dataclass(slots=True)
class Segment:
    """The words between two commas, "and"s or "or"s."""

    places: list[int]
    clause: int
    sentence: int
    topics: list[Named] = field(default_factory=list)
    sites: list[Named] = field(default_factory=list)
    aspects: list[Named] = field(default_factory=list)
    qualifiers: list[Named] = field(default_factory=list)
    strange: list[int] = field(default_factory=list)

    def keep(self, places: set[int]) -> None:
        """Forget all that is not at one of these places."""
        self.places = [place for place in self.places if place in places]
        self.strange = [place for place in self.strange if place in places]
        for terms in (self.topics, self.sites, self.aspects, self.qualifiers):
            terms[:] = [named for named in terms if named.first in places]


class Reading:
    """A text cut into segments, each with the terms that it holds."""

    def __init__(
        self, lexicon: Lexicon, kind: Kind, text: str, words: list[Word], prose: bool = False
    ) -> None:
        self.lexicon, self.kind, self.text, self.words = lexicon, kind, text, words
        hits = list(lexicon.book(kind).find(text, words, prose))
        self.segments = self._cut(hits)
        holder = {place: segment for segment in self.segments for place in segment.places}
        for hit in hits:
            self._file(hit, holder[hit.places[0]])

    def _cut(self, hits: list[Hit]) -> list[Segment]:
        covered = {place for hit in hits for place in hit.places}
        inner = {place for hit in hits for place in hit.places[1:]}
        segments: list[Segment] = []
        clause = sentence = 0
        ended = True
        for place, word in enumerate(self.words):
            if word.mark == SENTENCE:
                sentence, clause = sentence + 1, clause + 1
            if word.key in _LINKS and place not in covered:
                ended = True
                continue
            if ended or (word.mark and place not in inner):
                clause += word.key in _OPENERS
                segments.append(Segment([], clause, sentence))
                ended = False
            segments[-1].places.append(place)
            if place not in covered and word.key not in self.lexicon.ordinary and not word.key[0].isdigit():
                segments[-1].strange.append(place)
        return segments

    def _file(self, hit: Hit, segment: Segment) -> None:
        term = next((term for term in hit.terms if term.kind == self.kind), hit.terms[0])
        first, last = hit.places[0], hit.places[-1]
        if term.role == "qualifier":
            segment.qualifiers.append(Named(term, first, last))
        elif term.role in ASPECT_ROLES:
            segment.aspects.append(Named(term, first, last))
        elif term.role in SITE_ROLES:
            segment.sites.append(Named(term, first, last))
        else:
            others = tuple(other for other in hit.terms if other is not term and other.kind == term.kind)
            segment.topics.append(Named(term, first, last, others))

    def items(self) -> list[Item]:
        """What the segments name, once they have shared their methods and body parts."""
        segments = [segment for segment in self.segments if segment.places]
        for segment in segments:
            self._settle(segment)
        for before, after in pairwise(segments):
            self._share(before, after, forwards=True)
        for after, before in pairwise(reversed(segments)):
            self._share(after, before, forwards=False)
        return [item for segment in segments for item in self._items(segment)]

    def _settle(self, segment: Segment) -> None:
        """Drop "examination" and "symptoms" beside something more exact."""
        bare = self.lexicon.terms.bare.values()
        exact = [named for named in segment.topics if named.term not in bare and named.term.role != "open"]
        if any(named.term.role in SITED_ROLES for named in exact):
            # In "blood when you open your bowels", the bowels are only the place.
            for named in [named for named in exact if named.term.method in bare and named.term.site]:
                exact.remove(named)
                segment.sites.append(Named(named.term.site or named.term, named.first, named.last))
        if exact or segment.aspects or segment.strange:
            segment.topics = exact + [n for n in segment.topics if n.term.kind == "exam" and not exact]
        if len(exact) > 1 and self.kind != "history":
            segment.topics = [named for named in exact if named.term.name != "Imaging"]

    def _share(self, giver: Segment, taker: Segment, forwards: bool) -> None:
        """Complete "CT head and neck", "leg pain or swelling" and "blood and urine cultures"."""
        if giver.clause != taker.clause or taker.aspects or taker.strange:
            return
        bare = self.lexicon.terms.bare.values()
        given = [named for named in giver.topics if named.term not in bare]
        if taker.sites and not taker.topics:
            leads = bool(giver.sites and given) and giver.sites[0].first <= given[0].first
            if forwards != leads or (forwards and self.kind == "history") or not giver.sites:
                taker.topics = [
                    Named(method, taker.sites[0].first, taker.sites[0].first)
                    for named in given
                    if (method := named.term.method or named.term).role in SITED_ROLES
                    and method not in bare
                    and (
                        method.role == "sample"
                        or taker.sites[0].term.role != "specimen"
                        or method.kind == "history"
                    )
                    and (self.kind != "exam" or method.kind == "test")
                ]
        elif taker.topics and not taker.sites and giver.sites:
            roles = {named.term.role for named in taker.topics if not named.term.method}
            specimen = giver.sites[0].term.role == "specimen" and self.kind != "history"
            leads = not given or giver.sites[0].first <= given[0].first
            if specimen:
                alike = not given or given[0].term.role == "analyte" or "sample" in roles
                shared = bool(roles) and roles <= {"analyte", "sample"} and alike and forwards == leads
            else:
                shared = bool(roles) and roles <= set(SITED_ROLES) and bool(given) and forwards == leads
                shared = shared and given[0].term.role in roles
            if shared:
                at = taker.topics[0].first
                taker.sites = [Named(named.term, at, at) for named in giver.sites]

    def _items(self, segment: Segment) -> Iterator[Item]:
        named = [*segment.topics, *segment.sites, *segment.aspects, *segment.qualifiers]
        places = [*segment.strange, *(place for one in named for place in (one.first, one.last))]
        places = places or segment.places
        start, end = self.words[min(places)].start, self.words[max(places)].end
        aspects = tuple(dict.fromkeys(one.term for one in segment.aspects))
        qualifiers = frozenset(one.term for one in segment.qualifiers)
        strange = frozenset(self.words[place].key for place in segment.strange)
        words = frozenset(self.words[place].key for place in segment.places)
        subjects = dict.fromkeys(self._subjects(segment)) or {(None, None): None}
        for topic, site in subjects:
            yield Item(topic, site, aspects, qualifiers, strange, words, start, end)

    def _subjects(self, segment: Segment) -> Iterator[tuple[Term | None, Term | None]]:
        bare = self.lexicon.terms.bare
        for named in segment.topics:
            term = named.term
            if term.method:
                finer = [one.term for one in segment.sites if term.site in one.term.regions]
                yield term.method, finer[0] if finer else term.site
            elif term in bare.values() and segment.sites:
                yield from self._bare_sites(segment.sites, examined=term.kind == "exam")
            elif segment.sites and (term.kind != "history" or term.role in SITED_ROLES):
                yield from ((term, site) for site in _sites_for(term, segment.sites))
            else:
                yield term, term.site
        if not segment.topics:
            yield from self._bare_sites(segment.sites, examined=False)

    def _bare_sites(self, sites: list[Named], examined: bool) -> Iterator[tuple[Term | None, Term | None]]:
        bare = self.lexicon.terms.bare
        for site in _sites_for(None, sites):
            if self.kind == "history":
                yield bare["history"], site
            elif site.role == "specimen":
                yield bare["test"], site
            else:
                yield bare["exam" if examined else self.kind], site


def _sites_for(topic: Term | None, sites: Sequence[Named]) -> list[Term]:
    """A "muscle biopsy of the leg" is of muscle, and an "MRI of the knee joint" is of the knee."""
    if topic and topic.role in ("sample", "analyte"):
        taken = [named.term for named in sites if named.term.role != "region"]
        if taken:
            return taken
    after_region = {named.last + 1 for named in sites if named.term.role == "region"}
    kept = [named.term for named in sites if named.term.role != "tissue" or named.first not in after_region]
    return [site for site in kept if not any(site in other.above for other in kept)] or kept
