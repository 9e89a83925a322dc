import pytest

from tests.support.linting import faults

NECK = [{"id": "neck", "name": "Neck stiffness", "shown_by": ["neck"]}]


def patient(age, sex="male", **more):
    return {"patient": {"age": age, "sex": sex, **more}}


def vitals(result):
    return ("exam", "Vital signs", result)


@pytest.mark.parametrize(
    ("who", "finding", "expected"),
    [
        (patient("19 years"), ("test", "Pregnancy test", "Negative."), ["sex-conflict"]),
        (patient("19 years"), ("history", "Periods", "My last period was a week ago."), ["sex-conflict"]),
        (
            patient("19 years"),
            ("exam", "General appearance", "A 19-year-old woman in pain."),
            ["sex-conflict"],
        ),
        (patient("60 years", "female"), ("exam", "Rectal examination", "Large prostate."), ["sex-conflict"]),
        (patient("19 years"), ("history", "Family history", "My mother had ovarian cancer."), []),
        (patient("19 years"), ("history", "Home life", "My wife is pregnant."), []),
        (patient("19 years", "other"), ("test", "Pregnancy test", "Negative."), []),
        (patient("2 years", speaker="parent"), ("history", "Birth", "I was well when pregnant."), []),
        (patient("2 years", speaker="parent"), ("history", "Home life", "I am 31 years old."), []),
        (patient("2 years"), vitals("Pulse 130/min."), ["age-conflict"]),
        (patient("5 years"), ("history", "Smoking", "Twenty cigarettes a day."), ["age-conflict"]),
        (patient("19 years"), ("history", "Diabetes", "I have had it for 30 years."), ["age-conflict"]),
        (patient("19 years"), ("history", "Fits", "I had one when I was 4 years old."), []),
        (
            patient("82 years", "female"),
            ("history", "Pregnancy", "I am 20 weeks pregnant."),
            ["age-conflict"],
        ),
        (patient("40 years"), ("exam", "Fontanelle", "Bulging."), ["age-conflict"]),
        (patient("250 years"), vitals("Pulse 80/min."), ["invalid-age"]),
        (patient("adult"), vitals("Pulse 80/min."), ["invalid-age"]),
    ],
)
def test_sex_and_age_against_findings(who, finding, expected):
    assert faults(finding, case=who) == expected


@pytest.mark.parametrize(
    "result",
    [
        "Pulse 780/min.",
        "SpO2 140% on air.",
        "Temperature 73.2 °C.",
        "Temperature 98.6 °C.",
        "Blood pressure 70/120 mmHg.",
        "Blood pressure 1200/800 mmHg.",
        "Respiratory rate 260/min.",
    ],
)
def test_impossible_vital_signs(result):
    assert faults(vitals(result)) == ["impossible-vital"]


@pytest.mark.parametrize(
    ("result", "dangerous"),
    [
        ("SpO2 91% on air.", True),
        ("SpO2 92% on air.", False),
        ("Blood pressure 90/60 mmHg.", True),
        ("Blood pressure 91/60 mmHg.", False),
        ("Pulse 131/min and 30 breaths/min.", True),
        ("Pulse 130/min.", False),
        ("Temperature 94 °F.", True),
        ("GCS 8/15.", True),
        ("GCS 15.", False),
    ],
)
def test_dangerous_vital_signs_need_a_flag(result, dangerous):
    assert faults(vitals(result), red_flags=NECK) == ["unflagged-vital"] * dangerous
    assert faults(vitals(result)) == []


def test_adult_thresholds_do_not_apply_to_children():
    assert faults(vitals("Pulse 150/min."), red_flags=NECK, case=patient("1 year", speaker="parent")) == []


def test_a_finding_that_is_only_a_number_is_read_with_its_name():
    assert faults(("exam", "Oxygen saturation", "180%")) == ["impossible-vital"]


@pytest.mark.parametrize(
    "findings",
    [
        [("exam", "General appearance", "Afebrile and pale.")],
        [("history", "Smoking", "I have never smoked."), ("history", "Habits", "I have 30 pack-years.")],
        [
            ("history", "Allergies", "No known allergies."),
            ("history", "Rash", "I am allergic to penicillin."),
        ],
        [("history", "Operations", "An appendicectomy."), ("test", "CT abdomen", "Normal appendix.")],
    ],
)
def test_findings_that_contradict_each_other(findings):
    assert faults(*findings) == ["contradictory-findings"]
