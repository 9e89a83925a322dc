"""A table of named things (red flags, or treatments), and finding them in text.

A term is found by its words in any order, so "stiffness of the neck" is "neck stiffness".
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from authoring.language.vocabulary import Row, Vocabulary
from authoring.language.words import fold, tokens, written

_ENDING = re.compile(r"(?<=.{4})(?:iness|ness|ment|ing|ful|ion|ive|age|ed|ly|ic|ia|al|e|y|a)$")
_PUNCTUATION = re.compile(r"[,;:()\[\]!?\n。；，：]|\.\s|\s[-–—]\s")
_LINKS = frozenset(
    map(
        fold,
        "a an the of in on at to for from is are was were be been being has have had his her their my your "  # noqa: SIM905
        "its this that it he she they i patient into over up as by".split(),
    )
)
# A term's words may have others between them, but never one of these.
_BARRIERS = frozenset("and or with plus but then if no not without non low high normal".split())  # noqa: SIM905
_DENIALS = frozenset({"no", "not", "without", "nil"})
_LONGEST_GAP = 2


@dataclass(eq=False)
class Concept:
    name: str
    row: Row
    words: list[str] = field(default_factory=list)
    withdrawal_words: list[str] = field(default_factory=list)
    parents: list["Concept"] = field(default_factory=list)
    also_met_by: list[tuple["Concept", ...]] = field(default_factory=list)
    """Other things that are enough for this one, alone or together."""

    @cached_property
    def kinds(self) -> frozenset["Concept"]:
        """Itself, and everything that it counts as."""
        seen, waiting = {self}, [self]
        while waiting:
            new = set(waiting.pop().parents) - seen
            seen |= new
            waiting += new
        return frozenset(seen)


class Word(NamedTuple):
    stem: str
    start: int
    end: int
    phrase: int
    """Goes up by one at each punctuation mark."""


class Term(NamedTuple):
    stems: tuple[str, ...]
    concept: Concept | None
    """None for a look-alike, such as "hay fever", which only hides the terms inside it."""
    withdrawal: bool = False


class Hit(NamedTuple):
    term: Term
    places: tuple[int, ...]
    """Which words, in the text's order."""


