"""How commands write: results to standard output, progress and errors to standard error."""

import json
import sys
from typing import Any

from authoring.text import printable

FINE, PROBLEMS, FAILED = 0, 1, 2
INTERRUPTED = 130


def say(text: str = "") -> None:
    """A line of results. Escape codes in it are shown, not obeyed."""
    print(printable(text))


def note(text: str) -> None:
    print(printable(text), file=sys.stderr)


def say_json(value: Any) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))
