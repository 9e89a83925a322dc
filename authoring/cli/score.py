"""`score`: the metrics of saved runs."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from authoring.cli.console import note, say, say_json
from authoring.errors import AuthoringError

if TYPE_CHECKING:
    from authoring.runs.results import Results

Runs = Annotated[list[Path], typer.Argument(metavar="RUN", help="Runs' folders, or folders of runs.")]
Cases = Annotated[
    list[Path] | None,
    typer.Option(
        "--cases", metavar="PATH", help="Where the cases are now.", show_default="where the run found them"
    ),
]
Snapshots = Annotated[
    bool, typer.Option("--snapshots", help="Use the policies saved in the run, not today's.")
]


class Format(StrEnum):
    text = "text"
    json = "json"
    csv = "csv"


def command(
    runs: Runs,
    cases: Cases = None,
    snapshots: Snapshots = False,
    output: Annotated[Format, typer.Option("--format", help="How to print the scores.")] = Format.text,
    per_trial: Annotated[
        bool, typer.Option("--per-trial", help="Give each trial's score, in JSON or CSV.")
    ] = False,
) -> None:
    """Score saved runs against today's policies, by model and pooled. No model is called."""
    from authoring.reports import tables

    if per_trial and output is Format.text:
        raise AuthoringError(
            "--per-trial needs a format with room for it.", "Add --format csv or --format json."
        )
    results = scored(runs, cases, snapshots)
    if output is Format.text:
        say("\n".join([*tables.as_text(results), *tables.caveats(results)]))
    elif output is Format.json:
        say_json(tables.as_json(results, per_trial))
    else:
        print(tables.as_csv(results, per_trial), end="")
        for line in tables.caveats(results):
            note(line)


def scored(runs: list[Path], cases: list[Path] | None, snapshots: bool) -> "Results":
    """The runs as these three arguments ask for them, with at least one trial."""
    from authoring.cli.progress import progress_bar
    from authoring.runs.results import load_results
    from authoring.workspace.settings import vocabulary_for

    if cases and snapshots:
        raise AuthoringError("--cases and --snapshots ask for different policies.", "Give only one of them.")
    with progress_bar("Scoring") as show:
        results = load_results(runs, vocabulary_for, cases=cases or (), snapshots=snapshots, progress=show)
    if not results.trials:
        damaged = [message for run in results.runs for message in run.damaged]
        raise AuthoringError(
            " ".join([f"There is no trial to score in {', '.join(map(str, runs))}.", *damaged[:1]]),
            "The same `run` command resumes a run.",
        )
    return results
