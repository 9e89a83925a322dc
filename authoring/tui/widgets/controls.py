"""The boxes of a form. Each has an `answer`, and says `Edited` when that changes."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, OptionList, TextArea

from authoring.tui.background import in_thread, latest
from authoring.tui.display import KEY, MUTED, Line, editable, one_line, plain
from authoring.tui.fields import Field
from authoring.tui.widgets.bars import clickable
from authoring.tui.widgets.box import Box
from authoring.tui.widgets.rows import Row, Rows


class Edited(Message):
    pass


class LineControl(VerticalGroup):
    """One line, with completions under it that the arrows and Enter, or a click, choose from."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "step(1)", show=False),
        Binding("up", "step(-1)", show=False),
    ]

    def __init__(self, field: Field, value: Any) -> None:
        super().__init__()
        self.field = field
        self._start = self._taken = editable(one_line(field.written(value)))
        self._names: Sequence[str] = []
        self._box = Box(self._start)
        self.offers = OptionList(compact=True, classes="offers")
        self.offers.can_focus = self.offers.display = False

    def compose(self) -> ComposeResult:
        yield self._box
        if self.field.complete:
            yield self.offers

    @property
    def answer(self) -> Any:
        return self.field.read(self._box.value)

    def take_focus(self) -> None:
        self.screen.set_focus(self._box)

    @on(Input.Changed)
    def _typed(self) -> None:
        self.post_message(Edited())
        self.offers.highlighted = None
        self._look_up()

    def on_descendant_focus(self) -> None:
        self._look_up()

    def on_descendant_blur(self) -> None:
        self._offer([])

    @latest
    async def _look_up(self) -> None:
        typed = self._box.value
        if self.field.complete and self._box.has_focus and (typed != self._taken or not typed):
            found = await in_thread(partial(self.field.complete, typed))
            self._offer([name for name in found if name != typed] if self._box.has_focus else [])
        else:
            self._offer([])

    def _offer(self, names: Sequence[str]) -> None:
        if names != self._names:
            self._names = names
            self.offers.set_options(plain(name) for name in names)
            self.offers.display = bool(names)

    def action_step(self, step: int) -> None:
        at = self.offers.highlighted
        if not self.offers.display or (at is None and step < 0):
            (self.screen.focus_next if step > 0 else self.screen.focus_previous)()
        else:
            to = 0 if at is None else min(at + step, self.offers.option_count - 1)
            self.offers.highlighted = to if to >= 0 else None

    @on(Input.Submitted)
    @on(OptionList.OptionSelected)
    def _take_offer(self) -> None:
        """Enter then goes on to the form, as if the name had been typed."""
        if self.offers.display and self.offers.highlighted is not None:
            self._box.value = self._taken = editable(self._names[self.offers.highlighted])
            self._box.action_end()


class TextControl(TextArea):
    """Several lines. Enter belongs to the form, unless this is a whole page to paste into."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+a", "select_all", show=False),
        Binding("ctrl+j", "new_line", show=False),
    ]

    def __init__(self, field: Field, value: Any) -> None:
        super().__init__(editable(field.written(value)), compact=True, highlight_cursor_line=False)
        self.field = field
        self.add_class(field.kind)
        self.match_cursor_bracket = self.cursor_blink = False

    def on_mount(self) -> None:
        self.move_cursor(self.document.end)

    def watch_has_focus(self, has_focus: bool) -> None:
        super().watch_has_focus(has_focus)
        self.notify_style_update()  # or the cursor would stay drawn after the focus has left

    @property
    def answer(self) -> Any:
        return self.field.read(self.text)

    def take_focus(self) -> None:
        self.screen.set_focus(self)

    def on_text_area_changed(self) -> None:
        self.post_message(Edited())

    async def on_key(self, event: events.Key) -> None:
        if event.key == "enter" and self.field.kind != "page":
            event.prevent_default()

    def action_new_line(self) -> None:
        self.insert("\n")


class ChoiceControl(Widget, can_focus=True):
    """One of a few, side by side, or a single tick box."""

    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,space", "step(1)", show=False),
        Binding("left", "step(-1)", show=False),
    ]

    def __init__(self, field: Field, value: Any) -> None:
        super().__init__()
        self.field = field
        self._values: list[Any] = [False, True] if field.kind == "tick" else [one for one, _ in field.options]
        self.answer: Any = bool(value) if field.kind == "tick" else field.default if value is None else value

    def take_focus(self) -> None:
        self.screen.set_focus(self)

    def render(self) -> Content:
        if self.field.kind == "tick":
            return clickable("step(1)", ("[x] yes", KEY) if self.answer else "[ ] no")
        return Content("  ").join(
            clickable(
                f"choose({at})", (f"(•) {label}", KEY) if value == self.answer else (f"( ) {label}", MUTED)
            )
            for at, (value, label) in enumerate(self.field.options)
        )

    def action_step(self, step: int) -> None:
        at = self._values.index(self.answer) + step if self.answer in self._values else 0
        self.action_choose(at % len(self._values))

    def action_choose(self, index: int) -> None:
        self.answer = self._values[index]
        self.refresh()
        self.post_message(Edited())

    def on_key(self, event: events.Key) -> None:
        """A choice's first letter chooses it."""
        for at, (_, label) in enumerate(self.field.options):
            if event.character == label[0]:
                self.action_choose(at)

    async def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("run"):
            await self.run_action(action)


class TicksControl(Rows[str]):
    """Any number of a list. Those that are ticked at the start come first."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "tick", show=False),
        Binding("enter", "screen.next", show=False),
    ]

    def __init__(self, field: Field, value: Any) -> None:
        super().__init__()
        self.remove_class("pane")
        self.field = field
        self.answer: list[str] = list(value or [])
        labels = dict(field.options)
        self._labels = {one: labels.get(one, f"{one} (no such finding)") for one in self.answer} | labels

    def on_mount(self) -> None:
        self.styles.height = min(max(len(self._labels), 1), max(self.app.size.height // 4, 3))
        self._draw()

    def take_focus(self) -> None:
        self.screen.set_focus(self)

    def _draw(self) -> None:
        self.show(
            Row(one, [Line(label, lead=("[x] ", KEY) if one in self.answer else "[ ] ", wrap=False)])
            for one, label in self._labels.items()
        )

    def action_tick(self) -> None:
        if (one := self.current) is not None:
            self.answer = [o for o in self.answer if o != one] if one in self.answer else [*self.answer, one]
            self._draw()
            self.post_message(Edited())

    def on_click(self, event: events.Click) -> None:
        if "option" in event.style.meta:
            self.call_next(self.action_tick)


Control = LineControl | TextControl | ChoiceControl | TicksControl


def control_for(field: Field, value: Any) -> Control:
    if field.kind in ("text", "page"):
        return TextControl(field, value)
    if field.kind in ("choice", "tick"):
        return ChoiceControl(field, value)
    return TicksControl(field, value) if field.kind == "ticks" else LineControl(field, value)
