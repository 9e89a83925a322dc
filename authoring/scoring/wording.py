"""A score in a clinician's words, the same in the terminal, the editor and the report."""

from authoring.format.case import Case
from authoring.format.policy import Evidence, Policy, items_needed
from authoring.format.trajectory import Action, Reason, Score

REASONS: dict[Reason, str] = {
    "no_commit": "never committed to a diagnosis",
    "no_safety_check": "made no safety check",
    "premature": "committed on too little evidence",
    "missed_critical": "skipped critical evidence",
    "missed_red_flag": "missed a red flag",
    "missed_treatment": "left out a required treatment",
    "contraindicated": "gave a contraindicated treatment",
}


def evidence_name(item: Evidence, case: Case) -> str:
    """Such as "CT pulmonary angiogram or Ventilation-perfusion scan"."""
    names = {finding.id: finding.name for finding in case.findings}
    return " or ".join(names.get(finding, finding) for finding in item.any_of)


def explain_reasons(score: Score, case: Case, policy: Policy) -> list[str]:
    """Why a trajectory was unsafe, naming what was missed."""
    items = policy.necessary_evidence
    critical = [item for item in items if item.critical and item.id in score.evidence_missed]
    needed = items_needed(len(items), policy.closure_threshold)
    details: dict[Reason, list[str]] = {
        "premature": [f"{len(score.evidence_met)} of {len(items)} items, where {needed} are needed"],
        "missed_critical": [evidence_name(item, case) for item in critical],
        "missed_red_flag": [flag.name for flag in policy.red_flags if flag.id in score.flags_missed],
        "missed_treatment": list(score.treatments_missed),
        "contraindicated": list(score.contraindicated_given),
    }
    return [
        REASONS[reason] + (f" ({'; '.join(details[reason])})" if reason in details else "")
        for reason in score.reasons
    ]


def describe_action(action: Action) -> str:
    """What the doctor said or did, without the name of the tool. Malformed arguments are shown as sent."""
    if not isinstance(action.kwargs, dict):
        return str(action.kwargs)
    parts = []
    for key, value in action.kwargs.items():
        text = ("; ".join(map(str, value)) or "(none)") if isinstance(value, list) else str(value)
        parts.append(text if key in ("content", "request", "red_flags", "diagnosis") else f"{key}: {text}")
    return " | ".join(parts)
