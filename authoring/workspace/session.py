"""An open case: plain data that can be edited, undone, saved and recovered, valid or not."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from authoring.errors import AuthoringError
from authoring.format.base import slug
from authoring.format.case import Case
from authoring.format.diagnostic import Diagnostic
from authoring.format.policy import Policy
from authoring.storage.casefiles import REVIEW_FILE, SOURCE_FILE, CaseFiles, create_case
from authoring.storage.documents import FileProblem
from authoring.storage.writing import AlreadyExistsError, WriteError, move_folder, write_text
from authoring.workspace import edits, recovery
from authoring.workspace.checking import diagnose
from authoring.workspace.draft import Draft, well_shaped


class Session:
    def __init__(self, folder: Path) -> None:
        """Raises `FileProblem` if a file is there but cannot be parsed, since saving would replace it."""
        self._saved = _editable(CaseFiles.read(folder.resolve()))
        self._history = [_opened(self._saved)]
        self._at = 0
        self._last_label: object = None
        self._files: tuple[Draft, CaseFiles, CaseFiles] | None = None
        self.source = self._saved.source_text() or ""
        """The record's text, if it is kept beside the case."""
        self.saves = 0
        """Counts the changes on disk, after which the same draft may have other diagnostics."""
        self.recovery_error: WriteError | None = None
        """Why unsaved work could not be kept for recovery, if the last attempt failed."""

    @classmethod
    def recover(cls, work: recovery.Recovered) -> "Session":
        """Open a case with its unsaved edits made again. Undo gives the files as they are on disk."""
        if not os.path.lexists(work.folder):
            create_case(work.folder, work.case, work.policy)
        session = cls(work.folder)
        session.change(well_shaped(Draft(work.case, work.policy)))
        session._keep()
        return session

    @property
    def folder(self) -> Path:
        return self._saved.folder

    @property
    def draft(self) -> Draft:
        return self._history[self._at]

    @property
    def dirty(self) -> bool:
        return self.draft != Draft.of(self._saved)

    @property
    def edited(self) -> bool:
        """Dirty by the author's doing, and not only because a hand-written file was put into shape."""
        return self.dirty and self.draft != _opened(self._saved)

    @property
    def files(self) -> CaseFiles:
        """The files as a save would write them. May be read from another thread."""
        draft, saved, known = self.draft, self._saved, self._files
        if known is None or known[0] is not draft or known[1] is not saved:
            known = self._files = draft, saved, saved.with_data(draft.case, draft.policy)
        return known[2]

    def playable(self) -> tuple[Case, Policy]:
        """Raises `AuthoringError` while something is missing, or the policy does not fit the case."""
        with suppress(FileProblem):
            case, policy = self.files.require()
            if case.id == policy.case and policy.named_findings <= {finding.id for finding in case.findings}:
                return case, policy
        raise AuthoringError("The case is not complete enough to play.", "Press p to see what it lacks.")

    def diagnose(self) -> list[Diagnostic]:
        """What would be wrong after a save, the errors first."""
        found = diagnose(replace(self.files, folder=self._home()), self.source or None)
        return sorted(found, key=lambda one: ("error", "warning", "note").index(one.severity))

    def change(self, draft: Draft, label: object = None) -> None:
        """Make an edit. Edits in a row with the same `label`, as when typing in a field, undo as one."""
        if draft == self.draft:
            return
        if label is None or label != self._last_label:
            self._at += 1
        self._history[self._at :] = [draft]
        self._last_label = label
        self._keep()

    def withdraw(self, label: object) -> None:
        """Take back the edits just made with `label`. Redo brings them back."""
        if label == self._last_label:
            self.undo()

    def undo(self) -> bool:
        return self._go(self._at - 1)

    def redo(self) -> bool:
        return self._go(self._at + 1)

    def save(self, *, overwrite: bool = False) -> None:
        """Raises `ChangedOnDiskError` or another `WriteError`, and then still holds the edit."""
        home = self._home()
        if home != self.folder and os.path.lexists(home):
            raise AlreadyExistsError(home)
        self._adopt(self.files.save(overwrite=overwrite))
        if home != self.folder:
            self.move(home)

    def move(self, folder: Path) -> None:
        """Move the saved case, and go on there."""
        move_folder(self.folder, folder)
        self._adopt(CaseFiles.read(folder.resolve()))

    def save_copy(self, parent: Path) -> None:
        """Save as a new case in `parent`, comments and all, and go on there. For when a save is refused."""
        name = unused_name(self._home().name, parent)
        draft = edits.set_values(self.draft, "case", {("id",): name})
        copy = self._saved.with_data(draft.case, draft.policy)
        self._adopt(copy.save_as(parent.resolve() / name, self.source or None))

    def reload(self) -> None:
        """Take the files as they now are on disk. Undo brings the edit back."""
        self._adopt(_editable(CaseFiles.read(self.folder)))

    def reread_review(self) -> None:
        self._saved = replace(self._saved, review=CaseFiles.read(self.folder).review)
        self.saves += 1

    def discard(self) -> None:
        """Go back to the saved case. The edits are no longer offered for recovery."""
        self._adopt(self._saved)
        recovery.forget(self.folder)

    def attach_source(self, text: str) -> None:
        write_text(self.folder / SOURCE_FILE, text)
        self.source = text
        self.saves += 1

    def _home(self) -> Path:
        """The folder follows the case's id, when the author changes that."""
        new, old = self.draft.case.get("id"), Draft.of(self._saved).case.get("id")
        return self.folder.with_name(new) if new and new != old and new == slug(new) else self.folder

    def _adopt(self, files: CaseFiles) -> None:
        recovery.forget(self.folder)
        self._saved, self._last_label = files, None
        self.saves += 1
        self.change(_opened(files))

    def _go(self, to: int) -> bool:
        if not 0 <= to < len(self._history):
            return False
        self._at, self._last_label = to, None
        self._keep()
        return True

    def _keep(self) -> None:
        self.recovery_error = None
        try:
            if self.dirty:
                recovery.keep(self._saved, self.draft.case, self.draft.policy)
            else:
                recovery.forget(self.folder)
        except WriteError as error:
            self.recovery_error = error


def unused_name(name: str, *parents: Path) -> str:
    """`name`, or `name-2` and so on, so that it is the name of nothing in any of `parents`."""
    return slug(name, {entry.name for parent in parents if parent.is_dir() for entry in parent.iterdir()})


def _opened(files: CaseFiles) -> Draft:
    """With the policy's keys that no form asks for, unless a misspelt key may be one of them."""
    draft = well_shaped(Draft.of(files))
    if draft.policy.keys() <= Policy.model_fields.keys():
        return Draft(draft.case, edits.blank(draft.case.get("id") or files.folder.name).policy | draft.policy)
    return draft


def _editable(files: CaseFiles) -> CaseFiles:
    for problem in files.problems:
        if problem.rule != "missing-file" and problem.file.name != REVIEW_FILE:
            fix = f"{problem.fix} The editor opens the case once the file is mended in a text editor."
            raise AuthoringError(problem.message, fix)
    return files
