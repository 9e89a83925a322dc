import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.errors import AuthoringError
from authoring.format.case import Case
from authoring.format.policy import Policy
from authoring.workspace import edits, evidence, sourcing
from authoring.workspace.draft import Draft, well_shaped
from tests.support import meningitis


@pytest.fixture
def draft():
    draft = Draft(*meningitis.data())
    yield draft
    assert (draft.case, draft.policy) == meningitis.data(), "an edit changed its input"


def routes(draft):
    return [item["any_of"] for item in draft.evidence]


def test_an_empty_value_removes_its_key_and_any_section_left_empty(draft):
    edited = edits.set_values(draft, "case", {("source", "dataset"): "Notes", ("opening",): ""})
    assert edited.case["source"] == {"dataset": "Notes"} and "opening" not in edited.case
    assert "source" not in edits.set_values(edited, "case", {("source", "dataset"): ""}).case


def test_one_place_past_the_end_adds_an_item_with_an_id_of_its_own(draft):
    added = edits.set_values(
        draft, "case", {("findings", 13, "name"): "Travel", ("findings", 13, "added"): False}
    )
    assert added.findings[13] == {"name": "Travel", "id": "travel-2"}


def test_a_finding_made_without_a_name_takes_its_id_from_the_first_one(draft):
    unnamed = evidence.toggle_necessary(edits.add_finding(draft, {"result": "Clear."}), "finding")
    named = edits.set_values(unnamed, "case", {("findings", 13, "name"): "Chest X-ray"})
    assert named.findings[13]["id"] == "chest-x-ray" and routes(named)[-1] == ["chest-x-ray"]


def test_a_changed_id_is_followed_by_the_policy(draft):
    renamed = edits.set_values(draft, "case", {("findings", 6, "id"): "Obs Chart", ("id",): "New name"})
    assert routes(renamed)[1] == renamed.red_flags[0]["shown_by"] == ["obs-chart"]
    assert renamed.case["id"] == renamed.policy["case"] == "new-name"
    with pytest.raises(AuthoringError, match="already has the short name onset"):
        edits.set_values(draft, "case", {("findings", 6, "id"): "onset"})


def test_deleting_a_finding_takes_with_it_only_what_it_alone_met(draft):
    without_vitals = edits.remove(draft, "case", ("findings", draft.index_of("vitals")))
    assert routes(without_vitals) == [["onset"], ["neck"], ["csf", "cultures"]]
    assert without_vitals.policy["red_flags"] == []
    assert routes(edits.remove(draft, "case", ("findings", draft.index_of("csf"))))[3] == ["cultures"]


def test_a_merged_finding_takes_over_the_other_s_name_and_place_in_the_policy(draft):
    merged = edits.merge_findings(draft, draft.index_of("abdomen"), draft.index_of("neck"))
    kept = merged.findings[merged.index_of("abdomen")]
    assert kept["result"] == "Soft and not tender. He cannot bring his chin to his chest."
    assert kept["aliases"] == ["Neck stiffness"]
    assert merged.index_of("neck") is None and routes(merged)[2] == ["abdomen"]


TEXT = "She was febrile. The chest was clear, and the abdomen was soft. Typhoid was diagnosed. She recovered."


def sourced(*findings):
    return well_shaped(Draft({"findings": [{"kind": "exam", **one} for one in findings]}, {}))


def span(words):
    return [TEXT.index(words), TEXT.index(words) + len(words)]


def test_a_split_divides_the_spans_where_the_source_has_the_words():
    whole = "The chest was clear, and the abdomen was soft."
    before = sourced({"name": "Chest", "result": whole, "spans": [span(whole)]})
    (place,) = sourcing.places_to_split(whole)
    first, second = edits.split_finding(before, 0, place, "Abdomen", TEXT).findings
    assert (first["result"], second["result"]) == ("The chest was clear.", "The abdomen was soft.")
    assert (
        second["spans"] == [span("the abdomen was soft.")] and first["spans"][0][1] == second["spans"][0][0]
    )
    assert (second["id"], second["kind"]) == ("abdomen", "exam")


