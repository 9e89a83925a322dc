import pytest
from pydantic import BaseModel

from authoring.llm import errors
from authoring.llm.client import Client
from authoring.llm.json_text import json_objects, parse_json
from authoring.llm.structured import ask_structured
from tests.support.model_server import ModelServer, failure, refusal, text


class Pet(BaseModel):
    name: str
    legs: int


GOOD = '{"name": "Rex", "legs": 4}'


def ask(script):
    with ModelServer(script) as server:
        answer = ask_structured(Client(server.settings()), [{"role": "user", "content": "A pet?"}], Pet)
    assert answer == Pet(name="Rex", legs=4)
    return server.requests


@pytest.mark.parametrize(
    "reply",
    [GOOD, f"Here {{it}} is:\n```json\n{GOOD}\n```", f'<think>{{"name": "Tom", "legs": 33}}</think>{GOOD}'],
)
def test_json_is_found_among_prose(reply):
    (request,) = ask([reply])
    assert request["response_format"]["json_schema"]["schema"] == Pet.model_json_schema()
    assert '"legs"' in request["messages"][0]["content"]


@pytest.mark.parametrize(
    ("bad", "told"),
    [
        ('{"name": "Rex"}', "legs: Field required"),
        ("", "was empty"),
        ("A dog.", "no valid JSON"),
        (f'{{"a long and broken list of pets": [,{GOOD}', "not valid JSON"),
        (text('{"name": "R', "length"), "cut off"),
    ],
)
def test_the_model_is_told_what_was_wrong(bad, told):
    assert told in ask([bad, GOOD])[1]["messages"][-1]["content"]


def test_a_provider_that_cannot_enforce_a_schema_is_asked_without_one():
    requests = ask([failure(400, "response_format is not supported"), "no", GOOD])
    assert ["response_format" in request for request in requests] == [True, False, False]


@pytest.mark.parametrize(
    ("script", "kind"),
    [
        (["no"] * 3, errors.BadReply),
        ([text("{", "length")] * 3, errors.CutOff),
        ([refusal()], errors.Refused),
    ],
)
def test_asking_again_is_bounded(script, kind):
    with pytest.raises(kind):
        ask(script)


@pytest.mark.parametrize(
    "written", ['{"a": NaN}', '{"a": 1e999}', '{"a":' * 30 + "1" + "}" * 30, '{"a":' * 9999]
)
def test_json_that_could_not_be_saved_is_not_json(written):
    with pytest.raises(ValueError, match=r"JSON number|nested|Expecting"):
        parse_json(written)
    assert list(json_objects(written)) == []
