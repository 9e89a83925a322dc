"""Vital signs that are impossible, dangerous, or at odds with the words beside them."""

import re
from collections.abc import Iterator

from authoring.language.measurements import (
    DIASTOLIC,
    SYSTOLIC,
    Measurement,
    dangerous,
    impossible,
    read_measurements,
)
from authoring.language.negation import is_negated
from authoring.language.signs import Signs
from authoring.validation.families.clinical import contradiction
from authoring.validation.subject import Check, Passage, Problem, Subject, holding, word_list

ADULT = 16
"""The age from which the published thresholds apply."""
_DIGIT = re.compile(r"\d")
_BEDSIDE_TEST = re.compile(
    r"vital|oximet|blood pressure|temperature|observations|^e[ck]g$|electrocardiogra", re.IGNORECASE
)
# A word, the sign that it describes, and the values that it cannot mean at any age.
_DESCRIPTIONS = {
    "afebrile": ("temperature", 38.0, 50.0),
    "apyrexial": ("temperature", 38.0, 50.0),
    "febrile": ("temperature", 0.0, 37.0),
    "tachycardic": ("pulse", 0.0, 80.0),
    "bradycardic": ("pulse", 110.0, 400.0),
    "hypotensive": (SYSTOLIC, 130.0, 400.0),
    "normotensive": (SYSTOLIC, 170.0, 400.0),
}

Reading = tuple[Passage, Measurement]


def vital_signs(subject: Subject) -> Iterator[Problem]:
    signs = subject.vocabulary.index(Signs).by_name
    readings = [
        (passage, each)
        for passage in subject.told
        if _is_bedside(passage) and _DIGIT.search(passage.text)
        for each in _read(subject, passage)
        if signs[each.sign].kind == "vital"
    ]
    refused = list(_impossible(subject, readings))
    yield from refused
    sound = [(passage, each) for passage, each in readings if all(passage.path != p.path for p in refused)]
    yield from _misdescribed(subject, sound)
    if subject.age is not None and subject.age >= ADULT and "red_flags" in subject.policy.data:
        yield from _unflagged(subject, sound)


def _is_bedside(passage: Passage) -> bool:
    name = passage.owner.get("name") if passage.owner else ""
    return passage.kind == "exam" or bool(_BEDSIDE_TEST.search(name))


def _read(subject: Subject, passage: Passage) -> list[Measurement]:
    """A result that starts with its number is labelled by its finding's name: "Pulse" and "72"."""
    if not (passage.owner and passage.text[0].isdigit()):
        return read_measurements(passage.text, subject.vocabulary)
    label = f"{passage.owner.get('name')} "
    return [
        Measurement(each.sign, each.value, each.start - len(label), each.end - len(label), bound=each.bound)
        for each in read_measurements(label + passage.text, subject.vocabulary)
        if each.start >= len(label)
    ]


def _words(reading: Reading) -> str:
    passage, measurement = reading
    return passage.text[measurement.start : measurement.end]


def _impossible(subject: Subject, readings: list[Reading]) -> Iterator[Problem]:
    reported = None
    for index, (passage, each) in enumerate(readings):
        why = impossible(each, subject.vocabulary)
        if not why and each.sign == DIASTOLIC and index:
            upper = readings[index - 1][1]
            if upper.sign == SYSTOLIC and upper.start == each.start and upper.value <= each.value:
                why = "the systolic pressure is not above the diastolic"
        if why and reported != (passage.path, each.start):
            reported = (passage.path, each.start)
            message = f"{passage.label} cannot be right: {why}."
            yield passage.problem(
                "impossible-vital", message, "Correct the number or its unit.", _words((passage, each))
            )


def _misdescribed(subject: Subject, readings: list[Reading]) -> Iterator[Problem]:
    for passage in holding(subject.told, word_list(" ".join(_DESCRIPTIONS))):
        for word in sorted(passage.words & _DESCRIPTIONS.keys()) if passage.kind == "exam" else ():
            sign, low, high = _DESCRIPTIONS[word]
            found = re.search(
                rf"\b{word}\b(?! (?:episode|illness|seizure|convulsion|neutro))", passage.text, re.IGNORECASE
            )
            measured = [reading for reading in readings if reading[1].sign == sign]
            at_odds = measured and all(low <= each.value <= high for _, each in measured)
            if found and at_odds and not is_negated(passage.text, *found.span()):
                yield contradiction(passage, found[0], measured[0][0], _words(measured[0]))


def _unflagged(subject: Subject, readings: list[Reading]) -> Iterator[Problem]:
    shown = {finding.text for flag in subject.flags for finding in flag.texts("shown_by")}
    if not shown <= {finding.get("id") for finding in subject.findings}:
        return  # The dangling id, which is reported, may be meant for this finding.
    reported = set()
    for passage, each in readings:
        if not passage.owner or passage.owner.get("id") in shown or passage.path in reported:
            continue
        if why := dangerous(each, subject.vocabulary):
            reported.add(passage.path)
            message = f"{passage.label} is dangerous, but no red flag is shown by it: {why}."
            advice = f"Put '{passage.owner.get('id')}' in the shown_by of a red flag that names this danger."
            yield passage.problem("unflagged-vital", message, advice, _words((passage, each)))


CHECKS: tuple[Check, ...] = (vital_signs,)
