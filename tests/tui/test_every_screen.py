import pytest

from authoring.storage.casefiles import create_case
from authoring.tui.widgets.bars import STEPS, key_name
from tests.support import meningitis, records
from tests.support.editor import editor

HOSTILE = "[bold]x[/] [/] \x1b[31m [@click=app.quit]"
SHOWN = "[bold]x[/]"


def hostile(value, key=""):
    if isinstance(value, dict):
        return {name: hostile(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [hostile(inner, key) for inner in value]
    texts = ("name", "result", "opening", "why", "specialty", "setting", "accepted_diagnoses")
    return f"{HOSTILE} {value}" if key in texts else value


async def test_markup_and_escape_codes_show_as_text_everywhere(root):
    case, policy = map(hostile, meningitis.data())
    create_case(root / "drafts" / "invented-1", case, policy, f"{HOSTILE} Source.")
    rows = [records.pmc_row(title=HOSTILE, opening=f"A 28-year-old woman presented with {HOSTILE} pain.")]
    records.save(root, records.as_csv(rows), "[red]data[.csv")
    async with editor(root, (160, 48)) as author:
        for keys in (
            [],
            ["ctrl+p", *"Open inv"],
            ["escape", "1", *"[red", "enter"],
            ["escape", "0", "enter"],
            ["down", "enter"],
            ["escape", "m"],
            ["escape", "s"],
            ["escape", "x"],
            ["u", "p"],
            ["3"],
            ["r"],
            ["escape", "4"],
            ["y"],
            ["escape", "5"],
        ):
            await author.press(*keys)
            assert SHOWN in author.text and "\x1b" not in author.text, (keys, author.text)


@pytest.mark.parametrize("step", range(len(STEPS)))
async def test_each_screen_fits_80_by_24_and_has_help_for_keys_that_work(root, case, step):
    async with editor(root, case=case) as author:
        await author.press(str(step), *["escape"] * (step == 1))
        page = author.app.page
        top, *_, status, footer = author.text.splitlines()
        assert f"[{step} {STEPS[page.STEP]}]" in top and "6 Runs" in top and "…" not in status
        assert "? Help" in footer
        for keys, label in page.footer_keys()[:4]:
            assert f"{key_name(keys)} {label}" in footer and keys in page.active_bindings
        await author.press("?")
        help_page = author.app.screen.sheet.text
        assert page.HELP.split(".")[0].split()[-1] in help_page and "light and dark" in help_page


async def test_the_palette_runs_a_command_by_name_and_the_look_is_remembered(root, case):
    async with editor(root) as author:
        await author.press("ctrl+p")
        await author.type("light and dark")
        await author.press("enter")
        assert not author.app.current_theme.dark
        await author.press("ctrl+p")
        await author.type("open meningitis")
        await author.press("enter")
        assert author.app.session.folder == case
    async with editor(root) as author:
        assert not author.app.current_theme.dark
