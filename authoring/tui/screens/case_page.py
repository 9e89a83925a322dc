"""What the screens of an open case share: saving, undo, its problems, and the forms that edit it."""

from collections import Counter
from collections.abc import Callable
from typing import Any, ClassVar

from textual import on
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import OptionList

from authoring.errors import AuthoringError
from authoring.format.case import Kind
from authoring.format.diagnostic import KeyPath
from authoring.language.vocabulary import Vocabulary
from authoring.text import plural
from authoring.tui import saving
from authoring.tui.background import flow
from authoring.tui.dialogs.choice import Choice, Question
from authoring.tui.dialogs.form import FormDialog
from authoring.tui.display import GOOD, KEY, MUTED, SEVERITY_SIGNS, Line, plain
from authoring.tui.fields import Values
from authoring.tui.forms import Form, form_at, ready_fields
from authoring.tui.problems import Problem, worded
from authoring.tui.screens.page import Keys, Page, key
from authoring.tui.widgets.bars import clickable
from authoring.tui.widgets.problems import Problems
from authoring.tui.widgets.rows import Row, Rows
from authoring.tui.widgets.sheet import Sheet
from authoring.validation.rules import RULES
from authoring.workspace import assist, edits
from authoring.workspace.draft import Draft, File, name_of
from authoring.workspace.session import Session
from authoring.workspace.settings import vocabulary_for

_PROBLEM_KEYS: Keys = [
    ("enter", "Go to it"),
    ("f", "Fix"),
    ("w", "Waive"),
    ("escape", "Back"),
    ("n", "Next step"),
]


