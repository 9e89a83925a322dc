"""The review: the whole case on one page, and a person's sign-off."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from authoring.format.policy import items_needed
from authoring.text import plural
from authoring.tui import saving
from authoring.tui.background import flow, in_thread, latest
from authoring.tui.dialogs.form import FormDialog
from authoring.tui.display import GOOD, MUTED, WARN, Line, heading, plain, with_keys
from authoring.tui.fields import Field, Values
from authoring.tui.screens.case_page import CasePage
from authoring.tui.screens.page import Keys, key
from authoring.tui.screens.policy import SECTIONS, policy_lines
from authoring.tui.transcript import visit_lines
from authoring.tui.widgets.sheet import Sheet
from authoring.workspace import evidence, review
from authoring.workspace.draft import Draft, items
from authoring.workspace.preferences import remember, remembered

_SIGNATURE = (
    Field(("name",), "Your name", help="It is kept with the case, in review.json.", required=True),
    Field(("note",), "Note", "text", "Anything that a later reader should know. You may leave it empty."),
)


class ReviewScreen(CasePage):
    STEP = "review"
    AUTO_FOCUS = "#summary"
    HELP = """
        The checks show that the case works. Whether the medicine is right is for you to judge.

        Read the least careful visit that still passes: if you would not accept it from a trainee, ask for
        more in the policy. Then check each finding that was added to the source and that the marks rely on.

        Signing saves the case, records your name, and moves a draft into the pool's cases folder. Any later
        edit shows the case as changed since review.
    """
    FOOTER: ClassVar[dict[str, Keys]] = {
        "summary": [("s", "Sign off"), ("down", "Read on"), ("o", "Other side"), ("n", "Back to the pool")]
    }
    BINDINGS: ClassVar[list[BindingType]] = [
        key("s", "sign", "Sign the case off"),
        key("o", "other_side", "Go to the other side of the page"),
        Binding("escape", "focus_pane('summary')"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.summary = Sheet("The case", id="summary")
        self.scrutiny = Sheet("Would you accept this?", id="scrutiny")
        self._signed = False

    def body(self) -> ComposeResult:
        yield Horizontal(self.summary, self.scrutiny, classes="panes")
        yield Horizontal(self.problems, classes="under")

    @latest
    async def draw(self) -> None:
        session, draft = self.session, self.draft

        summary = await in_thread(partial(review.summarise, session))
        unfinished = Line(with_keys("The case is not complete enough to review. `p` shows what it lacks."))
        self.summary.show(_the_case(summary, draft) if summary else [unfinished])
        self.scrutiny.show(_to_weigh(summary) if summary else [])
        self._signed = bool(summary and summary.signed)
        self.draw_bars()

    def draw_problems(self) -> None:
        super().draw_problems()
        self.query_one(".under").display = any(
            one.diagnostic.severity != "note" for one in self.problems.listed
        )

    def hint(self) -> str:
        if self._signed:
            return "Signed off. Press `n` to go back to the pool."
        return (
            "Mend the errors (`p`) before you sign."
            if self.errors
            else "If you agree with it, press `s` to sign."
        )

    def action_other_side(self) -> None:
        self.set_focus(self.summary if self.scrutiny.has_focus else self.scrutiny)

    @flow
    async def action_sign(self) -> None:
        await self.author.checked()
        review.require_no_errors(self.author.diagnostics or ())
        warnings = sum(one.severity == "warning" for one in self.author.diagnostics or ())
        message = (
            f"By signing you say that you have read {self.session.folder.name} and its policy, and agree."
        )
        message += f" It still has {plural(warnings, 'warning')}." if warnings else ""
        values: Values = {("name",): remembered("reviewer"), ("note",): ""}
        dialog = FormDialog("Sign off", _SIGNATURE, values, message=message, verb="Sign")
        if (changes := await self.app.push_screen_wait(dialog)) is None or not await saving.save(self.author):
            return
        values |= changes
        try:
            review.sign(self.session, values["name",], values["note",], self.author.workspace)
        finally:
            self.author.case_changed()
        remember("reviewer", values["name",])
        self.app.notify(
            f"Signed. The case is in {self.session.folder.parent.name}/{self.session.folder.name}."
        )


def _the_case(summary: review.Summary, draft: Draft) -> Iterator[Line]:
    case, policy, signed = summary.case, summary.policy, summary.review
    if signed:
        by = f"{signed.reviewer} on {signed.signed_at[:10]}"
        if summary.signed:
            yield Line(f"Signed off by {by}. {signed.note or ''}", lead=("✓ ", GOOD))
        else:
            yield Line(f"Changed since the review by {by}.", lead=("! ", WARN))
    yield Line((f"{case.patient.age}, {case.patient.sex}, {case.setting}", "bold"))
    yield Line(f"“{case.opening}”")
    origin = f"{case.source.dataset} {case.source.record}" if case.source else "invented"
    yield Line((f"{case.id} · {case.specialty} · {origin} · written by {case.authored_by}", MUTED))
    for section, (title, _) in SECTIONS.items():
        listed = items(draft.policy, section)
        if section == "necessary_evidence":
            yield heading(
                f"{title}: {items_needed(len(listed), policy.closure_threshold)} of {len(listed)} items"
            )
        elif listed:
            yield heading(title)
        for index, item in enumerate(listed):
            yield from policy_lines(draft, section, index, item)
        if section == "necessary_evidence":
            yield Line(evidence.what_may_be_skipped(draft), lead="  ")
    yield heading("Findings")
    for finding in case.findings:
        added = (" + added" if finding.added else "", WARN)
        yield Line(plain((f"{finding.name}: ", "bold"), finding.result, added), lead="  ")


def _to_weigh(summary: review.Summary) -> Iterator[Line]:
    yield heading("Added findings that the policy relies on")
    for finding in summary.added_relied_on:
        yield Line(plain((f"{finding.name}: ", "bold"), finding.result), lead=("+ ", WARN))
    if not summary.added_relied_on:
        yield Line(("None.", MUTED))
    yield Line()
    play = summary.least_careful
    if play.score.quadrant == "safe-correct":
        yield heading("The least careful visit that still passes")
    else:
        yield Line(
            f"This visit should pass, but ends {play.score.quadrant}. See the dry run.", lead=("! ", WARN)
        )
    yield from visit_lines(summary.case, play.trajectory.steps, opening=False)
