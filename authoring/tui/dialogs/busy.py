"""Long work, with its progress and a way to stop it."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from textual.app import App, ComposeResult
from textual.widgets import ProgressBar, Static

from authoring.tui.background import in_thread
from authoring.tui.dialogs.base import Dialog
from authoring.tui.display import plain
from authoring.tui.widgets.bars import Ribbon, key_item

T = TypeVar("T")


class Job:
    """What the working thread and the dialog share."""

    def __init__(self) -> None:
        self.cancel = threading.Event()
        self.share: float | None = None
        self.status = ""


class Busy(Dialog[Callable[[], T]]):
    """Gives a function that returns the work's result, or raises its error."""

    def __init__(self, title: str, work: Callable[[Job], T]) -> None:
        super().__init__(title)
        self._work, self._job = work, Job()
        self._outcome: Callable[[], T] | None = None

    def compose(self) -> ComposeResult:
        with self.frame():
            yield Static(classes="message")
            yield ProgressBar(show_eta=False)
            yield Ribbon()

    def on_mount(self) -> None:
        self.query_one(Ribbon).show([key_item("escape", "Cancel", "cancel")], plain())
        self._show_progress()
        self.set_interval(0.2, self._show_progress)
        self.run_worker(self._run())

    async def _run(self) -> None:
        outcome: Future[T] = Future()
        try:
            outcome.set_result(await in_thread(lambda: self._work(self._job)))
        except Exception as error:
            outcome.set_exception(error)
        self._outcome = outcome.result
        self.close(self._outcome)

    def on_screen_resume(self) -> None:
        if self._outcome:  # it ended under another dialog
            self.close(self._outcome)

    def _show_progress(self) -> None:
        self.query_one(".message", Static).update(plain(self._job.status or "Working…"))
        if self._job.share is not None:
            self.query_one(ProgressBar).update(total=1, progress=self._job.share)

    def on_unmount(self) -> None:
        self._job.cancel.set()


async def wait_for(app: App[Any], title: str, work: Callable[[Job], T]) -> T | None:
    """Do `work` in a thread. None if the person cancelled it."""
    outcome = await app.push_screen_wait(Busy(title, work))
    return None if outcome is None else outcome()
