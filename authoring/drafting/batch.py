"""Drafts many records into one folder. Running it again resumes it, because what exists is skipped."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from authoring.drafting.draft import Draft, Undraftable, write_draft
from authoring.errors import AuthoringError
from authoring.format.diagnostic import Diagnostic
from authoring.llm.errors import ModelError
from authoring.sources.reading import read_records
from authoring.sources.record import BadRecord, Record
from authoring.sources.suitability import assess
from authoring.storage.casefiles import CaseFiles
from authoring.storage.writing import AlreadyExistsError
from authoring.text import plural, shorten

_READ_AHEAD = 8


@dataclass(frozen=True)
class Outcome:
    record: str
    status: Literal["ready", "draft", "skipped"]
    reason: str | None = None
    path: Path | None = None
    notes: Sequence[str] = ()
    errors: Sequence[Diagnostic] = ()
    unsuitable: bool = False
    model_failed: bool = False

    def to_json(self) -> dict[str, Any]:
        path = str(self.path) if self.path else None
        return {
            "record": self.record,
            "status": self.status,
            "reason": self.reason,
            "path": path,
            "notes": list(self.notes),
        }


def choose_records(
    path: Path, mapping: Path | None = None, ids: Sequence[str] = (), limit: int | None = None
) -> Iterable[Record | BadRecord]:
    """The first `limit` records, or those with these ids, which are all found before any is drafted."""
    if not ids:
        return islice(read_records(path, mapping), limit)
    wanted = dict.fromkeys(name.strip() for name in ids)
    chosen, example = [], None
    for record in read_records(path, mapping, seeking=frozenset(wanted)):
        example = example or record.id
        names = wanted.keys() & {record.id, record.case_id if isinstance(record, Record) else None}
        if names:
            chosen.append(record)
            wanted = {name: None for name in wanted if name not in names}
        if not wanted:
            return chosen[:limit]
    hint = f"Its ids look like {shorten(example)}. " if example else ""
    raise AuthoringError(
        f"{path} has no record with the id {', '.join(map(repr, wanted))}.",
        f"{hint}Find one with: carebench-author search {path} WORDS",
    )


@dataclass(frozen=True)
class Batch:
    out: Path
    draft: Callable[[Record], Draft]
    diagnose: Callable[[CaseFiles], Sequence[Diagnostic]]
    include_unsuitable: bool = False

    def run(self, records: Iterable[Record | BadRecord], at_once: int = 1) -> Iterator[Outcome]:
        """An outcome for each record, in their order. Each draft is on disk as soon as it is made."""
        if os.path.lexists(self.out) and not self.out.is_dir():
            raise AuthoringError(f"{self.out} is not a folder.", "Give --out a folder, or a new name.")
        if at_once == 1:
            return map(self.convert, records)
        return _in_threads(self.convert, records, at_once)

    def convert(self, record: Record | BadRecord) -> Outcome:
        if isinstance(record, BadRecord):
            return Outcome(record.id or f"row {record.row}", "skipped", str(record))
        folder = self.out / record.case_id
        exists = Outcome(record.id, "skipped", f"{folder} already exists, and was left as it is.")
        if os.path.lexists(folder):
            return exists
        if not self.include_unsuitable and (reason := assess(record).skip_reason):
            return Outcome(record.id, "skipped", reason, unsuitable=True)
        try:
            draft = self.draft(record)
            files = write_draft(draft, self.out)
        except (Undraftable, ModelError) as error:
            return Outcome(record.id, "skipped", str(error), model_failed=isinstance(error, ModelError))
        except AlreadyExistsError:
            return exists
        errors = [found for found in self.diagnose(files) if found.severity == "error"]
        if not errors:
            return Outcome(record.id, "ready", None, folder, draft.notes)
        first = " ".join(list(dict.fromkeys(error.message for error in errors))[:3])
        return Outcome(
            record.id, "draft", f"{plural(len(errors), 'error')}: {first}", folder, draft.notes, errors
        )


def _in_threads(
    convert: Callable[[Record | BadRecord], Outcome], records: Iterable[Record | BadRecord], at_once: int
) -> Iterator[Outcome]:
    """After a failure nothing more is begun, but what was under way is finished and reported."""
    failures: list[AuthoringError] = []

    def attempt(record: Record | BadRecord) -> Outcome | None:
        try:
            return None if failures else convert(record)
        except AuthoringError as error:
            failures.append(error)
            return None

    pending: deque[Future[Outcome | None]] = deque()
    pool = ThreadPoolExecutor(at_once)
    unreadable = None
    try:
        try:
            for record in records:
                pending.append(pool.submit(attempt, record))
                while pending and (pending[0].done() or len(pending) >= at_once * _READ_AHEAD):
                    yield from filter(None, [pending.popleft().result()])
                if failures:
                    break
        except AuthoringError as error:
            unreadable = error
        yield from filter(None, (future.result() for future in pending))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    if failure := (failures[0] if failures else unreadable):
        raise failure
