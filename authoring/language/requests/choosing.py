"""Choosing the findings that answer one thing asked for."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from authoring.language.requests.held import Held
from authoring.language.requests.items import Item
from authoring.language.requests.lexicon import Lexicon
from authoring.language.requests.terms import SITED_ROLES, Term
from authoring.language.requests.unknown import by_name_words, by_result_words, share_words


class Chooser:
    """Over the history findings, or over the examinations and tests."""

    def __init__(self, held: Sequence[Held], lexicon: Lexicon) -> None:
        self.held, self._lexicon, self._terms = held, lexicon, lexicon.terms
        self._blood = self._terms.get(None, "Blood")
        self._by_topic: dict[Term, list[tuple[Held, Item]]] = defaultdict(list)
        for one in held:
            for item in one.items:
                if item.topic:
                    self._by_topic[item.topic].append((one, item))

    def choose(self, ask: Item) -> list[Held]:
        """The first of these that finds anything: by name, by part, by result, by whole, by neighbour."""
        if found := by_name_words(ask, self.held):
            return found
        if ask.topic is None:
            return by_result_words(ask, self.held)
        if found := self._direct(ask, ask.topic):
            return found
        for fallback in self._row(ask).fallbacks:
            other = self._as_ask(fallback, ask)
            if other.topic and (found := self.named(other) or self._parts(other)):
                return found
        return by_result_words(ask, self.held) if ask.topic in self._terms.bare.values() else []

    def _direct(self, ask: Item, topic: Term) -> list[Held]:
        return (
            self.named(ask)
            or self._parts(ask)
            or self._told(ask)
            or self._wholes(ask)
            or self._region(ask, topic)
        )

    def named(self, ask: Item) -> list[Held]:
        """The findings named for the topic, at the nearest body part."""
        if ask.topic is None:
            return []
        ranked = [
            (distance, one)
            for one, item in self._by_topic.get(ask.topic, ())
            if (distance := self._distance(ask, item, one)) is not None and _compatible(ask, item, one)
        ]
        nearest = min((distance for distance, _ in ranked), default=0)
        return _closest_in_wording(ask, _unique(one for distance, one in ranked if distance == nearest))

    def _distance(self, ask: Item, item: Item, one: Held) -> int | None:
        """0 for the same body part, more for a part or a whole of it, None for another."""
        assert ask.topic
        asked, held = self._site(ask), self._site(item, one)
        if asked is held:
            return 0
        if ask.topic.role == "analyte" or (ask.topic in self._terms.bare.values() and not (asked and held)):
            return None
        if asked is None:
            return 1
        if held is None:
            told = [item.site for item in one.told if item.site] if ask.topic.role in SITED_ROLES else []
            return 9 if not told or any(_overlap(asked, site, ask.topic) for site in told) else None
        return _overlap(asked, held, ask.topic)

    def _site(self, item: Item, one: Held | None = None) -> Term | None:
        """An analyte is measured in the finding's specimen, or in blood."""
        if not item.topic or item.topic.role != "analyte":
            return item.site
        sites = (item.site, *(one.sites if one else ()))
        return next((site for site in sites if site and site.role == "specimen"), self._blood)

    def _parts(self, ask: Item) -> list[Held]:
        """For a panel, a bundle or a system: the findings that are its parts, or that hold them."""
        row = self._row(ask)
        found: list[Held] = []
        if ask.topic and ask.topic.role == "imaging":
            if any(term.name == "Without contrast" for term in ask.qualifiers) and ask.topic.name == "CT":
                return []
            return _unique(one for part in ask.topic.members for one in self.named(replace(ask, topic=part)))
        if row.role in SITED_ROLES and row not in self._terms.bare.values():
            return []
        for part in (*row.members, *row.children) if row not in self._terms.bare.values() else ():
            if part.role != "condition" or self._by_topic.get(part):
                found += self._part(self._as_ask(part, ask), row)
        if ask.site and ask.topic and ask.topic in self._terms.bare.values():
            found += [
                one
                for one in self.held
                if one.finding.kind == ask.topic.kind
                and (ask.topic.kind != "test" or ask.site.role == "specimen")
                and any(site is ask.site or ask.site in site.above for site in one.sites)
                and not (row.name == "Urinalysis" and one.is_report)
            ]
        return _unique(found)

    def _part(self, ask: Item, whole: Term) -> list[Held]:
        if found := self.named(ask) or self._parts(ask):
            return found
        if whole.role == "bundle":
            return self._told(ask) or (self._wholes(ask) if whole.kind == "history" else [])
        return [
            one
            for one in self._telling(ask)
            if one.is_general or not one.rows.isdisjoint(whole.wholes) or self._tells_several(one, whole)
        ]

    def _tells_several(self, one: Held, whole: Term) -> bool:
        """Whether a finding named for something else holds the panel too."""
        if whole.kind == "history":
            return whole.role == "background" and bool(whole.members)
        parts = {self._row(item) for item in one.told}.intersection(whole.below)
        own = {part for row in one.rows for part in row.below}
        return (
            len(parts) > 1
            if whole.kind == "exam" or parts <= own
            else whole.kind == "test" and len(parts) > 1
        )

    def _told(self, ask: Item) -> list[Held]:
        """The findings whose results hold the topic, those of its own panel or system first."""
        telling = self._telling(ask)
        wholes = self._row(ask).wholes
        return [one for one in telling if not one.rows.isdisjoint(wholes)] or telling

    def _telling(self, ask: Item) -> list[Held]:
        topic, row = ask.topic, self._row(ask)
        if topic is None or (topic in self._terms.bare.values() and not ask.site):
            return []
        if topic in self._terms.bare.values() and topic.kind != "test" and ask.site:
            return self._telling_site(ask.site, topic)
        found = []
        for one in self.held:
            if not (one.may_tell(row) or one.may_tell(topic)) or not _may_hold(one, topic, row):
                continue
            if any(item.topic is topic and self._told_fits(ask, item, one) for item in one.told):
                found.append(one)
        return found

    def _telling_site(self, site: Term, topic: Term) -> list[Held]:
        row = self._terms.row(topic, site)
        within = (site, *site.below)
        return [
            one
            for one in self.held
            if one.finding.kind == topic.kind
            and (one.is_general or topic.kind == "exam" or row is not topic)
            and any(one.may_tell(term) for term in (row, *within))
            and not (topic.kind == "exam" and any(r.name == "Vital signs" for r in one.rows))
            and any(item.site in within for item in one.told)
            and (one.is_general or topic.kind == "history" or not one.sites or one.sites[0].role == "tissue")
        ]

    def _told_fits(self, ask: Item, item: Item, one: Held) -> bool:
        assert ask.topic
        asked = self._site(ask)
        if _contradict(ask, item):
            return False
        if ask.topic.role == "analyte":
            return asked is self._site(item, one) and _plain_analyte(ask, one)
        sites = [item.site] if item.site else one.sites
        if asked and not sites:
            return ask.topic.role not in SITED_ROLES
        return not asked or any(_overlap(asked, site, ask.topic) is not None for site in sites)

    def _wholes(self, ask: Item) -> list[Held]:
        """The finding for the nearest topic that this is part of."""
        rows = [self._row(ask)]
        if ask.topic and ask.topic not in rows and ask.topic not in self._terms.bare.values():
            rows.append(ask.topic)
        for row in rows:
            for parent in row.above:
                if found := self.named(self._as_ask(parent, ask)):
                    return found
        # A panel reported as "normal" answers for each of its members.
        for panel in rows[0].wholes if rows[0].kind == "test" and rows[0].role != "imaging" else ():
            for one in self.named(self._as_ask(panel, ask)):
                unlisted = not any(self._row(item) in panel.below for item in one.told)
                covered = (unlisted or one.keys & {"otherwise", "rest"}) and panel.role != "bundle"
                if (
                    covered
                    and _plain_analyte(ask, one)
                    and self._site(ask) in (None, self._blood, *one.sites)
                ):
                    return [one]
        return []

    def _region(self, ask: Item, topic: Term) -> list[Held]:
        """Calf swelling is part of examining the legs, and CSF protein of the lumbar puncture."""
        if not ask.site or topic in self._terms.bare.values() or not topic.kind:
            return []
        if topic.kind == "test":
            return []
        region = Item(self._terms.bare[topic.kind], ask.site, qualifiers=ask.qualifiers)
        if topic.kind == "exam" and topic.role != "anywhere" and not topic.site:
            return []
        return self.named(region) or (self._parts(region) if topic.kind == "exam" else [])

    def _row(self, item: Item) -> Term:
        assert item.topic
        return self._terms.row(item.topic, item.site)

    def _as_ask(self, row: Term, ask: Item) -> Item:
        """A related row, at the body part asked for unless it has its own."""
        if row.method:
            return Item(row.method, row.site, qualifiers=ask.qualifiers)
        keeps = ask.topic is not None and (ask.topic.kind != "history" or row.role == "anywhere")
        return Item(row, row.site or (ask.site if keeps else None), qualifiers=ask.qualifiers)


