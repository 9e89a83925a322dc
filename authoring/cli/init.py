"""`init`: a new workspace."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from authoring.cli.console import say
from authoring.text import plural


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder, or one to add to.")],
) -> None:
    """Make a workspace, with starter cases and the schemas for your editor. Overwrites nothing."""
    from authoring.workspace.creation import create_workspace

    created = create_workspace(folder)
    say(f"Made a workspace in {folder}, with {plural(created.cases, 'starter case')}.")
    for name in created.kept:
        say(f"Kept your {name} as it was.")
    say(f"\nNext:\n  cd {shlex.quote(str(folder))}")
    say("  carebench-author validate cases               check the cases")
    say("  carebench-author edit practice-records.csv    practise on an invented record")
    say("  carebench-author                              write your own")
