"""Asking a model for an answer in the shape of a pydantic model."""

import json
from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from authoring.llm.client import Client, Message, Reply
from authoring.llm.errors import BadReply, CutOff, Refused, RequestRejected
from authoring.llm.json_text import json_objects, parse_json, without_thinking
from authoring.text import plural, shorten

T = TypeVar("T", bound=BaseModel)
FORM = "Answer with one JSON object and nothing else. It must fit this JSON Schema:\n"
_MOST_PROBLEMS = 8


def ask_structured(client: Client, messages: Sequence[Message], shape: type[T], attempts: int = 3) -> T:
    """Ask until the reply fits `shape`, telling the model each time what was wrong.

    The schema is added to the system message, and enforced by providers that can. Raises `Refused`,
    `CutOff` or `BadReply`, besides what `Client.complete` raises.
    """
    schema = shape.model_json_schema()
    asked = _with_instruction(messages, FORM + json.dumps(schema, ensure_ascii=False))
    enforced: dict[str, Any] | None = {
        "type": "json_schema",
        "json_schema": {"name": shape.__name__, "schema": schema},
    }
    correction: list[Message] = []
    for _ in range(attempts):
        try:
            reply = client.complete([*asked, *correction], response_format=enforced)
        except RequestRejected:
            if enforced is None:
                raise
            enforced = None
            reply = client.complete([*asked, *correction])
        if reply.finish_reason == "refusal":
            reason = f": {shorten(reply.text, 200)}" if reply.text else "."
            raise Refused(f"{client.settings.model} declined to answer{reason}", "Try another model.")
        answer = _read(reply, shape)
        if not isinstance(answer, str):
            return answer
        problem = answer
        correction = [
            {"role": "assistant", "content": reply.text.strip() or "(no reply)"},
            {"role": "user", "content": f"That cannot be used: {problem}. Send the whole JSON object again."},
        ]
    tries = plural(attempts, "attempt")
    if reply.finish_reason == "length":
        raise CutOff(
            f"The reply of {client.settings.model} was cut off before its end, after {tries}.",
            "Raise --max-tokens, or use a model that can write more.",
        )
    raise BadReply(
        f"{client.settings.model} gave no usable answer in {tries}: {shorten(problem, 300)}.",
        "Try again, or use a more capable model.",
    )


def _with_instruction(messages: Sequence[Message], instruction: str) -> list[Message]:
    if messages and messages[0]["role"] == "system":
        return [{"role": "system", "content": f"{messages[0]['content']}\n\n{instruction}"}, *messages[1:]]
    return [{"role": "system", "content": instruction}, *messages]


def _read(reply: Reply, shape: type[T]) -> T | str:
    """The answer, or what is wrong with the reply."""
    text = without_thinking(reply.text)
    if reply.finish_reason == "length":
        try:
            return shape.model_validate_json(text)
        except ValidationError:
            return "the reply was cut off, so it must be shorter"
    if not text:
        return "the reply was empty"
    # The longest object is the answer. A shorter one is an aside, or a piece of a broken answer.
    longest = max(
        (json.dumps(value, ensure_ascii=False) for value in json_objects(text)), key=len, default=""
    )
    try:
        if text.startswith("{") and len(longest) < len(text) / 2:
            parse_json(text)
        return shape.model_validate_json(longest) if longest else "the reply held no valid JSON object"
    except ValidationError as error:
        return "; ".join(
            f"{'.'.join(map(str, problem['loc'])) or 'the object'}: {problem['msg']}"
            for problem in error.errors()[:_MOST_PROBLEMS]
        )
    except ValueError as error:
        return f"the reply was not valid JSON ({error})"
