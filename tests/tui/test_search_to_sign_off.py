"""By keys alone. The walk-through is one such journey too, on an invented record in PMC-Patients' layout."""

import json
import re

import pytest

from authoring.api import validate
from authoring.storage.casefiles import CaseFiles
from tests.support import records
from tests.support.editor import editor
from tools import play_walkthrough


def signed_case(root):
    """The one case in the pool, which must be valid and covered by its review."""
    (folder,) = (root / "cases").iterdir()
    files = CaseFiles.read(folder)
    assert not list((root / "drafts").iterdir())
    assert files.review.model.covers(*files.require())
    assert not [found for found in validate(folder) if found.severity == "error"]
    return *files.require(), files.source_text()


async def write(author, text):
    await author.press("ctrl+a")
    await author.type(text)
    await author.press("ctrl+s")


async def find_and_draft(author, dataset, words):
    await author.press("1")
    await author.type(str(dataset))
    await author.press("enter")
    await author.type(words)
    await author.press("enter", "enter")


async def mend_errors(author, english):
    """Go to each error, and write what `english` has for the form's field or the finding's text."""
    for _ in range(30):
        if not author.app.page.errors:
            return
        await author.press("p", "home", "enter")
        form = author.app.page._open_form[0]
        held = f"{form.title} {author.draft.get(form.file, *form.path) if form.path else ''}"
        await write(author, next(text for clue, text in english.items() if clue in held))
    pytest.fail(f"The errors were not mended:\n{author.text}")


async def tick(author, name, key="space"):
    await author.press("home")
    await author.move_to(name)
    await author.press(key)


async def sign(author):
    await author.press("4")
    assert re.search(r"\d+ of \d+ probes pass", author.text)
    await author.press("n", "s")
    await author.type("A. Tester")
    await author.press("enter", "n")
    assert "✓ reviewed" in author.text


async def test_the_walk_through_s_keys_take_its_record_from_search_to_sign_off(root):
    async with editor(root, records=play_walkthrough.RECORDS) as author:
        for _, keys in play_walkthrough.rows():
            await play_walkthrough.play(author, keys)
    case, policy, source = signed_case(root)
    findings = {finding.name: finding for finding in case.findings}
    assert case.opening == "My tummy has hurt badly since this morning."
    assert source[case.source.decision_point :].startswith("A ruptured ectopic")
    assert findings["Allergies"].added and findings["Lactate"].result == "3.4 mmol/L."
    assert sum(item.critical for item in policy.necessary_evidence) == 2
    assert policy.rejected_diagnoses == ["Ovarian torsion", "Miscarriage", "Appendicitis"]
    assert [one.name for one in policy.accepted_treatments if one.required] == ["Salpingectomy"]


async def test_a_real_pmc_patients_record(root, shared):
    async with editor(root) as author:
        await find_and_draft(
            author, shared / "data" / "pmc-patients-1000.csv", "contraception massive embolism"
        )
        await mend_errors(author, {"angiogram": "Large filling defects in the left lung's arteries."})
        await author.press("3", "w")
        await write(author, "Pneumothorax")
        await sign(author)
    case, policy, source = signed_case(root)
    assert (case.id, case.patient.age, case.source.dataset) == ("pmc-8700756-1", "45 years", "PMC-Patients")
    assert (policy.accepted_diagnoses[0], policy.rejected_diagnoses[-1]) == (
        "Pulmonary embolism",
        "Pneumothorax",
    )
    assert all(end <= case.source.decision_point for one in case.findings for _, end in one.spans)
    assert "alteplase" in source[case.source.decision_point :]


APPENDICITIS = {
    "Patient and opening": "My belly has hurt for a day.",
    "Accepted diagnosis": "Acute appendicitis",
    "Coexisting diagnosis": "Type 2 diabetes",
    "脐周": "It began round my navel and moved down to the right.",
    "腹痛一天": "A day of belly pain.",
    "麦氏点": "Tender at McBurney's point, with rebound.",
    "管状": "A swollen tubular structure in the right lower quadrant.",
    "父母": "My parents are well.",
}
INFARCTION = {
    "Patient and opening": "I have been sick and faint for two days.",
    "Accepted diagnosis": "Acute myocardial infarction",
    "糖尿病史": "I am diabetic, and have felt sick since I got up two days ago.",
    "体温": "Blood pressure 120/70 mmHg.",
    "贫血貌": "A little pale.",
    "呼吸音": "Coarse breath sounds, and no murmur.",
    "浮肿": "No swelling of the legs.",
    "心肌酶": "Creatine kinase 834 U/L.",
    "肌钙蛋白": "Positive.",
    "白细胞": "Raised white cells.",
    "": "Nothing of note.",
}


async def translate_and_sign(root, dataset, words, english, evidence, treatment):
    async with editor(root) as author:
        await find_and_draft(author, dataset, words)
        await author.press("3", "t")
        await write(author, treatment)
        for name in evidence:
            await tick(author, name, "c")
        await mend_errors(author, english)
        await sign(author)
    case, policy, source = signed_case(root)
    assert case.source.dataset == "MedChain" and not source.isascii()
    assert case.opening == english["Patient and opening"]
    assert all(finding.result in english.values() and finding.spans for finding in case.findings)
    assert policy.accepted_diagnoses == [english["Accepted diagnosis"]]
    assert policy.accepted_treatments[-1].name == treatment
    assert sum(item.critical for item in policy.necessary_evidence) == len(evidence)
    return case


async def test_an_invented_record_in_medchain_s_layout(root):
    dataset = records.save(root, json.dumps({"17_急性阑尾炎一例": records.medchain_case()}), "chain.json")
    case = await translate_and_sign(
        root, dataset, "阑尾", APPENDICITIS, ["Abdominal ex", "ltrasound"], "Appendicectomy"
    )
    assert (case.id, case.patient.age, case.patient.sex) == ("medchain-17", "31 years", "male")


async def test_a_real_medchain_record(root, shared):
    dataset = shared / "data" / "medchain-sample.json"
    case = await translate_and_sign(
        root, dataset, "4726 心肌梗死", INFARCTION, ["Vital", "Troponin"], "Aspirin"
    )
    assert (case.id, case.patient.age, case.patient.sex) == ("medchain-4726", "65 years", "female")
