"""A table of named things (red flags, or treatments), and finding them in text.

A term is found by its words in any order, so "stiffness of the neck" is "neck stiffness".
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from authoring.language.vocabulary import Row, Vocabulary
from authoring.language.words import Token, fold, word_set, words

_ENDINGS = (
    "iness",
    "ness",
    "ment",
    "ing",
    "ful",
    "ion",
    "ive",
    "age",
    "ed",
    "ly",
    "ic",
    "ia",
    "al",
    "e",
    "y",
    "a",
)
_SHORTEST_STEM = 4
_PUNCTUATION = re.compile(r"[,;:()\[\]!?\n。；，：]|\.\s|\s[-–—]\s")
_LINKS = word_set(
    "a an the of in on at to for from is are was were be been being has have had do does did his her their "
    "my your its this that it he she they him patient into over as by"
)
# A term's words may have others between them, but never one of these.
_BARRIERS = word_set("and or with plus but then if no not without non low high normal stop avoid give start")
# A comma after one of these does not end the phrase: "sudden, severe headache".
_ADJECTIVES = word_set(
    "sudden onset severe acute new hot red hard firm fixed painless cold tender crushing tearing"
)
_DENIALS = word_set("no not without nil")
_IN_ORDER = word_set("and with no non")
_LONGEST_GAP = 2


@dataclass(eq=False)
class Concept:
    name: str
    words: list[str] = field(default_factory=list)
    withdrawal_words: list[str] = field(default_factory=list)
    parents: list["Concept"] = field(default_factory=list)
    also_met_by: list[tuple["Concept", ...]] = field(default_factory=list)
    """Other things that are enough for this one, alone or together."""
    needs_detail: bool = False
    """So wide that a word before it in a policy's name changes its meaning, as with "vesicular rash"."""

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


class Hit(NamedTuple):
    concept: Concept
    withdrawal: bool
    start: int
    end: int
    words: tuple[Word, ...]


class _Term(NamedTuple):
    stems: tuple[str, ...]
    concept: Concept | None
    """None for a look-alike, such as "hay fever", whose words are then part of no shorter term."""
    withdrawal: bool


def unscored_words(vocabulary: Vocabulary, thing: str) -> list[str]:
    """The words in a policy's name for a red flag or a treatment that a doctor need not repeat."""
    rows = list(vocabulary.rows("unscored-words"))
    for row in rows:
        if row["in_a"] not in ("red flag", "treatment"):
            raise row.problem(f"'{row['in_a']}' is not a kind of name.", "Write red flag or treatment.")
    return [word for row in rows if row["in_a"] == thing for word in row.items("words")]


