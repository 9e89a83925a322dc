"""The request tables, indexed by their words."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from authoring.format.case import Kind
from authoring.language.requests.phrases import Mark, Phrase, Phrasebook, Word
from authoring.language.requests.terms import ASPECT_ROLES, Term, Terms
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import fold, tokens, word_set, written

_DEFINITE = word_set("the your his her their my")
_SKIPPED = _DEFINITE | word_set("a an any some you he she they very really")
_LETTERED = word_set("hepatitis hep vitamin vit influenza immunoglobulin group chromogranin ss")
# Their plain forms mean something else.
_UNFOLDED = re.compile(
    "bloods|runs|contacts|spirits|glasses|voices|plantars|sugars|shots|balls|hearing"
    "|resps|pills|sores|tightenings"
)
_IRREGULAR = {
    form: pair.split(">")[1]
    for pair in """
    been,being>be felt>feel found>find saw,seen>see ate,eaten>eat drank,drunk>drink came>come brought>bring
    lying,lay>lie made>make took,taken>take went,gone>go got,gotten>get threw,thrown>throw lost>lose
    woke,woken>wake slept>sleep bled>bleed fed>feed breastfed>breastfeed broke,broken>break began,begun>begin
    grew,grown>grow flew,flown>fly ran>run kept>keep stuck>stick fell,fallen>fall bitten>bite gave,given>give
    heard>hear caught>catch thought>think told>tell said>say wore,worn>wear doing,did,does,done>do
    having,had,has>have
    """.split()  # noqa: SIM905
    for form in pair.split(">")[0].split(",")
}
_MARKS = (
    (Mark.SENTENCE, re.compile(r"[?!;\n。？]|\.\W")),
    (Mark.OPEN, re.compile(r"[:(\[]")),
    (Mark.CLOSE, re.compile(r"[)\]]")),
    (Mark.COMMA, re.compile(r"[,—–，、]|\s-|-\s")),
    (Mark.SLASH, re.compile(r"[/&+]")),
)
_ALTERNATIVES = re.compile(r"[^/]{2,}(?:/[^/]+)+|\d(?:/\w+)+")


class Lexicon:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.terms = Terms(vocabulary)
        self._verbs = dict(_IRREGULAR)
        ordinary = set()
        self.order_words: set[str] = set()
        """The ordinary words that may be part of a test's name."""
        for row in vocabulary.rows("ordinary-words"):
            listed = [fold(word) for word in row.items("words")]
            if row["kind"].endswith("verb"):
                self._verbs.update((form, verb) for verb in listed for form in _inflections(verb))
            if row["kind"] != "clinical verb":
                ordinary.update(listed)
            if row["kind"] == "orders":
                self.order_words.update(listed)
        self.key = lru_cache(maxsize=1 << 15)(self._key)
        self.ordinary = frozenset(map(self.key, ordinary)) | _SKIPPED
        self.talk, self.clinic, self.answers = Phrasebook(), Phrasebook(), Phrasebook()
        self._anchors: dict[Term, set[str]] = defaultdict(set)
        for term in sorted(self.terms, key=lambda term: term.kind is None):
            self._index(term)
        self.corrected = lru_cache(maxsize=1 << 12)(self._corrected)

    def book(self, kind: Kind) -> Phrasebook:
        return self.talk if kind == "history" else self.clinic

    def words(self, text: str) -> list[Word]:
        """The words that matter, with verbs in their plain form and no articles or pronouns."""
        found: list[Word] = []
        after, mark, definite = 0, Mark.NONE, False
        for _, start, end in tokens(text):
            gap, after = text[after:start], end
            follows_initial = found and found[-1].end - found[-1].start == 1 and gap.startswith(".")
            if gap != " " and not (follows_initial and text[start].islower()):
                mark = max(mark, _mark(gap))
            key = self.key(text[start:end])
            if key in _SKIPPED and not (key == "a" and _is_letter(text, start, found)):
                definite = key in _DEFINITE
                continue
            found.append(Word(key, start, end, mark, definite))
            mark, definite = Mark.NONE, False
        return found

    def keys(self, text: str) -> frozenset[str]:
        """The same words, unordered and much faster."""
        return frozenset(map(self.key, written(text)))

    def anchors(self, term: Term) -> set[str]:
        """Words of which a text must hold one, if it names the term."""
        return self._anchors[term]

    def _key(self, word: str) -> str:
        if _UNFOLDED.fullmatch(lower := word.lower()):
            return lower
        folded = fold(word)
        return self._verbs.get(folded, folded)

    def _index(self, term: Term) -> None:
        books = [self.book(term.kind)] if term.kind else [self.talk, self.clinic]
        if term.role == "qualifier" and term.group not in ("side", "none"):
            books = [self.clinic]
        aspect = term.role in ASPECT_ROLES
        for listed, loose in (([term.name], aspect), (term.words, aspect), (term.question_words, True)):
            for text in listed:
                for head, tail in self._spelt_out(text):
                    # "Pt" and "mg" are seldom tests.
                    common = len(head) == 1 and len(text) == 2 and head[0] in self.ordinary
                    for book in books:
                        book.add(head, Phrase(term, text, tail, loose, common))
                    self._anchors[term].add(max(head + tail, key=len))
        for text in term.answer_words:
            for head, tail in self._spelt_out(text):
                self.answers.add(head, Phrase(term, text, tail, False))

    def _spelt_out(self, phrase: str) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
        """Each wording of a table's phrase, as the words before its gap and the words after."""
        if "/" not in phrase and "..." not in phrase:
            if keys := self._phrase_keys(phrase):
                yield keys, ()
            return
        choices = [part.split("/") if _ALTERNATIVES.fullmatch(part) else [part] for part in phrase.split()]
        for parts in product(*choices):
            head, _, tail = " ".join(parts).partition("...")
            if keys := self._phrase_keys(head):
                yield keys, self._phrase_keys(tail)

    def _phrase_keys(self, phrase: str) -> tuple[str, ...]:
        return tuple(
            key for word in written(phrase) if (key := self.key(word)) not in _SKIPPED or word == "A"
        )

    def _corrected(self, key: str, kind: Kind) -> str:
        """The known word for which this is a slip, else the word itself."""
        known = self.book(kind).known
        if len(key) < 5 or len(key) > 30 or not key.isalpha() or key in self.ordinary or key in known:
            return key
        if key in self.talk.known or key in self.clinic.known:
            return key
        near = sorted(word for word in known if word[0] == key[0] and len(word) > 4)
        near += sorted(word for word in self._verbs if word[0] == key[0] and len(word) > 6)
        near.sort(key=len, reverse=True)  # A letter is dropped more often than added: "creatnine".
        best = process.extractOne(key, near, scorer=OSA.distance, score_cutoff=1 if len(key) < 11 else 2)
        return self._verbs.get(best[0], best[0]) if best and is_slip(key, best[0]) else key


