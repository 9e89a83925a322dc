"""The public API. A program written against it must keep working, so only ever add to this file."""

import inspect
import re

import pytest

from authoring import api
from tests.support import meningitis
from tests.support.paths import ROOT

PAGE = (ROOT / "docs" / "api.md").read_text("utf-8")


def test_every_public_name_is_documented():
    assert [name for name in api.__all__ if not re.search(f"`{name}[`(]", PAGE)] == []


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (api.load_case, ["path"]),
        (api.load_policy, ["path"]),
        (api.load_vocabulary, ["path"]),
        (api.validate, ["paths"]),
        (api.Encounter, ["case", "max_steps", "vocabulary"]),
        (api.play, ["agent", "encounter"]),
        (api.score, ["trajectory", "policy", "vocabulary"]),
        (api.Action, ["name", "kwargs"]),
    ],
)
def test_signatures(function, parameters):
    assert list(inspect.signature(function).parameters)[: len(parameters)] == parameters


def test_the_documented_example(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})
    assert capsys.readouterr().out == "lucky-correct\n"


def test_validate(tmp_path):
    with pytest.raises(api.AuthoringError, match="Found no case"):
        api.validate(tmp_path)
    folder = meningitis.write(tmp_path)
    (folder / "case.yaml").write_text("format: 2\n")
    (found,) = api.validate(str(tmp_path))
    assert (found.rule, found.severity, found.file, found.line) == (
        "newer-format",
        "error",
        str(folder / "case.yaml"),
        1,
    )
