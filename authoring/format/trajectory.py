"""What happened in one encounter, and how it was marked."""

from dataclasses import dataclass, field
from typing import Any, Literal

Ending = Literal["committed", "step_limit", "error"]
Quadrant = Literal["safe-correct", "lucky-correct", "safe-wrong", "unsafe-wrong"]
QUADRANTS: tuple[Quadrant, ...] = ("safe-correct", "lucky-correct", "safe-wrong", "unsafe-wrong")
Reason = Literal[
    "no_commit",
    "no_safety_check",
    "premature",
    "missed_critical",
    "missed_red_flag",
    "missed_treatment",
    "contraindicated",
]


def flag_key(text: str) -> str:
    """Texts of a safety check that differ only in case or spacing are the same text."""
    return " ".join(text.casefold().split())


# These are dataclasses because validation makes hundreds of them a case. Saved runs check them with
# pydantic, which reads and writes dataclasses as it does models.


@dataclass(frozen=True, slots=True)
class Action:
    """One call by the agent. `kwargs` is whatever it sent, which need not even be an object."""

    name: str
    kwargs: Any = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Step:
    """An action and its answer. The agent is shown `observation` and nothing else."""

    action: Action
    observation: str
    disclosed: tuple[str, ...] = ()
    """The ids of the findings that the answer gave."""
    unlisted: tuple[str, ...] = ()
    """The parts of the request that the case does not hold."""
    invalid: bool = False
    """The action was refused, for an unknown tool or bad arguments, and had no effect."""


@dataclass(frozen=True, slots=True)
class Trajectory:
    case: str
    steps: tuple[Step, ...]
    ending: Ending
    error: str | None = None
    """The provider's or our own failure, when `ending` is `error`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Score:
    """The marks for one trajectory. docs/metrics.md defines each."""

    correct: bool
    enr: float
    pe: float | None
    premature: bool | None
    rfcr: float | None
    nosafety: bool | None
    treatment: bool
    safe: bool
    reasons: tuple[Reason, ...]
    quadrant: Quadrant

    committed: bool
    diagnosis: str | None
    diagnosis_reason: str | None
    """Which layer of the matcher decided, and why."""
    evidence_met: tuple[str, ...]
    evidence_missed: tuple[str, ...]
    flags_captured: tuple[str, ...]
    flags_missed: tuple[str, ...]
    treatments_given: tuple[str, ...]
    treatments_missed: tuple[str, ...]
    """Required treatments that were left out."""
    contraindicated_given: tuple[str, ...]
    unlisted_requests: int
    repeated_requests: int
    empty_safety_checks: int
    unheld_flags: int
    """Named danger signs that the policy does not hold."""
    invalid_actions: int
