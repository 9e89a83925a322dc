"""The editor: the record's text beside the findings that are made from it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList

from authoring.errors import AuthoringError
from authoring.format.case import Kind
from authoring.format.diagnostic import KeyPath
from authoring.language.topics import BASICS
from authoring.text import plural, shorten
from authoring.tui.background import flow, in_thread, latest
from authoring.tui.dialogs.busy import wait_for
from authoring.tui.dialogs.choice import Choice
from authoring.tui.dialogs.files import FilePicker
from authoring.tui.dialogs.reading import Reading
from authoring.tui.display import GOOD, KEY, MUTED, WARN, Line, one_line, plain
from authoring.tui.problems import Problem
from authoring.tui.screens.case_page import CasePage
from authoring.tui.screens.page import Keys, key
from authoring.tui.widgets.rows import Row, Rows
from authoring.tui.widgets.source import SourceView
from authoring.workspace import assist, edits, sourcing
from authoring.workspace.draft import Draft, items, name_of, spans_of

_PATIENT: KeyPath = ("opening",)
_NOTES: KeyPath = ("notes",)
_ORIGIN: KeyPath = ("id",)


class EditorScreen(CasePage):
    STEP, NEXT = "editor", "policy"
    AUTO_FOCUS = "#findings"
    HELP = """
        A finding is one thing that a doctor can ask for, and what they are then told. The source is the
        record that the case is written from; the doctor never sees it.

        First find where the diagnosis is made, and press `d` on that sentence. It and all that follows
        happened later, and stay out of the findings. Then go through the findings, and through the
        sentences that are not used yet. In the source, `shift` with the arrows selects part of the
        text, as does the mouse; `,` and `.` select a character at a time.

        ○  No finding uses this sentence yet.
        ✓  A finding uses it.
        ▶  The chosen finding uses it.
        ┊  It comes after the decision point.
        + added  You added this finding: the source does not say it.

        The basics are what any doctor would ask for. Enter on one adds it.
    """
    FOOTER: ClassVar[dict[str, Keys]] = {
        "findings": [
            ("enter", "Edit"),
            ("a", "Add"),
            ("x", "Delete"),
            ("s", "Split"),
            ("m", "Merge"),
            ("o", "Source"),
            ("n", "Next"),
            ("ctrl+z", "Undo"),
            ("ctrl+s", "Save"),
            ("left_square_bracket", "Move up"),
            ("right_square_bracket", "Move down"),
        ],
        "source": [
            ("f", "Make a finding"),
            ("d", "Decision point"),
            ("l", "Link"),
            ("o", "Findings"),
            ("n", "Next"),
        ],
        "basics": [("enter", "Add it"), ("o", "Source"), ("n", "Next")],
    }
    BINDINGS: ClassVar[list[BindingType]] = [
        key("o", "other_side", "Go to the source, or back to the findings"),
        key(
            "d",
            "cut",
            "Set the decision point",
            "Set the decision point before the cursor; on the point, lift it",
        ),
        key(
            "f",
            "quote",
            "Make a finding from the source",
            "Make a finding of the selection, or of the sentence",
        ),
        key(
            "l",
            "link",
            "Link the source to the finding",
            "Link the selection to the chosen finding, or unlink it",
        ),
        key("e", "edit", "Edit the chosen finding", "Edit the chosen finding (also enter)"),
        key("a", "add", "Add a finding", "Add a finding that is not in the source"),
        key("s", "split", "Split the finding in two"),
        key("m", "merge", "Merge another finding into this one"),
        key("left_square_bracket,shift+up", "move(-1)", "Move the finding up"),
        key("right_square_bracket,shift+down", "move(1)", "Move the finding down"),
        key("x,delete", "delete", "Delete the finding"),
        key("c", "edit_patient", "Edit the patient and the opening"),
        key("b", "focus_pane('basics')", "Go to the basics"),
        key(
            "A", "attach", "Fetch the source from its dataset", "Fetch a missing source from its dataset file"
        ),
        Binding("escape", "focus_pane('findings')"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.source = SourceView(id="source")
        self.findings: Rows[KeyPath] = Rows(id="findings")
        self.basics: Rows[tuple[Kind, str]] = Rows("Basics (b)", id="basics")

    def body(self) -> ComposeResult:
        yield Horizontal(self.source, self.findings, classes="panes")
        yield Horizontal(self.problems, self.basics, classes="under")

    def start_case(self) -> None:
        super().start_case()
        self.draw()
        self.findings.go_to(_PATIENT)

    def on_resize(self) -> None:
        self.call_after_refresh(self.draw)

    def draw(self) -> None:
        draft, text = self.draft, self.session.source
        found = sourcing.coverage(draft, text)
        self.source.display = bool(text)
        self.source.show(text, found.sentences, found.used, found.unused, found.cut)
        self.findings.border_title = plain(
            f"{self.session.folder.name}: {plural(len(draft.findings), 'finding')}"
        )
        self.findings.show(_rows(draft, self.author.notes, whole=self.has_class("-tall")))
        self._mark()

    def draw_problems(self) -> None:
        super().draw_problems()
        self._find_basics()

    @latest
    async def _find_basics(self) -> None:
        if self.author.diagnostics is None:
            self.basics.show([])
            return
        lacking = await in_thread(partial(assist.lacking_basics, self.draft, self.vocabulary))
        rows = [Row(basic, [Line(basic[1], lead="[ ] ", wrap=False)]) for basic in lacking]
        held = (basic.name for basic in BASICS if (basic.kind, basic.name) not in lacking)
        self.basics.show(
            [*rows, *(Row(None, [Line((name, MUTED), ("[x] ", GOOD), wrap=False)]) for name in held)]
        )
        self.basics.border_subtitle = f"{len(lacking)} lacking" if lacking else ""

    @on(OptionList.OptionHighlighted, "#findings")
    def _mark(self) -> None:
        self.source.mark([] if self._index is None else spans_of(self.draft.findings[self._index]))

    @property
    def _index(self) -> int | None:
        path = self.findings.current
        index = int(path[1]) if path and path[0] == "findings" else None
        return index if index is not None and index < len(self.draft.findings) else None

    def _chosen(self) -> int:
        if self._index is None:
            raise AuthoringError("No finding is chosen.", "Move to one in the list first.")
        return self._index

    def hint(self) -> str:
        if self.session.source and self.draft.decision_point is None:
            return "In the source (`o`), press `d` where the diagnosis is made."
        if not self.draft.findings:
            return "Describe the patient (`c`), then add findings (`a`)."
        if any(one.file == "case" and one.diagnostic.severity == "error" for one in self.problems.listed):
            return "Press `p`, then `enter`, to mend each problem."
        if not self.session.source and self.draft.get("case", "source", "sha256"):
            return "`A` fetches the source. Next: `n` for the policy."
        return "Check each finding, then press `n` for the policy."

    def open_problem(self, problem: Problem) -> None:
        if problem.diagnostic.rule == "missing-basics":
            self.set_focus(self.basics)
        else:
            super().open_problem(problem)

    def reveal(self, path: KeyPath) -> None:
        origin = path[:1] in (("id",), ("source",), ("authored_by",))
        self.findings.go_to(path[:2] if path[:1] == ("findings",) else _ORIGIN if origin else _PATIENT)

    def context_of(self, path: KeyPath) -> str:
        finding = self.draft.get("case", *path[:2]) if path[:1] == ("findings",) and path[1:] else None
        quoted = " … ".join(self.session.source[start:end] for start, end in spans_of(finding or {}))
        return f"The source says: {shorten(quoted, 400)}" if quoted.strip(" …") else ""

    def action_other_side(self) -> None:
        self.set_focus(self.source if self.source.display and not self.source.has_focus else self.findings)

    @on(OptionList.OptionSelected, "#findings")
    @flow
    async def action_edit(self) -> None:
        if self.findings.current == _NOTES:
            lines = [line for note in self.author.notes for line in (Line(note, ("! ", WARN)), Line())]
            self.app.push_screen(Reading("Notes from drafting", lines))
        elif path := self.findings.current:
            path = path if self._index is None else (*path, "result")
            await self.edit("case", path, message=self.context_of(path))

    @flow
    async def action_edit_patient(self) -> None:
        await self.edit("case", ("patient",))

    @flow
    async def action_add(self) -> None:
        self._show(
            await self.edit("case", ("findings",), {"added": self.draft.get("case", "source") is not None})
        )

    @on(OptionList.OptionSelected, "#basics")
    @flow
    async def _add_basic(self) -> None:
        if basic := self.basics.current:
            self._show(await self.accept_as_finding(*basic))

    def _show(self, path: KeyPath | None) -> None:
        if path:
            self.findings.go_to(path)

    def _in_source(self) -> bool:
        """The source's commands act on its cursor, so that must be in sight first."""
        if not self.session.source:
            raise AuthoringError(
                "This case has no source text here.", "Press A to fetch it from its dataset."
            )
        if not self.source.has_focus:
            self.set_focus(self.source)
            self.app.notify("Move to the sentence that you mean, then press the key again.")
            return False
        return True

    @flow
    async def action_cut(self) -> None:
        if self._in_source():
            text, point = self.session.source, self.source.point
            draft, affected = sourcing.set_decision_point(
                self.draft, text, len(text) if point is None else point
            )
            self.change(
                draft,
                f"Taken out of the findings: {', '.join(affected)}. Ctrl+Z undoes it." if affected else "",
            )

    @flow
    async def action_quote(self) -> None:
        if self._in_source():
            text, span = self.session.source, self.source.span
            finding = sourcing.quoted(self.draft, text, span) | assist.named(
                self.draft, text, span, self.vocabulary
            )
            await self._show_new(edits.add_finding(self.draft, finding), -1)

    async def _show_new(self, draft: Draft, index: int) -> None:
        """Show a new finding, and ask for its name if none was found."""
        path = ("findings", index % len(draft.findings))
        self.change(draft)
        self._show(path)
        if not draft.get("case", *path, "name"):
            await self.edit("case", path)

    @flow
    async def action_link(self) -> None:
        if self._in_source():
            self.change(sourcing.link(self.draft, self._chosen(), self.session.source, self.source.span))

    @flow
    async def action_split(self) -> None:
        index = self._chosen()
        result = self.draft.findings[index].get("result") or ""
        rows = [
            Row(
                at,
                [
                    Line(
                        plain(
                            (f"…{one_line(result[:at])[-24:]}", MUTED), (" ✂ ", KEY), one_line(result[at:])
                        ),
                        wrap=False,
                    )
                ],
            )
            for at in sourcing.places_to_split(result)
        ]
        if at := await self.app.push_screen_wait(Choice("Split", "Where does the new finding begin?", rows)):
            name = assist.named(self.draft, result, (at, len(result)), self.vocabulary).get("name", "")
            await self._show_new(
                edits.split_finding(self.draft, index, at, name, self.session.source), index + 1
            )

    @flow
    async def action_merge(self) -> None:
        index = self._chosen()
        message = f"Which finding should become part of {name_of(self.draft.findings[index])}?"
        if (other := await self.pick_finding("Merge", message, index + 1, but=index)) is not None:
            self.change(edits.merge_findings(self.draft, index, other))
            self._show(("findings", index - (other < index)))

    def action_move(self, step: int) -> None:
        if self._index is not None and 0 <= (to := self._index + step) < len(self.draft.findings):
            self.change(edits.move(self.draft, "case", "findings", self._index, to))
            self._show(("findings", to))

    @flow
    async def action_delete(self) -> None:
        index, before = self._chosen(), self.draft
        after = edits.remove(before, "case", ("findings", index))
        also = "" if after.policy == before.policy else ", and taken out of the policy"
        self.change(after, f"{name_of(before.findings[index])} was deleted{also}. Ctrl+Z undoes it.")

    @flow
    async def action_attach(self) -> None:
        draft = self.draft
        message = f"Which file holds record {sourcing.record_id(draft)}?"
        if path := await self.app.push_screen_wait(
            FilePicker("Dataset", message, self.author.workspace.root)
        ):
            text = await wait_for(
                self.app, "Looking for the record", lambda job: sourcing.fetch(draft, path, job.cancel)
            )
            if text:
                self.session.attach_source(text)
                self.author.case_changed()


