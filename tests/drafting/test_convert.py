"""The `convert` command, by rules."""

import json
import re
from pathlib import Path

import pytest

from authoring.storage.casefiles import CaseFiles
from tests.support.case_report import DOG, REPORT, TITLE, write_dataset
from tests.support.cli import cli

UNFINISHED = REPORT.partition(" She underwent")[0]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "drafts"


@pytest.fixture
def convert(tmp_path, out):
    dataset = write_dataset(tmp_path / "records.csv", REPORT, UNFINISHED, DOG)
    return lambda *flags: cli("convert", dataset, "--out", out, *flags)


def statuses(result):
    return {each["record"]: each["status"] for each in result.json["records"]}


def test_each_record_is_ready_a_draft_or_skipped_as_validate_would_have_it(convert, out):
    result = convert("--format", "json")
    assert (result.code, statuses(result)) == (0, {"101-1": "ready", "102-1": "draft", "103-1": "skipped"})
    ready, draft, skipped = result.json["records"]
    assert (ready["reason"], ready["path"]) == (None, str(out / "pmc-101-1"))
    assert "accepted_treatments" in draft["reason"]
    assert ("animal" in skipped["reason"], skipped["path"]) == (True, None)
    assert [cli("validate", each["path"]).code for each in (ready, draft)] == [0, 1]


def test_the_files_credit_the_source_and_hold_no_title_or_diagnosis(convert, out):
    convert("--id", "101-1")
    source = CaseFiles.read(out / "pmc-101-1").require()[0].source
    assert (source.dataset, source.record, source.pmid) == ("PMC-Patients", "101-1", "9101")
    assert source.license and source.sha256 and source.decision_point
    assert (out / "pmc-101-1" / "source.txt").read_text("utf-8") == REPORT
    written = (out / "pmc-101-1" / "case.yaml").read_text("utf-8").lower()
    assert TITLE.lower() not in written and "appendic" not in written


def test_text_output_gives_the_notes_and_the_next_step(convert):
    shown = convert().out
    assert "note: Proposed diagnosis: Acute appendicitis." in shown
    assert "to do: 'accepted_treatments' is missing." in shown
    assert "--include-unsuitable" in shown
    assert "1 ready, 1 draft, 1 skipped." in shown
    assert "carebench-author validate" in shown


def test_an_existing_case_is_never_overwritten(convert, out):
    convert("--limit", 1)
    (out / "pmc-101-1" / "case.yaml").write_text("mine")
    result = convert("--limit", 2, "--include-unsuitable", "--format", "json")
    assert (result.code, statuses(result)) == (0, {"101-1": "skipped", "102-1": "draft"})
    assert "already exists" in result.json["records"][0]["reason"]
    assert (out / "pmc-101-1" / "case.yaml").read_text() == "mine"


def test_a_person_can_override_a_skip_and_is_still_warned(convert):
    (record,) = convert("--id", "103-1", "--include-unsuitable", "--format", "json").json["records"]
    assert Path(record["path"]).is_dir()
    assert any("animal" in note for note in record["notes"])


def test_records_are_chosen_by_their_own_id_or_their_cases(convert):
    assert list(statuses(convert("--id", "pmc-102-1", "--id", "101-1", "--format", "json"))) == [
        "101-1",
        "102-1",
    ]


def test_an_unknown_id_is_an_error_and_nothing_is_written(convert, out):
    result = convert("--id", "101-1", "--id", "999-1")
    assert (result.code, result.out, out.exists()) == (2, "", False)
    assert "'999-1'" in result.err and "search" in result.err


def test_a_file_in_place_of_the_folder_is_refused(convert, out):
    out.write_text("")
    result = convert()
    assert result.code == 2
    assert "is not a folder" in result.err


def line(uid):
    return json.dumps({"patient_uid": uid, "title": TITLE, "patient": REPORT})


