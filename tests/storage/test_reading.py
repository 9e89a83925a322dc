import os

import pytest

from authoring.errors import AuthoringError
from authoring.format.case import Case
from authoring.format.policy import Policy
from authoring.storage.casefiles import CaseFiles, load_case, load_policy
from authoring.storage.discovery import find_case, find_cases
from authoring.storage.documents import Document, FileProblem
from tests.support import meningitis


def parse(tmp_path, name, text):
    return Document.parse(tmp_path / name, Case if name == "case.yaml" else Policy, text)


@pytest.mark.parametrize("typed", ["1:40", "no", "07", "5.10", "null", "2024-01-02", "1e3"])
def test_yaml_scalars_are_the_text_typed(tmp_path, typed):
    assert parse(tmp_path, "case.yaml", f"opening: {typed}\n").data == {"opening": typed}


def test_positions_count_characters_from_one(tmp_path):
    case = parse(
        tmp_path, "case.yaml", "# 注释 😀\nfindings:\n  - id: a\n    result: 发热 open\n      and a PE\n"
    )
    assert case.position(("findings", 0, "result")) == (4, 13)
    assert case.position(("findings", 0, "result"), key=True) == (4, 5)
    assert case.position(("findings", 0, "result"), quote="a PE") == (5, 11)
    assert case.position(("findings", 0, "name")) == (3, 5)
    policy = parse(tmp_path, "policy.json", '{\n  "a": ["x\\"", "y"]\n}')
    assert policy.position(("a", 1)) == (2, 16)


