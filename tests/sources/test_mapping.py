import json

import pytest

from authoring.errors import AuthoringError
from tests.support.records import read

TABLE = "Ward list\nCase no;Age;Sex;Unit;Story;Signs;Answer\n7;0,5;M;Pediatrics;Barking cough;Stridor;Croup\n"


def test_a_table_of_sections(tmp_path):
    mapping = (
        "dataset: Ward cases\nlicence: CC0\nid: case no\nage: Age\nsex: Sex\nspecialty: Unit\n"
        "history: Story\nexam: [Signs]\ndiagnosis: Answer\n"
    )
    [record] = read(tmp_path, TABLE, mapping=mapping)
    assert (record.case_id, record.license, record.specialty) == ("ward-cases-7", "CC0", "paediatrics")
    assert (record.age, record.sex, record.diagnoses) == ("0.5 years", "male", ("Croup",))
    assert [(section.role, record.text_of(section)) for section in record.sections] == [
        ("history", "Barking cough"),
        ("exam", "Stridor"),
        ("diagnosis", "Croup"),
    ]


def test_prose_in_nested_json(tmp_path):
    cases = [
        {"visit": {"notes": ["A 9-year-old girl.", "She limps."]}, "dx": ["Perthes disease"]},
        {"dx": []},
    ]
    record, bad = read(tmp_path, json.dumps(cases), mapping="dataset: Own\ntext: visit.notes\ndiagnosis: dx")
    assert (record.id, record.text, record.age) == ("1", "A 9-year-old girl. She limps.", "9 years")
    assert (record.diagnoses, record.sections) == (("Perthes disease",), ())
    assert str(bad) == "row 2: has no patient text"


def test_an_optional_key_may_be_absent_from_the_first_records(tmp_path):
    cases = [{"story": "Cough."}, {"story": "Rash.", "dx": "Measles"}]
    records = read(tmp_path, json.dumps(cases), mapping="dataset: Own\ntext: story\ndiagnosis: dx")
    assert [record.diagnoses for record in records] == [(), ("Measles",)]


@pytest.mark.parametrize(
    ("mapping", "message"),
    [
        ("dataset: A\ntext: Summary", "no column 'Summary'. Its columns are: Case no, Age"),
        ("dataset: A\nhistroy: Story", r"yaml:2: `histroy` is not a key.*Did you mean `history`"),
        ("dataset: A\ntext: Story\ntext: Signs", "yaml:3: `text` is given twice"),
        ("dataset: A\ntext: Story\nexam: Signs", "both `text` and `exam`"),
        ("dataset: A\ntext:", "needs one name"),
        ("dataset: A\nid: Age", "which column holds the record"),
        ("text: Story", "does not name the dataset"),
        ("format: 2\nnew_key: x", "format 2.*Upgrade"),
        ("dataset: [A", "not valid YAML"),
        ("[" * 5000, "not valid YAML"),
        ("", "not a mapping file"),
    ],
    ids=range(11),
)
def test_a_wrong_mapping_is_explained(tmp_path, mapping, message):
    with pytest.raises(AuthoringError, match=message):
        read(tmp_path, TABLE, mapping=mapping)
