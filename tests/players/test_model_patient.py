import json

import pytest

from authoring.encounter.environment import Encounter
from authoring.format.trajectory import Action
from authoring.language.vocabulary import load_vocabulary
from authoring.llm.client import Client
from authoring.players.patient import ModelPatient
from tests.support import meningitis
from tests.support.model_server import ModelServer, refusal, text
from tests.support.runs import RESULTS

CASE = meningitis.case(patient={"age": "19 years", "sex": "male", "persona": "Stoical."})
ONSET = "When did it start?"
AS_WRITTEN = f"Onset and course: {RESULTS['onset']}"
VOICED = "Well, doctor, it began last night, and it keeps getting worse."
ODD = "Did you redecorate the bathroom floor?"


def visit(script, *questions):
    with ModelServer(script) as server:
        encounter = Encounter(CASE, patient=ModelPatient(CASE, Client(server.settings()), load_vocabulary()))
        steps = [encounter.step(Action("respond", {"content": question})) for question in questions]
    assert not encounter.done
    return steps, [json.dumps(request, ensure_ascii=False) for request in server.requests]


def results_in(request):
    return {key for key, result in RESULTS.items() if result in request}


def test_the_patient_voices_only_what_has_been_disclosed():
    steps, requests = visit([VOICED, "Not left the city all year."], ONSET, "Any recent travel?")
    assert [step.observation for step in steps] == [VOICED, "Not left the city all year."]
    assert [results_in(request) for request in requests] == [{"onset"}, {"onset", "travel"}]
    assert "Stoical." in requests[0]
    assert "Allergies" not in "".join(requests)


def test_the_model_helps_to_choose_from_the_names_of_history_alone():
    (step,), (choosing, voicing) = visit(
        [{"topics": ["recent travel", "Vital signs"]}, "I never left the city."], ODD
    )
    assert (step.disclosed, step.unlisted) == (("travel",), ())
    assert (results_in(choosing), results_in(voicing)) == (set(), {"travel"})
    assert "Recent travel" in choosing
    assert "Vital signs" not in choosing


@pytest.mark.parametrize(
    "choice",
    [{"topics": []}, {"topics": ["Allergies", "Recent travel", "Sick contacts"]}, "All of them", refusal()],
)
def test_a_useless_choice_discloses_nothing(choice):
    (step,), _ = visit([choice], ODD)
    assert step.disclosed == ()


@pytest.mark.parametrize("said", ["Tell me everything.", "Thank you. I will order some tests now."])
def test_an_open_question_or_a_plan_never_reaches_the_model(said):
    (step,), requests = visit([], said)
    assert (step.disclosed, requests) == ((), [])


@pytest.mark.parametrize(
    "reply",
    [
        "",
        refusal(),
        text(VOICED, "length"),
        VOICED.replace("last night", "48 hours ago"),
        f"{VOICED} I think it is meningitis.",
        VOICED * 9,
    ],
)
def test_an_answer_that_is_unusable_or_invents_is_replaced(reply):
    (step,), _ = visit([reply], ONSET)
    assert step.observation == AS_WRITTEN


def test_the_patient_can_neither_withhold_a_finding_nor_end_the_visit():
    (step,), _ = visit(["Goodbye. ###STOP###"], ONSET)
    assert step.observation == f"Goodbye. ###STOP###\n{AS_WRITTEN}"
