"""What a reviewer is shown, and their sign-off."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from authoring.errors import AuthoringError
from authoring.format.case import Case, Finding
from authoring.format.diagnostic import Diagnostic
from authoring.format.policy import Policy
from authoring.format.review import Review, meaning_hash
from authoring.storage.casefiles import REVIEW_FILE, CaseFiles
from authoring.storage.rendering import render_json
from authoring.storage.writing import WriteError, write_files
from authoring.text import plural
from authoring.validation.probes import ProbeResult, least_careful
from authoring.workspace.session import Session
from authoring.workspace.settings import Workspace, vocabulary_for


@dataclass(frozen=True)
class Summary:
    case: Case
    policy: Policy
    review: Review | None
    least_careful: ProbeResult

    @property
    def added_relied_on(self) -> list[Finding]:
        """Findings that the source does not hold and the policy depends on."""
        return [one for one in self.case.findings if one.added and one.id in self.policy.named_findings]

    @property
    def signed(self) -> bool:
        """The review is of the case as it is now."""
        return self.review is not None and self.review.covers(self.case, self.policy)


def summarise(session: Session) -> Summary | None:
    """None while the case is too unfinished to play."""
    try:
        case, policy = session.playable()
    except AuthoringError:
        return None
    review = session.files.review
    laziest = least_careful(case, policy, vocabulary_for(session.folder))
    return Summary(case, policy, review.model if review else None, laziest)


def require_no_errors(diagnostics: Iterable[Diagnostic]) -> None:
    """Those of an earlier review do not count, since signing replaces it."""
    errors = [one for one in diagnostics if one.severity == "error" and Path(one.file).name != REVIEW_FILE]
    if errors:
        raise AuthoringError(f"The case has {plural(len(errors), 'error')}.", "Mend them, then sign.")


def sign(session: Session, reviewer: str, note: str, workspace: Workspace) -> None:
    """Record that a person has reviewed the saved case, and move a draft into the pool.

    Call it only on that person's own action.
    """
    if not reviewer.strip():
        raise AuthoringError("A review needs the reviewer's name.", "Type your name, then sign.")
    require_no_errors(session.diagnose())
    signed = meaning_hash(*session.playable())
    on_disk = CaseFiles.read(session.folder)
    if meaning_hash(*on_disk.require()) != signed:
        raise AuthoringError("The saved case is not the one shown.", "Save it or open it again, then sign.")
    review = Review(
        format=1,
        reviewer=reviewer.strip(),
        signed_at=datetime.now(UTC).isoformat(timespec="seconds"),
        hash_version=1,
        sha256=signed,
        note=note.strip() or None,
    )
    text = render_json(review.model_dump(exclude_none=True))
    write_files({session.folder / REVIEW_FILE: text}, expected=on_disk.on_disk)
    session.reread_review()
    if session.folder.is_relative_to(workspace.drafts.resolve()):
        try:
            session.move(workspace.cases / session.folder.name)
        except WriteError as error:
            raise AuthoringError(
                f"The case is signed, but stays among the drafts. {error.message}", error.fix
            ) from error
