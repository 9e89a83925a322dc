"""What a form asks for, and how a value is written in its box."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from authoring.errors import AuthoringError
from authoring.format.diagnostic import KeyPath

Kind = Literal["line", "text", "page", "list", "number", "spans", "choice", "tick", "ticks"]
Values = dict[KeyPath, Any]


@dataclass(frozen=True)
class Field:
    key: KeyPath
    label: str
    kind: Kind = "line"
    help: str = ""
    required: bool = False
    """Enter goes to it while it is empty. A form can still be kept without it."""
    options: Sequence[tuple[str, str]] = ()
    """The value and the label of each choice."""
    default: str | None = None
    """The choice that a missing key stands for."""
    complete: Callable[[str], Sequence[str]] | None = None

    def written(self, value: Any) -> str:
        if value is None:
            return ""
        if self.kind == "spans":
            return "; ".join(
                "-".join(map(str, span)) if isinstance(span, list) else str(span) for span in value
            )
        return "; ".join(value) if self.kind == "list" else str(value)

    def read(self, text: str) -> Any:
        """Raises `AuthoringError` for a text that is not a value of this kind."""
        text = text.strip()
        parts = [part.strip() for part in re.split("[;；]", text) if part.strip()]
        if self.kind == "list":
            return list(dict.fromkeys(parts))
        if self.kind == "number" and text:
            if not re.fullmatch(r"[0-9]{1,9}", text):
                raise AuthoringError(f"{self.label} must be a whole number.")
            return int(text)
        if self.kind == "spans":
            pairs = [re.fullmatch(r"([0-9]{1,9}) *[-–] *([0-9]{1,9})", part) for part in parts]
            if not all(pairs):
                raise AuthoringError(f"Write {self.label.lower()} like this: 120-185; 240-300.")
            return [[int(pair[1]), int(pair[2])] for pair in pairs if pair]
        return text
