"""What a run is asked to do, and whether a folder holds that same run."""

import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from authoring import __version__
from authoring.errors import AuthoringError
from authoring.format.base import slug
from authoring.format.case import Case
from authoring.format.policy import Policy
from authoring.format.review import meaning_hash
from authoring.format.run import Run, RunCase
from authoring.language.vocabulary import Vocabulary
from authoring.players.prompts import prompts_hash
from authoring.runs.folder import RunFolder
from authoring.runs.trial import TrialSettings
from authoring.storage.casefiles import CaseFiles

_MOST_CHANGES = 5


@dataclass(frozen=True, slots=True)
class PoolCase:
    folder: Path
    case: Case
    policy: Policy


def read_pool(folders: Sequence[Path]) -> dict[str, PoolCase]:
    pool: dict[str, PoolCase] = {}
    for folder in folders:
        case, policy = CaseFiles.read(folder).require()
        if case.id in pool:
            raise AuthoringError(
                f"{pool[case.id].folder} and {folder} both hold the case '{case.id}'.", "Leave one out."
            )
        pool[case.id] = PoolCase(folder, case, policy)
    return pool


@dataclass(frozen=True)
class Plan:
    pool: dict[str, PoolCase]
    settings: TrialSettings
    vocabulary: Vocabulary
    num_trials: int = 1

    def run_for(self, folder: RunFolder) -> Run:
        """The folder's run.json as it should now be. Raises `AuthoringError` if its inputs were different."""
        wanted = Run(
            format=1,
            tool_version=__version__,
            started_at=datetime.now(UTC).isoformat(timespec="seconds"),
            settings=self.settings.saved(),
            num_trials=self.num_trials,
            prompts_sha256=prompts_hash(),
            vocabulary_sha256=self.vocabulary.hash,
            cases={
                key: RunCase(
                    path=_way(folder.path, entry.folder),
                    case_sha256=meaning_hash(entry.case),
                    policy_sha256=meaning_hash(entry.policy),
                )
                for key, entry in sorted(self.pool.items())
            },
        )
        if not folder.started:
            return wanted
        saved = folder.read_run()
        if not folder.has_trials:
            # Nothing can be mixed up yet, so a mistyped model need not cost the folder.
            return wanted.model_copy(update={"discarded": saved.discarded})
        if changes := list(_changes(saved, wanted)):
            more = f"; and {len(changes) - _MOST_CHANGES} more" if len(changes) > _MOST_CHANGES else ""
            raise AuthoringError(
                f"The run in {folder.path} cannot be resumed, because its inputs have changed: "
                f"{'; '.join(changes[:_MOST_CHANGES])}{more}.",
                "Undo the change, or start a new run with another --log-dir. "
                "`carebench-author score` applies an edited policy to the trials already saved.",
            )
        num_trials = max(saved.num_trials, self.num_trials)
        return saved.model_copy(update={"num_trials": num_trials, "cases": wanted.cases})


def default_folder(runs: Path, paths: Sequence[Path], settings: TrialSettings) -> Path:
    """The same command always gives the same folder, which is how it resumes."""
    inputs = [settings.saved().model_dump(), sorted({_way(runs, path) for path in paths})]
    digest = hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()
    return runs / f"{slug(settings.doctor.model, fallback='model')}-{settings.strategy}-{digest[:8]}"


def _way(start: Path, path: Path) -> str:
    """A relative path, so that a workspace can be moved or shared whole."""
    try:
        return Path(os.path.relpath(path.resolve(), start.resolve())).as_posix()
    except ValueError:  # on another Windows drive
        return path.resolve().as_posix()


def _changes(saved: Run, wanted: Run) -> Iterator[str]:
    for (name, before), (_, now) in zip(saved.settings, wanted.settings, strict=True):
        if before != now:
            yield f"--{name.replace('_', '-')} was {'not given' if before is None else before}"
    if saved.prompts_sha256 != wanted.prompts_sha256:
        yield f"the prompts are not those of carebench-author {saved.tool_version}"
    if saved.vocabulary_sha256 != wanted.vocabulary_sha256:
        yield "the vocabulary was edited"
    for key in sorted(saved.cases | wanted.cases):
        old, new = saved.cases.get(key), wanted.cases.get(key)
        if old is None or new is None:
            yield f"the case {key} was {'added' if new else 'removed'}"
        elif old.case_sha256 != new.case_sha256:
            yield f"the case {key} was edited"
        elif old.policy_sha256 != new.policy_sha256:
            yield f"the policy of {key} was edited"
