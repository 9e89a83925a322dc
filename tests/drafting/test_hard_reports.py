"""Reports that do not tell their story in the usual order or words. Every record here is invented."""

import pytest

from tests.support.case_report import ARRIVAL, after_cut, draft, results

RESECTED = (
    f"{ARRIVAL} CT of the chest showed a round mass. He underwent lobectomy. He recovered uneventfully. "
    "Histology showed nests of small uniform cells, consistent with carcinoid tumour. Mitoses were few. "
    "The cells stained for CD56. Six months later a CT showed normal lung tissue."
)


def critical(drafted):
    return [item["any_of"] for item in drafted.policy.get("necessary_evidence", []) if item.get("critical")]


def test_the_histology_of_a_resected_tumour_is_kept_and_the_operation_is_not():
    drafted = draft(RESECTED, "Carcinoid Tumour")
    assert results(drafted) == {
        "Presenting complaint": "Fever and cough.",
        "CT chest": "CT of the chest showed a round mass.",
        "Histopathology": "Histology showed nests of small uniform cells. Mitoses were few.",
        "Immunohistochemistry": "The cells stained for CD56.",
    }
    assert critical(drafted) == [["histopathology", "immunohistochemistry"]]
    assert drafted.policy["accepted_treatments"] == [{"name": "Lung resection"}]
    assert after_cut(drafted).startswith("Six months later")
    assert any("tissue from the operation" in note for note in drafted.notes)


def test_histology_that_only_confirms_a_diagnosis_made_before_the_operation_is_left_out():
    text = RESECTED.replace("He underwent", "A diagnosis of carcinoid tumour was made. He underwent")
    assert "Histopathology" not in results(draft(text, "Carcinoid Tumour"))


@pytest.mark.parametrize(
    ("operation", "kept"),
    [
        ("He underwent laparotomy.", True),
        ("He underwent emergency laparotomy.", False),
        ("Appendicitis was suspected. He underwent laparotomy.", False),
    ],
)
def test_histology_is_needed_only_where_the_operation_could_wait_and_nobody_knew(operation, kept):
    text = f"{ARRIVAL} The abdomen was tender. {operation} Histology showed pus, confirming appendicitis."
    assert ("Histopathology" in results(draft(text, "Appendicitis"))) is kept


def test_a_result_is_not_cut_down_to_the_name_of_another_disease():
    sentence = "His COVID-19 diagnosis was confirmed with a positive PCR test for SARS-CoV-2."
    assert sentence in results(draft(f"{ARRIVAL} {sentence}", "Myocarditis in a COVID-19 Patient")).values()


@pytest.mark.parametrize(
    ("title", "diagnosis"),
    [
        ("Hyponatraemia Associated with Sertraline Use", "Hyponatraemia due to sertraline"),
        ("Pancreatitis: A Rare Complication of Azathioprine", "Pancreatitis due to azathioprine"),
        ("Henoch–Schönlein Purpura in an Adult", "Henoch–Schönlein purpura"),
        ("Balloon Tamponade for Variceal Haemorrhage", "Variceal haemorrhage"),
        ("Skin Necrosis Caused by the Use of Tape", "Skin necrosis"),
        ("Pancreatitis After Colonoscopy", "Pancreatitis"),
        ("Gastric and Duodenal Perforation in an Adult", "Gastric and duodenal perforation"),
        ("Ascites as the First Manifestation of Sarcoidosis", "Sarcoidosis"),
        ("Wandering Liver: A Rare Cause of Pain", "Wandering liver"),
        ("Brucellosis in Emergency Departments (EDs)", "Brucellosis"),
        (
            "Osteoma of the Posterior Wall of the Frontal Sinus",
            "Osteoma of the posterior wall of the frontal sinus",
        ),
    ],
)
def test_a_title_gives_the_whole_name_and_no_more(title, diagnosis):
    assert draft(ARRIVAL, title).policy["accepted_diagnoses"] == [diagnosis]


def test_a_conclusion_in_unexplained_letters_is_left_to_the_author_and_kept_out_of_the_findings():
    drafted = draft(f"{ARRIVAL} A skin biopsy showed dense round cells, consistent with QZPD.")
    assert "accepted_diagnoses" not in drafted.policy
    assert "QZPD" not in str(drafted.case)
    assert "The rules found no clear diagnosis. Candidates: QZPD." in drafted.notes


def test_a_tests_abbreviation_is_not_taken_for_the_diagnosis():
    drafted = draft(f"{ARRIVAL} The CRP was 80 mg/L.", "Chronic Relapsing Pancreatitis")
    assert results(drafted)["C-reactive protein"] == "The CRP was 80 mg/L."


def test_a_result_does_not_conclude_with_the_titles_other_disease():
    drafted = draft(
        f"{ARRIVAL} MRI of the brain showed many white lesions, suggestive of multiple sclerosis.",
        "Optic Neuritis and Multiple Sclerosis",
    )
    assert results(drafted)["MRI brain"] == "MRI of the brain showed many white lesions."


