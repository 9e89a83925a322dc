"""The ways to begin a case: from a record, from a pasted vignette, or from nothing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from authoring.drafting.draft import Draft, write_draft
from authoring.llm.client import Client
from authoring.sources.record import Record
from authoring.sources.suitability import assess
from authoring.sources.vignette import record_from_text
from authoring.storage.writing import WriteError
from authoring.tui import saving
from authoring.tui.dialogs.busy import Job, wait_for
from authoring.tui.dialogs.choice import Question
from authoring.tui.dialogs.form import FormDialog
from authoring.tui.dialogs.model import ask_model
from authoring.tui.fields import Field, Values
from authoring.workspace.preferences import remember, remembered
from authoring.workspace.starting import drafted, write_blank

if TYPE_CHECKING:
    from authoring.tui.app import AuthorApp

_VIGNETTE = (
    Field(
        ("text",), "Vignette", "page", "One patient's story, with no name or other identifier.", required=True
    ),
    Field(("by",), "Draft by", "choice", "Rules work offline.", options=[("", "rules"), ("model", "model")]),
)


async def from_record(
    app: "AuthorApp", record: Record, *, by_model: bool, used_by: str | None = None
) -> bool:
    """True once the draft is written. `used_by` is a case that has been made from the record already."""
    if not await _wanted(app, record, used_by):
        return False
    model = (
        await ask_model(app, "Draft by a model", "The record's text is sent to the model.")
        if by_model
        else None
    )
    if by_model and not model:
        return False

    def work(job: Job) -> Draft:
        job.status = f"Waiting for {model.model}…" if model else "Finding the findings…"
        return drafted(record, app.workspace, Client(model, cancel=job.cancel) if model else None)

    draft = await wait_for(app, "Drafting", work)
    if not (draft and (folder := await _written(app, lambda parent: write_draft(draft, parent).folder))):
        return False
    await app.open_now(folder, notes=draft.notes)
    return True


async def paste(app: "AuthorApp") -> None:
    """The text is remembered until it has become a draft, so that a crash or a slip does not lose it."""
    values: Values = {("text",): remembered("vignette"), ("by",): ""}

    def keep(changes: Values) -> None:
        remember("vignette", (values | changes)["text",])

    dialog = FormDialog("Paste a vignette", _VIGNETTE, values, verb="Draft it", on_edit=keep)
    if (changes := await app.push_screen_wait(dialog)) is not None:
        record = record_from_text((values | changes)["text",])
        if await from_record(app, record, by_model=bool(changes.get(("by",)))):
            remember("vignette", "")


async def blank(app: "AuthorApp") -> None:
    if folder := await _written(app, partial(write_blank, app.workspace)):
        await app.open_now(folder)


async def _wanted(app: "AuthorApp", record: Record, used_by: str | None) -> bool:
    if used_by:
        answers = {"o": ("Open that case", ""), "d": ("Draft it again", "As a second case.")}
        answer = await app.push_screen_wait(Question("Used already", f"{used_by} is made from it.", answers))
        if answer == "o":
            await app.open_now(app.listing.folder_of(used_by))
        return answer == "d"
    if reason := assess(record).skip_reason:
        answers = {"g": ("Go back", ""), "d": ("Draft it all the same", "")}
        return await app.push_screen_wait(Question("Not suitable", reason, answers)) == "d"
    return True


async def _written(app: "AuthorApp", write: Callable[[Path], Path]) -> Path | None:
    parent: Path | None = app.workspace.drafts
    while parent:
        try:
            return write(parent)
        except WriteError as error:
            answers = {"r": ("Try again", ""), "c": ("Choose another folder", ""), "g": ("Give up", "")}
            answer = await app.push_screen_wait(Question("The draft is not written", str(error), answers))
            if answer != "r":
                parent = await saving.ask_folder(app, parent) if answer == "c" else None
    return None
