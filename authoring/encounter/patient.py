"""Who answers when the doctor speaks."""

from collections.abc import Sequence
from typing import Protocol

from authoring.format.case import Finding


class Patient(Protocol):
    """A patient chooses and voices history. The encounter does the disclosing, and only `commit` ends it."""

    def choose(self, question: str, resolved: Sequence[str]) -> Sequence[str]:
        """The ids of the history findings that a specific question asks for, given the resolver's choice."""
        ...

    def voice(self, question: str, findings: Sequence[Finding]) -> str:
        """Answer with `findings`, which have just been disclosed. There is at least one."""
        ...


class ScriptedPatient:
    """Trusts the resolver, and speaks the results as written."""

    def choose(self, question: str, resolved: Sequence[str]) -> Sequence[str]:
        return resolved

    def voice(self, question: str, findings: Sequence[Finding]) -> str:
        return as_written(findings)


def as_written(findings: Sequence[Finding]) -> str:
    """Each result under its name, since "None." alone would not say which question it answers."""
    return "\n".join(f"{finding.name}: {finding.result}" for finding in findings)
