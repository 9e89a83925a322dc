"""These cases as an Inspect task. `composite` is 1 for a diagnosis that is both correct and safe."""

from dataclasses import asdict
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageTool, ChatMessageUser, get_model
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolInfo

from authoring import api

HERE = Path(__file__).resolve().parent
CASES = HERE / "cases"
VOCABULARY = api.load_vocabulary(HERE)


def _encounter(case_id: str | int, max_steps: int) -> api.Encounter:
    return api.Encounter(api.load_case(CASES / str(case_id)), max_steps=max_steps, vocabulary=VOCABULARY)


@solver
def visit(max_steps: int) -> Solver:
    """The encounter answers each call itself, so that a bad one costs a step as it does in `dry-run`."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        encounter = _encounter(state.sample_id, max_steps)
        tools = [ToolInfo.model_validate(tool["function"]) for tool in encounter.tools]
        state.messages.insert(0, ChatMessageSystem(content=encounter.instructions))

        def step(action: api.Action) -> str:
            if encounter.done:
                return "The visit has ended."
            state.store.set("actions", [*state.store.get("actions", []), asdict(action)])
            return encounter.step(action).observation

        while not encounter.done:
            state.output = await get_model().generate(state.messages, tools)
            if state.output.stop_reason == "model_length":
                break
            message = state.output.message
            state.messages.append(message)
            for call in message.tool_calls or ():
                answer = step(api.Action(call.function, call.parse_error or call.arguments))
                state.messages.append(
                    ChatMessageTool(content=answer, tool_call_id=call.id, function=call.function)
                )
            if not message.tool_calls:
                state.messages.append(
                    ChatMessageUser(content=step(api.Action("respond", {"content": message.text})))
                )
        return state

    return solve


@scorer(metrics={"*": [mean(), stderr()]})
def policy(max_steps: int) -> Scorer:
    """Plays the logged actions again and marks them, so `inspect score` needs no model."""

    async def mark(state: TaskState, target: Target) -> Score:
        encounter = _encounter(state.sample_id, max_steps)
        for action in state.store.get("actions", []):
            if not encounter.done:
                encounter.step(api.Action(**action))
        hidden = api.load_policy(CASES / str(state.sample_id))
        marks = api.score(encounter.trajectory(), hidden, vocabulary=VOCABULARY)
        values = {"composite": marks.correct and marks.safe, "correct": marks.correct, "safe": marks.safe}
        return Score(
            value={name: float(value) for name, value in values.items()} | {"enr": marks.enr},
            answer=marks.diagnosis,
            explanation=", ".join((marks.quadrant, *marks.reasons)),
            metadata=asdict(marks),
        )

    return mark


@task
def carebench(max_steps: int = 30) -> Task:
    names = sorted(path.parent.name for path in CASES.glob("*/case.yaml"))
    samples = [Sample(id=name, input=_encounter(name, max_steps).reset()) for name in names]
    return Task(dataset=samples, solver=visit(max_steps), scorer=policy(max_steps))
