"""The doctor's side of the loop."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from authoring.encounter.environment import Encounter
from authoring.format.trajectory import Action, Trajectory


class Agent(Protocol):
    """Anything that can play the doctor."""

    def reset(self, instructions: str, tools: list[dict[str, Any]]) -> None:
        """A new visit starts, with this task and these OpenAI-style tool definitions."""
        ...

    def act(self, observations: Sequence[str]) -> Sequence[Action] | None:
        """Take a turn, given the opening or one answer for each action of the last turn.

        An empty turn costs a step and is answered with an error. None gives up, as `step_limit`.
        """
        ...


def play(agent: Agent, encounter: Encounter) -> Trajectory:
    """Play one visit from its start. An exception from the agent is the caller's to handle."""
    observations = [encounter.reset()]
    agent.reset(encounter.instructions, encounter.tools)
    while not encounter.done and (turn := agent.act(observations)) is not None:
        observations = _take_turn(encounter, turn or [Action("")])
    return encounter.trajectory()


def play_script(actions: Iterable[Action], encounter: Encounter) -> Trajectory:
    """Play fixed actions from the start of the visit, until they run out or it ends."""
    encounter.reset()
    _take_turn(encounter, actions)
    return encounter.trajectory()


def _take_turn(encounter: Encounter, actions: Iterable[Action]) -> list[str]:
    return [encounter.step(action).observation for action in actions if not encounter.done]
