"""Reducing the name of a disease to terms that do not depend on how it was worded.

"Torsion of the left ovary" and "left ovarian torsion" have the same terms, and so the same key.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b

from authoring.language.diagnosis.abbreviations import Abbreviations
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import Phrases, fold, word_set, words, written

_DROPPED = word_set(
    "of the an and with in to by due secondary caused from induced related associated type form"
    " subtype sided nos unspecified gland s"
)
# These make one word with their neighbour, so that "pseudo-gout" and "flu-like" hold neither gout nor flu.
_PREFIXES = word_set(
    "non pseudo pre post anti para peri sub supra hyper hypo intra extra inter trans retro epi endo poly"
    " multi hemi pan neuro gastro cardio cerebro osteo broncho tracheo naso oro veno arterio athero thrombo"
    " myelo lympho leuko hepato vaso vesico tubo tubulo utero feto sacro fronto temporo myo fibro adeno"
    " auto immuno micro macro pyelo glomerulo meningo vulvo kerato spondylo pneumo hemo patello ano recto"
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
_ORDINAL_ENDINGS = word_set("st nd rd th")
_SPECIAL = _PREFIXES | _SUFFIXES | {"a", "secondary", *_NUMBERS}

Span = tuple[int, int]
"""The first and the last written word that a term came from."""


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
        self._phrases: Phrases[tuple[str, ...]] = Phrases()
        self._implies: dict[str, list[str]] = {}
        for row in vocabulary.rows("diagnosis-words"):
            terms = words(row["word"])
            for other in row.items("same"):
                if len(folded := words(other)) == 1:
                    self._same[folded[0]] = terms
                else:
                    self._phrases.add(other, terms)
            if row["implies"] and len(terms) != 1:
                raise row.problem(
                    "only a single word can imply others.", "Put a longer name in diagnoses.tsv."
                )
            for implied in words(row["implies"]):
                self._implies.setdefault(terms[0], []).append(implied)
        self._plain = lru_cache(maxsize=1 << 15)(self._plain_terms)

    def of(self, text: str, *, expand: bool = True) -> tuple[str, ...]:
        """The terms of a name. With `expand`, abbreviations give way to their usual meanings."""
        return tuple(self.read(written(text), expand=expand)[0])

    def implied(self, terms: Iterable[str]) -> frozenset[str]:
        """The terms with all that they imply: sigmoid implies colon, and carcinoma a malignant tumour."""
        found = set(terms)
        waiting = list(self._implies.keys() & found)
        while waiting:
            new = set(self._implies.get(waiting.pop(), ())) - found
            found |= new
            waiting += new
        return frozenset(found)

    def read(
        self, raw: Sequence[str], *, expand: bool = True, prose: bool = False
    ) -> tuple[list[str], list[Span]]:
        """The terms of written words, and where each came from."""
        folded, origin = self._folded(raw, expand, prose)
        phrases = {first: (end, values[-1]) for first, end, values in self._phrases.find(folded)}
        terms: list[str] = []
        spans: list[Span] = []
        at = 0
        while at < len(folded):
            end = at + 1
            if at in phrases:
                end, found = phrases[at]
            elif (plain := self._plain(folded[at])) is not None:
                found = plain
            elif folded[at] in _SUFFIXES and terms:
                terms[-1] += folded[at]
                found = ()
            else:
                end, found = self._in_context(folded, at, raw[origin[at]])
            for term in found:
                terms.append(term)
                spans.append((origin[at], origin[end - 1]))
            at = end
        return terms, spans

    def _folded(self, raw: Sequence[str], expand: bool, prose: bool) -> tuple[list[str], Sequence[int]]:
        folded = list(map(fold, raw))
        if not expand or self.abbreviations.folded.isdisjoint(folded):
            return folded, range(len(raw))
        expanded: list[str] = []
        origin: list[int] = []
        for index, word in enumerate(folded):
            short = word in self.abbreviations.folded and self.abbreviations.at(raw, index, prose=prose)
            meaning = words(short.usual) if short and short.usual else (word,)
            expanded += meaning
            origin += [index] * len(meaning)
        return expanded, origin

    def _plain_terms(self, word: str) -> tuple[str, ...] | None:
        """None for a word whose terms depend on its neighbours."""
        if word in self._same:
            return self._same[word]
        if word in _SPECIAL or word[:1].isdigit():
            return None
        if word in _DROPPED:
            return ()
        for prefix in ("non", "post"):
            if word.startswith(prefix) and (rest := self._same.get(word.removeprefix(prefix))):
                return (prefix + "".join(rest),)
        return (
            None if len(word) < 6 and _LETTERED_NUMERAL.fullmatch(word[:-1].upper() + word[-1:]) else (word,)
        )

    def _in_context(self, folded: list[str], at: int, spelling: str) -> tuple[int, tuple[str, ...]]:
        word, end = folded[at], at + 1
        following = folded[end] if end < len(folded) else ""
        labels = at > 0 and (not following or folded[at - 1] in _NUMBERED)
        if word in _PREFIXES and following:
            return end + 1, self._plain(word + following) or (word + following,)
        if word == "secondary":
            return end, () if following == "to" else (word,)
        if word == "a":
            return end, (word,) if labels or (at > 0 and spelling == "A") else ()
        if word == "i" and not labels and not following.endswith(("ation", "ency", "ease", "drome")):
            return end, ("me",)
        if word in _NUMBERS or word[:1].isdigit():
            number = _NUMBERS.get(word, word)
            if (
                following in _ORDINAL_ENDINGS
                and word.isdigit()
                and folded[end + 1 : end + 2] != ["elevation"]
            ):
                return end + 1, (number,)
            if _AFTER_A_NUMBER.fullmatch(following) or (following == "a" and labels) or folded[end:] == ["a"]:
                return end + 1, (number + following,)
            return end, (number,)
        if labels and (lettered := _LETTERED_NUMERAL.fullmatch(spelling)):
            return end, (_NUMBERS[lettered[1].lower()] + lettered[2].lower(),)
        return end, (word,)
