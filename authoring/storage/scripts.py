"""Reads a script: a JSON list of actions to play."""

from pathlib import Path

from authoring.errors import AuthoringError
from authoring.format.trajectory import Action
from authoring.storage.documents import read_json

_SHAPE = 'Write a list such as [{"name": "examine", "kwargs": {"request": "vital signs"}}].'


def read_script(path: Path) -> list[Action]:
    """Only the shape is checked here. Wrong tools and arguments are the encounter's to answer."""
    script = read_json(path)
    if not isinstance(script, list):
        raise AuthoringError(f"{path}: the script is not a list of actions.", _SHAPE)
    for number, item in enumerate(script, 1):
        if not (
            isinstance(item, dict) and isinstance(item.get("name"), str) and item.keys() <= {"name", "kwargs"}
        ):
            raise AuthoringError(
                f"{path}: action {number} should have a name, kwargs and nothing else.", _SHAPE
            )
    return [Action(item["name"], item.get("kwargs", {})) for item in script]
