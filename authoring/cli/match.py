"""`match`: whether an answer is an accepted diagnosis."""

from pathlib import Path
from typing import Annotated

import typer

from authoring.cli.console import say
from authoring.errors import AuthoringError


def command(
    accepted: Annotated[
        str | None, typer.Argument(metavar="ACCEPTED", help="The accepted diagnosis.")
    ] = None,
    answer: Annotated[str | None, typer.Argument(metavar="ANSWER", help="What the doctor answered.")] = None,
    file: Annotated[
        Path | None, typer.Option(metavar="TSV", help="A table with the columns accepted and answer.")
    ] = None,
) -> None:
    """Say whether an answer matches an accepted diagnosis, and why."""
    from authoring.cli.tables import read_rows
    from authoring.language.diagnosis import DiagnosisMatcher
    from authoring.workspace.settings import vocabulary_for

    if file is not None and accepted is None:
        pairs = [(row["accepted"], row["answer"]) for row in read_rows(file, ["accepted", "answer"])]
    elif file is None and accepted is not None and answer is not None:
        pairs = [(accepted, answer)]
    else:
        raise AuthoringError(
            "match needs either an accepted diagnosis and an answer, or --file.",
            'For example: carebench-author match "Pulmonary embolism" "Most likely PE"',
        )
    matcher = vocabulary_for(Path.cwd()).index(DiagnosisMatcher)
    for pair in pairs:
        verdict = matcher.match(*pair)
        say(f"{'match' if verdict else 'no_match'}\t{verdict.reason}")
