"""What a question to the patient asks about, apart from what it only refers to."""

import re
from dataclasses import replace
from itertools import groupby, pairwise

from authoring.language.negation import is_negated
from authoring.language.requests.items import Item, items_of
from authoring.language.requests.segments import Named, Reading, Segment
from authoring.language.words import word_set

_CIRCUMSTANCES = word_set("when whenever while whilst after before since during until")
_PREPOSITIONS = word_set("to with for against of from about like such")
_PRONOUNS = word_set("it this that these them")
_THE_FAMILY = word_set("family familial fh fhx hereditary inherited genetic relative consanguinity")
_WITNESSING = word_set("notice see witness say think tell mention complain comment live bring come here call")
_THIS_ILLNESS = word_set("illness condition diagnosis")
_ALSO_ILL = word_set("too also sick ill unwell")
_NOW_ILL = word_set("sick ill unwell home recently currently now lately moment")
_PARTNER = re.compile(r"(?i:(?:does|did|has|is) your (?:husband|wife|partner|spouse|\w*friend))\b")
_ALSO_ONESELF = re.compile(
    r"\b(?:you|yourself|personal|personally|s?he)(?:,? or | and |/)|\bor (?:in )?yourself"
)


def questions_in(reading: Reading, asked: set[int]) -> list[Item]:
    """`asked` holds the places of the words that are part of a question."""
    mentioned = _mentioned(reading, asked)
    for segment in reading.segments:
        segment.keep(asked)
        # "Have you fainted before?" asks for earlier episodes, and "any fever before the rash?" does not.
        segment.aspects = [
            named
            for named in segment.aspects
            if reading.words[named.first].key != "before" or named.last == segment.places[-1]
        ]
        if reading.keys(segment) == {"when"}:  # "What happened, and when?"
            at = segment.places[0]
            segment.aspects = [Named(reading.lexicon.terms.get("history", "Onset"), at, at)]
    segments = [segment for segment in reading.segments if segment.places]
    for _, group in groupby(segments, key=lambda segment: segment.clause):
        clause = list(group)
        _drop_other_people(reading, clause)
        clause = [segment for segment in clause if segment.places]
        _drop_overridden(reading, clause)
        _drop_circumstances(reading, clause)
        _drop_drinking_with_meals(reading, clause)
        for segment in clause:
            _drop_references(reading, segment)
    return _with_subjects(items_of(reading), mentioned)


def _mentioned(reading: Reading, asked: set[int]) -> list[Item]:
    """The symptoms that the doctor recaps, to which a later "it" may refer."""
    found = []
    for segment in reading.segments:
        for named in segment.topics:
            term, start = named.term, reading.words[named.first].start
            if named.first in asked or not term.is_symptom:
                continue
            if not is_negated(reading.text, start, reading.words[named.last].end):
                site = segment.sites[0].term if segment.sites and term.needs_site else term.site
                found.append(Item(term.method or term, site, start=start, sentence=segment.sentence))
    # A recap of several symptoms leaves "it" as the whole illness.
    return found if len({(item.topic, item.site) for item in found}) == 1 else []


def _drop_other_people(reading: Reading, clause: list[Segment]) -> None:
    """A question about relatives or contacts is not about the patient's own symptoms."""
    people = _other_people(reading, clause)
    start, end = reading.words[clause[0].places[0]].start, reading.words[clause[-1].places[-1]].end
    theirs = [n for n, segment in enumerate(clause) if any(t.term.is_about_others for t in segment.topics)]
    for segment in clause:
        segment.topics = [named for named in segment.topics if not named.term.is_about_others]
    if people is None:
        if _PARTNER.match(reading.text, start) and not reading.keys(*clause) & _WITNESSING:
            for segment in clause:
                segment.strange = segment.places if segment is clause[0] else []
                segment.topics, segment.sites, segment.aspects = [], [], []
        return
    own, last = clause[theirs[0]], clause[theirs[-1]]
    if _ALSO_ONESELF.search(reading.text[max(0, start - 10) : end].lower()):
        own.topics.append(people)
        return
    # "Clots or cancer in the family" reaches back, and "family history of clots or cancer" reaches on.
    back = any(named.first < people.first for named in (*own.topics, *own.sites))
    on = not back and (last.places[-1] > people.last + 1 or bool(last.topics or last.strange))
    places = list(own.places)
    for n, segment in enumerate(clause):
        diseases = all(named.term.role == "condition" for named in segment.topics)
        reached = back if n < theirs[0] else on or segment.is_detail or n <= theirs[-1]
        if reached or diseases:
            places += segment.places
            segment.keep(())
    own.places, own.topics = sorted(set(places)), [people]


