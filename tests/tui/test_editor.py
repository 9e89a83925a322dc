import pytest
from rich.cells import cell_len

from authoring.storage.casefiles import CaseFiles, create_case, load_case, load_policy
from tests.support import meningitis
from tests.support.editor import editor

SOURCE = (
    "A man of 40 came with a cough. On examination the chest was clear, and the abdomen was soft. "
    "An ECG showed sinus rhythm. Whooping cough was diagnosed. He recovered in a month."
)


def draft_from(root, text, findings=()):
    case = {
        "format": 1,
        "id": "note-1",
        "source": {"dataset": "Notes", "record": "1"},
        "findings": list(findings),
    }
    return create_case(root / "drafts" / "note-1", case, {"format": 1, "case": "note-1"}, text).folder


def found(words, name):
    start = SOURCE.index(words)
    return {
        "id": name.lower(),
        "kind": "history",
        "name": name,
        "result": words,
        "spans": [[start, start + len(words)]],
    }


def names(author):
    return [finding.get("name") for finding in author.draft.findings]


def style_of(author, words):
    strips = author.app.screen._compositor.render_strips()
    return next(segment.style for strip in strips for segment in strip if words in segment.text)


@pytest.fixture
def note(root):
    return draft_from(root, SOURCE, [found("a cough", "Cough"), found("He recovered in a month.", "Outcome")])


async def test_the_decision_point_is_one_key_and_keeps_what_follows_out(root, note):
    async with editor(root, (120, 30), case=note) as author:
        await author.press("o")
        await author.move_to("Whooping")
        await author.press("d")
        assert author.draft.decision_point == SOURCE.index("Whooping") and names(author) == ["Cough"]
        assert "✂ decision point" in author.text and "┊ He recovered" in author.text
        assert "○ An ECG" in author.text and "✓ A man of 40" in author.text
        late, unused = style_of(author, "He recovered"), style_of(author, "An ECG")
        assert late.italic and late.color != unused.color
        await author.press("down", "f")
        assert "comes after the decision point" in author.text
        await author.press("escape", "ctrl+z")
        assert names(author) == ["Cough", "Outcome"] and author.draft.decision_point is None


async def test_the_chosen_finding_s_span_is_highlighted_and_a_selection_becomes_a_finding(root, note):
    async with editor(root, (120, 30), case=note) as author:
        await author.press("down")
        assert "▶ A man of 40" in author.text and style_of(author, "a cough").underline
        await author.press("o", "down", "down", "f")
        ecg = author.draft.findings[-1]
        assert (ecg["kind"], ecg["name"], ecg["result"]) == ("test", "ECG", "An ECG showed sinus rhythm.")
        await author.press("up", *["right"] * 7, "shift+end", "f")
        abdomen = author.draft.findings[-1]
        ((start, end),) = abdomen["spans"]
        assert SOURCE[start:end].endswith("the abdomen was soft.") and "chest" not in abdomen["result"]


async def test_add_edit_split_merge_reorder_and_delete(root, case):
    async with editor(root, case=case) as author:
        await author.press("a")
        await author.type("Skin")
        await author.press("enter", "e", "enter")
        await author.type("No rash on the trunk. The soles are clear.")
        await author.press("enter", "s", "enter")
        if len(author.app.screen_stack) > 1:  # the vocabulary had no name for the new finding
            await author.press("escape")
        assert [one["result"] for one in author.draft.findings[-2:]] == [
            "No rash on the trunk.",
            "The soles are clear.",
        ]
        await author.press("up", "m", "enter", "[", "[")
        assert names(author)[-3:] == ["Skin", "Lumbar puncture", "Blood cultures"]
        await author.press("down", "x")
        assert "taken out of the policy" in author.toast
        await author.press("ctrl+s")
    assert load_case(case).findings[-2].result == "No rash on the trunk. The soles are clear."
    assert load_case(case).findings[-2].kind == "exam"
    assert load_policy(case).necessary_evidence[-1].any_of == ["cultures"]


