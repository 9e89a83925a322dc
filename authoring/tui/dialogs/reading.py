"""Something to read, such as the help on a screen: what it is for, its signs, and every key."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from authoring.tui.dialogs.base import Dialog
from authoring.tui.display import KEY, Line, heading, one_line, plain, with_keys
from authoring.tui.widgets.bars import Ribbon, key_item, key_name
from authoring.tui.widgets.sheet import Sheet


class Reading(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1,enter", "cancel", "Close")]

    def __init__(self, title: str, lines: Iterable[Line]) -> None:
        super().__init__(title)
        self._lines = lines
        self.sheet = Sheet()
        self.sheet.remove_class("pane")

    def compose(self) -> ComposeResult:
        with self.frame():
            yield self.sheet
            yield Ribbon()

    def on_mount(self) -> None:
        self.sheet.show(self._lines)
        self.query_one(Ribbon).show([key_item("escape", "Close", "cancel")], with_keys("`↑` `↓` Scroll"))


def prose(text: str) -> Iterator[Line]:
    """Paragraphs. One whose lines each start with a sign and two spaces is a legend."""
    for paragraph in text.strip().split("\n\n"):
        legend = [line.strip().partition("  ") for line in paragraph.splitlines()]
        if all(meaning for _, _, meaning in legend):
            width = max(len(sign) for sign, _, _ in legend) + 2
            yield from (
                Line(with_keys(words.strip()), (sign.ljust(width), "bold")) for sign, _, words in legend
            )
        else:
            yield Line(with_keys(one_line(paragraph)))
        yield Line()


def key_list(title: str, bindings: Iterable[Binding]) -> Iterator[Line]:
    yield heading(title)
    for binding in bindings:
        yield Line(plain(binding.tooltip or binding.description), lead=(f"{key_name(binding.key):<9}", KEY))
    yield Line()
