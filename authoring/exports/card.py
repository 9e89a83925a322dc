"""The data card of an export, counted from the cases in it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from authoring import __version__
from authoring.format.case import Case
from authoring.format.policy import Policy
from authoring.storage.casefiles import CaseFiles
from authoring.storage.rendering import render_yaml
from authoring.text import plural

_USE = {
    "jsonl": """\
`cases.jsonl` holds what an encounter may reveal, and `policies.jsonl` how each case is marked. Join them on
`id` and `case`. An agent must never see a policy, nor a finding that it has not asked for.

```python
from datasets import load_dataset

cases = load_dataset("path/to/this/folder", "cases", split="test")
policies = load_dataset("path/to/this/folder", "policies", split="test")
```""",
    "inspect": """\
With carebench-author and its `inspect` extra installed, in this folder:

```sh
inspect eval carebench_task.py --model mockllm/model
```""",
    "tau-bench": """\
With carebench-author and sierra-research/tau-bench (commit 59a200c) installed, in this folder:

```sh
python run_carebench.py --model gpt-4o --model-provider openai --num-trials 4
```""",
}
_CREDITS = {
    "PMC-Patients": "Zhao et al., PMC-Patients, 2023. Each case gives its article's PubMed id.",
    "MedChain": "Liu et al., MedChain, github.com/ljwztc/MedChain.",
    "AgentClinic": "Schmidgall et al., AgentClinic, github.com/SamuelSchmidgall/AgentClinic.",
}
_DTYPES = {"string": "string", "integer": "int64", "number": "float64", "boolean": "bool"}


def data_card(target: str, files: Sequence[CaseFiles]) -> str:
    cases = [one.require()[0] for one in files]
    reviewed = sum(bool(one.review and one.review.require().covers(*one.require())) for one in files)
    sources = [
        f"{case.source.dataset} ({case.source.license or 'licence not stated'})"
        if case.source
        else "invented"
        for case in cases
    ]
    datasets = {case.source.dataset for case in cases if case.source}
    credits = "".join(f"\n- {credit}" for dataset, credit in _CREDITS.items() if dataset in datasets)
    return f"""\
{_front_matter() if target == "jsonl" else ""}# {plural(len(cases), "case")} for medical AI agents

Each case is one simulated visit, with a hidden policy that marks the doctor's process as well as the
diagnosis. Exported by carebench-author {__version__}. **Research use only: this is not medical advice.**

## Use

{_USE[target]}

## Contents

| | cases |
|---|---|
| Source and licence | {_counted(sources)} |
| Authored by | {_counted(case.authored_by for case in cases)} |
| Signed off by a reviewer, and unchanged since | {reviewed} |
| Specialty | {_counted(case.specialty for case in cases)} |
| Sex | {_counted(case.patient.sex for case in cases)} |

A case carries the licence of its source, which may forbid commercial use and require credit.{credits}

## Limits

The cases validated without an error. That is a mechanical proof, and does not show that the medicine is
right. Findings marked `added` are not in the source. Published records may be in a model's training data.
The format follows CareBench's description, but these are not its cases, and scores are not comparable.
"""


def _counted(values: Iterable[str]) -> str:
    def as_text(value: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|&]", r"\\\g<0>", " ".join(value.split()))

    return "; ".join(f"{as_text(value)}: {count}" for value, count in Counter(values).most_common())


def _front_matter() -> str:
    """Declares every column's type, which `datasets` cannot infer from nulls and empty lists."""
    schemas = {"cases": Case.model_json_schema(), "policies": Policy.model_json_schema()}
    card = {
        "language": ["en"],
        "license": "other",
        "tags": ["medical", "agents"],
        "configs": [
            {"config_name": name, "data_files": [{"split": "test", "path": f"{name}.jsonl"}]}
            for name in schemas
        ],
        "dataset_info": [
            {"config_name": name, "features": _feature(schema, schema["$defs"])["struct"]}
            for name, schema in schemas.items()
        ],
    }
    return f"---\n{render_yaml(card)}---\n\n"


def _feature(schema: dict[str, Any], sections: dict[str, Any]) -> dict[str, Any]:
    if "anyOf" in schema:  # a value or null
        return _feature(schema["anyOf"][0], sections)
    if "$ref" in schema:
        return _feature(sections[schema["$ref"].rpartition("/")[2]], sections)
    if schema["type"] == "object":
        return {
            "struct": [{"name": key, **_feature(one, sections)} for key, one in schema["properties"].items()]
        }
    if schema["type"] == "array":
        item = _feature(schema["items"], sections)
        return {"list": item.get("dtype") or item.get("struct") or item}
    return {"dtype": _DTYPES[schema["type"]]}
