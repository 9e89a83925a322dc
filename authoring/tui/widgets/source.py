"""The record's text, a sentence to a line, marked with what has been made of it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.binding import Binding, BindingType
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widgets import TextArea
from textual.widgets.text_area import Selection

from authoring.tui.display import editable, plain

Span = tuple[int, int]
_CUT = "✂ decision point ─────"


@dataclass(frozen=True)
class _Row:
    start: int
    end: int
    """The same as `start` for the line that shows the decision point."""


class SourceView(TextArea):
    """Read-only. The arrows go by sentence and word, and with Shift they select, as does the mouse."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {
        "source--used",
        "source--unused",
        "source--chosen",
        "source--cut",
        "source--point",
    }
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "cursor_word_left", show=False),
        Binding("right", "cursor_word_right", show=False),
        Binding("shift+left", "cursor_word_left(True)", show=False),
        Binding("shift+right", "cursor_word_right(True)", show=False),
        Binding("ctrl+shift+left,comma", "cursor_left(True)", show=False),
        Binding("ctrl+shift+right,full_stop", "cursor_right(True)", show=False),
        Binding("ctrl+z", "screen.undo", show=False),
        Binding("ctrl+y", "screen.redo", show=False),
    ]

    def __init__(self, id: str) -> None:
        self._rows: list[_Row] = []
        self._source = ""
        self._used: Sequence[Span] = ()
        self._unused: Sequence[Span] = ()
        self._chosen: Sequence[Span] = ()
        self._cut: int | None = None
        super().__init__(id=id, read_only=True, classes="pane", highlight_cursor_line=False)
        self.match_cursor_bracket = self.cursor_blink = False
        self.border_title = plain("Source")

    def show(
        self,
        text: str,
        sentences: Sequence[Span],
        used: Sequence[Span],
        unused: Sequence[Span],
        cut: int | None,
    ) -> None:
        """`sentences` are in order, and none crosses a line break or `cut`."""
        rows = [_Row(*span) for span in sentences]
        if cut is not None and rows:
            rows.insert(sum(row.start < cut for row in rows), _Row(cut, cut))
        if (text, rows, used, unused) == (self._source, self._rows, self._used, self._unused):
            return
        self._used, self._unused, self._cut = used, unused, cut
        self.border_subtitle = f"○ {len(unused)} not used" if unused else ""
        if (text, rows) != (self._source, self._rows):
            place, scroll = (self.span[0], self.scroll_y) if text == self._source else (0, 0.0)
            self._source, self._rows = text, rows
            self.load_text("\n".join(editable(text[row.start : row.end]) or _CUT for row in rows))
            self.scroll_y = scroll
            self.go_to(place)
        self._repaint()

    def mark(self, spans: Sequence[Span]) -> None:
        """Highlight the chosen finding's words, and bring them into view unless the cursor is in use."""
        if spans != self._chosen:
            self._chosen = spans
            if spans and not self.has_focus:
                self.go_to(spans[0][0])
            self._repaint()

    def go_to(self, offset: int) -> None:
        if self._rows:
            self._visit(max(0, bisect_right(self._rows, offset, key=lambda row: row.start) - 1))

    @property
    def span(self) -> Span:
        """The selected text, or else the sentence that the cursor is in, as offsets into the source."""
        if not self._rows:
            return 0, 0
        (top, left), (bottom, right) = sorted(self.selection)
        first, last = self._rows[top], self._rows[bottom]
        if self.selection.is_empty:
            return first.start, first.end
        return min(first.start + left, first.end), min(last.start + right, last.end)

    @property
    def point(self) -> int | None:
        """Where the cursor or the selection starts. None on the line that shows the decision point."""
        index, column = min(self.selection)
        row = self._rows[index] if self._rows else _Row(0, 0)
        return None if row.start == row.end else min(row.start + column, row.end)

    def action_cursor_up(self, select: bool = False) -> None:
        row, column = self.cursor_location
        if select:
            self.move_cursor((row if column else max(0, row - 1), 0), select=True)
        else:
            self._visit(max(0, row - 1))

    def action_cursor_down(self, select: bool = False) -> None:
        row, last = self.cursor_location[0], self.document.line_count - 1
        if select:
            row = min(last, row + self.cursor_at_end_of_line)
            self.move_cursor((row, len(self.document[row])), select=True)
        else:
            self._visit(min(last, row + 1))

    def get_cursor_line_start_location(self, smart_home: bool = False) -> tuple[int, int]:
        return self.cursor_location[0], 0

    def get_cursor_line_end_location(self) -> tuple[int, int]:
        row = self.cursor_location[0]
        return row, len(self.document[row])

    def _visit(self, row: int) -> None:
        top = self.wrapped_document.location_to_offset((row, 0)).y
        height = len(self.wrapped_document.get_offsets(row)) + 1
        self.scroll_to_region(Region(0, max(0, top - 1), 1, height + 2), animate=False, immediate=True)
        self.selection = Selection.cursor((row, 0))

    def _repaint(self) -> None:
        self.notify_style_update()  # which empties the cache of drawn lines
        self.refresh()

    def watch_has_focus(self, has_focus: bool) -> None:
        super().watch_has_focus(has_focus)
        self._repaint()

    @property
    def gutter_width(self) -> int:
        return 3

    def get_line(self, line_index: int) -> Text:
        line = super().get_line(line_index)
        if not self._rows:
            return line
        row = self._rows[line_index]
        if row.start == row.end:
            line.stylize(self._style("point"))
            return line
        after = [] if self._cut is None else [(self._cut, len(self._source))]
        marks = {"unused": self._unused, "used": self._used, "cut": after, "chosen": self._chosen}
        for name, spans in marks.items():
            for start, end in _touching(spans, row):
                line.stylize(self._style(name), max(0, start - row.start), end - row.start)
        return line

    def render_line(self, y: int) -> Strip:
        """Put each sentence's state in the margin, as a sign."""
        y_offset = y + self.scroll_offset.y
        bar, sign, name = " ", " ", "used"
        if self._rows and y_offset < self.wrapped_document.height:
            index, column = self.wrapped_document.offset_to_location(Offset(0, y_offset))
            sign, name = self._sign(self._rows[index])
            sign = sign if column == 0 or name == "cut" else " "
            bar = "▌" if self.has_focus and index == self.cursor_location[0] else " "
        colour = Style(color=self._style(name).color)
        margin = [Segment(bar, self.rich_style), Segment(f"{sign} ", self.rich_style + colour)]
        return Strip.join([Strip(margin, 3), super().render_line(y)])

    def _style(self, name: str) -> Style:
        return self.get_component_rich_style(f"source--{name}")

    def _sign(self, row: _Row) -> tuple[str, str]:
        if row.start == row.end:
            return "─", "point"
        if _touching(self._chosen, row):
            return "▶", "chosen"
        if self._cut is not None and row.start >= self._cut:
            return "┊", "cut"
        return (
            ("○", "unused")
            if _touching(self._unused, row)
            else ("✓" if _touching(self._used, row) else " ", "used")
        )


def _touching(spans: Sequence[Span], row: _Row) -> list[Span]:
    return [(start, end) for start, end in spans if start < row.end and end > row.start]
