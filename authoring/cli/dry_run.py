"""`dry-run`: play one case through the whole loop."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from authoring.cli import model_options as options
from authoring.cli.console import FAILED, PROBLEMS, note, say, say_json
from authoring.errors import AuthoringError
from authoring.format import limits
from authoring.llm import RETRIES, TIMEOUT

if TYPE_CHECKING:
    from authoring.format.case import Case
    from authoring.format.diagnostic import Diagnostic
    from authoring.format.policy import Policy
    from authoring.format.run import Remark
    from authoring.format.trajectory import Trajectory
    from authoring.language.vocabulary import Vocabulary
    from authoring.runs.trial import TrialSettings


class Output(StrEnum):
    text = "text"
    json = "json"


def command(
    path: Annotated[Path, typer.Argument(metavar="CASE", help="A case's folder.")],
    script: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help='Play this JSON list of {"name", "kwargs"} actions, not the probes.'
        ),
    ] = None,
    max_steps: Annotated[
        int, typer.Option(metavar="N", min=1, help="The step limit of a script or a model.")
    ] = limits.STEPS,
    every: Annotated[
        bool, typer.Option("--all", help="Show the transcript of every play of every probe.")
    ] = False,
    output: Annotated[Output, typer.Option("--format", help="How to print the result.")] = Output.text,
    model: options.OptionalModel = None,
    api_base: options.ApiBase = None,
    agent_strategy: options.AgentStrategy = "tool-calling",
    user_model: options.UserModel = None,
    user_api_base: options.UserApiBase = None,
    temperature: options.Temperature = None,
    seed: options.Seed = None,
    max_tokens: options.MaxTokens = None,
    timeout: options.Timeout = TIMEOUT,
    max_retries: options.MaxRetries = RETRIES,
) -> None:
    """Prove one case: play the probes, a script of your own or a model, and show the transcripts."""
    from authoring.encounter.agent import play_script
    from authoring.encounter.environment import Encounter
    from authoring.storage.discovery import find_case
    from authoring.storage.scripts import read_script
    from authoring.workspace.settings import vocabulary_for

    if script and model is not None:
        raise AuthoringError("--script and --model both name a doctor.", "Give only one of them.")
    if model is None and (api_base or user_model):
        raise AuthoringError("No model was named to play the doctor.", "Name one with --model.")
    folder = find_case(path)
    vocabulary = vocabulary_for(folder)
    case, policy = _playable(folder, vocabulary, output)
    if script:
        encounter = Encounter(case, max_steps=max_steps, vocabulary=vocabulary)
        _show_play(case, policy, play_script(read_script(script), encounter), vocabulary, output)
    elif model is not None:
        from authoring.llm.client import ModelSettings
        from authoring.runs.trial import TrialSettings

        doctor = ModelSettings(model, api_base, temperature, seed, max_tokens, timeout, max_retries)
        settings = TrialSettings(doctor, agent_strategy, user_model, user_api_base, max_steps)
        _show_model(case, policy, settings, vocabulary, output)
    else:
        _show_probes(folder, case, policy, vocabulary, every, output)


def _playable(folder: Path, vocabulary: "Vocabulary", output: Output) -> tuple["Case", "Policy"]:
    from authoring.storage.casefiles import CaseFiles
    from authoring.validation.engine import structure_errors

    files = CaseFiles.read(folder)
    errors = structure_errors(files, vocabulary)
    if not errors:
        return files.require()
    if output is Output.json:
        say_json({"cases": 1, "diagnostics": [error.to_json() for error in errors]})
    _note_errors(errors)
    note("The case cannot be played until these are mended.")
    raise typer.Exit(PROBLEMS)


def _note_errors(errors: Sequence["Diagnostic"]) -> None:
    for error in errors:
        note(f"{error.file}:{error.line}:{error.column}: error: {error.message}\n  fix: {error.help}")


def _show_model(
    case: "Case", policy: "Policy", settings: "TrialSettings", vocabulary: "Vocabulary", output: Output
) -> None:
    from authoring.runs.trial import play_trial

    note(f"{settings.doctor.model} is seeing the patient…")
    played = play_trial(case, settings, vocabulary)
    _show_play(case, policy, played.trajectory, vocabulary, output, played.remarks)
    note(f"Used {played.usage}.")
    if played.trajectory.error:
        note(f"error: {played.trajectory.error}")
        raise typer.Exit(FAILED)


def _show_play(
    case: "Case",
    policy: "Policy",
    trajectory: "Trajectory",
    vocabulary: "Vocabulary",
    output: Output,
    remarks: Sequence["Remark"] = (),
) -> None:
    from authoring.encounter.environment import first_observation
    from authoring.reports.transcripts import score_lines, transcript_json, transcript_lines
    from authoring.scoring.scorer import score

    marks = None if trajectory.error else score(trajectory, policy, vocabulary=vocabulary)
    if output is Output.json:
        say_json(transcript_json(trajectory, marks))
        return
    steps = transcript_lines(trajectory, remarks=remarks)
    lines = [first_observation(case), "", *steps, "", f"Ending: {trajectory.ending}"]
    say("\n".join([*lines, *(score_lines(marks, case, policy) if marks else ())]))


def _show_probes(
    folder: Path, case: "Case", policy: "Policy", vocabulary: "Vocabulary", every: bool, output: Output
) -> None:
    from authoring.encounter.environment import first_observation
    from authoring.reports.transcripts import probe_lines, probes_json
    from authoring.validation.probes import run_probes
    from authoring.workspace.checking import validate

    results = run_probes(case, policy, vocabulary)
    # A leak in a result fails no probe, and the case is unproven all the same.
    diagnostics = validate(folder).diagnostics
    errors = [each for each in diagnostics if each.severity == "error" and not each.rule.startswith("probe-")]
    failed = bool(errors) or any(result.verdict == "error" for result in results)
    if output is Output.json:
        say_json({"case": case.id, "proven": not failed, "probes": probes_json(results)})
    else:
        say("\n".join([first_observation(case), "", *probe_lines(case, policy, results, every), ""]))
        if failed:
            say(f"{case.id} is not proven.")
        else:
            say(f"{case.id} passes the probes. Whether its medicine is right is for a clinician to judge.")
    _note_errors(errors)
    if failed:
        raise typer.Exit(PROBLEMS)
