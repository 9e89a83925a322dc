"""Applies the repairs that diagnostics carry."""

from collections.abc import Callable
from pathlib import Path

from authoring.format.diagnostic import Diagnostic
from authoring.format.fields import apply_edits
from authoring.storage.casefiles import CaseFiles


def apply_fix(files: CaseFiles, diagnostic: Diagnostic) -> CaseFiles:
    """The case with one diagnostic's repair made, comments kept. Nothing is written."""
    name = Path(diagnostic.file).name
    if files.case and name == files.case.path.name:
        return files.with_data(case=apply_edits(files.case.data, diagnostic.fix))
    if files.policy and name == files.policy.path.name:
        return files.with_data(policy=apply_edits(files.policy.data, diagnostic.fix))
    return files


def repair(
    files: CaseFiles, diagnose: Callable[[CaseFiles], list[Diagnostic]]
) -> tuple[CaseFiles, list[Diagnostic]]:
    """Make every safe repair, including those that others uncover. Returns the case and what was repaired."""
    repaired: list[Diagnostic] = []
    while True:
        before = len(repaired)
        touched: set[tuple[object, ...]] = set()
        for diagnostic in sorted(diagnose(files), key=_precedence, reverse=True):
            places = {(diagnostic.file, *edit.path) for edit in diagnostic.fix}
            if not places or any(_overlap(one, other) for one in places for other in touched):
                continue
            mended = apply_fix(files, diagnostic)
            if mended != files:
                files = mended
                touched |= places
                repaired.append(diagnostic)
        if len(repaired) == before:
            return files, repaired


def _precedence(diagnostic: Diagnostic) -> tuple[bool, int, int]:
    """A text gets its lost end back before it is edited. The rest go from the end of the file, so that
    deleting an item does not move those that are still to be repaired."""
    return diagnostic.rule == "comment-cuts-text", diagnostic.line, diagnostic.column


def _overlap(one: tuple[object, ...], other: tuple[object, ...]) -> bool:
    return one[: len(other)] == other[: len(one)]
