import threading

from authoring.storage.casefiles import load_case
from authoring.tui.screens import records as screen
from authoring.workspace.preferences import remember
from tests.support.case_report import REPORT, model_answer, write_dataset
from tests.support.editor import editor
from tests.support.model_server import MODEL, ModelServer
from tools.play_walkthrough import RECORDS


async def test_a_record_is_read_beside_its_traps_and_an_unsuitable_or_used_one_needs_a_second_key(root):
    async with editor(root, (120, 30), records=RECORDS) as author:
        await author.press("enter", "f")
        await author.type("65")
        await author.press("enter")
        assert "1 found" in author.text and "Giant cell" in author.text and "Suitability" in author.text
        await author.press("f", "backspace", "enter", "end")
        assert "Not suitable. The patient is an animal." in author.text
        await author.press("enter", "escape")
        assert not (root / "drafts").exists()
        await author.press("enter", "d", "1")
        assert "Already in the pool as pmc-0-3" in author.text
        await author.press("enter", "d")
    assert sorted(folder.name for folder in (root / "drafts").iterdir()) == ["pmc-0-3", "pmc-0-3-2"]


async def test_one_key_drafts_by_a_model(root):
    dataset = write_dataset(root / "reports.csv", REPORT)
    with ModelServer(lambda request: model_answer()) as server:
        remember("model", MODEL)
        async with editor(root, records=dataset) as author:
            await author.press("enter", "m", "tab")
            assert "is sent to the model" in author.text and not server.requests
            await author.type(server.url)
            await author.press("enter")
            assert author.app.current_mode == "editor"
    assert load_case(author.app.session.folder).authored_by == "model"


async def test_a_file_that_is_no_dataset_is_named_and_indexing_can_be_cancelled(root, monkeypatch):
    pointer = root / "data.csv"
    pointer.write_text("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n")
    began, stopped = threading.Event(), threading.Event()

    def endless(path, mapping, progress, cancelled):
        began.set()
        while not cancelled():
            stopped.wait(0.01)
        stopped.set()

    async with editor(root, (120, 30), records=pointer) as author:
        assert "That did not work" in author.text and "LFS" in author.text
        monkeypatch.setattr(screen, "open_index", endless)
        await author.press("enter", "o")
        await author.type("data")
        author.hurry("enter")
        await author.until(began.is_set)
        await author.press("escape")
        await author.until(stopped.is_set)
        assert "Press o to open a dataset" in author.text


async def test_a_case_without_its_source_fetches_it_from_the_dataset(root):
    async with editor(root, records=RECORDS) as author:
        await author.type("ectopic")
        await author.press("enter", "enter")
    kept = author.app.session.folder / "source.txt"
    text = kept.read_text(encoding="utf-8")
    kept.unlink()
    altered = root / "altered.csv"
    altered.write_text(RECORDS.read_text(encoding="utf-8").replace("florist", "baker"), encoding="utf-8")
    async with editor(root, case=kept.parent) as author:
        await author.press("A")
        await author.type("altered")
        await author.press("enter")
        assert "has a different text" in author.text and not kept.exists()
        await author.press("enter", "A")
        await author.paste(str(RECORDS))
        await author.press("enter")
        assert "A 29-year-old woman" in author.text
    assert kept.read_text(encoding="utf-8") == text
