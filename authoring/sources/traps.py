"""What can be wrong with a record."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Trap:
    """Something that the author should know before trusting a record."""

    kind: str
    message: str
    skips: bool = False  # no diagnostic case can be made of the record
