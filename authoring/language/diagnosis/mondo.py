"""The packaged extract of the Mondo Disease Ontology, which `tools/build_mondo.py` writes.

`mondo.tsv.gz` has a header, then a line for each disease. `mondo-index.bin` holds the key of every name,
worked out in advance so that loading is quick: the number of labels, the keys (labels first), and the
line of each key's disease.
"""

import gzip
import struct
from functools import cached_property
from pathlib import Path

EXTRACT = "mondo.tsv.gz"
INDEX = "mondo-index.bin"


def is_acronym(name: str) -> bool:
    return name.isalnum() and sum(map(str.isupper, name)) > 1


def acronym_term(acronym: str) -> str:
    """An acronym is indexed apart from the ordinary word with the same letters."""
    return "#" + acronym.upper()


def pack_index(labels: dict[int, int], synonyms: dict[int, int]) -> bytes:
    entries = [*sorted(labels.items()), *sorted(synonyms.items())]
    keys, lines = zip(*entries, strict=True)
    return struct.pack(f"<I{len(keys)}Q{len(keys)}H", len(labels), *keys, *lines)


class Mondo:
    """A disease is known by its line number."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def index(self) -> tuple[dict[int, int], frozenset[int]]:
        """The disease for the key of each name, and the keys that are labels rather than synonyms."""
        data = (self._folder / INDEX).read_bytes()
        count = (len(data) - 4) // 10
        labels, *keys = struct.unpack_from(f"<I{count}Q", data)
        lines = struct.unpack_from(f"<{count}H", data, 4 + 8 * count)
        return dict(zip(keys, lines, strict=True)), frozenset(keys[:labels])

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
