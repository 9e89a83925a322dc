"""A dry run of the open case: its probes, and the visits that the author or a model has played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from authoring.encounter.environment import Encounter
from authoring.encounter.tools import REQUESTS
from authoring.errors import AuthoringError
from authoring.format.case import Case, Kind
from authoring.format.policy import Policy
from authoring.format.trajectory import Score, Trajectory
from authoring.language.resolver import Resolver
from authoring.scoring.scorer import Scorer
from authoring.validation.probes import ProbeResult, run_probes
from authoring.workspace.session import Session
from authoring.workspace.settings import vocabulary_for


@dataclass(frozen=True)
class Play:
    player: str
    trajectory: Trajectory


@dataclass(frozen=True)
class Unlisted:
    """Something that a doctor asked for, and that the case did not hold."""

    kind: Kind
    words: str
    answered: bool = False
    """The case has been changed since, and now answers it."""


@dataclass(frozen=True)
class MarkedPlay:
    play: Play
    score: Score
    unlisted: list[Unlisted]


@dataclass(frozen=True)
class Rehearsal:
    case: Case
    policy: Policy
    probes: list[ProbeResult]
    plays: list[MarkedPlay]


def rehearse(session: Session, plays: Sequence[Play]) -> Rehearsal | None:
    """Plays are marked by the policy as it is now. None while the case is too unfinished to play."""
    try:
        case, policy = session.playable()
    except AuthoringError:
        return None
    vocabulary = vocabulary_for(session.folder)
    encounter, scorer = Encounter(case, vocabulary=vocabulary), Scorer(policy, vocabulary)
    marked = [
        MarkedPlay(
            play,
            scorer.score(replace(play.trajectory, case=case.id)),
            list(dict.fromkeys(_unlisted(play.trajectory, encounter.resolver))),
        )
        for play in plays
    ]
    return Rehearsal(case, policy, run_probes(case, policy, vocabulary, encounter), marked)


def _unlisted(trajectory: Trajectory, resolver: Resolver) -> Iterator[Unlisted]:
    for step in trajectory.steps:
        for words in step.unlisted:
            kind = REQUESTS[step.action.name][1]
            yield Unlisted(kind, words, bool(resolver.resolve(kind, words).findings))
