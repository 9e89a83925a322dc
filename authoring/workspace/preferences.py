"""What the editor remembers from one day to the next. Failing to remember is never an error."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Literal

from platformdirs import user_state_path

from authoring.storage.writing import WriteError, write_text

Name = Literal["theme", "reviewer", "dataset", "model", "api_base", "vignette"]


def remembered(name: Name) -> str:
    value = _read().get(name)
    return value if isinstance(value, str) else ""


def remember(name: Name, value: str) -> None:
    known = _read()
    if known.get(name, "") != value:
        with suppress(WriteError):
            write_text(_path(), json.dumps({**known, "format": 1, name: value}))


def _read() -> dict[str, object]:
    try:
        data = json.loads(_path().read_bytes())
    except (OSError, ValueError):
        return {}
    return data if isinstance(data, dict) else {}


def _path() -> Path:
    return user_state_path("carebench-author") / "editor.json"
