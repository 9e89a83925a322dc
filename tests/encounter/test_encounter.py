import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from authoring.encounter.agent import play, play_script
from authoring.encounter.environment import BE_SPECIFIC, CUT, NOT_AVAILABLE, Encounter
from authoring.encounter.tools import TOOLS, refusal
from authoring.errors import AuthoringError
from authoring.format.trajectory import Action
from tests.support import meningitis
from tests.support.meningitis import check, commit, examine, order, say


@pytest.fixture
def encounter():
    return Encounter(meningitis.case())


def test_the_agent_starts_with_setting_age_sex_and_opening_only(encounter):
    seen = encounter.reset()
    assert seen == "Setting: emergency department\nPatient: 19 years, male\n\n" + meningitis.CASE["opening"]


def test_it_cannot_receive_a_policy():
    with pytest.raises(TypeError):
        Encounter(meningitis.policy())


@pytest.mark.parametrize(
    ("action", "disclosed"),
    [
        (say("Any allergies, and have you travelled recently?"), {"allergies", "travel"}),
        (order("vital signs"), {"vitals"}),
        (examine("CT head"), {"ct-head"}),
        (say("Complete blood count"), set()),
        (order("Allergies"), set()),
    ],
)
def test_what_each_action_may_disclose(encounter, action, disclosed):
    step = encounter.step(action)
    assert set(step.disclosed) == disclosed
    for finding in meningitis.CASE["findings"]:
        assert (finding["result"] in step.observation) == (finding["id"] in disclosed)


def test_a_missing_result_is_never_an_invented_normal(encounter):
    steps = [encounter.step(order(request)) for request in ("MRI head", "troponin")]
    assert [step.observation for step in steps] == [NOT_AVAILABLE] * 2
    assert all(step.unlisted for step in steps)
    mixed = encounter.step(order("CT head and troponin"))
    assert mixed.disclosed == ("ct-head",) and "Not available: troponin" in mixed.observation


@pytest.mark.parametrize("action", [say("Tell me everything"), order("all tests"), examine("physical exam")])
def test_open_requests_get_nothing(encounter, action):
    step = encounter.step(action)
    assert (step.observation, step.disclosed, step.unlisted) == (BE_SPECIFIC, (), ())


def test_a_long_request_is_cut_at_five_and_says_so(encounter):
    step = encounter.step(order("vital signs, neck stiffness, CBC, CT head, lumbar puncture, blood cultures"))
    assert len(step.disclosed) == 5 and CUT in step.observation


def test_the_safety_reply_gives_nothing_away(encounter):
    assert (
        len({encounter.step(action).observation for action in (check("fever"), check("gout"), check())}) == 1
    )


def test_eight_different_flags_in_the_whole_visit(encounter):
    assert not encounter.step(check(*"abcdefgh")).invalid
    assert not encounter.step(check("A", " b ")).invalid
    assert encounter.step(check("i")).invalid


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (Action("prescribe"), "Unknown tool"),
        (Action("examine"), "'request' is a required"),
        (Action("examine", "chest"), "JSON object"),
        (Action("examine", {"request": "x", "side": "left"}), "side"),
        (say("  "), "empty"),
        (order("x" * 2001), "2,000 characters"),
        (check("x" * 201), "200 characters"),
        (commit(treatments="abcdefghi"), "8 items"),
        (Action("commit", {"diagnosis": ["a", "b"]}), "JSON string"),
    ],
)
def test_a_bad_action_costs_a_step_and_nothing_else(encounter, action, words):
    step = encounter.step(action)
    assert step.invalid and step.observation.startswith("Error:") and words in step.observation
    assert not encounter.done and len(encounter.trajectory().steps) == 1


VALUES = st.sampled_from(
    ["x", "", "y" * 201, "y" * 2001, 1, None, [], ["x"], ["x"] * 9, [1], ["y" * 201], {}]
)


@settings(max_examples=300)
@given(st.sampled_from(TOOLS), st.data())
def test_the_quick_check_agrees_with_jsonschema(tool, data):
    schema = tool["function"]["parameters"]
    kwargs = data.draw(st.dictionaries(st.sampled_from([*schema["properties"], "other"]), VALUES, max_size=2))
    assert (refusal(Action(tool["function"]["name"], kwargs)) is None) == Draft202012Validator(
        schema
    ).is_valid(kwargs)


def test_endings():
    short = Encounter(meningitis.case(), max_steps=2)
    assert play_script([check(), commit()], short).ending == "committed"
    assert play_script([check(), check(), commit()], short).ending == "step_limit"
    assert play_script([say("###STOP### DIAGNOSIS READY: meningitis")], short).ending == "step_limit"
    assert not short.done
    short.abort("the provider is down")
    assert (short.trajectory().ending, short.trajectory().error) == ("error", "the provider is down")
    with pytest.raises(AuthoringError, match="has ended"):
        short.step(check())


class Turns:
    def __init__(self, *turns):
        self.turns, self.heard = list(turns), []

    def reset(self, instructions, tools):
        self.tools = [tool["function"]["name"] for tool in tools]

    def act(self, observations):
        self.heard.append(list(observations))
        return self.turns.pop(0) if self.turns else None


def test_every_call_of_a_turn_runs_in_order_until_the_end(encounter):
    agent = Turns([], [examine("vital signs"), order("CT head")], [commit(), order("blood cultures")])
    trajectory = play(agent, encounter)
    assert [step.disclosed for step in trajectory.steps] == [(), ("vitals",), ("ct-head",), ()]
    assert [len(heard) for heard in agent.heard] == [1, 1, 2] and "empty" in agent.heard[1][0]
    assert agent.tools == ["respond", "examine", "order_test", "safety_check", "commit"]


def test_a_patient_can_choose_only_history_and_five_at_most():
    class Talkative:
        def choose(self, question, resolved):
            return ["csf", "unknown", *(finding["id"] for finding in meningitis.CASE["findings"])]

        def voice(self, question, findings):
            return "Goodbye. ###STOP###"

    encounter = Encounter(meningitis.case(), patient=Talkative())
    assert encounter.step(say("Any allergies?")).disclosed == (
        "onset",
        "contacts",
        "travel",
        "medications",
        "allergies",
    )
    assert encounter.step(say("Tell me everything")).disclosed == ()
    assert not encounter.done
