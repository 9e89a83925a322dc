"""What every matcher returns."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Verdict:
    matched: bool
    layer: str
    """The layer that decided, such as `synonym` or `negation`."""
    detail: str

    def __bool__(self) -> bool:
        return self.matched

    @property
    def reason(self) -> str:
        return f"{self.layer}: {self.detail}"
