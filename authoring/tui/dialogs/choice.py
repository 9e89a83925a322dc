"""A question with a few answers, or a list to pick from."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from textual import events, on
from textual.app import App, ComposeResult
from textual.widgets import OptionList, Static

from authoring.errors import AuthoringError
from authoring.tui.dialogs.base import Dialog
from authoring.tui.display import KEY, MUTED, Line, plain
from authoring.tui.widgets.bars import Ribbon, key_item
from authoring.tui.widgets.rows import Row, Rows

T = TypeVar("T")


class Choice(Dialog[T]):
    def __init__(self, title: str, message: str, rows: Sequence[Row[T]], start: T | None = None) -> None:
        super().__init__(title)
        self.message, self._rows, self._start = message, rows, start
        self.answers: Rows[T] = Rows()
        self.answers.remove_class("pane")

    def compose(self) -> ComposeResult:
        with self.frame():
            if self.message:
                yield Static(plain(self.message), classes="message")
            yield self.answers
            yield Ribbon()

    def on_mount(self) -> None:
        self.answers.show(self._rows)
        if self._start is not None:
            self.answers.go_to(self._start)
        keys = [key_item("enter", "Choose", "choose"), key_item("escape", "Go back", "cancel")]
        self.query_one(Ribbon).show(keys, plain())

    @on(OptionList.OptionSelected)
    def action_choose(self) -> None:
        self.close(self.answers.current)


class Question(Choice[str]):
    """Each answer has a letter, which is also what the dialog gives. One click is enough."""

    def __init__(self, title: str, message: str, answers: Mapping[str, tuple[str, str]]) -> None:
        rows = [
            Row(letter, [Line(plain((label, "bold"), (f"  {detail}", MUTED)), lead=(f"{letter}  ", KEY))])
            for letter, (label, detail) in answers.items()
        ]
        super().__init__(title, message, rows)
        self._letters = set(answers)

    def on_key(self, event: events.Key) -> None:
        if event.key in self._letters:
            event.stop()
            self.close(event.key)

    def on_click(self, event: events.Click) -> None:
        if "option" in event.style.meta:
            self.action_choose()


def tell(app: App[Any], error: AuthoringError) -> None:
    """Show a problem until it has been read."""
    message = f"{error.message}\n\n{error.fix}".strip()
    app.push_screen(Question("That did not work", message, {"o": ("OK", "")}))
