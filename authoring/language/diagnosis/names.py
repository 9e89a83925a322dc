"""Reading a name as the known diseases in it, and the words that qualify them."""

import re
from dataclasses import dataclass
from functools import lru_cache

from authoring.language.diagnosis.lexicon import Lexicon
from authoring.language.diagnosis.mondo import acronym_term, is_acronym
from authoring.language.diagnosis.terms import key_of, term_key
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import word_set, written
from authoring.text import shorten

GENERIC = word_set("disease syndrome infection")
# After these, left and right name different diseases rather than sides of the body.
_HANDED = word_set("heart ventricle atrium bundle coronary")
_SIDES = word_set("left right bilateral unilateral")
_DISEASE_LIKE = re.compile(
    r".{3,}(?:itis|oma|[^n]osis|iasis|pathy)|disease|syndrome|infection|fracture|tumor|poisoning|infarction"
    r"|rupture|torsion|obstruction|embolism|dissection|deficiency|injury|attack|strain|sprain|colic"
)
_MOST_SHUFFLED = 8
"""A name of up to this many terms is searched for diseases whose words have others between them."""


@dataclass(frozen=True, slots=True)
class Core:
    """A known disease inside a name."""

    disease: int
    terms: frozenset[str]


@dataclass(frozen=True, slots=True)
class Name:
    text: str
    terms: tuple[str, ...]
    bag: frozenset[str]
    """The terms that carry meaning."""
    implied: frozenset[str]
    cores: tuple[Core, ...]
    """Longest first."""
    main: tuple[Core, ...]
    """The cores that are not part of a longer one."""
    disease: int | None
    """The disease that the whole name stands for."""

    def __str__(self) -> str:
        return f'"{shorten(self.text)}"'


