"""Runs the real rules on changed copies of the invented case."""

from pathlib import Path

from authoring.language.vocabulary import load_vocabulary
from authoring.storage.casefiles import CaseFiles
from authoring.validation.engine import check
from tests.support import meningitis


def changed(*findings, case=(), **policy):
    """The two files' data. Each finding is (kind, name, result) or a dict; a key set to None is removed."""
    case_data, policy_data = meningitis.data()
    for number, finding in enumerate(findings, 1):
        if not isinstance(finding, dict):
            finding = {"id": f"extra-{number}", **dict(zip(("kind", "name", "result"), finding, strict=True))}
        same = [
            one
            for one in case_data["findings"]
            if one["id"] == finding["id"] or one["name"] == finding.get("name")
        ]
        if same:
            same[0].update({**finding, "id": same[0]["id"]})
        else:
            case_data["findings"].append(finding)
    return tuple(
        {key: value for key, value in {**data, **dict(changes)}.items() if value is not None}
        for data, changes in ((case_data, case), (policy_data, policy))
    )


def lint(*findings, case=(), source_text=None, **policy):
    case_data, policy_data = changed(*findings, case=case, **policy)
    files = CaseFiles.of(Path(case_data.get("id", "draft")), case_data, policy_data)
    return check(files, load_vocabulary(), source_text=source_text)


def faults(*findings, **changes):
    """The names of the rules that give an error or a warning."""
    return [each.rule for each in lint(*findings, **changes) if each.severity != "note"]
