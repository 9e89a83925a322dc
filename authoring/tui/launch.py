"""Opens the editor. Importing this is cheap: Textual is loaded only once there is a terminal for it."""

import gc
import os
import sys
from pathlib import Path

from authoring.errors import AuthoringError


def launch(path: Path | None = None) -> None:
    start, case, records = opening_place(path)
    # Under `serve`, Textual is given a driver that needs no terminal.
    if not os.environ.get("TEXTUAL_DRIVER") and not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise AuthoringError(
            "The editor needs a terminal, and its input or output is not one.",
            "Run it in a terminal, or `carebench-author serve` for a browser. `--help` lists the commands.",
        )
    gc.disable()  # Importing makes little garbage. The app turns it on again at its first screen.
    from authoring.tui.app import AuthorApp

    app = AuthorApp(start, case, records)
    app.run()
    if app.return_code:
        raise AuthoringError(
            "The editor stopped because of a fault of its own, shown above.",
            "Open it again, and your unsaved edits will be offered back. Please report the fault.",
        )


def opening_place(path: Path | None) -> tuple[Path, Path | None, Path | None]:
    """A place in the workspace, the case to open, and the dataset to open."""
    if path is None:
        return Path.cwd(), None, None
    if not path.exists():
        raise AuthoringError(f"{path} does not exist.", "Give a case's folder or a dataset file, or nothing.")
    from authoring.storage.casefiles import CASE_FILE, POLICY_FILE, REVIEW_FILE
    from authoring.storage.discovery import cases_under

    folder = path.parent if path.name in (CASE_FILE, POLICY_FILE, REVIEW_FILE) else path
    if not folder.is_dir():
        return Path.cwd(), None, path
    return folder, (folder if folder in cases_under(folder) else None), None
