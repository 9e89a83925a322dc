"""Finds records in a dataset file, through an index kept in the user's cache folder."""

import hashlib
import json
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from authoring import __version__
from authoring.errors import AuthoringError
from authoring.sources import index_building
from authoring.sources.files import require_file
from authoring.sources.record import BadRecord, Record
from authoring.sources.search_terms import Query, as_phrase, expression
from authoring.sources.suitability import Suitability

__all__ = ["CancelledError", "Hit", "Page", "Query", "RecordIndex", "open_index"]

COUNT_LIMIT = 1000
_PROGRESS_STEP = 0.002


class CancelledError(Exception):
    """Building stopped because the caller asked. Nothing is left behind."""


@dataclass(frozen=True)
class Hit:
    record: Record
    suitability: Suitability


@dataclass(frozen=True)
class Page:
    hits: list[Hit]
    matches: int
    exact: bool  # counting stops a little past the page, as a common word matches nearly every record


class RecordIndex:
    """Holds no open connection, so any thread may use it."""

    def __init__(self, file: Path, summary: dict[str, Any]) -> None:
        self.file = file
        self.dataset: str = summary["dataset"]
        self.records: int = summary["records"]
        self.usable: int = summary["usable"]
        self.specialties: list[str] = summary["specialties"]
        self.unreadable: int = summary["unreadable"]
        self.bad_rows = [BadRecord(*row) for row in summary["bad_rows"]]  # the first of the unreadable

    def search(self, query: Query, limit: int = 20, offset: int = 0) -> Page:
        """The best cases first, within each of four groups.

        The groups: records whose title or diagnosis matches, those whose text has the words side by side,
        those that have them anywhere, and those that `convert` would skip.
        """
        match = expression(query, self.specialties)
        end = min(offset + limit, self.records)
        enough = max(COUNT_LIMIT, end)
        with self._connection() as db:
            last = self.usable if query.usable_only else self.records
            anywhere = _ranks(db, "texts", match, last, enough + 1)
            first = _ranks(db, "subjects", match, self.usable, end)
            if len(first) < end and (phrase := as_phrase(query, common=len(anywhere) > COUNT_LIMIT)):
                first += _ranks(db, "texts", f"{match} AND {phrase}", self.usable, end)
            hits = [_hit(db, rank) for rank in list(dict.fromkeys(first + anywhere))[offset:end]]
        return Page(hits, min(len(anywhere), enough), len(anywhere) <= enough)

    def get(self, record_id: str) -> Hit | None:
        with self._connection() as db:
            sql = "SELECT rank FROM ranks WHERE id = ? ORDER BY record"
            found = db.execute(sql, [record_id.encode(errors="replace").decode()]).fetchone()
            return _hit(db, found[0]) if found else None

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(_connect(self.file)) as db:
                yield db
        except (sqlite3.DatabaseError, zlib.error) as error:
            self.file.unlink(missing_ok=True)
            raise AuthoringError(
                f"The search index was damaged or removed ({error}).", "Search again, and it will be rebuilt."
            ) from error


def open_index(
    path: Path,
    mapping: Path | None = None,
    progress: Callable[[float], None] = lambda share: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> RecordIndex:
    """The file's index, built first if it is missing or stale. `progress` gets the share built, 0 to 1."""
    stamp = _stamp(path, mapping)
    name = b"\0".join(os.fsencode(file.resolve()) for file in (path, mapping) if file)
    file = user_cache_path("carebench-author") / "search" / f"{hashlib.sha256(name).hexdigest()[:24]}.sqlite"
    reported = -1.0

    def step(share: float) -> None:
        nonlocal reported
        if cancelled():
            raise CancelledError
        if share - reported >= _PROGRESS_STEP or share == 1:
            reported = share
            progress(share)

    if (summary := _summary(file)).get("stamp") != stamp:
        try:
            summary = _build(file, path, mapping, stamp, step)
        except (OSError, sqlite3.Error) as error:
            raise AuthoringError(
                f"The search index of {path} could not be written in {file.parent} ({error}).",
                "Make room there for as much again as the dataset, or set XDG_CACHE_HOME to another folder.",
            ) from error
    return RecordIndex(file, summary)


def _build(
    file: Path, path: Path, mapping: Path | None, stamp: str, step: index_building.Step
) -> dict[str, Any]:
    file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    with _locked(file.with_suffix(".lock"), step):
        if _summary(file).get("stamp") != stamp:  # unless another process built it meanwhile
            _drop_orphans(file.parent)
            staged = file.with_suffix(".part")
            staged.unlink(missing_ok=True)
            try:
                index_building.write_index(staged, path, mapping, stamp, step)
                with staged.open("rb+") as written:
                    os.fsync(written.fileno())
                staged.replace(file)
            finally:
                staged.unlink(missing_ok=True)
        return _summary(file)


@contextmanager
def _locked(file: Path, step: index_building.Step) -> Iterator[None]:
    """Wait for any other process that is building this index, but let the caller cancel."""
    lock = FileLock(file)
    while not lock.is_locked:
        step(0)
        with suppress(Timeout):
            lock.acquire(timeout=0.2)
    try:
        yield
    finally:
        lock.release()


def _drop_orphans(folder: Path) -> None:
    """An index is about as large as its dataset, so it should not outlive it."""
    for file in folder.glob("*.sqlite"):
        with suppress(OSError):
            if (source := _summary(file).get("source")) and not Path(source).exists():
                file.unlink()


def _stamp(path: Path, mapping: Path | None) -> str:
    parts: list[object] = [__version__, index_building.VERSION]
    for file in filter(None, (path, mapping)):
        require_file(file)
        status = file.stat()
        parts += [status.st_size, status.st_mtime_ns, status.st_ctime_ns]
    return json.dumps(parts)


def _connect(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)


def _summary(file: Path) -> dict[str, Any]:
    """Empty for an index that is missing or damaged."""
    try:
        with closing(_connect(file)) as db:
            return dict(json.loads(db.execute("SELECT json FROM summary").fetchone()[0]))
    except (sqlite3.DatabaseError, TypeError, ValueError):
        return {}


def _ranks(db: sqlite3.Connection, table: str, match: str, last: int, most: int) -> list[int]:
    sql = f"SELECT rowid FROM {table} WHERE {table} MATCH ? AND rowid <= ? ORDER BY rowid LIMIT ?"
    return [rank for (rank,) in db.execute(sql, [match, last, most])]


def _hit(db: sqlite3.Connection, rank: int) -> Hit:
    sql = "SELECT data FROM ranks JOIN records ON records.rowid = ranks.record WHERE rank = ?"
    return Hit(*index_building.unpack(db.execute(sql, [rank]).fetchone()[0]))
