"""The list of commands."""

import importlib
from typing import Annotated

import typer

from authoring import __version__
from authoring.cli.help import Command, Group
from authoring.tui.launch import launch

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
        launch()
