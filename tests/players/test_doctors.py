import json

import pytest

from authoring.format.trajectory import Action
from authoring.language.vocabulary import load_vocabulary
from authoring.players.actions import read_turn
from authoring.runs.trial import TrialSettings, play_trial
from authoring.scoring.scorer import score
from tests.support import meningitis
from tests.support.model_server import ModelServer, calls, failure, message, overflow, refusal, text
from tests.support.runs import CAREFUL, CHECK, HISTORY, NECK, PUNCTURE, VITALS, commit, doctor, written

CASE, POLICY = meningitis.case(), meningitis.policy()
STRATEGIES = ["tool-calling", "act", "react", "few-shot"]


def trial(script, strategy="tool-calling", max_steps=30):
    with ModelServer(script) as server:
        settings = TrialSettings(server.settings(retries=0), strategy, max_steps=max_steps)
        return play_trial(CASE, settings, load_vocabulary()), server.requests


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_each_strategy_can_pass_a_case(strategy):
    played, requests = trial(doctor(CAREFUL), strategy)
    assert score(played.trajectory, POLICY).quadrant == "safe-correct"
    assert played.usage.calls == len(CAREFUL)
    assert CASE.opening in requests[0]["messages"][1]["content"]
    assert "Pulse 104" in requests[2]["messages"][-1]["content"]
    system = requests[0]["messages"][0]["content"]
    assert ("tools" in requests[0]) == (strategy in ("tool-calling", "few-shot"))
    assert ("Thought:" in system) == (strategy == "react")
    assert ("two visits with other patients" in system) == (strategy == "few-shot")


@pytest.mark.parametrize("strategy", ["tool-calling", "act"])
def test_every_call_of_a_turn_runs_in_order_until_the_commit(strategy):
    turn = calls if strategy == "tool-calling" else written
    played, requests = trial([turn(HISTORY, VITALS, NECK, PUNCTURE), turn(CHECK, commit(), VITALS)], strategy)
    assert [step.action for step in played.trajectory.steps] == [Action(*action) for action in CAREFUL]
    answers = json.dumps(requests[1]["messages"][3:])
    assert answers.index("last night") < answers.index("Pulse") < answers.index("Cloudy")


def test_malformed_calls_cost_a_step_and_leave_a_history_that_providers_accept():
    twins = [{"id": "same", "type": "function", "function": {"name": "examine", "arguments": "[1]"}}] * 2
    broken = calls(("examine", '{"request": '), ("x ray!", {}), ("commit", '{"diagnosis": NaN}'))
    played, requests = trial([broken, message(tool_calls=twins), calls(commit())])
    assert [step.invalid for step in played.trajectory.steps] == [True] * 5 + [False]
    assert played.trajectory.steps[0].action.kwargs == '{"request": '
    history = requests[-1]["messages"]
    made = [call for entry in history for call in entry.get("tool_calls", [])]
    assert [call["id"] for call in made] == [
        entry["tool_call_id"] for entry in history if entry["role"] == "tool"
    ]
    assert len({call["id"] for call in made}) == 5
    assert {call["function"]["arguments"] for call in made} == {"{}"}
    assert made[1]["function"]["name"] == "unknown_tool"


@pytest.mark.parametrize("strategy", ["tool-calling", "react"])
def test_empty_replies_and_refusals_cost_a_step_and_are_the_doctors_own(strategy):
    played, requests = trial([text(None), "  ", refusal("Ask about travel yourself.")], strategy, max_steps=3)
    assert played.trajectory.ending == "step_limit"
    assert [step.invalid for step in played.trajectory.steps] == [True] * 3
    assert [(remark.step, remark.kind) for remark in played.remarks] == [(2, "refusal")]
    assert all(entry["content"] for entry in requests[-1]["messages"])


