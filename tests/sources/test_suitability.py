import csv
import json

import pytest

from authoring.sources.medchain import is_filler, split_diagnoses
from authoring.sources.reading import read_records
from authoring.sources.suitability import assess
from tests.support.records import WORK_UP, agentclinic_case, medchain_case, pmc_row, read


def judged(tmp_path, dataset):
    return assess(read(tmp_path, json.dumps(dataset))[0])


def kinds(suitability):
    return [trap.kind for trap in suitability.traps]


@pytest.mark.parametrize(
    ("opening", "title", "kind"),
    [
        ("A 9-year-old neutered male Beagle was lame.", "", "animal"),
        ("A 3-year-old female was off her food.", "Stomatitis in a Ball Python", "animal"),
        ("A 6-year-old male was seen.", "Cataract in a Quokka (Setonix brachyurus)", "animal"),
        ("The owner brought a 4-year-old female, which was later euthanised.", "", "animal"),
        ("A 50-year-old man who breeds horses had a fever.", "", None),
        ("A 50-year-old male horse breeder had a fever.", "", None),
        ("A 50-year-old female with calf pain came after a dog bite.", "", None),
        ("A 60-year-old man had a rash. A 45-year-old woman had one too.", "", "several-patients"),
        ("We enrolled 24 patients, with a mean age of 50.", "", "several-patients"),
        ("A 60-year-old man had a rash, as had his sister, a 45-year-old woman.", "", None),
        (
            "A 60-year-old man with known myeloma was listed for a graft.",
            "Treating myeloma",
            "diagnosis-known",
        ),
        (
            "A 60-year-old man with known myeloma presented with a rash.",
            "A drug-induced rash in myeloma",
            None,
        ),
    ],
)
def test_records_that_make_no_case_are_skipped(tmp_path, opening, title, kind):
    found = judged(tmp_path, [pmc_row(1, opening, title=title)])
    assert found.skip_kind == kind
    assert (found.score == 0) == (found.skip_reason is not None) == (kind is not None)


def test_a_stub_is_skipped(tmp_path):
    assert judged(tmp_path, [pmc_row(patient="A 28-year-old woman had a scan.")]).skip_kind == "stub"


def test_a_full_work_up_scores_above_a_bare_story(tmp_path):
    bare = "A 28-year-old woman came. " + "The weeks went by and little changed. " * (len(WORK_UP) // 35)
    assert judged(tmp_path, [pmc_row()]).score > judged(tmp_path, [pmc_row(patient=bare)]).score + 30


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (pmc_row(), []),
        (pmc_row(age="[[60.0, 'year']]", gender="M"), ["age-disagrees", "sex-disagrees"]),
        (pmc_row(1, "A woman in her twenties had a \ufffd cough."), ["age-unconfirmed", "damaged"]),
        (pmc_row(1, "A woman had a cough.", age=None), ["no-age"]),
    ],
)
def test_traps_in_prose(tmp_path, row, expected):
    assert kinds(judged(tmp_path, [row])) == expected


@pytest.mark.parametrize(
    ("changes", "skip", "expected"),
    [
        ({}, None, []),
        ({"【诊治过程】": {"诊断结果": "支气管哮喘"}}, None, ["diagnosis-disagrees"]),
        ({"【诊治过程】": {"诊断结果": "卵巢囊肿；子宫肌瘤"}}, "several-patients", ["diagnosis-disagrees"]),
        ({"【诊治过程】": None}, None, ["no-diagnosis"]),
        ({"【病案介绍】": {"主诉": "腹痛"}}, "stub", []),
        ({"【其他】": "【病史】以急性阑尾炎收入**医院。"}, None, ["masked", "diagnosis-stated"]),
        ({"【分析总结】": "姓名：无名氏"}, None, ["identifiers"]),
    ],
)
def test_traps_in_medchain(tmp_path, changes, skip, expected):
    found = judged(tmp_path, {"7_阑尾炎一例": medchain_case(**changes)})
    assert (found.skip_kind, kinds(found)) == (skip, expected)


def test_a_result_that_states_the_diagnosis_is_a_trap(tmp_path):
    assert kinds(judged(tmp_path, [agentclinic_case()])) == []
    assert kinds(judged(tmp_path, [agentclinic_case("Suggests pulmonary embolism")])) == ["diagnosis-stated"]


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("1.肺炎2.2型糖尿病3高血压", ["肺炎", "2型糖尿病", "高血压"]),
        ("诊断为：①胆囊炎；②高血压3级。治疗经过：手术。", ["胆囊炎", "高血压3级"]),
        ("肝硬化 腹水", ["肝硬化", "腹水"]),
        ("【诊断结果】\n1.痛风\n2.药疹\n痛风是一种常见病。多见于男性。", ["痛风", "药疹"]),
        ("患者步入病房，神志清楚。", []),
    ],
)
def test_diagnoses_that_run_together_are_split(line, names):
    assert split_diagnoses(line) == names


def test_a_normal_result_is_no_filler():
    assert [is_filler(text) for text in ("未提及", "无。", "未见异常", "无压痛")] == [
        True,
        True,
        False,
        False,
    ]


def test_few_usable_samples_are_skipped_and_most_others_are(shared):
    records = {record.id: record for record in read_records(shared / "data" / "pmc-patients-200.json")}
    labels = list(map(json.loads, (shared / "data" / "pmc-labels.jsonl").read_text().splitlines()))
    skipped = {True: [], False: []}
    for label in labels:
        skipped[label["usable"]].append(assess(records[label["id"]]).skip_reason is not None)
    assert sum(skipped[True]) <= 0.1 * len(skipped[True])
    assert sum(skipped[False]) > 0.5 * len(skipped[False])


def test_every_medchain_trap_is_flagged_and_no_usable_sample_skipped(shared):
    with (shared / "data" / "medchain-labels.tsv").open(encoding="utf-8") as file:
        usable = {row["number"]: row["usable"] == "yes" for row in csv.DictReader(file, delimiter="\t")}
    for record in read_records(shared / "data" / "medchain-sample.json"):
        found = assess(record)
        if usable[record.id]:
            assert found.skip_reason is None and "diagnosis-disagrees" not in kinds(found)
        else:
            assert found.skip_reason or {"diagnosis-disagrees", "diagnosis-stated"} & set(kinds(found))
