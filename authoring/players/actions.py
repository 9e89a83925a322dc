"""Reading actions from a model's reply. What cannot be read is passed on for the encounter to refuse."""

import re
from dataclasses import dataclass
from typing import Any

from authoring.format.trajectory import Action
from authoring.llm.json_text import json_objects, parse_json

_ACTION = re.compile(r"(?:^[ \t#*>-]{0,8}(?i:action)|\bAction)\*{0,2}:\*{0,2}", re.MULTILINE)
_THOUGHT = re.compile(r"\A[\s#*]*thought\*{0,2}:\*{0,2}", re.IGNORECASE)
_OBSERVATION = re.compile(r"^[ \t#*]{0,8}observation\*{0,2}:", re.IGNORECASE | re.MULTILINE)
_JSON_LINE = re.compile(r"\n(?=\{|```)")
_NAME = re.compile(r"""["']name["']\s*:\s*["'](\w+)|\A\s*(\w+)\s*[({]""")
_ARGUMENTS = ("arguments", "kwargs", "parameters", "args")


def read_arguments(written: Any) -> Any:
    """Arguments sent as JSON text. Broken JSON stays text."""
    try:
        return parse_json(written) if isinstance(written, str) else written
    except ValueError:
        return written


@dataclass(frozen=True, slots=True)
class WrittenTurn:
    text: str
    """The reply, without any observation that the model went on to imagine."""
    thought: str
    actions: list[Action]
    well_formed: bool


def read_turn(reply: str) -> WrittenTurn:
    """Read "Thought: ... Action: {...}". Prose with neither label is said to the patient."""
    text = _OBSERVATION.split(reply, maxsplit=1)[0].strip()
    before, *after = _ACTION.split(text, maxsplit=1)
    if not after and _THOUGHT.match(text):  # JSON inside a thought is no action, but on its own line it is.
        before, *after = _JSON_LINE.split(text, maxsplit=1)
    written = after[0].strip() if after else "" if _THOUGHT.match(text) else text
    thought = _THOUGHT.sub("", before).strip() if after or _THOUGHT.match(before) else ""
    if actions := [_action(found) for found in json_objects(written) if isinstance(found.get("name"), str)]:
        return WrittenTurn(text, thought, actions, well_formed=True)
    if after or written.startswith(("{", "```")):
        named = _NAME.search(written)
        actions = [Action(named[1] or named[2] if named else written[:40], written)]
    elif text and not thought:
        actions = [Action("respond", {"content": text})]
    return WrittenTurn(text, thought, actions, well_formed=False)


def _action(found: dict[str, Any]) -> Action:
    beside_name = {key: value for key, value in found.items() if key != "name"}
    arguments = next((found[key] for key in _ARGUMENTS if key in found), beside_name)
    return Action(found["name"], read_arguments(arguments))
