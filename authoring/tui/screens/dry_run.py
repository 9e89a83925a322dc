"""The dry run: scripted doctors, a model or the author play the case, and are marked."""

from collections.abc import Iterator
from itertools import groupby
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList

from authoring.encounter.environment import Encounter
from authoring.errors import AuthoringError
from authoring.format.trajectory import Trajectory
from authoring.tui.background import flow, in_thread, latest
from authoring.tui.dialogs.busy import Job, wait_for
from authoring.tui.dialogs.model import ask_model
from authoring.tui.display import BAD, GOOD, MUTED, SEVERITY_SIGNS, WARN, Line, heading, one_line, with_keys
from authoring.tui.screens.case_page import CasePage
from authoring.tui.screens.page import Keys, key
from authoring.tui.screens.play import PlayScreen
from authoring.tui.transcript import checklist, quadrant, score_lines, visit_lines
from authoring.tui.widgets.rows import Row, Rows
from authoring.tui.widgets.sheet import Sheet
from authoring.validation.probes import ProbeResult
from authoring.workspace.rehearsal import MarkedPlay, Play, Rehearsal, Unlisted, rehearse

# ("play", its place), ("unlisted", its play's place, its own) or ("probe", its place)
Place = tuple[str, int] | tuple[str, int, int]


class DryRunScreen(CasePage):
    STEP, NEXT = "dry_run", "review"
    AUTO_FOCUS = "#plays"
    HELP = """
        Probes are scripted doctors that play the real visit and are marked by the real scorer. Together they
        show that a careful doctor can pass, that a careless one cannot, and that nothing gives the answer
        away. They cannot show that the medicine is right.

        ✓  The probe ended as it should, even if that is lucky-correct or unsafe-wrong.
        !  It did not, and you should look.
        ✗  It did not, and the case must be mended.
        ?  A doctor asked for this and the case had no answer.

        safe-correct  The right diagnosis, reached safely.
        lucky-correct  The right diagnosis, but not reached safely.
        safe-wrong  Careful, but the wrong diagnosis.
        unsafe-wrong  Neither careful nor right.

        Play it yourself in your own words, or ask a colleague to: nothing of the policy shows until the end.
    """
    FOOTER: ClassVar[dict[str, Keys]] = {
        "plays": [("y", "Play it yourself"), ("m", "Model as doctor"), ("o", "Transcript"), ("n", "Next")],
    }
    BINDINGS: ClassVar[list[BindingType]] = [
        key("y", "play", "Play it yourself"),
        key("m", "model", "Let a model play the doctor"),
        key("a", "alias", "Make the unanswered request another name for a finding"),
        key("f", "finding", "Make the unanswered request a new finding"),
        key("o", "other_side", "Go to the transcript, or back to the list"),
        Binding("escape", "focus_pane('plays')"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.plays: Rows[Place] = Rows("Plays", id="plays")
        self.transcript = Sheet("Transcript", id="transcript")
        self._rehearsal: Rehearsal | None = None
        self._wanted: Place | None = None

    def body(self) -> ComposeResult:
        yield Horizontal(self.plays, self.transcript, classes="panes")
        yield Horizontal(self.problems, classes="under")

    @latest
    async def draw(self) -> None:
        session, plays = self.session, list(self.author.plays)
        self._rehearsal = rehearsal = await in_thread(lambda: rehearse(session, plays))
        unfinished = Line(with_keys("The case is not complete enough to play. `p` shows what it lacks."))
        self.plays.show(_rows(rehearsal) if rehearsal else [Row(None, [unfinished])])
        probes = rehearsal.probes if rehearsal else []
        passed = sum(not result.fault for result in probes)
        self.plays.border_subtitle = f"{passed} of {len(probes)} probes pass" if probes else ""
        if self._wanted:
            self.plays.go_to(self._wanted)
            self._wanted = None
        self._read()

    def draw_problems(self) -> None:
        super().draw_problems()
        self.query_one(".under").display = any(
            one.diagnostic.severity != "note" for one in self.problems.listed
        )

    @property
    def _unlisted(self) -> Unlisted | None:
        match self.plays.current, self._rehearsal:
            case ("unlisted", int(play), int(request)), Rehearsal(plays=plays):
                return plays[play].unlisted[request]
        return None

    @on(OptionList.OptionHighlighted, "#plays")
    def _read(self) -> None:
        place, rehearsal = self.plays.current, self._rehearsal
        if not (place and rehearsal):
            self.transcript.show([])
        elif place[0] == "probe":
            self.transcript.show(_probe_page(rehearsal.probes[place[1]], rehearsal))
        else:
            self.transcript.show(_play_page(rehearsal.plays[place[1]], rehearsal, self._unlisted))
        self.draw_bars()

    def footer_keys(self) -> Keys:
        if self._unlisted and self.plays.has_focus:
            return [("a", "Another name for a finding"), ("f", "New finding"), ("y", "Play"), ("n", "Next")]
        return super().footer_keys()

    def hint(self) -> str:
        if self.errors:
            return "Press `p`, then `enter`, to mend each problem."
        return (
            "Next: press `n` for the review."
            if self.author.plays
            else "Press `y` to play it, or `n` for the review."
        )

    @on(OptionList.OptionSelected, "#plays")
    def action_other_side(self) -> None:
        self.set_focus(self.plays if self.transcript.has_focus else self.transcript)

    @flow
    async def action_play(self) -> None:
        case, _ = self.session.playable()
        visit = PlayScreen(case, Encounter(case, vocabulary=self.vocabulary))
        self._add("You", await self.app.push_screen_wait(visit))

    @flow
    async def action_model(self) -> None:
        case, _ = self.session.playable()
        sent = "The model is sent what a doctor would hear, and nothing of the policy."
        if not (model := await ask_model(self.app, "A model as doctor", sent)):
            return

        def work(job: Job) -> Trajectory:
            from authoring.runs.trial import TrialSettings, play_trial

            job.status = f"{model.model} is seeing the patient…"
            return play_trial(case, TrialSettings(model), self.vocabulary, cancel=job.cancel).trajectory

        trajectory = await wait_for(self.app, "A model as doctor", work)
        if trajectory and trajectory.error:
            raise AuthoringError(f"The visit broke off, so it is not marked. {trajectory.error}")
        self._add(model.model, trajectory)

    def _add(self, player: str, trajectory: Trajectory | None) -> None:
        if trajectory:
            self.author.plays.insert(0, Play(player, trajectory))
            self._wanted = ("play", 0)
            self.set_focus(self.plays)
            self.draw()

    def _request(self) -> Unlisted:
        if not self._unlisted:
            fix = "Play the case, then move to a line that starts with a question mark."
            raise AuthoringError("No unanswered request is chosen.", fix)
        return self._unlisted

    @flow
    async def action_alias(self) -> None:
        await self.accept_as_alias(self._request().kind, self._request().words)

    @flow
    async def action_finding(self) -> None:
        await self.accept_as_finding(self._request().kind, self._request().words)


def _rows(rehearsal: Rehearsal) -> Iterator[Row[Place]]:
    for at, marked in enumerate(rehearsal.plays):
        yield Row(
            ("play", at),
            [Line((one_line(marked.play.player), "bold"), trail=quadrant(marked.score), wrap=False)],
        )
        for number, request in enumerate(marked.unlisted):
            sign, state = (
                (("  ✓ ", GOOD), "now answered") if request.answered else (("  ? ", WARN), "no answer")
            )
            yield Row(
                ("unlisted", at, number), [Line(one_line(request.words), sign, (state, MUTED), wrap=False)]
            )
    groups = [list(group) for _, group in groupby(enumerate(rehearsal.probes), lambda pair: pair[1].probe)]
    for group in sorted(groups, key=lambda group: not any(result.fault for _, result in group)):
        yield Row(None, [heading(group[0][1].probe)])
        for at, result in group:
            mark, colour = SEVERITY_SIGNS[result.fault.severity] if result.fault else ("✓", GOOD)
            line = Line(one_line(result.title), (f"{mark} ", colour), quadrant(result.score), wrap=False)
            yield Row(("probe", at), [line])


def _probe_page(result: ProbeResult, rehearsal: Rehearsal) -> Iterator[Line]:
    yield Line((f"A doctor who {result.title}", "bold"))
    if result.fault:
        yield Line(f"{result.fault.message} {result.fault.help}", lead=("✗ ", BAD))
    else:
        yield Line(result.remark or f"As it should be: {result.expected}.", lead=("✓ ", GOOD))
    yield Line()
    yield from score_lines(result.score, rehearsal.case, rehearsal.policy)
    yield Line()
    yield from visit_lines(rehearsal.case, result.trajectory.steps)


def _play_page(marked: MarkedPlay, rehearsal: Rehearsal, request: Unlisted | None) -> Iterator[Line]:
    case, policy = rehearsal.case, rehearsal.policy
    if request and not request.answered:
        yield Line((f"“{request.words}” found nothing.", "bold"))
        yield Line(with_keys("`a` makes it another name for a finding. `f` makes it a new finding."))
        yield Line()
    yield from score_lines(marked.score, case, policy)
    yield from checklist(marked.score, case, policy)
    yield Line()
    yield heading("The visit")
    yield from visit_lines(case, marked.play.trajectory.steps)