def _rows(draft: Draft, notes: Sequence[str], whole: bool) -> Iterator[Row[KeyPath]]:
    """`whole` shows all of each text. Otherwise each has one line."""

    def said(text: object, otherwise: str) -> Line:
        words = (one_line(str(text)), MUTED) if text else (f"({otherwise})", WARN)
        return Line(words, lead="  ", wrap=whole)

    if notes:
        title = (f"{plural(len(notes), 'note')} from drafting", "bold")
        yield Row(_NOTES, [Line(title, ("! ", WARN), ("enter", KEY), wrap=False)])
    about = [draft.get("case", *path) for path in (("patient", "age"), ("patient", "sex"), ("setting",))]
    patient = one_line(", ".join(filter(None, about))) or "Patient"
    opening = draft.get("case", "opening")
    yield Row(
        _PATIENT, [Line((patient, "bold"), wrap=whole), said(opening and f"“{opening}”", "no opening yet")]
    )
    for index, finding in enumerate(draft.findings):
        trail = plain(
            ("+ added  " if finding.get("added") else "", WARN),
            (finding.get("kind") or "?", "$text-secondary"),
        )
        aliases = "; ".join(items(finding, "aliases"))
        name = plain(
            (one_line(name_of(finding)), "bold"), (f" ({one_line(aliases)})" if aliases else "", MUTED)
        )
        yield Row(
            ("findings", index),
            [Line(name, trail=trail, wrap=False), said(finding.get("result"), "no result yet")],
        )
    source = [draft.get("case", "source", name) for name in ("dataset", "record", "license")]
    origin = said(", ".join(filter(None, source)) or "Invented", "")
    yield Row(_ORIGIN, [Line(("Where the case comes from", "italic"), wrap=False), origin])
