"""Every disease that we know by name, and which is a kind of which: our own table laid over MONDO."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import count

from authoring.language.diagnosis.mondo import Mondo
from authoring.language.diagnosis.terms import Terms, key_of, term_key
from authoring.language.vocabulary import Row, Vocabulary
from authoring.language.words import word_set

LONGEST_NAME = 10
"""In terms. A longer name is recognised only when it stands alone."""
_FIRST_OWN = 1_000_000
_ANY = "any"
_BROAD = word_set(
    "syndrome infection tumor malignant acute chronic primary secondary cell carcinoma colorectal"
)


class Lexicon:
    """A disease is a number: its line in the MONDO extract, or one from `_FIRST_OWN` up."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.terms = vocabulary.index(Terms)
        self.mondo = Mondo(vocabulary.folder)
        self.by_key, self._label_keys, self._term_keys = self.mondo.index()
        self._rows: dict[int, list[Row]] = defaultdict(list)
        self._merged: dict[int, int] = {}
        self._absorbed: dict[int, list[int]] = defaultdict(list)
        rows = list(vocabulary.rows("diagnoses"))
        self._add_rows(rows)
        for row in (row for row in rows if row.file.parent != vocabulary.folder):
            for column in ("kind of", "never", "goes with"):
                self._resolve(row, column)  # so that a mistake in a workspace's table is reported at once
        sites = (row["words"] for row in vocabulary.rows("diagnosis-qualifiers") if row["kind"] == "site")
        self._broad = _BROAD.union(self.terms.of(" ".join(sites), expand=False))
        self._parents = lru_cache(maxsize=1 << 13)(self._direct_parents)
        self._barred = lru_cache(maxsize=1 << 13)(lambda disease: self._listed(disease, "never"))
        self._wordings = lru_cache(maxsize=1 << 11)(self._own_wordings)
        self.lineage = lru_cache(maxsize=1 << 13)(self._lineage)
        self.never = lru_cache(maxsize=1 << 13)(self._never)
        self.assuming = frozenset(disease for disease in self._rows if self.cell(disease, "assumed"))
        self.complications = frozenset(
            disease for disease in self._rows if self.cell(disease, "goes with") == [_ANY]
        )

    def _add_rows(self, rows: list[Row]) -> None:
        """A row joins the disease that has its name, and absorbs those that MONDO labels with a synonym."""
        keyed = [(row, [self._learn(name) for name in (row["name"], *row.items("synonyms"))]) for row in rows]
        labelled = {key: line for _, keys in keyed for key in keys if (line := self._labelled(key))}
        taken, numbers = set(labelled.values()), count(_FIRST_OWN)
        own: dict[int, int] = {}
        for row, keys in keyed:
            if not all(keys):
                raise row.problem("has an empty name.", "Put the disease's name in the first column.")
            disease = own.get(keys[0]) or labelled.get(keys[0])
            if disease is None:
                # MONDO lists some subtypes as synonyms, so a row that places itself stays apart.
                known = None if row["kind of"] or row["never"] else self.by_key.get(keys[0])
                disease = known if known and known not in taken else next(numbers)
                taken.add(disease)
            self._rows[disease].append(row)
            for key in keys:
                own[key] = disease
                if (twin := labelled.get(key, disease)) != disease and twin not in self._rows:
                    self._merged[twin] = disease
                    self._absorbed[disease].append(twin)
        self.by_key.update(own)

    def _learn(self, name: str) -> int:
        keys = list(map(term_key, self.terms.of(name)))
        self._term_keys.update(keys)
        return sum(keys)

    def _labelled(self, key: int) -> int | None:
        return self.by_key.get(key) if key in self._label_keys else None

    def key(self, name: str) -> int:
        return key_of(self.terms.of(name))

    def find(self, key: int) -> int | None:
        disease = self.by_key.get(key)
        return self._merged.get(disease, disease) if disease else None

    def within(self, terms: Sequence[str]) -> list[tuple[int, int, int]]:
        """Every run of terms that is a known name: its start, its end and the disease."""
        found = []
        sums: list[int] = []
        for end, key in enumerate(map(term_key, terms), 1):
            if key in self._term_keys:
                sums = [key, *[total + key for total in sums[: LONGEST_NAME - 1]]]
                for length, total in enumerate(sums, 1):
                    if total in self.by_key:
                        disease = self.by_key[total]
                        found.append((end - length, end, self._merged.get(disease, disease)))
            elif sums:
                sums = []
        return found

    def names(self, disease: int) -> list[str]:
        """The preferred name first."""
        own = [name for row in self._rows.get(disease, ()) for name in (row["name"], *row.items("synonyms"))]
        return own + [name for line in self._in_mondo(disease) for name in self.mondo.names(line)]

    def _in_mondo(self, disease: int) -> list[int]:
        return [line for line in (disease, *self._absorbed.get(disease, ())) if line < _FIRST_OWN]

    def cell(self, disease: int, column: str) -> list[str]:
        """What our table says of a disease in one column."""
        return [item for row in self._rows.get(disease, ()) for item in row.items(column)]

    def _listed(self, disease: int, column: str) -> list[int]:
        return [other for row in self._rows.get(disease, ()) for other in self._resolve(row, column)]

    def _resolve(self, row: Row, column: str) -> list[int]:
        diseases = []
        for name in (name for name in row.items(column) if name != _ANY):
            if (disease := self.find(self.key(name))) is None:
                raise row.problem(f'"{name}" is not a known disease.', "Give it a row of its own.")
            diseases.append(disease)
        return diseases

    def _never(self, disease: int) -> frozenset[int]:
        """What it must not be taken for, whatever MONDO or the likeness of their names says."""
        lineage = self.lineage(disease)
        return frozenset(other for kind in lineage for other in self._barred(kind)) - lineage

    def _lineage(self, disease: int) -> frozenset[int]:
        """The disease and all that it is a kind of.

        MONDO classes appendicitis under gastroenteritis. So a disease counts as one in our own table only
        where that table says so, or where MONDO does and their names bear it out.
        """
        ancestors = self._ancestors(disease)
        doubtful = {kind for kind in ancestors if kind in self._rows and kind != disease}
        reached = doubtful if disease in self._rows else doubtful & self._through_nearest_rows(disease)
        trusted = [disease, *(kind for kind in reached if self._names_agree(disease, kind))]
        for kind in trusted:
            trusted += [parent for parent in self._listed(kind, "kind of") if parent not in trusted]
        return frozenset(ancestors - doubtful.difference(trusted))

    def _ancestors(self, disease: int) -> set[int]:
        """No line of descent passes through a disease that a row below it lists under `never`."""
        found = {disease}
        waiting: list[tuple[int, frozenset[int]]] = [(disease, frozenset())]
        for child, barred in waiting:
            barred = barred.union(self._barred(child))
            new = self._parents(child) - found - barred
            found |= new
            waiting += [(parent, barred) for parent in sorted(new)]
        return found

    def _through_nearest_rows(self, disease: int) -> set[int]:
        """The lineages of the first diseases above it that our table has."""
        found: set[int] = set()
        waiting = [disease]
        for child in waiting:
            if child in self._rows:
                found |= self.lineage(child)
            else:
                waiting += self._parents(child).difference(waiting)
        return found

    def _names_agree(self, disease: int, kind: int) -> bool:
        if disease in self._rows:
            return any(
                self._wordings(kind)[0] <= self.terms.implied(name) for name in self._wordings(disease)
            )
        label = self.terms.implied(self.terms.of(self.mondo.names(disease)[0]))
        # An organ in common is not enough: gastric lymphoma is not what "gastric cancer" means.
        return any(name <= label or (name & label) - self._broad for name in self._wordings(kind))

    def _own_wordings(self, disease: int) -> list[frozenset[str]]:
        names = self.cell(disease, "name") + self.cell(disease, "synonyms")
        return [frozenset(self.terms.of(name)) - {"disease"} for name in names]

    def _direct_parents(self, disease: int) -> frozenset[int]:
        lines = (parent for line in self._in_mondo(disease) for parent in self.mondo.parents(line))
        return frozenset(
            [*(self._merged.get(line, line) for line in lines), *self._listed(disease, "kind of")]
        )

    def go_together(self, one: int, other: int) -> bool:
        """Whether our table says that either, or what it is a kind of, goes with the other."""
        return any(
            not self.lineage(second).isdisjoint(self._listed(kind, "goes with"))
            for first, second in ((one, other), (other, one))
            for kind in self.lineage(first)
        )

    def shared_parent(self, one: int, other: int) -> str:
        shared = self._parents(one) & self._parents(other) & self.lineage(one) & self.lineage(other)
        return self.names(max(shared))[0] if shared else ""

    def is_everyday(self, disease: int) -> bool:
        """Whether our own table has it."""
        return disease in self._rows

    def lists(self, disease: int, terms: frozenset[str]) -> bool:
        """Whether our own table has it in these words. MONDO's other names for it may be narrower."""
        return disease in self._rows and terms - {"disease"} in self._wordings(disease)

    def own(self, column: str) -> list[str]:
        """All that our table has in one column."""
        return [item for disease in self._rows for item in self.cell(disease, column)]
