"""Answering "when did it start?", "how bad is it?" and "tell me about the pain"."""

from dataclasses import replace
from functools import cached_property

from authoring.language.requests.choosing import Chooser
from authoring.language.requests.held import Held, read_prose
from authoring.language.requests.items import Item
from authoring.language.requests.lexicon import Lexicon
from authoring.language.requests.terms import Term

_SYMPTOM_ROLES = ("symptom", "anywhere")


class Story:
    """The history findings, seen as the story of one complaint."""

    def __init__(self, chooser: Chooser, lexicon: Lexicon, opening: str) -> None:
        self._chooser, self._lexicon, self._opening = chooser, lexicon, opening
        self._pain = lexicon.terms.get("history", "Pain")

    def choose(self, ask: Item) -> list[Held]:
        if ask.topic and ask.topic.name == "Symptoms" and not ask.site and ask.aspects:
            ask = replace(ask, topic=None)
        if ask.aspects:
            return list(dict.fromkeys(one for aspect in ask.aspects for one in self._aspect(ask, aspect)))
        found = self._subject(ask)
        if not found and self._is_complaint(ask):
            return self._whole_story or self._named_for_aspects[:1]
        return found

    def _subject(self, ask: Item) -> list[Held]:
        """The findings for a symptom. "The pain" is the one that the patient came with."""
        found = self._chooser.choose(ask)
        if ask.topic is self._pain and not ask.site:
            pains = [one for one in self._complaints if any(i.topic is self._pain for i in one.items)]
            if pains and not any(not one.sites and self._pain in one.rows for one in found):
                return pains[:1]
        return found

    def _aspect(self, ask: Item, aspect: Term) -> list[Held]:
        subjects = self._subject(ask) if ask.topic else []
        if own := [one for one in subjects if _is_named_for(one, aspect)]:
            return own
        if ask.topic and not (self._is_complaint(ask) or (subjects and subjects[0] in self._complaints[:1])):
            return subjects
        if not ask.topic:
            pains = [one for one in self._complaints if any(i.topic is self._pain for i in one.items)]
            subjects = (pains if aspect.role == "pain" and pains else self._complaints)[:1]
        telling = [one for one in (*subjects, *self._whole_story) if aspect in one.aspects]
        named = self._named(aspect, ask)
        if ask.topic and telling and telling[0] in subjects and not named:
            return telling[:1]
        if named or telling:
            return named or telling[:1]
        for other in aspect.fallbacks:
            found = (
                self._named(other, ask) if other.role != "background" else self._chooser.named(Item(other))
            )
            if found:
                return found
        if aspect.role == "past":
            return []
        elsewhere = [one for one in self._named_for_aspects if aspect in one.aspects]
        return elsewhere[:1] or subjects or self._whole_story

    def _named(self, aspect: Term, ask: Item) -> list[Held]:
        """The findings named for the aspect, of this symptom or of none."""
        found = [
            (item.topic is None, one)
            for one in self._chooser.held
            for item in one.items
            if aspect in item.aspects and (not item.topic or not ask.topic or item.topic is ask.topic)
        ]
        return [one for _, one in sorted(found, key=lambda pair: not pair[0])][:1]

    def _is_complaint(self, ask: Item) -> bool:
        return any(
            item.topic is ask.topic and (not ask.site or not item.site or _near(ask.site, item.site))
            for item in self._opened_with
        )

    @cached_property
    def _opened_with(self) -> list[Item]:
        items = read_prose(self._lexicon, "history", self._opening)
        return [
            item
            for item in items
            if item.topic and item.topic.role in _SYMPTOM_ROLES and item.topic.name != "Symptoms"
        ]

    @cached_property
    def _complaints(self) -> list[Held]:
        """The findings named for a symptom, those of the opening first."""
        symptoms = [
            one
            for one in self._chooser.held
            if any(row.role in _SYMPTOM_ROLES for row in one.rows) or (not one.rows and one.titles[0].strange)
        ]
        opened = [one for item in self._opened_with for one in self._chooser.named(item)]
        return sorted(symptoms, key=lambda one: one not in opened)

    @cached_property
    def _whole_story(self) -> list[Held]:
        story = self._lexicon.terms.get("history", "History of presenting complaint")
        return self._chooser.named(Item(story))[:1]

    @cached_property
    def _named_for_aspects(self) -> list[Held]:
        return [one for one in self._chooser.held if any(item.aspects for item in one.items)]


def _is_named_for(one: Held, aspect: Term) -> bool:
    return any(aspect in item.aspects for item in one.items)


def _near(one: Term, other: Term) -> bool:
    return one is other or one in other.above or other in one.above
