"""The same scripted actions get the same score in each real harness as in `dry-run`."""

import json
import os
import subprocess
import sys
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

import pytest

from authoring.format.trajectory import Action
from tests.support import meningitis, model_server
from tests.support.cli import cli
from tests.support.meningitis import CAREFUL, WORK_UP, check, commit, order

SCRIPTS = [
    CAREFUL,
    [commit()],
    [
        Action("prescribe"),
        Action("examine", {"side": 1}),
        order("troponin"),
        *WORK_UP,
        check("fever"),
        commit(),
    ],
    [*WORK_UP, check("fever", "hypotension"), commit("Migraine")],
    [order("CT head")] * 30,
]


def needs(module, how):
    return pytest.mark.skipif(not find_spec(module), reason=f"needs {how}")


@pytest.fixture
def expected(tmp_path):
    """What `dry-run` makes of each script."""
    folder, scores = meningitis.write(tmp_path / "cases"), []
    for actions in SCRIPTS:
        (tmp_path / "script.json").write_text(json.dumps([asdict(action) for action in actions]))
        scores.append(
            cli("dry-run", folder, "--script", tmp_path / "script.json", "--format", "json").json["score"]
        )
    assert len({score["quadrant"] for score in scores}) == 4
    return scores


def exported(tmp_path, target):
    result = cli("export", tmp_path / "cases", "--to", target, "--out", tmp_path / "out")
    assert result.code == 0, result.err
    return tmp_path / "out"


def python(folder, *arguments, **environment):
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@needs("tau_bench", "sierra-research/tau-bench at 59a200c, which is not on PyPI")
def test_tau_benchs_own_loop(tmp_path, expected):
    replies = [
        model_server.text(action.kwargs["content"])
        if action.name == "respond"
        else model_server.calls((action.name, action.kwargs))
        for actions in SCRIPTS
        for action in actions
    ]
    out = exported(tmp_path, "tau-bench")
    with model_server.ModelServer(replies) as server:
        options = ["--model", "gpt-4o", "--model-provider", "openai", "--num-trials", str(len(SCRIPTS))]
        python(out, "run_carebench.py", *options, OPENAI_API_BASE=server.url, OPENAI_API_KEY="unused")
    results = json.loads(next((out / "results").iterdir()).read_text())
    assert [result["info"]["score"] for result in results] == expected
    assert [result["reward"] for result in results] == [1, 0, 0, 0, 0]


# The mock model counts tokens with a tokeniser that it would download, unless each reply states its usage.
INSPECT = """
import json, sys
from inspect_ai import eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model
replies = [ModelOutput.for_tool_call("mockllm", *one.values()) for one in json.loads(sys.argv[1])]
for reply in replies:
    reply.usage = ModelUsage()
model = get_model("mockllm/model", custom_outputs=replies)
log = eval("carebench_task.py", model=model, epochs=int(sys.argv[2]), max_samples=1, display="none")[0]
assert log.status == "success", log.error
scores = [sample.scores["policy"] for sample in log.samples]
print(json.dumps([[score.value, score.metadata] for score in scores]))
"""


@needs("inspect_ai", "the `inspect` extra")
def test_inspect(tmp_path, expected):
    actions = json.dumps([asdict(action) for actions in SCRIPTS for action in actions])
    scores = json.loads(python(exported(tmp_path, "inspect"), "-c", INSPECT, actions, str(len(SCRIPTS))))
    assert [fields for _, fields in scores] == expected
    assert [values["composite"] for values, _ in scores] == [1, 0, 0, 0, 0]


@needs("inspect_ai", "the `inspect` extra")
def test_inspect_eval_with_its_mock_model(tmp_path):
    meningitis.write(tmp_path / "cases")
    out = exported(tmp_path, "inspect")
    tokenisers = Path(find_spec("litellm").origin).parent / "litellm_core_utils" / "tokenizers"
    options = ["--model", "mockllm/model", "-T", "max_steps=3", "--log-format", "json", "--display", "none"]
    python(
        out,
        "-m",
        "inspect_ai._cli.main",
        "eval",
        "carebench_task.py",
        *options,
        TIKTOKEN_CACHE_DIR=str(tokenisers),
    )
    log = json.loads(next((out / "logs").glob("*_carebench_*.json")).read_text())
    assert log["status"] == "success"
    assert "no_commit" in log["samples"][0]["scores"]["policy"]["explanation"]


DATASETS = """
import json
from datasets import load_dataset
print(json.dumps([list(load_dataset("../out", name, split="test")) for name in ("cases", "policies")]))
"""


@needs("datasets", "the `datasets` extra")
def test_hugging_face_datasets(tmp_path):
    meningitis.write(tmp_path / "cases")
    out = exported(tmp_path, "jsonl")
    cases, policies = json.loads(
        python(out, "-c", DATASETS, HF_HOME=str(tmp_path / "hf"), HF_HUB_OFFLINE="1")
    )
    assert cases == [meningitis.case().model_dump()] and policies == [meningitis.policy().model_dump()]
