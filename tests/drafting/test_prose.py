"""Drafts by rules from English prose. Every record here is invented."""

import pytest

from authoring.drafting.by_rules import draft_by_rules
from authoring.drafting.draft import Undraftable
from authoring.drafting.findings import propose_finding
from authoring.drafting.proposals import ALARMING
from authoring.drafting.sentences import Span
from authoring.language.numbers import unsupported_numbers
from authoring.language.vocabulary import load_vocabulary
from authoring.sources.record import Record
from tests.support.case_report import ARRIVAL, REPORT, after_cut, draft, report, results


def test_a_report_becomes_named_findings_without_its_treatment_or_diagnosis():
    assert results(draft_by_rules(report())) == {
        "Presenting complaint": "A two-day history of abdominal pain and vomiting.",
        "Past medical history": "A history of asthma.",
        "Allergies": "She had no known drug allergies.",
        "Family history": "Her mother had breast cancer.",
        "Vital signs": "On examination, her temperature was 38.6 °C, pulse 124 beats per minute and blood "
        "pressure 118/72 mmHg.",
        "Abdominal examination": "Abdominal examination revealed guarding in the right lower quadrant.",
        "Full blood count": "The white cell count was 16.2 x 10^9/L, haemoglobin 13.1 g/dL.",
        "C-reactive protein": "C-reactive protein 84 mg/L.",
        "Pregnancy test": "A pregnancy test was negative.",
        "Abdominal ultrasound": "Ultrasound of the abdomen showed a blind-ending tube 11 mm wide.",
    }


def test_a_report_gives_its_opening_source_and_policy():
    drafted = draft_by_rules(report())
    case, policy = drafted.case, drafted.policy
    assert case["opening"] == "I have had abdominal pain and vomiting for two days."
    assert (case["setting"], case["patient"]) == (
        "emergency department",
        {"age": "24 years", "sex": "female"},
    )
    assert case["source"]["sha256"] == report().sha256
    assert after_cut(drafted).startswith("She underwent")
    assert policy["accepted_diagnoses"] == ["Acute appendicitis"]
    assert policy["rejected_diagnoses"] == ["Ovarian torsion"]
    assert "Asthma" in policy["coexisting_diagnoses"]
    assert policy["accepted_treatments"] == [{"name": "Appendicectomy"}]
    assert [flag["name"] for flag in policy["red_flags"]] == ["Guarding"]
    assert [item["any_of"] for item in policy["necessary_evidence"] if item.get("critical")] == [
        ["abdominal-ultrasound"]
    ]
    assert "ppendic" not in str(case)


def test_spans_hold_the_words_of_each_finding():
    drafted = draft_by_rules(report())
    for finding in drafted.case["findings"]:
        quoted = " ".join(drafted.source_text[start:end] for start, end in finding["spans"])
        assert finding["result"].rstrip(".").lower() == quoted.rstrip(".").lower()
        assert not unsupported_numbers(finding["result"], quoted)


@pytest.mark.parametrize(
    ("title", "diagnosis"),
    [
        ("A Rare Case of Gastric Schwannoma: Review of the Literature", "Gastric schwannoma"),
        ("Giant Cell Tumor of the Distal Tibia Treated by Curettage", "Giant cell tumor of the distal tibia"),
        ("Brucellosis in a Patient with Diabetes Mellitus", "Brucellosis"),
        ("Mimicking Lymphoma: Sarcoidosis", "Sarcoidosis"),
        ("Cardiac Tamponade due to Tuberculosis", "Cardiac tamponade due to tuberculosis"),
        ("Endocarditis Caused by Moraxella osloensis in an Adult", "Endocarditis due to Moraxella osloensis"),
        ("Baker's Cyst Without Arthritis", "Baker's cyst"),
    ],
)
def test_the_title_is_read_for_what_the_illness_was(title, diagnosis):
    assert draft(ARRIVAL, title).policy["accepted_diagnoses"] == [diagnosis]


def test_the_texts_conclusion_narrows_the_title():
    drafted = draft(
        f"{ARRIVAL} His pulse was 90/min. A diagnosis of cryptococcal meningitis was made.", "Meningitis"
    )
    assert drafted.policy["accepted_diagnoses"] == ["Cryptococcal meningitis"]


def test_without_a_title_the_stated_diagnosis_beats_the_known_and_the_suspected():
    text = (
        "A 50-year-old man with a history of gout presented with fever. Malaria was suspected. "
        "A blood film was negative. A diagnosis of leptospirosis was made."
    )
    assert draft(text).policy["accepted_diagnoses"] == ["Leptospirosis"]


