"""The case-by-model grid, and the transcripts that it links to."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from authoring.encounter.environment import first_observation
from authoring.format.run import Remark
from authoring.format.trajectory import Step
from authoring.reports.insights import CaseInsights
from authoring.reports.standings import Standing
from authoring.runs.results import Results, ScoredTrial


@dataclass(frozen=True, slots=True)
class Entry:
    number: int
    """Its place among the page's transcripts, from 1."""
    trial: ScoredTrial


@dataclass(frozen=True, slots=True)
class Cell:
    letter: str
    entries: list[Entry]
    scored: int
    passed: int
    stale: int
    missing: int
    """Planned, and not run or not readable."""


@dataclass(frozen=True, slots=True)
class Row:
    about: CaseInsights
    cells: list[Cell]


@dataclass(frozen=True, slots=True)
class Transcript:
    entry: Entry
    letter: str
    opening: str
    steps: tuple[Step, ...]
    remarks: dict[int, list[Remark]]
    """By the number of steps taken before them."""
    met_at: dict[str, int]
    """The step that first met each evidence item, from 1."""


def grid_rows(results: Results, models: Sequence[Standing], cases: Sequence[CaseInsights]) -> list[Row]:
    played: dict[tuple[str, str], list[ScoredTrial]] = defaultdict(list)
    planned: Counter[tuple[str, str]] = Counter()
    for run in results.runs:
        planned.update({(case, run.model): run.run.num_trials for case in run.cases})
        for trial in run.trials:
            played[trial.case_id, run.model].append(trial)
    rows, numbered = [], 0
    for about in cases:
        cells = []
        for one in models:
            trials = played[about.case.id, one.model]
            scores = [trial.score for trial in trials if trial.score]
            cell = Cell(
                one.letter,
                [Entry(number, trial) for number, trial in enumerate(trials, numbered + 1)],
                scored=len(scores),
                passed=sum(score.correct and score.safe for score in scores),
                stale=sum(trial.scored_case.stale for trial in trials),
                missing=planned[about.case.id, one.model] - len(trials),
            )
            cells.append(cell)
            numbered += len(trials)
        rows.append(Row(about, cells))
    return rows


def transcripts(rows: Sequence[Row]) -> Iterator[Transcript]:
    """Read from disk one at a time, in the order of the grid."""
    for cell in (cell for row in rows for cell in row.cells):
        for entry in cell.entries:
            saved, scored = entry.trial.read(), entry.trial.scored_case
            steps = saved.trajectory.steps
            remarks: dict[int, list[Remark]] = {}
            for remark in saved.remarks:
                remarks.setdefault(remark.step, []).append(remark)
            met_at: dict[str, int] = {}
            for number, step in enumerate(steps, 1):
                for item in scored.policy.necessary_evidence:
                    if any(finding in item.any_of for finding in step.disclosed):
                        met_at.setdefault(item.id, number)
            yield Transcript(entry, cell.letter, first_observation(scored.case), steps, remarks, met_at)
