"""Invented records, and files that hold them in the datasets' layouts."""

import csv
import io

from authoring.sources.reading import read_records

WORK_UP = (
    "She had no medical history and took no medication. On examination her blood pressure was 104/62 mmHg "
    "and her pulse was 112. The abdomen was soft. Laboratory tests showed a white cell count of 11 × 109/L "
    "and normal electrolytes. A radiograph was unremarkable (Fig. a). Computed tomography was then done, and "
    "its pictures were reviewed the same evening by two radiologists, who agreed on what they showed. "
    "The diagnosis was confirmed, and she was treated and went home on the sixth day."
)


def pmc_row(number=1, opening="A 28-year-old woman presented with chest pain.", **changes):
    return {
        "patient_id": str(number),
        "patient_uid": f"{9000000 + number}-1",
        "PMID": "12345678",
        "title": "An instructive case",
        "patient": f"{opening}\n{WORK_UP}",
        "age": "[[28.0, 'year']]",
        "gender": "F",
    } | changes


def as_csv(rows, delimiter=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def medchain_case(**changes):
    return {
        "tags": {"科室": ["外科", "普外科"], "病种": ["阑尾炎", "糖尿病"]},
        "【病例摘要】": ["【基本信息】男，31岁，教师", "101.jpg"],
        "【诊治过程】": {"诊断结果": ["1.急性阑尾炎2.2型糖尿病"], "诊治经过": ["急诊行阑尾切除术。"]},
        "【病案介绍】": {
            "查体": {
                "辅助检查": {"超声": "右下腹见肿胀管状结构。102.png", "MRI": "未提及"},
                "体格检查": {"腹部检查": "麦氏点压痛，伴反跳痛，肠鸣音减弱。"},
            },
            "现病史": [
                "昨日晚饭后脐周隐痛，今晨转至右下腹，持续加重，伴恶心，呕吐一次，自觉发热，未解大便。"
            ],
            "主诉": "【主诉】\n腹痛一天",
        },
        "【其他】": ["【家族史】\n父母体健。", "【讨论】\n转移性疼痛是要点。"],
        "【治疗项目】": ["手术"],
    } | changes


def agentclinic_case(result="Deep S wave in lead I"):
    return {
        "OSCE_Examination": {
            "Objective_for_Doctor": "Find the cause.",
            "Correct_Diagnosis": "Pulmonary embolism (PE)",
            "Test_Results": {"ECG": {"Comments": None, "Findings": result}, "Troponin": 0.10},
            "Physical_Examination_Findings": {
                "Legs": {"Swollen": True},
                "Vital_Signs": {"Heart_Rate": "118"},
            },
            "Patient_Actor": {
                "Symptoms": {"Secondary_Symptoms": ["Cough", "Faintness"], "Primary_Symptom": "Chest pain"},
                "History": "She flew home from Lima two days ago and has been breathless since.",
                "Demographics": "28-year-old woman",
            },
        }
    }


def save(folder, content, name="data", encoding="utf-8"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return path


def read(folder, content, name="data", encoding="utf-8", mapping=None):
    mapping_file = save(folder, mapping, "mapping.yaml") if mapping is not None else None
    return list(read_records(save(folder, content, name, encoding), mapping_file))