def test_what_the_record_does_not_say_is_left_out():
    drafted = draft("A 50-year-old man felt unwell. His pulse was 80/min. Nothing was found.")
    assert set(drafted.policy) == {"format", "case", "red_flags"}
    assert "setting" not in drafted.case
    assert "The rules found no clear diagnosis." in drafted.notes


def test_a_result_that_is_only_the_diagnosis_is_left_for_the_author_to_describe():
    drafted = draft(f"{ARRIVAL} CT of the chest showed a large LA. It was 4 cm wide.", "Lung Abscess (LA)")
    (scan,) = (each for each in drafted.case["findings"] if each["kind"] == "test")
    assert "result" not in scan
    assert drafted.source_text[slice(*scan["spans"][0])].startswith("CT of the chest showed")
    assert any("Describe what was found" in note for note in drafted.notes)


@pytest.mark.parametrize(
    ("sentence", "title", "result"),
    [
        ("Blood tests showed hypothyroidism, with a TSH of 96 mU/L.", "Hypothyroidism", "A TSH of 96 mU/L."),
        ("Serology was strongly positive for dengue.", "Dengue", "Strongly positive."),
        (
            "MRI showed a ring-enhancing mass (a brain abscess).",
            "Brain Abscess",
            "MRI showed a ring-enhancing mass.",
        ),
        ("Biopsy showed a pleomorphic, high-grade sarcoma.", "Sarcoma", None),
    ],
)
def test_the_diagnosis_is_cut_out_of_a_result(sentence, title, result):
    assert list(results(draft(f"{ARRIVAL} {sentence}", title)).values())[-1] == result


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("CT showed a mass. He underwent lobectomy, which found a carcinoid tumour.", "He underwent"),
        (
            "CT showed a mass. He was given oxygen. A biopsy showed carcinoid tumour. He was discharged.",
            "He was disch",
        ),
        (
            "A biopsy showed nests of cells consistent with carcinoid tumour, and octreotide was started.",
            "and octre",
        ),
        (
            "A biopsy showed carcinoid tumour. An echocardiogram was normal. He was given octreotide.",
            "He was given",
        ),
        (
            "CT showed a mass. He had undergone a lobectomy 9 years ago. Biopsy was normal. He died.",
            "He died",
        ),
    ],
)
def test_the_record_is_cut_where_the_work_up_ends(text, rest):
    drafted = draft(f"{ARRIVAL} {text}", "Carcinoid Tumour")
    assert after_cut(drafted).startswith(rest)
    cut = drafted.case["source"]["decision_point"]
    assert all(end <= cut for each in drafted.case["findings"] for _, end in each["spans"])
    assert "oxygen" not in str(results(drafted))


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            "ESR and CRP were normal.",
            dict.fromkeys(
                ["Erythrocyte sedimentation rate", "C-reactive protein"], "ESR and CRP were normal."
            ),
        ),
        (
            "Urinalysis showed protein 2+, glucose 1+ and white cells.",
            {"Urinalysis": "Urinalysis showed protein 2+, glucose 1+ and white cells."},
        ),
        (
            "The ECG was normal and a chest X-ray showed an effusion.",
            {"ECG": "The ECG was normal.", "Chest X-ray": "A chest X-ray showed an effusion."},
        ),
        (
            "Sodium, 128 mmol/L; potassium, 5.9 mmol/L; ferritin, 12 ng/mL.",
            {
                "Electrolytes": "Sodium, 128 mmol/L; potassium, 5.9 mmol/L.",
                "Iron studies": "Ferritin, 12 ng/mL.",
            },
        ),
        ("An MRI of the brain was ordered. It showed a cyst.", {"MRI brain": "It showed a cyst."}),
    ],
)
def test_a_sentence_is_split_into_what_can_be_asked_for(sentence, expected):
    assert results(draft(f"{ARRIVAL} {sentence}")) == {"Presenting complaint": "Fever and cough.", **expected}


@pytest.mark.parametrize(
    "denial",
    [
        "On examination, rash, lymphadenopathy and joint swelling were not observed.",
        "On examination there was no rash, lymphadenopathy or hepatomegaly.",
        "Tests showed a negative ANA, ANCA and a negative rheumatoid factor.",
        "Serology was negative for HIV, hepatitis B and syphilis.",
    ],
)
def test_a_list_is_never_cut_from_its_denial(denial):
    told = list(results(draft(f"{ARRIVAL} {denial}")).values())[1:]
    assert told
    assert all(" no" in result or "negative" in result for result in told)


