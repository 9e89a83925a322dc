"""An invented case report, and what a good model would make of it."""

import csv

from authoring.drafting.by_rules import draft_by_rules
from authoring.sources.reading import record_from_text

TITLE = "Acute Appendicitis Mimicking Ovarian Torsion: A Case Report"
REPORT = (
    "A 24-year-old woman with a history of asthma presented to the emergency department with a two-day "
    "history of abdominal pain and vomiting. She had no known drug allergies. Her mother had breast cancer. "
    "On examination, her temperature was 38.6 °C, pulse 124 beats per minute and blood pressure 118/72 mmHg. "
    "Abdominal examination revealed guarding in the right lower quadrant. "
    "The white cell count was 16.2 x 10^9/L, haemoglobin 13.1 g/dL and C-reactive protein 84 mg/L. "
    "A pregnancy test was negative. Intravenous fluids were started. "
    "Ultrasound of the abdomen showed a blind-ending tube 11 mm wide, consistent with acute appendicitis. "
    "She underwent laparoscopic appendectomy that evening. She was discharged on the second day."
)
DOG = REPORT.replace("24-year-old woman", "4-year-old spayed female Labrador retriever dog")


def report():
    return record_from_text(f"# {TITLE}\n\n{REPORT}")


def write_dataset(path, *texts):
    """A PMC-Patients CSV whose records are 101-1, 102-1 and so on."""
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["patient_id", "patient_uid", "PMID", "title", "patient", "age", "gender"])
        for number, text in enumerate(texts, 101):
            rows.writerow([number, f"{number}-1", 9000 + number, TITLE, text, "[[24.0, 'year']]", "F"])
    return path


def finding(id, kind, name, quote, result):
    return {"id": id, "kind": kind, "name": name, "quotes": [quote], "result": result}


def model_answer(*more_findings, **changes):
    findings = [
        finding(
            "pain",
            "history",
            "Abdominal pain",
            "two-day history of abdominal pain",
            "It has hurt for 2 days.",
        ),
        finding("asthma", "history", "Past medical history", "a history of asthma", "I have asthma."),
        finding("allergies", "history", "Allergies", "no known drug allergies", "None."),
        finding("vitals", "exam", "Vital signs", "38.6 °C, pulse 124", "Temperature 38.6 °C, pulse 124/min."),
        finding(
            "abdomen", "exam", "Abdominal examination", "guarding in the right", "Guarding on the right."
        ),
        finding("pregnancy", "test", "Pregnancy test", "A pregnancy test was negative.", "Negative."),
        finding(
            "scan", "test", "Abdominal ultrasound", "a blind-ending tube 11 mm", "A blind-ending tube, 11 mm."
        ),
    ]
    return {
        "accepted_diagnoses": ["Acute appendicitis"],
        "last_words": "consistent with acute appendicitis.",
        "specialty": "general surgery",
        "setting": "emergency department",
        "opening": "My tummy hurts and I keep being sick.",
        "findings": [*findings, *more_findings],
        "necessary_evidence": [
            {"any_of": ["abdomen"], "why": "Finds where the peritoneum is inflamed."},
            {"any_of": ["pregnancy"], "why": "Excludes an ectopic pregnancy."},
            {"any_of": ["scan"], "why": "Shows the cause.", "critical": True},
        ],
        "closure_threshold": 1,
        "red_flags": [{"name": "Tachycardia", "shown_by": ["vitals"]}],
        "rejected_diagnoses": ["Ovarian torsion", "Ectopic pregnancy", "Gastroenteritis"],
        "accepted_treatments": [{"name": "Appendicectomy", "why": "Removes the source.", "required": True}],
        **changes,
    }


ARRIVAL = "A 50-year-old man presented with fever and cough."


def draft(text, title=""):
    return draft_by_rules(record_from_text(f"# {title}\n\n{text}" if title else text))


def results(drafted):
    return {each["name"]: each.get("result") for each in drafted.case["findings"]}


def after_cut(drafted):
    return drafted.source_text[drafted.case["source"]["decision_point"] :].lstrip(" ,\n")