def test_the_decision_point_takes_what_follows_out_of_the_findings():
    before = sourced(
        {"name": "Fever", "result": "She was febrile.", "spans": [span("She was febrile.")]},
        {
            "name": "General",
            "result": "She was febrile. She recovered.",
            "spans": [span("She was febrile."), span("She recovered.")],
        },
        {"name": "Outcome", "result": "Well again.", "spans": [span("She recovered.")]},
    )
    after, affected = sourcing.set_decision_point(before, TEXT, TEXT.index("Typhoid"))
    assert affected == ["General", "Outcome"]
    assert [(one["result"], one["spans"]) for one in after.findings] == [("She was febrile.", [[0, 16]])] * 2
    assert [TEXT[start:end] for start, end in sourcing.coverage(after, TEXT).unused] == [
        "The chest was clear, and the abdomen was soft."
    ]
    with pytest.raises(AuthoringError, match="after the decision point"):
        sourcing.quoted(after, TEXT, tuple(span("She recovered.")))
    assert (
        sourcing.quoted(after, TEXT, (TEXT.index("the abdomen"), len(TEXT)))["result"]
        == "The abdomen was soft."
    )


def test_linking_twice_unlinks():
    before, place = sourced({"name": "Fever"}), tuple(span("She was febrile."))
    linked = sourcing.link(before, 0, TEXT, place)
    assert linked.findings[0]["spans"] == [list(place)]
    assert sourcing.link(linked, 0, TEXT, place) == before


def test_grouping_keeps_the_reason_and_criticality_of_the_item_that_is_folded_in(draft):
    grouped = evidence.group_alternative(evidence.toggle_critical(draft, "neck"), 0, "neck")
    assert routes(grouped) == [["onset", "neck"], ["vitals"], ["csf", "cultures"]]
    assert grouped.evidence[0]["critical"] and grouped.evidence[0]["why"] == "Hours, not weeks."


@given(st.integers(1, 120), st.data())
def test_the_threshold_reads_back_as_the_number_that_was_set(count, data):
    needed = data.draw(st.integers(1, count))
    draft = Draft({}, {"necessary_evidence": [{"id": f"e{at}"} for at in range(count)]})
    assert evidence.needed_items(evidence.step_threshold(draft, needed - count)) == (needed, count)


@pytest.mark.parametrize(
    ("step", "said"),
    [
        (1, "A doctor may skip nothing."),
        (0, "A doctor may skip any one of these and still pass: Onset and course; Neck stiffness."),
        (-1, "A doctor may skip these and still pass: Onset and course; Neck stiffness."),
    ],
)
def test_critical_evidence_and_the_only_sight_of_a_red_flag_cannot_be_skipped(draft, step, said):
    assert evidence.what_may_be_skipped(evidence.step_threshold(draft, step)) == said


def test_shaping_keeps_the_words_of_a_hand_written_file_and_leaves_a_sound_one_alone(draft):
    assert well_shaped(draft) == draft
    odd = Draft({"findings": {"name": "Cough", "aliases": "tussis"}}, {"accepted_treatments": ["Rest", None]})
    assert well_shaped(odd) == Draft(
        {"findings": [{"name": "Cough", "aliases": ["tussis"], "id": "cough"}]},
        {"accepted_treatments": [{"name": "Rest"}]},
    )


def places(data, path=()):
    inside = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, value in inside:
        yield (*path, key)
        yield from places(value, (*path, key))


JUNK = st.sampled_from([None, "", "words", 3, True, [], [None], [[1]], {}, {"a": [1]}, [{"b": 2}]])
PLACES = [
    (file, path)
    for file, data in zip(("case", "policy"), meningitis.data(), strict=True)
    for path in places(data)
]


@given(st.sampled_from(PLACES), JUNK)
def test_every_operation_works_on_a_shaped_file_whatever_it_held(place, junk):
    broken = Draft(*meningitis.data())
    file, path = place
    broken.get(file, *path[:-1])[path[-1]] = copy.deepcopy(junk)
    draft = well_shaped(broken)
    assert well_shaped(draft) == draft
    for index, finding in enumerate(draft.findings):
        assert evidence.what_may_be_skipped(evidence.toggle_critical(draft, finding["id"]))
        assert len(edits.remove(draft, "case", ("findings", index)).findings) == len(draft.findings) - 1
        if index:
            assert len(edits.merge_findings(draft, 0, index).findings) == len(draft.findings) - 1


def test_edits_of_a_sound_case_leave_it_sound(draft):
    edited = evidence.toggle_necessary(edits.move(draft, "case", "findings", 0, 3), "travel")
    edited = edits.append(edited, "case", ("findings", 0, "aliases"), "anyone else ill")
    assert Case.model_validate(edited.case).findings[3].id == "onset"
    assert "travel" in Policy.model_validate(edited.policy).named_findings