def test_a_bare_name_takes_the_verdict_before_it_and_not_the_one_after():
    told = results(
        draft(f"{ARRIVAL} Tests showed an elevated ESR, C-reactive protein (CRP) and a normal ferritin.")
    )
    assert told["C-reactive protein"] == "Tests showed an elevated ESR, C-reactive protein (CRP)."


@pytest.mark.parametrize(
    ("first", "opening", "speaker"),
    [
        (
            "A 60-year-old man complained of dyspnoea and pain in his calf.",
            "I have come because of shortness of breath and pain in my calf.",
            None,
        ),
        (
            "A 3-year-old girl was admitted with a 1-week history of fever.",
            "I have brought my child because of fever for 1 week.",
            "parent",
        ),
        (
            "A 70-year-old man was brought in with altered mental status.",
            "I have brought the patient because of altered mental status.",
            "carer",
        ),
        ("A 60-year-old man presented with cough and pneumonia.", "I have come because of cough.", None),
        ("A 60-year-old man presented with acute pancreatitis.", None, None),
        ("A 60-year-old man was referred for further evaluation.", None, None),
    ],
)
def test_the_opening_is_the_complaint_and_never_a_disease(first, opening, speaker):
    case = draft(f"{first} His pulse was 80/min.").case
    assert (case.get("opening"), case["patient"].get("speaker")) == (opening, speaker)


@pytest.mark.parametrize(("age", "flags"), [("40-year-old man", ["Tachycardia"]), ("2-month-old boy", [])])
def test_a_vital_sign_is_a_red_flag_only_by_an_adult_threshold(age, flags):
    drafted = draft(f"A {age} presented with cough. He denied haemoptysis. His pulse was 140/min.")
    assert [flag["name"] for flag in drafted.policy["red_flags"]] == flags


def test_every_alarming_flag_is_in_the_vocabulary():
    assert ALARMING.issubset(row["name"] for row in load_vocabulary().rows("red-flags"))


def test_a_vignette_is_read_by_its_headings_and_labels():
    drafted = draft(
        "CC: fever and headache\nHPI: 22-year-old woman, unwell since Monday.\nMeds: salbutamol\n\n"
        "## Examination\n- Pulse 124, BP 100/60\n- Abdomen soft\n\n## Investigations\n- ECG: sinus rhythm\n"
        "- CSF: cloudy, WBC 2400, glucose 1.1\n\n## Diagnosis\nBacterial meningitis\n\n## Plan\nCeftriaxone"
    )
    assert results(drafted) == {
        "Presenting complaint": "Fever and headache.",
        "History of the present illness": "22-year-old woman, unwell since Monday.",
        "Medications": "Salbutamol.",
        "Vital signs": "Pulse 124, BP 100/60.",
        "Abdominal examination": "Abdomen soft.",
        "ECG": "ECG: sinus rhythm.",
        "Lumbar puncture": "CSF: cloudy, WBC 2400, glucose 1.1.",
    }
    assert drafted.case["opening"] == "I have come because of fever and headache."
    assert drafted.policy["accepted_diagnoses"] == ["Bacterial meningitis"]
    assert drafted.policy["accepted_treatments"] == [{"name": "Ceftriaxone"}]


@pytest.mark.parametrize(
    ("selected", "proposed"),
    [
        ("haemoglobin 13.1 g/dL", ("test", "Full blood count")),
        ("guarding in the right lower quadrant", ("exam", "Abdominal examination")),
        ("no known drug allergies", ("history", "Allergies")),
        ("a blind-ending tube 11 mm wide", ("test", "Abdominal ultrasound")),
        ("pulse 124", ("exam", "Vital signs")),
    ],
)
def test_a_selection_is_named_with_the_help_of_what_is_around_it(selected, proposed):
    start = REPORT.index(selected)
    assert propose_finding(REPORT, Span(start, start + len(selected))) == proposed


@pytest.mark.parametrize("text", [" . ", "word " * 30_000])
def test_an_empty_or_huge_record_is_refused(text):
    with pytest.raises(Undraftable):
        draft_by_rules(Record("test", "1", text))


def test_drinking_is_named_without_the_word_alcohol():
    drafted = draft(f"{ARRIVAL} He drinks beer daily. A chest radiograph showed consolidation.")
    assert results(drafted)["Alcohol"] == "He drinks beer daily."
