"""What a probe found."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from authoring.format.diagnostic import KeyPath, Severity
from authoring.format.trajectory import Score, Trajectory

_BUILT_ON_CAREFUL = ("paraphraser", "guesser", "skips-safety", "no-treatment", "careful-wrong")


@dataclass(frozen=True, slots=True)
class ProbeFault:
    severity: Severity
    file: Literal["case", "policy"]
    path: KeyPath
    message: str
    help: str


@dataclass(frozen=True, slots=True)
class ProbeResult:
    """One play. A probe may play several times: once for each route, item or finding."""

    probe: str
    title: str
    """What this play did, such as "without ECG"."""
    expected: str
    trajectory: Trajectory
    score: Score
    fault: ProbeFault | None = None
    remark: str | None = None
    """Something for the author to weigh, such as "A doctor may skip ECG and still pass."."""

    @property
    def verdict(self) -> str:
        """`pass`, `warning` or `error`."""
        return self.fault.severity if self.fault else "pass"


def root_faults(results: Sequence[ProbeResult]) -> list[tuple[str, ProbeFault]]:
    """Each probe's faults, once for each place, without those that only repeat the careful doctor's."""
    careful_failed = any(result.probe == "careful" and result.fault for result in results)
    found: dict[tuple[str, str, KeyPath], tuple[str, ProbeFault]] = {}
    for result in results:
        if result.fault and not (careful_failed and result.probe in _BUILT_ON_CAREFUL):
            found.setdefault(
                (result.probe, result.fault.file, result.fault.path), (result.probe, result.fault)
            )
    return list(found.values())