class Names:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.lexicon = vocabulary.index(Lexicon)
        self.terms = self.lexicon.terms
        kinds: dict[str, list[frozenset[str]]] = {
            kind: []
            for kind in (
                "opposites",
                "rivals",
                "degree",
                "detail",
                "site",
                "changes",
                "changes after",
                "filler",
                "vague",
            )
        }
        for row in vocabulary.rows("diagnosis-qualifiers"):
            if row["kind"] not in kinds:
                raise row.problem(f'"{row["kind"]}" is not a kind of qualifier.', f"Use {', '.join(kinds)}.")
            kinds[row["kind"]].append(
                frozenset(t for word in row.items("words") for t in self.terms.of(word, expand=False))
            )
        self._opposites = kinds["opposites"] + kinds["rivals"]
        self.changes = frozenset().union(*kinds["changes"])
        self.changes_after = frozenset().union(*kinds["changes after"])
        self.filler = frozenset().union(*kinds["filler"])
        self.sites = frozenset().union(*kinds["site"])
        self.vague = frozenset().union(*kinds["vague"])
        self._degrees = frozenset().union(*kinds["degree"])
        self.details = self._degrees.union(*kinds["detail"], *kinds["opposites"])
        self.qualifiers = self.details | self.sites
        self.unspecific = self.qualifiers | self.vague
        self.read = lru_cache(maxsize=1 << 13)(self._read)

    def _read(self, text: str) -> Name:
        return self.of_terms(text, self.terms.of(text))

    def of_terms(self, text: str, terms: tuple[str, ...]) -> Name:
        bag = frozenset(terms) - self.filler
        cores = sorted(self._cores(text, terms, bag), key=lambda core: -len(core.terms))
        main = [core for core in cores if not any(core.terms < other.terms for other in cores)]
        whole = next((core.disease for core in main if bag - core.terms <= self._stated(core.disease)), None)
        assumed = self._assumed(main, bag)
        return Name(text, terms, bag, self.terms.implied(bag | assumed), tuple(cores), tuple(main), whole)

    def _assumed(self, cores: list[Core], bag: frozenset[str]) -> frozenset[str]:
        """The qualifiers that go without saying, unless the name or a nearer row says otherwise."""
        kinds = {
            kind for core in cores for kind in self.lexicon.lineage(core.disease) & self.lexicon.assuming
        }
        assumed: frozenset[str] = frozenset()
        for kind in sorted(kinds, key=lambda kind: (-len(self.lexicon.lineage(kind)), kind)):
            if not self.contradiction(self._stated(kind), bag | assumed):
                assumed |= self._stated(kind)
        return assumed

    def _stated(self, disease: int) -> frozenset[str]:
        assuming = disease in self.lexicon.assuming
        return word_set(" ".join(self.lexicon.cell(disease, "assumed"))) if assuming else frozenset()

    def _cores(self, text: str, terms: tuple[str, ...], bag: frozenset[str]) -> list[Core]:
        find, known = self.lexicon.find, self.lexicon.by_key
        found = {frozenset(terms[start:end]): disease for start, end, disease in self.lexicon.within(terms)}
        if len(terms) > 1 and (disease := find(key_of(terms))):
            found[frozenset(terms)] = disease
        if 2 < len(bag) <= _MOST_SHUFFLED:
            order, sums, runs = sorted(bag), [0], list(found)
            for key in map(term_key, order):
                sums += [total + key for total in sums]
            for total in sorted(known.keys() & sums):
                chosen = sums.index(total)
                part = frozenset(term for bit, term in enumerate(order) if chosen >> bit & 1)
                if not any(self.is_elsewhere(part, run) for run in runs):
                    found.setdefault(part, find(total) or 0)
        # "Crohn's" is Crohn's disease, and "Kawasaki syndrome" is Kawasaki disease.
        eponym = frozenset(terms[-1:]) if text.endswith(("'s", "s'")) else bag
        for rest in (bag, bag - self.details, bag - self.qualifiers, eponym):
            if len(rest) > 4 or any(part >= rest for part in found):
                continue
            stem = key_of(rest - GENERIC)
            guesses = (find(stem + term_key(word)) for word in ("disease", "syndrome", "infection"))
            telling = any(term.isalpha() for term in rest - GENERIC - self.qualifiers)
            if telling and (disease := next(filter(None, guesses), None)):
                found[rest] = disease
        if len(bag) <= _MOST_SHUFFLED:
            for word in filter(is_acronym, written(text)):
                part = frozenset(self.terms.of(word, expand=False))
                if part <= bag and part not in found and (disease := find(term_key(acronym_term(word)))):
                    found[part] = disease
        return [Core(disease, part) for part, disease in found.items()]

    def names_a_disease(self, name: Name) -> bool:
        """Whether it holds a known disease, or a word that looks like one."""
        return any(not core.terms <= self.vague for core in name.main) or (
            len(name.bag) <= 6 and any(map(_DISEASE_LIKE.fullmatch, name.bag))
        )

    def is_listed(self, name: Name) -> bool:
        """Whether the whole name is one that our own table has."""
        return any(
            core.disease == name.disease and self.lexicon.lists(core.disease, core.terms)
            for core in name.cores
        )

    def without_side(self, name: Name) -> Name:
        """A right diagnosis need not say which side it is on."""
        if name.disease or name.bag.isdisjoint(_SIDES) or name.bag & _HANDED or name.bag <= _SIDES:
            return name
        return self.of_terms(name.text, tuple(term for term in name.terms if term not in _SIDES))

    def without_degree(self, name: Name) -> Name:
        """Severe asthma is given away by "asthma"."""
        if name.disease or len(name.main) != 1 or not name.bag - name.main[0].terms <= self._degrees:
            return name
        return self.of_terms(name.text, tuple(term for term in name.terms if term in name.main[0].terms))

    def contradiction(self, wanted: frozenset[str], said: frozenset[str]) -> str:
        for term in sorted(wanted - said):
            opposed = {"non" + term, "pseudo" + term, term.removeprefix("non")}.union(
                *(g for g in self._opposites if term in g)
            )
            if clash := (opposed & said) - wanted:
                return f"{min(clash)}, not {term}"
        return ""

    def contradicts(self, wanted: Name, said: Name) -> bool:
        return bool(self.contradiction(wanted.bag, said.implied))

    def is_elsewhere(self, wanted: frozenset[str], said: frozenset[str]) -> bool:
        """In "lung metastases of colon cancer" the cancer is already the colon's."""
        held, sites = self.terms.implied(said), wanted & self.sites
        return bool(sites) and wanted - sites <= held and sites.isdisjoint(held) and bool(held & self.sites)
