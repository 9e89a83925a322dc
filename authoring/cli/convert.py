"""`convert`: draft cases from a file of records."""

import shlex
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from authoring.cli import model_options as options
from authoring.cli.console import INTERRUPTED, note, say, say_json
from authoring.drafting import REPAIRS
from authoring.errors import AuthoringError
from authoring.llm import RETRIES, TIMEOUT

if TYPE_CHECKING:
    from authoring.drafting.batch import Outcome
    from authoring.llm.client import Client

_MOST_ALIKE = 6


class Format(StrEnum):
    text = "text"
    json = "json"


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A dataset, or one vignette as text.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to put the drafts in.")],
    ids: Annotated[
        list[str] | None, typer.Option("--id", metavar="ID", help="Only this record. May be repeated.")
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the first N records.")] = None,
    include_unsuitable: Annotated[
        bool, typer.Option("--include-unsuitable", help="Draft records that would be skipped as poor cases.")
    ] = False,
    mapping: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Says which column holds what, for other datasets.")
    ] = None,
    output: Annotated[Format, typer.Option("--format", help="How to print the results.")] = Format.text,
    model: options.OptionalModel = None,
    api_base: options.ApiBase = None,
    temperature: options.Temperature = None,
    seed: options.Seed = None,
    max_tokens: options.MaxTokens = None,
    timeout: options.Timeout = TIMEOUT,
    max_retries: options.MaxRetries = RETRIES,
    max_concurrency: options.MaxConcurrency = 4,
    max_cost: options.MaxCost = None,
    max_repairs: Annotated[
        int,
        typer.Option(
            metavar="N",
            min=0,
            max=10,
            help="How often to ask the model to mend a draft.",
            rich_help_panel=options.PANEL,
        ),
    ] = REPAIRS,
) -> None:
    """Draft cases from published records, by rules or by a model. The same command resumes a batch."""
    from authoring.drafting.batch import Batch, choose_records
    from authoring.drafting.by_model import draft_by_model
    from authoring.drafting.by_rules import draft_by_rules
    from authoring.llm.client import Client, ModelSettings
    from authoring.llm.meter import Meter
    from authoring.workspace.checking import diagnose
    from authoring.workspace.settings import Workspace

    if api_base and model is None:
        raise AuthoringError("--api-base was given without --model.", "Name the model that the server runs.")
    vocabulary = Workspace.around(out).vocabulary
    records = choose_records(file, mapping, ids or (), limit)
    client, draft = None, partial(draft_by_rules, vocabulary=vocabulary)
    if model is not None:
        settings = ModelSettings(model, api_base, temperature, seed, max_tokens, timeout, max_retries)
        client = Client(settings, Meter(max_cost))
        draft = partial(draft_by_model, client=client, vocabulary=vocabulary, repairs=max_repairs)
    running = Batch(out, draft, diagnose, include_unsuitable).run(records, max_concurrency if client else 1)
    _report(running, out, output, len(records) if isinstance(records, list) else limit, client)


def _report(
    running: Iterator["Outcome"], out: Path, output: Format, total: int | None, client: "Client | None"
) -> None:
    """What was done is printed even when the batch stops early."""
    from authoring.cli.progress import progress_bar

    results, counts, unanswered = [], Counter[str](), 0
    try:
        with progress_bar("Records") as show:
            for outcome in running:
                counts[outcome.status] += 1
                unanswered += outcome.model_failed
                results.append(outcome.to_json() if output is Format.json else _as_text(outcome))
                show(len(results), total, f"({client.meter.usage})" if client else "")
    except KeyboardInterrupt:
        note("Stopped. The same command resumes the batch.")
        raise typer.Exit(INTERRUPTED) from None
    finally:
        if results and output is Format.json:
            say_json({"records": results})
        elif results:
            say("\n".join(map(str, results)))
            say(", ".join(f"{counts[status]:,} {status}" for status in ("ready", "draft", "skipped")) + ".")
        if client:
            client.cancel.set()
            if client.meter.usage.calls:
                note(f"The model used {client.meter.usage}.")
    if output is Format.text and counts["draft"]:
        say(f"To see what is left to decide: carebench-author validate {shlex.quote(str(out))}")
    if unanswered and not counts["ready"] + counts["draft"]:
        raise AuthoringError(
            "The model drafted nothing.",
            "Try again or with another model, or leave out --model to use rules.",
        )


def _as_text(outcome: "Outcome") -> str:
    if outcome.status == "skipped":
        hint = " To draft it anyway, add --include-unsuitable." if outcome.unsuitable else ""
        return f"{outcome.record}: skipped. {outcome.reason}{hint}"
    lines = [f"{outcome.record}: {outcome.status}, in {outcome.path}"]
    by_rule: dict[str, list[str]] = {}
    for error in outcome.errors:
        by_rule.setdefault(error.rule, []).append(error.message)
    for messages in by_rule.values():
        if len(messages) > _MOST_ALIKE:
            messages = [f"{messages[0]} There are {len(messages) - 1} more like this."]
        lines += (f"  to do: {message}" for message in messages)
    lines += (f"  note: {each}" for each in outcome.notes)
    return "\n".join(lines)
