from authoring.format.case import Case
from authoring.format.fields import inner_model
from authoring.format.policy import Policy
from authoring.storage.casefiles import load_policy
from authoring.tui.forms import form_at, ready_fields
from authoring.workspace.draft import Draft
from tests.support import meningitis
from tests.support.editor import editor


async def test_a_whole_policy_is_written_without_typing_an_id(root):
    folder = meningitis.write(root / "drafts", meningitis.CASE, {"format": 1, "case": "invented-1"})
    async with editor(root, (120, 30), case=folder) as author:
        await author.press("3", "space")
        await author.move_to("Vital signs")
        await author.press("space", "r", "enter", "down", "space")
        await author.move_to("Lumbar puncture")
        await author.press("c", "down", "g", "end", "enter")
        assert "4 of 4 items" in author.text and "may skip nothing" in author.text
        await author.press("-")
        assert "3 of 4 items" in author.text and "may skip any one of these and still pass" in author.text
        await author.press("d")
        await author.type("bacterial menin")
        await author.press("down", "enter", "t")
        await author.type("ceftriax")
        await author.press("down", "enter", "ctrl+s")
    policy = load_policy(folder)
    assert [item.any_of for item in policy.necessary_evidence] == [
        ["onset"],
        ["vitals"],
        ["neck"],
        ["csf", "cultures"],
    ]
    assert [item.critical for item in policy.necessary_evidence] == [False, False, False, True]
    assert policy.closure_threshold == 0.75 and policy.red_flags[0].shown_by == ["vitals"]
    assert policy.red_flags[0].name in ("Tachycardia", "Hypotension", "Fever")
    assert policy.accepted_diagnoses == ["Bacterial meningitis"]
    assert policy.accepted_treatments[0].name == "Ceftriaxone"


async def test_the_box_says_whether_an_answer_would_match(root, case):
    async with editor(root, (160, 48), case=case) as author:
        await author.press("3", "/")
        for answer, verdict in (
            ("acute bacterial meningitis", "✓ Matches the diagnosis"),
            ("not meningitis", "✗ "),
            ("ceftriaxone 2 g IV", "✓ Matches the treatment Ceftriaxone"),
            ("sumatriptan", "! Matches the contraindicated treatment"),
            ("low blood pressure", "✓ Matches the red flag Hypotension"),
        ):
            await author.press("ctrl+a")
            await author.type(answer)
            assert verdict in author.text


async def test_lines_are_reordered_deleted_and_a_rule_is_waived_with_a_reason(root):
    case, policy = meningitis.data()
    case["findings"][6]["result"] = "Pulse 80/min, blood pressure 120/70 mmHg."
    folder = meningitis.write(root / "drafts", case, {**policy, "red_flags": []})
    async with editor(root, case=folder) as author:
        await author.press("3", "o")
        await author.move_to("Migraine")
        await author.press("]", "down", "x", "p", "w")
        await author.type("None is present.")
        await author.press("enter", "ctrl+s")
    assert load_policy(folder).rejected_diagnoses == ["Subarachnoid haemorrhage", "Migraine"]
    assert [(one.rule, one.reason) for one in load_policy(folder).waivers] == [
        ("no-red-flags", "None is present.")
    ]


def leaves(model, path=()):
    for name, field in model.model_fields.items():
        inner, place = inner_model(model, name), (*path, name)
        if inner:
            yield from leaves(inner, (*place, 0) if "list" in str(field.annotation) else place)
        else:
            yield place


def test_every_field_of_the_format_is_in_a_form_with_help():
    draft = Draft(*meningitis.data())
    # `format` has one value, `case` follows the case's id, and the threshold has keys of its own.
    elsewhere = {("format",), ("case",), ("closure_threshold",)}
    for file, model in (("case", Case), ("policy", Policy)):
        for path in set(leaves(model)) - elsewhere:
            form = form_at(file, path, draft)
            fields = {
                (form.path + field.key)[: len(path)]: field for field in ready_fields(form, draft, None)
            }
            assert fields[path].help, path
