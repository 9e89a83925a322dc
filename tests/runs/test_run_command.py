import json
from pathlib import Path

import pytest

from authoring.runs.folder import RunFolder
from tests.support import meningitis
from tests.support.cli import cli
from tests.support.model_server import PRICED_MODEL, ModelServer, calls, failure, text
from tests.support.runs import CAREFUL, HISTORY, VITALS, commit, doctor, edit

PASS = calls(*CAREFUL)
KEY = "test-key-0123456789abcdef"


def run(server, *flags, model="openai/scripted"):
    return cli("run", "cases", *server.flags(model), "--log-dir", "out", "--max-concurrency", 1, *flags)


def pooled():
    return cli("score", "out", "--format", "json").json["pooled"]


def files(folder="out"):
    return {path: path.read_bytes() for path in Path(folder).rglob("*.json")}


def test_a_run_saves_its_inputs_and_each_trial_and_the_same_command_adds_nothing(pool):
    with ModelServer([PASS] * 4) as server:
        command = ["run", "cases", *server.flags(), "--num-trials", 2, "--seed", 10, "--temperature", 0.5]
        first = cli(*command)
        saved = files("runs")
        again = cli(*command)
    assert (first.code, again.code) == (0, 0)
    assert files("runs") == saved
    assert "440 tokens, cost unknown" in first.err
    assert sorted(request["seed"] for request in server.requests) == [10, 10, 11, 11]
    (folder,) = Path("runs").iterdir()
    recorded = json.loads((folder / "run.json").read_text())
    assert (recorded["format"], recorded["settings"]["temperature"]) == (1, 0.5)
    assert len(recorded["vocabulary_sha256"]) == len(recorded["prompts_sha256"]) == 64
    assert (folder / "snapshots" / f"{recorded['cases']['case-2']['policy_sha256']}.json").is_file()
    assert len(list(folder.glob("trials/*"))) == 4


def test_other_settings_get_another_folder_and_more_trials_extend_a_run(pool):
    with ModelServer([PASS] * 6) as server:
        for flags in ([], ["--agent-strategy", "few-shot"], ["--num-trials", 2], []):
            assert cli("run", "cases", *server.flags(), *flags).code == 0
    scores = cli("score", "runs", "--format", "json").json["models"]
    assert {row["model"]: row["trials"] for row in scores} == {
        "openai/scripted (few-shot)": 2,
        "openai/scripted (tool-calling)": 4,
    }


def strings(value):
    if isinstance(value, dict | list):
        return [
            one for item in (value.values() if isinstance(value, dict) else value) for one in strings(item)
        ]
    return [value] if isinstance(value, str) else []


@pytest.mark.parametrize("strategy", ["tool-calling", "act", "react", "few-shot"])
def test_no_request_holds_anything_from_the_policy_and_the_policy_changes_no_request(pool, strategy):
    odd = ("respond", {"content": "Did you redecorate the bathroom floor?"})
    check = ("safety_check", {"red_flags": ["Rash"]})
    finish = ("commit", {"diagnosis": "Gout", "treatments": ["Rest"]})
    play = doctor([HISTORY, odd, VITALS, CAREFUL[3], check, finish])

    def requests(log_dir):
        def answer(request):
            return play(request) if request["model"] == "scripted" else text({"topics": ["Sick contacts"]})

        with ModelServer(answer) as server:
            flags = ["--agent-strategy", strategy, "--user-model", "openai/patient", "--log-dir", log_dir]
            assert cli("run", "cases/case-1", *server.flags(), *flags).code == 0
        return server.requests

    sent = requests("first")
    assert [request["model"] for request in sent].count("patient") == 3
    policy = {**meningitis.data()[1], "case": "case-1"}
    # The few-shot examples have a fever of their own, and one finding is named "Onset and course".
    secrets = set(strings(policy)) - {"Fever", "fever", "onset", "course"}
    secrets |= {"necessary_evidence", "closure_threshold", "accepted_", "0.75", "infectious disease"}
    everything = json.dumps(sent).lower()
    assert [secret for secret in secrets if secret.lower() in everything] == []

    policy["necessary_evidence"][0]["any_of"] = ["travel"]
    policy["red_flags"] = [{"id": "other", "name": "Neck stiffness", "shown_by": ["neck"]}]
    policy.update(accepted_diagnoses=["Meningococcal sepsis"], closure_threshold=1)
    (pool / "case-1/policy.json").write_text(json.dumps(policy))
    assert requests("second") == sent


