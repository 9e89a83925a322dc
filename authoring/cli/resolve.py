"""`resolve`: which findings a request asks for."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from authoring.cli.console import note, say
from authoring.errors import AuthoringError
from authoring.format import limits
from authoring.text import shorten

if TYPE_CHECKING:
    from authoring.format.case import Kind
    from authoring.language.resolver import Resolution

_KINDS: dict[str, "Kind"] = {
    "history": "history",
    "exam": "exam",
    "test": "test",
    "respond": "history",
    "examine": "exam",
    "examination": "exam",
    "order_test": "test",
}


def command(
    case: Annotated[Path, typer.Argument(metavar="CASE", help="The case's folder.", show_default=False)],
    kind: Annotated[
        str | None, typer.Argument(metavar="KIND", help="history, exam or test.", show_default=False)
    ] = None,
    request: Annotated[
        str | None, typer.Argument(metavar="REQUEST", help="What the doctor says.", show_default=False)
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--file", help="A table with the columns kind and request.", metavar="TSV")
    ] = None,
) -> None:
    """Show which findings a request would disclose: their ids, or - for none."""
    from authoring.cli.tables import read_rows
    from authoring.language.resolver import Resolver
    from authoring.storage.casefiles import load_case
    from authoring.workspace.settings import vocabulary_for

    if file is not None and kind is None:
        rows = enumerate((row for row in read_rows(file, ["kind", "request"]) if any(row.values())), 1)
        requests = [(_kind(row["kind"], f"{file}: request {n}: "), row["request"]) for n, row in rows]
    elif file is None and kind is not None and request is not None:
        requests = [(_kind(kind, ""), request)]
    else:
        raise AuthoringError(
            "Give a kind and a request, or --file, but not both.",
            'For example: carebench-author resolve CASE test "chest X-ray"',
        )
    resolver = Resolver.for_case(load_case(case), vocabulary_for(case))
    for asked, text in requests:
        resolution = resolver.resolve(asked, text)
        say(",".join(resolution.findings) or "-")
        if len(text) > limits.REQUEST_CHARS:
            note(f'"{shorten(text)}" is over the limit of {limits.REQUEST_CHARS:,} characters.')
        elif file is None:
            _explain(resolution)


def _kind(written: str, place: str) -> "Kind":
    from authoring.language.words import words

    if kind := _KINDS.get("_".join(words(written))):
        return kind
    raise AuthoringError(
        f'{place}"{shorten(written)}" is not a kind of request.',
        "Use history, exam or test (or the actions respond, examine or order_test).",
    )


def _explain(resolution: "Resolution") -> None:
    if resolution.unlisted:
        note("Not available: " + "; ".join(resolution.unlisted))
    if resolution.cut:
        note("The request was cut: it asks for more findings than one request may have.")
    if resolution.vague:
        note("An open question: the doctor is asked for something specific.")
    elif not resolution.findings and not resolution.unlisted:
        note("Nothing was asked for.")
