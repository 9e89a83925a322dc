import subprocess
import sys

from authoring.workspace import edits, review
from authoring.workspace.session import Session
from authoring.workspace.settings import Workspace
from tests.support import meningitis
from tests.support.cli import cli
from tests.support.editor import editor
from tests.support.paths import ROOT


def add_case(root, name, **changes):
    case, policy = meningitis.data()
    return meningitis.write(root / "drafts", {**case, "id": name, **changes}, {**policy, "case": name})


def order(author):
    return [folder.name for folder in author.app.page.cases.values]


async def test_an_empty_workspace_says_what_to_do_first(root):
    async with editor(root) as author:
        assert "There are no cases here yet" in author.text and "a vignette that you paste in" in author.text
        await author.press("3")
        assert "Open a case from the Pool first" in author.text


async def test_states_filter_sort_and_balance(root):
    add_case(root, "a-valid", patient={"age": "70 years", "sex": "male"}, specialty="neurology")
    add_case(root, "b-draft", opening="")
    for name in ("c-reviewed", "d-changed"):
        session = Session(add_case(root, name))
        review.sign(session, "A. Tester", "", Workspace(root))
    session.change(edits.set_values(session.draft, "case", {("setting",): "clinic"}))
    session.save()
    async with editor(root) as author:
        rows = [line[2:].split() for line in author.text.splitlines()[4:8]]
        assert [row[1] for row in rows] == ["draft", "valid", "reviewed", "changed"]
        assert "infectious disease: 3 · neurology: 1" in author.text and "65 and over: 1" in author.text
        await author.press("s", "S")
        assert order(author) == ["d-changed", "c-reviewed", "b-draft", "a-valid"]
        await author.click("State")
        assert order(author)[0] == "b-draft"
        await author.press("/")
        await author.type("neuro 70")
        assert order(author) == ["a-valid"] and "1 of 4 cases" in author.text
        assert "infectious disease:" not in author.text
        await author.press("enter", "enter")
        assert "a-valid: 13 findings" in author.text


async def test_a_broken_case_is_listed_and_says_why_it_cannot_be_opened(root, case):
    (case / "case.yaml").write_text("findings: [")
    async with editor(root, case=case) as author:
        assert "That did not work" in author.text and "text editor" in author.text
        await author.press("enter")
        assert "○ draft" in author.text
        assert author.app.session is None


def test_without_a_terminal_the_command_says_so_and_names_the_alternative():
    result = cli()
    assert result.code == 2 and "needs a terminal" in result.err and "carebench-author serve" in result.err
    assert "does not exist" in cli("edit", "no-such-case").err


def test_the_first_screen_does_not_wait_for_the_heavy_imports():
    code = "import sys, authoring.tui.app, authoring.tui.screens.pool; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert not {"pydantic", "litellm", "authoring.language.vocabulary"} & set(loaded.stdout.split())


async def test_the_cursor_returns_to_the_case_that_was_open(root):
    for name in ("a-first", "b-second"):
        add_case(root, name)
    async with editor(root) as author:
        await author.press("down", "enter", "0")
        await author.press("up", "2", "0")
        assert author.app.page.cases.current.name == "b-second"
