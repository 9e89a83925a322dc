"""Choosing the findings that answer one thing asked for."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from authoring.language.requests.fitting import (
    closest_in_wording,
    distance,
    is_plainly_held,
    is_told,
    specimen,
)
from authoring.language.requests.held import Held
from authoring.language.requests.items import Item
from authoring.language.requests.lexicon import Lexicon
from authoring.language.requests.terms import Term
from authoring.language.requests.unknown import by_name_words, by_plain_name, by_result_words


class Chooser:
    """Over the history findings, or over the examinations and tests."""

    def __init__(self, held: Sequence[Held], lexicon: Lexicon) -> None:
        self.held, self._lexicon, self._terms = held, lexicon, lexicon.terms
        self._by_topic: dict[Term, list[tuple[Held, Item]]] = defaultdict(list)
        for one in held:
            for item in one.items:
                if item.topic:
                    self._by_topic[item.topic].append((one, item))

    @cached_property
    def _general(self) -> list[Held]:
        return [one for one in self.held if one.is_general]

    def choose(self, ask: Item) -> list[Held]:
        """The first way that finds anything decides, so a finding's name beats another's result."""
        if found := by_name_words(ask, self.held):
            return found
        if (topic := ask.topic) is None:
            return by_plain_name(ask, self.held) or by_result_words(ask, self.held)
        row = self._terms.row(topic, ask.site)
        named = self.named(ask)
        if any("other" in item.words for one in named for item in one.items):
            named += self._parts(ask, topic)  # "Other vital signs" leaves some to another finding.
        if named:
            named = self._nearer(ask, row, named) or named + self.separate_vitals(ask)
        return (
            named
            or self._parts(ask, topic)
            or self._told_or_named_nearby(ask, topic)
            or self._wholes(ask, topic)
            or (self._neighbours(ask, row) if row is not topic else [])
            or self._region(ask, topic)
            or self._neighbours(ask, topic)
            or by_plain_name(ask, self.held)
            or (by_result_words(ask, self.held) if topic.is_bare else [])
        )

    def named(self, ask: Item) -> list[Held]:
        """The findings named for the topic, at the nearest body part."""
        if ask.topic not in self._by_topic:
            return []
        ranked = [
            (away, one)
            for one, item in self._by_topic[ask.topic]
            if (away := distance(ask, item, one)) is not None
        ]
        nearest = min((away for away, _ in ranked), default=0)
        return closest_in_wording(ask, _unique(one for away, one in ranked if away == nearest))

    def separate_vitals(self, ask: Item) -> list[Held]:
        """For "vital signs", those that are findings of their own, as the oxygen saturation often is."""
        if not ask.topic or ask.topic.name != "Vital signs":
            return []
        return [one for one in self.held if one.rows and one.rows.issubset(ask.topic.children)]

    def _nearer(self, ask: Item, row: Term, named: list[Held]) -> list[Held]:
        """Blood in the urine is one of the "Urinary symptoms", rather than of "Bruising or bleeding"."""
        if row.kind != "history" or row is ask.topic or any(one.sites for one in named):
            return []
        if any(is_told(ask, item, one) for one in named for item in one.told if item.site):
            return []
        return next(filter(None, (self.named(_related(parent, ask)) for parent in row.parents)), [])

    def _told_or_named_nearby(self, ask: Item, topic: Term) -> list[Held]:
        """A finding named "Feeding" tells the appetite better than a passing word under "Onset"."""
        told = self._told(ask, topic)
        if told and topic.kind == "history" and all(any(i.aspects for i in one.items) for one in told):
            return self._neighbours(ask, topic) or told
        return told

    def _parts(self, ask: Item, topic: Term) -> list[Held]:
        """For a panel, a bundle or a system: the findings that are its parts, or that hold them."""
        if topic.role == "imaging":
            plain = any(term.name == "Without contrast" for term in ask.qualifiers)
            # A plain CT is no CT angiogram, and nor is a coronary angiogram.
            own_study = topic.name == "Angiogram" and self._terms.row(topic, ask.site) is not topic
            methods = [] if own_study or (plain and topic.name == "CT") else topic.members
            asks = [replace(ask, topic=method) for method in methods]
            return _unique(
                one for each in asks for one in self.named(each) or self._parts(each, each.topic or topic)
            )
        row = self._terms.row(topic, ask.site)
        if row.needs_site and not row.is_bare and not ask.site:
            return []
        found = [one for part in (*row.members, *row.children) for one in self._part(part, ask, row)]
        if topic.is_bare and ask.site:
            found += [one for one in self.held if _lies_within(one, ask.site, row)]
        return _unique(found)

    def _part(self, part: Term, whole_ask: Item, whole: Term) -> list[Held]:
        ask, topic = _related(part, whole_ask), part.method or part
        if found := self.named(ask) or ((part.members or part.children) and self._parts(ask, topic)):
            return found
        if whole.role == "bundle":
            return self._told(ask, topic) or (self._wholes(ask, topic) if whole.kind == "history" else [])
        if whole.kind == "history":
            # Another finding's passing word on a medicine is no drug history.
            return self._telling(ask, topic, general=True)
        return [one for one in self._telling(ask, topic) if self._holds_panel(one, whole, ask)]

    def _holds_panel(self, one: Held, panel: Term, ask: Item) -> bool:
        """Whether a finding that tells one member stands for the panel. A gas's bicarbonate is no U&E."""
        at_a_glance = any(row.name == "General appearance" for row in one.rows)  # "alert" is no neurology
        if (one.is_general and not at_a_glance) or not one.rows.isdisjoint(panel.wholes):
            return True
        if panel.kind == "test" and ask.site in one.sites:
            return True
        members = {self._terms.row(item.topic, item.site) for item in one.told if item.topic}
        return len(members.intersection(panel.below)) > 1 and (panel.kind == "test" or at_a_glance)

    def _told(self, ask: Item, topic: Term) -> list[Held]:
        """The findings whose results hold the topic, those of its own panel or system first."""
        telling = self._telling(ask, topic)
        wholes = self._terms.row(topic, ask.site).wholes
        return [one for one in telling if not one.rows.isdisjoint(wholes)] or telling

    def _telling(self, ask: Item, topic: Term, general: bool = False) -> list[Held]:
        row = self._terms.row(topic, ask.site)
        held = self._general if general else self.held
        if topic.is_bare and topic.kind != "test":
            return [one for one in held if ask.site and _tells_of_site(one, ask.site, row)]
        if (topic.is_bare and row is topic) or not held:
            return []
        anchors = self._lexicon.anchors(row) | self._lexicon.anchors(topic)
        return [
            one
            for one in held
            if not anchors.isdisjoint(one.keys)
            and _may_hold(one, topic, row)
            and any(is_told(ask, item, one) for item in one.told)
        ]

    def _wholes(self, ask: Item, topic: Term) -> list[Held]:
        """The finding for the nearest topic that this is part of."""
        row = self._terms.row(topic, ask.site)
        for parent in (*row.above, *(() if row is topic else topic.above)):
            if found := self.named(_related(parent, ask)):
                return found
        if topic.kind != "test" or topic.role == "imaging":
            return []
        # A panel reported only as "normal" answers for each of its members.
        for panel in (whole for whole in row.wholes if whole.role != "bundle"):
            for one in self.named(_related(panel, ask)):
                itemised = any(item.topic in panel.below for item in one.told)
                covered = not itemised or not one.keys.isdisjoint(("otherwise", "rest"))
                same = topic.role != "analyte" or specimen(ask) == specimen(Item(None), one)
                if covered and same and is_plainly_held(ask, one):
                    return [one]
        return []

    def _region(self, ask: Item, topic: Term) -> list[Held]:
        """Looking for calf swelling is examining the legs."""
        if not ask.site or topic.is_bare or topic.kind not in ("history", "exam"):
            return []
        if not (topic.needs_site or topic.site):
            return []
        bare = self._terms.bare[topic.kind]
        region = Item(bare, ask.site, qualifiers=ask.qualifiers)
        if topic.kind == "history":
            return self.named(region)
        found = self.named(region) or self._parts(region, bare)
        # Examining the hip is no way to find a sign in the leg as a whole.
        return [one for one in found if not any(own.is_joint and ask.site in own.above for own in one.sites)]

    def _neighbours(self, ask: Item, row: Term) -> list[Held]:
        """The first finding for one of the topics in the row's `else` column."""
        if row.needs_site and ask.strange:
            return []
        for other in row.fallbacks:
            if row.needs_site and ask.site and other.site:
                continue  # Oedema of the face is not in the legs.
            named = self.named(_related(other, ask))
            # A stiff neck is part of examining the neck, but not of examining the thyroid.
            found = [one for one in named if not any(other.site in site.above for site in one.sites)]
            if other.needs_site and row.is_symptom and not row.needs_site and not ask.site:
                found = [one for one in found if not one.sites]  # Bruising is not vaginal bleeding.
            if not found and row.kind == "exam" and not other.method:
                found = self._told(_related(other, ask), other)
            if found:
                return found
        return []


