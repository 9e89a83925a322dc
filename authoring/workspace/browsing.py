"""The files and folders that a half-typed path may mean."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

_MOST = 500


@dataclass(frozen=True)
class Found:
    path: Path
    label: str
    size: str = ""


def paths_for(typed: str) -> list[Found]:
    """What the typed folder holds that has the rest in its name: files first, the closest name first.

    A whole path may be typed or dropped after the one that is there: `/home/me//data/x.csv` is `/data/x.csv`.
    """
    typed = re.split(r"(?<=/)(?=['\"]?(?:/|~/))", typed.strip())[-1].strip("'\"")
    above, start = os.path.split(os.path.expanduser(typed))  # noqa: PTH111 (Path drops a last slash)
    try:
        folder = Path(above).resolve()
        entries = [
            entry
            for entry in os.scandir(folder)
            if start.casefold() in entry.name.casefold() and (start or not entry.name.startswith("."))
        ]
    except (OSError, ValueError, RuntimeError):
        return []
    entries.sort(
        key=lambda e: (e.name != start, not e.name.startswith(start), _is_folder(e), e.name.casefold())
    )
    found = [_described(entry) for entry in entries[:_MOST]]
    if start in ("", "..") and folder.parent != folder:
        found.append(Found(folder.parent, "../", "the folder above"))
    return found


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:
        return False


def _described(entry: os.DirEntry[str]) -> Found:
    if _is_folder(entry):
        return Found(Path(entry.path), f"{entry.name}/")
    try:
        size = entry.stat().st_size
    except OSError:
        return Found(Path(entry.path), entry.name, "cannot be read")
    return Found(
        Path(entry.path), entry.name, f"{size / 1e6:,.1f} MB" if size >= 1e5 else f"{size / 1e3:.0f} kB"
    )
