"""The outcome of validating some cases."""

from dataclasses import dataclass
from typing import Any

from authoring.format.diagnostic import Diagnostic, Severity


@dataclass(frozen=True)
class Report:
    cases: int
    """How many were checked."""
    diagnostics: list[Diagnostic]
    fixed: int = 0
    """How many faults were repaired on the way."""

    def count(self, severity: Severity) -> int:
        return sum(diagnostic.severity == severity for diagnostic in self.diagnostics)

    def passed(self, strict: bool = False) -> bool:
        """No error, and with `strict` no warning. Notes never fail."""
        return not (self.count("error") or (strict and self.count("warning")))

    def to_json(self) -> dict[str, Any]:
        return {"cases": self.cases, "diagnostics": [diagnostic.to_json() for diagnostic in self.diagnostics]}
