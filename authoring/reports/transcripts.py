"""Encounters as plain text and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

from authoring.format.case import Case
from authoring.format.policy import Policy
from authoring.format.run import Remark
from authoring.format.trajectory import Score, Trajectory
from authoring.scoring.wording import describe_action, evidence_name, explain_reasons
from authoring.text import plural
from authoring.validation.probes import ProbeResult

_MARKS = {"pass": "pass", "warning": "WARNING", "error": "FAIL"}


def transcript_json(trajectory: Trajectory, score: Score | None) -> dict[str, Any]:
    steps = [
        {"action": asdict(step.action), "observation": step.observation, "disclosed": list(step.disclosed)}
        for step in trajectory.steps
    ]
    return {"steps": steps, "ending": trajectory.ending, "score": asdict(score) if score else None}


def transcript_lines(
    trajectory: Trajectory, indent: str = "", remarks: Sequence[Remark] = ()
) -> Iterator[str]:
    def asides(steps: int) -> Iterator[str]:
        for remark in remarks:
            if remark.step == steps:
                yield f"{indent}    ({remark.kind.replace('_', ' ')}: {' '.join(remark.text.split())})"

    for number, step in enumerate(trajectory.steps, 1):
        yield from asides(number - 1)
        said = " ".join(describe_action(step.action).split())
        yield f"{indent}{number:>2}. {step.action.name or '(nothing)'}: {said}"
        for line in step.observation.splitlines():
            yield f"{indent}      {line}"
    yield from asides(len(trajectory.steps))


def score_lines(score: Score, case: Case, policy: Policy) -> Iterator[str]:
    def share(value: float | None) -> str:
        return "none" if value is None else f"{value:.2f}"

    yield f"Result: {score.quadrant}"
    if score.diagnosis is not None:
        yield f"  Diagnosis {'right' if score.correct else 'wrong'} ({score.diagnosis_reason})"
    shares = {"Evidence (ENR)": score.enr, "efficiency (PE)": score.pe, "red flags (RFCR)": score.rfcr}
    yield "  " + ", ".join(f"{name} {share(value)}" for name, value in shares.items())
    if missed := [item for item in policy.necessary_evidence if item.id in score.evidence_missed]:
        yield f"  Not found out: {'; '.join(evidence_name(item, case) for item in missed)}"
    for reason in explain_reasons(score, case, policy):
        yield f"  Unsafe: {reason}"


def probes_json(results: Sequence[ProbeResult]) -> list[dict[str, Any]]:
    return [
        {
            "probe": result.probe,
            "title": result.title,
            "expected": result.expected,
            "verdict": result.verdict,
            "message": result.fault.message if result.fault else result.remark,
            "help": result.fault.help if result.fault else None,
            **transcript_json(result.trajectory, result.score),
        }
        for result in results
    ]


def probe_lines(case: Case, policy: Policy, results: Sequence[ProbeResult], every: bool) -> Iterator[str]:
    """Each probe's first transcript and any that failed (or `every` one), then a verdict for each probe."""
    groups = {probe: list(plays) for probe, plays in groupby(results, lambda result: result.probe)}
    for probe, plays in groups.items():
        for result in plays:
            if every or result.fault or (result is plays[0] and probe != "shotgun"):
                yield f"── {probe}: a doctor who {result.title}"
                yield from transcript_lines(result.trajectory, " ")
                yield from (f"  {line}" for line in score_lines(result.score, case, policy))
                yield ""
    yield "── Verdicts"
    for probe, plays in groups.items():
        worst = next(
            verdict for verdict in reversed(_MARKS) if any(play.verdict == verdict for play in plays)
        )
        endings = ", ".join(dict.fromkeys(play.score.quadrant for play in plays))
        yield f"  {_MARKS[worst]:<8}{probe:<15}{plural(len(plays), 'play'):<10}{endings}"
        for play in plays:
            if play.fault:
                yield f"{'':10}{play.fault.message}"
                yield f"{'':10}fix: {play.fault.help}"
            elif play.remark:
                yield f"{'':10}{play.remark}"
