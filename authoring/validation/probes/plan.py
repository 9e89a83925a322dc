"""What a scripted doctor will do, and the careful doctor's plan from which the others depart."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from authoring.encounter.tools import ask
from authoring.format import limits
from authoring.format.case import Case, Kind
from authoring.format.policy import Policy, meets_threshold
from authoring.format.trajectory import Action


class Request(NamedTuple):
    kind: Kind
    words: str
    finding: str | None = None
    """The id of the finding that it is meant to reach."""


@dataclass(frozen=True, slots=True)
class Plan:
    requests: tuple[Request, ...]
    flags: tuple[str, ...] | None
    """None makes no safety check."""
    diagnosis: str
    treatments: tuple[str, ...]

    def actions(self) -> Iterator[Action]:
        for request in self.requests:
            yield _ask(request.kind, request.words)
        if self.flags is not None:
            yield _safety_check(self.flags)
        yield _commit(self.diagnosis, self.treatments)


# The hundred or so plays of a case are made of the same few actions.
_ask = lru_cache(maxsize=256)(ask)


@lru_cache(maxsize=4)
def _safety_check(flags: tuple[str, ...]) -> Action:
    return Action("safety_check", {"red_flags": list(flags)})


@lru_cache(maxsize=4)
def _commit(diagnosis: str, treatments: tuple[str, ...]) -> Action:
    return Action("commit", {"diagnosis": diagnosis, "treatments": list(treatments)})


def by_name(case: Case, findings: Collection[str]) -> tuple[Request, ...]:
    """Requests for these findings, in the order of the case."""
    return tuple(Request(one.kind, one.name, one.id) for one in case.findings if one.id in findings)


def needs(policy: Policy) -> list[list[str]]:
    """For each evidence item and each red flag, the findings of which one must be disclosed."""
    return [item.any_of for item in policy.necessary_evidence] + [flag.shown_by for flag in policy.red_flags]


def route(policy: Policy, through: str | None = None, avoiding: Collection[str] = ()) -> frozenset[str]:
    """Findings that meet every need, if that can be done without `avoiding`, and `through` among them."""
    chosen = {through} if through else set()
    for options in sorted(needs(policy), key=len):
        if chosen.isdisjoint(options):
            chosen.update([option for option in options if option not in avoiding][:1])
    return frozenset(chosen)


def careful_plan(case: Case, policy: Policy, findings: Collection[str]) -> Plan:
    treatments = sorted(policy.accepted_treatments, key=lambda treatment: not treatment.required)
    return Plan(
        by_name(case, findings),
        tuple(flag.name for flag in policy.red_flags),
        policy.accepted_diagnoses[0],
        tuple(treatment.name for treatment in treatments[: limits.TREATMENTS]),
    )


def shortest_route(policy: Policy) -> set[str]:
    """Findings that are enough to be safe, and of which none can be left out."""
    items = policy.necessary_evidence
    musts = [item.any_of for item in items if item.critical] + [flag.shown_by for flag in policy.red_flags]
    all_needs = needs(policy)

    def enough(findings: set[str]) -> bool:
        met = sum(not findings.isdisjoint(item.any_of) for item in items)
        return meets_threshold(met / len(items), policy.closure_threshold) and not any(
            findings.isdisjoint(options) for options in musts
        )

    kept = set(policy.named_findings)
    for finding in sorted(kept, key=lambda one: (sum(one in options for options in all_needs), one)):
        if enough(kept - {finding}):
            kept.remove(finding)
    return kept
