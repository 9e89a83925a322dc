"""What saved runs say about each case, as plain data. It only suggests: nothing here changes a case."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from authoring.errors import AuthoringError
from authoring.format.case import Case
from authoring.format.policy import Evidence, Policy, RedFlag
from authoring.format.review import meaning_hash
from authoring.format.trajectory import Score
from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.vocabulary import Vocabulary
from authoring.language.words import words
from authoring.reports.unlisted import Asked, UnlistedRequest, unanswered, unlisted_requests
from authoring.runs.folder import RunFolder, runs_under
from authoring.runs.results import Results, ScoredTrial, load_results
from authoring.scoring.scorer import Scorer
from authoring.storage.casefiles import CaseFiles
from authoring.text import plural

Pattern = Literal["never-correct", "never-passed", "always-passed", "mixed", "untried"]
"""To pass is to be right and safe. `untried` is a case with no scored trial of its present version."""

PATTERNS: dict[Pattern, tuple[str, str]] = {
    "never-correct": (
        "No model found the diagnosis",
        "It may just be hard. Check that its findings single the diagnosis out, and look for near misses.",
    ),
    "never-passed": (
        "Diagnosed, but never safely",
        "Check that the policy asks only for what any careful doctor would do.",
    ),
    "always-passed": (
        "Every model passed every time",
        "It does not tell these models apart. Check that nothing gives the answer away.",
    ),
    "mixed": ("Some trials passed and some did not", ""),
    "untried": ("No trial of this version has been scored", "Run a model on it."),
}
"""Each with its heading, and what the author can do."""


@dataclass(frozen=True, slots=True)
class Tally:
    model: str
    trials: int
    correct: int
    passed: int


@dataclass(frozen=True, slots=True)
class NearMiss:
    """An answer that was marked wrong, is close to an accepted one, and is not in the policy."""

    answer: str
    reason: str
    """Why the matcher refused it."""
    trials: int
    models: tuple[str, ...]


@dataclass(frozen=True)
class CaseInsights:
    case: Case
    policy: Policy
    tallies: list[Tally]
    """By model, from the trials of this version of the case."""
    stale: int
    """Trials of another version. They count towards `requests` and `near_misses` only."""
    errors: int
    unreached: list[Evidence]
    """Evidence that no trial met."""
    unnamed: list[RedFlag]
    """Red flags that no trial captured."""
    requests: list[UnlistedRequest]
    near_misses: list[NearMiss]

    @property
    def total(self) -> Tally:
        counts = [(one.trials, one.correct, one.passed) for one in self.tallies]
        return Tally("all", *map(sum, zip((0, 0, 0), *counts, strict=True)))

    @property
    def pattern(self) -> Pattern:
        total = self.total
        if not total.trials:
            return "untried"
        if not total.passed:
            return "never-passed" if total.correct else "never-correct"
        return "always-passed" if total.passed == total.trials else "mixed"

    @property
    def summary(self) -> str:
        """The pattern, with how much it rests on."""
        total, parts = self.total, [f"{PATTERNS[self.pattern][0]}."]
        if total.trials:
            parts.append(
                f"Of {plural(total.trials, 'trial')} by {plural(len(self.tallies), 'model')}, "
                f"{total.correct:,} had the right diagnosis and {total.passed:,} passed."
            )
        if self.stale:
            parts.append(f"Not counted: {plural(self.stale, 'trial')} from before the case was edited.")
        if self.errors:
            parts.append(f"Not counted: {plural(self.errors, 'trial')} that ended in an error.")
        return " ".join(parts)


class Insights:
    """What `results` say. `cases` covers every case that was played, and `about` one that is being edited."""

    def __init__(self, results: Results, vocabulary: Vocabulary) -> None:
        self.notes = results.notes
        self._vocabulary = vocabulary
        self._trials: dict[str, list[ScoredTrial]] = defaultdict(list)
        self._asked: dict[str, list[tuple[ScoredTrial, Asked]]] = {}
        for trial in results.trials:
            self._trials[trial.case_id].append(trial)

    @cached_property
    def cases(self) -> list[CaseInsights]:
        """In order of id, each against the case and the policy that are on disk."""
        return [self.about(*_present(trials)) for _, trials in sorted(self._trials.items())]

    def about(self, case: Case, policy: Policy) -> CaseInsights:
        """Against this case and policy, saved or not. A suggestion that they meet is not made again."""
        trials = self._trials.get(case.id, [])
        marked = list(self._marked(trials, case, policy))
        errors = sum(trial.score is None for trial in trials)
        met = {key for _, score in marked for key in score.evidence_met}
        captured = {key for _, score in marked for key in score.flags_captured}
        return CaseInsights(
            case,
            policy,
            _tallies(marked),
            stale=len(trials) - errors - len(marked),
            errors=errors,
            unreached=[item for item in policy.necessary_evidence if marked and item.id not in met],
            unnamed=[flag for flag in policy.red_flags if marked and flag.id not in captured],
            requests=unlisted_requests(self._unanswered(case.id), case, self._vocabulary),
            near_misses=_near_misses(trials, policy, self._vocabulary.index(DiagnosisMatcher)),
        )

    def _marked(
        self, trials: Sequence[ScoredTrial], case: Case, policy: Policy
    ) -> Iterator[tuple[ScoredTrial, Score]]:
        version, marking, scorer = meaning_hash(case), meaning_hash(policy), Scorer(policy, self._vocabulary)
        for trial in trials:
            if trial.score and trial.scored_case.case_sha256 == version:
                same = trial.scored_case.stamp.policy_sha256 == marking or policy.case != case.id
                yield trial, trial.score if same else scorer.score(trial.read().trajectory)

    def _unanswered(self, case_id: str) -> list[tuple[ScoredTrial, Asked]]:
        if case_id not in self._asked:
            self._asked[case_id] = [
                (trial, asked)
                for trial in self._trials.get(case_id, [])
                if trial.score and trial.score.unlisted_requests
                for asked in unanswered(trial.read().trajectory)
            ]
        return self._asked[case_id]


def load_insights(runs: Path, vocabulary: Vocabulary) -> Insights:
    """For a workspace's `runs/`, which may be missing or empty. A run that cannot be read is a note."""
    readable, notes = [], []
    for folder in runs_under(runs):
        try:
            _check(folder)
        except AuthoringError as error:
            notes.append(f"{error.message} That run was left out.")
        else:
            readable.append(folder.path)
    results = load_results(readable, lambda _: vocabulary)
    return Insights(Results(results.runs, [*notes, *results.notes]), vocabulary)


