"""What a reviewer is shown, and their sign-off."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from authoring.errors import AuthoringError
from authoring.format.case import Case, Finding
from authoring.format.policy import Policy
from authoring.format.review import Review, meaning_hash
from authoring.storage.casefiles import REVIEW_FILE, CaseFiles
from authoring.storage.rendering import render_json
from authoring.storage.writing import move_folder, write_files
from authoring.text import plural
from authoring.validation.probes import ProbeResult, least_careful
from authoring.workspace.settings import Workspace, vocabulary_for


@dataclass(frozen=True)
class Summary:
    case: Case
    policy: Policy
    least_careful: ProbeResult
    added_relied_on: list[Finding]
    """Findings that the source does not hold and the policy depends on."""


def summarise(files: CaseFiles) -> Summary:
    """Raises `FileProblem` for a draft whose structure is not sound."""
    case, policy = files.require()
    relied_on = [
        finding for finding in case.findings if finding.added and finding.id in policy.named_findings
    ]
    return Summary(case, policy, least_careful(case, policy, vocabulary_for(files.folder)), relied_on)


def sign(files: CaseFiles, reviewer: str, note: str = "") -> Review:
    """Record that a person has reviewed these saved files. Call it only on that person's own action."""
    from authoring.workspace.checking import diagnose

    if not reviewer.strip():
        raise AuthoringError("A review needs the reviewer's name.", "Type your name, then sign.")
    errors = [
        one for one in diagnose(files) if one.severity == "error" and Path(one.file).name != REVIEW_FILE
    ]
    if errors:
        raise AuthoringError(f"The case has {plural(len(errors), 'error')}.", "Mend them, then sign.")
    signed = meaning_hash(*files.require())
    on_disk = CaseFiles.read(files.folder)
    if meaning_hash(*on_disk.require()) != signed:
        raise AuthoringError("The saved case is not the one shown.", "Save or reload it, then sign.")
    review = Review(
        format=1,
        reviewer=reviewer.strip(),
        signed_at=datetime.now(UTC).isoformat(timespec="seconds"),
        hash_version=1,
        sha256=signed,
        note=note.strip() or None,
    )
    text = render_json(review.model_dump(exclude_none=True))
    write_files({files.folder / REVIEW_FILE: text}, expected=on_disk.on_disk)
    return review


def move_to_pool(folder: Path, workspace: Workspace) -> Path:
    """Move a finished draft into `cases/`, and return its new folder."""
    target = workspace.cases / folder.absolute().name
    move_folder(folder, target)
    return target