def _overlap(asked: Term, held: Term, topic: Term) -> int | None:
    reach: Callable[[Term], tuple[Term, ...]] = (
        (lambda site: site.regions) if topic.role == "imaging" else (lambda site: site.above)
    )
    if asked is held:
        return 0
    if asked in reach(held):
        return 1
    return 2 + reach(asked).index(held) if held in reach(asked) else None


def _may_hold(one: Held, topic: Term, row: Term) -> bool:
    """A report's conclusion is never a way to reach it."""
    if topic.kind == "history":
        return True
    if topic.kind == "exam":
        return one.finding.kind == "exam"
    if topic.role in ("imaging", "sample"):
        own = any(item.topic and item.topic.name in ("Imaging", "Test") for item in one.items)
        return one.is_general or own or (topic.role == "sample" and one.is_report)
    return not one.is_report or not one.rows.isdisjoint(row.wholes)


def _compatible(ask: Item, item: Item, one: Held) -> bool:
    assert ask.topic
    if _contradict(ask, item):
        return False
    if ask.topic.role == "analyte":
        return _plain_analyte(ask, one) and _changes(item) <= _changes(ask) | ask.words
    if ask.topic.role == "sample" and ask.strange and item.strange:
        return share_words(ask.strange, item.strange)
    return not (ask.topic.role == "sample" and ask.strange and item.site and not ask.site)


