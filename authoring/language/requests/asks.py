"""Reading a request: what it asks for, leaving out what it only mentions."""

from dataclasses import replace
from itertools import groupby

from authoring.format.case import Kind
from authoring.language.requests.items import Item, Named, Reading, Segment
from authoring.language.requests.lexicon import Lexicon, Word
from authoring.language.requests.speech import unasked
from authoring.language.requests.terms import SITED_ROLES, Term
from authoring.language.words import word_set

_CIRCUMSTANCE = word_set("when whenever while whilst after before since during until")
_PREPOSITIONS = word_set("to with for against of from about like such")
_REFERRING = word_set("with for from to")
_PRONOUNS = word_set("it this that these them")
_SYMPTOM_ROLES = ("symptom", "anywhere")
_FAMILY_ITSELF = word_set("family familial fh fhx hereditary inherited genetic relative consanguinity")
_WITNESSING = word_set("notice see witness say tell think describe live bring come here call")
_ALSO_ONESELF = ("you or ", "personal or ", "personal and ", "personally or ", "yourself or ", "personal/")
_BEFORE_US = word_set("let tell give help show for to with send get")


def read_request(lexicon: Lexicon, kind: Kind, text: str) -> tuple[Item, ...]:
    words = [_as_meant(lexicon, kind, text, word) for word in lexicon.words(text)]
    for place, word in enumerate(words):
        if text[word.start : word.end] == "us" and place and words[place - 1].key in _BEFORE_US:
            words[place] = word._replace(key="we")
    reading = Reading(lexicon, kind, text, words)
    asked = _asked_places(reading)
    if kind == "history":
        return tuple(_questions(reading, asked))
    for segment in reading.segments:
        segment.keep(asked)
    return tuple(reading.items())


def _as_meant(lexicon: Lexicon, kind: Kind, text: str, word: Word) -> Word:
    key = lexicon.corrected(word.key, kind)
    return word if key == word.key else word._replace(key=key)


def _asked_places(reading: Reading) -> set[int]:
    asked = set(range(len(reading.words)))
    bare = reading.lexicon.terms.bare.values()
    for start, end, why in unasked(reading.kind, reading.text):
        inside = [place for place, word in enumerate(reading.words) if start <= word.start < end]
        if not inside:
            continue
        at = next((n for n, one in enumerate(reading.segments) if one.places[-1] >= inside[0]), -1)
        segment = reading.segments[at]
        if why != "aside":
            # "CXR to check for fluid" has a purpose. "I want to check her potassium" has none.
            clause = [
                one for one in reading.segments[max(0, at - 1) : at + 1] if one.clause == segment.clause
            ]
            earlier = [
                n.term for one in clause for n in one.topics if n.first < inside[0] and n.first in asked
            ]
            ordered = [t for t in earlier if t not in bare and t.role != "open" and t.kind == "test"]
            if not ordered:
                continue
            if specimen := next((t.site for t in ordered if t.method in bare), None):
                segment.sites.append(Named(specimen, segment.topics[0].first, segment.topics[0].first))
                continue
            if ordered[-1].role == "sample" and why == "for" and ordered[-1].name == "Culture":
                continue
        asked.difference_update(inside)
        if reading.kind != "history":
            # A purpose's list goes on until another test is named: "to exclude pneumonia and effusion".
            for later in reading.segments[at + 1 :]:
                tests = any(n.term.kind == reading.kind for n in later.topics)
                if later.clause != segment.clause or tests or (reading.kind == "exam" and later.sites):
                    break
                asked.difference_update(later.places)
    return asked


