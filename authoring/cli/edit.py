"""`edit`, which is also what runs when no command is given."""

from pathlib import Path
from typing import Annotated

import typer

from authoring.tui.launch import launch

Target = Annotated[
    Path | None,
    typer.Argument(
        metavar="PATH", help="A case's folder, a dataset file or a workspace.", show_default=False
    ),
]


def command(path: Target = None) -> None:
    """Open the editor: at the pool, at one case, or at a dataset's records."""
    launch(path)