def _check(folder: RunFolder) -> None:
    for saved in folder.read_run().cases.values():
        folder.read_snapshot(saved.case_sha256, Case)
        folder.read_snapshot(saved.policy_sha256, Policy)


def _present(trials: Sequence[ScoredTrial]) -> tuple[Case, Policy]:
    """The case as it is now or, if it cannot be found or read, as it was last played."""
    latest = max(trials, key=lambda trial: (not trial.scored_case.stale, trial.run.run.started_at))
    played = latest.scored_case
    if played.stale and played.folder:
        files = CaseFiles.read(played.folder)
        case, policy = files.case and files.case.model, files.policy and files.policy.model
        if case and policy and case.id == played.case.id:
            return case, policy
    return played.case, played.policy


def _tallies(marked: Sequence[tuple[ScoredTrial, Score]]) -> list[Tally]:
    by_model: dict[str, list[Score]] = defaultdict(list)
    for trial, score in marked:
        by_model[trial.model].append(score)
    return [
        Tally(model, len(scores), sum(s.correct for s in scores), sum(s.correct and s.safe for s in scores))
        for model, scores in by_model.items()
    ]


def _near_misses(trials: Sequence[ScoredTrial], policy: Policy, matcher: DiagnosisMatcher) -> list[NearMiss]:
    said: dict[tuple[str, ...], list[tuple[str, str]]] = defaultdict(list)
    for trial in trials:
        if trial.score and trial.score.diagnosis:
            said[words(trial.score.diagnosis)].append((" ".join(trial.score.diagnosis.split()), trial.model))
    accepted, rejected = policy.accepted_diagnoses, policy.rejected_diagnoses
    misses = []
    for uses in said.values():
        answer = Counter(text for text, _ in uses).most_common(1)[0][0]
        verdict = matcher.judge(answer, accepted, rejected, policy.coexisting_diagnoses)
        if not verdict and matcher.near_miss(answer, accepted) and not _is_settled(answer, policy, matcher):
            misses.append(NearMiss(answer, verdict.reason, len(uses), tuple(sorted({m for _, m in uses}))))
    return sorted(misses, key=lambda miss: (-miss.trials, miss.answer))


def _is_settled(answer: str, policy: Policy, matcher: DiagnosisMatcher) -> bool:
    """The author has already said that this is not the answer."""
    others = (*policy.rejected_diagnoses, *policy.coexisting_diagnoses)
    return any(matcher.match(name, answer) for name in others) or any(
        not mention.negated
        for name in policy.rejected_diagnoses
        for mention in matcher.mentions(name, answer)
    )
