"""Lays a nested record out as text, one labelled value to a line, and keeps where each value lies."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from authoring.format import limits
from authoring.sources.cleaning import clean_line, clean_lines
from authoring.sources.items import UnreadableError, column_key
from authoring.sources.record import Role, Section

# Keys that read best before their neighbours. Their order is part of the canonical text.
_FIRST = (
    *("demographics", "history", "symptoms", "primarysymptom", "secondarysymptoms", "pastmedicalhistory"),
    *("vitalsigns", "temperature", "bloodpressure", "heartrate", "respiratoryrate"),
    *("generalexamination", "generalappearance", "inspection", "palpation", "percussion", "auscultation"),
    *("name", "findings", "result", "value", "level"),
)


class Leaf(NamedTuple):
    path: tuple[str, ...]
    role: Role
    name: str
    text: str


def values(value: Any, path: tuple[str, ...] = (), depth: int = 0) -> Iterator[tuple[tuple[str, ...], str]]:
    """Every value that is not empty, cleaned, with its keys."""
    if depth > limits.DEPTH:
        raise UnreadableError(f"is nested more than {limits.DEPTH} deep")
    if isinstance(value, dict):
        for key in sorted(value, key=_place):
            yield from values(value[key], (*path, clean_line(key)), depth + 1)
    elif isinstance(value, list):
        for inner in value:
            yield from values(inner, path, depth + 1)
    elif isinstance(value, bool):
        yield path, "yes" if value else "no"
    elif value is not None and (text := clean_lines(str(value))):
        yield path, text


def _place(key: str) -> tuple[int, str]:
    """JSON keys have no order, and copies of a dataset differ in theirs."""
    name = column_key(key)
    return _FIRST.index(name) if name in _FIRST else len(_FIRST), name


def lay_out(leaves: Iterable[Leaf]) -> tuple[str, tuple[Section, ...]]:
    lines, sections, at = [], [], 0
    for leaf in leaves:
        label = " > ".join(leaf.path[1:] or leaf.path).replace("_", " ") + ": "
        start = at + len(label)
        lines.append(label + leaf.text)
        sections.append(Section(leaf.path, leaf.role, start, start + len(leaf.text), leaf.name))
        at = start + len(leaf.text) + 1
    return "\n".join(lines), tuple(sections)
