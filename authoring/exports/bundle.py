"""The files of each kind of export."""

import json
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from authoring.exports.card import data_card
from authoring.language.vocabulary import Vocabulary
from authoring.resources import packaged
from authoring.storage.casefiles import CaseFiles
from authoring.storage.writing import Content

Target = Literal["tau-bench", "inspect", "jsonl"]


def bundle(target: Target, cases: Sequence[CaseFiles], vocabulary: Vocabulary) -> dict[str, Content]:
    """Each file's content, by its path inside the export. A record's own text is never among them."""
    files: dict[str, Content] = {"README.md": data_card(target, cases)}
    for table in sorted(vocabulary.extension.glob("*.tsv")) if vocabulary.extension else ():
        files[f"vocabulary/{table.name}"] = table.read_bytes()
    if target == "jsonl":
        models = [case.require() for case in cases]
        files["cases.jsonl"] = _lines([case for case, _ in models])
        files["policies.jsonl"] = _lines([policy for _, policy in models])
        return files
    # The export is a workspace of its own, so that it is scored with the same vocabulary anywhere.
    files["carebench.toml"] = "format = 1\n"
    for program in sorted((packaged("harnesses") / target).glob("*.py")):
        files[program.name] = program.read_bytes()
    for case in cases:
        for document in (case.case, case.policy, case.review):
            if document:
                files[f"cases/{case.require()[0].id}/{document.path.name}"] = document.text
    return files


def _lines(models: Sequence[BaseModel]) -> str:
    """Defaults are spelled out, so that every row has every column."""
    return "".join(json.dumps(model.model_dump(mode="json")) + "\n" for model in models)
