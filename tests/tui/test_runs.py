import json

from authoring.storage.casefiles import load_case, load_policy
from authoring.workspace.preferences import remember
from tests.support.editor import editor
from tests.support.model_server import MODEL, ModelServer, text
from tests.support.runs import CAREFUL, HISTORY, commit, save_run, write_pool


async def test_a_suggestion_from_the_runs_is_accepted_by_one_key_and_never_without(root):
    cases = write_pool(root / "cases", 2)
    asks = [("order_test", {"request": words}) for words in ("zorbitol assay", "ECG")]
    lost = [HISTORY, *asks, commit("Meningitis")]
    save_run(
        root / "runs" / "a", cases, {"case-1": [lost, [asks[1], commit("Gout")]], "case-2": [CAREFUL] * 2}
    )
    async with editor(root, (160, 48)) as author:
        await author.press("6")
        for shown in ("No model found the diagnosis", "Every model passed every time", "3 suggestions"):
            assert shown in author.text
        assert (
            "Evidence that no model reached" in author.text
            and "Lumbar puncture or Blood cultures" in author.text
        )
        await author.press("enter")
        assert "Near misses" in author.text and not author.app.session.dirty
        await author.move_to("ECG")
        await author.press("f")
        await author.type("Sinus rhythm.")
        await author.press("enter")
        await author.move_to("orbitol")
        await author.press("a", "end", "up", "enter")
        await author.move_to("Meningitis")
        await author.press("d", "ctrl+s")
        assert len(author.app.page.lessons.values) == 1
    *_, cultures, ecg = load_case(cases / "case-1").findings
    assert (ecg.name, ecg.kind, ecg.added) == ("ECG", "test", True)
    assert [alias.split()[0] for alias in cultures.aliases] == ["zorbitol"]
    assert load_policy(cases / "case-1").accepted_diagnoses == ["Bacterial meningitis", "Meningitis"]


async def test_a_blind_read_shows_the_model_s_disagreement(root, case):
    opinion = {"diagnosis": "Brain abscess", "reasoning": "Fever with [bold]headache."}
    with ModelServer([text(opinion)]) as server:
        remember("model", MODEL)
        remember("api_base", server.url)
        async with editor(root, (160, 48), case=case) as author:
            await author.press("6", "b", "enter")
            assert "disagrees" in author.text and "Fever with [bold]headache." in author.text
            assert "reads this as Brain abscess, not Bacterial meningitis" in author.text
            await author.press("down", "w")
            assert author.draft.policy["rejected_diagnoses"][-1] == "Brain abscess"
    assert "eningitis" not in json.dumps(server.requests)
