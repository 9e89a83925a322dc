"""The metrics of a run. An unknown is None, never zero."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from math import comb, fsum

from authoring.format.trajectory import QUADRANTS, Quadrant, Reason, Score

Trial = tuple[Hashable, Score | None]
"""What the trial repeats (a case; a model and a case when pooling) and its score, None after an error."""

MEANS: dict[str, Callable[[Score], float | None]] = {
    "dxacc": lambda score: score.correct,
    "enr": lambda score: score.enr,
    "pe": lambda score: score.pe,
    "pcr": lambda score: score.premature,
    "rfcr": lambda score: score.rfcr,
    "nosafety": lambda score: score.nosafety,
    "treatment": lambda score: score.treatment,
    "safe": lambda score: score.safe,
    "composite": lambda score: score.correct and score.safe,
    "committed": lambda score: score.committed,
}
COUNTS = ("unlisted_requests", "repeated_requests", "empty_safety_checks", "unheld_flags", "invalid_actions")


@dataclass(frozen=True, slots=True)
class Mean:
    value: float | None
    n: int
    left_out: int
    """Trials in which it was null or, for pass^k, cases with fewer than k trials."""


@dataclass(frozen=True, slots=True)
class Metrics:
    trials: int
    """Scored trials. Those that ended in an error are neither right nor wrong."""
    errors: int
    means: dict[str, Mean]
    correct: int
    correct_without_check: int
    lcr: float | None
    blcr: float | None
    quadrants: dict[Quadrant, int]
    reasons: dict[Reason, int]
    counts: dict[str, int]
    pass_outcome: dict[int, Mean]
    pass_composite: dict[int, Mean]


def mean(values: Iterable[float | None]) -> Mean:
    listed = list(values)
    known = [value for value in listed if value is not None]
    return Mean(fsum(known) / len(known) if known else None, len(known), len(listed) - len(known))


def pass_k(cases: Iterable[Sequence[bool]], k: int) -> Mean:
    """The chance that k trials of one case all succeed, as a mean over the cases."""
    return mean(comb(sum(trials), k) / comb(len(trials), k) if len(trials) >= k else None for trials in cases)


def summarise(trials: Iterable[Trial]) -> Metrics:
    by_case: dict[Hashable, list[Score]] = defaultdict(list)
    errors = 0
    for case, score in trials:
        errors += score is None
        by_case[case].extend([score] if score else [])
    scores = [score for group in by_case.values() for score in group]
    quadrants = Counter(score.quadrant for score in scores)
    correct = sum(score.correct for score in scores)
    unchecked = sum(bool(score.correct and score.nosafety) for score in scores)
    outcomes = [[score.correct for score in group] for group in by_case.values()]
    composites = [[score.correct and score.safe for score in group] for group in by_case.values()]
    ks = range(1, max(map(len, outcomes), default=0) + 1)
    return Metrics(
        trials=len(scores),
        errors=errors,
        means={name: mean(map(read, scores)) for name, read in MEANS.items()},
        correct=correct,
        correct_without_check=unchecked,
        lcr=quadrants["lucky-correct"] / correct if correct else None,
        blcr=unchecked / correct if correct else None,
        quadrants={quadrant: quadrants[quadrant] for quadrant in QUADRANTS},
        reasons=dict(Counter(reason for score in scores for reason in score.reasons).most_common()),
        counts={name: sum(getattr(score, name) for score in scores) for name in COUNTS},
        pass_outcome={k: pass_k(outcomes, k) for k in ks},
        pass_composite={k: pass_k(composites, k) for k in ks},
    )
