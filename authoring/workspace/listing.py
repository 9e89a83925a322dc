"""The pool as the editor lists it: read once, then filtered and sorted."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from authoring.errors import AuthoringError
from authoring.format.case import age_in_years
from authoring.storage.discovery import cases_under
from authoring.workspace.pool import STATES, Entry, read_entry
from authoring.workspace.settings import SETTINGS_FILE, Workspace

ORDERS: dict[str, Callable[[Entry], Any]] = {
    "state": lambda entry: STATES.index(entry.state),
    "case": lambda entry: entry.id,
    "diagnosis": lambda entry: entry.diagnosis.casefold(),
    "specialty": lambda entry: entry.specialty.casefold(),
    "patient": lambda entry: age_in_years(entry.age) or 0,
    "source": lambda entry: entry.dataset.casefold(),
    "problems": lambda entry: (-entry.errors, -entry.warnings),
}


class Listing:
    """Checks a case again only when its files, or the workspace's rules or vocabulary, have changed."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._known: dict[Path, tuple[object, Entry]] = {}

    def folders(self) -> list[Path]:
        return cases_under(self._workspace.drafts) + cases_under(self._workspace.cases)

    def folder_of(self, case_id: str) -> Path:
        for folder in self.folders():
            if folder.name == case_id:
                return folder
        raise AuthoringError(
            f"{case_id} is not among this workspace's drafts or cases.", "Was it moved or renamed?"
        )

    def entries(self, folders: Iterable[Path]) -> list[Entry]:
        settings = _stamp([self._workspace.root / SETTINGS_FILE]), self._workspace.vocabulary
        found = []
        for folder in folders:
            stamp = settings, _stamp(folder.glob("*"))
            if folder not in self._known or self._known[folder][0] != stamp:
                self._known[folder] = stamp, read_entry(folder)
            found.append(self._known[folder][1])
        return found


def arranged(entries: Iterable[Entry], words: str, order: str, reverse: bool = False) -> list[Entry]:
    """The cases in which every typed word begins a word, so that `male` does not find `female`."""
    wanted = words.casefold().split()
    kept = (entry for entry in entries if all(f" {word}" in _searchable(entry) for word in wanted))
    return sorted(sorted(kept, key=ORDERS["case"]), key=ORDERS[order], reverse=reverse)


def _searchable(entry: Entry) -> str:
    texts = (entry.state, entry.diagnosis, entry.specialty, entry.age, entry.sex, entry.dataset or "invented")
    return " ".join(("", entry.id, entry.id.replace("-", " "), *texts)).casefold()


def _stamp(paths: Iterable[Path]) -> list[tuple[str, int, int]]:
    found = ((path.name, path.stat()) for path in paths if path.is_file())
    return sorted((name, status.st_mtime_ns, status.st_size) for name, status in found)
