"""Drafts by rules from MedChain's and AgentClinic's layouts. The records are invented."""

import json
from pathlib import Path

import pytest

from authoring.drafting.by_rules import draft_by_rules
from authoring.sources.reading import read_records, record_from_text
from authoring.storage.casefiles import CaseFiles
from authoring.workspace.checking import diagnose


def drafted(tmp_path, content):
    path = tmp_path / "records.json"
    path.write_text(json.dumps(content, ensure_ascii=False), encoding="utf-8")
    (record,) = read_records(path)
    return draft_by_rules(record)


def results(draft):
    return {each["name"]: each.get("result") for each in draft.case["findings"]}


def errors(draft):
    found = diagnose(CaseFiles.of(Path(draft.case["id"]), draft.case, draft.policy))
    return {each.rule for each in found if each.severity == "error"}


def medchain(final="1.急性胆囊炎2.高血压", title="急性胆囊炎一例"):
    visit = {
        "主诉": ["患者男性，45岁", "因“右上腹痛2天”入院。"],
        "现病史": ["2天前出现右上腹痛，伴恶心，门诊以“急性胆囊炎”收入院。"],
        "既往史": ["高血压5年，无药物过敏史。"],
        "查体": {
            "体格检查": {"一般检查": "T：38.5℃，P：102次/分，神志清楚", "颈部检查": "未提及"},
            "辅助检查": {
                "血液学检查": "白细胞15×10^9/L，血小板210×10^9/L，CRP：80mg/L。肝功能、肾功能正常。",
                "内镜检查": "心电图示：窦性心律，未见异常。",
                "超声": "腹部B超：胆囊增大（考虑胆囊炎）。",
                "CT": "腹部CT示：急性胆囊炎。",
            },
        },
    }
    course = {"诊治经过": ["行胆囊切除术。"], **({"诊断结果": [final]} if final else {})}
    tags = {"科室": ["外科", "普外科"], "病种": ["急性胆囊炎", "高血压"]}
    return {
        f"7_{title}": {
            "tags": tags,
            "【病例摘要】": ["【基本信息】男，45岁"],
            "【病案介绍】": visit,
            "【诊治过程】": course,
        }
    }


def test_medchain_keeps_chinese_results_under_english_names(tmp_path):
    draft = drafted(tmp_path, medchain())
    assert results(draft) == {
        "Presenting complaint": "右上腹痛2天。",
        "History of the present illness": "2天前出现右上腹痛，伴恶心。",
        "Past medical history": "高血压5年。",
        "Allergies": "无药物过敏史。",
        "Vital signs": "T：38.5℃，P：102次/分。",
        "General examination": "神志清楚。",
        "Full blood count": "白细胞15×10^9/L，血小板210×10^9/L。",
        "C-reactive protein": "CRP：80mg/L。",
        "Liver function tests": "肝功能、肾功能正常。",
        "Renal function": "肝功能、肾功能正常。",
        "ECG": "心电图示：窦性心律，未见异常。",
        "Ultrasound of the abdomen": "腹部B超：胆囊增大。",
        "CT of the abdomen": None,
    }
    assert draft.case["opening"] == "右上腹痛2天"
    assert (draft.policy["accepted_diagnoses"], draft.policy["coexisting_diagnoses"]) == (
        ["急性胆囊炎"],
        ["高血压"],
    )
    assert any("untranslated" in rule for rule in errors(draft))


def test_a_diagnosis_that_disagrees_with_the_title_is_the_authors_decision(tmp_path):
    draft = drafted(tmp_path, medchain(final="子宫肌瘤"))
    assert "accepted_diagnoses" not in draft.policy
    assert any("子宫肌瘤" in note and "急性胆囊炎" in note for note in draft.notes)
    assert "胆囊炎" not in str(draft.case)


@pytest.mark.parametrize(("title", "proposed"), [("急性胆囊炎一例", ["急性胆囊炎"]), ("请大家看看", None)])
def test_with_no_diagnosis_section_title_and_keywords_must_agree(tmp_path, title, proposed):
    assert drafted(tmp_path, medchain(None, title)).policy.get("accepted_diagnoses") == proposed


def test_chinese_prose_is_cut_at_its_diagnosis():
    draft = draft_by_rules(
        record_from_text("患者男，45岁，因“腹痛2天”入院。查体：T 38.5℃。诊断：急性胆囊炎。予抗感染。")
    )
    assert results(draft) == {"Presenting complaint": "腹痛2天。", "Vital signs": "查体：T 38.5℃。"}
    assert draft.policy["accepted_diagnoses"] == ["急性胆囊炎"]


def script(scan):
    return {
        "OSCE_Examination": {
            "Patient_Actor": {
                "Demographics": "30-year-old man",
                "History": "Sudden pain in the left testicle.",
                "Symptoms": {
                    "Primary_Symptom": "Testicular pain",
                    "Secondary_Symptoms": ["Nausea", "Sweating"],
                },
            },
            "Physical_Examination_Findings": {"Vital_Signs": {"Heart_Rate": "96 bpm", "Pain_Score": "9/10"}},
            "Test_Results": {
                "Blood_Tests": {"Hemoglobin": "14 g/dL", "Platelets": "250"},
                "Imaging": {"Scrotal_Ultrasound": {"Findings": scan}},
            },
            "Correct_Diagnosis": "Testicular torsion",
        }
    }


def test_agentclinic_keeps_every_value_under_a_name_that_can_be_asked_for(tmp_path):
    draft = drafted(tmp_path, [script("No blood flow")])
    assert results(draft) == {
        "Presenting complaint": "Testicular pain.",
        "History of the present illness": "Sudden pain in the left testicle.",
        "Associated symptoms": "Nausea. Sweating.",
        "Vital signs": "Heart rate: 96 bpm. Pain score: 9/10.",
        "Full blood count": "Hemoglobin: 14 g/dL. Platelets: 250.",
        "Scrotal ultrasound": "No blood flow.",
    }
    assert draft.case["opening"] == "I have come because of testicular pain."
    assert errors(draft) == {"missing-key"}


def test_agentclinic_keeps_a_stated_diagnosis_and_validation_flags_it(tmp_path):
    draft = drafted(tmp_path, [script("No flow, suggestive of testicular torsion.")])
    assert results(draft)["Scrotal ultrasound"] == "No flow, suggestive of testicular torsion."
    assert "diagnosis-in-result" in errors(draft)
