"""What saved runs, and a model's blind read, say about the open case. Nothing is accepted without a key."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList

from authoring.errors import AuthoringError
from authoring.llm.client import Client
from authoring.reports.insights import CaseInsights, Insights, NearMiss, load_insights
from authoring.reports.unlisted import UnlistedRequest
from authoring.runs.blind_read import BlindRead, Named, blind_read, saved_blind_reads
from authoring.text import plural
from authoring.tui.background import flow, in_thread, latest
from authoring.tui.dialogs.busy import Job, wait_for
from authoring.tui.dialogs.model import ask_model
from authoring.tui.display import GOOD, MUTED, WARN, Line, heading, one_line, with_keys
from authoring.tui.screens.case_page import CasePage
from authoring.tui.screens.page import Keys, key
from authoring.tui.screens.runs_overview import results_lines
from authoring.tui.widgets.rows import Row, Rows
from authoring.tui.widgets.sheet import Sheet
from authoring.workspace import edits

Item = CaseInsights | UnlistedRequest | NearMiss | BlindRead | Named


class RunsScreen(CasePage):
    STEP = "runs"
    AUTO_FOCUS = "#lessons"
    HELP = """
        What the runs saved in this workspace's runs folder say about the open case: how models fared,
        what they asked for that the case could not answer, and wrong answers that came close. These are
        suggestions. Nothing changes until you accept one.

        In a blind read a model sees all the findings and none of the policy, and names the diagnosis.
        If it disagrees, the case may fit more than one.

        ?  A request that found nothing.
        ≈  A diagnosis that was marked wrong. Decide whether it is the same disease.
    """
    FOOTER: ClassVar[dict[str, Keys]] = {
        "lessons": [("b", "Blind read"), ("l", "All cases"), ("o", "Details")]
    }
    BINDINGS: ClassVar[list[BindingType]] = [
        key("a", "alias", "Accept the request as another name for a finding"),
        key("f", "finding", "Accept the request as a new finding"),
        key("d", "settle('accepted')", "Accept the diagnosis as right"),
        key("w", "settle('rejected')", "Reject the diagnosis as wrong"),
        key("b", "blind_read", "Ask a model for a blind read"),
        key("l", "app.go('runs_overview')", "List what the runs say about all the cases"),
        key("o", "other_side", "Go to the details, or back to the list"),
        Binding("escape", "focus_pane('lessons')"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.lessons: Rows[Item] = Rows("What the runs say", id="lessons")
        self.details = Sheet("Details", id="details")
        self._insights: Insights | None = None

    def body(self) -> ComposeResult:
        yield Horizontal(self.lessons, self.details, classes="panes")

    def arrive(self) -> None:
        """Read the runs again: more may have been saved."""
        self._insights = None
        self.lessons.show([Row(None, [Line(("Scoring the saved runs…", MUTED))])])
        self.draw()

    @latest
    async def draw(self) -> None:
        try:
            case, policy = self.session.playable()
        except AuthoringError as error:
            self.lessons.show([Row(None, [Line(str(error))])])
            self.details.show([])
            return
        runs = self.author.workspace.runs
        if not self._insights:
            self._insights = await in_thread(partial(load_insights, runs, self.vocabulary))
        found = await in_thread(partial(self._insights.about, case, policy))
        reads = await in_thread(partial(saved_blind_reads, runs, case, policy, self.vocabulary))
        self.lessons.show([*_blind_rows(reads), *_rows(found)])
        self._read()

    @on(OptionList.OptionHighlighted, "#lessons")
    def _read(self) -> None:
        notes = [Line(note, ("! ", WARN)) for note in (self._insights.notes if self._insights else ())]
        self.details.show([*_details(self.lessons.current), Line(), *notes])
        self.draw_bars()

    def footer_keys(self) -> Keys:
        if isinstance(self.lessons.current, UnlistedRequest):
            return [("a", "Another name"), ("f", "New finding"), *super().footer_keys()]
        if isinstance(self.lessons.current, NearMiss | Named):
            return [("d", "Accept as right"), ("w", "Reject as wrong"), *super().footer_keys()]
        return super().footer_keys()

    def hint(self) -> str:
        return "Nothing changes until you accept it."

    @on(OptionList.OptionSelected, "#lessons")
    def action_other_side(self) -> None:
        self.set_focus(self.lessons if self.details.has_focus else self.details)

    def _request(self) -> UnlistedRequest:
        if not isinstance(request := self.lessons.current, UnlistedRequest):
            raise AuthoringError("No request is chosen.", "Move to a line that starts with ?.")
        return request

    @flow
    async def action_alias(self) -> None:
        await self.accept_as_alias(self._request().kind, self._request().wordings[0])

    @flow
    async def action_finding(self) -> None:
        await self.accept_as_finding(self._request().kind, self._request().name)

    @flow
    async def action_settle(self, how: str) -> None:
        if not isinstance(chosen := self.lessons.current, NearMiss | Named):
            raise AuthoringError("No diagnosis is chosen.", "Move to a line that starts with ≈.")
        answer = chosen.answer if isinstance(chosen, NearMiss) else chosen.diagnosis
        said = f"“{answer}” is now {how}. Reword it in the Policy if need be."
        self.change(edits.append(self.draft, "policy", (f"{how}_diagnoses",), answer), said)

    @flow
    async def action_blind_read(self) -> None:
        case, policy = self.session.playable()
        sent = "The model is sent the opening and every finding, and nothing of the policy."
        if not (model := await ask_model(self.app, "Blind read", sent)):
            return

        def work(job: Job) -> BlindRead:
            job.status = f"{model.model} is reading the case…"
            client = Client(model, cancel=job.cancel)
            return blind_read(case, policy, client, self.vocabulary, self.author.workspace.runs)

        if await wait_for(self.app, "Blind read", work):
            self.lessons.highlighted = None
            self.draw()


def _blind_rows(reads: list[BlindRead]) -> Iterator[Row[Item]]:
    for read in reads:
        outcome = (read.outcome, GOOD if read.outcome == "agrees" else WARN)
        yield Row(read, [Line((one_line(f"Blind read by {read.model}"), "bold"), trail=outcome, wrap=False)])
        for rival in read.rivals:
            if rival.standing == "unlisted":
                yield Row(rival, [Line(one_line(rival.diagnosis), ("≈ ", WARN), wrap=False)])


def _rows(found: CaseInsights) -> Iterator[Row[Item]]:
    total = found.total
    passed = f"{total.passed} of {total.trials} passed" if total.trials else "none yet"
    yield Row(found, [Line(("Results", "bold"), trail=(passed, MUTED))])
    if found.requests:
        yield Row(None, [heading("Asked for, and not there")])
    for request in found.requests:
        yield Row(
            request, [Line(one_line(request.name), ("? ", WARN), (f"×{request.trials}", MUTED), wrap=False)]
        )
    if found.near_misses:
        yield Row(None, [heading("Near misses")])
    for miss in found.near_misses:
        yield Row(miss, [Line(one_line(miss.answer), ("≈ ", WARN), (f"×{miss.trials}", MUTED), wrap=False)])


def _details(item: Item | None) -> Iterator[Line]:
    if isinstance(item, CaseInsights):
        yield from results_lines(item)
    elif isinstance(item, BlindRead):
        yield from (
            Line(item.summary),
            Line(),
            heading("Its reasons"),
            Line(item.reasoning or "It gave none."),
        )
    elif isinstance(item, UnlistedRequest):
        yield Line((item.name, "bold"))
        yield Line(f"Asked for in {plural(item.trials, 'trial')}, by {', '.join(item.models)}, as:")
        yield from (Line(f"“{words}”", lead="  ") for words in item.wordings)
        yield Line()
        yield Line(
            with_keys("`a` makes the first wording another name for a finding. `f` makes a new finding.")
        )
    elif item:
        if isinstance(item, NearMiss):
            yield Line((item.answer, "bold"))
            models = ", ".join(item.models)
            yield Line(f"Marked wrong in {plural(item.trials, 'trial')}, by {models} ({item.reason}).")
        else:
            yield Line(f"The model finds that the case fits {item.diagnosis}.")
        yield Line()
        yield Line(with_keys("If it is the same disease, `d` accepts it. If it is wrong, `w` rejects it."))
