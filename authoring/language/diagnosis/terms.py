"""Reducing the name of a disease to terms that do not depend on how it was worded.

"Torsion of the left ovary" and "left ovarian torsion" have the same terms, and so the same key.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import chain
from typing import NamedTuple

from authoring.language.diagnosis.abbreviations import Abbreviations
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import fold, word_set, words, written

_DROPPED = word_set(
    "of the an and with in to by due secondary caused from induced related associated type form"
    " subtype sided nos unspecified gland my his her their your"
)
# These make one word with their neighbour, so that "pseudo-gout" and "flu-like" hold neither gout nor flu.
_PREFIXES = word_set(
    "non pseudo pre post anti para peri sub supra hyper hypo intra extra inter trans retro epi endo poly"
    " multi hemi pan neuro gastro cardio cerebro osteo broncho tracheo naso oro veno arterio athero thrombo"
    " myelo lympho leuko hepato vaso vesico tubo tubulo utero feto sacro fronto temporo myo fibro adeno"
    " auto immuno micro macro pyelo glomerulo meningo vulvo kerato spondylo pneumo hemo patello recto re"
)
_SUFFIXES = word_set("like negative free")
_NUMERALS = "i ii iii iv v vi vii viii ix x xi xii xiii".split()  # noqa: SIM905
_ORDINALS = "first second third fourth fifth sixth seventh".split()  # noqa: SIM905
_NUMBERS = {
    name: str(n) for names in (_NUMERALS, _ORDINALS) for n, name in enumerate(names, 1) if name != "x"
}
_LETTERED_NUMERAL = re.compile(r"(I{1,3}|IV|VI{0,3}|IX)([A-Ha-z]\d?)")
_NUMBERED = word_set("type grade class stage group complex factor hepatitis vitamin hemophilia influenza")
_AFTER_A_NUMBER = re.compile(r"[b-z]\d{0,2}|a\d|year|month|week|day|hour|time|mg|cm|mm")
# Beside these, "I" is the speaker and not a numeral.
_VERBS = word_set(
    "am was have had do did not cannot can could would will should think believe suspect feel felt take took"
    " get got know use also and but so that when if as"
)
_ORDINAL_ENDINGS = word_set("st nd rd th")
_SPECIAL = _PREFIXES | _SUFFIXES | {"a", "secondary", *_NUMBERS}

_IT_DEPENDS = ("?",)
"""Stands in for the terms of a word that cannot be read without its neighbours."""


class Reading(NamedTuple):
    terms: tuple[str, ...]
    pieces: list[tuple[str, ...]]
    ends: dict[int, int]
    origin: Sequence[int]

    def spans(self) -> list[tuple[int, int]]:
        """For each term, the first and the last written word that it came from."""
        return [
            (self.origin[at], self.origin[self.ends.get(at, at + 1) - 1])
            for at, piece in enumerate(self.pieces)
            for _ in piece
        ]


@lru_cache(maxsize=1 << 16)
def term_key(term: str) -> int:
    return int.from_bytes(blake2b(term.encode(errors="replace"), digest_size=6).digest())


def key_of(terms: Iterable[str]) -> int:
    """The same number for the same terms in any order. Adding keys gives the key of the terms together."""
    return sum(map(term_key, terms))


class Terms:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.abbreviations = vocabulary.index(Abbreviations)
        self._same: dict[str, tuple[str, ...]] = {}
        self._phrases: dict[str, list[tuple[tuple[str, ...], tuple[str, ...]]]] = {}
        self._implies: dict[str, list[str]] = {}
        for row in vocabulary.rows("diagnosis-words"):
            terms = words(row["word"])
            for other in row.items("same"):
                if len(folded := words(other)) == 1:
                    self._same[folded[0]] = terms
                elif folded:
                    self._phrases.setdefault(folded[0], []).append((folded, terms))
            if row["implies"] and len(terms) != 1:
                raise row.problem(
                    "only a single word can imply others.", "Put a longer name in diagnoses.tsv."
                )
            for implied in words(row["implies"]):
                self._implies.setdefault(terms[0], []).append(implied)
        for phrases in self._phrases.values():
            phrases.sort(key=lambda entry: -len(entry[0]))
        self._plain = lru_cache(maxsize=1 << 15)(self._plain_terms)

    def of(self, text: str, *, expand: bool = True) -> tuple[str, ...]:
        """The terms of a name. With `expand`, abbreviations give way to their usual meanings."""
        return self.read(written(text), expand=expand).terms

    def implied(self, terms: Iterable[str]) -> frozenset[str]:
        """The terms with all that they imply: sigmoid implies colon, and carcinoma a malignant tumour."""
        found = set(terms)
        waiting = list(self._implies.keys() & found)
        while waiting:
            new = set(self._implies.get(waiting.pop(), ())) - found
            found |= new
            waiting += new
        return frozenset(found)

    def read(self, raw: Sequence[str], *, expand: bool = True, prose: bool = False) -> Reading:
        folded, origin = self._folded(raw, prose) if expand else (list(map(fold, raw)), range(len(raw)))
        pieces = list(map(self._plain, folded))
        ends = {}
        for at in [at for at, piece in enumerate(pieces) if piece is _IT_DEPENDS]:
            if pieces[at] is not _IT_DEPENDS:
                continue
            if folded[at] in _SUFFIXES and (held := [n for n in range(max(0, at - 4), at) if pieces[n]]):
                *rest, last = pieces[held[-1]]
                pieces[held[-1]], pieces[at] = (*rest, last + folded[at]), ()
                continue
            ends[at], pieces[at] = self._phrase(folded, at) or self._in_context(
                folded, at, raw[origin[at] : origin[at] + 2]
            )
            pieces[at + 1 : ends[at]] = [()] * (ends[at] - at - 1)
        return Reading(tuple(chain.from_iterable(pieces)), pieces, ends, origin)

    def _folded(self, raw: Sequence[str], prose: bool) -> tuple[list[str], Sequence[int]]:
        """The folded words with abbreviations spelled out, and the written word that each came from."""
        folded, known = list(map(fold, raw)), self.abbreviations.folded
        if known.isdisjoint(folded):
            return folded, range(len(raw))
        expanded: list[str] = []
        origin: list[int] = []
        done = 0
        for index in [index for index, word in enumerate(folded) if word in known]:
            if (short := self.abbreviations.at(raw, index, prose=prose)) and short.usual:
                meaning = short.usual_words
                expanded += [*folded[done:index], *meaning]
                origin += [*range(done, index), *[index] * len(meaning)]
                done = index + 1
        return expanded + folded[done:], [*origin, *range(done, len(raw))]

    def _phrase(self, folded: list[str], at: int) -> tuple[int, tuple[str, ...]] | None:
        for phrase, terms in self._phrases.get(folded[at], ()):
            if tuple(folded[at : at + len(phrase)]) == phrase:
                return at + len(phrase), terms
        return None

    def _plain_terms(self, word: str) -> tuple[str, ...]:
        return _IT_DEPENDS if word in self._phrases else self._single(word)

    def _single(self, word: str) -> tuple[str, ...]:
        if word in self._same:
            return self._same[word]
        if word in _SPECIAL or word[:1].isdigit():
            return _IT_DEPENDS
        if word in _DROPPED:
            return ()
        for prefix in ("non", "post"):
            if word.startswith(prefix) and (rest := self._same.get(word.removeprefix(prefix))):
                return (prefix + "".join(rest),)
        return (
            _IT_DEPENDS
            if len(word) < 6 and _LETTERED_NUMERAL.fullmatch(word[:-1].upper() + word[-1:])
            else (word,)
        )

    def _in_context(self, folded: list[str], at: int, spelled: Sequence[str]) -> tuple[int, tuple[str, ...]]:
        word, end = folded[at], at + 1
        following = folded[end] if end < len(folded) else ""
        labels = at > 0 and (not following or folded[at - 1] in _NUMBERED)
        if (alone := self._single(word)) is not _IT_DEPENDS:
            return end, alone
        if word in _PREFIXES and following and following not in _DROPPED:
            joined = self._single(word + following)
            return end + 1, (word + following,) if joined is _IT_DEPENDS else joined
        if word == "secondary":
            return end, () if following == "to" else (word,)
        if word == "a":
            return end, (word,) if labels or (at > 0 and spelled[0] == "A") else ()
        if word == "i" and not labels and (at == 0 or following in _VERBS or folded[at - 1] in _VERBS):
            return end, ("me",)
        if word in _ORDINALS and following == "disease":
            return end, (word,)
        if word in _NUMBERS or word[:1].isdigit():
            number = _NUMBERS.get(word, word)
            if (
                following in _ORDINAL_ENDINGS
                and word.isdigit()
                and folded[end + 1 : end + 2] != ["elevation"]
            ):
                return end + 1, (number,)
            if (
                _AFTER_A_NUMBER.fullmatch(following)
                or (following == "a" and (labels or spelled[-1] == "A"))
                or folded[end : end + 2] == ["a"]
            ):
                return end + 1, (number + following,)
            return end, (number,)
        if labels and (lettered := _LETTERED_NUMERAL.fullmatch(spelled[0])):
            return end, (_NUMBERS[lettered[1].lower()] + lettered[2].lower(),)
        return end, (word,)
