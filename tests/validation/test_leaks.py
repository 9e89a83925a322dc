import pytest

from tests.support.linting import faults, lint


def leaks(diagnosis, *findings, **changes):
    found = lint(
        *findings, accepted_diagnoses=[diagnosis], rejected_diagnoses=["Tension headache"], **changes
    )
    return [each.rule for each in found if each.rule.startswith(("diagnosis-in", "probe-parrot"))]


@pytest.mark.parametrize(
    ("diagnosis", "opening"),
    [
        ("Pulmonary embolism", "I think I have a pulmonary embolism."),
        ("Pulmonary embolism", "My doctor said it might be a PE."),
        ("Pulmonary embolism", "They sent me to rule out pulmonary emboli."),
        ("Pulmonary embolism", "My sister had a pulmonary embolism and I feel the same."),
        ("Pulmonary embolism", "I don't know if it is a pulmonary embolism."),
        ("Pulmonary embolism", "I can't breathe and think it is a pulmonary embolism."),
        ("Myocardial infarction", "I am having a heart attack!"),
        ("Appendicitis", "Is it ACUTE APPENDICITIS?"),
        ("Coeliac disease", "No fever, but my celiac disease is playing up."),
        ("Diabetic ketoacidosis", "I am in DKA again."),
    ],
)
def test_an_opening_that_names_the_diagnosis_is_one_error(diagnosis, opening):
    assert leaks(diagnosis, case={"opening": opening}) == ["diagnosis-in-opening"]


@pytest.mark.parametrize(
    ("diagnosis", "finding"),
    [
        ("Pulmonary embolism", ("history", "Past medical history", "I have never had a pulmonary embolism.")),
        ("Pulmonary embolism", ("history", "Exercise", "I play the pipes, and hope to keep it up.")),
        ("Pulmonary embolism", ("history", "Previous pulmonary embolism", "No, never.")),
        ("Pneumonia", ("test", "Chest X-ray", "No pneumonia or pneumothorax.")),
        ("Pneumonia", ("test", "Sputum culture", "Streptococcus pneumoniae.")),
        ("Pneumonia", ("history", "Past medical history", "I can't remember ever having pneumonia.")),
        ("Gout", ("history", "Hobbies", "I go out most evenings.")),
        ("Multiple sclerosis", ("test", "ECG", "PR interval 160 ms.")),
        ("Tuberculosis", ("test", "Sputum culture", "Grew Mycobacterium tuberculosis.")),
        ("Hepatitis B", ("test", "Hepatitis B serology", "Hepatitis B surface antigen is positive.")),
        ("Influenza", ("test", "Respiratory viral PCR", "Positive for influenza A.")),
        ("Malaria", ("test", "Malaria blood film", "Ring forms in 4% of red cells.")),
        ("Gaucher disease", ("test", "Bone marrow biopsy", "Many Gaucher cells.")),
        ("Measles", ("history", "Vaccinations", "I missed my measles vaccine.")),
    ],
)
def test_denials_look_alikes_tests_germs_and_vaccines_are_no_leak(diagnosis, finding):
    assert leaks(diagnosis, finding) == []


@pytest.mark.parametrize(
    ("finding", "rule"),
    [
        (("history", "Referral", "The clinic treated me for pulmonary embolism."), "diagnosis-in-history"),
        (("history", "Worries", "My wife thinks it is a pulmonary embolism."), "diagnosis-in-history"),
        (("history", "Referral", "My family doctor found a pulmonary embolism."), "diagnosis-in-history"),
        (
            ("history", "Family history", "My mother is well. I had a pulmonary embolism."),
            "diagnosis-in-history",
        ),
        (("history", "Family history", "My father died of a pulmonary embolism."), "diagnosis-in-family"),
        (("history", "Clots", "There was a pulmonary embolism in my aunt."), "diagnosis-in-family"),
        (("exam", "Chest examination", "Signs of pulmonary embolism."), "diagnosis-in-result"),
        (
            ("test", "CTPA", "No effusion. Pulmonary embolism is confirmed on the test."),
            "diagnosis-in-result",
        ),
        (("test", "CT for pulmonary embolism", "Filling defects."), "diagnosis-in-name"),
    ],
)
def test_each_place_has_its_rule(finding, rule):
    assert leaks("Pulmonary embolism", finding) == [rule]


