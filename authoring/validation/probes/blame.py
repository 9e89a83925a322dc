"""Says which step of a play went wrong, and where the author can mend it."""

from authoring.format import limits
from authoring.format.case import Case
from authoring.format.diagnostic import Severity
from authoring.format.policy import Policy
from authoring.format.trajectory import Score, Trajectory
from authoring.scoring.wording import explain_reasons
from authoring.text import shorten
from authoring.validation.probes.plan import Plan
from authoring.validation.probes.result import ProbeFault


def unanswered(
    case: Case, plan: Plan, trajectory: Trajectory, who: str, severity: Severity
) -> ProbeFault | None:
    """The first request that did not lead to the finding that it was for."""
    disclosed = {finding for step in trajectory.steps for finding in step.disclosed}
    for number, (request, step) in enumerate(zip(plan.requests, trajectory.steps, strict=False), 1):
        if request.finding and request.finding not in disclosed:
            index, finding = next(
                (at, one) for at, one in enumerate(case.findings) if one.id == request.finding
            )
            words = shorten(request.words)
            message = (
                f"At step {number} {who} asked for '{words}' and was told '{shorten(step.observation)}'."
            )
            fix = f"Add '{words}' to this finding's aliases, or give it the name that a doctor would use."
            if request.words == finding.name:
                fix = "Give this finding a specific name that a doctor would ask for, and that no other has."
            return ProbeFault(severity, "case", ("findings", index, "name"), message, fix)
    return None


def why_not_passed(
    case: Case, policy: Policy, plan: Plan, trajectory: Trajectory, score: Score, who: str, severity: Severity
) -> ProbeFault:
    """Why a doctor who did everything that the policy asks was not safe and correct."""

    def in_policy(*path: str | int, step: int, what: str, fix: str) -> ProbeFault:
        return ProbeFault(severity, "policy", path, f"At step {step} {who} {what}.", fix)

    last = len(trajectory.steps)
    if fault := unanswered(case, plan, trajectory, who, severity):
        return fault
    for number, step in enumerate(trajectory.steps, 1):
        if step.invalid:
            key = "red_flags" if step.action.name == "safety_check" else "accepted_diagnoses"
            what = f"was refused: {step.observation.removeprefix('Error: ').rstrip('.')}"
            return in_policy(key, step=number, what=what, fix="Shorten the names that the policy uses.")
    if not score.committed:
        what = f"ran out of steps: the policy needs {len(plan.requests) + 2}, and a visit has {limits.STEPS}"
        return in_policy("necessary_evidence", step=last, what=what, fix="Require fewer findings.")
    for index, (flag, said) in enumerate(zip(policy.red_flags, plan.flags or (), strict=False)):
        if flag.id in score.flags_missed:
            what = f"named '{shorten(said)}', which did not capture the red flag '{flag.name}'"
            fix = "Name the flag as a danger sign that is present, unlike the other flags, or add an alias."
            return in_policy("red_flags", index, "name", step=last - 1, what=what, fix=fix)
    if not score.correct:
        what = f"committed '{shorten(plan.diagnosis)}', which was marked wrong ({score.diagnosis_reason})"
        fix = "Accept one plainly named diagnosis, and reject none that it also asserts."
        return in_policy("accepted_diagnoses", 0, step=last, what=what, fix=fix)
    for index, banned in enumerate(policy.contraindicated_treatments):
        if banned.name in score.contraindicated_given:
            what = f"gave the accepted treatments, and was marked as giving '{banned.name}'"
            fix = "Make the accepted and the contraindicated treatments specific enough not to overlap."
            return in_policy("contraindicated_treatments", index, "name", step=last, what=what, fix=fix)
    for index, needed in enumerate(policy.accepted_treatments):
        if needed.name in score.treatments_missed:
            what = f"gave '{shorten('; '.join(plan.treatments))}', which did not count as '{needed.name}'"
            fix = f"Name the treatment plainly or add an alias, and require at most {limits.TREATMENTS}."
            return in_policy("accepted_treatments", index, "name", step=last, what=what, fix=fix)
    reasons = "; ".join(explain_reasons(score, case, policy)) or f"met {score.enr:.0%} of the evidence"
    fix = "Check that every id in any_of and shown_by is a finding of this case."
    return in_policy("necessary_evidence", step=last, what=f"ended {score.quadrant}: {reasons}", fix=fix)
