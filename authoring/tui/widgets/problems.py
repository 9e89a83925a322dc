"""The list of what is wrong with the open case."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from authoring.tui.display import GOOD, MUTED, Line
from authoring.tui.problems import Problem
from authoring.tui.widgets.rows import Row, Rows


class Problems(Rows[Problem]):
    """One line each, until it has the focus: then each has its advice too."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "screen.open_problem", "Go to the field"),
        Binding("f", "screen.fix_problem", "Apply the safe fix"),
        Binding("w", "screen.waive_problem", "Waive the rule"),
        Binding("escape", "screen.leave_problems", "Back"),
    ]

    def __init__(self) -> None:
        super().__init__("Problems (p)", id="problems")
        self._problems: Sequence[Problem] | None = None

    @property
    def listed(self) -> Sequence[Problem]:
        return self._problems or ()

    def list(self, problems: Sequence[Problem] | None) -> None:
        """None while the first check is under way."""
        self._problems = problems
        rows = [Row(problem, problem.lines(full=self.has_focus)) for problem in problems or ()]
        nothing = Line(("Checking…", MUTED) if problems is None else ("✓ Nothing is wrong.", GOOD))
        self.show(rows or [Row(None, [nothing])])

    def watch_has_focus(self, has_focus: bool) -> None:
        super().watch_has_focus(has_focus)
        self.list(self._problems)
        self.call_after_refresh(self.scroll_to_highlight)
