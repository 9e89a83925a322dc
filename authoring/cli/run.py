"""`run`: models play the doctor in a pool of cases."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from authoring.cli import model_options as options
from authoring.cli.console import FAILED, INTERRUPTED, PROBLEMS, note, say
from authoring.format import limits
from authoring.llm import RETRIES, TIMEOUT
from authoring.text import plural

if TYPE_CHECKING:
    from authoring.runs.runner import Runner


def command(
    paths: Annotated[list[Path], typer.Argument(metavar="CASES", help="Cases, or folders of cases.")],
    model: options.Model,
    api_base: options.ApiBase = None,
    agent_strategy: options.AgentStrategy = "tool-calling",
    user_model: options.UserModel = None,
    user_api_base: options.UserApiBase = None,
    temperature: options.Temperature = None,
    seed: options.Seed = None,
    max_tokens: options.MaxTokens = None,
    timeout: options.Timeout = TIMEOUT,
    max_retries: options.MaxRetries = RETRIES,
    max_concurrency: options.MaxConcurrency = 4,
    max_cost: options.MaxCost = None,
    num_trials: Annotated[
        int, typer.Option(metavar="N", min=1, max=10_000, help="How many times to play each case.")
    ] = 1,
    max_steps: Annotated[
        int, typer.Option(metavar="N", min=1, help="The step limit of a visit.")
    ] = limits.STEPS,
    log_dir: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="The run's folder.", show_default="under runs/, named from the settings"
        ),
    ] = None,
) -> None:
    """Have a model play the doctor in each case, and score it. The same command resumes a stopped run."""
    from authoring.llm.client import ModelSettings
    from authoring.reports import tables
    from authoring.runs.folder import RunFolder
    from authoring.runs.plan import Plan, default_folder, read_pool
    from authoring.runs.results import load_results
    from authoring.runs.runner import Runner
    from authoring.runs.trial import TrialSettings
    from authoring.storage.discovery import find_cases
    from authoring.workspace.settings import Workspace

    doctor = ModelSettings(model, api_base, temperature, seed, max_tokens, timeout, max_retries)
    settings = TrialSettings(doctor, agent_strategy, user_model, user_api_base, max_steps)
    _refuse_faulty(paths)
    workspace = Workspace.around(paths[0])
    plan = Plan(read_pool(find_cases(paths)), settings, workspace.vocabulary, num_trials)
    folder = RunFolder(log_dir or _short(default_folder(workspace.runs, paths, settings)))
    runner = Runner(plan, folder, max_cost)
    _play(runner, max_concurrency)
    results = load_results([folder.path], lambda _: plan.vocabulary, snapshots=True)
    say("\n".join([*tables.as_text(results), *tables.caveats(results)]))
    say(f"To read the transcripts: carebench-author report {shlex.quote(str(folder.path))}")
    if runner.progress.errors:
        raise typer.Exit(FAILED)


def _short(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _refuse_faulty(paths: list[Path]) -> None:
    from authoring.cli.progress import progress_bar
    from authoring.validation.report import Report
    from authoring.validation.reporters import as_text
    from authoring.workspace.checking import validate

    with progress_bar("Checking cases") as show:
        report = validate(paths, workers=None, progress=show)
    if errors := [one for one in report.diagnostics if one.severity == "error"]:
        note("\n".join(as_text(Report(report.cases, errors))))
        note("Nothing was run: a case with errors would corrupt the scores. Mend it, or leave it out.")
        raise typer.Exit(PROBLEMS)


def _play(runner: "Runner", concurrency: int) -> None:
    from authoring.cli.progress import progress_bar

    progress, place = runner.progress, runner.folder.path

    def begin() -> None:
        for damage in progress.damaged:
            note(f"warning: {damage} That trial is run again.")
        left = plural(progress.total - progress.resumed, "trial")
        note(f"Resuming {place}: {left} left." if progress.resumed else f"Running {left} in {place}.")

    def watch() -> None:
        errors = f", {plural(progress.errors, 'error')}" if progress.errors else ""
        show(progress.finished + progress.errors, progress.total, f"{progress.meter.usage}{errors}")

    try:
        with progress_bar("Trials") as show:
            runner.run(concurrency, begin, watch)
    except KeyboardInterrupt:
        note("Stopped. The same command resumes the run.")
        raise typer.Exit(INTERRUPTED) from None
    finally:
        if progress.meter.usage.calls:
            note(f"Finished {progress.finished:,} of {progress.total:,}, using {progress.meter.usage}.")
