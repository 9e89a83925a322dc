"""One file of a case: its text, its plain data, and where each value stands. It need not be valid."""

import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from authoring.errors import AuthoringError, os_reason
from authoring.format import limits
from authoring.format.base import FORMAT
from authoring.format.diagnostic import KeyPath
from authoring.format.fields import in_model_order, inner_model
from authoring.storage.faults import BOOLEANS, Fault, explain_errors
from authoring.storage.json_reader import parse_json
from authoring.storage.nodes import Node, ParseError
from authoring.storage.rendering import render_json, render_yaml
from authoring.storage.yaml_patcher import patch_yaml
from authoring.storage.yaml_reader import parse_yaml
from authoring.text import decode

M = TypeVar("M", bound=BaseModel)

_WHOLE_NUMBERS = ("format", "spans", "decision_point")
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,12}")


class FileProblem(AuthoringError):
    """A file that cannot be used. `rule` is the validation rule that reports it."""

    def __init__(self, rule: str, file: Path, cause: str, fix: str, line: int = 1, column: int = 1) -> None:
        super().__init__(f"{file}:{line}:{column}: {cause}", fix)
        self.rule, self.file, self.cause, self.line, self.column = rule, file, cause, line, column


@dataclass(frozen=True)
class Document(Generic[M]):
    path: Path
    schema: type[M]
    text: str
    root: Node
    data: dict[str, Any]
    """Never change it in place: pass a copy to `with_data`."""

    @classmethod
    def parse(cls, path: Path, schema: type[M], text: str) -> "Document[M]":
        """Raises `FileProblem` for broken syntax or a newer format, but not for missing or wrong keys."""
        with _located(path, text):
            root, data = _parse(path, schema, text)
        return cls(path, schema, text, root, data)

    @classmethod
    def of(cls, path: Path, schema: type[M], data: dict[str, Any], header: str = "") -> "Document[M]":
        """A new document. `header` is comment lines for the top of a YAML file."""
        data = in_model_order(schema, data)
        return cls.parse(path, schema, render_json(data) if _is_json(path) else header + render_yaml(data))

    def with_data(self, data: dict[str, Any]) -> "Document[M]":
        """This document changed to hold `data`, with its comments and untouched lines kept."""
        if data == self.data:
            return self
        if _is_json(self.path):
            return self.of(self.path, self.schema, data)
        new = in_model_order(self.schema, data)
        text = patch_yaml(
            self.text, self.root, self.data, new, lambda t: _parse(self.path, self.schema, t)[1]
        )
        return self.parse(self.path, self.schema, text)

    def node(self, path: KeyPath) -> Node:
        """The value at `path`, or the nearest one above it that exists."""
        node = self.root
        for key in path:
            if key not in node.children:
                break
            node = node.children[key]
        return node

    def position(self, path: KeyPath, *, key: bool = False, quote: str = "") -> tuple[int, int]:
        """The line and column, from 1, of a value, of its `key`, or of the words `quote` inside it."""
        node = self.node(path)
        offset = node.start
        if node.key_start is not None and (key or node.value is None or (node.children and not node.style)):
            offset = node.key_start
        elif words := quote.split():
            typed = re.compile(r"\s+".join(map(re.escape, words)))
            places = [found.start() for found in typed.finditer(self.text, node.start, node.end)]
            offset = next((at for at in places if not self.text[at - 1].isalnum()), [*places, offset][0])
        return line_and_column(self.text, offset)

    @cached_property
    def _checked(self) -> M | list[Fault]:
        try:
            return self.schema.model_validate(self.data)
        except ValidationError as error:
            return explain_errors(self.schema, self.data, error)

    @property
    def faults(self) -> list[Fault]:
        """How the data breaks the schema, in plain words."""
        return self._checked if isinstance(self._checked, list) else []

    @property
    def model(self) -> M | None:
        """None while there are faults."""
        return None if isinstance(self._checked, list) else self._checked

    def require(self) -> M:
        """The model, or `FileProblem` for the first fault."""
        if not isinstance(self._checked, list):
            return self._checked
        first, *others = self._checked
        fix = first.help + (f" `carebench-author validate` lists {len(others)} more." if others else "")
        place = self.position(first.path, key=first.at_key)
        raise FileProblem(first.rule, self.path, first.message, fix, *place)


