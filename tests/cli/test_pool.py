import json

from authoring.storage.casefiles import CaseFiles
from tests.support import meningitis
from tests.support.cli import cli

REPORT = (
    "A 7-year-old girl presented with a two-day history of fever, vomiting and pain in the right lower "
    "abdomen. She had no past medical history and took no medication. On examination her temperature was "
    "38.4 °C and her pulse 118 beats per minute, with guarding in the right iliac fossa. Laboratory tests "
    "showed a white cell count of 17,000/mm3 and a C-reactive protein of 84 mg/L. Urinalysis was normal. "
    "Ultrasound of the abdomen revealed a blind-ended tube of 11 mm. A diagnosis of acute appendicitis was "
    "made, and she had an operation."
)


def write(parent, name, **changes):
    return meningitis.write(
        parent, {**meningitis.CASE, "id": name, **changes}, {**meningitis.POLICY, "case": name}
    )


def test_balance_and_states(tmp_path):
    write(tmp_path, "a", patient={"age": "3 months", "sex": "male", "speaker": "parent"})
    write(tmp_path, "b", findings=[])
    for name in "cd":
        meningitis.sign(write(tmp_path, name))
    CaseFiles.read(tmp_path / "d").with_data(
        policy={**meningitis.POLICY, "case": "d", "closure_threshold": 1}
    ).save()
    result = cli("pool", tmp_path, "--format", "json").json
    assert result["balance"]["state"] == {"draft": 1, "valid": 1, "reviewed": 1, "changed since review": 1}
    assert result["balance"]["age"] == {
        "under 1": 1,
        "1 to 17": 0,
        "18 to 39": 3,
        "40 to 64": 0,
        "65 and over": 0,
    }
    assert result["gaps"][0] == {"by": "sex", "group": "female", "has": 0, "wants": 2, "records": []}
    groups = [gap["group"] for gap in result["gaps"]]
    assert "cardiology" in groups and "infectious diseases" not in groups
    assert "sex female: has 0, should have at least 2" in cli("pool", tmp_path).out


def test_gaps_are_offered_records_that_the_pool_has_not_used(tmp_path):
    write(tmp_path / "cases", "a", source={"dataset": "PMC-Patients", "record": "1-1"})
    rows = [{"patient_uid": f"{number}-1", "title": "Appendicitis", "patient": REPORT} for number in (1, 2)]
    (tmp_path / "records.json").write_text(json.dumps(rows))
    result = cli("pool", tmp_path / "cases", "--dataset", tmp_path / "records.json", "--format", "json").json
    offered = {gap["group"]: [one["record"] for one in gap["records"]] for gap in result["gaps"]}
    assert offered["1 to 17"] == offered["female"] == offered["paediatrics"] == ["2-1"]
    assert offered["65 and over"] == []


def test_no_cases(tmp_path):
    assert cli("pool", tmp_path).code == 2
