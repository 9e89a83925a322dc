"""The pool: every case with its state, and how the cases are spread."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, OptionList

from authoring.text import plural
from authoring.tui.background import in_thread, latest
from authoring.tui.display import (
    BAD,
    GOOD,
    HEADING,
    MUTED,
    WARN,
    Line,
    Part,
    heading,
    one_line,
    plain,
    with_keys,
)
from authoring.tui.screens.page import Keys, Page, key
from authoring.tui.widgets.bars import Ribbon, clickable
from authoring.tui.widgets.box import Box
from authoring.tui.widgets.rows import Row, Rows
from authoring.tui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from authoring.workspace.pool import Entry

_STATES = {
    "draft": ("○ draft", MUTED),
    "valid": ("● valid", "$text-secondary"),
    "reviewed": ("✓ reviewed", GOOD),
    "changed since review": ("! changed since review", WARN),
}
_FIRST_BATCH = 8
_WELCOME = (
    "",
    "There are no cases here yet. A case starts from one of these:",
    "",
    "`1`  a published record, found in a dataset file",
    "`v`  a vignette that you paste in",
    "`b`  a blank page",
    "",
    "Then follow the steps along the top. `?` explains any screen.",
)


class PoolScreen(Page):
    STEP = "pool"
    CSS_PATH = None
    AUTO_FOCUS = "#cases"
    HELP = """
        Every case in this workspace's drafts and cases folders. The balance counts the cases that
        the filter lets through.

        ○ draft  It still has errors.
        ● valid  It passes every check, and waits for a review.
        ✓ reviewed  A person has signed it off.
        ! changed since review  It was edited after the sign-off, so it needs another.
    """
    FOOTER: ClassVar[dict[str, Keys]] = {
        "cases": [("enter", "Open"), ("1", "New case"), ("slash", "Filter"), ("s", "Sort"), ("q", "Quit")],
        "filter": [("enter", "To the cases"), ("escape", "Clear")],
    }
    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "open", "Open the chosen case"),
        key(
            "slash",
            "filter",
            "Filter the cases",
            "Filter by any words: draft, cardiology, female, a diagnosis",
        ),
        key("s", "sort", "Sort by the next column", "Sort by the next column, or click on a column's name"),
        key("S", "sort('')", "Reverse the order"),
        key("v", "app.start('paste')", "Paste a vignette"),
        key("b", "app.start('blank')", "Start a blank case"),
        key("r", "reload", "Read the cases again"),
        Binding("n", "app.go('records')"),
        Binding("escape", "clear"),
        Binding("down", "focus_pane('cases')"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.cases: Rows[Path] = Rows(id="cases")
        self.cases.remove_class("pane")
        self.balance = Sheet("Balance", id="balance")
        self._filter = Box(placeholder="/ Filter by state, diagnosis, specialty, sex or source", id="filter")
        self._columns = Ribbon(id="columns")
        self._order, self._reverse = "state", False
        self._total: int | None = None
        self._filter.display = self._columns.display = self.balance.display = False

    def body(self) -> ComposeResult:
        with Horizontal(id="pool"):
            with Vertical(id="listing", classes="pane") as listing:
                listing.border_title = "Cases"
                yield from (self._filter, self._columns, self.cases)
            yield self.balance

    def on_mount(self) -> None:
        self.cases.show([Row(None, [Line(("Reading the cases…", MUTED))])])
        self.draw_bars()

    def arrive(self) -> None:
        self.action_reload()

    def on_screen_suspend(self) -> None:
        if self.app.current_mode != self.STEP:
            self.workers.cancel_node(self)

    @latest
    async def action_reload(self) -> None:
        folders = await in_thread(lambda: self.author.listing.folders())
        self._total, first = len(folders), not self.author.pool
        entries: list[Entry] = []
        while len(entries) < len(folders):
            batch = folders[len(entries) :][: max(_FIRST_BATCH, min(len(entries), 100))]
            entries += await in_thread(partial(self.author.listing.entries, batch))
            if first:
                self._list(entries)
        self._list(entries)
        if self.author.session:
            self.cases.go_to(self.author.session.folder)

    def _list(self, entries: list["Entry"]) -> None:
        self.author.pool = list(entries)
        self._arrange()

    def on_resize(self) -> None:
        self.call_after_refresh(self._arrange)

    @on(Input.Changed)
    def _arrange(self) -> None:
        if self._total is None:
            return
        from authoring.workspace.listing import arranged

        shown = arranged(self.author.pool, self._filter.value, self._order, self._reverse)
        widths = self._widths()
        rows = [Row(entry.folder, [Line(_aligned(_cells(entry), widths), wrap=False)]) for entry in shown]
        empty = ["No case has all those words."] if self._total else _WELCOME
        self.cases.show(rows or [Row(None, [Line(with_keys(line), lead=" ") for line in empty])])
        arrow = " ▼" if self._reverse else " ▲"
        names: dict[str, Part] = {
            name: clickable(f"sort('{name}')", (name.capitalize() + arrow * (name == self._order), HEADING))
            for name in widths
        }
        self._columns.show([_aligned(names, widths)], Content())
        self._filter.display = self._columns.display = self.balance.display = bool(self._total)
        self.balance.show(_balance(shown, self.has_class("-wide")), keep_place=True)
        self.draw_bars()

    def _widths(self) -> dict[str, int]:
        """The diagnosis takes what is left, and a narrow screen does without the last columns."""
        pool, room = self.author.pool, self.cases.size.width - 2
        widths = {
            "state": max([8, *(len(_STATES[entry.state][0]) for entry in pool)]),
            "case": min(20, max([7, *(len(entry.id) for entry in pool)])),
            "diagnosis": 22,
        }
        for name, width in {"patient": 16, "specialty": 20, "problems": 11, "source": 12}.items():
            if sum(widths.values()) + width + 2 * len(widths) <= room:
                widths[name] = width
        widths["diagnosis"] += room - sum(widths.values()) - 2 * (len(widths) - 1)
        return widths

    def hint(self) -> str:
        if self._total and len(self.author.pool) < self._total:
            return f"Checking case {len(self.author.pool) + 1:,} of {self._total:,}…"
        return "Open a case, or press `1` to start a new one." if self._total else "Press `1` to start."

    def footer_keys(self) -> Keys:
        first_steps = [("1", "Records"), ("v", "Paste a vignette"), ("b", "Blank"), ("q", "Quit")]
        return first_steps if self._total == 0 else super().footer_keys()

    def standing(self) -> Content:
        count, shown = len(self.author.pool), len(self.cases.values)
        return plain((f"{shown:,} of " * (shown != count) + plural(count, "case"), MUTED))

    @on(OptionList.OptionSelected)
    def action_open(self) -> None:
        if folder := self.cases.current:
            self.author.open_case(folder)

    def action_filter(self) -> None:
        if self._filter.display:
            self.set_focus(self._filter)

    @on(Input.Submitted)
    def _filtered(self) -> None:
        self.set_focus(self.cases)

    def action_clear(self) -> None:
        self._filter.value = ""
        self.set_focus(self.cases)

    def action_sort(self, column: str | None = None) -> None:
        """By a column; by the same one the other way round; or, with none named, by the next."""
        from authoring.workspace.listing import ORDERS

        orders = list(ORDERS)
        if column is None:
            column = orders[(orders.index(self._order) + 1) % len(orders)]
        self._reverse = column in ("", self._order) and not self._reverse
        self._order = column or self._order
        self._arrange()
        if self._order not in self._widths():
            self.app.notify(f"Sorted by {self._order}.", timeout=1.5)


def _cells(entry: "Entry") -> dict[str, Part]:
    errors, warnings = (
        (f"✗ {plural(entry.errors, 'error')}", BAD),
        (f"! {plural(entry.warnings, 'warning')}", WARN),
    )
    return {
        "state": _STATES[entry.state],
        "case": one_line(entry.id),
        "diagnosis": one_line(entry.diagnosis) or ("not decided", MUTED),
        "patient": one_line(f"{entry.age} {entry.sex}"),
        "specialty": one_line(entry.specialty),
        "problems": errors if entry.errors else warnings if entry.warnings else "",
        "source": one_line(entry.dataset) or "invented",
    }


def _aligned(cells: dict[str, Part], widths: dict[str, int]) -> Content:
    fitted = (
        plain(cells[name]).truncate(max(1, width), ellipsis=True, pad=True) for name, width in widths.items()
    )
    return Content("  ").join(fitted)


def _balance(entries: list["Entry"], wide: bool) -> Iterator[Line]:
    """A bar for each group where there is room, and otherwise a line for each way of dividing."""
    from authoring.workspace.balance import balance

    for aspect, groups in balance(entries).items():
        if not wide:
            counts = plain(" · ").join(
                plain((f"{one_line(name).replace(' to ', '–')}: ", MUTED), (str(count), "bold"))
                for name, count in groups.items()
            )
            yield Line(counts, lead=(f"{aspect.capitalize():<10}", HEADING))
            continue
        yield heading(aspect.capitalize())
        for name, count in groups.items():
            bar = "■" * -(-10 * count // max(len(entries), 1))
            yield Line(one_line(name), trail=plain(f"{count:>3} ", (f"{bar:<10}", "$primary")), wrap=False)
        yield Line()
