"""What one finding is about, by its names, and what else its result tells."""

import re
from collections.abc import Container
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from authoring.format.case import Finding, Kind
from authoring.language.requests.items import Item, items_of
from authoring.language.requests.lexicon import Lexicon
from authoring.language.requests.segments import Named, Reading, Segment
from authoring.language.requests.terms import Term

_CONCLUSION = re.compile(
    r"\b(?:(?:consistent|compatible|in keeping) with|(?:suggestive|diagnostic|typical|indicative) of"
    r"|suspicious (?:for|of)|suggest(?:s|ing)|indicat(?:es|ing)|confirm(?:s|ing)|favou?r(?:s|ing)|due to"
    r"|impression|conclusion|diagnosis)\b[^.;]*",
    re.IGNORECASE,
)


def read_title(lexicon: Lexicon, kind: Kind, name: str) -> tuple[Item, ...]:
    """A finding's name or alias. One with two meanings, such as "Drugs", has both."""
    reading = Reading(lexicon, kind, name, lexicon.words(name))
    others = any(named.term.is_about_others for segment in reading.segments for named in segment.topics)
    for segment in reading.segments:
        terms = {named.term for named in segment.topics}
        segment.topics = [n for n in segment.topics if not any(term.overrules(n.term) for term in terms)]
        # The trip in "Tablets for the trip" is only referred to.
        own = [named for named in segment.topics if not reading.words[named.first].definite]
        segment.topics = own if any(not named.term.is_bare for named in own) else segment.topics
        if others:
            segment.sites = []
            segment.topics = [
                n for n in segment.topics if n.term.is_about_others or n.term.role == "background"
            ]
        if len(reading.segments) == 1:
            segment.topics += [replace(n, term=other) for n in segment.topics for other in n.others]
    for before, after in pairwise(reading.segments):
        _share_place(before, after)
    return tuple(items_of(reading))


def _share_place(before: Segment, after: Segment) -> None:
    """In a name such as "Vaginal bleeding or discharge", both are in the one place."""
    sites = [named.term.site for named in before.topics if named.last > named.first and named.term.site]
    placeless = [n for n in after.topics if n.term.is_symptom and n.term.needs_site and not n.term.parents]
    if sites and placeless and not after.sites and sites[0].role != "specimen":
        after.sites = [Named(sites[0], placeless[0].first, placeless[0].first)]


def read_prose(lexicon: Lexicon, kind: Kind, text: str, expected: Container[Term] = ()) -> list[Item]:
    """The topics that a text tells of. What it says of a relative counts as family history only."""
    reading = Reading(lexicon, kind, text, lexicon.words(text), prose=expected)
    about_others: set[int] = set()
    for segment in reading.segments:
        terms = {named.term for named in segment.topics}
        segment.topics = [
            named
            for named in segment.topics
            if named.term.role == "condition" or not any(term.overrules(named.term) for term in terms)
        ]
        people = [named for named in segment.topics if named.term.is_about_others]
        if people and not any(term.name == "Living situation" for term in terms):
            about_others.add(segment.clause)
        if segment.clause in about_others:
            segment.topics, segment.sites = people, []
    return [item for item in items_of(reading) if item.topic]


class Held:
    """A finding. Its result is read only when a request needs it."""

    def __init__(self, finding: Finding, items: list[Item], lexicon: Lexicon) -> None:
        self.finding, self._lexicon = finding, lexicon
        self.items = items
        """What its name and aliases name."""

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
        wide = all(
            row.role in ("open", "story", "bundle") or row.is_bare or row.name == "General appearance"
            for row in self.rows
        )
        return wide and all(site.role == "specimen" for site in self.sites)

    @cached_property
    def is_report(self) -> bool:
        """Whether its result is a description, and not a list of measurements."""
        return any(item.topic and item.topic.role in ("imaging", "sample") for item in self.items)

    @cached_property
    def is_background(self) -> bool:
        return bool(self.rows) and all(row.role == "background" for row in self.rows)

    @cached_property
    def is_about_others(self) -> bool:
        return all(row.is_about_others for row in self.rows) and bool(self.rows)

    @cached_property
    def text(self) -> str:
        """The part of the result by which it may be reached: no conclusion, and nothing about relatives."""
        if self.finding.kind == "history":
            return "" if self.is_about_others else self.finding.result
        return _CONCLUSION.sub("", self.finding.result)

    @cached_property
    def keys(self) -> frozenset[str]:
        return self._lexicon.keys(self.text)

    @cached_property
    def told(self) -> list[Item]:
        """What the result names."""
        expected = {part for row in self.rows for part in row.below}
        told = read_prose(self._lexicon, self.finding.kind, self.text, expected)
        if self.is_background:  # "I took nothing for the rash" only refers to it.
            return [item for item in told if not self._only_refers(item)]
        return told

    def _only_refers(self, item: Item) -> bool:
        return bool(item.topic and item.topic.is_symptom) and self.text.endswith(" the ", 0, item.start)

    @cached_property
    def aspects(self) -> set[Term]:
        """The aspects of a symptom that the result tells."""
        hits = self._lexicon.answers.find(self.text, self._lexicon.words(self.text))
        return {term for hit in hits for term in hit.terms}

    def may_tell(self, term: Term) -> bool:
        """A quick test, which is true whenever the result names the term."""
        return not self.keys.isdisjoint(self._lexicon.anchors(term))

    def is_named_for(self, aspect: Term) -> bool:
        return any(aspect in item.aspects for item in self.items)
