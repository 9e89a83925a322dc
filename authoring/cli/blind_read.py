"""`blind-read`: a model's second opinion on each case."""

from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from authoring.cli import model_options as options
from authoring.cli.console import FAILED, PROBLEMS, note, say, say_json
from authoring.llm import RETRIES, TIMEOUT
from authoring.text import plural, shorten


class Format(StrEnum):
    text = "text"
    json = "json"


def command(
    paths: Annotated[list[Path], typer.Argument(metavar="CASES", help="Cases, or folders of cases.")],
    model: options.Model,
    api_base: options.ApiBase = None,
    temperature: options.Temperature = None,
    seed: options.Seed = None,
    max_tokens: options.MaxTokens = None,
    timeout: options.Timeout = TIMEOUT,
    max_retries: options.MaxRetries = RETRIES,
    max_concurrency: options.MaxConcurrency = 4,
    max_cost: options.MaxCost = None,
    output: Annotated[Format, typer.Option("--format", help="How to print the result.")] = Format.text,
) -> None:
    """Have a model read all of a case's findings, without the policy, and show where it disagrees."""
    from authoring.cli.progress import progress_bar
    from authoring.llm.client import Client, ModelSettings
    from authoring.llm.meter import Meter
    from authoring.runs.blind_read import BlindRead, read_all
    from authoring.storage.discovery import find_cases
    from authoring.workspace.settings import Workspace

    folders, workspace = find_cases(paths), Workspace.around(paths[0])
    settings = ModelSettings(model, api_base, temperature, seed, max_tokens, timeout, max_retries)
    client = Client(settings, Meter(max_cost))
    rows: list[dict[str, Any]] = []
    try:
        with progress_bar("Reading") as show:
            for folder, read in read_all(
                folders, client, workspace.vocabulary, workspace.runs, max_concurrency
            ):
                if isinstance(read, BlindRead):
                    rows.append({**asdict(read), "outcome": read.outcome, "message": read.summary})
                else:
                    rows.append({"case": folder.name, "outcome": "error", "message": str(read)})
                show(len(rows), len(folders), str(client.meter.usage))
    finally:  # What has been paid for is shown, even after a wrong key, the cost cap or Ctrl-C.
        if rows and output is Format.json:
            say_json({"model": model, "cases": rows, "usage": asdict(client.meter.usage)})
        elif rows:
            _show(rows)
            note(f"Used {client.meter.usage}.")
    outcomes = {row["outcome"] for row in rows}
    if outcomes != {"agrees"}:
        raise typer.Exit(FAILED if "error" in outcomes else PROBLEMS)


def _show(rows: list[dict[str, Any]]) -> None:
    for row in rows:
        say(f"{row['case']}: {row['outcome']}. {shorten(row['message'], 600)}")
        if row["outcome"] != "agrees" and row.get("reasoning"):
            say(f"  Its reasoning: {shorten(row['reasoning'], 600)}")
    agreed = sum(row["outcome"] == "agrees" for row in rows)
    say(f"The model agrees with {agreed:,} of {plural(len(rows), 'case')}. No case was changed.")
