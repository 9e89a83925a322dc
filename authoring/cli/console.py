"""How commands write: results to standard output, progress and errors to standard error."""

import io
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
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


def can_show(text: str) -> bool:
    """Whether standard output's encoding has these characters."""
    return b"?" not in text.encode(sys.stdout.encoding or "utf-8", "replace")


@contextmanager
def standard_streams() -> Iterator[None]:
    """Lets any text be printed. A reader that leaves early, as `head` does, ends the command quietly."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except (BrokenPipeError, SystemExit) as stop:
        # typer and rich turn a broken pipe into status 1, which here would blame the cases.
        if not any(isinstance(each, BrokenPipeError) for each in (stop, stop.__context__)):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(FAILED)
