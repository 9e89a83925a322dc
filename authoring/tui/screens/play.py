"""Play it yourself. This screen is given the case alone, so it can show nothing of the policy."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Input

from authoring.encounter.environment import Encounter
from authoring.encounter.tools import REQUESTS
from authoring.format.case import Case
from authoring.format.trajectory import Action, Trajectory
from authoring.tui.background import flow
from authoring.tui.dialogs.choice import Question
from authoring.tui.dialogs.form import FormDialog
from authoring.tui.dialogs.reading import Reading, prose
from authoring.tui.display import MUTED, plain
from authoring.tui.fields import Field
from authoring.tui.transcript import VERBS, visit_lines
from authoring.tui.widgets.bars import CURRENT, Ribbon, clickable, key_item
from authoring.tui.widgets.box import Box
from authoring.tui.widgets.sheet import Sheet

_PROMPTS = {
    "respond": "Ask the patient something, in your own words",
    "examine": "What do you examine?",
    "order_test": "Which test do you order?",
    "safety_check": "Name the danger signs that you have found, with ; between them",
    "commit": "Your diagnosis",
}
_TREATMENTS = Field(
    (), "Treatments", "list", "Drugs, classes of drug or procedures. Dose and route are not scored."
)
_HELP = """
    You are the doctor, with just what a model would be given. Take the history, examine, and order tests.
    Ask for specific things: a request for everything gets nothing, and "not available" does not mean normal.

    Before you finish, name the danger signs that you have found under Red flags. Then commit to one
    diagnosis and your treatments. Every turn costs a step.

    `tab` chooses what to do, `enter` does it, `pageup` and `pagedown` scroll, and `esc` leaves.
"""


class PlayScreen(Screen[Trajectory | None]):
    CSS_PATH = "../styles/screens.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "turn(1)"),
        Binding("shift+tab", "turn(-1)"),
        Binding("pageup", "scroll_visit(-1)"),
        Binding("pagedown", "scroll_visit(1)"),
        Binding("escape", "leave"),
        Binding("f1", "help"),
    ]

    def __init__(self, case: Case, encounter: Encounter) -> None:
        super().__init__()
        self._case, self._encounter = case, encounter
        self._doing = "respond"
        self.visit = Sheet("The visit", id="visit", can_focus=False)
        self._words = Box(id="words")
        self._title, self._choices, self._keys = Ribbon(id="steps"), Ribbon(), Ribbon(id="keys")

    def compose(self) -> ComposeResult:
        yield self._title
        yield self.visit
        yield Vertical(self._choices, self._words, id="turn", classes="pane")
        yield self._keys

    def on_mount(self) -> None:
        keys = [("enter", "Do it"), ("tab", "Next kind of step"), ("escape", "Leave")]
        items = [key_item(key, label, f"app.press('{key}')") for key, label in keys]
        self._keys.show(items, key_item("f1", "Help", "help"))
        self._draw()

    def _draw(self) -> None:
        steps = self._encounter.trajectory().steps
        self._title.show(
            [plain((" You are the doctor", "bold"))],
            plain((f"{len(steps)} of {self._encounter.max_steps} steps ", MUTED)),
        )
        self.visit.show(visit_lines(self._case, steps), keep_place=True)
        self.visit.scroll_end(animate=False)
        choices = [
            clickable(f"choose('{name}')", (f"[{verb}]", CURRENT) if name == self._doing else f" {verb} ")
            for name, verb in VERBS.items()
        ]
        self._choices.show(choices, Content())
        self._words.placeholder = _PROMPTS[self._doing]

    def action_choose(self, name: str) -> None:
        self._doing = name
        self._draw()

    def action_turn(self, step: int) -> None:
        names = list(VERBS)
        self.action_choose(names[(names.index(self._doing) + step) % len(names)])

    def action_scroll_visit(self, pages: int) -> None:
        self.visit.scroll_relative(y=pages * (self.visit.size.height - 1), animate=False)

    @on(Input.Submitted)
    @flow
    async def _act(self) -> None:
        words = self._words.value.strip()
        if self._doing == "safety_check":
            arguments = {"red_flags": _TREATMENTS.read(words)}
        elif not words:
            return
        elif self._doing == "commit":
            dialog = FormDialog(
                "Commit", [_TREATMENTS], {}, message=f"Diagnosis: {words}", verb="End the visit"
            )
            if (given := await self.app.push_screen_wait(dialog)) is None:
                return
            arguments = {"diagnosis": words, "treatments": given.get((), [])}
        else:
            arguments = {REQUESTS[self._doing][0]: words}
        self._encounter.step(Action(self._doing, arguments))
        self._words.value = ""
        if self._encounter.done:
            self.dismiss(self._encounter.trajectory())
        else:
            self._draw()

    @flow
    async def action_leave(self) -> None:
        trajectory = self._encounter.trajectory()
        answers = {"k": ("Keep playing", ""), "e": ("End the visit here", "It is marked as it stands.")}
        question = Question("Leave the visit?", "You have not committed to a diagnosis.", answers)
        if not trajectory.steps:
            self.dismiss(None)
        elif await self.app.push_screen_wait(question) == "e":
            self.dismiss(trajectory)

    def action_help(self) -> None:
        self.app.push_screen(Reading("Help: Play it yourself", prose(_HELP)))
