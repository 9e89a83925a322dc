import json

import pytest

from authoring import api
from tests.support import meningitis
from tests.support.cli import cli


def export(tmp_path, target):
    return cli("export", tmp_path / "cases", "--to", target, "--out", tmp_path / "out")


@pytest.mark.parametrize("target", ["tau-bench", "inspect", "jsonl"])
def test_a_case_with_an_error_is_refused(tmp_path, target):
    meningitis.write(tmp_path / "cases", {**meningitis.CASE, "opening": "I have bacterial meningitis."})
    result = export(tmp_path, target)
    assert result.code == 1 and "case.yaml:" in result.err
    assert not (tmp_path / "out").exists()


def test_policies_are_kept_apart_and_nothing_is_overwritten(tmp_path):
    meningitis.write(tmp_path / "cases")
    assert export(tmp_path, "jsonl").code == 0
    cases, policies = ((tmp_path / "out" / name).read_text() for name in ("cases.jsonl", "policies.jsonl"))
    assert api.Case.model_validate(json.loads(cases)) == meningitis.case()
    assert "meningitis" in policies and "meningitis" not in cases
    again = export(tmp_path, "inspect")
    assert again.code == 2 and "already exists" in again.err


def test_the_card_counts_reviews_and_the_records_text_stays_behind(tmp_path):
    folder = meningitis.write(tmp_path / "cases", {**meningitis.CASE, "specialty": "<b>neuro|logy</b>"})
    (folder / "source.txt").write_text("The record.")
    meningitis.sign(folder)
    export(tmp_path, "inspect")
    card = (tmp_path / "out/README.md").read_text()
    assert "unchanged since | 1 |" in card and r"\<b\>neuro\|logy" in card
    names = sorted(path.name for path in (tmp_path / "out/cases/invented-1").iterdir())
    assert names == ["case.yaml", "policy.json", "review.json"]


def test_the_workspaces_vocabulary_goes_with_the_cases(tmp_path):
    meningitis.write(tmp_path / "cases")
    (tmp_path / "carebench.toml").write_text("format = 1\n")
    (tmp_path / "vocabulary").mkdir()
    (tmp_path / "vocabulary/treatments.tsv").write_text("# Ours\n")
    export(tmp_path, "tau-bench")
    assert api.load_vocabulary(tmp_path / "out").hash == api.load_vocabulary(tmp_path).hash
    assert api.load_vocabulary(tmp_path / "out").extension == tmp_path / "out/vocabulary"
