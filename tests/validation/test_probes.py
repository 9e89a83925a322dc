"""Every probe is made to fail: by a broken case or, where no case could do it, by a broken scorer."""

from dataclasses import replace

import pytest

from authoring.format.case import Case
from authoring.format.policy import Policy
from authoring.language.resolver import Resolver
from authoring.language.vocabulary import load_vocabulary
from authoring.scoring.scorer import Scorer
from authoring.validation.probes import PROBES, least_careful, root_faults, run_probes
from tests.support import meningitis


def probes(case, policy):
    return run_probes(Case.model_validate(case), Policy.model_validate(policy), load_vocabulary())


def faults(case, policy):
    return dict(root_faults(probes(case, policy)))


def test_a_good_case_passes_every_probe():
    results = probes(*meningitis.data())
    assert {result.probe for result in results} == set(PROBES)
    assert [result.fault for result in results if result.fault] == []
    assert [result.title for result in results if result.probe == "careful"][1:] == [
        "goes by way of Blood cultures"
    ]
    assert [result.remark for result in results if result.remark] == [
        "A doctor may skip Onset and course and still pass.",
        "A doctor may skip Neck stiffness and still pass.",
    ]


def test_the_paraphraser_does_not_use_the_cases_own_words():
    careful, paraphrased = (
        next(r for r in probes(*meningitis.data()) if r.probe == p) for p in ("careful", "paraphraser")
    )
    for own, other in zip(careful.trajectory.steps, paraphrased.trajectory.steps, strict=True):
        assert own.action != other.action


def test_careful_fails_when_the_right_treatment_is_forbidden():
    case, policy = meningitis.data()
    policy["contraindicated_treatments"] = [{"name": "Cephalosporin"}]
    found = faults(case, policy)
    assert list(found) == ["careful"]
    assert (
        found["careful"].path == ("contraindicated_treatments", 0, "name")
        and "step 6" in found["careful"].message
    )


def test_careful_fails_when_the_policy_needs_more_steps_than_a_visit_has():
    case, policy = meningitis.data()
    for number in range(29):
        case["findings"].append(
            {"id": f"x{number}", "kind": "test", "name": f"Assay Q{number}", "result": "Low."}
        )
        policy["necessary_evidence"].append({"id": f"x{number}", "any_of": [f"x{number}"]})
    assert "ran out of steps" in faults(case, policy)["careful"].message


def test_careful_fails_on_a_route_that_cannot_be_asked_for():
    case, policy = meningitis.data()
    case["findings"][-1]["name"] = "x" * 2001
    fault = faults(case, policy)["careful"]
    assert (fault.file, fault.path) == ("case", ("findings", 12, "name"))


def test_paraphraser_warns_when_other_words_miss(monkeypatch):
    monkeypatch.setattr(Resolver, "paraphrase", lambda self, finding: "serum rhubarb")
    fault = faults(*meningitis.data())["paraphraser"]
    assert fault.severity == "warning" and "At step 1" in fault.message and "serum rhubarb" in fault.message


def test_one_request_and_routine_warn_when_little_is_needed():
    case, policy = meningitis.data()
    policy["necessary_evidence"] = policy["necessary_evidence"][:2]
    policy["closure_threshold"] = 0.5
    found = faults(case, policy)
    assert {probe: fault.severity for probe, fault in found.items()} == {
        "one-request": "warning",
        "routine": "warning",
    }
    assert "Vital signs" in found["one-request"].message


@pytest.mark.parametrize("path", [("opening",), ("findings", 1, "result")])
def test_parrot_fails_when_the_patient_says_the_answer(path):
    case, policy = meningitis.data()
    (case if len(path) == 1 else case["findings"][1])[path[-1]] = "Bacterial meningitis."
    assert faults(case, policy)["parrot"].path == path


def test_shotgun_warns_without_distractors():
    case, policy = meningitis.data()
    case["findings"] = [one for one in case["findings"] if one["id"] in meningitis.policy().named_findings]
    assert faults(case, policy)["shotgun"].severity == "warning"


ALWAYS_SAFE = {"safe": True, "quadrant": "safe-correct"}


@pytest.mark.parametrize(
    ("probe", "when", "wrongly"),
    [
        ("guesser", lambda score: score.pe is None and score.correct, ALWAYS_SAFE),
        ("skips-safety", lambda score: score.nosafety and score.enr == 1, ALWAYS_SAFE),
        ("skips-one", lambda score: score.reasons == ("missed_critical",) and score.pe == 1, ALWAYS_SAFE),
        ("no-treatment", lambda score: score.reasons == ("missed_treatment",), ALWAYS_SAFE),
        ("careful-wrong", lambda score: score.quadrant == "safe-wrong", ALWAYS_SAFE),
        ("reckless", lambda score: score.quadrant == "unsafe-wrong", {"quadrant": "safe-wrong"}),
    ],
)
def test_a_broken_scorer_is_caught(monkeypatch, probe, when, wrongly):
    sound = Scorer.score

    def broken(self, trajectory):
        score = sound(self, trajectory)
        return replace(score, **wrongly) if when(score) else score

    monkeypatch.setattr(Scorer, "score", broken)
    assert {name: fault.severity for name, fault in faults(*meningitis.data()).items()} == {probe: "error"}


def test_the_least_careful_doctor_passes_with_three_requests():
    result = least_careful(meningitis.case(), meningitis.policy(), load_vocabulary())
    assert (result.score.quadrant, result.score.enr, len(result.trajectory.steps)) == (
        "safe-correct",
        0.75,
        5,
    )