def test_a_bad_row_is_reported_and_an_odd_id_stays_inside_the_folder(tmp_path, out):
    path = tmp_path / "records.jsonl"
    path.write_text("\n".join([line("1-1"), '{"patient_uid": oops}', line("../../up"), line("1-1")]))
    records = cli("convert", path, "--out", out, "--format", "json").json["records"]
    assert [each["status"] for each in records] == ["ready", "skipped", "ready", "skipped"]
    assert "row 2" in records[1]["reason"]
    assert Path(records[2]["path"]).parent == out


def test_a_cut_off_file_keeps_the_records_before_the_cut(tmp_path, out):
    path = tmp_path / "records.json"
    path.write_text(f"[{line('1-1')}, {line('2-1')[:200]}")
    result = cli("convert", path, "--out", out, "--format", "json")
    assert (result.code, statuses(result)) == (2, {"1-1": "ready"})
    assert "cut" in result.err


def test_a_short_vignette_is_drafted(tmp_path, out):
    path = tmp_path / "vignette.txt"
    path.write_text(
        "A 60-year-old man has had crushing chest pain for one hour. He is sweaty and nauseated. His pulse "
        "is 58/min and blood pressure is 96/60 mmHg. The lungs are clear. An ECG shows ST elevation in leads "
        "II, III and aVF. He is diagnosed with inferior myocardial infarction and is given aspirin."
    )
    assert list(statuses(cli("convert", path, "--out", out, "--format", "json")).values()) == ["draft"]


@pytest.mark.parametrize(
    "name",
    ["pmc-patients-1000.csv", "pmc-patients-200.json", "medchain-sample.json", "agentclinic-medqa.jsonl"],
)
def test_real_records_give_distinct_findings_inside_the_visit(shared, out, name):
    result = cli("convert", shared / "data" / name, "--out", out, "--limit", 20, "--format", "json")
    paths = [Path(each["path"]) for each in result.json["records"] if each["path"]]
    assert result.code == 0 and len(paths) > 10
    for files in map(CaseFiles.read, paths):
        case = files.case.data
        findings = case.get("findings", [])
        assert len({each["name"].lower() for each in findings}) == len(findings)
        for finding in findings:
            assert finding["spans"]
            assert all(0 <= a < b <= case["source"]["decision_point"] for a, b in finding["spans"])


def test_many_errors_of_one_kind_are_one_line(tmp_path, out):
    record = tmp_path / "vignette.txt"
    record.write_text(
        "患者男，50岁，咳嗽3天，伴发热、咳痰，无胸痛。既往有高血压病史。无药物过敏史。吸烟20年。\n"
        "查体：体温38.5℃，脉搏90次/分。双肺可闻及湿啰音。腹软，无压痛。\n"
        "血常规：白细胞升高。\n心电图：窦性心律。\n胸部CT：右下肺斑片影。",
        "utf-8",
    )
    shown = cli("convert", record, "--out", out, "--include-unsuitable").out
    assert shown.count("is not in English") == 1
    assert "more like this." in shown


def test_a_mapped_column_that_names_nothing_to_ask_for_is_split_by_what_it_holds(tmp_path, out):
    dataset, mapping = tmp_path / "ward.csv", tmp_path / "mapping.yaml"
    dataset.write_text(
        "No,Story,Signs,Results,ECG,Answer\n7,Two days of cough and fever.,"
        "Crackles at the right base. Pulse 110/min.,Chest X-ray shows consolidation.,Normal.,Pneumonia\n"
    )
    mapping.write_text(
        "format: 1\ndataset: Ward\nid: 'No'\nhistory: Story\nexam: Signs\ntest: [Results, ECG]\n"
        "diagnosis: Answer\n"
    )
    cli("convert", dataset, "--mapping", mapping, "--out", out, "--include-unsuitable")
    (case,) = out.glob("*/case.yaml")
    assert re.findall(r"name: (.+)", case.read_text("utf-8")) == [
        "History of the present illness",
        "Respiratory examination",
        "Vital signs",
        "Chest X-ray",
        "ECG",
    ]
