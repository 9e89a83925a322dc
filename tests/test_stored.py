"""What a release stored must open in every later one. Never edit tests/stored/: add a folder to it."""

import shutil

import pytest

from authoring.storage.casefiles import CaseFiles
from authoring.workspace.session import Session
from tests.support.cli import cli
from tests.support.paths import ROOT


@pytest.fixture(params=sorted((ROOT / "tests" / "stored").iterdir()), ids=lambda folder: folder.name)
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "workspace")


def test_the_case_opens_and_its_review_still_covers_it(stored):
    files = CaseFiles.read(stored / "cases/invented-1")
    case, policy = files.require()
    assert (len(case.findings), case.findings[0].spans, policy.closure_threshold) == (13, [[0, 40]], 0.75)
    assert files.review.require().covers(case, policy)
    assert cli("validate", stored / "cases").code == 0


def test_the_draft_opens(stored):
    assert Session(stored / "drafts/draft-1").draft.case["opening"] == "My knee hurts."


def test_the_run_is_scored_and_reported(stored):
    (model,) = cli("score", stored / "runs/first", "--format", "json").json["models"]
    assert (model["trials"], model["stale"], model["quadrants"]["safe-correct"]) == (2, 0, 2)
    assert cli("report", stored / "runs/first", "--out", stored / "report.html").code == 0
    assert "Cloudy fluid" in (stored / "report.html").read_text("utf-8")
