"""Saved runs, scored again offline. Nothing here calls a model or writes a file."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from authoring.errors import AuthoringError
from authoring.format.case import Case
from authoring.format.policy import Policy
from authoring.format.review import meaning_hash
from authoring.format.run import Marks, Run, RunSettings, Stamp, Trial
from authoring.format.trajectory import Score
from authoring.format.usage import Usage
from authoring.language.vocabulary import Vocabulary
from authoring.runs.folder import DamagedFile, RunFolder, find_runs
from authoring.scoring.metrics import Metrics, summarise
from authoring.scoring.scorer import SCORER_VERSION, Scorer
from authoring.storage.casefiles import CaseFiles
from authoring.storage.discovery import find_cases
from authoring.text import plural


@dataclass(frozen=True, slots=True)
class ScoredCase:
    """A case as a run played it, with the policy that its trials are now scored against."""

    case: Case
    case_sha256: str
    policy: Policy
    stamp: Stamp
    folder: Path | None
    """Where the case is now, if it was looked for and found."""
    stale: bool
    """The case has been edited since. Its trials keep the policy of the time."""


@dataclass(eq=False)
class ScoredRun:
    folder: RunFolder
    run: Run
    model: str
    """The model's name, with whichever settings tell it apart from other runs of the same model."""
    cases: dict[str, ScoredCase] = field(default_factory=dict)
    trials: list["ScoredTrial"] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)

    @property
    def missing(self) -> int:
        """Trials that were planned and have no readable file."""
        return len(self.run.cases) * self.run.num_trials - len(self.trials)


@dataclass(frozen=True, slots=True)
class ScoredTrial:
    """Small enough to hold by the hundred thousand: the transcript stays on disk until `read`."""

    run: ScoredRun = field(repr=False)
    case_id: str
    number: int
    score: Score | None
    """None when the trial ended in an error."""
    error: str | None
    usage: Usage
    first_marks: Marks | None

    @property
    def model(self) -> str:
        return self.run.model

    @property
    def scored_case(self) -> ScoredCase:
        return self.run.cases[self.case_id]

    @property
    def flipped(self) -> bool:
        return bool(self.score and self.first_marks and self.score.quadrant != self.first_marks.quadrant)

    def read(self) -> Trial:
        return self.run.folder.read_trial(self.run.run, (self.case_id, self.number))


@dataclass(frozen=True)
class Results:
    runs: list[ScoredRun]
    notes: list[str]
    """Why a current policy could not be used."""

    @property
    def trials(self) -> list[ScoredTrial]:
        return [trial for run in self.runs for trial in run.trials]

    def by_model(self) -> dict[str, list[ScoredTrial]]:
        groups: dict[str, list[ScoredTrial]] = {}
        for trial in self.trials:
            groups.setdefault(trial.model, []).append(trial)
        return groups


def metrics_of(trials: Iterable[ScoredTrial]) -> Metrics:
    """For one model or pooled. pass^k never mixes the trials of two models, or of two versions of a case."""
    return summarise(((trial.model, trial.scored_case.case_sha256), trial.score) for trial in trials)


