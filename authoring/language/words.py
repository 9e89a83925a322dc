"""Cutting text into words, and folding the spellings of one word into one form.

Folded words are for comparing, never for showing: `diabetes` folds to `diabete`.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

_GREEK = {"α": "alpha", "β": "beta", "γ": "gamma", "δ": "delta", "ε": "epsilon", "κ": "kappa", "λ": "lambda"}
_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ß": "ss", "μ": "u", "ı": "i", "’": "'", "‘": "'", "ʼ": "'", **_GREEK}
)
_ALONE = "".join(_GREEK) + "\u3400-\u9fff"
# A number; a Greek letter or Chinese character; or a word, which may hold digits (B12) and an apostrophe.
_WORD = re.compile(
    rf"\d+(?:\.\d+)?|[{_ALONE}]|[^\W\d_](?:[a-zA-Z0-9]+|[^\W_{_ALONE}]|[\u0300-\u036f])*+"
    r"(?:['’‘ʼ](?i:s|t|d|m|ve|re|ll)\b)?"
)
# The same for the usual text, in half the time.
_ASCII_WORD = re.compile(r"[a-zA-Z][a-zA-Z0-9]*+(?:'(?i:s|t|d|m|ve|re|ll)\b|)|\d+(?:\.\d+)?", re.ASCII)
_BRITISH = [
    (re.compile(pattern), american)
    for pattern, american in (
        (r"[ao]e(?=.)", "e"),
        (r"(?<=...)our(?=$|s$|al|ed$|ing$|less|ation|ab|ite)", "or"),
        (r"(?<=..[bt])re(?=s?$)", "er"),
        (r"(?<=...[iy])s(?=ation|ed$|ers?$|ing$|e$)", "z"),
        (r"sulph", "sulf"),
        (r"leuco", "leuko"),
        (r"gramme(?=s?$)", "gram"),
        (r"(?<=...[ae])ll(?=ed$|ing$|ers?$)", "l"),
    )
]
_MAYBE_BRITISH = re.compile(r"[ao]e|our|res?$|[iy]s[aei]|sulph|leuco|gramme|ll[ei]")
_IRREGULAR = {
    word: pair.split(">")[1]
    for pair in """
    feet>foot teeth>tooth children>child women>woman men>man lice>louse calves>calf
    emboli>embolus thrombi>thrombus calculi>calculus bronchi>bronchus nevi>nevus fungi>fungus
    bacilli>bacillus menisci>meniscus fundi>fundus testes>testis varices>varix apices>apex
    diverticula>diverticulum atria>atrium bacteria>bacterium ganglia>ganglion phalanges>phalanx
    metastases>metastasis crises>crisis analyses>analysis
    lentigines>lentigo condylomata>condyloma comedones>comedone
    gases>gas viruses>virus sinuses>sinus fetuses>fetus boluses>bolus lenses>lens
    aches>ache headaches>headache backaches>backache earaches>earache toothaches>toothache
    calories>calorie caries>caries rabies>rabies scabies>scabies facies>facies series>series
    does>does goes>go has>has was>was its>its yes>yes aids>aids hives>hives news>news
    pneumoniae>pneumoniae influenzae>influenzae malariae>malariae mumps>mumps shingles>shingles
    hers>hers always>always pancreas>pancreas sometimes>sometimes perhaps>perhaps lens>lens
    disk,disks>disc grey>gray mould>mold manoeuvre,manoeuvres,maneuvre>maneuver diarrhoea>diarrhea
    dont,doesnt,didnt,isnt,wasnt,arent,hasnt,havent>not cant>cannot
    """.split()  # noqa: SIM905
    for word in pair.split(">")[0].split(",")
}


class Token(NamedTuple):
    word: str
    """Folded. The spelling as written is `text[start:end]`."""
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Mention:
    """A place where a text names something."""

    start: int
    end: int
    name: str
    negated: bool = False


@lru_cache(maxsize=1 << 16)
def fold(word: str) -> str:
    """One form for a word's cases, accents, British and American spellings, plural and possessive."""
    word = word.lower()
    if not word.isascii():
        decomposed = unicodedata.normalize("NFKD", word)
        word = "".join(char for char in decomposed if not unicodedata.combining(char)).translate(_LETTERS)
    if "'" in word:
        if word.endswith("n't"):
            return "cannot" if word == "can't" else "not"
        word = word.partition("'")[0]
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if len(word) > 4 and _MAYBE_BRITISH.search(word):
        word = _singular(word)
        for pattern, american in _BRITISH:
            word = pattern.sub(american, word)
        return _IRREGULAR.get(word, word)
    return _singular(word)


def _singular(word: str) -> str:
    if len(word) < 4 or word in _IRREGULAR:
        return _IRREGULAR.get(word, word)
    if word.endswith("ae"):
        return word[:-1]
    if word[-1] != "s" or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("oses") and len(word) > 7 and not word.endswith(("poses", "rdoses", "closes")):
        return word[:-2] + "is"
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "shes", "ches", "xes")) else word[:-1]


def tokens(text: str) -> list[Token]:
    """The folded words of a text, with their places. Hyphens, slashes and underscores separate words."""
    pattern = _ASCII_WORD if text.isascii() else _WORD
    return [Token(fold(found[0]), *found.span()) for found in pattern.finditer(text)]


def written(text: str) -> list[str]:
    """The same words as `tokens` gives, as they were written."""
    return (_ASCII_WORD if text.isascii() else _WORD).findall(text)


def words(text: str) -> tuple[str, ...]:
    """The same words as `tokens` gives, without their places, and several times faster."""
    return tuple(map(fold, written(text)))


def word_set(text: str) -> frozenset[str]:
    """For constants: the folded words of a list written with spaces."""
    return frozenset(words(text))


class Phrases(Generic[T]):
    """Finds known phrases among folded words, in time linear in the number of words."""

    def __init__(self, entries: Iterable[tuple[str, T]] = ()) -> None:
        self._values: dict[tuple[str, ...], list[T]] = {}
        self._longest: dict[str, int] = {}
        for phrase, value in entries:
            self.add(phrase, value)

    def add(self, phrase: str, value: T) -> None:
        if key := words(phrase):
            values = self._values.setdefault(key, [])
            if value not in values:
                values.append(value)
            self._longest[key[0]] = max(len(key), self._longest.get(key[0], 0))

    def get(self, folded: Sequence[str]) -> list[T]:
        """The values of exactly this phrase, in the order in which they were added."""
        return self._values.get(tuple(folded), [])

    def find(self, folded: Sequence[str]) -> Iterator[tuple[int, int, list[T]]]:
        """The longest phrases, left to right and not overlapping: first word, word after, values."""
        if self._longest.keys().isdisjoint(folded):
            return
        folded, after = tuple(folded), 0
        for first, word in enumerate(folded):
            if first >= after and word in self._longest:
                for end in range(min(len(folded), first + self._longest[word]), first, -1):
                    if values := self._values.get(folded[first:end]):
                        yield first, end, values
                        after = end
                        break
