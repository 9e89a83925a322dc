"""A list whose rows stand for things, and which keeps its place when it is drawn again."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rich.segment import Segment
from textual import events
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from authoring.tui.display import Line, Lines, Part, plain

T = TypeVar("T")


@dataclass(frozen=True)
class Row(Generic[T]):
    """A row with no value is a heading or a remark, which the cursor passes over."""

    value: T | None
    lines: Sequence[Line]


class Rows(OptionList, Generic[T]):
    """A click chooses a row. Enter or a double click opens it."""

    def __init__(self, title: Part = "", id: str | None = None) -> None:
        super().__init__(id=id, classes="pane")
        self.border_title = plain(title)
        self._values: list[T | None] = []
        self._drawn: list[tuple[object, Lines]] = []

    @property
    def current(self) -> T | None:
        return None if self.highlighted is None else self._values[self.highlighted]

    @property
    def values(self) -> list[T]:
        return [value for value in self._values if value is not None]

    def show(self, rows: Iterable[Row[T]]) -> None:
        value, place, scroll = self.current, self.highlighted or 0, self.scroll_y
        rows = list(rows)
        self._values = [row.value for row in rows]
        known = dict(self._drawn)  # An edit changes few rows, and drawing one is slow.
        looks = [(row.value is None, *(line.look for line in row.lines)) for row in rows]
        if looks != [look for look, _ in self._drawn]:
            self._drawn = [
                (look, known.get(look) or Lines(row.lines)) for look, row in zip(looks, rows, strict=True)
            ]
            self.set_options(
                Option(lines, disabled=row.value is None)
                for (_, lines), row in zip(self._drawn, rows, strict=True)
            )
            self.refresh()
            self.scroll_y = scroll
        if value is None or not self.go_to(value):
            places = [at for at, value in enumerate(self._values) if value is not None]
            self.highlighted = min(places, key=lambda at: (abs(at - place), -at), default=None)

    def go_to(self, value: T) -> bool:
        if value in self._values:
            self.highlighted = self._values.index(value)
            self.scroll_to_highlight()
        return value in self._values

    def scroll_to_highlight(self, top: bool = False) -> None:
        if self.highlighted is not None and all(value is None for value in self._values[: self.highlighted]):
            self.scroll_y = 0  # or a heading above the first row could never be seen again
        super().scroll_to_highlight(top)

    def on_click(self, event: events.Click) -> None:
        clicked = event.style.meta.get("option")
        if clicked is not None and self._values[clicked] is not None:
            if event.chain == 1:
                event.prevent_default()
            self.highlighted = clicked

    def render_line(self, y: int) -> Strip:
        """Mark the chosen row with a bar, so that it does not rest on colour."""
        strip = super().render_line(y)
        style = next((segment.style for segment in strip), None)
        if style is None or self.highlighted is None or style.meta.get("option") != self.highlighted:
            return strip
        return Strip.join([Strip([Segment("▌" if self.has_focus else "▏", style)], 1), strip.crop(1)])
