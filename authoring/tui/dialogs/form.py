"""A few fields to fill in, with help on the one that has the focus."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widgets import Input, Label, Static

from authoring.errors import AuthoringError
from authoring.format.diagnostic import KeyPath
from authoring.tui.dialogs.base import Dialog
from authoring.tui.display import BAD, MUTED, Line, Lines, plain, with_keys
from authoring.tui.fields import Field, Values
from authoring.tui.widgets.bars import Ribbon, key_item
from authoring.tui.widgets.controls import Control, Edited, control_for

_HOW = {
    "text": "`ctrl+a` Select all  `ctrl+j` New line",
    "list": "Separate them with `;`",
    "choice": "`←` `→` Choose",
    "tick": "`space` Tick",
    "ticks": "`space` Tick",
}


class FormDialog(Dialog[Values]):
    """Gives the values that were changed. `on_edit` gets them at every keystroke, and may refuse them."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "next", "Done"),
        Binding("ctrl+s", "done", "Done"),
        Binding("down", "app.focus_next", "Next field"),
        Binding("up", "app.focus_previous", "Previous field"),
    ]

    def __init__(
        self,
        title: str,
        fields: Sequence[Field],
        values: Values,
        *,
        message: str = "",
        verb: str = "Done",
        start: KeyPath | None = None,
        on_edit: Callable[[Values], None] | None = None,
    ) -> None:
        super().__init__(title)
        self._message, self._verb, self._start, self._on_edit = message, verb, start, on_edit
        self._controls = [control_for(field, values.get(field.key)) for field in fields]
        self._first: Values = {}
        self._told: Values = {}
        self._refusal: AuthoringError | None = None
        self._help, self._remarks = Static(classes="help"), Static(classes="remarks")
        self._remarked: Sequence[Line] = []
        self._remarks.display = False

    def compose(self) -> ComposeResult:
        with self.frame():
            if self._message:
                yield Static(plain(self._message), classes="message")
            with VerticalScroll(classes="fields", can_focus=False):
                for control in self._controls:
                    with HorizontalGroup(classes="field"):
                        yield Label(plain(control.field.label))
                        yield control
            yield self._help
            yield self._remarks
            yield Ribbon()

    def on_mount(self) -> None:
        self._first = {control.field.key: _answer(control) for control in self._controls}
        asked = [control for control in self._controls if control.field.key == self._start]
        [*asked, *_lacking(self._controls), self._controls[0]][0].take_focus()

    @property
    def _current(self) -> Control | None:
        holders = self.focused.ancestors_with_self if self.focused else []
        return next((control for control in self._controls if control in holders), None)

    def on_descendant_focus(self) -> None:
        if not (control := self._current):
            return
        field, refusal = control.field, self._refusal
        self._help.update(plain((f"✗ {refusal}", BAD) if refusal else (field.help, MUTED)))
        done = ("ctrl+s", self._verb, "done") if field.kind == "page" else ("enter", self._verb, "done")
        keys = [key_item(*done), key_item("escape", "Cancel", "cancel")]
        if len(self._controls) > 1:
            keys.append(key_item("tab", "Next", "app.focus_next"))
        how = "`↓` Suggestions" if field.complete else _HOW.get(field.kind, "")
        self.query_one(Ribbon).show(keys, with_keys(how))

    def show_remarks(self, lines: Sequence[Line]) -> None:
        if lines != self._remarked:
            self._remarked = lines
            self._remarks.update(Lines(lines))
            self._remarks.display = bool(lines)

    @on(Edited)
    def _edited(self) -> None:
        changes, refusal = {}, None
        for control in self._controls:
            try:
                if control.answer != self._first[control.field.key]:
                    changes[control.field.key] = control.answer
            except AuthoringError as error:
                refusal = error if self._first[control.field.key] is not _UNREADABLE else refusal
        try:
            if self._on_edit and changes != self._told:
                self._on_edit(changes)
            self._told = changes
        except AuthoringError as error:
            refusal = error
        if refusal or self._refusal:
            self._refusal = refusal
            self.on_descendant_focus()

    @on(Input.Submitted)
    def action_next(self) -> None:
        """Enter finishes the form, unless something that it needs is still to come."""
        current = self._current
        later = self._controls[self._controls.index(current) + 1 :] if current else []
        if lacking := _lacking(later):
            lacking[0].take_focus()
        else:
            self.action_done()

    def action_done(self) -> None:
        self._edited()
        if not self._refusal:
            self.close(self._told)


_UNREADABLE = object()


def _answer(control: Control) -> object:
    try:
        return control.answer
    except AuthoringError:
        return _UNREADABLE


def _lacking(controls: Sequence[Control]) -> list[Control]:
    return [control for control in controls if control.field.required and not _answer(control)]