async def test_a_lacking_basic_is_added_from_the_checklist_and_marked_as_added(root):
    case, policy = meningitis.data()
    case["findings"] = [one for one in case["findings"] if one["id"] != "allergies"]
    async with editor(root, case=meningitis.write(root / "drafts", case, policy)) as author:
        assert "[ ] Allergies" in author.text
        await author.press("b", "enter")
        await author.type("Penicillin gives me a rash.")
        await author.press("enter")
        assert "[ ] Allergies" not in author.text
        assert (
            author.draft.findings[-1].items()
            >= {"name": "Allergies", "kind": "history", "added": True}.items()
        )


async def test_a_problem_shows_while_typing_and_enter_jumps_to_its_field(root, case):
    async with editor(root, case=case) as author:
        await author.press("enter", "ctrl+a")
        await author.type("Is it bacterial meningitis?")
        assert "diagnosis-in-opening" in author.text and len(author.app.screen_stack) == 2
        await author.press("enter", "3", "p", "enter")
        assert author.app.current_mode == "editor" and author.app.focused.field.label == "Opening"
        await author.press("ctrl+a")
        await author.type("My head hurts.")
        await author.press("enter")
        assert "✓ valid" in author.text


async def test_one_key_applies_a_safe_fix_and_comments_survive(root, case):
    path = case / "case.yaml"
    path.write_text(
        "# Checked on the ward.\n" + path.read_text().replace("sex: male", "sex: M  # as charted")
    )
    async with editor(root, case=case) as author:
        assert "f Fix" in author.text
        await author.press("p", "f", "ctrl+s")
        assert "✓ valid" in author.text
    assert "# Checked on the ward." in path.read_text() and "sex: male  # as charted" in path.read_text()


async def test_chinese_text_wraps_inside_its_pane_and_keeps_its_offsets(root):
    text = "现病史：" + "腹痛三天，伴恶心呕吐，" * 6 + "未解大便。查体：T 38.5℃，右下腹压痛。"
    async with editor(root, case=draft_from(root, text)) as author:
        lines = author.text.splitlines()
        assert {cell_len(line) for line in lines} == {80}
        assert len({cell_len(line[: line.index("┃")]) for line in lines[2:15]}) == 1
        await author.press("o", "down", "f")
        await author.press("escape")
        ((start, end),) = author.draft.findings[0]["spans"]
        assert text[start:end] == author.draft.findings[0]["result"] == "查体：T 38.5℃，右下腹压痛。"


async def test_a_blank_draft_saves_unfinished_and_reopens(root):
    async with editor(root) as author:
        await author.press("b", "c")
        await author.type("3 months")
        await author.press("ctrl+s", "0", "s")
    assert CaseFiles.read(root / "drafts" / "case").case.data["patient"] == {"age": "3 months"}
    async with editor(root) as author:
        await author.press("enter")
        assert "3 months" in author.text and "Sex is not filled in." in [
            one.message for one in author.app.page.problems.listed
        ]


async def test_keys_typed_ahead_of_a_form_go_into_it(root, case):
    async with editor(root, case=case) as author:
        author.hurry("a", *"Chest exam", "enter", "e", "enter", *"Mixed sounds.", "enter", "ctrl+s")
        await author.settle()
    findings = load_case(case).findings
    assert len(findings) == 14 and (findings[-1].name, findings[-1].result) == ("Chest exam", "Mixed sounds.")


async def test_the_mouse_chooses_opens_and_moves_between_steps(root, case):
    async with editor(root, case=case) as author:
        await author.click("Sick contacts")
        assert len(author.app.screen_stack) == 1
        await author.click("Sick contacts", times=2)
        await author.click("( ) exam")
        await author.click("Done")
        assert author.draft.findings[1]["kind"] == "exam"
        await author.click("Delete")
        assert "Sick contacts" not in names(author)
        await author.click("3 Policy")
        assert "3 of 4 items" in author.text
