"""The probes' failures, as diagnostics."""

from collections.abc import Iterator

from authoring.validation.probes import root_faults, run_probes
from authoring.validation.subject import Check, Problem, Subject


def probes(subject: Subject) -> Iterator[Problem]:
    results = run_probes(*subject.files.require(), subject.vocabulary, subject.encounter)
    for probe, fault in root_faults(results):
        yield Problem(
            f"probe-{probe}", fault.file, fault.path, fault.message, fault.help, severity=fault.severity
        )
    skipped = [result.title.removeprefix("skips ") for result in results if result.remark]
    if skipped:
        message = f"A doctor may skip {skipped[0]} and still pass."
        if len(skipped) > 1:
            message = f"A doctor may skip any one of these and still pass: {'; '.join(skipped)}."
        advice = 'If that would be unsafe, raise the threshold or give the item "critical": true.'
        yield subject.policy.at("closure_threshold").problem("skippable-evidence", message, advice)


CHECKS: tuple[Check, ...] = (probes,)