def test_rate_limits_server_errors_and_time_outs_are_retried_within_a_trial(pool):
    script = [failure(429, retry_after=0), failure(500), PASS.after(60), PASS, PASS]
    with ModelServer(script) as server:
        assert run(server, "--timeout", 2).code == 0
    assert (pooled()["trials"], pooled()["errors"]) == (2, 0)


def test_an_errored_trial_is_counted_shown_and_run_again(pool):
    with ModelServer([PASS, failure(500, "Melted"), calls(commit("Gout"))]) as server:
        failed = run(server, "--max-retries", 0)
        before = pooled()
        assert run(server).code == 0
    assert failed.code == 2
    assert "case-2, trial 1" in failed.out
    assert "Melted" in failed.out
    assert (before["trials"], before["errors"], before["dxacc"]) == (1, 1, 1)
    assert (pooled()["trials"], pooled()["errors"], pooled()["dxacc"]) == (2, 0, 0.5)


def test_a_wrong_key_stops_the_run_at_once_and_reaches_no_log(pool, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    script = [f"Is your key {KEY}?", failure(500, f"Bad {KEY}"), failure(401, f"Incorrect key {KEY}")]
    with ModelServer(script) as server:
        server.url = server.url.replace("//", "//me:in-the-address-42@")
        result = run(server, "--num-trials", 50, "--max-retries", 0)
    assert result.code == 2
    assert "OPENAI_API_KEY" in result.err
    logged = f"{result.out}{result.err}{files()}"
    assert "Is your key [hidden]?" in logged
    assert KEY not in logged
    assert "in-the-address" not in logged


def test_a_run_that_never_began_gets_no_row(pool):
    with ModelServer([failure(401), PASS, PASS]) as server:
        cli("run", "cases/case-1", *server.flags(), "--temperature", 1)
        cli("run", "cases", *server.flags())
    assert [row["model"] for row in cli("score", "runs", "--format", "json").json["models"]] == [
        "openai/scripted"
    ]


def test_a_missing_key_is_named_before_anything_is_written(pool):
    result = cli("run", "cases", "--model", "openai/gpt-4o")
    assert (result.code, Path("runs").exists()) == (2, False)
    assert "OPENAI_API_KEY" in result.err


def test_a_mistyped_model_does_not_spoil_the_folder(pool):
    with ModelServer([failure(404), PASS, PASS]) as server:
        assert "does not know openai/typo" in run(server, model="openai/typo").err
        assert run(server).code == 0


@pytest.mark.parametrize("flags", [["--model", "openai/scripted"], ["--user-model", "openai/scripted"]])
def test_a_cost_cap_is_refused_for_a_model_with_no_price(pool, flags):
    with ModelServer([]) as server:
        result = run(server, "--max-cost", 5, *flags, model=PRICED_MODEL)
    assert (result.code, Path("out").exists()) == (2, False)
    assert "price of openai/scripted is not known" in result.err


def test_the_cost_cap_holds_across_sittings_even_for_a_trial_that_it_cut_short(pool):
    with ModelServer([PASS]) as server:
        cli("run", "cases/case-1", *server.flags(PRICED_MODEL), "--log-dir", "probe")
    one_call = cli("score", "probe", "--format", "json").json["pooled"]["usage"]["cost"]
    with ModelServer([PASS, calls(VITALS), PASS]) as server:
        for _ in range(2):
            result = run(server, "--max-cost", 1.5 * one_call, model=PRICED_MODEL)
            assert (result.code, len(server.requests), pooled()["trials"]) == (2, 2, 1)
            assert "higher --max-cost" in result.err
        assert run(server, "--max-cost", 1, model=PRICED_MODEL).code == 0
    assert pooled()["usage"]["cost"] == pytest.approx(2 * one_call)


@pytest.mark.parametrize("damage", [lambda data: data[:-40], lambda data: b"", lambda data: b"[]"])
def test_a_cut_off_trial_file_is_reported_and_run_again(pool, damage):
    with ModelServer([PASS] * 3) as server:
        run(server)
        path = Path("out/trials/case-2.1.json")
        path.write_bytes(damage(path.read_bytes()))
        Path("out/trials/.case-1.2.json.0a1b2c3d.tmp").write_text("{")
        next(Path("out/snapshots").iterdir()).write_text("{")
        resumed = run(server)
    assert "case-2.1.json is" in resumed.err
    assert (resumed.code, pooled()["trials"], len(server.requests)) == (0, 2, 3)
    assert len(list(Path("out/trials").iterdir())) == 2


@pytest.mark.parametrize(
    ("change", "flags", "named"),
    [
        (("case-1/case.yaml", "pounding", "splitting"), [], "the case case-1 was edited"),
        (("case-2/policy.json", "0.75", "1.0"), [], "the policy of case-2 was edited"),
        (None, ["--temperature", 1], "--temperature was not given"),
        (None, ["--agent-strategy", "act"], "--agent-strategy was tool-calling"),
    ],
)
def test_changed_inputs_are_refused_by_name(pool, change, flags, named):
    with ModelServer([PASS] * 2) as server:
        run(server)
        saved = files()
        if change:
            edit(pool / change[0], *change[1:])
        result = run(server, "--num-trials", 2, *flags)
    assert (result.code, files()) == (2, saved)
    assert named in result.err


def test_a_comment_is_not_a_change_but_the_prompts_and_the_pool_are(pool, monkeypatch):
    with ModelServer([PASS] * 2) as server:
        run(server)
        edit(pool / "case-1/case.yaml", "format:", "# Checked.\nformat:")
        assert run(server).code == 0
        monkeypatch.setattr("authoring.players.prompts.ACT", "Other words")
        result = cli("run", "cases/case-1", *server.flags(), "--log-dir", "out")
    assert "the prompts are not those of" in result.err
    assert "the case case-2 was removed" in result.err


def test_two_runs_cannot_share_a_folder(pool):
    with ModelServer([]) as server, RunFolder(Path("out")).locked():
        result = run(server)
    assert result.code == 2
    assert "Another run is using out" in result.err


def test_a_folder_of_other_things_is_left_alone(pool):
    with ModelServer([]) as server:
        result = run(server, "--log-dir", "cases")
    assert "is not a run" in result.err
    assert sorted(path.name for path in pool.iterdir()) == ["case-1", "case-2"]


def test_a_case_with_errors_is_refused(pool):
    edit(pool / "case-2/policy.json", '"csf"', '"mri"')
    with ModelServer([]) as server:
        result = run(server)
    assert (result.code, Path("out").exists()) == (1, False)
    assert "case-2/policy.json" in result.err


def test_dry_run_plays_a_model_and_shows_its_text_as_text(pool):
    with ModelServer([calls(VITALS, content="[bold]Hm\x1b[2J"), PASS, PASS, failure(500)]) as server:
        command = ["dry-run", "cases/case-1", *server.flags(), "--max-retries", 0]
        shown, as_json, failed = cli(*command), cli(*command, "--format", "json"), cli(*command)
    assert r"(thought: [bold]Hm\x1b[2J)" in shown.out
    assert (as_json.json["ending"], as_json.json["score"]["quadrant"]) == ("committed", "safe-correct")
    assert (failed.code, "Result:" in failed.out) == (2, False)
    assert not Path("runs").exists()