@pytest.mark.parametrize(
    ("name", "text", "rule", "line", "words"),
    [
        ("case.yaml", "id: a\nid: b\n", "duplicate-key", 2, "line 1"),
        ("case.yaml", "a: &x [1]\nb: *x\n", "syntax", 1, "alias"),
        ("case.yaml", "a: !!python/object x\n", "syntax", 1, "tag"),
        ("case.yaml", "a: 1\n---\nb: 2\n", "syntax", 2, "second"),
        ("case.yaml", "a: " + "[" * 100_000, "over-limit", 1, "20"),
        ("case.yaml", "patient:\n\tage: 3\n", "syntax", 2, "tab"),
        ("case.yaml", "id: a\nopening: BP: low\n", "syntax", 2, "colon"),
        ("case.yaml", "id: a\nopening: “BP: low”\n", "syntax", 2, "curly"),
        ("case.yaml", 'id: a\nopening: "low\nb: c\n', "syntax", 2, "never closed"),
        ("case.yaml", "id: a\nopening: >500 a day\n", "syntax", 2, "double quotes"),
        ("case.yaml", "id: a\nopening: \x1b[31m\n", "syntax", 2, "U+001B"),
        ("case.yaml", "id: a\nformat: 2\n", "newer-format", 2, "Upgrade"),
        ("case.yaml", "id: a\nopening:\u00a0Hello\nb: c\n", "syntax", 2, "ordinary space"),
        ("case.yaml", "```yaml\nid: a\n```\n", "syntax", 1, "Markdown"),
        (
            "case.yaml",
            "patient:\n  age: 3\n\u00a0\u00a0sex: male\n  persona: Calm\n",
            "syntax",
            3,
            "non-breaking",
        ),
        ("case.yaml", "findings:\n  - id: a\n   name: b\n", "syntax", 3, "does not line up"),
        ("case.yaml", "{\\rtf1\\ansi id: a}", "syntax", 1, "rich text"),
        ("policy.json", '{"a": .75}', "syntax", 1, "0 before"),
        ("policy.json", '{"a": [Gout]}', "syntax", 1, "not in quotes"),
        ("case.yaml", "just words", "syntax", 1, "keys"),
        ("policy.json", '{"a": 1,\n"a": 2}', "duplicate-key", 2, "line 1"),
        ("policy.json", '{\n"a": NaN}', "syntax", 2, "NaN"),
        ("policy.json", '{"a": 1e999}', "syntax", 1, "infinity"),
        ("policy.json", '{"a": ' + "9" * 5000 + "}", "syntax", 1, "number"),
        ("policy.json", '{"a": 0,75}', "syntax", 1, "decimal comma"),
        ("policy.json", '{"a": 75%}', "syntax", 1, "percent"),
        ("policy.json", '{"a": 1,\n}', "syntax", 1, "comma after"),
        ("policy.json", "{“a”: 1}", "syntax", 1, "curly"),
        ("policy.json", '{"a": [', "syntax", 1, "too early"),
        ("policy.json", "", "syntax", 1, "empty"),
        ("policy.json", "[" * 100_000, "over-limit", 1, "20"),
        ("policy.json", '{"format": 7}', "newer-format", 1, "format 7"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_refusals_name_the_cause_and_the_place(tmp_path, name, text, rule, line, words):
    with pytest.raises(FileProblem) as caught:
        parse(tmp_path, name, text)
    assert (caught.value.rule, caught.value.line) == (rule, line)
    assert words in str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_files_as_windows_saves_them(tmp_path, encoding):
    folder = meningitis.write(tmp_path)
    for path in folder.iterdir():
        path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert CaseFiles.read(folder).require() == (meningitis.case(), meningitis.policy())


def test_a_draft_loads_but_is_not_a_case(tmp_path):
    folder = meningitis.write(tmp_path, {"format": 1, "id": "draft", "opening": "Hello"}, {"format": 1})
    files = CaseFiles.read(folder)
    assert files.problems == () and files.case.model is None
    assert ("specialty",) in [fault.path for fault in files.case.faults]
    with pytest.raises(AuthoringError, match=r"case\.yaml:1:1: 'specialty' is missing"):
        load_case(folder)


def test_either_file_leads_to_both(tmp_path):
    folder = meningitis.write(tmp_path)
    assert load_policy(folder / "case.yaml") == load_policy(str(folder)) == meningitis.policy()
    assert find_cases([folder / "policy.json", folder, tmp_path]) == [folder]


@pytest.mark.parametrize(
    ("spoil", "rule", "words"),
    [
        (lambda path: path.rename(path.with_suffix(".yml")), "missing-file", "Rename case.yml"),
        (lambda path: path.write_bytes(b"#" * (2**20 + 1)), "over-limit", "1 MiB"),
        (lambda path: (path.unlink(), os.mkfifo(path)), "unreadable-file", "regular"),
        (lambda path: (path.unlink(), path.symlink_to(path)), "unreadable-file", "link"),
    ],
)
def test_one_unusable_file_leaves_the_other_readable(tmp_path, spoil, rule, words):
    folder = meningitis.write(tmp_path)
    spoil(folder / "case.yaml")
    files = CaseFiles.read(folder)
    assert [problem.rule for problem in files.problems] == [rule] and words in str(files.problems[0])
    assert files.policy.model == meningitis.policy()


def test_discovery_survives_loops_and_stray_files(tmp_path):
    folder = meningitis.write(tmp_path / "pool")
    (folder / "again").symlink_to(tmp_path)
    (folder / ".#case.yaml").symlink_to("nowhere")
    meningitis.write(tmp_path / "pool" / ".backup")
    assert find_cases([tmp_path / "pool"]) == [folder]
    (tmp_path / "pool" / "loop").symlink_to("loop")
    assert "loop" in str(CaseFiles.read(find_cases([tmp_path / "pool"])[1]).problems[0])


def test_no_case_is_an_error(tmp_path):
    with pytest.raises(AuthoringError, match="does not exist"):
        find_cases([tmp_path / "absent"])
    with pytest.raises(AuthoringError, match="Found no case"):
        find_cases([tmp_path])
    meningitis.write(tmp_path / "a"), meningitis.write(tmp_path / "b")
    with pytest.raises(AuthoringError, match="holds 2 cases"):
        find_case(tmp_path)


def test_loading_a_path_that_does_not_exist(tmp_path):
    with pytest.raises(AuthoringError, match="nowhere does not exist"):
        load_case(tmp_path / "nowhere")
