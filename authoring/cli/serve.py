"""`serve`: the editor in a browser."""

from typing import Annotated

import typer

from authoring.cli.console import note
from authoring.cli.edit import Target
from authoring.tui.launch import opening_place


def command(
    path: Target = None,
    port: Annotated[int, typer.Option(metavar="N", min=1, max=65535, help="The port on 127.0.0.1.")] = 8000,
) -> None:
    """Open the editor to a browser on this computer. No other computer can reach it."""
    opening_place(path)
    from authoring.tui.serving import serve

    serve(path, port, lambda url: note(f"Open {url} in a browser. Ctrl+C here stops it."))
