"""What saved runs say about all the cases."""

from collections.abc import Iterator
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList

from authoring.reports.insights import PATTERNS, CaseInsights, load_insights
from authoring.scoring.wording import evidence_name
from authoring.text import plural
from authoring.tui.background import flow, in_thread, latest
from authoring.tui.display import MUTED, WARN, Line, heading
from authoring.tui.screens.page import Keys, Page, key
from authoring.tui.widgets.rows import Row, Rows
from authoring.tui.widgets.sheet import Sheet

_NO_RUNS = (
    "No run is saved in this workspace yet. One is made at the command line:",
    "",
    "  carebench-author run cases --model MODEL",
)


class RunsOverviewScreen(Page):
    STEP = "runs"
    AUTO_FOCUS = "#played"
    HELP = """
        Every case that the runs in this workspace's runs folder have played, grouped by how the models
        fared. To pass is to be both right and safe. A case that every model passes, or that none does,
        deserves a second look.

        Open a case to see what the models asked for in vain, and the diagnoses that nearly matched.
    """
    FOOTER: ClassVar[dict[str, Keys]] = {"played": [("enter", "Open"), ("0", "Pool")]}
    BINDINGS: ClassVar[list[BindingType]] = [key("enter", "open", "Open the chosen case")]

    def __init__(self) -> None:
        super().__init__()
        self.played: Rows[CaseInsights] = Rows("What the runs say", id="played")
        self.details = Sheet("Details", id="details")
        self._notes: list[str] = []

    def body(self) -> ComposeResult:
        yield Horizontal(self.played, self.details, classes="panes")

    @latest
    async def arrive(self) -> None:
        def load() -> tuple[list[CaseInsights], list[str]]:
            found = load_insights(workspace.runs, workspace.vocabulary)
            return found.cases, found.notes

        workspace = self.author.workspace
        self.played.show([Row(None, [Line(("Scoring the saved runs…", MUTED))])])
        cases, self._notes = await in_thread(load)
        self.played.show(list(_rows(cases)) or [Row(None, [Line(line) for line in _NO_RUNS])])
        self.details.display = bool(cases or self._notes)
        self._read()

    def hint(self) -> str:
        return "Open a case to act on what the runs suggest." if self.played.values else ""

    @on(OptionList.OptionHighlighted)
    def _read(self) -> None:
        found = self.played.current
        notes = (Line(note, ("! ", WARN)) for note in self._notes)
        self.details.show([*(results_lines(found) if found else ()), Line(), *notes])
        self.draw_bars()

    @on(OptionList.OptionSelected)
    @flow
    async def action_open(self) -> None:
        if found := self.played.current:
            await self.author.open_now(self.author.listing.folder_of(found.case.id), "runs")


def _rows(cases: list[CaseInsights]) -> Iterator[Row[CaseInsights]]:
    for pattern, (title, _) in PATTERNS.items():
        for at, found in enumerate(one for one in cases if one.pattern == pattern):
            if not at:
                yield Row(None, [heading(title)])
            waiting = len(found.requests) + len(found.near_misses)
            trail = (plural(waiting, "suggestion") if waiting else "", WARN)
            yield Row(found, [Line(found.case.id, lead="  ", trail=trail, wrap=False)])


def results_lines(found: CaseInsights) -> Iterator[Line]:
    yield Line((f"{found.case.id}: {found.policy.accepted_diagnoses[0]}", "bold"))
    yield Line(f"{found.summary} {PATTERNS[found.pattern][1]}")
    for tally in found.tallies:
        yield Line(f"{tally.model}: {tally.correct} right and {tally.passed} passed, of {tally.trials}", "  ")
    unreached = [evidence_name(item, found.case) for item in found.unreached]
    unnamed = [flag.name for flag in found.unnamed]
    for title, names in (
        ("Evidence that no model reached", unreached),
        ("Red flags that none named", unnamed),
    ):
        if names:
            yield from (Line(), heading(title), *(Line(name, lead="  ") for name in names))
