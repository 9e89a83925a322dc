"""Every disease that we know by name, and which is a kind of which: our own table laid over MONDO."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, count
from operator import sub

from authoring.language.diagnosis.mondo import Mondo
from authoring.language.diagnosis.terms import Terms, key_of, term_key
from authoring.language.vocabulary import Row, Vocabulary

LONGEST_NAME = 10
"""In terms. A longer name is recognised only when it stands alone."""
_FIRST_OWN = 1_000_000


class Lexicon:
    """A disease is a number: its line in the MONDO extract, or one from `_FIRST_OWN` up."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.terms = vocabulary.index(Terms)
        self.mondo = Mondo(vocabulary.folder)
        self.by_key, self._label_keys = self.mondo.index()
        self._rows: dict[int, list[Row]] = defaultdict(list)
        self._merged: dict[int, int] = {}
        self._absorbed: dict[int, list[int]] = defaultdict(list)
        self._add_rows(list(vocabulary.rows("diagnoses")))
        self.lineage = lru_cache(maxsize=1 << 13)(self._lineage)
        self.never = lru_cache(maxsize=1 << 13)(self._never)
        self.assuming = frozenset(disease for disease in self._rows if self.cell(disease, "assumed"))
        self.complications = frozenset(
            disease for disease in self._rows if self.cell(disease, "complication")
        )

    def _add_rows(self, rows: list[Row]) -> None:
        """A row joins the disease that has its name, and absorbs those that MONDO labels with a synonym."""
        keyed = [(row, [self.key(name) for name in (row["name"], *row.items("synonyms"))]) for row in rows]
        labelled = {key: line for _, keys in keyed for key in keys if (line := self._labelled(key))}
        taken, numbers = set(labelled.values()), count(_FIRST_OWN)
        own: dict[int, int] = {}
        for row, keys in keyed:
            if not all(keys):
                raise row.problem("has an empty name.", "Put the disease's name in the first column.")
            disease = own.get(keys[0]) or labelled.get(keys[0])
            if disease is None:
                known = self.by_key.get(keys[0])
                disease = known if known and known not in taken else next(numbers)
                taken.add(disease)
            self._rows[disease].append(row)
            for key in keys:
                own[key] = disease
                if (twin := labelled.get(key, disease)) != disease and twin not in self._rows:
                    self._merged[twin] = disease
                    self._absorbed[disease].append(twin)
        self.by_key.update(own)

    def _labelled(self, key: int) -> int | None:
        return self.by_key.get(key) if key in self._label_keys else None

    def key(self, name: str) -> int:
        return key_of(self.terms.of(name))

    def find(self, key: int) -> int | None:
        disease = self.by_key.get(key)
        return self._merged.get(disease, disease) if disease else None

    def within(self, terms: Sequence[str]) -> list[tuple[int, int, int]]:
        """Every run of terms that is a known name: its start, its end and the disease."""
        return [
            (start, end, self._merged.get(self.by_key[key], self.by_key[key]))
            for start, end, key in runs(terms, self.by_key)
        ]

    def names(self, disease: int) -> list[str]:
        """The preferred name first."""
        own = [name for row in self._rows.get(disease, ()) for name in (row["name"], *row.items("synonyms"))]
        return own + [name for line in self._in_mondo(disease) for name in self.mondo.names(line)]

    def _in_mondo(self, disease: int) -> list[int]:
        return [line for line in (disease, *self._absorbed.get(disease, ())) if line < _FIRST_OWN]

    def cell(self, disease: int, column: str) -> list[str]:
        """What our table says of a disease in one column."""
        return [item for row in self._rows.get(disease, ()) for item in row.items(column)]

    def _listed(self, disease: int, column: str) -> Iterator[int]:
        for row in self._rows.get(disease, ()):
            for name in row.items(column):
                if (found := self.find(self.key(name))) is None:
                    raise row.problem(f'"{name}" is not a known disease.', "Give it a row of its own.")
                yield found

    def _never(self, disease: int) -> frozenset[int]:
        """What it must not be taken for, whatever MONDO or the likeness of their names says."""
        return frozenset(other for kind in self.lineage(disease) for other in self._listed(kind, "never"))

    def _lineage(self, disease: int) -> frozenset[int]:
        """The disease and all that it is a kind of, leaving out those that our table says it never is."""
        found, waiting = {disease}, [disease]
        barred: set[int] = set()
        while waiting:
            child = waiting.pop()
            barred.update(self._listed(child, "never"))
            parents = [parent for line in self._in_mondo(child) for parent in self.mondo.parents(line)]
            new = (
                {*(self._merged.get(p, p) for p in parents), *self._listed(child, "kind of")} - found - barred
            )
            found |= new
            waiting += new
        return frozenset(found - barred | {disease})

    @cached_property
    def own_names(self) -> list[str]:
        return [
            name
            for rows in self._rows.values()
            for row in rows
            for name in (row["name"], *row.items("synonyms"))
        ]


def runs(terms: Sequence[str], keys: dict[int, int]) -> list[tuple[int, int, int]]:
    """The start, end and key of each run of terms whose key is among `keys`."""
    sums = [0, *accumulate(map(term_key, terms))]
    return [
        (start, start + length, key)
        for length in range(1, min(LONGEST_NAME, len(terms)) + 1)
        if not keys.keys().isdisjoint(found := list(map(sub, sums[length:], sums)))
        for start, key in enumerate(found)
        if key in keys
    ]
