import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from pydantic import ValidationError

from authoring.format.case import Case, age_in_years
from authoring.format.diagnostic import Edit
from authoring.format.fields import apply_edits
from authoring.format.policy import Policy, items_needed
from authoring.format.review import Review, meaning_hash
from authoring.format.schemas import MODELS, schema_text
from tests.support import meningitis
from tests.support.paths import ROOT

SCHEMAS = {model: json.loads((ROOT / "schemas" / name).read_text("utf-8")) for name, model in MODELS.items()}
SOURCE = {"dataset": "Invented", "record": "1", "sha256": "0" * 64, "decision_point": 40}
GOOD = {
    Case: apply_edits(
        {**meningitis.CASE, "source": SOURCE}, [Edit("set", ("findings", 0, "spans"), [[0, 9]])]
    ),
    Policy: meningitis.POLICY,
    Review: {
        "format": 1,
        "reviewer": "A",
        "signed_at": "2026-01-02T03:04:05Z",
        "hash_version": 1,
        "sha256": "a" * 64,
    },
}


def verdicts(model, data):
    try:
        by_model = bool(model.model_validate(data))
    except ValidationError:
        by_model = False
    return by_model, Draft202012Validator(SCHEMAS[model]).is_valid(data)


@pytest.mark.parametrize("name", MODELS)
def test_committed_schema_is_current_valid_and_described(name):
    schema = SCHEMAS[MODELS[name]]
    assert schema == json.loads(schema_text(MODELS[name])), "run tools/write_schemas.py"
    Draft202012Validator.check_schema(schema)
    for section in (schema, *schema.get("$defs", {}).values()):
        assert section["additionalProperties"] is False
        assert all(field["description"] for field in section["properties"].values())


@pytest.mark.parametrize("model", GOOD)
def test_both_accept_good_files(model):
    assert verdicts(model, GOOD[model]) == (True, True)


@pytest.mark.parametrize(
    ("model", "path", "value"),
    [
        (Case, ("format",), 2),
        (Case, ("format",), True),
        (Case, ("id",), "Has Spaces"),
        (Case, ("id",), "a" * 65),
        (Case, ("source", "title"), "A title"),
        (Case, ("patient", "age"), 19),
        (Case, ("opening",), "  "),
        (Case, ("findings",), []),
        (Case, ("findings", 0, "kind"), "lab"),
        (Case, ("findings", 0, "result"), "x" * 10_001),
        (Case, ("findings", 0, "spans"), [[1]]),
        (Policy, ("necessary_evidence",), []),
        (Policy, ("necessary_evidence", 0, "any_of"), []),
        (Policy, ("red_flags", 0, "shown_by"), []),
        (Policy, ("red_flags",), [meningitis.POLICY["red_flags"][0]] * 9),
        (Policy, ("accepted_diagnoses",), []),
        (Policy, ("accepted_treatments",), []),
        (Policy, ("contraindicated_treatments", 0, "required"), True),
        (Policy, ("closure_threshold",), 0),
        (Policy, ("closure_threshold",), 1.01),
        (Policy, ("closure_threshold",), "0.5"),
        (Review, ("sha256",), "abc"),
        (Review, ("signed_at",), "yesterday"),
    ],
    ids=lambda value: str(getattr(value, "__name__", value))[:30],
)
def test_both_refuse_bad_files(model, path, value):
    assert verdicts(model, apply_edits(GOOD[model], [Edit("set", path, value)])) == (False, False)


def paths(data, above=()):
    children = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, child in children:
        yield (*above, key)
        yield from paths(child, (*above, key))


@settings(max_examples=300)
@given(st.data())
def test_they_agree_on_any_one_change(data):
    model = data.draw(st.sampled_from(list(GOOD)))
    path = data.draw(st.sampled_from(list(paths(GOOD[model]))))
    value = data.draw(st.sampled_from([None, True, 0, 1, -1, 0.5, "", "x", "X y", [], ["x"], [[0, 1]], {}]))
    edit = Edit(data.draw(st.sampled_from(["set", "set", "delete"])), path, value)
    by_model, by_schema = verdicts(model, apply_edits(GOOD[model], [edit]))
    assert by_model == by_schema


def test_hash_ignores_order_and_defaults_but_not_meaning():
    case, policy = meningitis.case(), meningitis.policy()
    spelled_out = Case.model_validate(dict(reversed(case.model_dump().items())))
    assert meaning_hash(spelled_out, policy) == meaning_hash(case, policy)
    assert meaning_hash(case, meningitis.policy(closure_threshold=1)) != meaning_hash(case, policy)
    whole = [meningitis.policy(closure_threshold=value) for value in (1, 1.0)]
    assert meaning_hash(whole[0]) == meaning_hash(whole[1])


@pytest.mark.parametrize(
    ("items", "threshold", "needed"), [(3, 0.67, 2), (3, 0.68, 3), (4, 0.75, 3), (8, 0.63, 5)]
)
def test_threshold_tolerance(items, threshold, needed):
    assert items_needed(items, threshold) == needed


def test_ages():
    assert age_in_years("1 year 6 months") == 1.5
    assert age_in_years("elderly") is None