def _questions(reading: Reading, asked: set[int]) -> list[Item]:
    mentioned = [
        (reading.words[named.first].start, named, segment.sites[:1])
        for segment in reading.segments
        for named in segment.topics
        if named.first not in asked and named.term.role in _SYMPTOM_ROLES
    ]
    for segment in reading.segments:
        segment.keep(asked)
    segments = [segment for segment in reading.segments if segment.places]
    for _, group in groupby(segments, key=lambda segment: segment.clause):
        clause = list(group)
        _drop_other_people(reading, clause)
        _drop_overridden(reading, clause)
        _drop_circumstances(reading, clause)
        _drop_references(reading, clause)
    earlier = [
        Item(n.term.method or n.term, n.term.site or (sites[0].term if sites else None), start=start)
        for start, n, sites in mentioned
    ]
    return _with_subjects(reading.items(), earlier)


def _drop_other_people(reading: Reading, clause: list[Segment]) -> None:
    """A question about relatives or contacts is not about the patient's own symptoms."""
    words = reading.words
    keys = {words[place].key for segment in clause for place in segment.places}
    named = [one for segment in clause for one in segment.topics]
    family = [one for one in named if one.term.role == "family"]
    contacts = [one for one in named if one.term.role == "others"]
    itself = any(words[p].key in _FAMILY_ITSELF for one in family for p in range(one.first, one.last + 1))
    if family and not itself:
        addressed = len(keys) == 1 and len(reading.segments) > 1 and not words[family[0].first].definite
        if addressed or (keys & _WITNESSING) or any(one.term.name == "Birth history" for one in named):
            family = []
    if family and contacts and words[contacts[0].last].key in ("else", "similar", "same"):
        contacts = [] if not keys & {"sick", "ill", "unwell", "home", "recently"} else contacts
    if any(one.term.name == "Living situation" for one in named) and len(clause) == 1:
        family = []
    kept = contacts[:1] or family[:1]
    lower = reading.text[words[clause[0].places[0]].start : words[clause[-1].places[-1]].end].lower()
    oneself = any(phrase in lower for phrase in _ALSO_ONESELF)
    for segment in clause:
        own = any(one in segment.topics for one in (*family, *contacts))
        segment.topics = [one for one in segment.topics if one.term.role not in ("family", "others")]
        if kept and not oneself and (own or not _is_list(reading, clause)):
            segment.topics = [n for n in segment.topics if not own and n.term.role == "background"]
            segment.sites, segment.aspects, segment.strange = [], [], []
        if kept and kept[0].first in segment.places:
            segment.topics += kept


def _is_list(reading: Reading, clause: list[Segment]) -> bool:
    """Whether each topic stands alone, as in "fever, sick contacts or travel"."""
    for segment in clause:
        for named in segment.topics:
            if named.term.role in ("family", "others"):
                return False
    return all(
        reading.words[place].key not in _PREPOSITIONS | {"have", "in", "run", "anyone"}
        for segment in clause
        for place in segment.places[1:]
    ) or (
        len(clause) > 1
        and all(len(segment.places) <= 3 for segment in clause[1:])
        and not any(
            reading.words[p].key in _PREPOSITIONS | {"in", "run", "anyone"} for s in clause for p in s.places
        )
        and not any(n.term.role == "condition" for s in clause for n in s.topics)
    )


def _drop_overridden(reading: Reading, clause: list[Segment]) -> None:
    """In "allergic to any medicines or foods", only allergies are asked for."""
    ruling: list[Term] = []
    for segment in clause:
        rulers = [named for named in segment.topics if named.term.overrides]
        here = [*ruling, *(term for named in rulers for term in named.term.overrides)]
        segment.topics = [n for n in segment.topics if not any(t in here for t in (n.term, *n.term.above))]
        for named in rulers:
            if any(word.key in _PREPOSITIONS for word in reading.words[named.last : named.last + 2]):
                ruling += named.term.overrides


