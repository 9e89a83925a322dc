"""`dry-run`: play one case through the whole loop."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from authoring.cli.console import PROBLEMS, note, say, say_json
from authoring.format import limits

if TYPE_CHECKING:
    from authoring.format.case import Case
    from authoring.format.policy import Policy
    from authoring.format.trajectory import Trajectory
    from authoring.language.vocabulary import Vocabulary


class Output(StrEnum):
    text = "text"
    json = "json"


def command(
    path: Annotated[Path, typer.Argument(metavar="CASE", help="A case's folder.")],
    script: Annotated[
        Path | None, typer.Option(help='Play this JSON list of {"name", "kwargs"} actions, not the probes.')
    ] = None,
    max_steps: Annotated[int, typer.Option(min=1, help="The step limit of a script.")] = limits.STEPS,
    every: Annotated[
        bool, typer.Option("--all", help="Show the transcript of every play of every probe.")
    ] = False,
    output: Annotated[Output, typer.Option("--format", help="How to print the result.")] = Output.text,
) -> None:
    """Prove one case: play the probes, or a script of your own, and show the transcripts."""
    from authoring.encounter.agent import play_script
    from authoring.encounter.environment import Encounter
    from authoring.storage.discovery import find_case
    from authoring.storage.scripts import read_script
    from authoring.workspace.settings import vocabulary_for

    folder = find_case(path)
    vocabulary = vocabulary_for(folder)
    case, policy = _playable(folder, vocabulary, output)
    if script:
        encounter = Encounter(case, max_steps=max_steps, vocabulary=vocabulary)
        _show_play(case, policy, play_script(read_script(script), encounter), vocabulary, output)
    else:
        _show_probes(case, policy, vocabulary, every, output)


def _playable(folder: Path, vocabulary: "Vocabulary", output: Output) -> tuple["Case", "Policy"]:
    from authoring.storage.casefiles import CaseFiles
    from authoring.validation.engine import structure_errors

    files = CaseFiles.read(folder)
    errors = structure_errors(files, vocabulary)
    if not errors:
        return files.require()
    if output is Output.json:
        say_json({"cases": 1, "diagnostics": [error.to_json() for error in errors]})
    for error in errors:
        note(f"{error.file}:{error.line}:{error.column}: error: {error.message}\n  fix: {error.help}")
    note("The case cannot be played until these are mended.")
    raise typer.Exit(PROBLEMS)


def _show_play(
    case: "Case", policy: "Policy", trajectory: "Trajectory", vocabulary: "Vocabulary", output: Output
) -> None:
    from authoring.encounter.environment import first_observation
    from authoring.reports.transcripts import score_lines, transcript_json, transcript_lines
    from authoring.scoring.scorer import score

    marks = score(trajectory, policy, vocabulary=vocabulary)
    if output is Output.json:
        say_json(transcript_json(trajectory, marks))
        return
    lines = [first_observation(case), "", *transcript_lines(trajectory), "", f"Ending: {trajectory.ending}"]
    say("\n".join([*lines, *score_lines(marks, case, policy)]))


def _show_probes(
    case: "Case", policy: "Policy", vocabulary: "Vocabulary", every: bool, output: Output
) -> None:
    from authoring.encounter.environment import first_observation
    from authoring.reports.transcripts import probe_lines, probes_json
    from authoring.validation.probes import run_probes

    results = run_probes(case, policy, vocabulary)
    failed = any(result.verdict == "error" for result in results)
    if output is Output.json:
        say_json(probes_json(case, results))
    else:
        say("\n".join([first_observation(case), "", *probe_lines(case, policy, results, every), ""]))
        if failed:
            say(f"{case.id} is not proven.")
        else:
            say(f"{case.id} passes the probes. Whether its medicine is right is for a clinician to judge.")
    if failed:
        raise typer.Exit(PROBLEMS)
