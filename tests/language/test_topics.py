import pytest

from authoring.format.case import Finding
from authoring.language.topics import Topics, missing_basics
from authoring.language.vocabulary import load_vocabulary

VOCABULARY = load_vocabulary()
TOPICS = VOCABULARY.index(Topics)


@pytest.mark.parametrize(
    ("text", "kind", "names"),
    [
        ("She reported dyspnoea and pain in the left calf.", "history", ["Breathlessness", "Calf pain"]),
        ("His mother had asthma and headaches.", "history", ["Family history"]),
        ("He was at work when it began.", "history", []),
        ("Auscultation revealed crackles and a systolic murmur.", "exam", ["Breath sounds", "Heart sounds"]),
        ("Computed tomography of the neck showed a mass.", "test", ["CT of the neck"]),
        ("A biopsy of the liver and a chest radiograph were done.", "test", ["Liver biopsy", "Chest X-ray"]),
        ("The patient told us of a pet.", "test", []),
    ],
)
def test_prose_is_named_as_a_doctor_would_ask(text, kind, names):
    assert [topic.name for topic in TOPICS.find_all(text, kind)] == names


def test_a_topic_has_its_place_and_its_panel():
    text = "Tests showed hemoglobin of 9 g/dL, and CSF glucose of 1 mmol/L."
    found = [(text[topic.start : topic.end], topic.kind, topic.whole) for topic in TOPICS.find_all(text)]
    assert found == [("hemoglobin", "test", "Full blood count"), ("CSF glucose", "test", "Lumbar puncture")]


def test_a_request_is_read_as_a_request():
    asked = TOPICS.asked("history", "Thanks for mentioning the cough. Do you work, and do you drink?")
    assert [topic.name for topic in asked] == ["Occupation", "Alcohol"]


def test_completion_goes_by_name_then_by_other_words():
    assert TOPICS.complete("cxr", "test") == ["Chest X-ray"]
    assert TOPICS.complete("chest", "history", limit=1) == ["Chest pain"]
    assert TOPICS.complete("cxr", "history") == []


def test_basics_count_wherever_they_are_held():
    findings = [
        Finding(id="a", kind="history", name="PMH", result="Asthma. No known allergies."),
        Finding(id="b", kind="exam", name="Obs", result="Pulse 80."),
    ]
    assert [(basic.kind, basic.name) for basic in missing_basics(findings, VOCABULARY)] == [
        ("history", "Medications")
    ]