class Stems:
    """Reduces words to the forms that are compared: endings off, and equivalent words made one."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._same = {
            fold(other): f"{fold(other)}." if row["word"] == "-" else _without_ending(fold(row["word"]))
            for row in vocabulary.rows("equivalent-words")
            for other in row.items("same_as")
        }
        self._stem = lru_cache(maxsize=1 << 15)(self._stem_of)

    def _stem_of(self, folded: str) -> str:
        """Empty for a linking word."""
        return "" if folded in _LINKS else self._same.get(folded) or _without_ending(folded)

    def of(self, text: str) -> tuple[str, ...]:
        stems = tuple(filter(None, map(self._stem, words(text))))
        return (*stems, "a") if text.lower().endswith("vitamin a") else stems

    def words(self, text: str, tokens: list[Token]) -> list[Word]:
        found: list[Word] = []
        phrase, after, previous = 0, 0, ""
        for folded, start, end in tokens:
            between = text[after:start]
            if between != " " and not (between == ", " and previous in _ADJECTIVES):
                phrase += bool(_PUNCTUATION.search(between))
            if stem := "a" if (previous, folded) == ("vitamin", "a") else self._stem(folded):
                found.append(Word(stem, start, end, phrase))
            after, previous = end, folded
        return found


def _without_ending(word: str) -> str:
    if word.endswith(_ENDINGS):
        for ending in _ENDINGS:
            if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= _SHORTEST_STEM:
                return stem[:-1] if ending in ("ing", "ed") and stem.endswith(("pp", "tt", "gg")) else stem
    return word


class Concepts:
    """The concepts of some tables. A row that repeats a name adds to it; the name `-` lists look-alikes."""

    def __init__(self, rows: Sequence[Row], stems: Stems) -> None:
        self.stems = stems
        self.by_name: dict[str, Concept] = {}
        self._terms: dict[str, list[_Term]] = {}
        for row, concept in [(row, self._read(row)) for row in rows]:
            if concept and row["counts_as"]:
                concept.parents += [self.named(name, row) for name in row.items("counts_as")]
            if concept and row["also_met_by"]:
                concept.also_met_by += [
                    tuple(self.named(name, row) for name in together.split("+"))
                    for together in row.items("also_met_by")
                ]

    def _read(self, row: Row) -> Concept | None:
        name, terms, concept = row["name"], row.items("words"), None
        if not name:
            raise row.problem("this row has no name.", "Put the name in the first column.")
        if name != "-":
            if not (concept := self.by_name.get(name.lower())):
                concept = self.by_name[name.lower()] = Concept(name)
                self.add(name, concept)
            concept.words += terms
            concept.needs_detail |= row["needs_detail"].lower() == "yes"
            for term in row.items("withdrawal_words") if row["withdrawal_words"] else ():
                concept.withdrawal_words.append(term)
                self.add(term, concept, withdrawal=True)
        for term in terms:
            self.add(term, concept)
        return concept

    def named(self, name: str, row: Row) -> Concept:
        if concept := self.by_name.get(name.strip().lower()):
            return concept
        raise row.problem(
            f"no row is named '{name.strip()}'.", "Use a name from the first column, or add a row for it."
        )

    def add(self, text: str, concept: Concept | None, withdrawal: bool = False) -> None:
        if stems := self.stems.of(text):
            # Filed under its longest word, which is seldom a common one.
            self._terms.setdefault(max(stems, key=len), []).append(_Term(stems, concept, withdrawal))

    def knows(self, text: str) -> bool:
        stems = self.stems.of(text)
        return any(term.stems == stems for term in self._terms.get(max(stems, key=len, default=""), ()))

    def find(self, words: list[Word]) -> list[Hit]:
        """The terms among the words, in order. A term inside a longer one is not reported."""
        present = {word.stem for word in words}
        possible = {
            stem: [term for term in self._terms[stem] if present.issuperset(term.stems)]
            for stem in present
            if stem in self._terms
        }
        found = [
            (term, places)
            for at, word in enumerate(words)
            for term in possible.get(word.stem, ())
            if (places := _places(term, words, at))
        ]
        alike = {place: places for term, places in found if not term.concept for place in places}
        covering: dict[int, list[tuple[int, ...]]] = {}
        for _, places in found:
            for place in places:
                covering.setdefault(place, []).append(places)
        hits = (
            Hit(
                term.concept,
                term.withdrawal,
                words[places[0]].start,
                words[places[-1]].end,
                tuple(words[at] for at in places),
            )
            for term, places in found
            if term.concept
            and not _is_hidden(places, covering[places[-1]], words)
            and all(set(alike.get(place, ())) < set(places) for place in places)
        )
        return sorted(dict.fromkeys(hits), key=lambda hit: (hit.start, -hit.end))

    def complete(self, typed: str, limit: int) -> list[str]:
        """Names that start as typed, then those with a word that does, then those with such another name."""
        if not (typed := " ".join(typed.lower().split())):
            return []
        ranked = []
        for concept in self.by_name.values():
            for terms in ([concept.name, *concept.words], concept.withdrawal_words):
                listed = f" {' '.join(terms)}".lower()
                if f" {typed}" in listed:
                    in_name = f" {typed}" in f" {terms[0].lower()}"
                    ranked.append((not listed.startswith(typed, 1), not in_name, len(terms[0]), terms[0]))
        return [name[0].upper() + name[1:] for *_, name in sorted(ranked)[:limit]]


def _places(term: _Term, words: list[Word], at: int) -> tuple[int, ...]:
    """The tightest set of words around `at` that spells the term, within one phrase."""
    if len(stems := term.stems) == 1:
        return (at,)
    first = at - stems.index(words[at].stem)
    run = words[max(first, 0) : first + len(stems)]
    if tuple(word.stem for word in run) == stems and run[0].phrase == run[-1].phrase:
        return tuple(range(first, first + len(stems)))

    if not term.concept or not _IN_ORDER.isdisjoint(stems) or max(map(len, stems)) == 1:
        return ()
    width = len(stems) + (0 if _DENIALS.intersection(stems) or min(map(len, stems)) == 1 else _LONGEST_GAP)
    takes = (_take(stems, words, start, width) for start in range(max(0, at - width + 1), at + 1))
    return min((places for places in takes if at in places), key=_width, default=()) or _shared(
        stems, words, at
    )


def _shared(stems: tuple[str, ...], words: list[Word], at: int) -> tuple[int, ...]:
    """A word that two terms share: "chest and abdominal pain", "weakness of the arm and leg"."""
    for first in (at - 3, at) if len(stems) == 2 else ():
        run = words[max(first, 0) : first + 4]
        if len(run) == 4 and run[0].phrase == run[3].phrase and {run[0].stem, run[3].stem} == set(stems):
            ends_phrase = first + 4 == len(words) or words[first + 4].phrase != run[0].phrase
            head_last = run[1].stem in ("and", "or") and run[3].stem == stems[1]
            head_first = run[2].stem in ("and", "or") and ends_phrase
            if (head_last or head_first) and _BARRIERS.isdisjoint((*stems, run[2 if head_last else 1].stem)):
                return first, first + 3
    return ()


def _take(stems: tuple[str, ...], words: list[Word], start: int, width: int) -> tuple[int, ...]:
    wanted, places = list(stems), []
    for place, word in enumerate(words[start : start + width], start):
        if word.phrase != words[start].phrase:
            break
        if word.stem in wanted:
            wanted.remove(word.stem)
            places.append(place)
        elif place == start or word.stem in _BARRIERS:
            break
    return () if wanted else tuple(places)


def _width(places: tuple[int, ...]) -> int:
    return places[-1] - places[0] + 1


def _is_hidden(places: tuple[int, ...], others: list[tuple[int, ...]], words: list[Word]) -> bool:
    """Whether it is a piece of another term: "vitamin K (antagonist)", "no pulse (deficit)"."""
    is_denial = words[places[0]].stem in _DENIALS
    return any(
        (len(places) < len(other) == _width(other) and other[0] <= places[0])
        or (is_denial and places[0] < other[0] and places[-1] < other[-1])
        for other in others
    )
