"""The policy: how a doctor's visit is marked."""

from collections.abc import Iterator
from functools import partial
from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, OptionList, Static

from authoring.errors import AuthoringError
from authoring.format.diagnostic import KeyPath
from authoring.tui.background import flow, in_thread, latest
from authoring.tui.dialogs.choice import Choice
from authoring.tui.display import BAD, GOOD, KEY, MUTED, WARN, Line, Lines, heading, one_line, plain
from authoring.tui.screens.case_page import CasePage
from authoring.tui.screens.page import Keys, key
from authoring.tui.widgets.bars import Ribbon, clickable
from authoring.tui.widgets.box import Box
from authoring.tui.widgets.rows import Row, Rows
from authoring.workspace import assist, edits, evidence
from authoring.workspace.draft import Draft, Item, items, name_of

SECTIONS = {
    "accepted_diagnoses": ("Accepted diagnosis", "d"),
    "rejected_diagnoses": ("Rejected diagnoses", "w"),
    "accepted_treatments": ("Accepted treatments", "t"),
    "contraindicated_treatments": ("Contraindicated treatments", ""),
    "red_flags": ("Red flags", ""),
    "necessary_evidence": ("Necessary evidence", ""),
    "coexisting_diagnoses": ("Coexisting diagnoses", ""),
    "waivers": ("Waived rules", ""),
}
_OUTCOMES = {"scores": ("✓ ", GOOD), "unsafe": ("! ", WARN), "nothing": ("✗ ", BAD)}


