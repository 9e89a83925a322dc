"""Saved cases hold offsets into the canonical text. A failure here means that they would all be wrong."""

import hashlib
import json
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.sources.cleaning import clean_prose
from authoring.sources.reading import read_records, record_from_text
from tests.support.records import agentclinic_case, medchain_case, read


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("One.\\nTwo.\r\n\r\n Three\u202fmm\u200b.\x1b[0m", "One. Two. Three mm."),
        ("A mass (), a cyst (Fig. a, b) and a node [, ].", "A mass, a cyst and a node."),
        ("It grew. (Figures and ) Then (see Table ; Fig. S1) it bled.", "It grew. Then it bled."),
        ("A mass (2 cm; Fig. a) (Fig. ; lung window).", "A mass (2 cm) (lung window)."),
        ("A node (red circle on Figures and ) (Figs. and (D)).", "A node."),
        ("It was normal, as shown in Table . Next.", "It was normal. Next."),
        ("It grew, as as seen in Table . Next.", "It grew, as. Next."),
        ("A cyst (Fig. []) and [(Fig. 1)].", "A cyst (Fig.) and [ ]."),
        ("Long " * 70 + "and\u200b\ud800", "Long " * 70 + "and\ufffd"),
        ("ANA (-), CD20 (+), lipoprotein (a), (H&E)", "ANA (-), CD20 (+), lipoprotein (a), (H&E)"),
        ("12 × 109/L, 4.1 1012/L, 7 x103/μL", "12 × 10^9/L, 4.1 10^12/L, 7 x10^3/μL"),
        ("120 × 109 mm, 2 x 100 mg, pulse 109/min", "120 × 109 mm, 2 x 100 mg, pulse 109/min"),
        ("a 3-year-\nold, pre-\nand post-operative", "a 3-year-old, pre- and post-operative"),
        ("Me\u0301nie\u0300re \ud800", "Ménière \ufffd"),
    ],
)
def test_cleaning(raw, clean):
    assert clean_prose(raw) == clean


WORDS = ["well-known", "pre-", "and", "side-to-side", "(Fig.", ")", "a", "×", "109/L", "CT-guided", "[]", "."]


@given(st.lists(st.sampled_from(WORDS), max_size=40), st.integers(15, 80))
def test_wrapping_changes_nothing(words, width):
    text = " ".join(words)
    assert clean_prose(textwrap.fill(text, width)) == clean_prose(text)


def test_medchain_text(tmp_path):
    [record] = read(tmp_path, json.dumps({"7_阑尾炎一例": medchain_case()}))
    assert record.text.split("\n") == [
        "基本信息: 男，31岁，教师",
        "主诉: 腹痛一天",
        "现病史: 昨日晚饭后脐周隐痛，今晨转至右下腹，持续加重，伴恶心，呕吐一次，自觉发热，未解大便。",
        "家族史: 父母体健。",
        "查体 > 体格检查 > 腹部检查: 麦氏点压痛，伴反跳痛，肠鸣音减弱。",
        "查体 > 辅助检查 > 超声: 右下腹见肿胀管状结构。",
        "查体 > 辅助检查 > MRI: 未提及",
        "诊断结果: 1.急性阑尾炎2.2型糖尿病",
        "治疗项目: 手术",
        "诊治经过: 急诊行阑尾切除术。",
        "讨论: 转移性疼痛是要点。",
        "病例摘要: 101.jpg",
        "科室: 外科",
        "科室: 普外科",
        "病种: 阑尾炎",
        "病种: 糖尿病",
    ]


def test_agentclinic_text(tmp_path):
    [record] = read(tmp_path, json.dumps(agentclinic_case()).replace("0.1", "0.10"))
    assert record.text.split("\n") == [
        "Demographics: 28-year-old woman",
        "History: She flew home from Lima two days ago and has been breathless since.",
        "Symptoms > Primary Symptom: Chest pain",
        "Symptoms > Secondary Symptoms: Cough",
        "Symptoms > Secondary Symptoms: Faintness",
        "Vital Signs > Heart Rate: 118",
        "Legs > Swollen: yes",
        "ECG > Findings: Deep S wave in lead I",
        "Troponin: 0.10",
        "Correct Diagnosis: Pulmonary embolism (PE)",
        "Objective for Doctor: Find the cause.",
    ]


@pytest.mark.parametrize("dataset", [{"7_阑尾炎": medchain_case()}, [agentclinic_case()]])
def test_the_order_of_keys_changes_nothing(tmp_path, dataset):
    assert read(tmp_path, json.dumps(dataset, sort_keys=True, indent=2)) == read(
        tmp_path, json.dumps(dataset)
    )


def test_vignette_text():
    record = record_from_text(
        "---\nauthor: me\n---\n# Gout\n\nA **61-year-old** man has a hot\r\ntoe. See [this](photo.png).\n\n"
        "## Examination\n- Temperature 37.9\n- Red joint\n\nUrate: 0.55 mmol/L\nDiagnosis: gout.\n"
    )
    assert record.text.split("\n") == [
        "A 61-year-old man has a hot toe. See this.",
        "Examination",
        "Temperature 37.9",
        "Red joint",
        "Urate: 0.55 mmol/L",
        "Diagnosis: gout.",
    ]
    assert (record.title, record.diagnoses, record.age, record.sex) == ("Gout", ("gout",), "61 years", "male")
    assert record.sha256 == hashlib.sha256(record.text.encode()).hexdigest()


@pytest.mark.parametrize(
    ("name", "count", "digest"),
    [
        ("pmc-patients-1000.csv", 1000, "48aaa4887d03"),
        ("pmc-patients-200.json", 200, "62161f9e6fce"),
        ("medchain-sample.json", 30, "858a086ed8c6"),
        ("agentclinic-medqa.jsonl", 107, "ec03061ed42e"),
    ],
)
def test_the_samples_texts_do_not_change(shared, name, count, digest):
    hashes = [record.sha256 for record in read_records(shared / "data" / name)]
    assert (len(hashes), hashlib.sha256("".join(hashes).encode()).hexdigest()[:12]) == (count, digest)
