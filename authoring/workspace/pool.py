"""The cases of a workspace, each with its state."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from authoring.format.diagnostic import Diagnostic
from authoring.storage.casefiles import CaseFiles
from authoring.storage.discovery import cases_under

State = Literal["draft", "valid", "reviewed", "changed since review"]
STATES: tuple[State, ...] = ("draft", "valid", "reviewed", "changed since review")


@dataclass(frozen=True)
class Entry:
    """One row of the pool. A text is empty where a draft does not say."""

    folder: Path
    id: str
    state: State
    errors: int
    warnings: int
    specialty: str
    age: str
    sex: str
    dataset: str
    record: str
    diagnosis: str
    findings: int


def state_of(files: CaseFiles, diagnostics: Sequence[Diagnostic]) -> State:
    case = files.case.model if files.case else None
    policy = files.policy.model if files.policy else None
    review = files.review.model if files.review else None
    if review and not (case and policy and review.covers(case, policy)):
        return "changed since review"
    if any(diagnostic.severity == "error" for diagnostic in diagnostics):
        return "draft"
    return "reviewed" if review else "valid"


def read_entry(folder: Path) -> Entry:
    from authoring.workspace.checking import diagnose

    files = CaseFiles.read(folder)
    diagnostics = diagnose(files)
    case, policy = (document.data if document else {} for document in (files.case, files.policy))
    findings = case.get("findings")
    return Entry(
        folder=folder,
        id=folder.absolute().name,
        state=state_of(files, diagnostics),
        errors=sum(diagnostic.severity == "error" for diagnostic in diagnostics),
        warnings=sum(diagnostic.severity == "warning" for diagnostic in diagnostics),
        specialty=_text(case, "specialty"),
        age=_text(case, "patient", "age"),
        sex=_text(case, "patient", "sex"),
        dataset=_text(case, "source", "dataset"),
        record=_text(case, "source", "record"),
        diagnosis=_text(policy, "accepted_diagnoses", 0),
        findings=len(findings) if isinstance(findings, list) else 0,
    )


def used_records(folders: Iterable[Path]) -> dict[tuple[str, str], str]:
    """The id of the case made from each (dataset, record)."""
    used = {}
    for folder in (case for parent in folders for case in cases_under(parent)):
        case = CaseFiles.read(folder).case
        if case and (record := _text(case.data, "source", "record")):
            used[_text(case.data, "source", "dataset"), record] = folder.absolute().name
    return used


def _text(data: Any, *path: str | int) -> str:
    try:
        for key in path:
            data = None if isinstance(data, str) else data[key]
    except (KeyError, IndexError, TypeError):
        return ""
    return data if isinstance(data, str) else ""
