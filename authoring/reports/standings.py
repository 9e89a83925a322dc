"""The leaderboard: each model's metrics, with their intervals and its ranks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from authoring.format.trajectory import Quadrant
from authoring.format.usage import Usage
from authoring.reports.intervals import Interval, intervals
from authoring.runs.results import Results, ScoredTrial, metrics_of
from authoring.scoring.metrics import Metrics

RESULTS = {
    "composite": ("Passed", "right and safe"),
    "dxacc": ("Right", "diagnosis (DxAcc)"),
    "safe": ("Safe", "right or wrong"),
}
PROCESS = {
    "enr": ("ENR ↑", "evidence gathered"),
    "pe": ("PE ↑", "findings that mattered"),
    "rfcr": ("RFCR ↑", "red flags named"),
    "pcr": ("PCR ↓", "committed too early"),
    "nosafety": ("NOSAFETY ↓", "no safety check"),
    "lcr": ("LCR ↓", "unsafe, of the right"),
    "blcr": ("B-LCR ↓", "unchecked, of the right"),
}
"""The metrics that are shown, each with a heading and a gloss."""
SIGNS: dict[Quadrant, str] = {
    "safe-correct": "✓",
    "lucky-correct": "!",
    "safe-wrong": "○",
    "unsafe-wrong": "✕",
}


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float | None
    interval: Interval | None
    left_out: int


@dataclass(frozen=True, eq=False)
class Standing:
    model: str
    trials: Sequence[ScoredTrial]
    metrics: Metrics
    estimates: dict[str, Estimate]
    letter: str = ""
    """Stands for the model where its name does not fit, and in place of a colour."""

    @property
    def cases(self) -> frozenset[str]:
        return frozenset(trial.case_id for trial in self.trials if trial.score)

    @property
    def stale(self) -> int:
        return sum(trial.scored_case.stale for trial in self.trials)

    @property
    def usage(self) -> Usage:
        return sum((trial.usage for trial in self.trials), Usage())


def standings(results: Results) -> list[Standing]:
    """The best first, by the share that passed. A model with no scored trial comes last."""
    models = [_standing(model, trials) for model, trials in results.by_model().items()]
    models.sort(key=lambda one: ([-_level(one.estimates[name].value) for name in RESULTS], one.model))
    return [replace(one, letter=_letter(at)) for at, one in enumerate(models)]


def pooled(results: Results) -> Standing:
    return _standing("All models", results.trials)


def ranks(models: Sequence[Standing], name: str) -> dict[Standing, str]:
    """Such as "1", "=2" and "=2", the best first, for the models that have the metric."""
    levels = {one: _level(one.estimates[name].value) for one in models if one.metrics.trials}
    values = list(levels.values())
    return {
        one: f"{'=' if values.count(level) > 1 else ''}{1 + sum(other > level for other in values)}"
        for one, level in sorted(levels.items(), key=lambda pair: -pair[1])
    }


def percent(value: float | None) -> str:
    return "unknown" if value is None else f"{value:.1%}"


def _level(value: float | None) -> float:
    return -1 if value is None else round(value, 9)


def _letter(index: int) -> str:
    """A to Z, then AA, as the columns of a spreadsheet."""
    return (_letter(index // 26 - 1) if index >= 26 else "") + ascii_uppercase[index % 26]


def _standing(model: str, trials: Sequence[ScoredTrial]) -> Standing:
    metrics = metrics_of(trials)
    values = {name: (mean.value, mean.left_out) for name, mean in metrics.means.items()}
    values |= {"lcr": (metrics.lcr, 0), "blcr": (metrics.blcr, 0)}
    spans = intervals(((one.case_id, one.score) for one in trials if one.score), [*RESULTS, *PROCESS])
    estimates = {name: Estimate(values[name][0], span, values[name][1]) for name, span in spans.items()}
    return Standing(model, trials, metrics, estimates)