def test_a_parent_who_says_my_son_speaks_of_the_patient():
    patient = {"age": "6 years", "sex": "male", "speaker": "parent"}
    finding = ("history", "Wheeze", "My son has asthma.")
    assert leaks("Asthma", finding, case={"patient": patient}) == ["diagnosis-in-history"]
    assert "diagnosis-in-family" in leaks("Asthma", finding)


def test_the_disease_without_its_details_is_a_warning():
    finding = ("test", "Chest X-ray", "Right lower lobe pneumonia.")
    assert leaks("Community-acquired pneumonia", finding) == ["diagnosis-in-part"]


def test_a_coexisting_disease_may_be_named_in_full():
    finding = ("history", "Past medical history", "I have portal hypertension.")
    assert "diagnosis-in-history" not in leaks(
        "Hypertension", finding, coexisting_diagnoses=["Portal hypertension"]
    )


@pytest.mark.parametrize("case_id", ["pulmonary-embolism-1", "pe-3"])
def test_an_id_can_leak(case_id):
    assert leaks("Pulmonary embolism", case={"id": case_id}) == ["diagnosis-in-name"]


def test_a_datasets_prefix_is_no_abbreviation():
    assert leaks("Pseudomembranous colitis", case={"id": "pmc-1234-1"}) == []


def test_the_setting_can_leak():
    assert leaks("Asthma", case={"setting": "asthma clinic"}) == ["diagnosis-in-opening"]


def test_a_draft_with_only_a_diagnosis_is_checked_for_leaks():
    found = faults(
        case={"opening": "I have bacterial meningitis.", "patient": None},
        necessary_evidence=None,
        red_flags=None,
        accepted_treatments=None,
        closure_threshold=None,
    )
    assert sorted(found) == ["diagnosis-in-opening"] + ["missing-key"] * 5


@pytest.mark.parametrize(
    ("finding", "rule"),
    [
        (
            ("history", "Past medical history", "The patient was treated with ceftriaxone."),
            "treatment-as-finding",
        ),
        (("history", "Course", "I was given IV dexamethasone and felt better."), "treatment-as-finding"),
        (("test", "Lumbar puncture", "Cloudy. Ceftriaxone 2 g was administered."), "treatment-as-finding"),
        (("history", "Past medical history", "Treated with ceftriaxone."), "treatment-as-finding"),
        (("test", "CT head", "Large ventricles. He underwent craniotomy."), "treatment-as-finding"),
        (("history", "Outcome", "He was discharged home on day 9."), "outcome-as-finding"),
        (("test", "MRI brain", "Normal at the six-month follow-up."), "outcome-as-finding"),
        (("test", "MRI brain", "Six months later the scan was clear."), "outcome-as-finding"),
        (("test", "Histology", "At autopsy the meninges were thick with pus."), "outcome-as-finding"),
    ],
)
def test_later_events_are_reported(finding, rule):
    assert faults(finding) == [rule]


@pytest.mark.parametrize(
    "finding",
    [
        ("history", "Treatment so far", "My GP gave me ceftriaxone."),
        ("history", "Course", "I was given dexamethasone two days ago, but it did not help."),
        ("history", "Past medical history", "I broke my leg last year. I made a full recovery."),
        ("history", "Family history", "My father had a stroke. He died at 60."),
        ("test", "MRI brain", "Contrast was given. The meninges enhance."),
        ("history", "Course", "It began with earache, and two weeks later my head hurt."),
        ("test", "MRI brain", "Normal five years ago, and again a year later."),
        ("exam", "Ear examination", "There is no discharge."),
    ],
)
def test_what_came_before_the_visit_is_fair_history(finding):
    assert faults(finding) == []


@pytest.mark.parametrize(
    ("diagnosis", "opening", "leaks"),
    [
        ("Pneumothorax", "I think my left lung has collapsed.", True),
        ("Hypothyroidism", "They say my thyroid is underactive.", True),
        ("Acute appendicitis", "My appendix is inflamed.", True),
        ("Small bowel obstruction", "My nose is blocked.", False),
        ("Pneumothorax", "My lung has not collapsed.", False),
        ("Pneumothorax", "My wife has collapsed.", False),
    ],
)
def test_a_lay_name_said_as_a_clause(diagnosis, opening, leaks):
    found = faults(case={"opening": opening}, accepted_diagnoses=[diagnosis])
    assert ("diagnosis-in-opening" in found) == leaks
