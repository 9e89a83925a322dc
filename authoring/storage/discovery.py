"""Finds the case folders that some paths stand for."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from authoring.errors import AuthoringError
from authoring.storage.casefiles import CASE_FILE, POLICY_FILE, REVIEW_FILE, is_misnamed
from authoring.text import plural

_SKIPPED = ("__MACOSX", "__pycache__", "node_modules")


def cases_under(folder: Path) -> list[Path]:
    """The case folders at or below `folder`, in order of name. Hidden folders are passed over."""
    return list(_walk(folder, set())) if folder.is_dir() else []


def find_cases(paths: Iterable[Path]) -> list[Path]:
    """Each case once. A path is a case's folder, one of its files, or a folder of cases.

    Raises `AuthoringError` for a path that leads to no case.
    """
    found: dict[str, Path] = {}
    for path in paths:
        if not path.exists():
            cause = "is a link that leads nowhere, or in a loop" if path.is_symlink() else "does not exist"
            raise AuthoringError(f"{path} {cause}.", "Give a case's folder, or a folder of cases.")
        folders = [path.parent] if not path.is_dir() and _is_case_file(path.name) else cases_under(path)
        if not folders:
            fix = f"A case is a folder with {CASE_FILE} and {POLICY_FILE}; `convert` drafts one."
            raise AuthoringError(f"Found no case in {path}.", fix)
        for folder in folders:
            found.setdefault(os.path.realpath(folder), folder)
    if not found:
        raise AuthoringError(
            "Found no case: no path was given.", "Give a case's folder, or a folder of cases."
        )
    return list(found.values())


def find_case(path: Path) -> Path:
    """The one case that `path` stands for."""
    folders = find_cases([path])
    if len(folders) > 1:
        raise AuthoringError(
            f"{path} holds {plural(len(folders), 'case')}.", f"Name one, such as {folders[0]}."
        )
    return folders[0]


def _is_case_file(name: str) -> bool:
    return name == REVIEW_FILE or any(
        name == own or is_misnamed(name, own) for own in (CASE_FILE, POLICY_FILE)
    )


def _walk(folder: Path, seen: set[str]) -> Iterator[Path]:
    real = os.path.realpath(folder)
    if real in seen:
        return
    seen.add(real)
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        yield folder  # Reading it as a case reports why it cannot be opened.
        return
    if any(_is_case_file(entry.name) for entry in entries):
        yield folder
    for entry in entries:
        path = folder / entry.name
        if entry.name.startswith(".") or entry.name in _SKIPPED:
            continue
        if entry.is_symlink():
            if (path.is_dir() and not Path(real).is_relative_to(path.resolve())) or not (
                path.exists() or path.suffix
            ):
                yield from _walk(path, seen)
        elif entry.is_dir():
            yield from _walk(path, seen)