class Stems:
    """Reduces words to the forms that are compared: endings off, and equivalent words made one."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._same = {
            fold(other): _ENDING.sub("", fold(row["word"]))
            for row in vocabulary.rows("equivalent-words")
            for other in row.items("same_as")
        }
        self.stem = lru_cache(maxsize=1 << 15)(self._stem)

    def _stem(self, word: str) -> str:
        """Empty for a linking word."""
        folded = fold(word)
        return "" if folded in _LINKS else self._same.get(folded) or _ENDING.sub("", folded)

    def of(self, text: str) -> tuple[str, ...]:
        stems = [self.stem(word) for word in written(text)]
        if len(stems) > 1 and text.endswith((" A", " a")):
            stems[-1] = "a"
        return tuple(filter(None, stems))

    def words(self, text: str) -> list[Word]:
        found: list[Word] = []
        phrase = after = 0
        for _, start, end in tokens(text):
            if start - after > 1 or text[after:start] != " ":
                phrase += bool(_PUNCTUATION.search(text, after, start))
            after = end
            stem = self.stem(text[start:end])
            if not stem and text[start:end] in "Aa" and found and found[-1].stem == "vitamin":
                stem = "a"
            if stem:
                found.append(Word(stem, start, end, phrase))
        return found


class Concepts:
    """The concepts of some tables. A row that repeats a name adds to it; the name `-` lists look-alikes."""

    def __init__(self, rows: Iterable[Row], stems: Stems) -> None:
        self.stems = stems
        self.by_name: dict[str, Concept] = {}
        self._terms: dict[str, list[Term]] = {}
        rows = list(rows)
        for row in rows:
            self._read(row)
        for row in rows:
            if concept := self.by_name.get(row["name"].lower()):
                concept.parents += (self.named(name, row) for name in row.items("counts_as"))
                concept.also_met_by += (
                    tuple(self.named(name, row) for name in together.split(" + "))
                    for together in row.items("also_met_by")
                )

    def _read(self, row: Row) -> None:
        name, words, concept = row["name"], row.items("words"), None
        if not name:
            raise row.problem("this row has no name.", "Put the name in the first column.")
        if name != "-":
            concept = self.by_name.get(name.lower())
            if not concept:
                concept = self.by_name[name.lower()] = Concept(name, row)
                self.add(name, concept)
            concept.words += words
            for term in row.items("withdrawal_words"):
                concept.withdrawal_words.append(term)
                self.add(term, concept, withdrawal=True)
        for term in words:
            self.add(term, concept)

    def named(self, name: str, row: Row) -> Concept:
        if concept := self.by_name.get(name.strip().lower()):
            return concept
        raise row.problem(
            f"no row is named '{name}'.", "Use a name from the first column, or add a row for it."
        )

    def add(self, text: str, concept: Concept | None, withdrawal: bool = False) -> None:
        if stems := self.stems.of(text):
            # Filed under its longest word, which is seldom a common one.
            self._terms.setdefault(max(stems, key=len), []).append(Term(stems, concept, withdrawal))

    def find(self, words: list[Word]) -> list[Hit]:
        """The terms among the words, in order. A term inside a longer one is not reported."""
        present = {word.stem for word in words}
        hits = {
            Hit(term, places)
            for at, word in enumerate(words)
            for term in self._terms.get(word.stem, ())
            if present.issuperset(term.stems) and (places := _places(term.stems, words, at))
        }
        around: dict[int, list[Hit]] = {}
        for hit in hits:
            for place in hit.places:
                around.setdefault(place, []).append(hit)
        kept = (hit for hit in hits if not _is_hidden(hit, around, words))
        return sorted(
            (hit for hit in kept if hit.term.concept),
            key=lambda hit: (
                hit.places[0],
                -len(hit.places),
                hit.term.concept and hit.term.concept.name,
                hit.term.stems,
            ),
        )

    def complete(self, typed: str, limit: int) -> list[str]:
        """Names for what has been typed: those that start with it first, then those with a word that does."""
        typed = " ".join(typed.lower().split())
        if not typed:
            return []
        ranked = []
        for concept in self.by_name.values():
            for shown, terms in (
                (concept.name, concept.words),
                *((w, []) for w in concept.withdrawal_words[:1]),
            ):
                name, others = f" {shown.lower()}", f" {' '.join(terms).lower()}"
                fits = (name.startswith(f" {typed}"), f" {typed}" in name, f" {typed}" in others)
                if any(fits):
                    ranked.append((fits.index(True), len(shown), shown))
        return [name[0].upper() + name[1:] for *_, name in sorted(ranked)[:limit]]


def _places(stems: tuple[str, ...], words: list[Word], at: int) -> tuple[int, ...]:
    """The tightest set of words around `at` that spells the term, within one phrase."""
    if len(stems) == 1:
        return (at,)
    phrase, first = words[at].phrase, at - stems.index(words[at].stem)
    run = words[max(first, 0) : first + len(stems)]
    if tuple(word.stem for word in run) == stems and run[0].phrase == run[-1].phrase:
        return tuple(range(first, first + len(stems)))
    if "and" in stems or "with" in stems:
        return ()
    gap = 0 if _DENIALS.intersection(stems) else _LONGEST_GAP
    best: tuple[int, ...] = ()
    for start in range(max(0, at - len(stems) - gap + 1), at + 1):
        places = tuple(_take(stems, words, start, gap, phrase))
        if len(places) == len(stems) and at in places and (not best or _width(places) < _width(best)):
            best = places
    return best


def _take(stems: tuple[str, ...], words: list[Word], start: int, gap: int, phrase: int) -> Iterator[int]:
    wanted = Counter(stems)
    for place in range(start, min(len(words), start + len(stems) + gap)):
        word = words[place]
        if word.phrase != phrase:
            return
        if wanted[word.stem]:
            wanted[word.stem] -= 1
            yield place
        elif place == start or word.stem in _BARRIERS:
            return


def _width(places: tuple[int, ...]) -> int:
    return places[-1] - places[0] + 1


def _is_hidden(hit: Hit, around: dict[int, list[Hit]], words: list[Word]) -> bool:
    """ "Vitamin K antagonist" hides "vitamin K", and in "no visual loss" there is no "no vision"."""
    mine = set(hit.places)
    for other in around[hit.places[-1]]:
        if mine < set(other.places) and _width(other.places) == len(other.places):
            return True
        if (
            words[hit.places[0]].stem in _DENIALS
            and hit.places[0] < other.places[0]
            and other.places[-1] > hit.places[-1]
        ):
            return True
    return False
