import errno
import os
import subprocess
import sys

import pytest

from authoring.storage import writing
from authoring.storage.casefiles import load_case
from authoring.workspace import recovery
from tests.support.editor import editor
from tests.support.paths import ROOT

KILLED = """
import asyncio, os, pathlib, signal, sys
from tests.support.editor import editor

async def main(root, case):
    async with editor(root, case=case) as author:
        await author.press("down", "x", "enter", "ctrl+a")
        await author.type("Half a sente")
        os.kill(os.getpid(), signal.SIGKILL)

asyncio.run(main(*map(pathlib.Path, sys.argv[1:])))
"""


async def reword_opening(author, words="My head hurts."):
    await author.press("enter", "ctrl+a")
    await author.type(words)
    await author.press("enter")


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
async def test_after_kill_9_the_work_is_offered_back_with_the_half_typed_text(root, case):
    before = (case / "case.yaml").read_bytes()
    assert subprocess.run([sys.executable, "-c", KILLED, root, case], cwd=ROOT).returncode == -9
    assert (case / "case.yaml").read_bytes() == before
    async with editor(root) as author:
        assert "Unsaved work" in author.text
        await author.press("l", "enter")
        assert "Unsaved work" in author.text
        await author.press("r", "ctrl+s")
    first = load_case(case).findings[0]
    assert (first.id, first.result) == ("contacts", "Half a sente")
    assert recovery.unsaved_work(case) is None


@pytest.mark.parametrize(
    ("answer", "on_disk", "shown"),
    [
        (["m"], ("My head hurts.", "infectious disease"), "My head hurts."),
        (["t"], ("My head is pounding and I feel dreadful.", "neurology"), "pounding"),
        (["t", "ctrl+z"], ("My head is pounding and I feel dreadful.", "neurology"), "My head hurts."),
        (["c", "enter"], ("My head is pounding and I feel dreadful.", "neurology"), "invented-1-2"),
    ],
)
async def test_a_file_changed_on_disk_gives_a_choice(root, case, answer, on_disk, shown):
    path = case / "case.yaml"
    async with editor(root, case=case) as author:
        await reword_opening(author)
        path.write_text(path.read_text().replace("infectious disease", "neurology"))
        await author.press("ctrl+s")
        assert "Changed on disk" in author.text
        await author.press(*answer)
        assert shown in author.text
    assert (load_case(case).opening, load_case(case).specialty) == on_disk


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
async def test_a_refused_save_keeps_the_edit_and_offers_another_folder(
    root, case, code, monkeypatch, tmp_path
):
    write = writing._write_through

    def refuse(path, content):
        if path.is_relative_to(root):
            raise OSError(code, os.strerror(code))
        write(path, content)

    monkeypatch.setattr(writing, "_write_through", refuse)
    async with editor(root, (120, 30), case=case) as author:
        await reword_opening(author)
        await author.press("q", "s", "r")
        assert "Not saved" in author.text and "Your edits are still here" in author.text
        await author.press("e")
        assert author.app.is_running and "My head hurts." in author.text and "unsaved" in author.text
        await author.press("ctrl+s", "c", "ctrl+a")
        await author.paste(str(tmp_path / "elsewhere"))
        await author.press("enter")
    assert load_case(tmp_path / "elsewhere" / "invented-1").opening == "My head hurts."
    assert load_case(case).opening != "My head hurts."


async def test_leaving_asks_first_and_a_cancelled_form_can_be_brought_back(root, case):
    async with editor(root, case=case) as author:
        await author.press("enter", "ctrl+a")
        await author.type("Typed, then cancelled.")
        await author.press("escape")
        assert not author.app.session.dirty
        await author.press("ctrl+y", "0")
        assert "Save first?" in author.text
        await author.press("escape")
        assert author.draft.case["opening"] == "Typed, then cancelled."
        await author.press("0", "d")
        assert author.app.current_mode == "pool" and recovery.unsaved_work(case) is None
    assert "pounding" in load_case(case).opening


async def test_a_pasted_vignette_is_kept_until_it_is_drafted(root):
    vignette = "A 30-year-old man presented with a cough.\r\nOn examination his pulse was 90/min."
    async with editor(root) as author:
        await author.press("v")
        await author.paste(vignette)
    async with editor(root) as author:
        await author.press("v")
        assert "On examination his pulse" in author.text
        await author.press("ctrl+s", "d")
        assert author.draft.case["patient"] == {"age": "30 years", "sex": "male"}
        assert "a cough" in (author.app.session.folder / "source.txt").read_text()
