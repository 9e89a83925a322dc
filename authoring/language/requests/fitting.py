"""Whether what is asked for and what a finding names are the same thing."""

from authoring.language.requests.held import Held
from authoring.language.requests.items import Item
from authoring.language.requests.terms import Term
from authoring.language.requests.unknown import share_words
from authoring.language.words import word_set

LESIONS = word_set("lesion mass lump nodule tumour ulcer rash swell area")
_PLACE_AND_TISSUE = (("region", "tissue"), ("tissue", "region"))
_ULTRASOUND = ("Ultrasound", "Doppler ultrasound")
_UNPLACED = 9


def distance(ask: Item, item: Item, one: Held) -> int | None:
    """For a name with the topic asked for: 0 at the same body part, more at a near one, else None."""
    topic, asked, held = ask.topic, ask.site, item.site
    if topic is None or _contradict(ask, item):
        return None
    if topic.role == "analyte":
        same = specimen(ask) == specimen(item, one) and _changes(item) <= _changes(ask) | ask.words
        return 0 if same and is_plainly_held(ask, one) else None
    is_panel = bool(topic.members) and all(member.role == "analyte" for member in topic.members)
    if is_panel and specimen(ask) != specimen(item, one):
        return None
    if topic.role in ("sample", "imaging") and ask.strange and not asked and (one.sites or item.strange):
        # An unknown word may name another body part.
        return 0 if share_words(ask.strange, item.words) else None
    if topic.is_bare and topic.kind == "history" and item.strange:
        return None  # "Dominant hand" is not about the hand's symptoms.
    if held is None and topic.kind == "test":
        # The culture of "Urine microscopy and culture" is of urine.
        held = next((site for site in one.sites if topic.needs_site or site.role == "specimen"), None)
    if asked is held:
        return 0
    if asked and held:
        # "Biopsy of the neck lump" does not say of what tissue the lump is.
        loosely = (
            topic.role == "sample" and ask.words & LESIONS and (asked.role, held.role) in _PLACE_AND_TISSUE
        )
        away = overlap(asked, held, topic)
        return _UNPLACED if away is None and loosely else away
    if topic.is_bare:
        return None
    if asked is None:
        return 1
    # The name has no body part, so the result decides. A rash or a weakness is one finding wherever it is.
    told = [other.site for other in one.told if other.site] if topic.needs_site and not topic.parents else []
    told = [site for site in told if site.role == asked.role or asked in site.above]
    near = any(overlap(asked, site, topic) is not None for site in told)
    if topic.kind != "test":
        near = near or any(whole in site.above for site in told for whole in asked.above[:1])
    if topic.is_symptom and asked.role == "specimen" and not near:
        # Blood in the stool is asked about apart from other bleeding, unless the name speaks of the stool.
        return _UNPLACED if any(whole.site is asked for row in one.rows for whole in row.above) else None
    return _UNPLACED if near or not told else None


def is_told(ask: Item, item: Item, one: Held) -> bool:
    """Whether something that a result names is what was asked for."""
    topic = ask.topic
    if topic is None or item.topic is not topic or _contradict(ask, item):
        return False
    if topic.role == "analyte":
        return specimen(ask) == specimen(item, one) and is_plainly_held(ask, one)
    if ask.site is None:
        return True
    sites = [item.site] if item.site else one.sites
    if not sites:
        in_tissue = ask.site.role == "tissue" and topic.kind != "test" and topic.name != "Pain"
        return not topic.needs_site or in_tissue
    return any(overlap(ask.site, site, topic) is not None for site in sites)


def overlap(asked: Term, held: Term, topic: Term) -> int | None:
    """0 for one body part, 1 for a part of the one asked for, more for one that contains it."""
    if asked is held:
        return 0
    if topic.name in _ULTRASOUND and asked.role == held.role and (asked.is_joint or held.is_joint):
        return None  # An ultrasound of the pelvis or the leg shows no hip.
    imaged = topic.role == "imaging"
    if asked in (held.regions if imaged else held.above):
        return 1
    around = asked.regions if imaged else asked.above
    return 2 + around.index(held) if held in around else None


def specimen(item: Item, one: Held | None = None) -> str:
    """An analyte is measured in the specimen named, or else in the finding's, or else in blood."""
    sites = (item.site, *(one.sites if one else ()))
    return next((site.name for site in sites if site and site.role == "specimen"), "Blood")


def is_plainly_held(ask: Item, one: Held) -> bool:
    """False for "platelet aggregation" or "insulin antibodies" where only the analyte itself is held."""
    if not (changes := _changes(ask)):
        return True
    named = {change for item in one.items for change in _changes(item)}
    return all(change in named or change in one.keys for change in changes)


def closest_in_wording(ask: Item, found: list[Held]) -> list[Held]:
    """Of "Troponin" and "Repeat troponin", the one whose details were asked for."""
    if len(found) < 2:
        return found
    wanted = {*ask.qualifiers, *ask.aspects, *ask.words}

    def closeness(item: Item) -> tuple[int, int]:
        details = {*item.qualifiers, *item.aspects, *item.strange}
        return len(item.words & ask.words) + len(details & wanted), -len(details - wanted)

    scores = [max(closeness(item) for item in one.items if item.topic is ask.topic) for one in found]
    best = max(scores)
    return [one for one, score in zip(found, scores, strict=True) if score == best]


def _changes(item: Item) -> frozenset[str]:
    return item.strange | {term.name for term in item.qualifiers if term.group == "technique"}


def _contradict(ask: Item, item: Item) -> bool:
    return any(
        asked.group == held.group and asked not in item.qualifiers and held not in ask.qualifiers
        for asked in ask.qualifiers
        for held in item.qualifiers
    )
