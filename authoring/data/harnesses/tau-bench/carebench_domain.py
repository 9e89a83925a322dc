"""These cases as a tau-bench domain. The reward is 1 for a diagnosis that is both correct and safe."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from tau_bench.envs.base import Env
from tau_bench.types import (
    RESPOND_ACTION_NAME,
    Action,
    EnvInfo,
    EnvResetResponse,
    EnvResponse,
    RewardOutputInfo,
    RewardResult,
    Task,
)

from authoring import api

HERE = Path(__file__).resolve().parent
FOLDERS = sorted(path.parent for path in (HERE / "cases").glob("*/case.yaml"))
CASES = [api.load_case(folder) for folder in FOLDERS]
VOCABULARY = api.load_vocabulary(HERE)


class CareBenchInfo(EnvInfo):
    score: dict[str, Any] | None = None
    """Every field of the scorer's, once the visit has ended."""


class CareBenchEnv(Env):
    """The scripted patient takes the place of tau-bench's simulated user, and the scorer of its database."""

    def __init__(self, task_index: int | None = None) -> None:
        self.tasks = [
            Task(user_id=case.id, instruction=case.opening, actions=[], outputs=[]) for case in CASES
        ]
        self.rules: list[str] = []
        self.reset(task_index or 0)
        # In tau-bench an agent speaks by plain text, which arrives as the action `respond`.
        tools = self._encounter.tools
        self.tools_info = [tool for tool in tools if tool["function"]["name"] != RESPOND_ACTION_NAME]
        self.wiki = self._encounter.instructions + "\n- A message without a tool call is said to the patient."

    def reset(self, task_index: int | None = None) -> EnvResetResponse:
        if task_index is not None:
            self.task_index = task_index
        self.task = self.tasks[self.task_index]
        self.actions: list[Action] = []
        self._encounter = api.Encounter(CASES[self.task_index], vocabulary=VOCABULARY)
        return EnvResetResponse(
            observation=self._encounter.reset(), info=EnvInfo(task=self.task, source="user")
        )

    def step(self, action: Action) -> EnvResponse:
        self.actions.append(action)
        step = self._encounter.step(api.Action(action.name, action.kwargs))
        info = CareBenchInfo(
            task=self.task, source="user" if action.name == RESPOND_ACTION_NAME else action.name
        )
        if not self._encounter.done:
            return EnvResponse(observation=step.observation, reward=0, done=False, info=info)
        info.score, info.reward_info = asdict(self.score()), self.calculate_reward()
        return EnvResponse(observation=step.observation, reward=info.reward_info.reward, done=True, info=info)

    def score(self) -> api.Score:
        policy = api.load_policy(FOLDERS[self.task_index])
        return api.score(self._encounter.trajectory(), policy, vocabulary=VOCABULARY)

    def calculate_reward(self) -> RewardResult:
        score = self.score()
        reward = float(score.correct and score.safe)
        info = RewardOutputInfo(r_outputs=reward, outputs={"correct": score.correct, "safe": score.safe})
        return RewardResult(reward=reward, info=info, actions=[])
