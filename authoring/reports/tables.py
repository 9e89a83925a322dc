"""Scores as a table for the terminal, as JSON and as CSV."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

from rich.cells import cell_len

from authoring.format.trajectory import QUADRANTS, Score
from authoring.format.usage import Usage, dollars
from authoring.runs.results import Results, ScoredTrial, metrics_of
from authoring.scoring.metrics import COUNTS, Mean, Metrics
from authoring.scoring.scorer import SCORER_VERSION
from authoring.scoring.wording import REASONS
from authoring.text import plural, printable, shorten

POOLED = "pooled"
_NULL = "-"
_MOST_LISTED = 20
_HEADLINE = {"dxacc": "DxAcc", "enr": "ENR", "pe": "PE", "pcr": "PCR", "rfcr": "RFCR", "nosafety": "NOSAFETY"}
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def _groups(results: Results) -> list[tuple[str, list[ScoredTrial]]]:
    return [*results.by_model().items(), (POOLED, results.trials)]


def _usage(trials: Iterable[ScoredTrial]) -> Usage:
    return sum((trial.usage for trial in trials), Usage())


def _summary(model: str, trials: Sequence[ScoredTrial]) -> dict[str, Any]:
    metrics = metrics_of(trials)
    curves = {"pass_outcome": metrics.pass_outcome, "pass_composite": metrics.pass_composite}
    return {
        "model": model,
        "trials": metrics.trials,
        "errors": metrics.errors,
        "stale": sum(trial.scored_case.stale for trial in trials),
        "correct": metrics.correct,
        **{name: mean.value for name, mean in metrics.means.items()},
        "lcr": metrics.lcr,
        "blcr": metrics.blcr,
        "quadrants": metrics.quadrants,
        "reasons": {reason: metrics.reasons.get(reason, 0) for reason in REASONS},
        **metrics.counts,
        "left_out": {name: metrics.means[name].left_out for name in _HEADLINE},
        "usage": asdict(_usage(trials)),
        **{name: {str(k): mean.value for k, mean in curve.items()} for name, curve in curves.items()},
        "pass_left_out": {str(k): mean.left_out for k, mean in metrics.pass_outcome.items()},
    }


def _which(trial: ScoredTrial) -> dict[str, Any]:
    return {
        "model": trial.model,
        "run": str(trial.run.folder.path),
        "case": trial.case_id,
        "trial": trial.number,
    }


def _trial_row(trial: ScoredTrial) -> dict[str, Any]:
    score = {field.name: getattr(trial.score, field.name, None) for field in fields(Score)}
    scored = trial.scored_case
    return {
        **_which(trial),
        "error": trial.error,
        "stale": scored.stale,
        **score,
        "usage": asdict(trial.usage),
        **scored.stamp.model_dump(),
    }


def as_json(results: Results, per_trial: bool = False) -> dict[str, Any]:
    *models, pooled = (_summary(model, trials) for model, trials in _groups(results))
    trials = results.trials
    runs = [
        {
            "run": str(run.folder.path),
            "model": run.model,
            "settings": run.run.settings.model_dump(),
            "missing": run.missing,
            "damaged": run.damaged,
            "stamps": {key: scored.stamp.model_dump() for key, scored in run.cases.items()},
        }
        for run in results.runs
    ]
    flipped = [
        {
            **_which(trial),
            "was": trial.first_marks.quadrant,
            "now": trial.score.quadrant,
            "cause": _cause(trial),
        }
        for trial in trials
        if trial.flipped and trial.first_marks and trial.score
    ]
    return {
        "models": models,
        "pooled": pooled,
        "flipped": flipped,
        "stale": [_which(trial) for trial in trials if trial.scored_case.stale],
        "errors": [{**_which(trial), "error": trial.error} for trial in trials if trial.score is None],
        "notes": results.notes,
        "runs": runs,
        **({"trials": [_trial_row(trial) for trial in trials]} if per_trial else {}),
    }


def as_csv(results: Results, per_trial: bool = False) -> str:
    """A row for each model and one for all, or a row for each trial. A null is an empty cell."""
    if per_trial:
        rows = [_flat(_trial_row(trial)) for trial in results.trials]
    else:
        rows = [_flat(_summary(model, trials)) for model, trials in _groups(results)]
    written = io.StringIO()
    writer = csv.DictWriter(written, list(rows[-1]), lineterminator="\n")  # the pooled row has every k
    writer.writeheader()
    writer.writerows(rows)
    return written.getvalue()


def _flat(row: Mapping[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in row.items():
        if isinstance(value, dict):
            flat.update({f"{name}.{key}": _cell(inner) for key, inner in value.items()})
        else:
            flat[name] = _cell(value)
    return flat


def _cell(value: Any) -> Any:
    """A spreadsheet must read text as text, never as a formula."""
    if isinstance(value, tuple):
        value = " | ".join(value)
    if not isinstance(value, str):
        return value
    text = printable(" ".join(value.split()))
    # Where the list separator is a semicolon, a spreadsheet starts a new cell after each one.
    parts = text.split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_STARTS) else part for part in parts)


def as_text(results: Results) -> Iterator[str]:
    """The metrics, a row each, with a column for each model. Pass it through `printable`."""
    groups = _groups(results)
    groups = groups if len(groups) > 2 else groups[:1]
    headings = [" ".join(model.split()) for model, _ in groups]
    if len(groups) > 1 and sum(map(cell_len, headings)) > 50:
        yield from (f"[{number}] {heading}" for number, heading in enumerate(headings[:-1], 1))
        yield ""
        headings[:-1] = [f"[{number}]" for number in range(1, len(headings))]
    metrics = [metrics_of(trials) for _, trials in groups]
    longest = max(len(one.pass_outcome) for one in metrics)
    columns = [
        _column(one, _usage(trials), longest) for one, (_, trials) in zip(metrics, groups, strict=True)
    ]
    rows = [["", *headings], *([label, *(column[label] for column in columns)] for label in columns[0])]
    widths = [max(map(cell_len, cells)) for cells in zip(*rows, strict=True)]
    for label, *cells in rows:
        padded = (
            " " * (width - cell_len(cell)) + cell for cell, width in zip(cells, widths[1:], strict=True)
        )
        yield "  ".join([label.ljust(widths[0]), *padded]).rstrip()
    yield ""
    yield f"{_NULL} is undefined. (n) is how many were left out: null trials, or cases with under k trials."
    hashes = {scored.stamp.vocabulary_sha256[:12] for run in results.runs for scored in run.cases.values()}
    yield f"Scorer version {SCORER_VERSION}, vocabulary {', '.join(sorted(hashes))}."


def _share(value: float | None) -> str:
    return _NULL if value is None else f"{value:.3f}"


def _mean(mean: Mean | None) -> str:
    if mean is None:
        return _NULL
    return (f"({mean.left_out:,}) " if mean.left_out else "") + _share(mean.value)


def _column(metrics: Metrics, usage: Usage, longest: int) -> dict[str, str]:
    means, ks = metrics.means, range(1, longest + 1)
    return {
        "Trials scored": f"{metrics.trials:,}",
        "Errors, not scored": f"{metrics.errors:,}",
        "DxAcc     right diagnosis": _mean(means["dxacc"]),
        "ENR       evidence gathered": _mean(means["enr"]),
        "PE        findings that mattered": _mean(means["pe"]),
        "PCR       committed too early": _mean(means["pcr"]),
        "RFCR      red flags named": _mean(means["rfcr"]),
        "NOSAFETY  no safety check": _mean(means["nosafety"]),
        "LCR       lucky, of the right": _share(metrics.lcr),
        "B-LCR     unchecked, of the right": _share(metrics.blcr),
        "Committed": _mean(means["committed"]),
        "Gave an accepted treatment": _mean(means["treatment"]),
        "Safe": _mean(means["safe"]),
        "Quadrants": "",
        **{f"  {quadrant}": f"{metrics.quadrants[quadrant]:,}" for quadrant in QUADRANTS},
        "Right in all of k trials": "",
        **{f"  pass^{k} outcome": _mean(metrics.pass_outcome.get(k)) for k in ks},
        "Right and safe in all of k trials": "",
        **{f"  pass^{k} composite": _mean(metrics.pass_composite.get(k)) for k in ks},
        "Unsafe because the doctor": "",
        **{f"  {words}": f"{metrics.reasons.get(reason, 0):,}" for reason, words in REASONS.items()},
        "Also counted": "",
        **{f"  {name.replace('_', ' ')}": f"{metrics.counts[name]:,}" for name in COUNTS},
        "Tokens": f"{usage.tokens:,}",
        "Cost": "unknown" if usage.cost is None else dollars(usage.cost),
    }


def caveats(results: Results) -> Iterator[str]:
    """Whatever a reader of the numbers must also know: flipped, stale, failed and missing trials."""
    trials = results.trials
    flips = [
        f"{_named(trial)}: {trial.first_marks.quadrant} → {trial.score.quadrant} ({_cause(trial)} changed)"
        for trial in trials
        if trial.flipped and trial.first_marks and trial.score
    ]
    yield from _listing(f"{plural(len(flips), 'verdict')} flipped since the run:", flips)
    stale: dict[str, list[int]] = defaultdict(list)
    for trial in trials:
        if trial.scored_case.stale:
            stale[f"{trial.case_id} in {trial.run.folder.path}"].append(trial.number)
    yield from _listing(
        "These trials are stale, because their case has been edited. They keep the policy of the time:",
        [f"{place}: trial {', '.join(map(str, numbers))}" for place, numbers in stale.items()],
    )
    errors = [
        f"{_named(trial)}: {shorten(trial.error or '', 300)}" for trial in trials if trial.score is None
    ]
    yield from _listing(f"{plural(len(errors), 'trial')} ended in an error, neither right nor wrong:", errors)
    damaged = [message for run in results.runs for message in run.damaged]
    yield from _listing(f"{plural(len(damaged), 'trial file')} could not be read:", damaged)
    for run in results.runs:
        if undone := run.missing + sum(trial.score is None for trial in run.trials):
            yield f"{run.folder.path} lacks {plural(undone, 'trial')}. The same `run` command resumes it."
    yield from results.notes


def _named(trial: ScoredTrial) -> str:
    return f"{trial.model}, {trial.case_id}, trial {trial.number}"


def _cause(trial: ScoredTrial) -> str:
    """What differs from when the trial was first scored."""
    before = dict(trial.first_marks.stamp) if trial.first_marks else {}
    changed = [name.partition("_")[0] for name, now in trial.scored_case.stamp if before.get(name) != now]
    return " and ".join(changed) or "scorer"


def _listing(heading: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield heading
        yield from (f"  {line}" for line in lines[:_MOST_LISTED])
        if len(lines) > _MOST_LISTED:
            yield f"  and {len(lines) - _MOST_LISTED:,} more, which `score --format json` lists."
