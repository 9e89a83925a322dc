"""Choosing a file, by typing its path or by walking through folders."""

from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, OptionList, Static

from authoring.tui.dialogs.base import Dialog
from authoring.tui.display import BAD, MUTED, Line, editable, plain, with_keys
from authoring.tui.widgets.bars import Ribbon, key_item
from authoring.tui.widgets.box import Box
from authoring.tui.widgets.rows import Row, Rows
from authoring.workspace.browsing import paths_for


class FilePicker(Dialog[Path]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("up", "move(-1)"), Binding("down", "move(1)")]

    def __init__(self, title: str, message: str, start: Path) -> None:
        super().__init__(title)
        self._message = message
        self._typed = Box(editable(_as_folder(start if start.is_dir() else start.parent)))
        self._typed.select_on_focus = False
        self._start = start
        self._paths: Rows[Path] = Rows()
        self._paths.remove_class("pane")
        self._paths.can_focus = False

    def compose(self) -> ComposeResult:
        with self.frame():
            yield Static(plain(self._message), classes="message")
            yield self._typed
            yield self._paths
            yield Ribbon()

    def on_mount(self) -> None:
        keys = [key_item("enter", "Open", "open"), key_item("escape", "Cancel", "cancel")]
        self.query_one(Ribbon).show(keys, with_keys("`↑` `↓` Choose, or type a path"))

    @on(Input.Changed)
    def _list(self) -> None:
        rows: list[Row[Path]] = [
            Row(found.path, [Line(found.label, trail=(found.size, MUTED), wrap=False)])
            for found in paths_for(self._typed.value)
        ]
        self._paths.highlighted = None
        self._paths.show(rows or [Row(None, [Line(("There is no such file or folder.", BAD))])])
        if self._typed.value == _as_folder(self._start.parent):
            self._paths.go_to(self._start)

    def action_move(self, step: int) -> None:
        (self._paths.action_cursor_down if step > 0 else self._paths.action_cursor_up)()

    @on(Input.Submitted)
    @on(OptionList.OptionSelected)
    def action_open(self) -> None:
        path = self._paths.current
        if path is not None and path.is_dir():
            self._typed.value = editable(_as_folder(path))
            self._typed.action_end()
        elif path is not None:
            self.close(path)


def _as_folder(path: Path) -> str:
    return str(path / "_")[:-1]
