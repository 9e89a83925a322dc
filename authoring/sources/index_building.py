"""Writes the search index of one dataset file."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import fields
from pathlib import Path

from authoring.sources.reading import read_records
from authoring.sources.record import BadRecord, Record, Section
from authoring.sources.search_terms import TOKENIZER, facets, fold
from authoring.sources.suitability import Suitability, assess
from authoring.sources.traps import Trap

# Raise this when the tables, the ranking, or what a reader gives changes. Indexes are then built again.
VERSION = 2

Step = Callable[[float], None]

_READING_SHARE = 0.6
_BAD_ROWS_KEPT = 100
# A record's rowid in the full-text tables is its rank, so the best matches come first with no sorting.
_SCHEMA = f"""
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
PRAGMA page_size = 16384;
CREATE TABLE summary (json TEXT);
CREATE TABLE records (data BLOB);
CREATE TABLE ranks (rank INTEGER PRIMARY KEY, record INTEGER, id TEXT);
CREATE VIRTUAL TABLE subjects USING fts5(words, content='', columnsize=0, tokenize='{TOKENIZER}');
CREATE VIRTUAL TABLE texts USING fts5(words, content='', columnsize=0, tokenize='{TOKENIZER}');
INSERT INTO texts(texts, rank) VALUES ('hashsize', 16777216);
"""


def write_index(target: Path, path: Path, mapping: Path | None, stamp: str, step: Step) -> None:
    """`step` is told the share done, and may raise to stop the work."""
    size = max(path.stat().st_size, 1)
    found = read_records(path, mapping, lambda done: step(_READING_SHARE * done / size))
    with closing(sqlite3.connect(target)) as db:
        db.executescript(_SCHEMA)
        scores, summary = _store(db, found)
        ranked = sorted(range(len(scores)), key=lambda at: -scores[at])
        for rank, at in enumerate(ranked, 1):
            _add_words(db, rank, at + 1)
            step(_READING_SHARE + (1 - _READING_SHARE) * rank / len(ranked))
        db.execute("CREATE INDEX by_id ON ranks (id)")
        summary |= {"stamp": stamp, "source": str(path.resolve())}
        db.execute("INSERT INTO summary VALUES (?)", [json.dumps(summary)])
        db.commit()


def _store(
    db: sqlite3.Connection, found: Iterator[Record | BadRecord]
) -> tuple[list[int], dict[str, object]]:
    scores, specialties, dataset = [], set(), ""
    bad_rows: list[tuple[int, str]] = []
    unreadable = 0
    for record in found:
        if isinstance(record, BadRecord):
            unreadable += 1
            if unreadable <= _BAD_ROWS_KEPT:
                bad_rows.append((record.row, record.reason))
            continue
        suitability = assess(record)
        db.execute("INSERT INTO records VALUES (?)", [_pack(record, suitability)])
        scores.append(suitability.score)
        specialties.add(record.specialty)
        dataset = record.dataset
    return scores, {
        "dataset": dataset,
        "records": len(scores),
        "usable": len(scores) - scores.count(0),
        "specialties": sorted(filter(None, specialties)),
        "unreadable": unreadable,
        "bad_rows": bad_rows,
    }


def _add_words(db: sqlite3.Connection, rank: int, stored: int) -> None:
    record, _ = unpack(db.execute("SELECT data FROM records WHERE rowid = ?", [stored]).fetchone()[0])
    subject = fold(" ".join((record.id, record.title, *record.diagnoses, ""))) + facets(record, rank)
    db.execute("INSERT INTO ranks VALUES (?, ?, ?)", [rank, stored, record.id])
    db.execute("INSERT INTO subjects (rowid, words) VALUES (?, ?)", [rank, subject])
    db.execute("INSERT INTO texts (rowid, words) VALUES (?, ?)", [rank, f"{subject} {fold(record.text)}"])


def _pack(record: Record, suitability: Suitability) -> bytes:
    values = {field.name: getattr(record, field.name) for field in fields(record)}
    return zlib.compress(json.dumps([values, suitability], default=vars).encode(), 1)


def unpack(data: bytes) -> tuple[Record, Suitability]:
    record, suitability = json.loads(zlib.decompress(data))
    record["sections"] = [Section(**found | {"path": tuple(found["path"])}) for found in record["sections"]]
    suitability["traps"] = tuple(Trap(**trap) for trap in suitability["traps"])
    record |= {name: tuple(value) for name, value in record.items() if isinstance(value, list)}
    return Record(**record), Suitability(**suitability)
