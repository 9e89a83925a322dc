"""A workspace: the folder that holds `carebench.toml`, `cases/`, `drafts/`, `runs/` and `vocabulary/`."""

import os
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from authoring.errors import AuthoringError
from authoring.format.base import FORMAT
from authoring.language.vocabulary import Vocabulary, load_vocabulary
from authoring.storage.documents import decode_file, read_bytes
from authoring.storage.faults import did_you_mean
from authoring.validation.rules import ALL_RULES, select_rules

SETTINGS_FILE = "carebench.toml"


@dataclass(frozen=True)
class Workspace:
    root: Path

    @classmethod
    def around(cls, path: Path) -> "Workspace":
        """The nearest workspace at or above `path`. Without one, the working directory serves."""
        # Left in, `..` would make a parent of the folder that it leaves. Links are not followed.
        start = Path(os.path.normpath(path.absolute()))
        # `Path.is_file` raises inside a folder that may not be opened.
        marked = (at for at in (start, *start.parents) if os.path.isfile(at / SETTINGS_FILE))  # noqa: PTH113
        return cls(next(marked, Path.cwd()))

    @property
    def cases(self) -> Path:
        return self.root / "cases"

    @property
    def drafts(self) -> Path:
        return self.root / "drafts"

    @property
    def runs(self) -> Path:
        return self.root / "runs"

    @property
    def vocabulary(self) -> Vocabulary:
        return load_vocabulary(self.root / "vocabulary")

    @property
    def rules(self) -> frozenset[str]:
        """The validation rules that carebench.toml leaves on."""
        path = self.root / SETTINGS_FILE
        if not path.is_file():
            return ALL_RULES
        text = decode_file(path, read_bytes(path))
        try:
            return _chosen_rules(_parse(text))
        except AuthoringError as error:
            raise AuthoringError(f"{path}: {error.message}", error.fix) from error


def vocabulary_for(path: Path) -> Vocabulary:
    """The vocabulary of the workspace that `path` lies in."""
    return Workspace.around(path).vocabulary


def _parse(text: str) -> dict[str, Any]:
    try:
        settings = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        fix = 'Write each list with straight quotes, such as ignore = ["missing-basics"].'
        raise AuthoringError(f"The file is not valid TOML: {error}.", fix) from error
    version = settings.get("format", FORMAT)
    if type(version) is not int or version < FORMAT:
        raise AuthoringError(f"'format' cannot be {version!r}.", f"Write format = {FORMAT}.")
    if version > FORMAT:
        message = f"The file has format {version}, which is newer than format {FORMAT}, the one read here."
        raise AuthoringError(message, "Upgrade carebench-author.")
    _refuse_unknown(settings, ("format", "validate"), "Rules are chosen under the heading [validate].")
    return settings


def _chosen_rules(settings: dict[str, Any]) -> frozenset[str]:
    table = settings.get("validate", {})
    if not isinstance(table, dict):
        raise AuthoringError("'validate' should be a heading.", "Write [validate] on a line of its own.")
    _refuse_unknown(table, ("select", "ignore"), "The settings under [validate] are select and ignore.")
    for key, names in table.items():
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            fix = f'Write it as {key} = ["missing-basics"].'
            raise AuthoringError(f"'{key}' should be a list of rules or families.", fix)
    return select_rules(table.get("select"), table.get("ignore", ()))


def _refuse_unknown(table: dict[str, Any], known: tuple[str, ...], advice: str) -> None:
    for key in table:
        if key not in known:
            meant = did_you_mean(key, known)
            fix = f"Did you mean '{meant}'?" if meant else advice
            raise AuthoringError(f"'{key}' is not a known setting here.", fix)
