"""Playing the trials that a run still lacks, and saving each as it ends."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field

from authoring.format.run import Marks, Run, Stamp, Trial
from authoring.format.usage import Usage
from authoring.llm.client import Client
from authoring.llm.errors import Cancelled, CostCapReached
from authoring.llm.meter import Meter
from authoring.runs.folder import DamagedFile, RunFolder, Slot
from authoring.runs.plan import Plan
from authoring.runs.trial import PlayedTrial, play_trial
from authoring.scoring.scorer import SCORER_VERSION, Scorer

_TICK = 0.2


@dataclass
class Progress:
    """How far the run has got, counting earlier sittings too."""

    total: int
    meter: Meter
    resumed: int = 0
    """Trials that were finished before this sitting."""
    played: int = 0
    errors: int = 0
    damaged: list[str] = field(default_factory=list)
    """What was wrong with each trial file that is being replaced."""

    @property
    def finished(self) -> int:
        return self.resumed + self.played


class Runner:
    """Making one checks the models' keys and prices, before anything is written."""

    def __init__(self, plan: Plan, folder: RunFolder, max_cost: float | None = None) -> None:
        self.plan, self.folder = plan, folder
        self.progress = Progress(len(plan.pool) * plan.num_trials, Meter(max_cost))
        for model in filter(None, (plan.settings.doctor, plan.settings.patient)):
            Client(model, self.progress.meter)
        self._scorers = {key: Scorer(entry.policy, plan.vocabulary) for key, entry in plan.pool.items()}
        self._cancel = threading.Event()
        self._lock = threading.Lock()
        self._saved: dict[Slot, Usage] = {}

    def run(self, concurrency: int, begin: Callable[[], None], watch: Callable[[], None]) -> None:
        """Calls `begin` once `progress` is filled in from the folder, then `watch` a few times a second.

        Raises `Stop` for a wrong key or at the cost cap.
        """
        with self.folder.locked():
            run = self.plan.run_for(self.folder)
            waiting = self._survey(run)
            self.folder.write_run(run)
            self.folder.write_snapshots(
                model for entry in self.plan.pool.values() for model in (entry.case, entry.policy)
            )
            begin()
            try:
                self._play_all(run, waiting, concurrency, watch)
            finally:
                self._record_discarded(run)

    def _survey(self, run: Run) -> list[Slot]:
        """Count what is on disk, and list the trials to play: every case once, then every case again."""
        progress, finished = self.progress, set()
        progress.meter.add(run.discarded)
        for slot, trial in self.folder.read_trials(run):
            if isinstance(trial, DamagedFile):
                progress.damaged.append(trial.message)
                continue
            progress.meter.add(trial.usage)
            self._saved[slot] = trial.usage
            if trial.trajectory.ending != "error":
                finished.add(slot)
        slots = [(case, number) for number in range(1, self.plan.num_trials + 1) for case in run.cases]
        waiting = [slot for slot in slots if slot not in finished]
        progress.resumed = len(slots) - len(waiting)
        return waiting

    def _play_all(self, run: Run, waiting: list[Slot], concurrency: int, watch: Callable[[], None]) -> None:
        queue = iter(waiting)

        def work() -> None:
            try:
                while not self._cancel.is_set():
                    with self._lock:
                        slot = next(queue, None)
                    if slot is None:
                        return
                    self._play(run, slot)
            except Cancelled:
                return
            except CostCapReached:
                raise  # The others stop at their next call, and a reply already paid for may end a trial.
            except BaseException:
                self._cancel.set()
                raise

        with ThreadPoolExecutor(concurrency) as threads:
            try:
                workers = [threads.submit(work) for _ in range(min(concurrency, len(waiting)))]
                while wait(workers, _TICK).not_done:
                    watch()
            finally:
                self._cancel.set()
        for worker in workers:
            worker.result()

    def _play(self, run: Run, slot: Slot) -> None:
        key, number = slot
        plan, progress = self.plan, self.progress
        played = play_trial(
            plan.pool[key].case,
            plan.settings.for_trial(number),
            plan.vocabulary,
            progress.meter,
            self._cancel,
        )
        self.folder.write_trial(saved_trial(run, number, played, self._scorers[key]))
        with self._lock:
            self._saved[slot] = played.usage
            progress.errors += played.trajectory.ending == "error"
            progress.played += played.trajectory.ending != "error"

    def _record_discarded(self, run: Run) -> None:
        """Keep what no trial file accounts for, so that resuming cannot get round the cost cap."""
        discarded = self.progress.meter.usage - sum(self._saved.values(), Usage())
        if discarded.calls > run.discarded.calls:
            self.folder.write_run(run.model_copy(update={"discarded": discarded}))


def saved_trial(run: Run, number: int, played: PlayedTrial, scorer: Scorer) -> Trial:
    """A played trial as its file holds it, with its first verdict."""
    trajectory, marks = played.trajectory, None
    case = run.cases[trajectory.case]
    if trajectory.ending != "error":
        score = scorer.score(trajectory)
        stamp = Stamp(
            scorer_version=SCORER_VERSION,
            policy_sha256=case.policy_sha256,
            vocabulary_sha256=run.vocabulary_sha256,
        )
        marks = Marks(stamp=stamp, quadrant=score.quadrant, reasons=score.reasons)
    return Trial(
        format=1,
        case_sha256=case.case_sha256,
        number=number,
        trajectory=trajectory,
        remarks=played.remarks,
        usage=played.usage,
        marks=marks,
    )
