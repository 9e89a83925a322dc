"""What the case, policy and review models share."""

import re
import unicodedata
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from authoring.format import limits

FORMAT = 1


class Model(BaseModel):
    """Strict, so that a model accepts exactly what its JSON Schema does."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


def _not_boolean(value: Any) -> Any:
    # Python counts True as 1; JSON Schema does not.
    return str(value) if isinstance(value, bool) else value


One = Annotated[Literal[1], BeforeValidator(_not_boolean)]
Format = Annotated[One, Field(description="The version of the file format: 1.")]
Text = Annotated[str, StringConstraints(pattern=r"\S")]
Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+([-_][a-z0-9]+)*$", max_length=limits.ID_CHARS)]
Sha256 = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]


def slug(text: str, taken: frozenset[str] | set[str] = frozenset(), fallback: str = "item") -> str:
    """Make a valid id from any text, different from those `taken`."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall(r"[a-z0-9]+", plain))[: limits.ID_CHARS - 4].strip("-") or fallback
    candidate, number = stem, 1
    while candidate in taken:
        number += 1
        candidate = f"{stem}-{number}"
    return candidate
