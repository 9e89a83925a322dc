"""Putting a text's terms together into the things that it names: "pain" and "chest" are chest pain."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from authoring.format.case import Kind
from authoring.language.requests.segments import Named, Reading, Segment
from authoring.language.requests.terms import Term

_ADJECTIVE = re.compile("(?:al|ary?)$")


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
    sentence: int = 0


def items_of(reading: Reading) -> list[Item]:
    """What the segments name, once they have shared their methods and body parts."""
    segments = [segment for segment in reading.segments if segment.places]
    for segment in segments:
        _settle(segment, reading.kind)
    for before, after in pairwise(segments):
        _share(reading, before, after)
    for after, before in pairwise(reversed(segments)):
        _share(reading, after, before)
    return [item for segment in segments for item in _items(reading, segment)]


def _settle(segment: Segment, kind: Kind) -> None:
    """Drop what only fills out something more exact: the "scan" of a CT, the "drink" of "drink coffee"."""
    exact = [named for named in segment.topics if not named.term.is_bare and named.term.role != "open"]
    if len(exact) > 1:
        exact = [
            named for named in exact if named.term.name != "Imaging" and named.term.role != "story"
        ] or exact
        if any(not named.loose for named in exact):
            exact = [named for named in exact if not named.loose or named.term.needs_site]
    if any(named.term.needs_site or named.term.role == "analyte" for named in exact):
        # The bowels in "blood when you open your bowels", and the LP in "LP for glucose", give the place.
        for named in exact:
            site = named.term.site
            if site and named.term.method and named.term.method.is_bare and not segment.sites:
                segment.sites = [Named(site, named.first, named.last)]
    tests = [named for named in exact if named.term.kind == "test"]
    if tests and (kind == "test" or any(named.term.needs_site for named in tests)):
        # "Biopsy of the neck lump" asks for no examination of it, and is of the neck.
        if not segment.sites and any(named.term.needs_site for named in tests):
            segment.sites = [
                Named(n.term.site, n.first, n.last) for n in exact if n.term.site and n not in tests
            ]
        exact = tests
    elif kind == "test" and segment.strange and not any(n.term.is_bare for n in segment.topics):
        exact = []  # "Ventricular tachycardia" is a guess, and no request for the pulse.
    if exact or segment.aspects or segment.strange:
        segment.topics = exact or [n for n in segment.topics if n.term.is_bare and n.term.kind == "exam"]


def _share(reading: Reading, giver: Segment, taker: Segment) -> None:
    """Complete "CT head and neck", "leg pain or swelling" and "blood and urine cultures"."""
    if giver.clause != taker.clause or taker.aspects:
        return
    given = [named for named in giver.topics if not named.term.is_bare]
    forwards = giver.places[0] < taker.places[0]
    # What stands on the outside is shared: "CT" in "CT head and neck", "head" in "CT and MRI head".
    site_first = not given or (bool(giver.sites) and giver.sites[0].first <= given[0].first)
    if taker.sites and not forwards and _ADJECTIVE.search(reading.words[taker.sites[-1].last].key):
        # In "cervical and axillary nodes", both are nodes.
        nodes = [site.term for site in giver.sites if any(s.name == "Lymph node" for s in site.term.above)]
        taker.sites = [replace(taker.sites[-1], term=site) for site in nodes] or taker.sites
    if (
        not forwards
        and not taker.topics
        and len(taker.sites) == 1
        and any(n.term.role == "condition" for n in given)
    ):
        taker.sites = []  # "Lung or heart conditions" asks for no symptoms of the lungs.
    if taker.sites and not taker.topics and not taker.strange:
        if forwards != site_first or not giver.sites or (forwards and reading.kind == "history"):
            taker.topics = _methods_for(reading, giver, taker.sites[0])
    elif forwards and taker.topics and not taker.sites and _lists_tests_of_fluid(reading, giver):
        at = taker.topics[0].first
        fluids = [named.term.site for named in giver.topics if named.term.site][:1]
        analytes = all(named.term.role in ("analyte", "sample") for named in taker.topics)
        taker.sites = [Named(fluid, at, at) for fluid in fluids if analytes]
    elif taker.topics and not taker.sites and (forwards == site_first or (forwards and taker.is_detail)):
        at = taker.topics[0].first
        taker.sites = [Named(site, at, at) for site in _sites_for(giver, given, taker)]


def _lists_tests_of_fluid(reading: Reading, segment: Segment) -> bool:
    """Whether it is the start of "LP with opening pressure, protein and glucose"."""
    fluid = any(n.term.kind == "test" and n.term.method and n.term.method.is_bare for n in segment.topics)
    return fluid and not reading.keys(segment).isdisjoint(("with", "for"))


def _methods_for(reading: Reading, giver: Segment, site: Named) -> list[Named]:
    methods = [named.term.method or named.term for named in giver.topics]
    if site.term.role == "specimen" and reading.kind != "history":
        methods = [m for m in methods if m.role == "sample" or (m.role == "analyte" and giver.sites)]
    else:
        methods = [method for method in methods if method.needs_site and method.kind != "exam"]
    return [Named(method, site.first, site.first) for method in methods if not method.is_bare]


def _sites_for(giver: Segment, given: list[Named], taker: Segment) -> list[Term]:
    wanting = [named.term for named in taker.topics if not named.term.method and not named.term.is_bare]
    sites = [named.term for named in giver.sites]
    if taker.is_detail:
        sites = sites or [named.term.site for named in given if named.term.site]
    if not sites or not wanting:
        return []
    if sites[0].role == "specimen" and wanting[0].kind == "test":
        listing = taker.is_detail or (bool(given) and given[-1].term.role == "analyte")
        listing = listing or all(term.role == "sample" for term in wanting)
        return sites if listing and all(term.role in ("analyte", "sample") for term in wanting) else []
    if taker.is_detail and all(term.kind == "exam" for term in wanting):
        return sites
    # In "examine the neck for a goitre or lump", the lump is in the neck.
    signs = all(term.kind == "exam" for term in (*wanting, *(named.term for named in given)))
    alike = not given or taker.is_detail or signs or given[0].term.role == wanting[0].role
    return sites if alike and all(term.needs_site for term in wanting) else []


def _items(reading: Reading, segment: Segment) -> Iterator[Item]:
    words = reading.words
    named = [*segment.topics, *segment.sites, *segment.aspects, *segment.qualifiers]
    places = [*segment.strange, *(place for one in named for place in (one.first, one.last))]
    if any(one.term.is_about_others for one in segment.topics) and reading.is_request:
        places = segment.places
    first, last = min(places or segment.places), max(places or segment.places)
    while last + 1 in segment.places[-3:] and (
        words[last + 1].key in reading.lexicon.order_words or words[last + 1].key.isdigit()
    ):
        last += 1  # The "level" of "zinc level" and the 6 of "HHV-6" are part of what was asked for.
    aspects = tuple(dict.fromkeys(one.term for one in segment.aspects))
    qualifiers = frozenset(one.term for one in segment.qualifiers)
    strange = frozenset(words[place].key for place in segment.strange)
    keys = frozenset(words[place].key for place in segment.places)
    for topic, site in dict.fromkeys(_subjects(reading, segment)) or [(None, None)]:
        yield Item(
            topic,
            site,
            aspects,
            qualifiers,
            strange,
            keys,
            words[first].start,
            words[last].end,
            segment.sentence,
        )


def _subjects(reading: Reading, segment: Segment) -> Iterator[tuple[Term | None, Term | None]]:
    sites = list({named.term: named for named in segment.sites}.values())
    for term in dict.fromkeys(named.term for named in segment.topics):
        if term.method:
            finer = [one.term for one in sites if term.site in one.term.regions]
            yield term.method, finer[0] if finer else term.site
            if term.method.role == "imaging" and term.site:  # "CT chest abdomen pelvis"
                beside = (one.term for one in sites if one.first > segment.topics[0].last)
                yield from ((term.method, site) for site in beside if _is_apart(site, term.site))
        elif term.is_bare and sites:
            yield from _bare_sites(reading, sites, examined=term.kind == "exam")
        elif sites and (term.kind != "history" or term.needs_site or term.role == "story"):
            yield from ((term, site) for site in _chosen_sites(term, sites))
        else:
            yield term, term.site
    if segment.topics:
        return
    specimens = [one.term for one in sites if one.term.role == "specimen"]
    if specimens and segment.strange and reading.kind != "history" and reading.is_request:
        yield None, specimens[0]  # "Serum KL-6" is one test that we do not know, and not every blood test.
    else:
        yield from _bare_sites(reading, sites, examined=segment.clause in reading.examining_clauses)


def _is_apart(site: Term, scanned: Term) -> bool:
    return site.role == "region" and not site.meets(scanned) and scanned not in site.regions


def _bare_sites(reading: Reading, sites: list[Named], examined: bool) -> Iterator[tuple[Term, Term]]:
    """A body part on its own asks for its symptoms or its examination, and a specimen for its tests."""
    bare = reading.lexicon.terms.bare
    for site in _chosen_sites(None, sites):
        if reading.kind != "history" and site.role == "specimen":
            yield bare["test"], site
        else:
            yield bare["exam" if examined else reading.kind], site


def _chosen_sites(topic: Term | None, sites: Sequence[Named]) -> list[Term]:
    """A "muscle biopsy of the leg" is of muscle, and an "MRI of the knee joint" is of the knee."""
    sampled = [named.term for named in sites if named.term.role != "region"]
    if topic and topic.role in ("sample", "analyte") and sampled:
        return sampled
    after_region = {named.last + 1 for named in sites if named.term.role == "region"}
    kept = [named.term for named in sites if named.term.role != "tissue" or named.first not in after_region]
    return [site for site in kept if not any(site in other.above for other in kept)] or kept