def load_results(
    paths: Iterable[Path],
    vocabulary_for: Callable[[Path], Vocabulary],
    *,
    cases: Sequence[Path] = (),
    snapshots: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Results:
    """Score the runs at or below `paths`.

    The policies are today's, from `cases` or from where each run found them. With `snapshots`, they are
    the ones saved in the run. `vocabulary_for` gives the vocabulary of the workspace round a path.
    """
    found = [(folder, folder.read_run()) for folder in find_runs(paths)]
    names = _model_names([run.settings for folder, run in found if folder.has_trials])
    library = _Library(vocabulary_for, cases, snapshots)
    runs = [ScoredRun(folder, run, names.get(run.settings, run.settings.model)) for folder, run in found]
    done, total = count(1), sum(run.missing for run in runs)
    for scored in runs:
        scorers = library.prepare(scored)
        for (key, number), trial in scored.folder.read_trials(scored.run):
            if isinstance(trial, DamagedFile):
                scored.damaged.append(trial.message)
                continue
            played = trial.trajectory
            score = None if played.ending == "error" else scorers[key].score(played)
            scored.trials.append(
                ScoredTrial(scored, key, number, score, played.error, trial.usage, trial.marks)
            )
            progress(next(done), total)
    return Results(runs, list(dict.fromkeys(library.notes)))


def _model_names(settings: list[RunSettings]) -> dict[RunSettings, str]:
    """Runs that differ only by seed are more trials of one model. Any other difference makes a new row."""
    same_model: dict[str, list[RunSettings]] = defaultdict(list)
    for one in settings:
        same_model[one.model].append(one)
    names = {}
    for one in settings:
        details = [
            value if key == "agent_strategy" else f"{key.replace('_', '-')} {value}"
            for key, value in one
            if key != "seed"
            and value is not None
            and any(getattr(other, key) != value for other in same_model[one.model])
        ]
        names[one] = f"{one.model} ({', '.join(details)})" if details else one.model
    return names


class _Library:
    """Chooses each case's policy. Runs of one pool share the reading, and the scorers with their memory."""

    def __init__(
        self, vocabulary_for: Callable[[Path], Vocabulary], cases: Sequence[Path], snapshots: bool
    ) -> None:
        self.notes: list[str] = []
        self._vocabulary_for = vocabulary_for
        self._snapshots = snapshots
        self._given = {path.resolve().name: path for path in reversed(find_cases(cases))} if cases else None
        self._known: dict[tuple[str, str, Path | None, str], tuple[ScoredCase, Scorer]] = {}

    def prepare(self, scored: ScoredRun) -> dict[str, Scorer]:
        """Fill in `scored.cases`, and give a scorer for each."""
        folders = {key: self._locate(scored, key) for key in scored.run.cases}
        vocabulary = self._vocabulary_for(next(filter(None, folders.values()), scored.folder.path))
        if not self._snapshots and (lost := [key for key, folder in folders.items() if folder is None]):
            self.notes.append(
                f"{plural(len(lost), 'case')} of {scored.folder.path} could not be found, such as {lost[0]}, "
                "so the policies saved in the run were used. --cases says where the cases are now."
            )
        scorers = {}
        for key, saved in scored.run.cases.items():
            folder = None if self._snapshots else folders[key]
            known = (saved.case_sha256, saved.policy_sha256, folder, vocabulary.hash)
            if known not in self._known:
                chosen = self._choose(scored, key, folder, vocabulary)
                self._known[known] = chosen, Scorer(chosen.policy, vocabulary)
            scored.cases[key], scorers[key] = self._known[known]
        return scorers

    def _locate(self, scored: ScoredRun, key: str) -> Path | None:
        if self._given is not None:
            return self._given.get(key)
        folder = (scored.folder.path / scored.run.cases[key].path).resolve()
        return folder if folder.is_dir() else None

    def _choose(self, scored: ScoredRun, key: str, folder: Path | None, vocabulary: Vocabulary) -> ScoredCase:
        saved = scored.run.cases[key]
        case = scored.folder.read_snapshot(saved.case_sha256, Case)
        policy = scored.folder.read_snapshot(saved.policy_sha256, Policy)
        stale = False
        if folder:
            files = CaseFiles.read(folder)
            stale = not (
                files.case and files.case.model and meaning_hash(files.case.model) == saved.case_sha256
            )
            if not stale:
                policy = self._current_policy(files) or policy
        stamp = Stamp(
            scorer_version=SCORER_VERSION,
            policy_sha256=meaning_hash(policy),
            vocabulary_sha256=vocabulary.hash,
        )
        return ScoredCase(case, saved.case_sha256, policy, stamp, folder, stale)

    def _current_policy(self, files: CaseFiles) -> Policy | None:
        try:
            case, policy = files.require()
        except AuthoringError as error:
            problem = error.message
        else:
            if policy.case == case.id and policy.named_findings <= {finding.id for finding in case.findings}:
                return policy
            problem = f"The policy in {files.folder} refers to a case or a finding that is not there."
        self.notes.append(f"{problem} The policy saved in the run was used; `validate` says what to mend.")
        return None
