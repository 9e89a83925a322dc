"""What one finding is about, by its names, and what else its result tells."""

from dataclasses import dataclass, replace
from functools import cached_property

from authoring.format.case import Finding, Kind
from authoring.language.requests.items import Item, Reading
from authoring.language.requests.lexicon import Lexicon
from authoring.language.requests.terms import Term


@dataclass(frozen=True, slots=True)
class Title:
    """A finding's name or alias, read."""

    items: tuple[Item, ...]
    words: frozenset[str]
    strange: frozenset[str]


def read_title(lexicon: Lexicon, kind: Kind, name: str) -> Title:
    reading = Reading(lexicon, kind, name, lexicon.words(name))
    topics = [named for segment in reading.segments for named in segment.topics]
    family = [named.term for named in topics if named.term.role in ("family", "others")]
    for segment in reading.segments:
        overridden = {term for named in segment.topics for term in named.term.overrides}
        segment.topics = [named for named in segment.topics if named.term not in overridden]
        if family:
            segment.sites = []
            segment.topics = [n for n in segment.topics if n.term.role in ("family", "others", "background")]
        segment.topics += [replace(named, term=other) for named in segment.topics for other in named.others]
    items = tuple(reading.items())
    strange = frozenset().union(*(item.strange for item in items))
    return Title(items, frozenset(word.key for word in reading.words), strange)


class Held:
    """A finding. Its result is read only when a request needs it."""

    def __init__(self, finding: Finding, titles: list[Title], lexicon: Lexicon) -> None:
        self.finding, self.titles, self._lexicon = finding, titles, lexicon
        self.items = [item for title in titles for item in title.items]

    @cached_property
    def rows(self) -> set[Term]:
        """The rows that it is named for."""
        return {self._lexicon.terms.row(item.topic, item.site) for item in self.items if item.topic}

    @cached_property
    def sites(self) -> list[Term]:
        return [item.site for item in self.items if item.site]

    @cached_property
    def is_general(self) -> bool:
        """Whether it has a name such as "Blood tests", which says little of what it holds."""
        terms = self._lexicon.terms
        return all(
            row.role in ("open", "story", "bundle")
            or row in terms.bare.values()
            or row.name == "General appearance"
            for row in self.rows
        ) and not any(site.role != "specimen" for site in self.sites)

    @cached_property
    def is_report(self) -> bool:
        """Whether its result is a description or a conclusion, and not a list of measurements."""
        return any(item.topic and item.topic.role in ("imaging", "sample") for item in self.items)

    @cached_property
    def keys(self) -> frozenset[str]:
        return self._lexicon.keys(self.finding.result)

    @cached_property
    def told(self) -> list[Item]:
        """What the result names, about the patient."""
        if any(row.role in ("family", "others") for row in self.rows):
            return []
        return read_prose(self._lexicon, self.finding.kind, self.finding.result)

    @cached_property
    def aspects(self) -> set[Term]:
        """The aspects of a symptom that the result tells."""
        text = self.finding.result
        return {
            term for hit in self._lexicon.answers.find(text, self._lexicon.words(text)) for term in hit.terms
        }

    def may_tell(self, term: Term) -> bool:
        """A quick test, which is true whenever the result names the term."""
        return not self.keys.isdisjoint(self._lexicon.anchors(term))


def read_prose(lexicon: Lexicon, kind: Kind, text: str) -> list[Item]:
    reading = Reading(lexicon, kind, text, lexicon.words(text), prose=True)
    about_others: set[int] = set()
    for segment in reading.segments:
        people = [named for named in segment.topics if named.term.role in ("family", "others")]
        overridden = {
            term
            for named in segment.topics
            for term in named.term.overrides
            if term.role != "background" or named.term.name == "Allergies"
        }
        segment.topics = [
            n
            for n in segment.topics
            if not (overridden & {n.term, *n.term.above}) or n.term.role == "condition"
        ]
        if people and not any(named.term.name == "Living situation" for named in segment.topics):
            about_others.add(segment.clause)
        if segment.clause in about_others:
            segment.topics, segment.sites = people, []
    return [item for item in reading.items() if item.topic]