def _other_people(reading: Reading, clause: list[Segment]) -> Named | None:
    named = [one for segment in clause for one in segment.topics]
    family = next((one for one in named if one.term.role == "family"), None)
    contacts = next((one for one in named if one.term.role == "others"), None)
    if family is None:
        return contacts
    keys = reading.keys(*clause)
    if contacts:
        return contacts if keys & _NOW_ILL else family
    if len(clause) == 1 and any(one.term.name in ("Living situation", "Birth history") for one in named):
        return None
    if keys & _THE_FAMILY:
        return family
    if keys & _ALSO_ILL and not any(one.term.role in ("condition", "background") for one in named):
        return replace(family, term=reading.lexicon.terms.get("history", "Sick contacts"))
    # "Mum, has he had a fever?" and "Did your mother see the fit?" are about the patient.
    addressed = len(keys) == 1 and len(reading.segments) > 1 and not reading.words[family.first].definite
    return None if addressed or keys & _WITNESSING else family


def _drop_overridden(reading: Reading, clause: list[Segment]) -> None:
    """In "allergic to any medicines or foods", only allergies are asked for."""
    ruling: list[Named] = []
    before: list[Named] = []
    for segment in clause:
        ruling += before if segment.is_detail else []
        before = list(segment.topics)
        rulers = [named.term for named in (*ruling, *before)]
        segment.topics = [n for n in segment.topics if not any(r.overrules(n.term) for r in rulers)]
        for named in before:
            if any(word.key in _PREPOSITIONS for word in reading.words[named.last : named.last + 2]):
                ruling.append(named)


def _drop_drinking_with_meals(reading: Reading, clause: list[Segment]) -> None:
    """In "is he eating, drinking and passing urine", the drinking is not of alcohol."""
    for before, segment in pairwise(clause):
        if "eat" in reading.keys(before) and reading.keys(segment) == {"drink"}:
            fluids = reading.lexicon.terms.get("history", "Fluid intake")
            segment.topics = [replace(named, term=fluids) for named in segment.topics]


def _drop_circumstances(reading: Reading, clause: list[Segment]) -> None:
    """In "is it worse when you cough or move", neither coughing nor moving is asked about."""
    for n, segment in enumerate(clause):
        if any(named.term.role in ("modifier", "place") for named in segment.aspects):
            _keep_subject(reading, segment)
            for later in clause[n + 1 :]:
                later.topics, later.sites, later.strange = [], [], []
            return
        topics = [named for named in segment.topics if named.term.role not in ("story", "open")]
        after = [place for place in segment.places[:-1] if topics and place > topics[0].first]
        cut = next((place for place in after if reading.words[place].key in _CIRCUMSTANCES), None)
        if cut is None:
            continue
        # The circumstance may still give the place: "does it hurt when you pass urine".
        placeless = topics[0].term.needs_site and not any(site.first < cut for site in segment.sites)
        places = [Named(t.term.site, t.first, t.last) for t in topics if t.first > cut and t.term.site]
        places = [site for site in (*segment.sites, *places) if site.term.role == "specimen" and placeless]
        goes_on = any(named.first > cut for named in (*topics, *segment.sites))
        segment.keep(range(cut))
        segment.sites += places
        for later in clause[n + 1 :] if goes_on else ():
            later.keep(later.places if later.is_detail else ())
        return


