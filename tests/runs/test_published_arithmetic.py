"""Saved runs built to published counts, through the real encounter, scorer and `score` command."""

import csv
from collections import defaultdict

from tests.support.cli import cli
from tests.support.runs import CAREFUL, CHECK, commit, save_run, write_pool

WRONG = [commit("Gout")]


def test_tau_bench_airline_rewards_give_its_published_pass_k(shared, tmp_path):
    scripts = defaultdict(list)
    with (shared / "data/tau-bench-airline-rewards.tsv").open() as file:
        for row in csv.DictReader(file, delimiter="\t"):
            scripts[f"case-{int(row['task_id']) + 1}"].append(CAREFUL if float(row["reward"]) else WRONG)
    run = save_run(tmp_path / "run", write_pool(tmp_path / "cases", 50), scripts)
    pooled = cli("score", run, "--format", "json").json["pooled"]
    for curve in ("pass_outcome", "pass_composite"):
        assert [round(value, 3) for value in pooled[curve].values()] == [0.420, 0.273, 0.220, 0.200]


def test_carebench_counts_give_its_published_b_lcr(tmp_path):
    """This checks our arithmetic. It does not reproduce their experiment."""
    counts = [(24, 0, 24), (15, 1, 11), (13, 3, 5), (11, 2, 9), (3, 0, 3)]
    cases = write_pool(tmp_path / "cases")
    for model, (correct, safe, unchecked) in enumerate(counts):
        scripts = (
            [CAREFUL] * safe + [[commit()]] * unchecked + [[CHECK, commit()]] * (correct - safe - unchecked)
        )
        scripts += [WRONG] * (200 - correct)
        save_run(tmp_path / f"runs/{model}", cases, {"case-1": scripts}, model=f"model-{model}")
    result = cli("score", tmp_path / "runs", "--format", "json").json
    assert [(row["trials"], row["correct"]) for row in result["models"]] == [(200, one[0]) for one in counts]
    assert [round(row["blcr"], 3) for row in result["models"]] == [1.000, 0.733, 0.385, 0.818, 1.000]
    assert round(result["pooled"]["blcr"], 3) == 0.788
    assert result["pooled"]["lcr"] == 60 / 66
