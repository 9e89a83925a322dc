"""Scripted doctors that play the real encounter in free text, and are marked by the real scorer."""

from authoring.validation.probes.result import ProbeFault, ProbeResult, root_faults
from authoring.validation.probes.suite import PROBES, least_careful, run_probes

__all__ = ["PROBES", "ProbeFault", "ProbeResult", "least_careful", "root_faults", "run_probes"]
