"""Finding phrases, which may have gaps, among a text's words."""

from collections import defaultdict
from collections.abc import Container, Sequence
from enum import IntEnum
from typing import NamedTuple

from authoring.language.requests.terms import Term
from authoring.language.words import word_set

JOINERS = word_set("and or plus nor but then also versus vs")
_BEFORE_US = word_set("let tell give help show for to with send get")
_GAP = 6


class Mark(IntEnum):
    """The punctuation before a word."""

    NONE = 0
    SLASH = 1
    """A phrase may run across this one, as "U&E" does."""
    COMMA = 2
    CLOSE = 3
    OPEN = 4
    SENTENCE = 5


class Word(NamedTuple):
    key: str
    start: int
    end: int
    mark: Mark
    definite: bool
    """Whether it follows "the" or "your"."""


class Hit(NamedTuple):
    terms: tuple[Term, ...]
    """What the phrase may mean, in the tables' order."""
    places: tuple[int, ...]
    """Which words make it up."""
    loose: bool


class Phrase(NamedTuple):
    term: Term
    text: str
    tail: tuple[str, ...]
    """The words after a gap."""
    loose: bool
    """Whether it may mean something else outside a question."""
    common: bool = False
    """Whether it is an abbreviation that is also an ordinary word."""


class Phrasebook:
    def __init__(self) -> None:
        self._phrases: dict[tuple[str, ...], list[Phrase]] = defaultdict(list)
        self._longest: dict[str, int] = {}
        self.known: set[str] = set()

    def add(self, head: tuple[str, ...], phrase: Phrase) -> None:
        self._phrases[head].append(phrase)
        self._longest[head[0]] = max(len(head), self._longest.get(head[0], 0))
        self.known.update(head, phrase.tail)

    def find(self, text: str, words: Sequence[Word], prose: Container[Term] | None = None) -> list[Hit]:
        """The phrases in order. Of two that overlap, the longer is kept, or else the first.

        For a text that is no request, `prose` holds the terms that it is expected to tell of. Loose words
        count only for those, and short abbreviations need their capitals.
        """
        keys = tuple(word.key for word in words)
        found: dict[tuple[int, ...], list[Phrase]] = defaultdict(list)
        for first, key in enumerate(keys):
            for end in range(first + 1, min(len(keys), first + self._longest.get(key, 0)) + 1):
                if end > first + 1 and words[end - 1].mark > Mark.SLASH:
                    break
                for phrase in self._phrases.get(keys[first:end], ()):
                    tail = _tail(words, keys, end, phrase.tail) if phrase.tail else ()
                    if tail is None or (phrase.common and _is_ordinary(text, words, first)):
                        continue
                    if prose is None or _in_prose(phrase, text, words[first], prose):
                        found[(*range(first, end), *tail)].append(phrase)
        hits: list[Hit] = []
        used: set[int] = set()
        for places in sorted(found, key=len, reverse=True):
            if used.isdisjoint(places):
                used.update(places)
                phrases = found[places]
                if len(phrases) > 1 and text[words[places[0]].start : words[places[0]].end].islower():
                    phrases = [one for one in phrases if not one.text.isupper()] or phrases  # toe, not TOE
                hits.append(Hit(tuple(dict.fromkeys(one.term for one in phrases)), places, phrases[0].loose))
        return sorted(hits, key=lambda hit: hit.places)


def _tail(words: Sequence[Word], keys: tuple[str, ...], at: int, tail: tuple[str, ...]) -> range | None:
    for place in range(at, min(len(keys), at + _GAP + 1)):
        if words[place].mark or keys[place] in JOINERS:
            break
        if keys[place : place + len(tail)] == tail:
            return range(place, place + len(tail))
    return None


def _is_ordinary(text: str, words: Sequence[Word], at: int) -> bool:
    """Whether it is the "hr" of "24 hr", the "pt" of "the pt's" or the "us" of "get us"."""
    word, before = words[at], words[at - 1].key if at and not words[at].mark else ""
    if before[:1].isdigit() or (word.key in JOINERS and before):
        return True
    lower = not text[word.start : word.end].isupper()
    return lower and ((word.key == "pt" and word.definite) or (word.key == "us" and before in _BEFORE_US))


def _in_prose(phrase: Phrase, text: str, word: Word, expected: Container[Term]) -> bool:
    if phrase.term in expected:
        return True
    short = len(phrase.text) <= 4 and phrase.text.isupper()
    return not phrase.loose and not (short and text[word.start : word.end].islower())