class CasePage(Page):
    NEXT: ClassVar[str] = "pool"
    BINDINGS: ClassVar[list[BindingType]] = [
        key("n", "next_step", "Go to the next step"),
        key("ctrl+s", "save", "Save", "Save, finished or not"),
        key("ctrl+z,u", "undo", "Undo", "Undo (also u)"),
        key("ctrl+y,U", "redo", "Redo", "Redo (also U)"),
        key(
            "p",
            "problems",
            "Show the problems",
            "The problems: enter goes to one, f fixes it, w waives its rule",
        ),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.problems = Problems()
        self._shown: Session | None = None
        self._open_form: tuple[Form, FormDialog] | None = None

    @property
    def session(self) -> Session:
        assert self.author.session, "The app shows these screens only while a case is open."
        return self.author.session

    @property
    def draft(self) -> Draft:
        return self.session.draft

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_for(self.session.folder)

    def change(self, draft: Draft, said: str = "") -> None:
        """Make an edit, and say what it did where the screen does not show that."""
        self.session.change(draft)
        self.author.case_changed()
        if said:
            self.app.notify(said)

    def on_screen_resume(self) -> None:
        if self._shown is not self.session:
            self._shown = self.session
            self.start_case()
        self.draw_problems()

    def diagnosed(self) -> None:
        """An open form shows the problems of its own fields. The screen under it can wait."""
        if not self._open_form:
            self.draw_problems()
            self.draw_bars()
            return
        form, dialog = self._open_form
        mine = [
            one
            for one in self._worded() or ()
            if one.file == form.file
            and one.diagnostic.rule != "missing-key"
            and len(one.path) >= max(1, len(form.path))
            and form_at(form.file, one.path, self.draft) == form
        ]
        dialog.show_remarks([line for one in mine for line in one.lines(full=True)])

    def _worded(self) -> list[Problem] | None:
        found, draft = self.author.diagnostics, self.author.diagnosed
        return None if found is None or draft is None else [worded(one, draft) for one in found]

    def draw_problems(self) -> None:
        self.problems.list(self._worded())

    def standing(self) -> Content:
        counts = Counter[str](one.severity for one in self.author.diagnostics or ())
        parts = [
            plain((f"{sign} {plural(counts[severity], severity)}", colour))
            for severity, (sign, colour) in SEVERITY_SIGNS.items()
            if counts[severity] and severity != "note"
        ][: 2 if self.has_class("-wide") else 1]
        if not parts and self.author.diagnostics is not None:
            parts = [plain(("✓ valid", GOOD))]
        unsaved = clickable(
            "save", ("● unsaved", "bold"), (" (ctrl+s)" if self.has_class("-wide") else "", KEY)
        )
        saved = unsaved if self.author.session and self.session.dirty else plain(("saved", MUTED))
        return plain("  ").join([*parts, saved])

    def footer_keys(self) -> Keys:
        return _PROBLEM_KEYS if self.focused is self.problems else super().footer_keys()

    @property
    def errors(self) -> int:
        return sum(one.severity == "error" for one in self.author.diagnostics or ())

    def action_next_step(self) -> None:
        self.author.action_go(self.NEXT)

    @flow
    async def action_save(self) -> None:
        if await saving.save(self.author):
            self.app.notify("Saved.", timeout=1.5)

    def action_undo(self) -> None:
        self._travel(self.session.undo, "There is nothing to undo.")

    def action_redo(self) -> None:
        self._travel(self.session.redo, "There is nothing to redo.")

    def _travel(self, step: Callable[[], bool], at_the_end: str) -> None:
        if step():
            self.author.case_changed()
        else:
            self.app.notify(at_the_end)

    async def edit(
        self, file: File, path: KeyPath, preset: dict[str, Any] | None = None, message: str = ""
    ) -> KeyPath | None:
        """Open the form that holds `path`, and give the place that it edited.

        Every keystroke is an edit at once, so that it is checked and can be recovered. They undo as one.
        """
        base, session = self.draft, self.session
        if not (form := form_at(file, path, base)):
            return None
        given: Values = {(name,): value for name, value in (preset or {}).items()}

        def apply(changes: Values) -> None:
            values = {form.path + name: value for name, value in (given | changes).items()}
            session.change(edits.set_values(base, file, values), dialog)
            self.author.case_changed()

        values = {field.key: base.get(file, *form.path, *field.key) for field in form.fields} | given
        start = form.field_at(path) if len(path) > len(form.path) else None
        fields = ready_fields(form, base, self.vocabulary)
        dialog = FormDialog(
            form.title, fields, values, message=message, start=start.key if start else None, on_edit=apply
        )
        self._open_form = form, dialog
        self.diagnosed()
        changes = await self.app.push_screen_wait(dialog)
        self._open_form = None
        if changes is not None:
            apply(changes)
        elif self.draft != base:
            session.withdraw(dialog)
            self.author.case_changed()
            self.app.notify("Cancelled. Ctrl+Y brings back what you typed.")
        self.draw()
        return None if changes is None else form.path

    async def pick_finding(
        self, title: str, message: str, start: int | None, but: int | None = None
    ) -> int | None:
        rows = [
            Row(at, [Line(name_of(one), trail=(one.get("kind") or "", MUTED), wrap=False)])
            for at, one in enumerate(self.draft.findings)
            if at != but
        ]
        if not rows:
            raise AuthoringError("There is no finding to choose.", "Add one in the Editor first.")
        return await self.app.push_screen_wait(Choice(title, message, rows, start))

    async def accept_as_alias(self, kind: Kind, words: str) -> None:
        start = assist.likeliest_finding(self.draft, kind, words)
        index = await self.pick_finding("Another name", f"Which finding should “{words}” give?", start)
        if index is not None:
            said = f"“{words}” now gives {name_of(self.draft.findings[index])}."
            self.change(edits.append(self.draft, "case", ("findings", index, "aliases"), words), said)

    async def accept_as_finding(self, kind: Kind, words: str) -> KeyPath | None:
        preset = {"kind": kind, "name": words[:1].upper() + words[1:], "added": True}
        return await self.edit("case", ("findings",), preset)

    def start_case(self) -> None:
        """Another case has been opened: keep nothing of the last, not even the cursors."""
        for pane in self.query(Rows):
            pane.show([])
        for sheet in self.query(Sheet):
            sheet.show([])
        self.action_leave_problems()

    def reveal(self, path: KeyPath) -> None:
        """Put the cursor on the row that holds `path`."""

    def action_problems(self) -> None:
        if self.problems.is_attached and self.problems.display:
            self.set_focus(self.problems)
        else:
            self.author.action_go("editor", lambda page: page.action_problems())

    def action_leave_problems(self) -> None:
        self.set_focus(self.query(self.AUTO_FOCUS or ".pane").first())

    async def _chosen_problem(self) -> Problem | None:
        """Never one from before the last edit, whose place may have moved."""
        if self.problems.current:
            await self.author.checked()
        return self.problems.current

    @on(OptionList.OptionSelected, "#problems")
    async def action_open_problem(self) -> None:
        if problem := await self._chosen_problem():
            step = {"case": "editor", "policy": "policy", None: "review"}[problem.file]
            self.author.action_go(step, lambda page: page.open_problem(problem))

    def open_problem(self, problem: Problem) -> None:
        self._edit_problem(problem)

    @flow
    async def _edit_problem(self, problem: Problem) -> None:
        file, path = problem.file, problem.path
        if file is None:
            return
        self.set_focus(self.problems)
        self.reveal(path)
        if problem.diagnostic.rule == "unknown-key":
            answers = {"x": ("Remove it", "Undo brings it back."), "k": ("Keep it", "")}
            if (
                await self.app.push_screen_wait(Question("Not part of a case", problem.message, answers))
                == "x"
            ):
                self.change(edits.remove(self.draft, file, path))
        elif form_at(file, path, self.draft) and path != ("necessary_evidence",):
            await self.edit(file, path, message=self.context_of(path))
        else:
            self.action_leave_problems()
            self.app.notify(problem.help)

    def context_of(self, path: KeyPath) -> str:
        """What a form should show above its fields."""
        return ""

    async def action_fix_problem(self) -> None:
        problem = await self._chosen_problem()
        if problem and problem.file and problem.diagnostic.fix:
            self.change(
                edits.edited(self.draft, problem.file, problem.diagnostic.fix), f"Fixed: {problem.message}"
            )
        elif problem:
            self.app.notify("This one needs your judgement. Enter goes to it.")

    @flow
    async def action_waive_problem(self) -> None:
        if problem := self.problems.current:
            rule = RULES[problem.diagnostic.rule]
            if rule.always_on:
                raise AuthoringError(
                    "This rule cannot be waived: the case could not be played.", problem.help
                )
            await self.edit("policy", ("waivers",), {"rule": rule.name}, problem.message)