def test_the_drug_to_blame_is_in_the_history_and_is_no_treatment():
    drafted = draft(
        f"{ARRIVAL} The ECG was normal. He was started on amiodarone. He then developed jaundice. "
        "ALT was 900 U/L. Amiodarone-induced hepatitis was diagnosed and treated with prednisolone.",
        "Amiodarone-Induced Hepatitis",
    )
    assert results(drafted)["Medications"] == "He was started on amiodarone."
    assert drafted.policy["accepted_treatments"] == [{"name": "Prednisolone"}]


def test_treatment_before_the_visit_is_history_and_treatment_in_it_is_not():
    told = results(
        draft(
            "A 50-year-old man noticed a cough. He was given amoxicillin without effect. "
            "He was admitted with fever. His pulse was 90/min. He was started on antiviral medications. "
            "A blood film showed malaria."
        )
    )
    assert told["Treatment so far"] == "He was given amoxicillin without effect."
    assert "antiviral" not in str(told)


def test_a_denial_in_the_first_sentence_stays_a_denial():
    drafted = draft("A 40-year-old man without significant medical history was admitted with fever.")
    assert results(drafted)["Past medical history"] == "Without significant medical history."


@pytest.mark.parametrize(
    "sentence",
    [
        "Antinuclear antibodies and ANCA were not checked.",
        "He was seen by the surgical team.",
        "MRI can be useful in such cases.",
    ],
)
def test_what_was_not_done_or_is_said_in_general_is_no_finding(sentence):
    told = results(draft(f"{ARRIVAL} The ECG was normal. {sentence} The CRP was 5 mg/L."))
    assert list(told) == ["Presenting complaint", "ECG", "C-reactive protein"]
    assert told["ECG"] == "The ECG was normal."


def test_a_test_that_excludes_the_disease_is_not_the_decisive_one():
    text = f"{ARRIVAL} The abdomen was tender. Serology for viral hepatitis was negative."
    assert critical(draft(text, "Autoimmune Hepatitis")) == []


@pytest.mark.parametrize(
    ("complaint", "opening"),
    [
        ("fever and seizures on that day", "I have come because of fever and seizures."),
        ("a rash noticed two days before admission", "I have come because of a rash noticed two days ago."),
        ("a rash for two days before admission", "I have come because of a rash for two days."),
        ("nausea and kidney injury", "I have come because of nausea."),
        ("pain and cervical and axillary lymphadenitis", "I have come because of pain."),
    ],
)
def test_an_opening_does_not_stop_in_the_middle_of_a_phrase(complaint, opening):
    assert draft(f"A 50-year-old man presented with {complaint}.").case["opening"] == opening


@pytest.mark.parametrize(
    ("sentence", "flags"),
    [
        ("He reported weight loss.", ["Weight loss"]),
        ("It was not associated with rash, fever, or loss of appetite.", []),
        ("In childhood, he developed visual loss.", []),
        ("He reported drowsiness at work.", []),
    ],
)
def test_a_red_flag_is_alarming_now(sentence, flags):
    assert [flag["name"] for flag in draft(f"{ARRIVAL} {sentence}").policy["red_flags"]] == flags


def test_a_wider_name_for_the_diagnosis_is_never_rejected():
    drafted = draft(
        f"{ARRIVAL} The differential included foreign body aspiration and tuberculosis. He was alert.",
        "Aspirated Peanut Mimicking Asthma",
    )
    assert drafted.policy["accepted_diagnoses"] == ["Aspirated peanut"]
    assert set(drafted.policy["rejected_diagnoses"]) == {"Asthma", "Tuberculosis"}


def test_a_test_is_known_by_its_letters_where_its_words_are_unusual():
    told = results(draft(f"{ARRIVAL} The ECG was normal. An electro encephalogram (EEG) showed spikes."))
    assert told["EEG"] == "An electro encephalogram (EEG) showed spikes."


def test_a_scan_that_gives_figures_can_be_evidence():
    drafted = draft(f"{ARRIVAL} An echocardiogram showed an ejection fraction of 20%.", "Myocarditis")
    assert ["echocardiogram"] in [item["any_of"] for item in drafted.policy["necessary_evidence"]]


def test_a_chinese_result_does_not_point_to_a_figure():
    drafted = draft("患者男，50岁，咳嗽3天。\n胸部CT：右下肺斑片影(图2)。")
    assert "胸部CT：右下肺斑片影。" in results(drafted).values()


def test_the_disease_beats_its_manifestation_even_where_the_text_confirms_only_that():
    drafted = draft(f"{ARRIVAL} A scan confirmed ascites.", "Ascites as the First Sign of Sarcoidosis")
    assert drafted.policy["accepted_diagnoses"] == ["Sarcoidosis"]
