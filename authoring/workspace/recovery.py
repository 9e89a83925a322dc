"""Keeps unsaved edits in the user's own state folder, so that they outlive a crash or a read-only case."""

import hashlib
import json
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_state_path
from pydantic import BaseModel, ValidationError

from authoring.storage.casefiles import CaseFiles
from authoring.storage.writing import write_text


class Recovered(BaseModel):
    format: Literal[1] = 1
    folder: Path
    edited_at: datetime
    base: str
    """The hash of the files that were being edited."""
    case: dict[str, Any]
    policy: dict[str, Any]

    def disk_changed(self) -> bool:
        """The files are no longer those that the edit started from."""
        return self.base != _fingerprint(CaseFiles.read(self.folder))


def keep(base: CaseFiles, case: dict[str, Any], policy: dict[str, Any]) -> None:
    entry = {
        "format": 1,
        "folder": str(base.folder.resolve()),
        "edited_at": datetime.now(UTC).isoformat(),
        "base": _fingerprint(base),
        "case": case,
        "policy": policy,
    }
    write_text(_entry(base.folder), json.dumps(entry))


def forget(folder: Path) -> None:
    with suppress(OSError):
        _entry(folder).unlink()


def unsaved_work(folder: Path) -> Recovered | None:
    """The edits to this case that were never saved or discarded."""
    return _read(_entry(folder))


def all_unsaved_work(root: Path) -> list[Recovered]:
    """The same for every case at or below `root`, the newest first."""
    entries = (entry for path in _folder().glob("*.json") if (entry := _read(path)))
    inside = (entry for entry in entries if entry.folder.is_relative_to(root.resolve()))
    return sorted(inside, key=lambda entry: entry.edited_at, reverse=True)


def _read(path: Path) -> Recovered | None:
    try:
        return Recovered.model_validate(json.loads(path.read_bytes()))
    except (OSError, ValueError, ValidationError):
        return None


def _folder() -> Path:
    return user_state_path("carebench-author") / "recovery"


def _entry(folder: Path) -> Path:
    return _folder() / f"{hashlib.sha256(bytes(folder.resolve())).hexdigest()[:24]}.json"


def _fingerprint(files: CaseFiles) -> str:
    texts = [document.text if document else None for document in (files.case, files.policy)]
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()
