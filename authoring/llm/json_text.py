"""Finding JSON in what a model wrote."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any

from authoring.format import limits

_THINKING = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)", re.DOTALL)
_OBJECT_START = re.compile(r'\{\s*["}]')
_MOST_FALSE_STARTS = 50
_DECODER = json.JSONDecoder(strict=False)  # models put real line breaks inside strings


def without_thinking(text: str) -> str:
    """Drop the <think> block with which some open models begin."""
    return _THINKING.sub("", text).strip()


def parse_json(text: str) -> Any:
    """Raises `ValueError` for anything but one JSON value that can be saved again."""
    try:
        return _storable(_DECODER.decode(text))
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def json_objects(text: str) -> Iterator[dict[str, Any]]:
    """Each outermost JSON object among prose and Markdown fences. Nothing inside a broken one is given."""
    position, false_starts = 0, 0
    while false_starts < _MOST_FALSE_STARTS and (start := _OBJECT_START.search(text, position)):
        try:
            value, position = _DECODER.raw_decode(text, start.start())
            yield _storable(value)
        except json.JSONDecodeError as error:
            position, false_starts = max(error.pos, start.end()), false_starts + 1
        except (ValueError, RecursionError):
            return


def _storable(value: Any, depth: int = 0) -> Any:
    if depth > limits.DEPTH:
        raise ValueError("it is nested too deeply")
    if isinstance(value, dict):
        return {_storable(key): _storable(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item, depth + 1) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(f"{value} is not a JSON number")
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
