"""Runs the rules over one case."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from authoring.errors import AuthoringError
from authoring.format.diagnostic import Diagnostic, Edit, KeyPath
from authoring.language.vocabulary import Vocabulary
from authoring.storage.casefiles import REVIEW_FILE, CaseFiles
from authoring.storage.documents import Document
from authoring.text import shorten
from authoring.validation.families import (
    clinical,
    hindsight,
    leaks,
    policy,
    privacy,
    probes,
    provenance,
    reach,
    structure,
    text,
    vitals,
)
from authoring.validation.rules import ALL_RULES, RULES
from authoring.validation.subject import Check, Problem, Subject

_FAMILIES: dict[str, tuple[Check, ...]] = {
    "leaks": leaks.CHECKS + hindsight.CHECKS,
    "policy": policy.CHECKS + reach.CHECKS,
    "clinical": clinical.CHECKS + vitals.CHECKS,
    "privacy": privacy.CHECKS,
    "text": text.CHECKS,
    "provenance": provenance.CHECKS,
    "probes": probes.CHECKS,
}
# One fault gives one diagnostic. Each of these rules is silent when one that names the cause is reported...
_EXPLAINED_BY = {
    "probe-careful": {"diagnosis-conflict", "treatment-conflict", "unreachable-finding", "unreachable-flag"},
    "probe-careful-wrong": {"diagnosis-conflict"},
    "probe-reckless": {"diagnosis-conflict", "probe-careful-wrong"},
    "probe-paraphraser": {"diagnosis-conflict", "treatment-conflict", "ambiguous-findings"},
    "probe-one-request": {"weak-threshold"},
    "probe-routine": {"weak-threshold"},
    "probe-shotgun": {"no-distractors", "unreachable-finding", "ambiguous-findings", "probe-careful"},
    "skippable-evidence": {"weak-threshold"},
}
# ... and each of these when one is reported for the same value.
_EXPLAINED_IN_PLACE = {
    "diagnosis-in-part": {"diagnosis-in-opening", "diagnosis-in-history", "diagnosis-in-result"},
    "probe-parrot": {"diagnosis-in-opening", "diagnosis-in-history"},
    "needs-alias": {"untranslated-text", "placeholder"},
    "unreachable-finding": {"untranslated-text", "placeholder"},
    "unreachable-flag": {"untranslated-text", "placeholder"},
    "different-diagnoses": {"untranslated-text", "placeholder"},
    "probe-shotgun": {"untranslated-text", "placeholder"},
}
# Whether these find anything depends on what else is being validated, so their waivers are never unused.
_SITUATIONAL = frozenset(
    {name for name, rule in RULES.items() if rule.family == "pool"}
    | {"invalid-span", "source-mismatch", "source-not-checked", "number-not-in-source", "unused-waiver"}
)


def check(
    files: CaseFiles,
    vocabulary: Vocabulary,
    *,
    rules: frozenset[str] = ALL_RULES,
    source_text: str | None = None,
    source_expected: bool = False,
) -> list[Diagnostic]:
    """What is wrong with one case or draft, in the order of its files' lines.

    `source_text` is its record's text. Without it, a source.txt in the folder serves. `source_expected`
    reports a case that has a source when neither is there.
    """
    subject = Subject(files, vocabulary, source_text, source_expected)
    problems = _first_at_each_place(_run(structure.CHECKS, subject))
    sound = bool(files.case and files.policy) and not any(map(_stops_play, problems))
    wanted = {RULES[name].family for name in rules}
    for family, checks in _FAMILIES.items():
        if family in wanted and (sound or family != "probes"):
            problems += _run(checks, subject)
    if sound:
        problems += _unused_waivers(subject, problems, rules)
    reported = rules - waived(subject)
    problems = [each for each in problems if each.rule in reported or RULES[each.rule].always_on]
    return in_order([*_unreadable(files), *(locate(files, each) for each in _causes(problems))])


def structure_errors(files: CaseFiles, vocabulary: Vocabulary) -> list[Diagnostic]:
    """Just the errors that stop the case from being played."""
    problems = _first_at_each_place(_run(structure.CHECKS, Subject(files, vocabulary)))
    unreadable = [each for each in _unreadable(files) if not each.file.endswith(REVIEW_FILE)]
    return in_order([*unreadable, *(locate(files, each) for each in problems if _stops_play(each))])


def waived(subject: Subject) -> frozenset[str]:
    """The rules that the case's policy sets aside, each with a reason."""
    return frozenset(each.get("rule") for each in subject.policy.sections("waivers") if each.get("reason"))


