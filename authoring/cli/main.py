"""The `carebench-author` command."""

import atexit
import gc
import importlib
import sys
from typing import Annotated

import typer

from authoring import __version__
from authoring.cli.console import FAILED, note, standard_streams
from authoring.cli.help import Command, Group
from authoring.errors import AuthoringError

# Each names a module in this package that has a function `command`.
COMMANDS = {
    "Write cases": ("edit", "init", "search", "convert", "serve"),
    "Prove cases": ("validate", "dry-run", "explain", "match", "resolve"),
    "Run models": ("run", "score", "report", "blind-read"),
    "Share the pool": ("pool", "export"),
}

app = typer.Typer(
    name="carebench-author",
    cls=Group,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for panel, names in COMMANDS.items():
    for name in names:
        module = importlib.import_module(f"authoring.cli.{name.replace('-', '_')}")
        app.command(name, cls=Command, rich_help_panel=panel)(module.command)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"carebench-author {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Write, check and prove benchmark cases for medical AI agents. Research use only.

    With no command, opens the editor. Exit status: 0 fine, 1 problems in the cases, 2 could not do the job.
    """
    if context.invoked_subcommand is None:
        importlib.import_module("authoring.cli.edit").command()


def main(arguments: list[str] | None = None) -> None:
    # Libraries and the vocabulary live as long as the process. By default, a seventh of a command's time
    # goes on searching them for garbage, and that is done once more at exit.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    try:
        if sys.stdout is None:
            raise AuthoringError("Standard output is closed.", "To discard it, send it to /dev/null.")
        with standard_streams():
            app(arguments, prog_name="carebench-author")
    except AuthoringError as error:
        note(f"error: {error.message}" + (f"\n  fix: {error.fix}" if error.fix else ""))
        sys.exit(FAILED)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        note(
            f"error: {place}{error.strerror or error}.\n  fix: Check the path, its permissions and the disk."
        )
        sys.exit(FAILED)
