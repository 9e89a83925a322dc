"""Finding diseases in running text, where a look-alike word must not count."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache

from authoring.language.diagnosis.comparing import Comparer
from authoring.language.diagnosis.mondo import is_acronym
from authoring.language.diagnosis.names import Name, Names
from authoring.language.negation import is_negated
from authoring.language.words import Mention, Token, fold, tokens, written

_BREAK = re.compile(r"[.;:!?]\s|[\n()]")
# Across these, words must come in a name's own order: "fever and yellow sputum" is not yellow fever.
_JOINT = re.compile(r"[,/]|\b(?:and|with|to|by|from|in|a|an)\b", re.IGNORECASE)
_NEXT_WORD = re.compile(r" (\w+)")
# "Torsion of the left ovary" is read without its side, and with the same number of words.
_INNER_SIDE = re.compile(r"\bof (?:the|his|her|my) (?:left|right)\b(?! (?:heart|ventricle|atrium))")
_HEADING = re.compile(r" ?[:=]")
_DEFINITION = re.compile(r"\(([A-Z]{2,5})\)")
_EPONYM = re.compile(
    r"((?:[A-Z][^\W\dA-Z]+(?:'s)?[- ]?)+) (?:disease|syndrome|thyroiditis|lymphoma|encephalopathy)"
)
_NOT_THE_DISEASE = re.compile(
    r"['’]? (?:sign|test|reflex|response|triad|phenomenon|ulcer|area|point|lines?|scale|score|criteria|tear"
    r"|hospital|university|clinic|wife|husband|mother|father)\b",
    re.IGNORECASE,
)
_LONGEST_CACHED = 2_000

Run = tuple[int, int, int]


class Scan:
    """A text's terms, with the runs of them that are known names."""

    def __init__(self, text: str, names: Names) -> None:
        self.text, self.raw, self._names = text, written(_INNER_SIDE.sub("of the the", text)), names
        self._reading = names.terms.read(self.raw, prose=True)
        self.terms = self._reading.terms
        self.known = names.lexicon.within(self.terms)

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        return self._reading.spans()

    @cached_property
    def _tokens(self) -> list[Token]:
        return tokens(self.text)

    def place(self, first: int, last: int) -> tuple[int, int]:
        """The characters from one written word to another."""
        return self._tokens[first].start, self._tokens[last].end

    def place_of(self, run: Run) -> tuple[int, int]:
        first, last = self.spans[run[0]][0], self.spans[run[1] - 1][1]
        return self.place(first - (first > 0 and self.raw[first - 1].lower() == "type"), last)

    def cuts_a_word(self, run: Run) -> bool:
        """Whether the run holds only a part of what one abbreviation stands for."""
        edges = (edge for edge in run[:2] if 0 < edge < len(self.spans))
        return any(self.spans[edge - 1] == self.spans[edge] for edge in edges)

    @cached_property
    def redefined(self) -> frozenset[str]:
        """The abbreviations that the text gives another meaning: "smooth muscle actin (SMA)"."""
        found = set()
        for definition in _DEFINITION.finditer(self.text):
            spelled = written(self.text[max(0, definition.start() - 120) : definition.start()])
            initials = "".join(word[0] for word in spelled[-len(definition[1]) :])
            meaning = self._names.read(definition[1]).bag
            if initials.upper() == definition[1] and not meaning.issubset(
                self._names.terms.of(" ".join(spelled[-6:]))
            ):
                found.add(definition[1])
        return frozenset(found)


