"""Comparing one name with another: the same disease, a kind of it, or neither."""

from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import pairwise

from authoring.language.diagnosis.lookalikes import tell_apart
from authoring.language.diagnosis.mondo import is_acronym
from authoring.language.diagnosis.names import GENERIC, Core, Name, Names
from authoring.language.verdict import Verdict
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import word_set, words, written

# A name with one of these may speak of a class of drugs, where an answer names the drug.
_ABOUT_DRUGS = word_set("drug poisoning allergy withdrawal")
_LINKING = word_set("is are was were been seem appear")
_AFFIRMING = word_set(
    "present cause responsible culprit blame explanation reason evident clear obvious established"
    " seen found shown identified detected noted visible supported favoured suggested indicated correct right"
    " leading top first main choice pick concern underlying driving worsening"
    " demonstrated diagnosed confirmed fit fitting source plausible consistent compatible appropriate"
)
_SMALL_WORDS = word_set("of the and with to in")


class Comparer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.names = vocabulary.index(Names)
        self.lexicon, self.terms = self.names.lexicon, self.names.terms
        self._label = lru_cache(maxsize=1 << 12)(self._label_terms)

    def compare(self, wanted: Name, said: Name) -> Verdict:
        """Whether `said` is the `wanted` disease, or a kind of it."""
        if wanted.bag.isdisjoint(_ABOUT_DRUGS) and self._are_known_apart(wanted, said):
            return self._refusal(wanted, said)
        if (refusal := tell_apart(wanted, said, self.names)) is not None:
            return refusal
        if wanted.bag and wanted.bag == said.bag:
            return _same_terms(wanted, said)
        if wanted.disease and wanted.disease == said.disease:
            layer = "abbreviation" if any(map(is_acronym, written(said.text))) else "synonym"
            return Verdict(True, layer, f"{said} is another name for {wanted}")
        if not wanted.bag.isdisjoint(_ABOUT_DRUGS):
            said = replace(
                said, implied=said.implied.union(*(self._drug_classes.get(t, ()) for t in said.bag))
            )
        layer = self._narrows(self.names.without_side(wanted), said)
        if not layer:
            return self._short_form(wanted, said) or self._refusal(wanted, said)
        if change := self._change(wanted, said):
            return Verdict(False, "different", f'"{change}" makes {said} something other than {wanted}')
        if clash := self.names.contradiction(wanted.bag, said.implied):
            return Verdict(False, "qualifier", f"{said} contradicts {wanted} ({clash})")
        if layer == "subtype":
            return Verdict(True, layer, f"{said} is a kind of {wanted}")
        return Verdict(True, layer, f"{said} is {wanted}, with detail that does not contradict it")

    def compare_whole(self, wanted: Name, said: Name) -> Verdict | None:
        """What two uncut names settle, whatever the parts between their commas and brackets say."""
        if wanted.disease and not self.names.is_listed(wanted) and self._are_known_apart(wanted, said):
            return self._refusal(wanted, said)
        refusal = tell_apart(wanted, said, self.names)
        if refusal is None and wanted.disease and wanted.terms == said.terms:
            return _same_terms(wanted, said)
        return refusal

    def _are_known_apart(self, wanted: Name, said: Name) -> bool:
        """For two known diseases, what the hierarchy says outweighs the words that they share."""
        lexicon = self.lexicon
        if not wanted.disease or not said.disease or wanted.disease in lexicon.lineage(said.disease):
            return False
        if said.bag < wanted.bag:
            return False  # it may lack only what goes without saying
        if said.disease in lexicon.lineage(wanted.disease) or not wanted.bag - GENERIC <= said.implied:
            return True
        if lexicon.is_everyday(wanted.disease):
            return False
        if any(term[0].isdigit() for term in wanted.bag):
            return True
        added = said.bag - wanted.bag - self.names.qualifiers - GENERIC
        return any(wanted.bag.isdisjoint(self.terms.implied([term])) for term in added)

    def _short_form(self, wanted: Name, said: Name) -> Verdict | None:
        """Initials or a bare eponym, where they stand for no other disease that we know."""
        rest = said.bag - self.names.qualifiers
        if len(rest) != 1 or self.names.contradiction(wanted.bag, said.implied):
            return None
        needed = wanted.bag - (wanted.main[0].terms if wanted.main else wanted.bag)
        if (
            said.text.endswith("'s")
            and not said.main
            and rest == set(wanted.terms[:1])
            and needed <= said.bag
        ):
            return Verdict(True, "synonym", f"{said} is short for {wanted}")
        known = self.terms.abbreviations.by_spelling
        for word in written(said.text):
            if (
                word.isupper()
                and word.lower() not in known
                and word in self.initials(wanted)
                and not said.main
            ):
                return Verdict(True, "abbreviation", f"{word} stands for {wanted}")
        return None

    def initials(self, name: Name) -> set[str]:
        """The first letters of three or more words, with and without the small ones."""
        spelled = [
            written(text)
            for text in (name.text, *(self.lexicon.names(name.disease)[:6] if name.disease else ()))
        ]
        spelled += [[word for word in text if word.lower() not in _SMALL_WORDS] for text in spelled]
        return {"".join(word[0] for word in text).upper() for text in spelled if len(text) > 2}

    @cached_property
    def _drug_classes(self) -> dict[str, frozenset[str]]:
        """The terms of every class that a drug is in, from the treatment matcher's table."""
        rows = list(self._vocabulary.rows("drugs"))
        parents: dict[str, list[str]] = {}
        for row in rows:
            parents.setdefault(row["name"], []).extend(row.items("counts_as"))
        classes = {}
        for row in rows:
            kinds = [row["name"]]
            for kind in kinds:
                kinds += [parent for parent in parents.get(kind, ()) if parent not in kinds]
            implied = frozenset(self.terms.of(" ".join(["drug", *kinds]), expand=False))
            for name in (row["name"], *row.items("words")):
                if len(terms := self.terms.of(name, expand=False)) == 1 and row["name"] != "-":
                    classes[terms[0]] = implied
        return classes

    def _change(self, wanted: Name, said: Name) -> str:
        """A word such as "prophylaxis", which makes the name about the disease instead of the disease."""
        named = wanted.bag.union(*(core.terms for core in said.main))
        following = {after for term, after in pairwise(said.terms) if term in named}
        changes = said.bag & self.names.changes | following & self.names.changes_after
        return min((changes | self._doubtful_predicate(said, named)) - named, default="")

    def _doubtful_predicate(self, said: Name, named: frozenset[str]) -> frozenset[str]:
        """In "X is ..." the rest is no detail of X. It must be known to affirm X, or it may be a denial."""
        verb = next((at for at, term in enumerate(said.terms) if term in _LINKING), 0)
        if named.isdisjoint(said.terms[:verb]) or not named.isdisjoint(said.terms[verb:]):
            return frozenset()
        rest = said.terms[verb:]
        return (
            said.bag.intersection(rest) - self.names.qualifiers
            if _AFFIRMING.isdisjoint(rest)
            else frozenset()
        )

    def _reads_like_a_sibling(self, wanted: Name, said: Name) -> bool:
        """Classifications of rare diseases disagree, so MONDO's word alone does not settle these."""
        if self.names.is_listed(wanted):
            return False
        shared = (wanted.bag & said.bag) - GENERIC
        return len(shared) > 0 and not wanted.bag - GENERIC <= said.implied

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
                    by_our_table = self.lexicon.is_everyday(core.disease) and not self.lexicon.is_everyday(
                        wanted.disease
                    )
                    return "subtype" if by_our_table or not self._reads_like_a_sibling(wanted, said) else ""
        if not (wanted.disease and said.disease) and wanted.bag - GENERIC == said.bag - GENERIC != set():
            return "" if wanted.bag - GENERIC <= self.names.qualifiers else "detail"
        if any(self.names.is_elsewhere(wanted.bag, core.terms) for core in said.main):
            return ""
        if wanted.bag and wanted.bag <= said.implied:
            return "detail"
        for core in said.main:
            for part in wanted.cores:
                if part.disease in lineage(core.disease) and not part.terms <= self.names.vague:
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
            part.terms <= held for part in wanted.cores if not part.terms <= self.names.vague
        ):
            return False
        if any(part.disease in self.lexicon.lineage(core.disease) for part in wanted.main):
            return False
        meaning = [
            t for t in said.terms if t in core.terms and t not in self.names.qualifiers and t not in GENERIC
        ]
        return bool(meaning) and wanted.bag.isdisjoint(self.terms.implied(meaning[-1:]))

    def _is_fixed(self, wanted: Name, rest: frozenset[str]) -> bool:
        """A known name may be taken apart only into a disease and its qualifiers."""
        return wanted.disease is not None and not rest <= self.names.qualifiers

    def _label_terms(self, disease: int) -> frozenset[str]:
        return self.terms.implied(self.terms.of(self.lexicon.names(disease)[0]))

    def _refusal(self, wanted: Name, said: Name) -> Verdict:
        short = self.terms.abbreviations.by_spelling.get(said.text.lower())
        if short and any(self.compare(wanted, self.names.read(meaning)) for meaning in short.others):
            usual = f"is read as {short.usual}" if short.usual else "has no usual meaning"
            return Verdict(False, "abbreviation", f"{said} is ambiguous, and by itself {usual}")
        if wanted.bag.isdisjoint(said.bag) and not said.main:
            return Verdict(False, "different", f"{said} does not name {wanted}")
        if clash := self.names.contradiction(wanted.bag, said.implied):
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
        if any(
            core.disease in above and name.bag - core.terms <= self.names.qualifiers for core in name.main
        ):
            return not self.names.contradiction(name.bag, than.implied)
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
