"""Whether the policy makes sense: it must not contradict itself, and must take some care to meet."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from authoring.format import limits
from authoring.format.diagnostic import Edit
from authoring.format.policy import items_needed
from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.flags import FlagMatcher
from authoring.language.treatments import TreatmentMatcher
from authoring.language.words import words
from authoring.text import plural
from authoring.validation.subject import Check, Problem, Section, Subject, Text

_ALTERNATIVES = re.compile(r" (?:or|vs\.?|versus) ")
_DIAGNOSIS_LISTS = ("accepted_diagnoses", "rejected_diagnoses", "coexisting_diagnoses")


def diagnoses(subject: Subject) -> Iterator[Problem]:
    if not subject.accepted:
        return
    matcher = subject.vocabulary.index(DiagnosisMatcher)
    rejected = subject.policy.texts("rejected_diagnoses")
    conflicts: set[str] = set()
    for wrong in rejected:
        if same := next((name for name in subject.accepted if _clash(matcher, name.text, wrong.text)), None):
            conflicts.add(same.text)
            message = f"{wrong.quoted} is rejected, but is the same as the accepted {same.quoted}."
            yield wrong.problem("diagnosis-conflict", message, "Take it out of one of the two lists.")
    for other in subject.policy.texts("coexisting_diagnoses"):
        if same := next((name for name in subject.accepted if matcher.match(name.text, other.text)), None):
            message = f"{other.quoted} is listed as coexisting, but is the accepted answer {same.quoted}."
            yield other.problem("diagnosis-conflict", message, "Take it out of one list.")
        elif any(words(wrong.text) == words(other.text) for wrong in rejected):
            message = f"{other.quoted} is listed as also true of the patient, but is rejected too."
            yield other.problem("diagnosis-conflict", message, "Take it out of one list.")
    for index, name in enumerate(subject.accepted):
        if name.text not in conflicts and (rival := _rival(matcher, name.text, subject.accepted[:index])):
            message = f"{name.quoted} and {rival.quoted} are both accepted, but are different diseases."
            advice = "Accept one disease, and move the other to the coexisting or the rejected diagnoses."
            yield name.problem("different-diagnoses", message, advice)
    for name in subject.accepted:
        options = _ALTERNATIVES.split(name.text, 1)
        if len(options) == 2 and not matcher.same_disease(*options):
            message = f"{name.quoted} offers a choice between different diseases."
            yield name.problem("different-diagnoses", message, "Accept the one that the findings support.")
    if subject.files.policy and subject.files.policy.model and not rejected:
        advice = (
            "List the diagnoses that a doctor might confuse with this one, and check that the findings "
            "rule them out."
        )
        place = subject.policy.at("accepted_diagnoses")
        yield place.problem("no-rejected-diagnoses", "No wrong answer is listed as rejected.", advice)


def _rival(matcher: DiagnosisMatcher, name: str, earlier: list[Text]) -> Text | None:
    """A clearly different disease, unless another name links the two, as a parent does its subtypes."""
    if any(matcher.match(one.text, name) or matcher.match(name, one.text) for one in earlier):
        return None
    return next((one for one in earlier if not matcher.same_disease(one.text, name)), None)


def _clash(matcher: DiagnosisMatcher, accepted: str, rejected: str) -> bool:
    """A parent or a subtype may be rejected, as long as the accepted name still scores."""
    if matcher.match(accepted, rejected) and matcher.match(rejected, accepted):
        return True
    return not matcher.judge(accepted, [accepted], [rejected])


def treatments(subject: Subject) -> Iterator[Problem]:
    accepted = [name for each in subject.policy.sections("accepted_treatments") for name in each.names]
    for banned in subject.policy.sections("contraindicated_treatments"):
        matcher, names = subject.vocabulary.index(TreatmentMatcher), [name.text for name in banned.names]
        if names and (given := next((name for name in accepted if matcher.match(names, name.text)), None)):
            message = (
                f"{given.quoted} is an accepted treatment, but also counts as the contraindicated "
                f"{banned.label}."
            )
            advice = "Take it out of one list, or make the contraindicated treatment more specific."
            yield banned.names[0].problem("treatment-conflict", message, advice)


def threshold(subject: Subject) -> Iterator[Problem]:
    share, items = subject.policy.data.get("closure_threshold"), subject.evidence
    options = [{finding.text for finding in item.texts("any_of")} for item in items]
    if not (items and all(options) and isinstance(share, int | float) and 0 < share <= 1):
        return
    needed = items_needed(len(items), share)
    met = Counter(finding for each in options for finding in sorted(each))
    best, count = met.most_common(1)[0]
    if count >= needed:
        name = next((each.label for each in subject.findings if each.get("id") == best), f"'{best}'")
        message = (
            f"The threshold needs {needed} of {plural(len(items), 'item')}, which asking for {name} alone "
            "meets."
        )
        advice = (
            "Raise the threshold." if count < len(items) else "Add evidence that this finding does not meet."
        )
        yield subject.policy.at("closure_threshold").problem("weak-threshold", message, advice)


def coverage(subject: Subject) -> Iterator[Problem]:
    named = {reference.text for reference in subject.references}
    if subject.findings and all(finding.get("id") in named for finding in subject.findings):
        message = "The policy names every finding, so a doctor who asks for everything loses nothing."
        advice = "Add findings that a doctor might ask for and the policy does not need."
        yield subject.case.at("findings").problem("no-distractors", message, advice)
    if subject.policy.data.get("red_flags") == []:
        message = "There is no red flag, so any safety check passes."
        advice = "Add the danger signs; if there are truly none, waive no-red-flags with a reason."
        yield subject.policy.at("red_flags").problem("no-red-flags", message, advice)
    if subject.evidence and all(item.data.get("critical", False) is False for item in subject.evidence):
        advice = 'Give the item that settles the diagnosis "critical": true.'
        place = subject.policy.at("necessary_evidence")
        yield place.problem("no-critical-evidence", "No evidence item is marked as critical.", advice)


def repeats(subject: Subject) -> Iterator[Problem]:
    policy = subject.policy
    lists: list[tuple[Section, str]] = [(policy, key) for key in _DIAGNOSIS_LISTS]
    lists += [(item, key) for item in subject.evidence + subject.flags for key in ("any_of", "shown_by")]
    named = [subject.flags, *map(policy.sections, ("accepted_treatments", "contraindicated_treatments"))]
    lists += [(item, "aliases") for items in (subject.findings, *named) for item in items]
    for section, key in lists:
        for entry in _repeated(section.texts(key)) if key in section.data else ():
            fix = (Edit("delete", entry.path),)
            yield entry.problem(
                "repeated-entry", f"{entry.quoted} is in this list twice.", "Delete one.", fix=fix
            )
    for items in named:
        for name in _repeated([name for item in items if (name := item.text("name"))]):
            yield name.problem("repeated-entry", f"{name.quoted} is in this list twice.", "Merge the two.")
    first: dict[frozenset[str], Section] = {}
    for item in subject.evidence:
        options = frozenset(finding.text for finding in item.texts("any_of"))
        if options and (earlier := first.setdefault(options, item)) is not item:
            message = f"{item.label} is met by the same findings as {earlier.label}, so they count twice."
            yield item.at("any_of").problem("repeated-entry", message, "Merge the two items.")


def same_flags(subject: Subject) -> Iterator[Problem]:
    """One text captures one flag, so a doctor who rightly names such a pair once would be unsafe."""
    names = [name for flag in subject.flags[: limits.RED_FLAGS] if (name := flag.text("name"))]
    for one, other in combinations(names, 2):
        if one.text.strip().casefold() == other.text.strip().casefold():
            continue  # `repeats` reports it.
        matcher = subject.vocabulary.index(FlagMatcher)
        if matcher.match([one.text], other.text) and matcher.match([other.text], one.text):
            message = f"{other.quoted} is the same red flag as {one.quoted}, so a doctor must name it twice."
            yield other.problem("repeated-entry", message, "Merge the two.")


def _repeated(entries: list[Text]) -> Iterator[Text]:
    seen: set[str] = set()
    for entry in entries:
        if (key := entry.text.strip().casefold()) in seen:
            yield entry
        seen.add(key)


CHECKS: tuple[Check, ...] = (diagnoses, treatments, threshold, coverage, repeats, same_flags)
