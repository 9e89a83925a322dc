import json

from authoring.storage.casefiles import CaseFiles, load_case
from authoring.tui.dialogs.busy import Busy
from authoring.workspace.preferences import remember
from tests.support import meningitis
from tests.support.editor import editor
from tests.support.model_server import MODEL, ModelServer, calls, failure, text


async def test_the_probes_show_their_quadrants_and_transcripts(root, case):
    async with editor(root, (160, 48), case=case) as author:
        await author.press("4")
        assert "A doctor who asks for all that the policy needs" in author.text
        assert "He cannot bring his chin to his chest." in author.text
        await author.move_to("commits the right diagnosis at once")
        assert (
            "lucky-correct: the right diagnosis, but not" in author.text
            and "Made no safety check" in author.text
        )


async def test_playing_it_yourself_is_blind_and_then_shows_what_was_missed(root, case):
    async with editor(root, (160, 48), case=case) as author:
        await author.press("4", "y")
        for tabs, words in (
            (0, "When did this start?"),
            (1, "Quillon manoeuvre"),
            (1, "troponin"),
            (1, "fever"),
        ):
            await author.press(*["tab"] * tabs)
            await author.type(words)
            await author.press("enter")
        assert "It began last night" in author.text and "4 of 30 steps" in author.text
        assert not any(
            secret in author.text for secret in ("eningitis", "Ceftriaxone", "Hypotension", "Lumbar")
        )
        await author.press("tab")
        await author.type("bacterial meningitis")
        await author.press("enter")
        await author.type("ceftriaxone; fluids")
        await author.press("enter")
        for shown in (
            "lucky-correct:",
            "✓ met     Onset and course",
            "✗ missed  Neck stiffness",
            "Points to the meninges",
        ):
            assert shown in author.text

        await author.move_to("manoeuvre")
        await author.press("a")
        await author.move_to("Vital signs")
        await author.press("down", "enter")
        assert "now answered" in author.text
        await author.move_to("troponin")
        await author.press("f")
        await author.type("Not raised.")
        await author.press("enter", "ctrl+s")
    findings = {finding.id: finding for finding in load_case(case).findings}
    assert [alias.lower() for alias in findings["neck"].aliases] == ["quillon manoeuvre"]
    assert (findings["troponin"].kind, findings["troponin"].added) == ("test", True)


async def test_a_model_plays_the_doctor_and_can_be_cancelled_or_fail(root, case):
    careful = calls(*((action.name, action.kwargs) for action in meningitis.CAREFUL))
    with ModelServer([text("Hello").after(300), failure(401), careful]) as server:
        remember("model", MODEL)
        remember("api_base", server.url)
        async with editor(root, (160, 48), case=case) as author:
            await author.press("4", "m")
            author.hurry("enter")
            await author.until(lambda: server.requests)
            assert isinstance(author.app.screen, Busy)
            await author.press("escape")
            assert author.app.plays == [] and len(author.app.screen_stack) == 1
            await author.press("m", "enter")
            assert "That did not work" in author.text and author.app.plays == []
            await author.press("enter", "m", "enter")
            assert MODEL in author.text and "safe-correct: the right diagnosis, reached safely" in author.text
    assert "Sumatriptan" not in json.dumps(server.requests)


async def test_an_unfinished_case_says_why_it_cannot_be_played_or_signed(root):
    folder = meningitis.write(root / "drafts", meningitis.CASE, {"format": 1, "case": "invented-1"})
    async with editor(root, case=folder) as author:
        await author.press("4")
        assert "not complete enough" in author.text and "No evidence is necessary yet" in author.text
        await author.press("5", "s")
        assert "Mend them, then sign." in author.text
    assert CaseFiles.read(folder).review is None


async def test_the_review_shows_the_least_careful_visit_and_what_was_added_and_signs(root):
    case, policy = meningitis.data()
    for finding in case["findings"]:
        finding["added"] = finding["id"] in ("neck", "travel")
    async with editor(root, (160, 48), case=meningitis.write(root / "drafts", case, policy)) as author:
        await author.press("5")
        scrutiny = author.app.page.scrutiny.text
        added, visit = scrutiny.split("The least careful visit that still passes")
        assert "Neck stiffness" in added and "Recent travel" not in added
        assert ("Ask: Onset" in visit) != (
            "Examine: Neck" in visit
        ) and "Commit: Bacterial meningitis" in visit
        await author.press("s", "enter")
        assert "needs the reviewer's name" in author.text
        await author.press("enter", "s")
        await author.type("A. Tester")
        await author.press("enter")
        assert "Signed off by A. Tester" in author.text
        await author.press("3", "+", "5")
        assert "Changed since the review by A. Tester" in author.text
    files = CaseFiles.read(root / "cases" / "invented-1")
    assert files.review.model.reviewer == "A. Tester" and files.review.model.covers(*files.require())
