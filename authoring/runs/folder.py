"""A run's folder: reading and writing its files."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from authoring.encounter.tools import refusal
from authoring.errors import AuthoringError
from authoring.format.case import Case
from authoring.format.policy import Policy
from authoring.format.review import meaning_hash
from authoring.format.run import RUN_FORMAT, Run, Trial
from authoring.storage.writing import write_files, write_text
from authoring.text import decode

M = TypeVar("M", bound=BaseModel)
RUN_FILE = "run.json"
Slot = tuple[str, int]
"""A case's id and a trial's number, from 1."""


class DamagedFile(AuthoringError):
    def __init__(self, path: Path, cause: str) -> None:
        fix = "Restore it from a copy, or run again with a new --log-dir."
        super().__init__(f"{path} {cause}.", fix)


@dataclass(frozen=True)
class RunFolder:
    path: Path

    @property
    def started(self) -> bool:
        return (self.path / RUN_FILE).exists()

    @property
    def has_trials(self) -> bool:
        return any(self.path.glob("trials/*.json"))

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold the folder for one run. The system lets go of the lock when a process is killed."""
        if self.path.exists() and not self.started and not _is_empty(self.path):
            raise AuthoringError(
                f"{self.path} exists already, and is not a run.", "Give --log-dir a new or empty folder."
            )
        self.path.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.path / ".lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise AuthoringError(
                f"Another run is using {self.path}.", "Wait for it to end, or give another --log-dir."
            ) from None
        try:
            for half_written in self.path.glob("*/.*.json.*.tmp"):
                half_written.unlink()
            yield
        finally:
            lock.release()

    def read_run(self) -> Run:
        return read_saved(self.path / RUN_FILE, Run)

    def write_run(self, run: Run) -> None:
        write_text(self.path / RUN_FILE, rendered(run))

    def snapshot_path(self, sha256: str) -> Path:
        return self.path / "snapshots" / f"{sha256}.json"

    def read_snapshot(self, sha256: str, schema: type[M]) -> M:
        path = self.snapshot_path(sha256)
        snapshot = read_saved(path, schema)
        if meaning_hash(snapshot) != sha256:
            raise DamagedFile(path, "has been edited, so it is no longer what the run used")
        return snapshot

    def write_snapshots(self, models: Iterable[Case | Policy]) -> None:
        """Write those that are missing or damaged."""
        files = {}
        for model in models:
            try:
                self.read_snapshot(sha256 := meaning_hash(model), type(model))
            except DamagedFile:
                files[self.snapshot_path(sha256)] = rendered(model, exclude_defaults=True)
        write_files(files)

    def trial_path(self, slot: Slot) -> Path:
        return self.path / "trials" / f"{slot[0]}.{slot[1]}.json"

    def read_trial(self, run: Run, slot: Slot) -> Trial:
        path = self.trial_path(slot)
        trial = read_saved(path, Trial)
        belongs = (trial.trajectory.case, trial.number) == slot
        if not belongs or trial.case_sha256 != run.cases[slot[0]].case_sha256:
            raise DamagedFile(path, "holds a different trial")
        if any(not step.invalid and refusal(step.action) for step in trial.trajectory.steps):
            raise DamagedFile(path, "is damaged: it holds an action that no encounter would accept")
        return trial

    def read_trials(self, run: Run) -> Iterator[tuple[Slot, Trial | DamagedFile]]:
        """The trials that have a file, one at a time, case by case."""
        for case in run.cases:
            for number in range(1, run.num_trials + 1):
                if self.trial_path(slot := (case, number)).exists():
                    try:
                        yield slot, self.read_trial(run, slot)
                    except DamagedFile as damage:
                        yield slot, damage

    def write_trial(self, trial: Trial) -> None:
        write_text(self.trial_path((trial.trajectory.case, trial.number)), rendered(trial))


def runs_under(folder: Path) -> list[RunFolder]:
    """The runs at or below `folder`, in order of name."""
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [] if RUN_FILE in files else sorted(name for name in folders if not name.startswith("."))
        if RUN_FILE in files:
            found.append(RunFolder(Path(parent)))
        else:
            linked = (Path(parent, name) for name in folders)
            found += [RunFolder(path) for path in linked if path.is_symlink() and RunFolder(path).started]
    return found


def find_runs(paths: Iterable[Path]) -> list[RunFolder]:
    """Each run once. A path is a run's folder, its run.json, or a folder of runs."""
    found: dict[str, RunFolder] = {}
    for path in paths:
        if not path.exists():
            raise AuthoringError(f"{path} does not exist.", "Give a run's folder, or a folder of runs.")
        folders = runs_under(path.parent if path.name == RUN_FILE else path)
        if not folders:
            fix = f"A run is a folder with {RUN_FILE}; `carebench-author run` makes one."
            raise AuthoringError(f"Found no run in {path}.", fix)
        for folder in folders:
            found.setdefault(os.path.realpath(folder.path), folder)
    return list(found.values())


def _is_empty(path: Path) -> bool:
    return path.is_dir() and all(entry.name.startswith(".") for entry in path.iterdir())


def rendered(model: BaseModel, exclude_defaults: bool = False) -> str:
    return model.model_dump_json(indent=1, exclude_defaults=exclude_defaults) + "\n"


def read_saved(path: Path, schema: type[M]) -> M:
    """Raises `DamagedFile`, or `AuthoringError` for a newer format."""
    if not path.is_file():
        raise DamagedFile(path, "is missing")
    try:
        data = json.loads(decode(path.read_bytes()))
    except (ValueError, RecursionError):
        raise DamagedFile(path, "is cut off or damaged: it is not whole JSON") from None
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is int and version > RUN_FORMAT:
        raise AuthoringError(
            f"{path} has format {version}, which is newer than format {RUN_FORMAT}, the one read here.",
            "Upgrade carebench-author.",
        )
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "its top"
        raise DamagedFile(path, f"is damaged at {place} ({first['msg']})") from None
