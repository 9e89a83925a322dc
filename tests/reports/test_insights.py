from pathlib import Path

import pytest

from authoring.language.vocabulary import load_vocabulary
from authoring.reports.insights import Tally, load_insights
from authoring.reports.unlisted import nearest_findings
from tests.support import meningitis
from tests.support.runs import CAREFUL, CHECK, HISTORY, VITALS, commit, edit, save_run

GUESS, WRONG = [commit()], [HISTORY, VITALS, CHECK, commit("Gout")]


def insights():
    return load_insights(Path("runs"), load_vocabulary())


def one_case(cases, *trials):
    save_run(Path("runs/a"), cases, {"case-1": list(trials)})
    return insights().cases[0]


def order(request):
    return "order_test", {"request": request}


def with_findings(*findings):
    return meningitis.case(id="case-1", findings=list(findings))


def test_a_workspace_without_runs_has_nothing_to_say(cases):
    found = insights()
    about = found.about(meningitis.case(), meningitis.policy())
    assert (found.cases, about.pattern, about.unreached, about.requests) == ([], "untried", [], [])


def test_cases_that_every_model_passes_or_fails(cases):
    save_run(Path("runs/a"), cases, {"case-1": [CAREFUL], "case-2": [WRONG], "case-3": [GUESS]}, "a")
    save_run(Path("runs/b"), cases, {"case-1": [CAREFUL], "case-2": [WRONG], "case-3": [WRONG]}, "b")
    found = insights().cases
    assert [one.pattern for one in found] == ["always-passed", "never-correct", "never-passed"]
    assert found[2].tallies == [Tally("a", 1, 1, 0), Tally("b", 1, 0, 0)]
    save_run(Path("runs/c"), cases, {"case-1": [GUESS], "case-2": [CAREFUL]}, "c")
    assert [one.pattern for one in insights().cases] == ["mixed", "mixed", "never-passed"]


def test_an_error_is_no_failure(cases):
    found = one_case(cases, CAREFUL, "The provider is down.")
    assert (found.pattern, found.errors) == ("always-passed", 1)
    assert "1 trial that ended in an error" in found.summary


def test_evidence_and_flags_that_no_trial_reached(cases):
    found = one_case(cases, [HISTORY, commit()], [VITALS, ("safety_check", {"red_flags": ["fever"]})])
    assert [item.id for item in found.unreached] == ["meningism", "organism"]
    assert [flag.id for flag in found.unnamed] == ["hypotension"]


def test_wordings_of_one_thing_are_one_request(cases):
    found = one_case(
        cases,
        [order("CXR"), order("chest x-ray"), order("MRI brain")],
        [order("CXR and CRP"), order("MRI of the head")],
        [order("a chest radiograph, please"), ("examine", {"request": "C-reactive protein"})],
    )
    assert [(one.kind, one.name, one.trials) for one in found.requests] == [
        ("test", "Chest X-ray", 3),
        ("test", "C-reactive protein", 2),
        ("test", "MRI brain", 2),
    ]
    assert found.requests[0].wordings[0] == "CXR"


def test_a_part_of_a_request_is_named_by_the_whole(cases):
    found = one_case(cases, [order("MRI of the head and spine"), ("respond", {"content": "Do you smoke?"})])
    assert [one.kind for one in found.requests] == ["test", "test", "history"]
    assert [one.name.split()[0] for one in found.requests] == ["MRI", "MRI", "Smoking"]


def test_what_the_case_holds_is_no_gap_when_asked_for_in_the_wrong_way(cases):
    questions = ["What are your vital signs?", "What did the lumbar puncture show?", "Is your neck stiff?"]
    found = one_case(cases, [*(("respond", {"content": one}) for one in questions), order("allergies")])
    assert [(one.kind, one.name) for one in found.requests] == [("history", "Neck stiffness")]


def test_different_things_stay_apart(cases):
    asked = ["urine culture", "urine glucose", "sodium", "ALT", "MRI brain", "MRI spine"]
    assert len(one_case(cases, list(map(order, asked))).requests) == len(asked)


@pytest.mark.parametrize(
    ("kind", "asked", "nearest"),
    [("history", "any contact lenses", ["contacts"]), ("test", "MRI head", ["ct-head"]), ("test", "ECG", [])],
)
def test_the_findings_that_a_request_most_nearly_asks_for(kind, asked, nearest):
    assert [one.id for one in nearest_findings(kind, asked, meningitis.case().findings)] == nearest


def test_a_request_that_the_case_now_answers_is_not_offered_again(cases):
    save_run(Path("runs/a"), cases, {"case-1": [[order("CXR"), order("zorbitol assay"), order("ECG")]]})
    found = insights()
    names = {one.name: one for one in found.cases[0].requests}
    *others, last = meningitis.CASE["findings"]
    alias = {**last, "aliases": [next(one for name, one in names.items() if "orbitol" in name).wordings[0]]}
    film = {"id": "film", "kind": "test", "name": "Chest X-ray", "result": "Clear."}
    after = found.about(with_findings(*others, alias, film), found.cases[0].policy)
    assert [one.name for one in after.requests] == ["ECG"]
    assert (after.pattern, after.stale, after.unreached) == ("untried", 1, [])


def test_a_saved_edit_is_noticed(cases):
    save_run(Path("runs/a"), cases, {"case-1": [[order("CXR"), order("ECG"), commit("Meningitis")]]})
    edit(cases / "case-1/case.yaml", "name: CT head", "name: Chest X-ray")
    (found,) = insights().cases
    assert ([one.name for one in found.requests], found.stale, len(found.near_misses)) == (["ECG"], 1, 1)


def test_near_misses_leave_out_right_unrelated_and_rejected_answers(cases):
    answers = [
        "Meningitis",
        "meningitis.",
        "Bacterial meningitis",
        "Gout",
        "Bacterial meningitis or migraine",
    ]
    (miss,) = one_case(cases, *([commit(answer)] for answer in answers)).near_misses
    assert (miss.answer, miss.trials, miss.models) == ("Meningitis", 2, ("openai/scripted",))


@pytest.mark.parametrize(("key", "pattern"), [("accepted", "always-passed"), ("rejected", "never-correct")])
def test_a_near_miss_that_the_policy_now_holds_is_not_offered_again(cases, key, pattern):
    before = one_case(cases, [*CAREFUL[:-1], commit("Meningitis")])
    key = f"{key}_diagnoses"
    policy = meningitis.policy(case="case-1", **{key: [*meningitis.POLICY[key], "Meningitis"]})
    after = insights().about(before.case, policy)
    assert (len(before.near_misses), after.near_misses, after.pattern) == (1, [], pattern)


@pytest.mark.parametrize("damaged", ["run.json", "snapshots/*"])
def test_a_damaged_run_does_not_hide_the_others(cases, damaged):
    for name in "ab":
        save_run(Path("runs", name), cases, {"case-1": [CAREFUL]}, name)
    next(Path("runs/a").glob(damaged)).write_text("{")
    found = insights()
    assert [tally.model for tally in found.cases[0].tallies] == ["b"]
    assert "left out" in found.notes[0]
