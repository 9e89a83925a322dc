"""Confidence intervals, by drawing whole cases again: trials of one case are not independent."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable
from math import fsum
from statistics import quantiles

from authoring.format.trajectory import Score
from authoring.scoring.metrics import MEANS

RESAMPLES = 2_000
SEED = 0
Interval = tuple[float, float]

_SHARES: dict[str, Callable[[Score], float | None]] = {
    **MEANS,
    "lcr": lambda score: not score.safe if score.correct else None,
    "blcr": lambda score: bool(score.nosafety) if score.correct else None,
}


def intervals(trials: Iterable[tuple[str, Score]], names: Iterable[str]) -> dict[str, Interval | None]:
    """The 95% percentile interval of each named metric, from each trial's case and score.

    It is None for a metric that fewer than two cases define. A draw that leaves it undefined is passed over.
    """
    by_case: dict[str, list[Score]] = defaultdict(list)
    for case, score in trials:
        by_case[case].append(score)
    cases = [by_case[case] for case in sorted(by_case)]
    sums = {name: [_total(map(_SHARES[name], scores)) for scores in cases] for name in names}
    usable = {name: column for name, column in sums.items() if sum(one.imag > 0 for one in column) > 1}
    rows = list(zip(*usable.values(), strict=True))
    drawn: dict[str, list[float]] = {name: [] for name in usable}
    draw = random.Random(SEED).choices
    for _ in range(RESAMPLES if rows else 0):
        for name, total in zip(usable, map(sum, zip(*draw(rows, k=len(rows)), strict=True)), strict=True):
            if total.imag:
                drawn[name].append(total.real / total.imag)
    return {name: _middle(drawn[name]) if name in drawn else None for name in sums}


def _total(values: Iterable[float | None]) -> complex:
    """A sum and its count, as one number, so that the built-in `sum` adds up both in one pass."""
    known = [value for value in values if value is not None]
    return complex(fsum(known), len(known))


def _middle(values: list[float]) -> Interval:
    cuts = quantiles(values, n=40, method="inclusive")
    return cuts[0], cuts[-1]
