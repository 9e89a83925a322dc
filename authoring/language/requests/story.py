"""Answering "when did it start?", "how bad is it?" and "tell me about the pain"."""

from dataclasses import replace
from functools import cached_property

from authoring.language.requests.choosing import Chooser
from authoring.language.requests.fitting import overlap
from authoring.language.requests.held import Held, read_prose
from authoring.language.requests.items import Item
from authoring.language.requests.lexicon import Lexicon
from authoring.language.requests.terms import Term
from authoring.language.requests.unknown import history_topic

_EVENT = frozenset({"happen", "mechanism"})


class Story:
    """The history findings, seen as the story of one complaint."""

    def __init__(self, chooser: Chooser, lexicon: Lexicon, opening: str) -> None:
        self._chooser, self._lexicon, self._opening = chooser, lexicon, opening
        self._pain = lexicon.terms.get("history", "Pain")

    def choose(self, ask: Item) -> list[Held]:
        if ask.topic and ask.topic.role == "story" and ask.site:
            # "Tell me more about the leg" asks for its symptoms.
            part = replace(ask, topic=self._lexicon.terms.bare["history"])
            if not ask.aspects and "happen" not in ask.words and (found := self.choose(part)):
                return found
            ask = replace(ask, site=None)
        if ask.aspects:
            if ask.topic and (ask.topic.role in ("story", "open") or (ask.topic.is_bare and not ask.site)):
                ask = replace(ask, topic=None)
            return list(dict.fromkeys(one for aspect in ask.aspects for one in self._aspect(ask, aspect)))
        found = self._subject(ask)
        if not found and ask.topic and ask.topic.role == "story" and "happen" in ask.words:
            # "What happened?" asks for the event, which an injury's mechanism or the onset tells.
            events = [one for one in self._chooser.held if any(i.words & _EVENT for i in one.items)]
            return events[:1] or self._named(self._lexicon.terms.get("history", "Onset"), Item(None))
        if not found and not ask.topic and (name := history_topic(ask)):
            return self._chooser.named(Item(self._lexicon.terms.get("history", name)))
        if not found and self._is_complaint(ask):
            return self._whole_story or self._named_for_aspects[:1]
        if not found and ask.topic and ask.topic.is_bare and ask.site in self._opening_sites:
            unplaced = [one for one in self._pains if not one.sites]
            return unplaced[:1] or self._whole_story or self._named_for_aspects[:1]
        return found

    def _subject(self, ask: Item) -> list[Held]:
        """The findings for a symptom. "The pain" is the one that the patient came with."""
        found = self._chooser.choose(ask)
        if self._is_complaint(ask):
            # That the treatment or the past history mentions the complaint does not make it its story.
            found = [one for one in found if not one.is_background]
        if ask.topic is not self._pain:
            return found
        placeless = [one for one in found if self._pain in one.rows and not one.sites]
        if not ask.site:
            return placeless or self._pains[:1] or found
        if self._is_complaint(ask) or not self._opened_elsewhere(ask.site):
            return found
        # A finding named only "Pain" is the opening's pain, which is elsewhere unless it spreads here.
        if placeless:
            rest = [one for one in self._chooser.held if one.sites or self._pain not in one.rows]
            found = Chooser(rest, self._lexicon).choose(ask)
        spread = (one for one in self._named_for_aspects if any(i.site and _near(ask, i) for i in one.told))
        return found or list(spread)[:1]

    def _opened_elsewhere(self, site: Term) -> bool:
        if any(item.topic is self._pain and item.site for item in self._opened_with):
            return True
        known = self._opening_sites.union(i.site for one in self._pains[:1] for i in one.told if i.site)
        return bool(known) and not any(map(site.meets, known))

    def _aspect(self, ask: Item, aspect: Term) -> list[Held]:
        subjects = self._subject(ask) if ask.topic or ask.strange else []
        if own := [one for one in subjects if one.is_named_for(aspect)]:
            return own
        is_main = self._is_complaint(ask) or any(one in self._complaints[:1] for one in subjects)
        is_main = is_main or (ask.topic is self._pain and not ask.site)
        if (ask.topic or subjects) and not is_main:
            return subjects
        if named := self._named(aspect, ask):
            return named
        if not subjects and not ask.topic:
            subjects = self._pains[:1] if aspect.role in ("pain", "place") else []
            subjects = subjects or self._main_complaints
        if telling := [one for one in (*subjects, *self._whole_story) if aspect in one.aspects]:
            return telling[:1]
        if ask.topic and subjects and aspect.role != "past" and subjects[0] not in self._named_for_aspects:
            return subjects[:1]
        for other in aspect.fallbacks:
            is_topic = other.role == "background"
            if found := self._chooser.named(Item(other)) if is_topic else self._named(other, ask):
                return found
        if aspect.role == "past":
            return subjects[:1] if ask.topic else []
        elsewhere = [one for one in self._named_for_aspects if aspect in one.aspects]
        return (elsewhere or subjects or self._whole_story)[:1]

    def _named(self, aspect: Term, ask: Item) -> list[Held]:
        """The finding named for the aspect, of no symptom or else of this one."""
        named = [(one, item) for one in self._chooser.held for item in one.items if aspect in item.aspects]
        general = [one for one, item in named if not item.topic or item.topic.is_bare]
        own = [one for one, item in named if ask.topic in (None, item.topic)]
        return (general or own)[:1]

    def _is_complaint(self, ask: Item) -> bool:
        if not (ask.topic and ask.topic.is_symptom):
            return False  # which spares reading the opening
        return any(
            item.topic is ask.topic and (item.site or not ask.site) and _near(ask, item)
            for item in self._opened_with
        )

    @cached_property
    def _opened_with(self) -> list[Item]:
        return [item for item in self._opening_items if item.topic and item.topic.is_symptom]

    @cached_property
    def _opening_sites(self) -> set[Term]:
        return {item.site for item in self._opening_items if item.site and item.site.role == "region"}

    @cached_property
    def _opening_items(self) -> list[Item]:
        return read_prose(self._lexicon, "history", self._opening)

    @cached_property
    def _complaints(self) -> list[Held]:
        """The findings named for a symptom, or in words that the tables do not know."""
        return [
            one
            for one in self._chooser.held
            if any(row.is_symptom for row in one.rows) or not (one.rows or one in self._named_for_aspects)
        ]

    @cached_property
    def _main_complaints(self) -> list[Held]:
        """Those of the opening, and the first history finding, with which authors start the story."""
        opened = [one for item in self._opened_with for one in self._chooser.named(item)]
        first = self._chooser.held[0] if self._chooser.held else None
        main = [one for one in self._complaints if one is first or one in opened]
        return main or ([] if self._whole_story else self._complaints[:1])

    @cached_property
    def _pains(self) -> list[Held]:
        pains = [one for one in self._complaints if any(item.topic is self._pain for item in one.items)]
        opened = any(item.topic is self._pain for item in self._opened_with)
        main = [one for one in pains if one in self._main_complaints]
        return main or (self._whole_story if opened else []) or pains

    @cached_property
    def _whole_story(self) -> list[Held]:
        story = self._lexicon.terms.get("history", "History of presenting complaint")
        return self._chooser.named(Item(story))[:1]

    @cached_property
    def _named_for_aspects(self) -> list[Held]:
        return [one for one in self._chooser.held if any(item.aspects for item in one.items)]


def _near(ask: Item, item: Item) -> bool:
    return not (ask.topic and ask.site and item.site) or overlap(ask.site, item.site, ask.topic) is not None
