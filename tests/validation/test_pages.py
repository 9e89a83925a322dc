"""Every rule's page is true: the real validator fires on its bad example, and not on its fixed one."""

import json
import re
from dataclasses import replace

import pytest

from authoring.format.review import meaning_hash
from authoring.language.resolver import Resolver
from authoring.scoring.scorer import Scorer
from authoring.storage.casefiles import CaseFiles
from authoring.storage.rendering import render_yaml
from authoring.validation.families import leaks
from authoring.validation.pages import page_of
from authoring.validation.rules import RULES
from authoring.workspace.checking import validate
from tests.support import meningitis
from tests.support.cli import cli
from tools import write_rules

MORE = "  # ..."


def whole_case(lines, case_id):
    """The example's lines as they are typed, and after them the rest of the invented case."""
    keys = set(re.findall(r"^(\w+):", lines, re.MULTILINE))
    rest = {key: value for key, value in {**meningitis.CASE, "id": case_id}.items() if key not in keys}
    ids = set(re.findall(r"id: ([\w-]+)", lines))
    others = [one for one in meningitis.CASE["findings"] if one["id"] not in ids]
    more = render_yaml({"findings": others}).removeprefix("findings:\n")
    return f"{lines.replace(MORE, more)}\n{render_yaml(rest)}"


def whole_policy(lines, case_id):
    keys = set(re.findall(r'^"(\w+)":', lines, re.MULTILINE))
    rest = {key: value for key, value in {**meningitis.POLICY, "case": case_id}.items() if key not in keys}
    return "{\n" + (f"{lines},\n" if lines else "") + json.dumps(rest)[1:]


def write_example(root, given, example):
    parts = {**given, **example}
    for name in given.keys() & example.keys():
        parts[name] = given[name] + (",\n" if name.endswith(".json") else "\n") + example[name]
    folder = root / "cases" / "case-1"
    folder.mkdir(parents=True)
    case_file = "case.yml" if "case.yml" in parts else "case.yaml"
    (folder / case_file).write_text(whole_case(parts.get(case_file, ""), "case-1"), encoding="utf-8")
    if "signed" in parts:
        (folder / "policy.json").write_text(whole_policy(parts["signed"], "case-1"))
        signed = meaning_hash(*CaseFiles.read(folder).require())
        review = {
            "format": 1,
            "reviewer": "A",
            "signed_at": "2030-01-01",
            "hash_version": 1,
            "sha256": signed,
        }
        (folder / "review.json").write_text(json.dumps(review))
    if "link" in parts:
        name, target = parts["link"].split(" -> ")
        (folder / name).symlink_to(target)
    else:
        (folder / "policy.json").write_text(whole_policy(parts.get("policy.json", ""), "case-1"))
    if "source.txt" in parts:
        (folder / "source.txt").write_text(parts["source.txt"])
    if "other/case.yaml" in parts:
        other = root / "cases" / "other"
        other.mkdir()
        (other / "case.yaml").write_text(whole_case(parts["other/case.yaml"], "other"), encoding="utf-8")
    if "records.jsonl" in parts:
        (root / "records.jsonl").write_text(parts["records.jsonl"] + "\n")
    return validate([root / "cases"], sources=list(root.glob("*.jsonl"))).diagnostics


def marking(change):
    def break_scorer(monkeypatch):
        real = Scorer.score
        monkeypatch.setattr(Scorer, "score", lambda self, trajectory: change(real(self, trajectory)))

    return break_scorer


def always_safe(score):
    return replace(score, safe=True, quadrant="safe-correct" if score.correct else "safe-wrong")


def always_correct(score):
    return replace(score, correct=True, quadrant="safe-correct" if score.safe else "lucky-correct")


# No case can break these rules, so their pages tell what a broken tool would do.
BROKEN_TOOL = {
    "check-failed": lambda patch: patch.setattr(leaks, "_mentions", lambda *_: 1 / 0),
    "probe-paraphraser": lambda patch: patch.setattr(Resolver, "paraphrase", lambda *_: "qwerty"),
    "probe-guesser": marking(always_safe),
    "probe-skips-safety": marking(always_safe),
    "probe-no-treatment": marking(always_safe),
    "probe-reckless": marking(always_safe),
    "probe-careful-wrong": marking(always_correct),
}


@pytest.mark.parametrize("name", RULES)
def test_the_rule_fires_on_the_bad_example_only(name, tmp_path, monkeypatch):
    page = page_of(RULES[name])
    fixed = write_example(tmp_path / "fixed", page.given, page.fixed)
    assert ("tool" in page.bad) == (name in BROKEN_TOOL)
    if name in BROKEN_TOOL:
        BROKEN_TOOL[name](monkeypatch)
    bad = write_example(tmp_path / "bad", page.given, page.bad)

    assert name in {each.rule for each in bad}, bad
    assert name not in {each.rule for each in fixed}, fixed
    assert all(each.help.endswith((".", "?")) and each.line >= 1 for each in bad)
    if RULES[name].family == "probes":  # Otherwise the fixed example might only have kept the probes waiting.
        assert not [each for each in fixed if each.severity == "error"]


def test_explain_prints_a_page():
    page = cli("explain", "weak-threshold")
    assert page.code == 0
    assert page.out.startswith("weak-threshold (warning; family: policy)")
    assert 'Bad (policy.json):\n    "closure_threshold": 0.5' in page.out


def test_explain_lists_all_rules_or_one_family():
    assert all(name in cli("explain").out for name in RULES)
    assert "person-name" in cli("explain", "privacy").out
    assert "syntax" not in cli("explain", "privacy").out


def test_explain_suggests_a_rule():
    result = cli("explain", "no-redflags")
    assert (result.code, result.out) == (2, "")
    assert "Did you mean 'no-red-flags'?" in result.err


def test_the_docs_list_is_up_to_date():
    assert write_rules.TARGET.read_text(encoding="utf-8") == write_rules.rules_page(), (
        "run tools/write_rules.py"
    )
