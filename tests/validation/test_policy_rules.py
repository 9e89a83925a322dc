"""Structure, policy sense, provenance and waivers, and the faults that public benchmarks are known for."""

import hashlib

import pytest

from tests.support import meningitis
from tests.support.linting import faults, lint

SOURCE = "A man had headache for three days. WBC 19,200 with 4.5 × 109/L lymphocytes. He recovered by day 12."


def evidence(*items):
    return [{"id": f"item-{number}", "any_of": list(item)} for number, item in enumerate(items)]


def sourced(result, spans, text=SOURCE, **finding):
    source = {"dataset": "d", "record": "1", "license": "CC0", "decision_point": 75}
    source["sha256"] = hashlib.sha256(SOURCE.encode()).hexdigest()
    findings = [{**one, "added": True} for one in meningitis.CASE["findings"]]
    findings.append({"id": "x", "kind": "test", "name": "CRP", "result": result, "spans": spans, **finding})
    return faults(case={"source": source, "findings": findings}, source_text=text)


def test_the_invented_case_is_clean():
    assert faults() == []


def test_a_reference_solution_that_cannot_be_carried_out():
    findings = [("test", f"Allergen panel {number}", "Negative.") for number in range(30)]
    items = evidence(*([f"extra-{number}"] for number in range(1, 31)))
    (careful,) = [each for each in lint(*findings, necessary_evidence=items) if each.rule == "probe-careful"]
    assert "At step 30" in careful.message and "ran out of steps" in careful.message


def test_an_answer_key_that_needs_facts_which_are_never_offered():
    (dangling,) = [
        each
        for each in lint(necessary_evidence=evidence(["vitals"], ["lumbar-puncture"], ["neck"]))
        if each.severity == "error"
    ]
    assert (dangling.rule, dangling.help) == ("unknown-finding", "Did you mean 'csf'?")
    assert faults({"id": "neck", "name": "Other findings"}) == ["unreachable-finding"]


def test_doing_next_to_nothing_must_not_pass():
    assert faults(closure_threshold=0.25) == ["weak-threshold"]
    assert faults(necessary_evidence=evidence(["vitals"], ["blood-count"], ["onset"])) == ["probe-routine"]


@pytest.mark.parametrize("key", ["necessary_evidence", "accepted_diagnoses", "accepted_treatments"])
def test_empty_criteria_give_no_marks(key):
    assert faults(**{key: []}) == ["empty-value"]


def test_a_rewarded_action_that_the_policy_forbids():
    assert faults(contraindicated_treatments=[{"name": "Antibiotics"}]) == ["treatment-conflict"]
    conflict = faults(accepted_diagnoses=["Myocardial infarction"], rejected_diagnoses=["Heart attack"])
    assert conflict == ["diagnosis-conflict"]
    assert faults(coexisting_diagnoses=["bacterial meningitis"]) == ["diagnosis-conflict"]


def test_a_class_may_be_accepted_and_one_of_its_drugs_forbidden():
    assert not faults(
        accepted_treatments=[{"name": "Antibiotics"}], contraindicated_treatments=[{"name": "Gentamicin"}]
    )


def test_a_test_result_that_states_the_diagnosis():
    assert faults(("test", "Lumbar puncture", "Diagnostic of bacterial meningitis.")) == [
        "diagnosis-in-result"
    ]


def test_a_converter_that_invents_facts():
    assert sourced("CRP 240 mg/L.", [[35, 75]]) == ["number-not-in-source"]
    assert sourced("CRP is raised.", []) == ["unsourced-finding"]


def test_a_case_that_fits_more_than_one_diagnosis():
    assert faults(accepted_diagnoses=["Bacterial meningitis", "Gout"]) == ["different-diagnoses"]
    assert faults(accepted_diagnoses=["Bacterial meningitis or gout"]) == ["different-diagnoses"]
    assert faults(accepted_diagnoses=["Bacterial meningitis", "Brain fever of Ur", "Gout"]) == [
        "different-diagnoses"
    ]
    assert "no-rejected-diagnoses" in [each.rule for each in lint(rejected_diagnoses=None)]


