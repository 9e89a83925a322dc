import json
from dataclasses import asdict

import pytest

from authoring.validation.probes import PROBES
from tests.support import meningitis
from tests.support.cli import cli
from tests.support.linting import changed


@pytest.fixture
def folder(tmp_path):
    return meningitis.write(tmp_path)


def script(tmp_path, actions):
    path = tmp_path / "script.json"
    path.write_text(
        actions if isinstance(actions, str) else json.dumps([asdict(action) for action in actions])
    )
    return path


def test_transcripts_and_a_verdict_for_each_probe(folder):
    result = cli("dry-run", folder)
    verdicts = result.out.split("── Verdicts")[1]
    assert result.code == 0 and all(f"pass    {probe} " in verdicts for probe in PROBES)
    assert "order_test: Lumbar puncture" in result.out and "Cloudy fluid" in result.out
    assert "A doctor may skip Neck stiffness and still pass." in verdicts


def test_a_failed_probe_exits_1_and_says_why(tmp_path):
    folder = meningitis.write(tmp_path, {**meningitis.CASE, "opening": "Bacterial meningitis."})
    result = cli("dry-run", folder, "--format", "json")
    assert (result.code, result.json["proven"]) == (1, False)
    assert [probe["probe"] for probe in result.json["probes"] if probe["verdict"] != "pass"] == ["parrot"]


def test_a_script_as_json(folder, tmp_path):
    result = cli("dry-run", folder, "--script", script(tmp_path, meningitis.CAREFUL), "--format", "json")
    assert (result.code, result.json["ending"], result.json["score"]["quadrant"]) == (
        0,
        "committed",
        "safe-correct",
    )
    assert result.json["steps"][2] == {
        "action": {"name": "examine", "kwargs": {"request": "neck stiffness"}},
        "observation": "Neck stiffness: He cannot bring his chin to his chest.",
        "disclosed": ["neck"],
    }


def test_a_script_that_runs_out_and_holds_escape_codes(folder, tmp_path):
    result = cli("dry-run", folder, "--script", script(tmp_path, [meningitis.say("\x1b[31m[bold]Hello[/]")]))
    assert "Ending: step_limit" in result.out and "\\x1b[31m[bold]Hello[/]" in result.out


@pytest.mark.parametrize(
    ("text", "words"), [("[{", "script.json:1:3"), ("{}", "not a list"), ("[1]", "action 1")]
)
def test_a_bad_script(folder, tmp_path, text, words):
    result = cli("dry-run", folder, "--script", script(tmp_path, text))
    assert (result.code, result.out) == (2, "") and words in result.err


def test_a_draft_is_not_played(tmp_path):
    result = cli("dry-run", meningitis.write(tmp_path, policy_data={"format": 1, "case": "invented-1"}))
    assert result.code == 1 and "policy.json:1:1: error:" in result.err
    assert cli("dry-run", tmp_path / "absent").code == 2


def test_a_leak_that_no_probe_sees_leaves_the_case_unproven(tmp_path):
    folder = meningitis.write(tmp_path, *changed(("test", "MRI brain", "It shows bacterial meningitis.")))
    result = cli("dry-run", folder, "--format", "json")
    assert (result.code, result.json["proven"]) == (1, False)
    assert {probe["verdict"] for probe in result.json["probes"]} == {"pass"}
    assert "gives the diagnosis away" in result.err
