"""Progress on standard error: a bar in a terminal, and an occasional line in a log."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from authoring.cli.console import note

_SECONDS_BETWEEN_LINES = 10


class Show(Protocol):
    def __call__(self, done: int, total: int | None, detail: str = "", /) -> None: ...


@contextmanager
def progress_bar(title: str) -> Iterator[Show]:
    """Gives a function to call with how many are done, of how many, and a detail such as the cost."""
    if not sys.stderr.isatty():
        yield _lines(title)
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn(title),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.description}", markup=False),
    )
    with progress.Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total, detail="": bar.update(task, completed=done, total=total, description=detail)


def _lines(title: str) -> Show:
    due = time.monotonic() + _SECONDS_BETWEEN_LINES

    def show(done: int, total: int | None, detail: str = "", /) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_LINES
            note(f"{title}: {done:,}{f'/{total:,}' if total else ''} {detail}".rstrip())

    return show
