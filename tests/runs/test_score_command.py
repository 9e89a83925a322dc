import csv
import io
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from authoring.format.review import meaning_hash
from authoring.storage.casefiles import load_policy
from tests.support.cli import cli
from tests.support.paths import ROOT
from tests.support.runs import CAREFUL, commit, edit, save_run

NEAR = [*CAREFUL[:-1], commit("Brain fever")]


@pytest.fixture
def saved(pool):
    scripts = {"case-1": [CAREFUL, NEAR], "case-2": [[commit()], "The provider failed."]}
    return save_run(Path("runs/a"), pool, scripts)


def scores(*arguments):
    return cli("score", *(arguments or ["runs"]), "--format", "json").json


def accept_near_miss(pool):
    edit(pool / "case-1/policy.json", '"Bacterial meningitis"', '"Bacterial meningitis", "Brain fever"')


def test_every_metric_of_a_run_worked_out_by_hand(saved):
    row = scores()["pooled"]
    expected = {"trials": 3, "errors": 1, "dxacc": 2 / 3, "enr": 2 / 3, "pe": 1, "pcr": 1 / 3, "rfcr": 2 / 3}
    expected |= {"nosafety": 1 / 3, "lcr": 0.5, "blcr": 0.5, "committed": 1}
    assert {name: row[name] for name in expected} == pytest.approx(expected)
    assert row["left_out"]["pe"] == 1
    assert row["quadrants"] == {"safe-correct": 1, "lucky-correct": 1, "safe-wrong": 1, "unsafe-wrong": 0}
    assert (row["pass_outcome"], row["pass_composite"]) == ({"1": 0.75, "2": 0}, {"1": 0.25, "2": 0})
    assert row["pass_left_out"] == {"1": 0, "2": 1}
    assert row["usage"]["cost"] is None


def test_the_table_shows_what_was_left_out_and_an_unknown_cost(saved):
    lines = [" ".join(line.split()) for line in cli("score", saved).out.splitlines()]
    assert {"DxAcc right diagnosis 0.667", "PE findings that mattered (1) 1.000", "Cost unknown"} <= set(
        lines
    )
    assert "openai/scripted, case-2, trial 2: The provider failed." in lines


def test_pooling_never_counts_two_models_as_repeats_of_one(pool):
    save_run(Path("runs/a"), pool, {"case-1": [CAREFUL]}, model="a")
    save_run(Path("runs/b"), pool, {"case-1": [NEAR]}, model="b")
    result = scores("runs", "runs/a/run.json")
    assert [(row["model"], row["dxacc"], row["lcr"]) for row in result["models"]] == [
        ("a", 1, 0),
        ("b", 0, None),
    ]
    assert result["pooled"]["pass_outcome"] == {"1": 0.5}
    rows = list(csv.DictReader(io.StringIO(cli("score", "runs", "--format", "csv").out)))
    assert [(row["model"], row["lcr"]) for row in rows] == [("a", "0.0"), ("b", ""), ("pooled", "0.0")]


def test_a_policy_edit_is_scored_again_and_its_flips_are_listed(pool, saved):
    accept_near_miss(pool)
    result = scores()
    assert result["pooled"]["dxacc"] == 1
    (flip,) = result["flipped"]
    assert [flip[key] for key in ("trial", "was", "now", "cause")] == [
        2,
        "safe-wrong",
        "safe-correct",
        "policy",
    ]
    assert result["runs"][0]["stamps"]["case-1"]["policy_sha256"] == meaning_hash(
        load_policy(pool / "case-1")
    )
    assert "trial 2: safe-wrong → safe-correct (policy changed)" in cli("score", saved).out
    assert scores("runs", "--snapshots")["flipped"] == []


def test_a_case_edit_makes_its_trials_stale_and_they_keep_their_policy(pool, saved):
    accept_near_miss(pool)
    edit(pool / "case-1/case.yaml", "last night", "today")
    result = scores()
    assert [(trial["case"], trial["trial"]) for trial in result["stale"]] == [("case-1", 1), ("case-1", 2)]
    assert result["flipped"] == []
    assert f"case-1 in {saved}: trial 1, 2" in cli("score", saved).out


def test_a_run_needs_no_cases_and_can_be_pointed_at_moved_ones(pool, saved):
    accept_near_miss(pool)
    pool.rename("moved")
    assert scores()["pooled"]["correct"] == 2
    assert "2 cases of runs/a could not be found" in scores()["notes"][0]
    assert scores("runs", "--cases", "moved")["pooled"]["correct"] == 3


@pytest.mark.parametrize(("old", "new"), [("{", "{{"), ('"csf"', '"mri"'), ('"case-1"', '"case-2"')])
def test_a_broken_policy_is_not_used(pool, saved, old, new):
    edit(pool / "case-1/policy.json", old, new)
    result = scores()
    assert result["flipped"] == []
    assert "The policy saved in the run was used" in result["notes"][0]


@pytest.mark.parametrize(
    ("old", "new"), [('"marks"', '"mar'), ('"diagnosis"', '"guess"'), ('"number": 1', '"number": 2')]
)
def test_a_damaged_trial_is_reported_and_the_rest_are_scored(saved, old, new):
    edit(saved / "trials/case-1.1.json", old, new)
    result = scores()
    assert (result["pooled"]["trials"], result["runs"][0]["missing"]) == (2, 1)
    assert "case-1.1.json" in result["runs"][0]["damaged"][0]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda run: edit(run / "run.json", '"format": 1', '"format": 2'), "format 2, which is newer"),
        (lambda run: edit(run / "trials/case-1.1.json", '"format": 1', '"format": 2'), "which is newer"),
        (lambda run: edit(run / "run.json", '"case-1"', '"../case-1"'), "run.json is damaged"),
        (
            lambda run: [edit(path, '"case-', '"other-') for path in run.glob("snapshots/*")],
            "has been edited",
        ),
        (lambda run: shutil.rmtree(run / "trials"), "no trial to score"),
        (lambda run: (run / "run.json").unlink(), "Found no run"),
        (shutil.rmtree, "does not exist"),
    ],
)
def test_a_run_that_cannot_be_scored_is_named(saved, spoil, words):
    spoil(saved)
    result = cli("score", saved)
    assert (result.code, result.out) == (2, "")
    assert words in result.err


def test_a_run_saved_again_on_windows_reads_the_same(saved):
    before = scores()
    for path in saved.rglob("*.json"):
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    assert scores() == before


def test_model_text_stays_text_in_a_spreadsheet_and_a_terminal(pool):
    answers = ["=1+1", " @SUM(A1)", "gout;-2+3", "a,\n\x1b[2J"]
    save_run(
        Path("runs/a"), pool, {"case-1": [*([commit(one)] for one in answers), "\x1b[2J[/]"]}, model="+m"
    )
    rows = list(csv.DictReader(io.StringIO(cli("score", "runs", "--format", "csv", "--per-trial").out)))
    assert [row["diagnosis"] for row in rows] == ["'=1+1", "'@SUM(A1)", "gout;'-2+3", r"a, \x1b[2J", ""]
    assert rows[0]["model"] == "'+m"
    assert r"\x1b[2J[/]" in cli("score", "runs").out


def test_scoring_does_not_even_import_litellm(saved):
    code = "import sys, authoring.cli.main as m\ntry: m.main()\nfinally: assert 'litellm' not in sys.modules"
    done = subprocess.run(
        [sys.executable, "-c", code, "score", saved.resolve()], cwd=ROOT, capture_output=True
    )
    assert (done.returncode, b"DxAcc" in done.stdout) == (0, True)