def line_and_column(text: str, offset: int) -> tuple[int, int]:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)


def read_bytes(path: Path) -> bytes:
    """A small regular file. Anything else is a `FileProblem`, so that a pipe or a device cannot hang us."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise FileProblem("unreadable-file", path, "This is not a regular file.", "Replace it with one.")
        if status.st_size > limits.FILE_BYTES:
            cause = f"The file has {status.st_size:,} bytes, over the size limit of 1 MiB."
            raise FileProblem("over-limit", path, cause, "Keep only what a doctor would be told.")
        return path.read_bytes()
    except OSError as error:
        cause = f"The file cannot be read: {os_reason(error)}."
        fix = "Check the path and its permissions, and that a link leads to a real file."
        raise FileProblem("unreadable-file", path, cause, fix) from error


def decode_file(path: Path, content: bytes) -> str:
    try:
        return decode(content).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        cause = "The file is not text in a known encoding."
        raise FileProblem("unreadable-file", path, cause, "Save it as UTF-8.", line) from error


def read_json(path: Path) -> Any:
    """Any small JSON file, with the same limits and messages as a policy."""
    text = decode_file(path, read_bytes(path))
    with _located(path, text):
        return parse_json(text).value


@contextmanager
def _located(path: Path, text: str) -> Iterator[None]:
    """Gives a parser's error its file, line and column."""
    try:
        yield
    except ParseError as error:
        place = line_and_column(text, error.offset)
        raise FileProblem(error.rule, path, error.message, error.fix, *place) from error


def _is_json(path: Path) -> bool:
    return path.suffix == ".json"


def _parse(path: Path, schema: type[BaseModel], text: str) -> tuple[Node, dict[str, Any]]:
    if text.lstrip().startswith("```"):
        message = "The file is wrapped in a Markdown code fence."
        raise ParseError("syntax", text.index("```"), message, "Delete the lines that start with ```.")
    if text.startswith("{\\rtf"):
        raise ParseError("syntax", 0, "The file was saved as rich text.", "Save it again as plain text.")
    root = parse_json(text) if _is_json(path) else parse_yaml(text)
    if not isinstance(root.value, dict):
        message = "The file does not hold keys with values."
        raise ParseError("syntax", root.start, message, f"Compare it with a starter case's {path.name}.")
    data = root.value if _is_json(path) else _typed(root, schema, "")
    version = data.get("format")
    if type(version) is int and version > FORMAT:
        message = f"The file has format {version}, which is newer than format {FORMAT}, the one read here."
        raise ParseError("newer-format", root.children["format"].start, message, "Upgrade carebench-author.")
    return root, data


def _typed(node: Node, model: type[BaseModel] | None, key: str) -> Any:
    """YAML scalars stay text, except under the few keys that hold numbers or true and false."""
    value = node.value
    if isinstance(value, dict):
        return {
            name: _typed(child, inner_model(model, name) if model and child.children else None, name)
            for name, child in zip(value, node.children.values(), strict=True)
            if not (_is_null(child) and model and _is_optional(model, name))
        }
    if isinstance(value, list):
        return [_typed(child, model, key) for child in node.children.values()]
    if value is not None and not node.style:
        if key in _WHOLE_NUMBERS and _WHOLE_NUMBER.fullmatch(value):
            return int(value)
        if key == "added":
            return BOOLEANS.get(value.lower(), value)
    return value


def _is_optional(model: type[BaseModel], key: str) -> bool:
    return key in model.model_fields and not model.model_fields[key].is_required()


def _is_null(node: Node) -> bool:
    return not node.style and node.value in (None, "null", "~")
