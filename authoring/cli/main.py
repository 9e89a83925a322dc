"""The `carebench-author` command."""

import atexit
import gc
import os
import sys

from authoring.cli.console import FAILED, note, standard_streams
from authoring.errors import AuthoringError, as_authoring_error
from authoring.tui.launch import launch


def _dispatch(arguments: list[str]) -> None:
    if arguments or "_CAREBENCH_AUTHOR_COMPLETE" in os.environ:
        from authoring.cli.commands import app

        app(arguments, prog_name="carebench-author")
    else:
        launch()  # There is nothing to parse, and loading the commands would delay the first screen.


def main(arguments: list[str] | None = None) -> None:
    # Libraries and the vocabulary live as long as the process. By default, a seventh of a command's time
    # goes on searching them for garbage, and that is done once more at exit.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    try:
        if sys.stdout is None:
            raise AuthoringError("Standard output is closed.", "To discard it, send it to /dev/null.")
        with standard_streams():
            _dispatch(sys.argv[1:] if arguments is None else arguments)
    except (AuthoringError, OSError) as caught:
        error = as_authoring_error(caught)
        note(f"error: {error.message}" + (f"\n  fix: {error.fix}" if error.fix else ""))
        sys.exit(FAILED)
