"""The packaged extract of the Mondo Disease Ontology, which `tools/build_mondo.py` writes.

`mondo.tsv.gz` has a header, then a line for each disease. `mondo-index.bin` holds the key of every name,
worked out in advance so that loading is quick.
"""

import gzip
import struct
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

EXTRACT = "mondo.tsv.gz"
INDEX = "mondo-index.bin"


def is_acronym(name: str) -> bool:
    return name.isalnum() and sum(map(str.isupper, name)) > 1


def acronym_term(acronym: str) -> str:
    """An acronym is indexed apart from the ordinary word with the same letters."""
    return "#" + acronym.upper()


class Index(NamedTuple):
    diseases: dict[int, int]
    """The disease for the key of each name."""
    labels: Collection[int]
    """The keys that are labels rather than synonyms."""
    terms: set[int]
    """The key of each term that is in any name."""

    def pack(self) -> bytes:
        keys = sorted(self.diseases, key=lambda key: (key not in self.labels, key))
        counts = len(keys), len(self.labels), len(self.terms)
        layout = f"<3I{len(keys) + len(self.terms)}Q{len(keys)}H"
        return struct.pack(layout, *counts, *keys, *sorted(self.terms), *map(self.diseases.get, keys))

    @classmethod
    def unpack(cls, data: bytes) -> "Index":
        names, labels, terms = struct.unpack_from("<3I", data)
        values = struct.unpack_from(f"<{names + terms}Q{names}H", data, 12)
        diseases = dict(zip(values[:names], values[names + terms :], strict=True))
        return cls(diseases, frozenset(values[:labels]), set(values[names : names + terms]))


class Mondo:
    """A disease is known by its line number."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def index(self) -> Index:
        return Index.unpack((self._folder / INDEX).read_bytes())

    @cached_property
    def _lines(self) -> list[bytes]:
        return gzip.decompress((self._folder / EXTRACT).read_bytes()).split(b"\n")

    @property
    def diseases(self) -> range:
        return range(1, len(self._lines) - 1)

    def names(self, disease: int) -> list[str]:
        """Its label, then its synonyms."""
        return self._lines[disease].decode().split("\t")[2].split("|")

    def parents(self, disease: int) -> list[int]:
        return [int(line) for line in self._lines[disease].split(b"\t", 2)[1].split()]
