"""Faults that stop a case from being played: the schema, ids, and references between the two files."""

import os
from collections.abc import Iterator

from authoring.format.base import slug
from authoring.storage.faults import did_you_mean
from authoring.validation.rules import RULES, suggestion
from authoring.validation.subject import Check, File, Problem, Subject, quoted


def schema(subject: Subject) -> Iterator[Problem]:
    names: tuple[File, ...] = ("case", "policy", "review")
    for file in names:
        if document := getattr(subject.files, file):
            for fault in document.faults:
                yield Problem(
                    fault.rule, file, fault.path, fault.message, fault.help, "", fault.fix, fault.at_key
                )


def duplicate_ids(subject: Subject) -> Iterator[Problem]:
    lists = {"finding": subject.findings, "evidence item": subject.evidence, "red flag": subject.flags}
    for noun, items in lists.items():
        first: dict[str, int] = {}
        for index, item in enumerate(items):
            if (key := item.get("id")) and first.setdefault(key, index) != index:
                earlier = items[first[key]]
                line = getattr(subject.files, item.file).position(earlier.at("id").path)[0]
                message = f"The id {quoted(key)} already belongs to the {noun} on line {line}."
                yield item.at("id").problem("duplicate-id", message, f"Give each {noun} an id of its own.")


def references(subject: Subject) -> Iterator[Problem]:
    ids = {finding.get("id") for finding in subject.findings}
    listed = subject.case.data.get("findings")
    if not subject.findings or "" in ids or len(subject.findings) != len(listed or ()):
        return  # The finding that is meant may be one whose own fault is reported.
    for reference in subject.references:
        if reference.text in ids or reference.text in map(slug, ids):
            continue
        by_name = {slug(finding.get("name")): finding.get("id") for finding in subject.findings}
        choices = by_name | {slug(key): key for key in sorted(ids)}
        meant = did_you_mean(slug(reference.text), choices)
        advice = "Use the id of a finding in case.yaml, or add the finding there."
        message = f"No finding has the id {reference.quoted}."
        yield reference.problem(
            "unknown-finding", message, f"Did you mean '{choices[meant]}'?" if meant else advice
        )


def case_id(subject: Subject) -> Iterator[Problem]:
    folder = os.path.basename(os.path.abspath(subject.files.folder))  # noqa: PTH100, PTH119
    own, marked = subject.case.text("id"), subject.policy.text("case")
    if own and own.text != folder:
        message = f"The case's id is {own.quoted}, but its folder is called {quoted(folder)}."
        if marked and marked.text == folder:
            yield own.problem("id-mismatch", message, f"Change the id to {marked.quoted}, as in the policy.")
            return
        yield own.problem("id-mismatch", message, "Rename the folder, or change the id in both files.")
    if own and marked and marked.text != own.text:
        # No repair: this may be another case's policy.
        message = f"The policy is for the case {marked.quoted}, but this case is {own.quoted}."
        advice = f"Check that this is the right policy, then change 'case' to {own.quoted}."
        yield marked.problem("id-mismatch", message, advice)


def waivers(subject: Subject) -> Iterator[Problem]:
    for waiver in subject.policy.sections("waivers"):
        if not (name := waiver.text("rule")):
            continue
        if name.text not in RULES:
            message = f"There is no rule called {name.quoted}."
            yield name.problem("invalid-waiver", message, suggestion(name.text))
        elif RULES[name.text].always_on:
            message = f"{name.quoted} cannot be waived: a case with that fault cannot be played."
            yield name.problem("invalid-waiver", message, "Delete the waiver, and mend the fault.")


CHECKS: tuple[Check, ...] = (schema, duplicate_ids, references, case_id, waivers)
