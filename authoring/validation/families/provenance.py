"""Where a case came from: its source, its spans, and its sign-off."""

import hashlib
import re
from collections.abc import Generator, Iterator

from authoring.language.numbers import unsupported_numbers
from authoring.storage.casefiles import SOURCE_FILE
from authoring.storage.documents import FileProblem
from authoring.validation.subject import Check, Problem, Section, Subject, quoted

_FROM_DATASET = re.compile(r"(?:pmc|medchain|agentclinic)-\d")


def source(subject: Subject) -> Iterator[Problem]:
    case, given = subject.case, subject.case.section("source")
    if "source" not in case.data:
        signs = {
            "Its findings have spans": any(finding.data.get("spans") for finding in subject.findings),
            "Its id is a dataset's": _FROM_DATASET.match(case.get("id")),
            "It was drafted by rules": case.get("authored_by") == "rules",
        }
        if sign := next((sign for sign, seen in signs.items() if seen), None):
            advice = "Add source, with the dataset, the record and its license."
            yield case.at("id").problem("missing-source", f"{sign}, but the case names no source.", advice)
    elif given.data and not given.data.keys() & {"license", "licence"}:
        advice = "Add license, such as CC BY-NC-SA 4.0 for PMC-Patients: the case inherits it."
        yield given.at().problem("missing-license", "The source has no licence.", advice)


def review(subject: Subject) -> Iterator[Problem]:
    files = subject.files
    signed = files.review and files.review.model
    case, policy = files.case and files.case.model, files.policy and files.policy.model
    if signed and case and policy and not signed.covers(case, policy):
        message = f"The case has changed since {signed.reviewer} signed it off."
        advice = "Have it reviewed and signed again, in the editor, or delete review.json."
        yield Problem("changed-since-review", "review", ("sha256",), message, advice)


def spans(subject: Subject) -> Iterator[Problem]:
    given = subject.case.section("source")
    if not given.data:
        return
    text = yield from _source_text(subject, given)
    cut = given.data.get("decision_point")
    unsourced = [each for each in subject.findings if not (each.data.get("spans") or each.data.get("added"))]
    advice = "Give the spans that it comes from, or mark it added: true."
    if len(unsourced) == len(subject.findings) > 1:
        message = "The case has a source, but no finding says where in it to look."
        advice = "Give each finding the spans that it comes from, or mark it added: true."
        yield subject.case.at("findings").problem("unsourced-finding", message, advice)
        return
    for finding in unsourced:
        message = f"{finding.label} has no spans, and is not marked as added."
        yield finding.at("id").problem("unsourced-finding", message, advice)
    for finding in subject.findings:
        if pairs := _pairs(finding):
            yield from _check_spans(finding, pairs, text, cut if type(cut) is int else None)


def _source_text(subject: Subject, given: Section) -> Generator[Problem, None, str | None]:
    """The text that the spans refer to, if it is at hand and is the right one."""
    text, where = subject.source_text, "The record given"
    if text is None:
        where = SOURCE_FILE
        try:
            text = subject.files.source_text()
        except FileProblem as problem:
            yield given.at().problem("source-mismatch", f"{where} is no use: {problem.cause}", problem.fix)
    if text is None and subject.source_expected:
        message = (
            f"The record {quoted(given.get('record'))} is in none of the files given, so no number was "
            "checked."
        )
        advice = f"Give the file of {quoted(given.get('dataset'))} that holds it, with another --source."
        yield given.at("record").problem("source-not-checked", message, advice)
    if text is None or not given.get("sha256"):
        return text
    for form in (text, text.removesuffix("\n")):  # An editor adds a line ending on saving.
        if hashlib.sha256(form.encode(errors="replace")).hexdigest() == given.get("sha256"):
            return form
    message = f"{where} is not the text that this case was written from, so spans cannot be checked."
    advice = "Use the record as it was when the case was drafted, or draft the case again."
    yield given.at("sha256").problem("source-mismatch", message, advice)
    return None


def _pairs(finding: Section) -> list[list[int]]:
    """A finding's spans, unless the schema has already refused them."""
    pairs = finding.data.get("spans")
    if not isinstance(pairs, list):
        return []
    whole = all(
        type(pair) is list and [type(end) for end in pair] == [int, int] and min(pair) >= 0 for pair in pairs
    )
    return pairs if whole else []


def _check_spans(
    finding: Section, pairs: list[list[int]], text: str | None, cut: int | None
) -> Iterator[Problem]:
    for index, (start, end) in enumerate(pairs):
        place, span = finding.at("spans", index), f"The span [{start}, {end}] of {finding.label}"
        if start >= end or (text is not None and end > len(text)):
            fault = (
                "does not end after it starts"
                if start >= end
                else f"runs past the source's {len(text or ''):,} characters"
            )
            yield place.problem("invalid-span", f"{span} {fault}.", "Select the source's words again.")
            return
        if cut is not None and end > cut:
            advice = "Take out what was not yet known at this visit, or move the decision point."
            yield place.problem(
                "span-after-decision", f"{span} ends after the decision point, {cut}.", advice
            )
            break
    if text is None or finding.data.get("added") or not (result := finding.text("result")):
        return
    if numbers := unsupported_numbers(result.text, " ; ".join(text[start:end] for start, end in pairs)):
        message = f"The result of {finding.label} gives {', '.join(numbers)}, which its spans do not."
        advice = "Give the number as the source does, or put it in a finding that is marked added: true."
        if not unsupported_numbers(result.text, text):
            advice = "Correct the number, or add the span where the source gives it."
        yield result.problem("number-not-in-source", message, advice, numbers[0])


CHECKS: tuple[Check, ...] = (source, review, spans)