def is_slip(typed: str, word: str) -> bool:
    """Whether two words differ by no more than a typing mistake. Hypo- is no slip for hyper-."""
    if len(word) < 5 or not (typed + word).isalpha():
        return False
    if len(typed) <= 5 and sorted(typed) != sorted(word):
        return (
            False  # Short words that differ in a letter are other words: waist and wrist, fight and flight.
        )
    allowed = 2 if len(typed) >= 11 and typed[:5] == word[:5] else 1
    return typed[0] == word[0] and OSA.distance(typed, word, score_cutoff=allowed) <= allowed


@lru_cache(maxsize=256)
def _mark(gap: str) -> Mark:
    return next((mark for mark, pattern in _MARKS if pattern.search(gap)), Mark.NONE)


def _is_letter(text: str, start: int, before: list[Word]) -> bool:
    """The A of "hepatitis A" and "A/P" is no article."""
    return bool(before and before[-1].key in _LETTERED) or text[start + 1 : start + 2] == "/"


def _inflections(verb: str) -> Iterator[str]:
    stem = verb[:-1] if verb.endswith("e") else verb
    forms = [stem + "ed", verb + "ing", stem + "ing", verb + verb[-1] + "ed", verb + verb[-1] + "ing"]
    if verb.endswith("y"):
        forms.append(verb[:-1] + "ied")
    return (fold(form) for form in forms if len(form) > 4 or verb in ("use", "pee"))