class Prose:
    def __init__(self, comparer: Comparer) -> None:
        names = comparer.names
        self.comparer, self.names, self.lexicon = comparer, names, names.lexicon
        self._cached_scan = lru_cache(maxsize=2048)(lambda text: Scan(text, names))
        self._long_scan = lru_cache(maxsize=1)(lambda text: Scan(text, names))
        self._orders = lru_cache(maxsize=1024)(self._name_orders)
        self._clues = lru_cache(maxsize=1024)(self._clue_terms)
        self._short_forms = lru_cache(maxsize=1024)(self._lower_case_short_forms)
        self._eponyms = lru_cache(maxsize=1024)(self._eponym_terms)
        self._initials = lru_cache(maxsize=1024)(self._unexpanded)
        self._name_of = lru_cache(maxsize=1024)(lambda terms: names.of_terms("", terms))

    def _scan(self, text: str) -> Scan:
        return self._cached_scan(text) if len(text) <= _LONGEST_CACHED else self._long_scan(text)

    def find_all(self, text: str) -> list[Mention]:
        scan = self._scan(text)
        found = []
        for run in self._longest(scan, scan.known):
            start, end = scan.place_of(run)
            named = set(scan.terms[run[0] : run[1]])
            # With no diagnosis to look for, two letters are too little to go on.
            if end - start > 2 and not (
                named <= self.names.vague | self.names.details or named <= self.names.sites
            ):
                found.append(_mention(text, start, end, self.lexicon.names(run[2])[0]))
        return found

    def mentions(self, subjects: list[Name], text: str, name: str) -> list[Mention]:
        scan = self._scan(text)
        places = [place for wanted in subjects for place in self._places(wanted, scan)]
        found: list[Mention] = []
        for start, end in sorted(places, key=lambda place: (place[0], -place[1])):
            if not found or start >= found[-1].end:
                found.append(_mention(text, start, end, name))
        return found

    def _places(self, wanted: Name, scan: Scan) -> Iterator[tuple[int, int]]:
        literal = []
        if wanted.bag and wanted.bag.issubset(scan.terms):
            size, terms = len(wanted.terms), sorted(wanted.terms)
            starts = (at for at, term in enumerate(scan.terms) if term in terms)
            literal = [(at, at + size, 0) for at in starts if sorted(scan.terms[at : at + size]) == terms]
        if literal or (scan.known and self._holds_a_kind(wanted, scan)):
            for run in self._longest(scan, literal + scan.known, wanted):
                if not run[2] or self.comparer.compare(wanted, self._name_of(scan.terms[run[0] : run[1]])):
                    yield scan.place_of(run)
        if wanted.disease is None:
            return
        if not (initials := self._initials(wanted.disease)).isdisjoint(scan.raw):
            abbreviations = self.names.terms.abbreviations
            for index, word in enumerate(scan.raw):
                ours = word.lower() in abbreviations.by_spelling
                if word in initials - scan.redefined and (
                    not ours or abbreviations.at(scan.raw, index, prose=True)
                ):
                    yield scan.place(index, index)
        for eponym in self._eponyms(wanted.disease):
            if eponym[0] in scan.terms:
                yield from self._bare(eponym, scan)

    def _holds_a_kind(self, wanted: Name, scan: Scan) -> bool:
        """Whether the text names a kind of any disease that is inside the wanted name."""
        kinds = self._kinds(wanted)
        return any(not kinds.isdisjoint(self.lexicon.lineage(run[2])) for run in scan.known)

    def _kinds(self, wanted: Name) -> set[int]:
        return {
            core.disease
            for core in wanted.cores
            if core.disease == wanted.disease or not core.terms <= self.names.vague
        }

    def _eponym_terms(self, disease: int) -> frozenset[tuple[str, ...]]:
        """The people in its names: Crohn, Guillain-Barré."""
        found = map(_EPONYM.fullmatch, self.lexicon.names(disease))
        return frozenset(filter(None, (self.names.terms.of(name[1]) for name in found if name)))

    def _bare(self, eponym: tuple[str, ...], scan: Scan) -> Iterator[tuple[int, int]]:
        """ "My Crohn's" names the disease; "Cushing's triad", "Mr Wilson" and "sat down" do not."""
        taken = {at for run in scan.known for at in range(run[0], run[1])}
        for at in range(len(scan.terms)):
            if scan.terms[at : at + len(eponym)] == eponym and at not in taken:
                start, end = scan.place_of((at, at + len(eponym), 0))
                telling = (
                    len(eponym) > 1 or end - start > 7 or "'" in scan.text[start : end + 1].replace("’", "'")
                )
                if telling and not _NOT_THE_DISEASE.match(scan.text, end):
                    yield start, end

    def touches(self, wanted: Name, text: str) -> bool:
        """False when a text has nothing to do with a diagnosis, which is quick to see."""
        scan = self._scan(text)
        if not self._clues(wanted).isdisjoint(self.names.terms.implied(scan.terms)):
            return True
        # Prose is stricter about abbreviations than an answer is.
        return self._holds_a_kind(wanted, scan) or any(
            not self._short_forms(kind).isdisjoint(map(str.lower, scan.raw)) for kind in self._kinds(wanted)
        )

    def _clue_terms(self, wanted: Name) -> frozenset[str]:
        """The most telling terms of each of its names."""
        names = [name for core in wanted.main for name in self.lexicon.names(core.disease)]
        clues: set[str] = set()
        for terms in (wanted.bag, *(frozenset(self.names.terms.of(name)) for name in names)):
            clues |= terms - self.names.unspecific or terms - self.names.details or terms
        clues.update(map(fold, self.comparer.initials(wanted)))
        return frozenset(clues - self.names.filler)

    def _lower_case_short_forms(self, disease: int) -> frozenset[str]:
        names = self.lexicon.names(disease)
        return frozenset(name.lower() for name in (*filter(is_acronym, names), *self.abbreviations(disease)))

    def abbreviations(self, disease: int) -> list[str]:
        """Ours whose usual meaning it is."""
        return self._usual.get(disease, [])

    @cached_property
    def _usual(self) -> dict[int | None, list[str]]:
        found: dict[int | None, list[str]] = {}
        for short in self.names.terms.abbreviations.by_spelling.values():
            found.setdefault(self.lexicon.find(self.lexicon.key(short.usual)), []).append(short.written)
        return found

    @cached_property
    def _unusual(self) -> dict[int | None, list[str]]:
        found: dict[int | None, list[str]] = {}
        for short in self.names.terms.abbreviations.by_spelling.values():
            for meaning in short.others:
                found.setdefault(self.lexicon.find(self.lexicon.key(meaning)), []).append(short.written)
        return found

    def _longest(self, scan: Scan, found: list[Run], wanted: Name | None = None) -> list[Run]:
        """The longest runs that really read as names, in order and not overlapping."""
        taken: set[int] = set()
        kept = []
        for run in sorted(found, key=lambda run: (run[0] - run[1], run[0], run[2])):
            covered = range(run[0], run[1])
            if taken.isdisjoint(covered) and self._reads_as_name(scan, run, wanted):
                taken.update(covered)
                kept.append(run)
        return sorted(kept)

    def _reads_as_name(self, scan: Scan, run: Run, wanted: Name | None) -> bool:
        start, end = scan.place_of(run)
        text, terms = scan.text[start:end], tuple(scan.terms[run[0] : run[1]])
        if scan.cuts_a_word(run) or (text.isupper() and text in scan.redefined):
            return False
        after = fold(following[1]) if (following := _NEXT_WORD.match(scan.text, end)) else ""
        # "Asthma clinic" gives asthma away, though it states no diagnosis.
        if after in self.names.changes or (wanted is None and after in self.names.changes_after):
            return False
        if len(text) < 3 and _HEADING.match(scan.text, end):
            return False
        if not _JOINT.search(text) and not _BREAK.search(text):
            return True
        if wanted and not run[2]:
            return terms == wanted.terms and (not _BREAK.search(text) or bool(_BREAK.search(wanted.text)))
        return not _BREAK.search(text) and (terms, _JOINT.findall(text.lower())[-1]) in self._orders(run[2])

    def _name_orders(self, disease: int) -> frozenset[tuple[tuple[str, ...], str]]:
        """The terms and the last joining word of each of its names that has one."""
        return frozenset(
            (self.names.terms.of(name), joint)
            for name in self.lexicon.names(disease)
            for joint in _JOINT.findall(name.lower())
        )

    def _unexpanded(self, disease: int) -> frozenset[str]:
        """Its abbreviations that expansion misses: MONDO's longer ones, and our ambiguous ones."""
        known = self.names.terms.abbreviations.by_spelling
        mondo = (name for name in self.lexicon.names(disease) if is_acronym(name) and len(name) > 3)
        return frozenset(
            [*(name for name in mondo if name.lower() not in known), *self._unusual.get(disease, ())]
        )


def _mention(text: str, start: int, end: int, name: str) -> Mention:
    return Mention(start, end, name, is_negated(text, start, end))
