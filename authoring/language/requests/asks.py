"""Reading a request: what it asks for, leaving out what it only mentions."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from authoring.format.case import Kind
from authoring.language.requests.items import Item, items_of
from authoring.language.requests.lexicon import Lexicon
from authoring.language.requests.phrases import JOINERS
from authoring.language.requests.questions import questions_in
from authoring.language.requests.segments import Reading, Segment
from authoring.language.requests.speech import asides_in_order, asides_in_talk


def read_request(lexicon: Lexicon, kind: Kind, text: str) -> tuple[Item, ...]:
    words = [word._replace(key=lexicon.corrected(word.key, kind)) for word in lexicon.words(text)]
    reading = Reading(lexicon, kind, text, words)
    starts = [word.start for word in words]
    asked = set(range(len(words)))
    if kind == "history":
        for start, end in asides_in_talk(text):
            asked.difference_update(range(bisect_left(starts, start), bisect_left(starts, end)))
        return tuple(questions_in(reading, asked))
    for start, end, is_purpose in asides_in_order(text):
        _drop_aside(reading, asked, range(bisect_left(starts, start), bisect_left(starts, end)), is_purpose)
    for segment in reading.segments:
        segment.keep(asked)
    return tuple(_with_specimens(items_of(reading)))


def _with_specimens(items: list[Item]) -> Iterator[Item]:
    """In "knee aspirate for cell count, crystals and culture", the culture is of what was taken."""
    taken: Item | None = None
    for item in items:
        is_sample = item.topic is not None and item.topic.role == "sample"
        if item.site and item.site.name != "Blood" and (is_sample or item.site.role == "specimen"):
            taken = item
        elif taken and item.topic and not item.site and item.sentence == taken.sentence:
            listed = item.topic.role == "analyte" and _is_tapped_for_tests(taken)
            item = replace(item, site=taken.site) if is_sample or listed else item
        yield item


def _is_tapped_for_tests(item: Item) -> bool:
    """As in "lumbar puncture with opening pressure, cells, protein and glucose"."""
    fluid = item.site is not None and item.site.name.endswith(" fluid")
    return fluid and not item.words.isdisjoint(("with", "for"))


def _drop_aside(reading: Reading, asked: set[int], aside: range, is_purpose: bool) -> None:
    if not aside or aside[0] not in asked:
        return
    segments = reading.segments
    at = bisect_left(segments, aside[0], key=lambda segment: segment.places[-1])
    if at == len(segments) or (is_purpose and not _follows_an_order(reading, at, aside[0])):
        return
    asked.difference_update(aside)
    # Its list goes on until something else is ordered: "to exclude pneumonia and effusion".
    for later in segments[at + 1 :]:
        if later.places[0] in aside:
            continue
        if later.clause != segments[at].clause or _orders_something(reading, later):
            break
        asked.difference_update(later.places)


def _follows_an_order(reading: Reading, at: int, place: int) -> bool:
    """Whether what starts here gives a purpose, as in "CXR to check for fluid" but not "LP for glucose"."""
    segment = reading.segments[at]
    earlier = [named.term for named in segment.topics if named.last < place]
    if place == segment.places[0] and at and reading.words[place - 1].key not in JOINERS:
        before = reading.segments[at - 1]
        earlier = [named.term for named in before.topics if before.sentence == segment.sentence]
    tests = [term.method or term for term in earlier if term.kind == "test"]
    return any(not test.is_bare and test.role != "open" and test.name != "Culture" for test in tests)


def _orders_something(reading: Reading, segment: Segment) -> bool:
    if reading.kind == "exam":
        return bool(segment.topics or segment.sites)
    return any(named.term.kind == "test" for named in segment.topics)
