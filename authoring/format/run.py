"""A run on disk: run.json, and one file for each trial."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from authoring.format.base import Id, Sha256
from authoring.format.trajectory import Quadrant, Reason, Trajectory
from authoring.format.usage import Usage

RUN_FORMAT = 1
Strategy = Literal["tool-calling", "act", "react", "few-shot"]
RemarkKind = Literal["thought", "refusal", "cut_off", "malformed", "context_overflow"]
Count = Annotated[int, Field(ge=1)]


class Saved(BaseModel):
    """Keys that a later release adds within one format are passed over."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class RunSettings(Saved):
    """All that shapes a trial, besides its case. The addresses hold no keys."""

    model: str
    agent_strategy: Strategy
    api_base: str | None
    user_model: str | None
    user_api_base: str | None
    temperature: float | None
    seed: int | None
    max_tokens: int | None
    max_steps: Count


class RunCase(Saved):
    path: str
    """The case's folder, from the run's folder."""
    case_sha256: Sha256
    policy_sha256: Sha256


class Run(Saved):
    """run.json."""

    format: Literal[1]
    tool_version: str
    started_at: str
    settings: RunSettings
    num_trials: Count
    prompts_sha256: Sha256
    vocabulary_sha256: Sha256
    cases: dict[Id, RunCase] = Field(min_length=1)
    discarded: Usage = Usage()
    """Used by attempts that were interrupted or run again. It counts towards a cost cap."""


class Remark(Saved):
    """What the doctor's model wrote or met outside its actions. It is shown, and never scored."""

    step: int
    """The number of steps taken before it."""
    kind: RemarkKind
    text: str


class Stamp(Saved):
    """What a score depends on, besides the trajectory."""

    scorer_version: int
    policy_sha256: Sha256
    vocabulary_sha256: Sha256


class Marks(Saved):
    """The verdict when the trial ended, against which later scores are compared."""

    stamp: Stamp
    quadrant: Quadrant
    reasons: tuple[Reason, ...]


class Trial(Saved):
    """trials/<case>.<number>.json."""

    format: Literal[1]
    case_sha256: Sha256
    number: Count
    trajectory: Trajectory
    remarks: tuple[Remark, ...]
    usage: Usage
    marks: Marks | None
    """None when the trial ended in an error."""


class SavedOpinion(Saved):
    """blind-reads/<case>.<model>.json: what a model made of a case, not yet compared with any policy."""

    format: Literal[1]
    model: str
    case_sha256: Sha256
    diagnosis: str
    also_fits: tuple[str, ...]
    reasoning: str
