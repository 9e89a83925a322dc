"""`validate`: the rules and the probes."""

import os
import sys
from contextlib import ExitStack
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from authoring.cli.console import FINE, PROBLEMS, say_json
from authoring.cli.progress import progress_bar

_QUICK = 200
"""So few cases need no progress bar."""


class Format(StrEnum):
    text = "text"
    json = "json"
    sarif = "sarif"
    github = "github"


def command(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH", help="Cases, their files, or folders of cases.")
    ],
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    fix: Annotated[bool, typer.Option("--fix", help="Make the safe repairs. Comments are kept.")] = False,
    output: Annotated[Format, typer.Option("--format", help="How to print the diagnostics.")] = Format.text,
    source: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A dataset to check the findings' numbers against. Repeatable."),
    ] = None,
    mapping: Annotated[
        Path | None, typer.Option(metavar="FILE", help="How to read a --source of another layout.")
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="The most processes to use.", show_default="one for each core"),
    ] = None,
) -> None:
    """Check cases against every rule and probe, and say how to mend each fault."""
    from authoring.validation import reporters
    from authoring.workspace.checking import validate

    with ExitStack() as stack:
        # The bar starts with the first report, and so after any workers have been forked.
        bar = cache(lambda: stack.enter_context(progress_bar("Validating")))
        report = validate(
            paths,
            fix=fix,
            sources=source or (),
            mapping=mapping,
            workers=workers,
            progress=lambda done, total: bar()(done, total) if total > _QUICK else None,
        )
    if output is Format.json:
        say_json(report.to_json())
    elif output is Format.sarif:
        say_json(reporters.as_sarif(report))
    elif output is Format.github:
        print(*reporters.as_github(report, strict=strict), sep="\n")
    else:
        colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        print(*reporters.as_text(report, strict=strict, colour=colour), sep="\n")
    raise typer.Exit(FINE if report.passed(strict) else PROBLEMS)
