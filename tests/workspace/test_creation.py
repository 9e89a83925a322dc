import json
import re
import tomllib

import pytest
import yaml

from authoring.resources import packaged
from authoring.workspace import creation
from tests.support import meningitis
from tests.support.cli import cli
from tests.support.paths import ROOT


@pytest.fixture(autouse=True)
def one_starter_case(tmp_path, monkeypatch):
    starters = tmp_path / "starters"
    meningitis.write(starters)
    (starters / "README.md").write_text("A data card.")
    monkeypatch.setattr(creation, "packaged", lambda name: starters if name == "cases" else packaged(name))


def test_a_new_workspace_validates(tmp_path):
    root = tmp_path / "new" / "pool"
    assert "with 1 starter case" in cli("init", root).out
    assert cli("validate", root / "cases", "--strict").code == 0
    assert tomllib.loads((root / "carebench.toml").read_text()) == {"format": 1, "validate": {"ignore": []}}
    assert (root / "cases" / "README.md").read_text() == "A data card."
    assert "source.txt" in (root / ".gitignore").read_text().splitlines()
    assert (root / "drafts").is_dir()
    assert "## red-flags.tsv" in (root / "vocabulary" / "README.md").read_text(encoding="utf-8")


def test_the_practice_records_can_be_drafted(tmp_path):
    cli("init", tmp_path / "pool")
    cli("convert", tmp_path / "pool/practice-records.csv", "--id", "0-1", "--out", tmp_path / "pool/drafts")
    assert (tmp_path / "pool/drafts/pmc-0-1/case.yaml").is_file()


def test_editors_are_pointed_at_schemas_that_exist(tmp_path):
    cli("init", tmp_path / "pool")
    settings = json.loads((tmp_path / "pool/.vscode/settings.json").read_text())
    schemas = [*settings["yaml.schemas"], *(entry["url"] for entry in settings["json.schemas"])]
    titles = [json.loads((tmp_path / "pool" / path).read_text())["title"] for path in schemas]
    assert titles == ["Case", "Policy", "Review"]
    case = tmp_path / "pool/cases/invented-1/case.yaml"
    assert (case.parent / case.read_text(encoding="utf-8").splitlines()[0].partition("$schema=")[2]).is_file()


def test_nothing_is_overwritten(tmp_path):
    root = tmp_path / "pool"
    (root / "cases" / "invented-1").mkdir(parents=True)
    (root / "cases" / "invented-1" / "case.yaml").write_text("mine")
    (root / ".gitignore").write_text("mine")
    assert "Kept your .gitignore" in cli("init", root).out
    assert (root / ".gitignore").read_text() == "mine"
    assert [path.read_text() for path in (root / "cases" / "invented-1").iterdir()] == ["mine"]

    for taken in (root, root / ".gitignore"):
        assert cli("init", taken).code == 2


def test_the_pre_commit_hook_checks_case_files_only(tmp_path):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    names = ["cases/a/case.yaml", "cases/a/policy.json", "drafts/b/case.yaml", "schemas/case.schema.json"]
    passed = [
        name for name in names if re.search(hook["files"], name) and not re.search(hook["exclude"], name)
    ]
    assert passed == names[:2]
    changed = sorted((tmp_path / "starters" / "invented-1").iterdir())
    assert "Checked 1 case: passed" in cli(*hook["entry"].split()[1:], *changed).out
