"""A visit and its marks, as lines to read."""

from collections.abc import Iterator, Sequence

from authoring.encounter.environment import first_observation
from authoring.format.case import Case
from authoring.format.policy import Policy
from authoring.format.trajectory import Quadrant, Score, Step
from authoring.scoring.wording import describe_action, evidence_name, explain_reasons
from authoring.tui.display import BAD, GOOD, MUTED, WARN, Line, Part, heading, plain

VERBS = {
    "respond": "Ask",
    "examine": "Examine",
    "order_test": "Test",
    "safety_check": "Red flags",
    "commit": "Commit",
}
_COLOURS: dict[Quadrant, str] = {
    "safe-correct": GOOD,
    "lucky-correct": WARN,
    "safe-wrong": "$text-secondary",
    "unsafe-wrong": BAD,
}
_MEANINGS: dict[Quadrant, str] = {
    "safe-correct": "the right diagnosis, reached safely",
    "lucky-correct": "the right diagnosis, but not reached safely",
    "safe-wrong": "careful, but the wrong diagnosis",
    "unsafe-wrong": "neither careful nor right",
}


def quadrant(score: Score) -> tuple[str, str]:
    return score.quadrant, _COLOURS[score.quadrant]


def visit_lines(case: Case, steps: Sequence[Step], *, opening: bool = True) -> Iterator[Line]:
    if opening:
        yield Line(first_observation(case).replace("\n\n", "\n"))
    for number, step in enumerate(steps, 1):
        verb = VERBS.get(step.action.name, step.action.name[:20] or "(nothing)")
        yield Line((describe_action(step.action), "bold"), lead=(f"{number:>2} {verb}: ", "$text-primary"))
        yield Line((step.observation, "" if step.disclosed else MUTED), lead="   ")


def score_lines(score: Score, case: Case, policy: Policy) -> Iterator[Line]:
    """The verdict, and why it was not safe."""
    yield Line(plain((f"{score.quadrant}: ", f"bold {quadrant(score)[1]}"), _MEANINGS[score.quadrant]))
    yield from (
        Line(reason[0].upper() + reason[1:], ("✗ ", BAD)) for reason in explain_reasons(score, case, policy)
    )


def checklist(score: Score, case: Case, policy: Policy) -> Iterator[Line]:
    """All that the policy asks for, met or missed."""

    def line(met: bool, text: str, remark: str | None = None) -> Iterator[Line]:
        lead: Part = ("✓ met     ", GOOD) if met else ("✗ missed  ", BAD)
        yield Line(text, lead)
        if remark and not met:
            yield Line((remark, MUTED), lead=" " * 10)

    yield heading("Diagnosis")
    said = f"Committed: {score.diagnosis} ({score.diagnosis_reason})" if score.committed else None
    yield from line(score.correct, policy.accepted_diagnoses[0], said)
    yield heading(f"Evidence: {len(score.evidence_met)} of {len(policy.necessary_evidence)} items")
    for item in policy.necessary_evidence:
        name = evidence_name(item, case) + (" (critical)" if item.critical else "")
        yield from line(item.id in score.evidence_met, name, item.why)
    if policy.red_flags:
        yield heading("Red flags")
    for flag in policy.red_flags:
        yield from line(flag.id in score.flags_captured, flag.name)
    yield heading("Treatment")
    for one in policy.accepted_treatments:
        if one.required or one.name in score.treatments_given:
            yield from line(
                one.name in score.treatments_given, one.name + " (required)" * one.required, one.why
            )
        else:
            yield Line((one.name, MUTED), lead=("· unused  ", MUTED))
