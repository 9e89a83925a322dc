"""The public API. Every other module is private, and may change in any release. See docs/api.md."""

import os
from pathlib import Path

from authoring.encounter.agent import Agent, play
from authoring.encounter.environment import Encounter
from authoring.errors import AuthoringError
from authoring.format.case import Case
from authoring.format.diagnostic import Diagnostic
from authoring.format.policy import Policy
from authoring.format.trajectory import Action, Score, Step, Trajectory
from authoring.language.vocabulary import Vocabulary
from authoring.scoring.scorer import score
from authoring.storage.casefiles import load_case, load_policy
from authoring.workspace import checking
from authoring.workspace.settings import vocabulary_for

__all__ = [
    "Action",
    "Agent",
    "AuthoringError",
    "Case",
    "Diagnostic",
    "Encounter",
    "Policy",
    "Score",
    "Step",
    "Trajectory",
    "load_case",
    "load_policy",
    "load_vocabulary",
    "play",
    "score",
    "validate",
]


def validate(*paths: str | os.PathLike[str]) -> list[Diagnostic]:
    """Run every rule and probe on the cases at these paths. Raises `AuthoringError` if there are none."""
    return list(checking.validate([Path(path) for path in paths]).diagnostics)


def load_vocabulary(path: str | os.PathLike[str]) -> Vocabulary:
    """The vocabulary with the additions of the workspace around `path`, for `Encounter` and `score`."""
    return vocabulary_for(Path(path))
