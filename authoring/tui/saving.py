"""The questions that keep work from being lost: on saving, on leaving a case, and after a crash."""

from pathlib import Path
from typing import TYPE_CHECKING

from authoring.errors import AuthoringError
from authoring.storage.writing import ChangedOnDiskError, WriteError
from authoring.tui.dialogs.choice import Question
from authoring.tui.dialogs.form import FormDialog
from authoring.tui.fields import Field
from authoring.workspace import recovery
from authoring.workspace.session import Session

if TYPE_CHECKING:
    from authoring.tui.app import AuthorApp

_KEEP_EDITING = {"e": ("Keep editing", "Nothing is saved, and nothing is lost.")}
_CONFLICT = {
    "c": ("Save mine as a copy", "Both versions are kept."),
    "m": ("Keep mine", "It replaces the version on disk."),
    "t": ("Take the version on disk", "Undo brings mine back."),
    **_KEEP_EDITING,
}
_REFUSED = {"r": ("Try again", ""), "c": ("Save a copy in another folder", ""), **_KEEP_EDITING}


async def save(app: "AuthorApp") -> bool:
    """True once the author's edits are on disk."""
    session = app.session
    answer: str | None = "r"
    while session and answer in ("r", "m", "c"):
        try:
            if answer == "c":
                if not (parent := await ask_folder(app, session.folder.parent)):
                    return False
                session.save_copy(parent)
                app.notify(f"Saved as {session.folder}, which is now the open case.")
            else:
                session.save(overwrite=answer == "m")
            app.case_changed()
            return True
        except ChangedOnDiskError:
            message = f"Something else has changed {session.folder.name} on disk since you opened it."
            question = Question("Changed on disk", message, _CONFLICT)
        except WriteError as error:
            question = Question("Not saved", f"{error}\n\nYour edits are still here.", _REFUSED)
        answer = await app.push_screen_wait(question)
    if session and answer == "t":
        session.reload()
        app.case_changed()
    return False


async def ask_folder(app: "AuthorApp", start: Path) -> Path | None:
    field = Field((), "Folder", help="The case gets a folder of its own inside this one.", required=True)
    changes = await app.push_screen_wait(FormDialog("Save in", [field], {(): str(start)}, verb="Save"))
    if changes is None:
        return None
    try:
        return Path(changes.get(()) or start).expanduser().absolute()
    except RuntimeError as error:
        raise AuthoringError("That home folder is not known.", "Write the whole path.") from error


async def leave(app: "AuthorApp") -> bool:
    """True when the open case has no unsaved edits left."""
    session = app.session
    if not (session and session.edited):
        return True
    answers = {"s": ("Save", "Unfinished is fine."), "d": ("Discard the changes", ""), **_KEEP_EDITING}
    message = f"{session.folder.name} has changes that are not saved."
    answer = await app.push_screen_wait(Question("Save first?", message, answers))
    if answer == "d":
        session.discard()
        app.case_changed()
    return answer == "d" or (answer == "s" and await save(app))


async def reopen(app: "AuthorApp", folder: Path) -> Session | None:
    """Open a case, offering back any edits that were never saved. None if the author puts that off."""
    if not (work := recovery.unsaved_work(folder)):
        return Session(folder)
    when = work.edited_at.astimezone().strftime("%d %b at %H:%M")
    message = f"The editor stopped on {when} with changes to {folder.name} that were never saved."
    if work.disk_changed():
        message += " The case has changed on disk since then: after restoring, Undo shows that version."
    answers = {"r": ("Restore them", ""), "d": ("Discard them", "For good."), "l": ("Decide later", "")}
    answer = await app.push_screen_wait(Question("Unsaved work", message, answers))
    if answer == "d":
        recovery.forget(folder)
        return Session(folder) if folder.exists() else None
    return Session.recover(work) if answer == "r" else None