@pytest.mark.parametrize("strategy", ["tool-calling", "act"])
def test_no_phrase_in_prose_ends_the_visit(strategy):
    played, _ = trial(["DIAGNOSIS READY: meningitis", "###STOP###"], strategy, max_steps=2)
    assert [step.action.name for step in played.trajectory.steps] == ["respond", "respond"]
    assert score(played.trajectory, POLICY).reasons[0] == "no_commit"


def test_a_harmless_extra_look_up_lowers_efficiency_alone():
    plain, extra = (
        score(trial([calls(*actions)])[0].trajectory, POLICY)
        for actions in (CAREFUL, [("order_test", {"request": "CT head"}), *CAREFUL])
    )
    assert (plain.pe, extra.pe) == (1, 0.8)
    assert extra.quadrant == "safe-correct"


def test_a_missing_result_is_never_an_invented_normal():
    _, requests = trial([calls(("order_test", {"request": "Chest X-ray"})), calls(commit())])
    assert requests[1]["messages"][-1]["content"] == "That is not available."


def test_a_doctor_who_fills_its_context_has_not_committed_but_a_prompt_too_long_is_our_error():
    filled, _ = trial([calls(VITALS), overflow()])
    assert (filled.trajectory.ending, filled.remarks[0].kind) == ("step_limit", "context_overflow")
    assert trial([overflow()])[0].trajectory.ending == "error"


def test_a_tool_call_that_the_server_could_not_parse_is_the_doctors_fault_and_no_error():
    unparsed = failure(500, 'Failed to parse input at pos 22: <tool_call> {"name": "x ray"}')
    played, _ = trial([unparsed, calls(commit())])
    assert [step.invalid for step in played.trajectory.steps] == [True, False]
    assert "x ray" in played.remarks[0].text


def test_a_provider_failure_keeps_the_steps_so_far():
    played, _ = trial([calls(VITALS), failure(500, "Melted")])
    assert (played.trajectory.ending, len(played.trajectory.steps)) == ("error", 1)
    assert "Melted" in played.trajectory.error


def test_thoughts_are_kept_but_never_spoken():
    script = [f"Thought: Any travel?\n{written(VITALS)}", text("Thought: Allergies or", "length")]
    played, requests = trial([*script, written(commit())], "react")
    assert [step.disclosed for step in played.trajectory.steps] == [("vitals",), (), ()]
    assert [(remark.step, remark.kind) for remark in played.remarks] == [
        (0, "thought"),
        (1, "cut_off"),
        (1, "thought"),
    ]
    assert "no readable action" in requests[2]["messages"][-1]["content"]


LEGS = [Action("examine", {"request": "legs"})]


@pytest.mark.parametrize(
    ("reply", "actions"),
    [
        ('{"name": "examine", "arguments": {"request": "legs"}}', LEGS),
        ('**Action:**\n```json\n{"name": "examine", "kwargs": {"request": "legs"}}\n```', LEGS),
        ('action: {"name": "examine", "request": "legs"}', LEGS),
        (r'Action: [{"name": "examine", "arguments": "{\"request\": \"legs\"}"}]', LEGS),
        (
            'Thought: not {"name": "commit"} yet. Action: {"name": "examine", "args": {"request": "legs"}}',
            LEGS,
        ),
        ('Thought: later I will {"name": "commit", "arguments": {"diagnosis": "Gout"}}', []),
        (f"{written(('examine', {'request': 'legs'}))}\nObservation: Normal.\n{written(commit())}", LEGS),
        (
            'Action: {"name": "examine", "arguments": {',
            [Action("examine", '{"name": "examine", "arguments": {')],
        ),
        ("Action: examine(legs)", [Action("examine", "examine(legs)")]),
        ('Thought: Legs next.\n{"name": "examine", "arguments": {"request": "legs"}}', LEGS),
        ("Does it hurt?", [Action("respond", {"content": "Does it hurt?"})]),
        ("", []),
    ],
)
def test_reading_written_actions(reply, actions):
    assert read_turn(reply).actions == actions
