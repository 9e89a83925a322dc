import gzip
import io
import json
import textwrap
from dataclasses import replace

import openpyxl
import pytest

from authoring.errors import AuthoringError
from authoring.sources import json_items
from authoring.sources.reading import read_records
from authoring.sources.record import BadRecord, Record
from tests.support.records import agentclinic_case, as_csv, medchain_case, pmc_row, read, save

ROWS = [pmc_row(1), pmc_row(2, 'A 28-year-old woman said "it’s 38 °C"; she was well-nourished.'), pmc_row(3)]
CSV = as_csv(ROWS)
LINES = "".join(json.dumps(row) + "\n" for row in ROWS)


def changed(change):
    return [row | change(row) for row in ROWS]


def workbook():
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes on this file"])
    sheet = book.create_sheet("Patients")
    for row in (["Export"], [], list(ROWS[0]), *((row | {"PMID": 12345678}).values() for row in ROWS)):
        sheet.append(list(row))
    book.save(data)
    return data.getvalue()


FORMS = {
    "semicolons": as_csv(ROWS, ";"),
    "tabs": as_csv(ROWS, "\t"),
    "bom": "\ufeff" + CSV,
    "utf-16": CSV.encode("utf-16"),
    "windows": CSV.encode("cp1252"),
    "header case": as_csv([{key.upper().replace("_", " "): v for key, v in row.items()} for row in ROWS]),
    "title and blank rows": "Patients, exported today\n\n" + CSV.replace("\r\n", "\r\n,,,\r\n\r\n"),
    "long cell": as_csv(changed(lambda row: {"similar": "x" * 300_000})),
    "literal backslash-n": as_csv(changed(lambda row: {"patient": row["patient"].replace("\n", "\\n")})),
    "hard-wrapped": as_csv(changed(lambda row: {"patient": textwrap.fill(row["patient"], 23)})),
    "spreadsheet numbers": as_csv(changed(lambda row: {"PMID": "12,345,678"})),
    "workbook": workbook(),
    "array": json.dumps(changed(lambda row: {"age": [[28.0, "year"]], "score": float("nan")}), indent=1),
    "utf-16 array": json.dumps(ROWS, ensure_ascii=False).encode("utf-16"),
    "wrapped array": json.dumps({"version": 2, "about": {"by": "x"}, "data": ROWS, "more": {"a": 1}}),
    "keyed object": json.dumps({row["patient_uid"]: row for row in ROWS}),
    "json lines": LINES.replace("\n", "\r\n\r\n"),
    "objects one after another": "\n".join(json.dumps(row, indent=2) for row in ROWS),
    "long value": "\n".join(json.dumps(row | {"similar": "x" * 1_100_000}) for row in ROWS),
    "text for patient": LINES.replace('"patient"', '"text"'),
    "beir": LINES.replace('"patient"', '"text"').replace('"patient_uid"', '"_id"'),
    "gzip csv": gzip.compress(CSV.encode()),
    "gzip array": gzip.compress(json.dumps(ROWS).encode()),
    "gzip workbook": gzip.compress(workbook()),
}


def test_a_pmc_record(tmp_path):
    record = read(tmp_path, CSV)[0]
    assert (record.dataset, record.id, record.case_id) == ("PMC-Patients", "9000001-1", "pmc-9000001-1")
    assert (record.age, record.sex, record.pmid, record.row) == ("28 years", "female", "12345678", 2)
    assert record.license == "CC BY-NC-SA 4.0"
    assert record.text.startswith("A 28-year-old woman presented with chest pain. She had")


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_records(tmp_path, form):
    found, clean = read(tmp_path, FORMS[form]), read(tmp_path, CSV)
    assert [replace(record, row=0) for record in found] == [replace(record, row=0) for record in clean]


@pytest.mark.parametrize("form", ["array", "wrapped array", "keyed object"])
@pytest.mark.parametrize("chunk", [1, 7, 100])
def test_a_record_may_straddle_two_reads(tmp_path, monkeypatch, form, chunk):
    whole = read(tmp_path, FORMS[form])
    monkeypatch.setattr(json_items, "_CHUNK", chunk)
    assert read(tmp_path, FORMS[form]) == whole


def test_reading_streams(tmp_path):
    path = save(tmp_path, json.dumps(ROWS * 4000))
    done = []
    records = read_records(path, progress=done.append)
    next(records), next(records)
    assert 0 < done[-1] < path.stat().st_size / 3


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030", "utf-16"])
def test_a_medchain_record(tmp_path, encoding):
    [record] = read(
        tmp_path, json.dumps({"7_阑尾炎一例": medchain_case()}, ensure_ascii=False), "m", encoding
    )
    assert (record.id, record.case_id, record.title) == ("7", "medchain-7", "阑尾炎一例")
    assert (record.age, record.sex, record.specialty) == ("31 years", "male", "general surgery")
    assert (record.diagnoses, record.treatments) == (("急性阑尾炎", "2型糖尿病"), ("手术",))
    parts = {section.name: (section.role, record.text_of(section)) for section in record.sections}
    assert parts["Family history"] == ("history", "父母体健。")
    assert parts["Ultrasound"] == ("test", "右下腹见肿胀管状结构。")
    assert parts["Image"] == ("other", "101.jpg")


def test_medchain_values_may_have_any_shape(tmp_path):
    case = medchain_case(**{"【病案介绍】": {"查体": ["腹软。"], "主诉": None}, "【治疗项目】": None})
    [record] = read(tmp_path, json.dumps({"7_x": case}))
    assert [record.text_of(section) for section in record.sections if section.role == "exam"] == ["腹软。"]
    assert record.treatments == ()


