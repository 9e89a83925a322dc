"""Comparing one name with another: the same disease, a kind of it, or neither."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from authoring.language.diagnosis.lexicon import Lexicon
from authoring.language.diagnosis.mondo import acronym_term, is_acronym
from authoring.language.diagnosis.terms import key_of, term_key
from authoring.language.verdict import Verdict
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import word_set, words, written
from authoring.text import shorten

_GENERIC = word_set("disease syndrome infection")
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
        self._opposites = kinds["opposites"]
        self._changes = frozenset().union(*kinds["changes"])
        self._changes_after = frozenset().union(*kinds["changes after"])
        self.changing = self._changes | self._changes_after
        self.filler = frozenset().union(*kinds["filler"])
        self.sites = frozenset().union(*kinds["site"])
        self.vague = frozenset().union(*kinds["vague"])
        self._degrees = frozenset().union(*kinds["degree"])
        self.details = self._degrees.union(*kinds["detail"], *self._opposites)
        self.qualifiers = self.details | self.sites
        self.unspecific = self.qualifiers | self.vague
        self.read = lru_cache(maxsize=1 << 13)(self._read)
        self._label = lru_cache(maxsize=1 << 12)(self._label_terms)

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
            if not self._contradiction(self._stated(kind), bag | assumed):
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
                if not any(self._is_elsewhere(part, run) for run in runs):
                    found.setdefault(part, find(total) or 0)
        # "Crohn's" is Crohn's disease, and "Kawasaki syndrome" is Kawasaki disease.
        eponym = frozenset(terms[-1:]) if text.endswith(("'s", "s'")) else bag
        for rest in (bag, bag - self.details, bag - self.qualifiers, eponym):
            if len(rest) > 4 or any(part >= rest for part in found):
                continue
            stem = key_of(rest - _GENERIC)
            guesses = (find(stem + term_key(word)) for word in ("disease", "syndrome", "infection"))
            telling = any(term.isalpha() for term in rest - _GENERIC - self.qualifiers)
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

    def compare(self, wanted: Name, said: Name) -> Verdict:
        """Whether `said` is the `wanted` disease, or a kind of it."""
        if wanted.bag and wanted.bag == said.bag:
            return _same_terms(wanted, said)
        if wanted.disease and wanted.disease == said.disease and not self._drops_a_qualifier(wanted, said):
            layer = "abbreviation" if any(map(is_acronym, written(said.text))) else "synonym"
            return Verdict(True, layer, f"{said} is another name for {wanted}")
        if self._drops_a_qualifier(wanted, said):
            return Verdict(False, "parent", f"{said} is broader than {wanted}")
        layer = self._narrows(self.without_side(wanted), said)
        if not layer:
            return self._refusal(wanted, said)
        if change := self._change(wanted, said):
            return Verdict(False, "different", f'"{change}" makes {said} something other than {wanted}')
        if clash := self._contradiction(wanted.bag, said.implied):
            return Verdict(False, "qualifier", f"{said} contradicts {wanted} ({clash})")
        if layer == "subtype":
            return Verdict(True, layer, f"{said} is a kind of {wanted}")
        return Verdict(True, layer, f"{said} is {wanted}, with detail that does not contradict it")

    def _drops_a_qualifier(self, wanted: Name, said: Name) -> bool:
        """MONDO gives some diseases their parent's name as a synonym."""
        if (
            wanted.disease is None
            or wanted.disease != said.disease
            or self.lexicon.is_everyday(wanted.disease)
        ):
            return False
        return said.bag < wanted.bag and set() < wanted.bag - said.implied - _GENERIC <= self.qualifiers

    def _change(self, wanted: Name, said: Name) -> str:
        """A word such as "prophylaxis", which makes the name about the disease instead of the disease."""
        named = wanted.bag.union(*(core.terms for core in said.main))
        following = {after for term, after in pairwise(said.terms) if term in named}
        return min((said.bag & self._changes | following & self._changes_after) - named, default="")

    def _reads_like_a_sibling(self, wanted: Name, said: Name) -> bool:
        """Classifications of rare diseases disagree, so MONDO's word alone does not settle these."""
        if wanted.disease is None or self.lexicon.is_everyday(wanted.disease):
            return False
        shared = (wanted.bag & said.bag) - _GENERIC
        return len(shared) > 0 and not wanted.bag - _GENERIC <= said.implied

    def _narrows(self, wanted: Name, said: Name) -> str:
        """The layer by which `said` is at least as specific as `wanted`, or nothing."""
        lineage = self.lexicon.lineage
        kinds = {core.disease for core in wanted.main}
        if any(
            not kinds.isdisjoint(self.lexicon.never(core.disease))
            for core in said.main
            if core.disease not in kinds
        ):
            return ""
        if any(self._is_another_disease(wanted, said, core) for core in said.main):
            return ""
        if wanted.disease:
            for core in said.main:
                if core.disease == wanted.disease:
                    return "detail"
                if wanted.disease in lineage(core.disease):
                    by_our_table = self.lexicon.is_everyday(core.disease)
                    return "subtype" if by_our_table or not self._reads_like_a_sibling(wanted, said) else ""
        if not (wanted.disease and said.disease) and wanted.bag - _GENERIC == said.bag - _GENERIC != set():
            return "" if wanted.bag - _GENERIC <= self.qualifiers else "detail"
        if any(self._is_elsewhere(wanted.bag, core.terms) for core in said.main):
            return ""
        if wanted.bag and wanted.bag <= said.implied:
            return "detail"
        for core in said.main:
            for part in wanted.cores:
                if part.disease in lineage(core.disease) and not part.terms <= self.vague:
                    rest = wanted.bag - part.terms
                    if rest <= said.implied | self._label(core.disease) and not self._is_fixed(wanted, rest):
                        return "detail"
        return ""

    def _is_another_disease(self, wanted: Name, said: Name, core: Core) -> bool:
        """A known name that holds the wanted one is a kind of it only if it ends with it.

        Aspiration pneumonia is pneumonia, but gallstone ileus is not gallstones.
        """
        held = self.terms.implied(core.terms)
        if core.terms <= wanted.bag or not any(
            part.terms <= held for part in wanted.cores if not part.terms <= self.vague
        ):
            return False
        if any(part.disease in self.lexicon.lineage(core.disease) for part in wanted.main):
            return False
        meaning = [
            t for t in said.terms if t in core.terms and t not in self.qualifiers and t not in _GENERIC
        ]
        return bool(meaning) and wanted.bag.isdisjoint(self.terms.implied(meaning[-1:]))

    def _is_elsewhere(self, wanted: frozenset[str], said: frozenset[str]) -> bool:
        """In "lung metastases of colon cancer" the cancer is already the colon's."""
        held, sites = self.terms.implied(said), wanted & self.sites
        return bool(sites) and wanted - sites <= held and sites.isdisjoint(held) and bool(held & self.sites)

    def _is_fixed(self, wanted: Name, rest: frozenset[str]) -> bool:
        """A known name may be taken apart only into a disease and its qualifiers."""
        return wanted.disease is not None and not rest <= self.qualifiers

    def _label_terms(self, disease: int) -> frozenset[str]:
        return self.terms.implied(self.terms.of(self.lexicon.names(disease)[0]))

    def _contradiction(self, wanted: frozenset[str], said: frozenset[str]) -> str:
        for term in sorted(wanted - said):
            opposed = {"non" + term, "pseudo" + term, term.removeprefix("non")}.union(
                *(g for g in self._opposites if term in g)
            )
            if clash := (opposed & said) - wanted:
                return f"{min(clash)}, not {term}"
        return ""

    def contradicts(self, wanted: Name, said: Name) -> bool:
        return bool(self._contradiction(wanted.bag, said.implied))

    def _refusal(self, wanted: Name, said: Name) -> Verdict:
        short = self.terms.abbreviations.by_spelling.get(said.text.lower())
        if short and any(self.compare(wanted, self.read(meaning)) for meaning in short.others):
            usual = f"is read as {short.usual}" if short.usual else "has no usual meaning"
            return Verdict(False, "abbreviation", f"{said} is ambiguous, and by itself {usual}")
        if wanted.bag.isdisjoint(said.bag) and not said.main:
            return Verdict(False, "different", f"{said} does not name {wanted}")
        if clash := self._contradiction(wanted.bag, said.implied):
            if wanted.bag & said.bag:
                return Verdict(False, "qualifier", f"{said} contradicts {wanted} ({clash})")
        elif self.is_broader(said, wanted):
            return Verdict(False, "parent", f"{said} is broader than {wanted}")
        if (
            wanted.disease
            and said.disease
            and (parent := self.lexicon.shared_parent(wanted.disease, said.disease))
        ):
            return Verdict(False, "sibling", f"{said} and {wanted} are different kinds of {parent}")
        return Verdict(False, "different", f"{said} is not {wanted}")

    def is_broader(self, name: Name, than: Name) -> bool:
        """Whether `name`, but for its detail, is something that `than` is a kind of."""
        above = frozenset().union(*(self.lexicon.lineage(core.disease) for core in than.main))
        if any(core.disease in above and name.bag - core.terms <= self.qualifiers for core in name.main):
            return not self._contradiction(name.bag, than.implied)
        return bool(name.bag) and name.bag < than.implied


def _same_terms(wanted: Name, said: Name) -> Verdict:
    first, second = words(wanted.text), words(said.text)
    if wanted.text.casefold() == said.text.casefold():
        return Verdict(True, "exact", f"{said} is the accepted name")
    if "".join(first) == "".join(second):
        return Verdict(True, "spelling", f"{said} is another spelling of {wanted}")
    if any(is_acronym(word) and word not in wanted.text for word in written(said.text)):
        return Verdict(True, "abbreviation", f"{said} stands for {wanted}")
    if wanted.terms != said.terms and set(wanted.terms) == set(said.terms):
        return Verdict(True, "word order", f"{said} is {wanted} in another order")
    return Verdict(True, "wording", f"{said} is {wanted} in other words")
