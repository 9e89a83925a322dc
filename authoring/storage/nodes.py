"""A parsed file in which every value knows where it stands."""

from dataclasses import dataclass, field
from typing import Any

from authoring.format import limits


@dataclass(slots=True)
class Node:
    start: int
    end: int
    """Offsets into the file's text."""
    value: Any = None
    """A scalar's value; for a collection, its plain data."""
    children: dict[str | int, "Node"] = field(default_factory=dict)
    key_start: int | None = None
    style: str = ""
    """A YAML scalar's quote or block sign, or `flow` for a collection in brackets."""


class ParseError(Exception):
    """Why a text cannot be read. `rule` is the validation rule that reports it."""

    def __init__(self, rule: str, offset: int, message: str, fix: str) -> None:
        super().__init__(message)
        self.rule, self.offset, self.message, self.fix = rule, offset, message, fix


def too_deep(offset: int) -> ParseError:
    message = f"The file is nested deeper than the limit of {limits.DEPTH} levels."
    return ParseError("over-limit", offset, message, "Remove the extra brackets or indentation.")


def duplicate_key(text: str, key: str, first: Node, offset: int) -> ParseError:
    line = text.count("\n", 0, first.key_start) + 1
    message = f"The key '{key}' is given twice; it is already on line {line}."
    return ParseError("duplicate-key", offset, message, "Keep one of the two, or start a new list item.")
