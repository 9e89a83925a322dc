"""What validation says about one place in one file."""

from dataclasses import dataclass
from typing import Any, Literal

Severity = Literal["error", "warning", "note"]
KeyPath = tuple[str | int, ...]
"""The way to a value in a file, such as `("findings", 3, "result")`."""


@dataclass(frozen=True, slots=True)
class Edit:
    """One change to the value at `path`: give it `value`, rename its key to `value`, or delete it."""

    op: Literal["set", "rename", "delete"]
    path: KeyPath
    value: Any = None


@dataclass(frozen=True, slots=True)
class Diagnostic:
    rule: str
    severity: Severity
    file: str
    line: int
    column: int
    message: str
    help: str
    """One sentence on how to fix it."""
    path: KeyPath = ()
    fix: tuple[Edit, ...] = ()
    """A repair of `file` that cannot change what the author meant. Empty when there is none."""

    def to_json(self) -> dict[str, str | int]:
        keys = ("rule", "severity", "file", "line", "column", "message", "help")
        return {key: getattr(self, key) for key in keys}
