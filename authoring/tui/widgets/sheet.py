"""A pane of text to read."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from authoring.tui.display import Line, Lines, Part, plain


class Sheet(VerticalScroll):
    def __init__(self, title: Part = "", id: str | None = None, *, can_focus: bool = True) -> None:
        super().__init__(id=id, classes="pane", can_focus=can_focus)
        self.border_title = plain(title)
        self._page = Static()

    def compose(self) -> ComposeResult:
        yield self._page

    def show(self, lines: Iterable[Line], *, keep_place: bool = False) -> None:
        self._page.update(Lines(lines))
        if not keep_place:
            self.scroll_home(animate=False)

    @property
    def text(self) -> str:
        return str(self._page.content)