def locate(files: CaseFiles, problem: Problem) -> Diagnostic:
    document: Document[Any] = getattr(files, problem.file)
    line, column = document.position(problem.path, key=problem.at_key, quote=problem.quote)
    severity = problem.severity or RULES[problem.rule].severity
    return Diagnostic(
        problem.rule,
        severity,
        str(document.path),
        line,
        column,
        problem.message,
        problem.help,
        problem.path,
        problem.fix,
    )


def in_order(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return sorted(diagnostics, key=lambda d: (d.file, d.line, d.column))


def _run(checks: Iterable[Check], subject: Subject) -> list[Problem]:
    problems: list[Problem] = []
    for each in checks if subject.files.case or subject.files.policy else ():
        try:
            problems.extend(each(subject))
        except AuthoringError:
            raise  # Such as a broken vocabulary table, which is no fault of this case.
        except Exception as error:
            message = f"The check '{each.__name__}' stopped: {type(error).__name__}: {shorten(str(error))}"
            advice = "Report this to carebench-author's maintainers, with the case: the fault is the tool's."
            problems.append(
                Problem("check-failed", "case" if subject.files.case else "policy", (), message, advice)
            )
    return problems


def _unreadable(files: CaseFiles) -> list[Diagnostic]:
    return [
        Diagnostic(each.rule, "error", str(each.file), each.line, each.column, each.cause, each.fix)
        for each in files.problems
    ]


def _stops_play(problem: Problem) -> bool:
    """A folder's name, a waiver and a sign-off play no part in an encounter."""
    misnamed = problem.rule == "id-mismatch" and problem.file == "case"
    return not (misnamed or problem.file == "review" or problem.rule == "invalid-waiver")


def _causes(problems: list[Problem]) -> list[Problem]:
    found = {problem.rule for problem in problems}
    places = {(problem.rule, problem.file, problem.path) for problem in problems}
    return [
        problem
        for problem in problems
        if found.isdisjoint(_EXPLAINED_BY.get(problem.rule, ()))
        and not any(
            (rule, problem.file, problem.path) in places for rule in _EXPLAINED_IN_PLACE.get(problem.rule, ())
        )
    ]


def _first_at_each_place(problems: list[Problem]) -> list[Problem]:
    """A value that is no valid id is not also reported as unknown or as a mismatch."""
    first: dict[tuple[str, KeyPath], Problem] = {}
    for problem in problems:
        kept = first.setdefault((problem.file, problem.path), problem)
        if problem.rule == "unknown-finding" and problem.help.startswith("Did you mean"):
            first[problem.file, problem.path] = replace(kept, help=problem.help)
    return list(first.values())


def _unused_waivers(subject: Subject, problems: list[Problem], rules: frozenset[str]) -> list[Problem]:
    idle = rules - _SITUATIONAL - {problem.rule for problem in problems}
    return [
        waiver.at("rule").problem(
            "unused-waiver",
            f"The rule '{waiver.get('rule')}' is waived, but finds nothing in this case.",
            "Delete the waiver, so that it cannot hide a later fault.",
            fix=(Edit("delete", waiver.path),),
        )
        for waiver in subject.policy.sections("waivers")
        if waiver.get("rule") in idle
    ]