def _keep_subject(reading: Reading, segment: Segment) -> None:
    """Leave only the symptom whose aspect is asked about, as in "does the pain spread to your arm"."""
    aspect = segment.aspects[0]
    symptoms = [named for named in segment.topics if named.term.is_symptom]
    subject = next((named for named in symptoms if _is_definite(reading, segment, named)), None)
    if not subject and not reading.keys(segment) & _PRONOUNS:
        subject = next((named for named in symptoms if named.first < aspect.last + 3), None)
    segment.topics = [subject] if subject else []
    segment.sites = [site for site in segment.sites if subject and _belongs(site, subject, aspect)]
    segment.strange = [place for place in segment.strange if not subject and place < aspect.first]


def _belongs(site: Named, symptom: Named, aspect: Named | None = None) -> bool:
    """Whether they stand as in "chest pain" or "pain in your chest"."""
    between = aspect is not None and symptom.first <= aspect.last < site.first
    return site.last + 1 == symptom.first or (0 < site.first - symptom.last <= 2 and not between)


def _is_definite(reading: Reading, segment: Segment, named: Named) -> bool:
    first = next((site.first for site in segment.sites if site.last + 1 == named.first), named.first)
    return reading.words[first].definite or (first > 0 and reading.words[first - 1].key in ("this", "these"))


def _drop_references(reading: Reading, segment: Segment) -> None:
    """In "any fever with the cough", the cough is already known."""
    segment.topics = [
        n
        for n in segment.topics
        if not (reading.words[n.first].key in _THIS_ILLNESS and n.loose and _is_definite(reading, segment, n))
    ]
    known = [n for n in segment.topics if n.term.is_symptom and _is_definite(reading, segment, n)]
    new = [n.term for n in segment.topics if n not in known and n.term.role not in ("story", "open")]
    new = [term for term in new if not term.is_bare]
    for named in known if new else ():
        # "Is the lump painful?" asks about the lump.
        after = [n for n in segment.topics if 0 < n.first - named.last <= 2 and n.term.needs_site]
        if after and not reading.keys(segment) & _PREPOSITIONS:
            segment.topics = [n for n in segment.topics if n not in after or n.term.parents]
            return
        # In "blood in your stools" it is the place.
        if named.term.site and any(term.needs_site for term in new) and not segment.sites:
            continue
        segment.topics.remove(named)
        if named.term.needs_site:
            segment.sites = [site for site in segment.sites if not _belongs(site, named)]


def _with_subjects(items: list[Item], mentioned: list[Item]) -> list[Item]:
    """Give "does it spread?" and "is the pain sharp?" the symptom that was last spoken of."""
    asks: list[Item] = []
    subject = mentioned[0] if mentioned and items and mentioned[0].start < items[0].start else None
    for item in items:
        topic = item.topic
        unnamed = topic is None or topic.role in ("story", "open") or (topic.is_bare and not item.site)
        if subject and _refers(item, subject, unnamed):
            item = replace(item, topic=subject.topic, site=subject.site)
        elif subject and topic and topic.needs_site and not item.site and _shares_site(item, subject):
            item = replace(item, site=subject.site)
        elif not unnamed:
            subject = item
        asks.append(item)
    return asks


def _refers(item: Item, subject: Item, unnamed: bool) -> bool:
    if unnamed:
        # In a new sentence, "this" and "your symptoms" are the whole illness again.
        if item.aspects:
            return item.sentence == subject.sentence or not item.words & {"this", "these", "symptom", "all"}
        if item.topic:
            return item.topic.name == "History of presenting complaint"
        return not subject.words and not item.strange and {"like", "that"} <= item.words
    if not item.topic or not item.topic.needs_site or item.site or item.topic is subject.topic:
        return False
    # "Any vomiting? Was there blood in it?"
    bodily = bool(subject.site) or (subject.topic is not None and subject.topic.is_symptom)
    return bodily and bool(item.words & {"it", "them", "blood", "bloody"})


def _shares_site(item: Item, subject: Item) -> bool:
    """As burning does in "any urinary symptoms, such as burning?", or "the pain" after "chest pain"."""
    system = subject.topic is not None and subject.topic.is_bare and subject.sentence == item.sentence
    return item.topic is subject.topic or system