def _changes(item: Item) -> frozenset[str]:
    """Words that make an analyte into another test: "platelet aggregation", "insulin antibodies"."""
    return item.strange | {term.name for term in item.qualifiers if term.group == "technique"}


def _plain_analyte(ask: Item, one: Held) -> bool:
    named = {change for item in one.items for change in _changes(item)}
    return all(change in named or change in one.keys for change in _changes(ask))


def _contradict(ask: Item, item: Item) -> bool:
    return any(
        asked.group == held.group and asked not in item.qualifiers and held not in ask.qualifiers
        for asked in ask.qualifiers
        for held in item.qualifiers
        if asked.group
    )


def _closest_in_wording(ask: Item, found: list[Held]) -> list[Held]:
    """Of "Troponin" and "Repeat troponin", the one whose details were asked for."""
    if len(found) < 2:
        return found

    def closeness(one: Held) -> tuple[int, int]:
        best = (0, -99)
        for item in one.items:
            if item.topic is ask.topic:
                details = {*item.qualifiers, *item.aspects, *item.strange}
                wanted = {*ask.qualifiers, *ask.aspects, *ask.words}
                shared = len(item.words & ask.words) + len(details & wanted)
                best = max(best, (shared, -len(details - wanted)))
        return best

    scores = [closeness(one) for one in found]
    return [one for one, score in zip(found, scores, strict=True) if score == max(scores)]


def _unique(found: Iterable[Held]) -> list[Held]:
    return list(dict.fromkeys(found))
