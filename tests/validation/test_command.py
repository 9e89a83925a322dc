"""`validate` as a person runs it: its output, its repairs, its settings and bad input."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

from authoring.sources.reading import read_records
from authoring.workspace import checking
from tests.support import meningitis
from tests.support.cli import cli
from tests.support.linting import changed
from tests.support.paths import ROOT

LEAK = {"opening": "I feel ill. It is bacterial meningitis."}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name="one", *findings, case=(), **policy):
    case_data, policy_data = changed(*findings, case={"id": name, **dict(case)}, **policy)
    return meningitis.write(Path("cases"), case_data, {**policy_data, "case": name})


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def reported(*arguments):
    found = cli("validate", "--format", "json", *(arguments or ["cases"])).json["diagnostics"]
    return [each for each in found if each["severity"] != "note"]


def rules(*arguments):
    return [each["rule"] for each in reported(*arguments)]


def test_the_shared_examples(shared):
    assert cli("validate", "--strict", shared / "example").code == 0
    assert cli("validate", shared / "data" / "requests" / "example-002").code == 0


def test_text_shows_the_line_and_the_fix():
    write(case=LEAK, closure_threshold=1)
    result = cli("validate", "cases")
    assert result.code == 1
    assert result.out.splitlines()[:6] == [
        "cases/one/case.yaml:9:28: error[diagnosis-in-opening] "
        "The opening gives the diagnosis away: 'bacterial meningitis'.",
        "    9 | opening: I feel ill. It is bacterial meningitis.",
        "      |                            ^",
        "  fix: Say what the patient noticed instead, in their own words.",
        "",
        "Checked 1 case: failed, with 1 error.",
    ]


def test_json_has_the_stated_keys():
    write(case=LEAK)
    report = cli("validate", "cases/one/policy.json", "--format", "json").json
    assert (list(report), report["cases"]) == (["cases", "diagnostics"], 1)
    assert list(report["diagnostics"][0]) == ["rule", "severity", "file", "line", "column", "message", "help"]


def test_warnings_fail_only_with_strict():
    write(case={"opening": "Dr Patel sent me."})
    assert (cli("validate", "cases").code, cli("validate", "cases", "--strict").code) == (0, 1)


def test_a_cases_text_cannot_drive_the_terminal_or_the_workflow():
    write(case={"opening": "Ow \x1b[2J.", "a\n::error::50%": "x"})
    for form in ("text", "github"):
        out = cli("validate", "cases", "--format", form).out
        assert "\x1b" not in out and "\n::error::" not in out
    assert out.startswith("::warning file=cases/one/case.yaml,line=9,col=")
    assert "50%25" in out


def test_sarif_locates_each_result():
    write(case=LEAK).parent.rename("my cases")
    (run,) = cli("validate", "my cases", "--format", "sarif").json["runs"]
    result = run["results"][0]
    assert (
        run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"]
        == result["ruleId"]
        == "diagnosis-in-opening"
    )
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20cases/one/case.yaml"},
        "region": {"startLine": 9, "startColumn": 28},
    }


@pytest.mark.skipif(
    "SARIF_SCHEMA" not in os.environ, reason="set SARIF_SCHEMA to OASIS's sarif-schema-2.1.0.json"
)
def test_sarif_is_valid_against_its_schema():
    schema = json.loads(Path(os.environ["SARIF_SCHEMA"]).read_text(encoding="utf-8"))
    clean = write("clean", closure_threshold=1)
    write(case=LEAK, red_flags=[])
    for path in (clean, "cases", Path("cases").absolute()):
        log = cli("validate", path, "--format", "sarif").json
        jsonschema.validate(log, schema, format_checker=jsonschema.FormatChecker())


def test_fix_repairs_keeps_comments_and_is_idempotent():
    folder = write(
        "one",
        ("test", "CT head", "No bleed (Fig. 2) at 19 × 109/L."),
        rejected_diagnoses=["Migraine", "migraine", "Influenza", "MIGRAINE"],
        closure_threshold="75%",
        waivers=[{"rule": "no-red-flags", "reason": "Old."}, {"rule": "placeholder", "reason": "Old."}],
    )
    case, policy = folder / "case.yaml", folder / "policy.json"
    edit(case, "  sex: male", "  # Ask the ward.\n  Gender: M  # as on the chart")
    edit(case, "I feel dreadful.", "so is rib #5")
    first = cli("validate", "cases", "--fix", "--strict")
    assert first.code == 0, first.out
    text, data = case.read_text(encoding="utf-8"), json.loads(policy.read_text())
    assert "# Ask the ward." in text and "# as on the chart" in text and "sex: male" in text
    assert yaml.safe_load(text)["opening"].endswith("so is rib #5")
    assert "No bleed at 19 × 10^9/L." in text
    assert (data["rejected_diagnoses"], data["closure_threshold"]) == (["Migraine", "Influenza"], 0.75)
    assert not data["waivers"]

    before = [(path.read_bytes(), path.stat().st_mtime_ns) for path in (case, policy)]
    assert "Repaired" not in cli("validate", "cases", "--fix").out
    assert [(path.read_bytes(), path.stat().st_mtime_ns) for path in (case, policy)] == before


def test_a_repair_that_cannot_be_saved_hides_nothing(monkeypatch):
    write(case=LEAK, closure_threshold="75%")

    def disk_full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    assert rules("cases", "--fix") == ["diagnosis-in-opening", "check-failed", "invalid-value"]


def test_fix_guesses_nothing():
    folder = write("one", ("test", "Urinalysis", "Protein (-)."), case=LEAK, closure_threshold=75)
    edit(folder / "case.yaml", "I take nothing.", "I take nothing. #check this")
    edit(folder / "policy.json", '["onset"]', '["onsett"]')
    before = [path.read_bytes() for path in sorted(folder.iterdir())]
    assert cli("validate", "cases", "--fix").code == 1
    assert [path.read_bytes() for path in sorted(folder.iterdir())] == before


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
    ],
)
def test_files_as_people_save_them_read_alike(save):
    folder = write(case=LEAK)
    clean = cli("validate", "cases").out
    for path in folder.iterdir():
        path.write_bytes(save(path.read_text(encoding="utf-8")))
    for stray in (".case.yaml.swp", "case.yaml~", "case.yaml.bak", ".DS_Store", "../Thumbs.db"):
        (folder / stray).write_bytes(b"\0\xff")
    assert cli("validate", "cases").out == clean


@pytest.mark.parametrize(
    ("file", "old", "new", "rule", "advice"),
    [
        ("case.yaml", "  sex: male", "\tsex: male", "syntax", "spaces"),
        ("case.yaml", "sex: male", "sex: Female", "invalid-value", "'female'"),
        ("case.yaml", "sex: male", "sex: “male”", "invalid-value", "'male'"),
        ("case.yaml", "format: 1", "format: 1\na: &a [x, x]\nb: [*a, *a]", "syntax", "quotes"),
        ("case.yaml", "format: 1", "format: 1\na: " + "[" * 50_000, "over-limit", "brackets"),
        ("case.yaml", "format: 1", "format: 1\n#" + "x" * 2**20, "over-limit", "Keep only"),
        ("case.yaml", "format: 1", "format: 2\nnew: key", "newer-format", "Upgrade"),
        ("policy.json", '"format"', "“format”", "syntax", "straight"),
        ("policy.json", "0.75", "0,75", "syntax", "point"),
        ("policy.json", "0.75", "75%", "syntax", "0.75"),
        ("policy.json", "0.75", "NaN", "syntax", "ordinary number"),
        ("policy.json", '"format": 1', '"format": 1, "format": 1', "duplicate-key", "Keep one"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_case_gets_one_message_and_hides_no_other(file, old, new, rule, advice):
    edit(write("a") / file, old, new)
    write("b", case=LEAK)
    found = [each for each in reported() if each["rule"] != "near-duplicate"]
    assert [each["rule"] for each in found] == [rule, "diagnosis-in-opening"]
    assert advice in found[0]["help"]


def test_a_missing_or_misnamed_file():
    folder = write()
    (folder / "case.yaml").rename(folder / "case.yml")
    assert [(each["rule"], each["help"]) for each in reported()] == [
        ("missing-file", "Rename case.yml to case.yaml.")
    ]


def test_links_in_a_loop():
    write()
    Path("cases/loop").symlink_to("loop")
    Path("cases/one/up").symlink_to("..")
    assert rules() == ["unreadable-file"]


@pytest.mark.parametrize("path", ["nowhere", "empty"])
def test_no_case_is_never_a_success(path):
    Path("empty").mkdir()
    result = cli("validate", path, "--format", "json")
    assert (result.code, result.out) == (2, "")
    assert path in result.err and "fix:" in result.err


def test_the_pool_rules_report_the_later_case_once():
    source = {"dataset": "d", "record": "1", "license": "CC0"}
    findings = [{**one, "added": True} for one in meningitis.CASE["findings"]]
    for name in "ab":
        write(name, case={"source": source, "findings": findings})
    write("c", case={"opening": "Quite another way to begin."})
    write("d", waivers=[{"rule": "near-duplicate", "reason": "A variant."}])
    found = [(each["file"], each["rule"]) for each in reported()]
    assert found == [("cases/b/case.yaml", "duplicate-source"), ("cases/c/case.yaml", "near-duplicate")]


def test_output_is_the_same_with_any_number_of_workers(monkeypatch):
    monkeypatch.setattr(checking, "_CASES_PER_WORKER", 2)
    monkeypatch.setattr(checking, "_BATCH", 2)
    for number in range(7):
        write(f"case-{number}", case=LEAK if number % 2 else {})
    assert cli("validate", "cases", "--workers", "3").out == cli("validate", "cases", "--workers", "1").out


def test_output_is_the_same_on_every_run_and_no_heavy_library_is_imported():
    write(
        "one",
        ("exam", "Skin", "Afebrile and bradycardic (Fig. 1). Dr Ho, 3 May 2020."),
        case=LEAK,
        closure_threshold=0.1,
    )
    runs = [
        subprocess.run(
            [sys.executable, "-X", "importtime", "-m", "authoring", "validate", "cases"],
            env={**os.environ, "PYTHONHASHSEED": seed, "PYTHONPATH": str(ROOT)},
            capture_output=True,
            text=True,
        )
        for seed in "12"
    ]
    assert runs[0].stdout == runs[1].stdout and "weak-threshold" in runs[0].stdout
    imported = {line.rpartition("|")[2].strip() for line in runs[0].stderr.splitlines()}
    assert "yaml" in imported and not imported & {"litellm", "textual"}


def test_numbers_are_checked_against_a_dataset():
    Path("records.csv").write_text(
        "patient_uid,patient\n1-1,A man of 19 had a CRP of 240 mg/L.\n2-1,Another.\n"
    )
    record = next(read_records(Path("records.csv")))
    source = {"dataset": record.dataset, "record": record.id, "license": "CC0", "sha256": record.sha256}
    findings = [{**one, "added": True} for one in meningitis.CASE["findings"]]
    findings.append({"id": "crp", "kind": "test", "name": "CRP", "result": "420 mg/L.", "spans": [[0, 34]]})
    write(case={"source": source, "findings": findings})
    assert rules() == []
    assert rules("cases", "--source", "records.csv") == ["number-not-in-source"]
    assert cli("validate", "cases", "--source", "gone.csv").code == 2


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("", ["person-name", "diagnosis-in-opening"]),
        ('ignore = ["privacy"]', ["diagnosis-in-opening"]),
        ('select = ["person-name"]', ["person-name"]),
        ('select = ["privacy", "leaks"]\nignore = ["person-name"]', ["diagnosis-in-opening"]),
        ('select = ["person-name"]\nignore = ["privacy"]', ["person-name"]),
    ],
)
def test_a_workspace_chooses_rules(settings, expected):
    write(case={"opening": "Dr Patel wonders about bacterial meningitis or migraine."})
    Path("carebench.toml").write_text(f"[validate]\n{settings}\n", encoding="utf-16")
    assert rules() == expected


def test_structure_is_checked_whatever_is_selected():
    write(closure_threshold=None)
    Path("carebench.toml").write_text("[validate]\nselect = []\n")
    assert rules() == ["missing-key"]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ('[validate]\nignore = ["persn-name"]', "Did you mean 'person-name'?"),
        ('[validate]\nignore = ["missing-key"]', "cannot be ignored"),
        ('[validate]\nignore = "privacy"', "should be a list"),
        ('[validate]\nignor = ["privacy"]', "Did you mean 'ignore'?"),
        ('ignore = ["privacy"]', "under the heading [validate]"),
        ("[validate]\nignore = [“privacy”]", "line 2"),
        ("format = 2", "newer than format 1"),
    ],
)
def test_bad_settings_are_refused_by_name(settings, words):
    write()
    Path("carebench.toml").write_text(settings, encoding="utf-8")
    result = cli("validate", "cases")
    assert result.code == 2
    assert "carebench.toml" in result.err and words in result.err


def test_fix_gives_a_text_its_end_back_before_editing_it():
    folder = meningitis.write(Path("cases"), *changed(("exam", "Chest wall", "HERE")))
    path = folder / "case.yaml"
    path.write_text(path.read_text("utf-8").replace("HERE", "Tender (Fig. 2) over rib #5 only."), "utf-8")
    assert cli("validate", "cases", "--fix", "--strict").code == 0
    assert yaml.safe_load(path.read_text("utf-8"))["findings"][-1]["result"] == "Tender over rib #5 only."


def test_fix_writes_out_a_treatment_given_by_name_alone():
    folder = meningitis.write(Path("cases"), *changed(contraindicated_treatments=["Warfarin"]))
    assert '{"name": "Warfarin"}' in cli("validate", "cases").out
    assert cli("validate", "cases", "--fix").code == 0
    policy = json.loads((folder / "policy.json").read_text("utf-8"))
    assert policy["contraindicated_treatments"] == [{"name": "Warfarin"}]


def test_a_path_that_leaves_a_workspace_does_not_take_its_settings(monkeypatch):
    meningitis.write(Path("theirs"), *changed(case=LEAK))
    Path("carebench.toml").write_text("format = 1\n")
    Path("mine").mkdir()
    Path("mine/carebench.toml").write_text('[validate]\nselect = ["privacy"]\n')
    monkeypatch.chdir("mine")
    assert rules("../theirs") == ["diagnosis-in-opening"]


def test_a_folder_that_may_not_be_opened_hides_nothing(monkeypatch):
    meningitis.write(Path("cases"), *changed(case=LEAK))
    locked = Path("cases/locked").absolute()
    locked.mkdir()

    def refusing(real):
        def call(path=".", *others, **options):
            inside = isinstance(path, str | Path) and Path(path).absolute().is_relative_to(locked)
            if inside and not (real.__name__.endswith("stat") and Path(path).absolute() == locked):
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return real(path, *others, **options)

        return call

    for name in ("stat", "lstat", "scandir", "listdir"):  # Modes alone do not stop root.
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    assert set(rules("cases")) == {"diagnosis-in-opening", "unreadable-file"}
