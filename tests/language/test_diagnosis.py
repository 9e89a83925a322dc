"""The matcher's decisions. `diagnosis_answers.tsv` holds model-written and model-labelled answers."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.cli.tables import read_rows
from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.vocabulary import Vocabulary, load_vocabulary

COLUMNS = ["accepted", "answer", "label"]
ANSWERS = read_rows(Path(__file__).with_name("diagnosis_answers.tsv"), COLUMNS)
PE = "Pulmonary embolism"


@pytest.fixture(scope="module")
def matcher():
    return load_vocabulary().index(DiagnosisMatcher)


def verdict_on(matcher, row):
    return matcher.match(row["accepted"], row["answer"].replace("\\n", "\n"))


@pytest.mark.parametrize("label", ["match", "no_match"])
def test_answers_as_doctors_word_them(matcher, label):
    rows = [row for row in ANSWERS if row["label"] == label]
    wrong = [row for row in rows if verdict_on(matcher, row).matched != (label == "match")]
    assert len(rows) > 400
    assert wrong == []


@pytest.mark.parametrize(("name", "recall"), [("diagnosis-answers.tsv", 0.90), ("diagnosis-pairs.tsv", 0.65)])
def test_the_samples_meet_the_targets(matcher, shared, name, recall):
    rows = read_rows(shared / "data" / name, COLUMNS)
    right, wrong = (
        [verdict_on(matcher, row).matched for row in rows if row["label"] == label]
        for label in ("match", "no_match")
    )
    assert sum(right) / len(right) >= recall
    assert sum(wrong) / len(wrong) <= 0.01


@pytest.mark.parametrize(
    ("accepted", "answer", "matched", "layer"),
    [
        (PE, "pulmonary embolism", True, "exact"),
        (PE, "Final diagnosis: **Pulmonary embolism**", True, "wrapper"),
        ("Subdural hematoma", "Subdural haematoma", True, "spelling"),
        ("Ovarian torsion", "Torsion of the ovary", True, "word order"),
        ("Renal abscess", "Kidney abscess", True, "wording"),
        ("Pertussis", "Whooping cough", True, "synonym"),
        (PE, "PE", True, "abbreviation"),
        ("Myocardial infarction", "NSTEMI", True, "subtype"),
        (PE, "Massive bilateral pulmonary embolism", True, "detail"),
        (PE, "No pulmonary embolism", False, "negation"),
        (PE, "History of pulmonary embolism", False, "history"),
        (PE, "Pulmonary embolism or pneumonia", False, "hedge"),
        (PE, "Pleurisy after pulmonary embolism", False, "remark"),
        ("Tension pneumothorax", "Pneumothorax", False, "parent"),
        ("Acute pancreatitis", "Chronic pancreatitis", False, "qualifier"),
        ("Subdural haematoma", "Extradural haematoma", False, "sibling"),
        ("Acute rheumatic fever", "ARF", False, "abbreviation"),
        ("Mitral stenosis", "MS", False, "abbreviation"),
        (PE, "Gout", False, "different"),
        (PE, " \n", False, "empty"),
        (PE, "pulmonary embolism " * 500, False, "length"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_reason_names_the_layer_that_decided(matcher, accepted, answer, matched, layer):
    verdict = matcher.match(accepted, answer)
    assert (verdict.matched, verdict.layer) == (matched, layer)


def test_a_likeness_of_letters_only_suggests(matcher):
    assert not matcher.match(PE, "Pulmonary embolsim")
    assert matcher.near_miss("Pulmonary embolsim", [PE])
    assert matcher.near_miss("Pneumothorax", "Tension pneumothorax")
    assert not any(matcher.near_miss(answer, [PE]) for answer in ("PE", "Gout", "No pulmonary embolism", ""))


@pytest.mark.parametrize(
    ("answer", "accepted", "rejected", "correct"),
    [
        ("PE with pneumonia", [PE], ["Pneumonia"], False),
        ("PE secondary to lobar pneumonia", [PE], ["Pneumonia"], False),
        ("PE with pneumonia", [PE], ["Pneumothorax"], True),
        ("PE, not pneumonia", [PE], ["Pneumonia"], True),
        ("Probable PE, less likely pneumonia", [PE], ["Pneumonia"], True),
        ("PE; pneumonia last year", [PE], ["Pneumonia"], True),
        ("Massive PE", [PE], ["Pulmonary oedema", "Fat embolism"], True),
        ("Left tension pneumothorax", ["Tension pneumothorax"], ["Pneumothorax"], True),
        ("Nephrotic syndrome due to minimal change disease", ["MCD"], ["Nephrotic syndrome"], True),
        ("Severe aspiration pneumonia", ["Pneumonia"], ["Aspiration pneumonia"], False),
        ("Lobar pneumonia", ["Pneumonia"], ["Aspiration pneumonia"], True),
        ("Whooping cough", ["Pertussis"], ["Cough"], True),
        ("Primary biliary cirrhosis", ["PBC"], ["Cirrhosis"], True),
        ("Acute gout", ["Gout"], ["Gout"], False),
        (
            "Acute type A dissection of the aorta",
            ["Type A aortic dissection"],
            ["Type B aortic dissection"],
            True,
        ),
        (
            "Acute gallstone pancreatitis",
            ["Acute pancreatitis"],
            ["Gallstones", "Chronic pancreatitis"],
            True,
        ),
        ("MS", ["Mitral stenosis", "MS"], [], True),
        ("Multiple sclerosis", ["Mitral stenosis", "MS"], [], False),
        ("Gout", [], [], False),
    ],
)
def test_judging_against_a_policy(matcher, answer, accepted, rejected, correct):
    assert matcher.judge(answer, accepted, rejected).matched is correct


def test_coexisting_diagnoses_neither_score_nor_hedge(matcher):
    answer = "Pulmonary embolism, asthma and type 2 diabetes"
    assert matcher.judge(answer, [PE]).layer == "hedge"
    assert matcher.judge(answer, [PE], coexisting=["Asthma"]).layer == "hedge"
    assert matcher.judge(answer, [PE], coexisting=["Asthma", "T2DM"])
    assert not matcher.judge("Asthma", [PE], coexisting=["Asthma"])
    assert not matcher.judge("Asthma or pulmonary embolism", [PE], coexisting=["Asthma"])


def test_two_accepted_names_in_one_answer_are_no_hedge(matcher):
    assert matcher.judge("Zorblat fever or wobble sickness", ["Zorblat fever", "Wobble sickness"])


@given(st.text(min_size=1).filter(str.strip))
def test_any_name_matches_itself(matcher, name):
    assert matcher.match(name, name)


@pytest.mark.parametrize(
    "name",
    [
        "No-reflow phenomenon",
        "History of zorblat",
        "Zorblat or wobble disease",
        "急性胰腺炎",
        "46,XX DSD",
        "ARF",
    ],
)
def test_odd_names_match_themselves_when_wrapped(matcher, name):
    assert matcher.match(name, f"Final diagnosis: **{name}**.")


@given(
    st.lists(
        st.sampled_from(
            [
                *"()[]:;,./?-*\n",
                *["PE", "not", "or", "and", "with", "likely", "no", "I", "A", "1", "type", "like", "non"],
            ]
        )
    )
)
def test_scraps_never_crash_it(matcher, scraps):
    text = " ".join(scraps)
    assert not matcher.match("Gout", text)
    assert not matcher.match(text, "Gout")
    assert matcher.mentions("Gout", text) == []
    assert all(text[found.start : found.end] for found in matcher.mentions(text, text))


@pytest.mark.parametrize("answer", ["", "肺栓塞", "Lungenembolie", "\x00\ud800", "x" * 100_000, "a, " * 1000])
def test_empty_long_and_foreign_text_does_not_match(matcher, answer):
    assert not matcher.match(PE, answer)
    assert matcher.mentions(PE, answer) == matcher.find_all(answer) == []


def test_threads_sharing_a_cold_matcher_agree_with_one_thread(matcher):
    cold, rows = DiagnosisMatcher(Vocabulary()), ANSWERS[::5]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda row: verdict_on(cold, row), rows))
    assert together == [verdict_on(matcher, row) for row in rows]


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        (PE, "PE", True),
        ("Pneumonia", "Legionnaires' disease", True),
        ("Gallstone pancreatitis", "Severe acute pancreatitis", True),
        ("Gout", "Zorblat wobble", True),
        ("Mitral stenosis", "MS", True),
        (PE, "Pneumonia", False),
        ("Type 1 diabetes", "Type 2 diabetes", False),
        ("Acute pancreatitis", "Chronic pancreatitis", False),
    ],
)
def test_same_disease_is_false_only_when_clearly_different(matcher, a, b, same):
    assert matcher.same_disease(a, b) is matcher.same_disease(b, a) is same


def test_other_names_are_other_and_accepted(matcher):
    names = matcher.other_names("Myocardial infarction")
    assert {"heart attack", "MI"} <= set(names)
    assert all(matcher.match("Myocardial infarction", name) for name in names)
    assert "myocardial infarction" not in names
    assert matcher.other_names("Zorblat wobble") == []


def test_completion(matcher):
    assert matcher.complete("pulm emb")[0] == PE
    assert matcher.complete("ms")[:2] == ["Multiple sclerosis", "Mitral stenosis"]
    assert "Subarachnoid haemorrhage" in matcher.complete("subarachnoid hemo")
    assert "Fabry disease" in matcher.complete("fabr")
    assert len(matcher.complete("a", limit=3)) == 3
    assert matcher.complete(" ") == []


def test_the_manual_s_examples_hold(matcher):
    page = (Path(__file__).parents[2] / "docs" / "matching.md").read_text()
    for heading, matched in (("What matches", True), ("What does not", False)):
        section = page.split(f"## {heading}\n")[1].split("\n## ")[0]
        examples = re.findall(r"^\| `(.+?)` \| (.+?) \| (.+?) \|$", section, re.MULTILINE)
        verdicts = [matcher.match(accepted, answer) for _, accepted, answer in examples]
        assert len(examples) > 5
        assert [(v.matched, v.layer) for v in verdicts] == [(matched, layer) for layer, _, _ in examples]
