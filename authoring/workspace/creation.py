"""Makes a new workspace."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from authoring.errors import AuthoringError
from authoring.format.base import FORMAT
from authoring.resources import packaged
from authoring.storage.casefiles import CASE_FILE, POLICY_FILE, REVIEW_FILE, SOURCE_FILE
from authoring.storage.discovery import cases_under
from authoring.storage.writing import create_folder, write_files
from authoring.workspace.settings import SETTINGS_FILE

_SETTINGS = f"""\
# Marks this folder as a carebench-author workspace.
format = {FORMAT}

[validate]
# Each entry is a rule or a family of rules. `carebench-author explain` lists them.
# select = ["leaks", "probes"]  # Run only these. Without it, all run.
ignore = []
"""
_GITIGNORE = f"""\
# A draft keeps its record's text beside it. That text has its own licence, and may identify a patient.
{SOURCE_FILE}
/.carebench/
"""
_SCHEMA_LINE = "# yaml-language-server: $schema=../../schemas/case.schema.json\n"
_VS_CODE = {
    "settings.json": {
        "yaml.schemas": {"./schemas/case.schema.json": f"**/{CASE_FILE}"},
        "json.schemas": [
            {"fileMatch": [f"**/{POLICY_FILE}"], "url": "./schemas/policy.schema.json"},
            {"fileMatch": [f"**/{REVIEW_FILE}"], "url": "./schemas/review.schema.json"},
        ],
    },
    "extensions.json": {"recommendations": ["redhat.vscode-yaml"]},
}
_VOCABULARY = """\
# Your own vocabulary

A table in this folder adds rows to the packaged table of the same name, for every case in the workspace.
Make it in a spreadsheet and save it as tab-separated text. Its first row names the columns that you use,
and must include the first one. Separate several terms in one cell with semicolons.
"""


@dataclass(frozen=True)
class Created:
    cases: int
    """How many starter cases were copied."""
    kept: list[str]
    """What was there already, and was left as it was."""


def create_workspace(root: Path) -> Created:
    """Make `root` a workspace. It may hold other things already: nothing is overwritten."""
    if os.path.lexists(root / SETTINGS_FILE):
        raise AuthoringError(f"{root} is a workspace already.", "Use it as it is, or choose another folder.")
    if os.path.lexists(root) and not root.is_dir():
        raise AuthoringError(f"{root} exists, and is not a folder.", "Choose another name.")
    starters = {f"cases/{folder.name}": folder for folder in cases_under(packaged("cases"))}
    files = _own_files()
    kept = sorted(name for name in [*files, *starters] if os.path.lexists(root / name))
    new = {name: text for name, text in files.items() if name not in kept}
    copied = [name for name in starters if name not in kept]
    for name in copied:
        for file in (CASE_FILE, POLICY_FILE, REVIEW_FILE):
            if (path := starters[name] / file).is_file():
                new[f"{name}/{file}"] = (_SCHEMA_LINE if file == CASE_FILE else "") + _read(path)
    if root.is_dir():
        placed = {root / name: text for name, text in new.items()}
        write_files(placed, expected=dict.fromkeys(placed))
    else:
        create_folder(root, new)
    return Created(len(copied), kept)


def _own_files() -> dict[str, str]:
    return {
        ".gitignore": _GITIGNORE,
        "drafts/.gitkeep": "",
        "vocabulary/README.md": _vocabulary_guide(),
        **{path.name: _read(path) for path in packaged("practice").glob("*.csv")},
        **{f".vscode/{name}": json.dumps(value, indent=2) + "\n" for name, value in _VS_CODE.items()},
        **{f"schemas/{path.name}": _read(path) for path in packaged("schemas").glob("*.json")},
        **{f"cases/{path.name}": _read(path) for path in packaged("cases").glob("*.md")},
        SETTINGS_FILE: _SETTINGS,
    }


def _vocabulary_guide() -> str:
    """Each packaged table's own notes, its header and a first row."""
    parts = [_VOCABULARY]
    for table in sorted(packaged("vocabulary").glob("*.tsv")):
        lines = [line for line in _read(table).splitlines() if line.strip()]
        header = next(index for index, line in enumerate(lines) if not line.startswith("#"))
        row = next((line for line in lines[header + 1 :] if not line.startswith("#")), "")
        parts.append("\n".join([f"## {table.name}", "", "```", *lines[: header + 1], row, "```", ""]))
    return "\n".join(parts)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
