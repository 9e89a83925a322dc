"""Validates cases with their workspace's vocabulary and choice of rules."""

import gc
import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from authoring.format.diagnostic import Diagnostic
from authoring.storage.casefiles import CaseFiles
from authoring.storage.discovery import find_cases
from authoring.storage.writing import WriteError
from authoring.validation.engine import check, in_order, waived
from authoring.validation.families.pool import Fingerprint, compare, fingerprint
from authoring.validation.repair import repair
from authoring.validation.report import Report
from authoring.validation.subject import Subject
from authoring.workspace.settings import Workspace

# A worker must load the vocabulary for itself, which takes as long as checking about this many cases.
_CASES_PER_WORKER = 25
_BATCH = 10


@dataclass(frozen=True)
class _Job:
    folder: Path
    workspace: Workspace
    rules: frozenset[str]
    fix: bool
    source_text: str | None
    source_expected: bool


@dataclass(frozen=True)
class _Outcome:
    diagnostics: list[Diagnostic]
    fingerprint: Fingerprint | None
    fixed: int


def diagnose(files: CaseFiles, source_text: str | None = None) -> list[Diagnostic]:
    """What is wrong with one case, saved or not."""
    workspace = Workspace.around(files.folder)
    return check(files, workspace.vocabulary, rules=workspace.rules, source_text=source_text)


def validate(
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    *,
    fix: bool = False,
    sources: Sequence[Path] = (),
    mapping: Path | None = None,
    workers: int | None = 1,
    progress: Callable[[int, int], None] | None = None,
) -> Report:
    """Check every case under `paths`, each alone and then against the others.

    `fix` saves the safe repairs. `sources` are dataset files, read with `mapping`, to check spans against.
    `workers` is the most processes to use, or None for one on each core.
    `progress` is told how many cases are done, and of how many. Raises `AuthoringError` if there is no case.
    """
    given = [paths] if isinstance(paths, str | os.PathLike) else paths
    folders = find_cases(map(Path, given))
    rules_of = cache(lambda workspace: workspace.rules)
    texts = {}
    if sources:
        from authoring.workspace.originals import source_texts  # The readers are slow to import.

        texts = source_texts(folders, sources, mapping)
    jobs = []
    for folder in folders:
        workspace = Workspace.around(folder)
        jobs.append(_Job(folder, workspace, rules_of(workspace), fix, texts.get(folder), bool(sources)))
    outcomes: list[_Outcome] = []
    for batch in _in_batches(jobs, workers):
        outcomes += batch
        if progress:
            progress(len(outcomes), len(jobs))
    compared = [(outcome, outcome.fingerprint) for outcome in outcomes if outcome.fingerprint]
    for index, diagnostic in compare([each for _, each in compared]):
        compared[index][0].diagnostics.append(diagnostic)
    diagnostics = [each for outcome in outcomes for each in in_order(outcome.diagnostics)]
    return Report(len(folders), diagnostics, sum(outcome.fixed for outcome in outcomes))


def _in_batches(jobs: list[_Job], workers: int | None) -> Iterator[list[_Outcome]]:
    batches = [jobs[start : start + _BATCH] for start in range(0, len(jobs), _BATCH)]
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    count = min(workers or cores, len(jobs) // _CASES_PER_WORKER)
    if count < 2:
        yield from map(_check_batch, batches)
        return
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(count, initializer=_start_worker)
    try:
        yield from pool.map(_check_batch, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which lets a save finish.
    gc.set_threshold(50_000)  # As the command does. Only a forked worker inherits it.


def _check_batch(jobs: list[_Job]) -> list[_Outcome]:
    vocabulary_of = cache(lambda workspace: workspace.vocabulary)
    outcomes = []
    for job in jobs:
        vocabulary = vocabulary_of(job.workspace)
        examine = partial(
            check,
            vocabulary=vocabulary,
            rules=job.rules,
            source_text=job.source_text,
            source_expected=job.source_expected,
        )
        files, fixed, unsaved = CaseFiles.read(job.folder), 0, []
        if job.fix:
            mended, repaired = repair(files, examine)
            try:
                files, fixed = mended.save() if repaired else files, len(repaired)
            except WriteError as error:
                unsaved = [
                    Diagnostic("check-failed", "error", repaired[0].file, 1, 1, error.message, error.fix)
                ]
        subject = Subject(files, vocabulary)
        rules = job.rules - waived(subject)
        outcomes.append(_Outcome(examine(files) + unsaved, fingerprint(subject, rules), fixed))
    return outcomes