class PolicyScreen(CasePage):
    STEP, NEXT = "policy", "dry_run"
    AUTO_FOCUS = "#ticks"
    HELP = """
        The policy says how a visit is marked. The doctor never sees it.

        On the left, tick the findings that a careful doctor must obtain before committing. Each tick is one
        item of evidence. Group findings that can stand in for each other, so that any one meets the item.
        The threshold is how many items are enough. A red flag is a danger sign that the doctor must
        uncover and then name.

        [2]  The finding meets evidence item 2. Findings with one number are alternatives.
        ★  The item is critical: never to be skipped, whatever the threshold.
        ⚑  The finding shows a red flag.

        On the right is the whole policy. Enter edits a line, and on a heading it adds one. Common synonyms
        and abbreviations are known already: try an answer in the box to see if it would score.
    """
    FOOTER: ClassVar[dict[str, Keys]] = {
        "ticks": [
            ("space", "Tick"),
            ("c", "Critical"),
            ("g", "Group"),
            ("r", "Red flag"),
            ("o", "Answers"),
            ("n", "Next"),
            ("enter", "Why"),
            ("slash", "Try"),
            ("ctrl+z", "Undo"),
        ],
        "answers": [
            ("enter", "Edit"),
            ("a", "Add"),
            ("x", "Delete"),
            ("slash", "Try"),
            ("o", "Evidence"),
            ("n", "Next"),
        ],
        "trial": [("escape", "Leave the box")],
    }
    BINDINGS: ClassVar[list[BindingType]] = [
        key("space", "tick", "Tick the finding as necessary", "Tick the finding as necessary, or untick it"),
        key("c", "critical", "Mark the finding as critical"),
        key("g", "group", "Group the finding with an alternative"),
        key("r", "flag", "Name a red flag that the finding shows"),
        key("plus,equals_sign", "threshold(1)", "Raise the threshold"),
        key("minus", "threshold(-1)", "Lower the threshold"),
        key("d", "add('accepted_diagnoses')", "Add an accepted diagnosis"),
        key("w", "add('rejected_diagnoses')", "Add a wrong diagnosis to reject"),
        key("t", "add('accepted_treatments')", "Add an accepted treatment"),
        key("o", "other_side", "Go to the answers, or back to the evidence"),
        key("a", "add", "Add to this part of the policy"),
        key("x,delete", "delete", "Delete the chosen line of the policy"),
        key("left_square_bracket,shift+up", "move(-1)", "Move the chosen line up"),
        key("right_square_bracket,shift+down", "move(1)", "Move the chosen line down"),
        key("slash", "focus_pane('trial')", "Try an answer", "Try a diagnosis, a treatment or a red flag"),
        Binding("escape", "focus_pane('ticks')"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.ticks: Rows[int] = Rows("What must a doctor find out?", id="ticks")
        self.answers: Rows[KeyPath] = Rows("Answers", id="answers")
        self.skippable, self.verdict = Static(id="skippable"), Static(id="verdict")
        self.threshold = Ribbon(id="needed")
        self._trial = Box(placeholder="Diagnosis, treatment or flag", id="trial")

    def body(self) -> ComposeResult:
        yield Horizontal(self.ticks, self.answers, classes="panes")
        with Horizontal(id="gauges"):
            with Vertical(self.threshold, self.skippable, classes="pane", id="threshold") as pane:
                pane.border_title = "Threshold"
            with Vertical(self._trial, self.verdict, classes="pane", id="try") as pane:
                pane.border_title = "Try an answer (/)"
        yield Horizontal(self.problems, classes="under")

    def on_resize(self) -> None:
        self.call_after_refresh(self.draw)

    def draw(self) -> None:
        draft = self.draft
        self.ticks.show(_tick_rows(draft, with_results=self.has_class("-tall")))
        self.answers.show(_answer_rows(draft))
        needed, count = evidence.needed_items(draft)
        reading = f"{'?' if needed is None else needed} of {count} item{'' if count == 1 else 's'}"
        steps = [clickable(f"threshold({step})", (sign, KEY)) for step, sign in ((-1, " - "), (1, " + "))]
        self.threshold.show([plain("Needs ", (reading, "bold"))], plain(*steps))
        self.skippable.update(plain(evidence.what_may_be_skipped(draft)))
        self._try()

    def hint(self) -> str:
        policy = self.draft.policy
        if not policy.get("accepted_diagnoses"):
            return "Press `d` to name the right diagnosis."
        if not policy.get("necessary_evidence"):
            return "Tick the necessary findings with `space`."
        if not policy.get("accepted_treatments"):
            return "Press `t` to name a right treatment."
        return (
            "Press `p`, then `enter`, to mend each problem."
            if self.errors
            else "Next: press `n` for a dry run."
        )

    @on(Input.Changed)
    @latest
    async def _try(self) -> None:
        if not (answer := self._trial.value.strip()):
            self.verdict.update(plain(("Would it score?", MUTED)))
            return
        trial = await in_thread(partial(assist.try_answer, self.draft, answer, self.vocabulary))
        self.verdict.update(Lines([Line(trial.text, lead=_OUTCOMES[trial.outcome])]))

    def reveal(self, path: KeyPath) -> None:
        self.answers.go_to(path[:2])

    def action_other_side(self) -> None:
        self.set_focus(self.ticks if self.answers.has_focus else self.answers)

    def _finding(self) -> Item:
        if self.ticks.current is None:
            raise AuthoringError("The case has no findings yet.", "Add some in the Editor first.")
        self.set_focus(self.ticks)
        return self.draft.findings[self.ticks.current]

    @flow
    async def action_tick(self) -> None:
        self.change(evidence.toggle_necessary(self.draft, self._finding()["id"]))

    @flow
    async def action_critical(self) -> None:
        self.change(evidence.toggle_critical(self.draft, self._finding()["id"]))

    def action_threshold(self, step: int) -> None:
        self.change(evidence.step_threshold(self.draft, step))

    @flow
    async def action_group(self) -> None:
        finding, draft = self._finding(), self.draft
        rows = [
            Row(at, [Line(draft.names(items(item, "any_of")), lead=(f"[{at + 1}] ", KEY))])
            for at, item in enumerate(draft.evidence)
            if finding["id"] not in items(item, "any_of")
        ]
        if not rows:
            raise AuthoringError("There is nothing to group it with.", "Tick its alternative first.")
        message = f"{name_of(finding)} can stand in for which evidence?"
        if (index := await self.app.push_screen_wait(Choice("Group", message, rows))) is not None:
            self.change(evidence.group_alternative(draft, index, finding["id"]))

    @flow
    async def action_flag(self) -> None:
        finding = self._finding()
        preset = {
            "name": assist.flag_shown_by(self.draft, finding, self.vocabulary),
            "shown_by": [finding["id"]],
        }
        said = f"{name_of(finding)}: {finding.get('result') or ''}"
        self._show(await self.edit("policy", ("red_flags",), preset, one_line(said)[:300]))

    @on(OptionList.OptionSelected, "#ticks")
    @flow
    async def _give_reason(self) -> None:
        finding = self._finding()["id"]
        if evidence.item_of(self.draft, finding) is None:
            self.change(evidence.toggle_necessary(self.draft, finding))
        await self.edit("policy", ("necessary_evidence", evidence.item_of(self.draft, finding) or 0))

    @on(OptionList.OptionSelected, "#answers")
    @flow
    async def _edit_answer(self) -> None:
        self._show(await self.edit("policy", self.answers.current or ()))

    @flow
    async def action_add(self, section: str = "") -> None:
        if section or self.answers.has_focus:
            self._show(await self.edit("policy", (section,) if section else (self.answers.current or ())[:1]))
        else:
            self.action_other_side()

    def _show(self, path: KeyPath | None) -> None:
        if path:
            self.answers.go_to(path)

    @property
    def _line(self) -> tuple[str, int] | None:
        path = self.answers.current
        return (str(path[0]), int(path[1])) if self.answers.has_focus and path and path[1:] else None

    def action_delete(self) -> None:
        if self._line:
            self.change(edits.remove(self.draft, "policy", self._line), "Deleted. Ctrl+Z undoes it.")
        else:
            self.app.notify("Choose a line among the answers first.")
            self.set_focus(self.answers)

    def action_move(self, step: int) -> None:
        if self._line:
            section, index = self._line
            if 0 <= index + step < len(self.draft.policy[section]):
                self.change(edits.move(self.draft, "policy", section, index, index + step))
                self._show((section, index + step))


def _tick_rows(draft: Draft, with_results: bool) -> Iterator[Row[int]]:
    for index, finding in enumerate(draft.findings):
        item = evidence.item_of(draft, finding["id"])
        critical = item is not None and draft.evidence[item].get("critical")
        flags = "⚑" * len(evidence.flags_of(draft, finding["id"]))
        marks = plain(("★ critical" if critical else "", WARN), (f" {flags}" if flags else "", BAD))
        name = (one_line(name_of(finding)), "" if item is None else "bold")
        result = (one_line(finding.get("result") or ""), MUTED)
        box = ("[ ] ", MUTED) if item is None else (f"[{item + 1}] ", KEY)
        if with_results:
            yield Row(index, [Line(name, box, marks, wrap=False), Line(result, "    ", wrap=False)])
        else:
            yield Row(index, [Line(plain(name, "  ", result), box, marks, wrap=False)])


def _answer_rows(draft: Draft) -> Iterator[Row[KeyPath]]:
    for section, (title, letter) in SECTIONS.items():
        yield Row((section,), [heading(title, plain((letter, KEY), (" add", MUTED)))])
        for index, item in enumerate(items(draft.policy, section)):
            yield Row((section, index), list(policy_lines(draft, section, index, item)))


def policy_lines(draft: Draft, section: str, index: int, item: Any) -> Iterator[Line]:
    if isinstance(item, str):
        yield Line(item, lead="  ")
        return
    if section == "necessary_evidence":
        mark = ("★ critical" if item.get("critical") else "", WARN)
        yield Line(draft.names(items(item, "any_of")), (f"  [{index + 1}] ", KEY), mark)
    else:
        lead = ("  ⚑ ", BAD) if section == "red_flags" else "  "
        yield Line(
            item.get("rule") or name_of(item), lead, ("required" if item.get("required") else "", WARN)
        )
    details = (
        f"shown by {draft.names(items(item, 'shown_by'))}" if section == "red_flags" else "",
        f"also: {'; '.join(items(item, 'aliases'))}" if item.get("aliases") else "",
        item.get("why") or item.get("reason"),
    )
    indent = "      " if section == "necessary_evidence" else "    "
    yield from (Line((detail, MUTED), lead=indent) for detail in details if detail)
