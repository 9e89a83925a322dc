"""An open case: plain data that can be edited, undone, saved and recovered, valid or not."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from authoring.storage.casefiles import REVIEW_FILE, CaseFiles
from authoring.storage.writing import WriteError
from authoring.workspace import recovery


@dataclass(frozen=True)
class Draft:
    """The data of case.yaml and policy.json. Edits make a new Draft and never change one in place."""

    case: dict[str, Any]
    policy: dict[str, Any]

    @classmethod
    def of(cls, files: CaseFiles) -> "Draft":
        return cls(files.case.data if files.case else {}, files.policy.data if files.policy else {})


class Session:
    def __init__(self, folder: Path) -> None:
        """Raises `FileProblem` if a file is there but cannot be parsed, since saving would replace it."""
        self._saved = _editable(CaseFiles.read(folder))
        self._history = [Draft.of(self._saved)]
        self._at = 0
        self._last_label: object = None
        self._files: tuple[Draft, CaseFiles] | None = None
        self.recovery_error: WriteError | None = None
        """Why unsaved work could not be kept for recovery, if the last attempt failed."""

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
    def files(self) -> CaseFiles:
        """The files as a save would write them, for validation."""
        draft, known = self.draft, self._files
        if known is None or known[0] is not draft:
            known = self._files = draft, self._saved.with_data(draft.case, draft.policy)
        return known[1]

    def change(self, draft: Draft, label: object = None) -> None:
        """Make an edit. Edits in a row with the same `label`, as when typing in a field, undo as one."""
        if draft == self.draft:
            return
        if label is None or label != self._last_label:
            self._at += 1
        self._history[self._at :] = [draft]
        self._last_label = label
        self._keep()

    def undo(self) -> bool:
        return self._go(self._at - 1)

    def redo(self) -> bool:
        return self._go(self._at + 1)

    def save(self, *, overwrite: bool = False) -> None:
        """Raises `ChangedOnDiskError` or another `WriteError`, and then still holds the edit."""
        self._adopt(self.files.save(overwrite=overwrite))

    def save_copy(self, folder: Path) -> None:
        """Save to a new folder, comments and all, and go on there. The way out when this one refuses."""
        copy = self.files.save_as(folder, self.files.source_text())
        recovery.forget(self.folder)
        self._adopt(copy)

    def reload(self) -> None:
        """Take the files as they now are on disk. Undo brings the edit back."""
        self._adopt(_editable(CaseFiles.read(self.folder)))

    def discard(self) -> None:
        """Give up the unsaved edits for good."""
        recovery.forget(self.folder)

    def _adopt(self, files: CaseFiles) -> None:
        self._saved, self._files, self._last_label = files, None, None
        self.change(Draft.of(files))
        self._keep()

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


def _editable(files: CaseFiles) -> CaseFiles:
    for problem in files.problems:
        if problem.rule != "missing-file" and problem.file.name != REVIEW_FILE:
            raise problem
    return files
