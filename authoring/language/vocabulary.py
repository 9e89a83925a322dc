"""The vocabulary: packaged tables, extended by tables of the same names in a workspace."""

import hashlib
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

from authoring.errors import AuthoringError
from authoring.resources import packaged
from authoring.text import decode

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Row:
    """One line of a table."""

    cells: dict[str, str]
    file: Path
    line: int

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def items(self, column: str) -> list[str]:
        """A cell that lists several terms, separated by `;`."""
        return [term for part in self[column].split(";") if (term := part.strip())]

    def problem(self, message: str, fix: str) -> AuthoringError:
        return AuthoringError(f"{self.file}:{self.line}: {message}", fix)


class Vocabulary:
    """Gives the tables' rows, and keeps each index that is built from them."""

    def __init__(self, extension: Path | None = None) -> None:
        self.folder = packaged("vocabulary")
        self.extension = extension
        self._built: dict[Callable[[Vocabulary], Any], Any] = {}
        self._lock = threading.RLock()

    def rows(self, table: str) -> Iterator[Row]:
        """The rows of `<table>.tsv`: the packaged ones, then the workspace's."""
        columns, rows = _read_table(self.folder / f"{table}.tsv", None)
        yield from rows
        if self.extension and (own := self.extension / f"{table}.tsv").is_file():
            yield from _read_table(own, columns)[1]

    def index(self, build: Callable[["Vocabulary"], T]) -> T:
        """Call `build` once for this vocabulary, when it is first needed."""
        if build not in self._built:
            with self._lock:
                if build not in self._built:
                    self._built[build] = build(self)
        built: T = self._built[build]
        return built

    @cached_property
    def hash(self) -> str:
        """Changes whenever a table does. Runs and scores are stamped with it."""
        digest = hashlib.sha256()
        own = self.extension.glob("*.tsv") if self.extension else ()
        for path in [*sorted(self.folder.glob("*.*")), *sorted(own)]:
            data = path.read_bytes()
            digest.update(path.name.encode() + b"\0")
            digest.update(data.replace(b"\r\n", b"\n") if path.suffix == ".tsv" else data)
        return digest.hexdigest()


def load_vocabulary(extension: Path | None = None) -> Vocabulary:
    """The shared vocabulary, extended by the folder `extension`. An edited table is read again."""
    tables = sorted(extension.glob("*.tsv")) if extension else []
    stamps = tuple((path.name, path.stat().st_mtime_ns) for path in tables if path.is_file())
    return _shared(extension.resolve() if extension and stamps else None, stamps)


@cache
def _shared(extension: Path | None, stamps: tuple[tuple[str, int], ...]) -> Vocabulary:
    return Vocabulary(extension)


def _read_table(path: Path, known: list[str] | None) -> tuple[list[str], list[Row]]:
    try:
        text = decode(path.read_bytes())
    except (OSError, UnicodeDecodeError) as error:
        raise AuthoringError(f"{path}: cannot be read ({error}).", "Save it as UTF-8 text.") from error
    columns: list[str] = []
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        cells = list(map(str.strip, line.rstrip().split("\t")))
        if '"' in line:
            cells = list(map(_unquoted, cells))
        if not any(cells) or cells[0].startswith("#"):
            continue
        if not columns:
            columns = [cell.lower() for cell in cells]
            if known and not (set(columns) <= set(known) and known[0] in columns):
                raise AuthoringError(
                    f"{path}:{number}: the header is not this table's.",
                    f"Start the file with these column names, separated by tabs: {', '.join(known)}.",
                )
        elif len(cells) > len(columns):
            raise AuthoringError(
                f"{path}:{number}: has {len(cells)} cells, but the header has {len(columns)}.",
                "Separate cells with one tab, and the terms inside a cell with semicolons.",
            )
        else:
            rows.append(Row(dict(zip(columns, cells, strict=False)), path, number))
    return columns, rows


def _unquoted(cell: str) -> str:
    """Spreadsheets put quotes round a cell that holds a semicolon or a comma."""
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell
