"""Records: search a dataset, read a record beside its traps, and draft a case from it."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, OptionList

from authoring.errors import AuthoringError
from authoring.sources.index import Hit, Query, RecordIndex, open_index
from authoring.sources.record import Record
from authoring.text import plural
from authoring.tui.background import flow, in_thread, latest
from authoring.tui.dialogs.busy import Job, wait_for
from authoring.tui.dialogs.files import FilePicker
from authoring.tui.dialogs.form import FormDialog
from authoring.tui.display import BAD, GOOD, MUTED, WARN, Line, heading, one_line, plain, with_keys
from authoring.tui.fields import Field, Values
from authoring.tui.screens.page import Keys, Page, key
from authoring.tui.widgets.box import Box
from authoring.tui.widgets.rows import Row, Rows
from authoring.tui.widgets.sheet import Sheet
from authoring.workspace.pool import used_records
from authoring.workspace.preferences import remember, remembered

_PAGE = 50
_TYPING_PAUSE = 0.1
_SHOWN_CHARS = 30_000
_WELCOME = (
    "",
    "`o`  Open a dataset: PMC-Patients, MedChain, AgentClinic or a text file",
    "`v`  Paste a vignette",
    "`b`  Start from a blank page",
)


class RecordsScreen(Page):
    STEP = "records"
    AUTO_FOCUS = "#hits"
    HELP = """
        Find a published record to make a case from. Search in English or Chinese: every word must occur,
        and words in double quotes must occur together. The best cases come first.

        Drafting by rules takes a moment, works offline, and leaves what it cannot decide to you.
        A model also puts the history in the patient's voice, and translates. Either way you check the draft.

        72  How good a case the record would make, from 1 to 100.
        ✗  It makes no diagnostic case. You may draft it all the same.
        !  A trap: something to check before you trust the record.
        ✓  A case has been made from it already.
    """
    FOOTER: ClassVar[dict[str, Keys]] = {
        "hits": [
            ("enter", "Draft"),
            ("m", "By model"),
            ("slash", "Search"),
            ("f", "Filter"),
            ("o", "Dataset"),
            ("v", "Paste"),
            ("b", "Blank"),
        ],
        "search": [("enter", "To the records"), ("escape", "Leave the box")],
    }
    BINDINGS: ClassVar[list[BindingType]] = [
        key("o", "choose_dataset", "Open a dataset file"),
        key("slash", "search", "Search the records"),
        key("f", "filter", "Filter by age, sex and specialty"),
        key(
            "d,enter,n", "draft(False)", "Draft the record by rules", "Draft the record by rules (also enter)"
        ),
        key("m", "draft(True)", "Draft the record by a model"),
        key("v", "app.start('paste')", "Paste a vignette"),
        key("b", "app.start('blank')", "Start a blank case"),
        key(
            "M",
            "choose_mapping",
            "Open a dataset through a mapping file",
            "For any other layout: see docs/sources.md",
        ),
        Binding("escape,down", "focus_pane('hits')"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.hits: Rows[int] = Rows(id="hits")
        self.hits.remove_class("pane")
        self.reading = Sheet("Record", id="reading")
        self._search = Box(placeholder="/ Search, in English or Chinese", id="search")
        self._found_pane = Vertical(self._search, self.hits, id="found", classes="pane")
        self._index: RecordIndex | None = None
        self._query = Query()
        self._found: list[Hit] = []
        self._matches = ""
        self._used: dict[tuple[str, str], str] = {}

    def body(self) -> ComposeResult:
        yield Horizontal(self._found_pane, self.reading, classes="panes")

    def draw(self) -> None:
        self._search.display = self.reading.display = self._index is not None
        if self._index is None:
            self._found_pane.border_title = "Records"
            self.hits.show([Row(None, [Line(with_keys(line), lead=" ") for line in _WELCOME])])

    def arrive(self) -> None:
        """With no dataset yet, the only thing to do here is to choose one."""
        if self._index is None:
            self.action_choose_dataset()
        else:
            self._find_used()

    def hint(self) -> str:
        return (
            "Choose a record, and press `enter` to draft it."
            if self._index
            else "Press `o` to open a dataset."
        )

    def standing(self) -> Content:
        return plain((self._matches, MUTED))

    async def _pick(self, title: str, message: str) -> Path | None:
        last = Path(remembered("dataset"))
        start = last if last.is_file() else self.author.workspace.root
        return await self.app.push_screen_wait(FilePicker(title, message, start))

    @flow
    async def action_choose_dataset(self) -> None:
        if path := await self._pick("Open a dataset", "PMC-Patients, MedChain, AgentClinic, or a text file."):
            self.open_dataset(path)

    @flow
    async def action_choose_mapping(self) -> None:
        path = await self._pick("Open a dataset", "First the file of records.")
        if path and (
            mapping := await self._pick("Its mapping", "Now the file that says which column is which.")
        ):
            self.open_dataset(path, mapping)

    @flow
    async def open_dataset(self, path: Path, mapping: Path | None = None) -> None:
        def index(job: Job) -> RecordIndex:
            job.status = "Reading it for the search. This is done once; a full dataset takes some minutes."
            return open_index(path, mapping, partial(setattr, job, "share"), job.cancel.is_set)

        if not (opened := await wait_for(self.app, path.name, index)):
            return
        remember("dataset", str(path.absolute()))
        self._index, self._query = opened, Query()
        self._found_pane.border_title = plain(one_line(f"{path.name}: {plural(opened.records, 'record')}"))
        self._search.value = ""
        self.draw()
        self.set_focus(self._search)
        self._find()
        self._find_used()
        if opened.unreadable:
            said = f"{plural(opened.unreadable, 'row')} could not be read, such as {opened.bad_rows[0]}"
            self.app.notify(said, severity="warning", timeout=10)

    @latest
    async def _find_used(self) -> None:
        workspace = self.author.workspace
        self._used = await in_thread(partial(used_records, [workspace.drafts, workspace.cases]))
        self._list()
        await in_thread(partial(import_module, "authoring.tui.starting"))  # while the author reads

    def action_search(self) -> None:
        if self._index:
            self.set_focus(self._search)

    @on(Input.Changed)
    @latest
    async def _typed(self) -> None:
        await asyncio.sleep(_TYPING_PAUSE)
        self._catch_up()

    def _catch_up(self) -> None:
        if self._query.text != self._search.value:
            self._query = replace(self._query, text=self._search.value)
            self._find()

    def on_descendant_blur(self) -> None:
        self._catch_up()

    @on(Input.Submitted)
    def _searched(self) -> None:
        self._catch_up()
        self.set_focus(self.hits)

    def _find(self, offset: int = 0) -> None:
        """Not in a worker: the index answers in milliseconds, and Enter must draft what is shown."""
        if not self._index:
            return
        try:
            page = self._index.search(self._query, _PAGE, offset)
        except AuthoringError as error:
            self._found, self._matches = [], ""
            self._list(str(error))
            return
        self._found = self._found[:offset] + page.hits
        self._matches = f"{page.matches:,}{'' if page.exact else '+'} found"
        if not offset:
            self.hits.highlighted = None
        self._list()

    def _list(self, empty: str = "No record has all those words. Try fewer.") -> None:
        if self._index:
            rows = [Row(at, _summary(hit, self._case_of(hit.record))) for at, hit in enumerate(self._found)]
            self.hits.show(rows or [Row(None, [Line((empty, MUTED))])])
            self._found_pane.border_subtitle = plain(_filters(self._query))
            self._read()
            self.draw_bars()

    def _case_of(self, record: Record) -> str | None:
        return self._used.get((record.dataset, record.id))

    @property
    def _chosen(self) -> Hit | None:
        return None if self.hits.current is None else self._found[self.hits.current]

    def _read(self) -> None:
        hit = self._chosen
        self.reading.border_title = plain(one_line(f"Record {hit.record.id}") if hit else "Record")
        self.reading.show(_page(hit, self._case_of(hit.record)) if hit else [])

    @on(OptionList.OptionHighlighted)
    def _moved(self) -> None:
        self._read()
        if self.hits.current == len(self._found) - 1 and len(self._found) % _PAGE == 0:
            self._find(len(self._found))

    @flow
    async def action_filter(self) -> None:
        if not self._index:
            return
        known = self._index.specialties
        sexes = [("", "any"), ("female", "female"), ("male", "male")]
        fields = [
            Field(("min_age",), "Youngest", "number", "In whole years. Leave it empty for no limit."),
            Field(("max_age",), "Oldest", "number", "In whole years. Leave it empty for no limit."),
            Field(("sex",), "Sex", "choice", "The patient's sex.", options=sexes),
            Field(
                ("specialty",),
                "Specialty",
                help="Leave it empty for all.",
                complete=lambda typed: [name for name in known if typed.casefold() in name],
            ),
            Field(("usable_only",), "Usable only", "tick", "Hide the records that make no diagnostic case."),
        ]
        values: Values = {field.key: getattr(self._query, str(field.key[0])) for field in fields}
        values["sex",] = values["sex",] or ""
        if changes := await self.app.push_screen_wait(FormDialog("Filter", fields, values)):
            chosen: dict[str, object] = {
                str(name): None if new == "" else new for (name,), new in changes.items()
            }
            self._query = replace(self._query, **chosen)  # type: ignore[arg-type]
            self._find()

    @on(OptionList.OptionSelected)
    def _selected(self) -> None:
        self.action_draft(by_model=False)

    @flow
    async def action_draft(self, by_model: bool) -> None:
        from authoring.tui.starting import from_record

        if hit := self._chosen:
            await from_record(self.author, hit.record, by_model=by_model, used_by=self._case_of(hit.record))


def _filters(query: Query) -> str:
    ages = query.min_age is not None or query.max_age is not None
    parts = (
        f"{query.min_age or 0} to {'any' if query.max_age is None else query.max_age} years" if ages else "",
        query.sex,
        query.specialty,
        "usable" if query.usable_only else "",
    )
    return one_line(", ".join(filter(None, parts)))


def _about(record: Record) -> str:
    return one_line(", ".join(filter(None, (record.age, record.sex, record.specialty))))


def _summary(hit: Hit, case: str | None) -> list[Line]:
    record, suitability = hit.record, hit.suitability
    score = (" ✗ ", BAD) if suitability.skip_reason else (f"{suitability.score:>2} ", f"bold {GOOD}")
    marks = plain(
        (f"!{len(suitability.traps)}" if suitability.traps else "", WARN), (" ✓ used" if case else "", GOOD)
    )
    title = one_line(record.title or record.text[:200])
    return [
        Line(title, lead=score, wrap=False),
        Line((_about(record), MUTED), lead="   ", trail=marks, wrap=False),
    ]


def _page(hit: Hit, case: str | None) -> Iterator[Line]:
    record, suitability = hit.record, hit.suitability
    if record.title:
        yield Line((record.title, "bold"))
    yield Line((_about(record), MUTED))
    if suitability.skip_reason:
        yield Line(f"Not suitable. {suitability.skip_reason}", lead=("✗ ", BAD))
    else:
        yield Line(
            f"Suitability {suitability.score} of 100" + ("" if suitability.traps else ", with no traps"),
            ("● ", GOOD),
        )
    yield from (Line(trap.message, lead=("! ", WARN)) for trap in suitability.traps)
    if case:
        yield Line(f"Already in the pool as {case}.", lead=("✓ ", GOOD))
    yield Line()
    yield heading("Text")
    yield Line(record.text[:_SHOWN_CHARS] + "…" * (len(record.text) > _SHOWN_CHARS))