def _drop_circumstances(reading: Reading, clause: list[Segment]) -> None:
    """In "is it worse when you cough", the cough is not asked about."""
    asked = over = False
    for segment in clause:
        modifier = any(named.term.role == "modifier" for named in segment.aspects)
        spreads = any(named.term.name in ("Radiation", "Location") for named in segment.aspects)
        cut = 0 if over else len(reading.words)
        for place in segment.places:
            before = asked or any(named.first < place for named in segment.topics)
            if not over and before and reading.words[place].key in _CIRCUMSTANCE:
                cut, over = place, True
        if modifier or spreads:
            subject = _subject(reading, segment)
            segment.topics = [subject] if subject else []
            first = min(named.last for named in segment.aspects)
            segment.sites = [
                n
                for n in segment.sites
                if subject
                and (n.first < first or n.first < subject.last + 3)
                and not (spreads and n.first > first > subject.last)
            ]
            segment.strange, over = [], True
            continue
        placeless = any(n.term.role in SITED_ROLES and n.first < cut for n in segment.topics)
        placeless = placeless and not any(named.first < cut for named in segment.sites)
        segment.topics = [
            n
            for n in segment.topics
            if n.first < cut
            or (placeless and n.term.site and n.term.method and n.term.method.name == "Symptoms")
        ]
        segment.sites = [
            n for n in segment.sites if n.first < cut or (placeless and n.term.role == "specimen")
        ]
        segment.aspects = [named for named in segment.aspects if named.first < cut]
        segment.strange = [place for place in segment.strange if place < cut]
        if not cut:
            segment.places = []
        asked = asked or bool(segment.topics)


def _subject(reading: Reading, segment: Segment) -> Named | None:
    """The symptom whose aspect is asked about."""
    symptoms = [named for named in segment.topics if named.term.role in _SYMPTOM_ROLES]
    if definite := [named for named in symptoms if _is_definite(reading, segment, named)]:
        return definite[0]
    if any(reading.words[place].key in _PRONOUNS for place in segment.places):
        return None
    return next((named for named in symptoms if named.first < segment.aspects[0].last + 2), None)


def _is_definite(reading: Reading, segment: Segment, named: Named) -> bool:
    first = next((site.first for site in segment.sites if site.last + 1 == named.first), named.first)
    return reading.words[first].definite or (first > 0 and reading.words[first - 1].key in ("this", "these"))


def _drop_references(reading: Reading, clause: list[Segment]) -> None:
    """In "any fever with the cough", the cough is already known."""
    for segment in clause:
        known = [
            n for n in segment.topics if n.term.role in _SYMPTOM_ROLES and _is_definite(reading, segment, n)
        ]
        new = [n for n in segment.topics if n not in known and n.term.role not in ("story", "open")]
        new = [n for n in new if n.term.name != "Symptoms"]
        if not known or not new:
            continue
        for named in known:
            if named.term.site and any(n.term.role in SITED_ROLES for n in new) and not segment.sites:
                continue  # "blood in your vomit"
            segment.topics.remove(named)
            if named.term.role in SITED_ROLES:
                segment.sites = [
                    s
                    for s in segment.sites
                    if s.last + 1 != named.first and not 0 < s.first - named.last <= 2
                ]


def _with_subjects(items: list[Item], mentioned: list[Item]) -> list[Item]:
    """Give "does it spread?" and "is the pain sharp?" the symptom that was last spoken of."""
    asks: list[Item] = []
    subject: Item | None = None
    for item in items:
        while mentioned and mentioned[0].start < item.start:
            subject = mentioned.pop(0)
        topic = item.topic
        refers = topic is None or (topic.name == "Symptoms" and not item.site) or topic.role == "story"
        if subject and subject.topic and (item.aspects or (topic and topic.role == "story")) and refers:
            item = replace(item, topic=subject.topic, site=subject.site)
        elif subject and topic and topic is subject.topic and not item.site:
            item = replace(item, site=subject.site)
        elif subject and topic and topic.role in SITED_ROLES and not item.site and item.words & _PRONOUNS:
            if (subject.topic and subject.topic.role == "symptom") or subject.site:
                item = replace(item, topic=subject.topic, site=subject.site)
        elif topic and topic.role not in ("story", "open") and not refers:
            subject = item
        asks.append(item)
    return asks