def _related(row: Term, ask: Item) -> Item:
    """A related row as a request, at the body part asked for unless it has its own."""
    keeps_site = row.kind != "history" or row.needs_site
    site = row.site or (ask.site if keeps_site else None)
    if row.kind == "exam" and ask.site and site in ask.site.above:
        site = ask.site  # The shoulder's movement is part of examining that joint, and no other.
    return Item(row.method or row, site, qualifiers=ask.qualifiers)


def _lies_within(one: Held, site: Term, row: Term) -> bool:
    """Whether asking about a body part or a specimen as a whole takes in this finding."""
    if one.finding.kind != row.kind or not any(site is own or site in own.above for own in one.sites):
        return False
    if row.kind == "history":
        return any(item.topic and not item.topic.is_bare for item in one.items)
    # A urinalysis is a set panel, and takes in no culture or drug screen.
    measured = any(item.topic and item.topic.role == "analyte" for item in one.items)
    return row.kind == "exam" or (site.role == "specimen" and (measured or not row.members))


def _may_hold(one: Held, topic: Term, row: Term) -> bool:
    """What a scan or a biopsy shows is never a way to reach it."""
    if topic.is_symptom and all(own.name == "Allergies" for own in one.rows) and one.rows:
        return False  # The rash that penicillin once caused is no rash now.
    if topic.role == "background" and one.rows and all(own.is_symptom for own in one.rows):
        return False  # A pain that does not travel is no travel history.
    if topic.kind != "test" or (topic.is_bare and not one.is_general):
        return one.finding.kind == topic.kind and not (topic.is_bare and one.is_report)
    if topic.role in ("imaging", "sample"):
        wide = any(item.topic and item.topic.name in ("Imaging", "Test") for item in one.items)
        scan = any(item.topic and item.topic.role == "imaging" for item in one.items)
        return one.is_general or wide or (topic.role == "sample" and one.finding.kind == "test" and not scan)
    return not one.is_report or not one.rows.isdisjoint(row.wholes)


def _tells_of_site(one: Held, site: Term, row: Term) -> bool:
    """Whether a finding of wide scope, such as the general examination, tells of this body part."""
    wide = (one.is_general and one.rows) or any(
        own.name in ("Past medical history", "Skin examination") for own in one.rows
    )
    if one.finding.kind != row.kind or not (wide or one.rows.intersection(row.wholes)):
        return False
    within = (site, *site.below)
    if any(own.name == "Skin examination" for own in one.rows) and not site.is_joint:
        within += site.above  # Blisters on all the limbs are seen on the hands.
    return any(one.may_tell(term) for term in (row, *within)) and any(i.site in within for i in one.told)


def _unique(found: Iterable[Held]) -> list[Held]:
    return list(dict.fromkeys(found))