@pytest.mark.parametrize(
    ("result", "spans", "expected"),
    [
        ("For 3 days.", [[0, 34]], []),
        ("19200, with 4.5 × 10^9/L.", [[35, 75]], []),
        ("For 3 days; 19200.", [[0, 34], [35, 75]], []),
        ("19200.", [[0, 34]], ["number-not-in-source"]),
        ("Day 12.", [[76, 99]], ["span-after-decision"]),
        ("Raised.", [[35, 500]], ["invalid-span"]),
        ("Raised.", [[35]], ["invalid-value"]),
    ],
)
def test_numbers_and_spans(result, spans, expected):
    assert sourced(result, spans) == expected


def test_the_wrong_source_is_reported_and_not_used():
    assert sourced("CRP 240.", [[35, 75]], text="Another record.") == ["source-mismatch"]


def test_an_added_finding_needs_no_support():
    assert sourced("CRP 240.", [[35, 75]], added=True) == []


@pytest.mark.parametrize(
    ("one", "other", "ambiguous"),
    [
        (("test", "ECG"), ("test", "Electrocardiogram"), True),
        (("test", "ECG"), ("exam", "ecg"), True),
        (("history", "Rash"), ("exam", "Rash"), False),
        (("test", "X-ray of the left knee"), ("test", "X-ray of the right knee"), False),
        (("test", "Sodium"), ("test", "Potassium"), False),
    ],
)
def test_findings_that_one_name_cannot_tell_apart(one, other, ambiguous):
    extra = [
        {"id": f"f{n}", "kind": kind, "name": name, "result": "Normal."}
        for n, (kind, name) in enumerate((one, other))
    ]
    assert (
        faults(case={"findings": meningitis.CASE["findings"] + extra}) == ["ambiguous-findings"] * ambiguous
    )


def test_a_usual_question_about_a_symptom_needs_no_alias():
    assert faults({"id": "onset", "name": "Previous episodes"}) == []


def test_a_misspelt_key_is_not_also_missing():
    (found,) = [
        each for each in lint(closure_threshold=None, closure_treshold=0.75) if each.severity == "error"
    ]
    assert (found.rule, found.help) == ("unknown-key", "Did you mean 'closure_threshold'?")


def test_a_broken_finding_does_not_make_its_references_dangle():
    case, _ = meningitis.data()
    del case["findings"][6]["id"]
    assert faults(case=case) == ["missing-key"]


def test_a_waiver_needs_a_reason_and_cannot_hide_structure():
    waiver = {"rule": "no-red-flags", "reason": "None."}
    calm = ("exam", "Vital signs", "Pulse 70/min.")
    assert faults(calm, red_flags=[], waivers=[waiver]) == []
    assert sorted(faults(calm, red_flags=[], waivers=[{**waiver, "reason": " "}])) == [
        "empty-value",
        "no-red-flags",
    ]
    hidden = faults(accepted_diagnoses=[], waivers=[{"rule": "empty-value", "reason": "Later."}])
    assert hidden == ["empty-value", "invalid-waiver"]


def test_a_waiver_is_not_called_unused_while_the_probes_wait():
    assert faults(closure_threshold=None, waivers=[{"rule": "probe-routine", "reason": "So."}]) == [
        "missing-key"
    ]


@pytest.mark.parametrize(("second", "repeated"), [("Low blood pressure", True), ("Fever", False)])
def test_one_red_flag_under_two_names(second, repeated):
    names = ("Hypotension", second)
    flags = [{"id": f"flag-{at}", "name": name, "shown_by": ["vitals"]} for at, name in enumerate(names)]
    assert ("repeated-entry" in faults(red_flags=flags)) == repeated


@pytest.mark.parametrize(
    ("kind", "name", "misfiled"),
    [
        ("history", "ECG", True),
        ("history", "Chest X-ray", True),
        ("test", "Fainting", True),
        ("history", "Previous ECG", False),
        ("history", "Home blood glucose readings", False),
        ("exam", "ECG", False),
        ("test", "Pregnancy test", False),
    ],
)
def test_a_needed_finding_of_the_wrong_kind(kind, name, misfiled):
    found = faults((kind, name, "Normal."), necessary_evidence=evidence(["extra-1"], ["csf"], ["neck"]))
    assert ("misfiled-finding" in found) == misfiled


def test_a_diagnosis_cannot_be_both_rejected_and_coexisting():
    assert faults(rejected_diagnoses=["Migraine"], coexisting_diagnoses=["migraine"]) == [
        "diagnosis-conflict"
    ]