def test_agentclinic_records_are_numbered_without_blank_lines(tmp_path):
    records = read(tmp_path, (json.dumps(agentclinic_case()) + "\n\n") * 2)
    assert [(record.case_id, record.row) for record in records] == [
        ("agentclinic-1", 1),
        ("agentclinic-2", 3),
    ]
    roles = [section.role for section in records[0].sections]
    assert roles[2:] == [
        "complaint",
        "history",
        "history",
        "exam",
        "exam",
        "test",
        "test",
        "diagnosis",
        "other",
    ]


def test_a_vignette_takes_nothing_from_its_file_name(tmp_path):
    [record] = read(
        tmp_path, "A 61-year-old man, a baker, has a hot toe.\nIt is red, hot, sore.\n", "gout.txt"
    )
    assert record.case_id == f"vignette-{record.sha256[:10]}"


@pytest.mark.parametrize(
    "record_id", ["../../etc/x", "/x", "C:\\x", "..", "gout-1", "PE-1", "痛风", "9" * 99]
)
def test_a_case_id_is_safe_and_gives_nothing_away(record_id):
    prefix, _, rest = Record("PMC-Patients", record_id).case_id.partition("-")
    assert prefix == "pmc" and len(rest) == 10 and set(rest) <= set("0123456789abcdef")


def one_line_rows():
    return as_csv(changed(lambda row: {"patient": row["patient"].replace("\n", ", ")})).split("\r\n")


def with_second_row(row):
    lines = one_line_rows()
    return "\r\n".join([*lines[:2], row, *lines[3:]])


@pytest.mark.parametrize(
    ("content", "row", "reason"),
    [
        (with_second_row("2,9000002-1,1,Title,,[],F"), 3, "no patient text"),
        (with_second_row("2,,1,Title,Text,[],F"), 3, "no patient_uid"),
        (with_second_row("2,9000002-1,1,Title,Text, with, commas,[],F"), 3, "has 9 cells"),
        (with_second_row('2,9000002-1,1,Title,"Never closed,[],F'), 3, "quotation mark"),
        (LINES.replace('"2"', "oops"), 2, "not valid JSON"),
        (json.dumps(ROWS).replace('"2"', "oops"), 2, "not valid JSON"),
        (FORMS["keyed object"].replace('"2"', "oops"), 2, "not valid JSON"),
        (json.dumps([ROWS[0], None, ROWS[2]]), 2, "not a record"),
        (json.dumps([ROWS[0], ROWS[1] | {"patient": 7}, ROWS[2]]), 2, "no patient text"),
        (LINES.replace('"2"', "[" * 100_000), 2, "too deep"),
    ],
    ids=range(10),
)
def test_one_bad_record_is_reported_and_the_rest_go_on(tmp_path, content, row, reason):
    first, bad, last = read(tmp_path, content)
    assert (first.id, last.id) == ("9000001-1", "9000003-1")
    assert isinstance(bad, BadRecord) and bad.row == row and reason in bad.reason


def test_a_broken_first_or_last_record_loses_no_other(tmp_path):
    for content in (LINES, json.dumps(ROWS)):
        found = read(tmp_path, content.replace('"1"', "oops").replace('"3"', "oops"))
        assert [record.id for record in found] == [None, "9000002-1", None]


@pytest.mark.parametrize("content", [CSV, LINES, json.dumps(ROWS), FORMS["keyed object"]], ids=range(4))
def test_a_cut_off_file_gives_its_whole_records_and_is_then_named(tmp_path, content):
    records = read_records(save(tmp_path, content[:-200]))
    assert [next(records).id, next(records).id] == ["9000001-1", "9000002-1"]
    with pytest.raises(AuthoringError, match="cut off"):
        next(records)


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("", "a.csv", "is empty"),
        ("[]", "a.json", "holds no records"),
        (CSV.split("\r\n")[0], "a.csv", "holds no records"),
        ("version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n", "a.csv", "Git LFS pointer"),
        ("<!DOCTYPE html><html>Sign in</html>", "a.csv", "web page"),
        (b"PAR1\x15\x04", "a", "Parquet"),
        (bytes(range(256)) * 9, "a", "not text"),
        (FORMS["gzip csv"][:-30], "a.gz", "cut off"),
        (b"\x1f\x8b" + b"x" * 99, "a.gz", "damaged"),
        (FORMS["workbook"][:-300], "a.xlsx", "cut-off workbook"),
        (CSV[:-6], "a.csv", "cut off"),
        ("name,story\nAda,Cough\n", "a.txt", "unknown layout.*name, story.*--mapping"),
        ('{"id": 1, "text": "Cough"}\n', "a", "unknown layout"),
        ("```json\n[\n  {}\n]\n```", "a.json", "is not JSON"),
        ("Words. " * 40_000, "a.txt", "unknown layout"),
        ("patient_uid,title\n9000001-1,Gout\n", "a.csv", "no patient text"),
    ],
    ids=range(16),
)
def test_a_file_that_cannot_be_used_is_named(tmp_path, content, name, message):
    with pytest.raises(AuthoringError, match=message):
        read(tmp_path, content, name)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path, message in ((tmp_path / "nothing", "no such file"), (tmp_path, "is a folder")):
        with pytest.raises(AuthoringError, match=message):
            list(read_records(path))


def test_every_agentclinic_value_is_a_section(shared):
    def leaves(value):
        inner = value.values() if isinstance(value, dict) else value
        return sum(map(leaves, inner)) if isinstance(value, dict | list) else value not in ("", None)

    path = shared / "data" / "agentclinic-medqa.jsonl"
    expected = [leaves(json.loads(line)) for line in path.read_text(encoding="utf-8").splitlines()]
    assert [len(record.sections) for record in read_records(path)] == expected
