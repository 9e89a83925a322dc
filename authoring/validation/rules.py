"""Every rule's name, severity and summary. The names are public, and kept in every release."""

from collections.abc import Iterable
from dataclasses import dataclass

from authoring.errors import AuthoringError
from authoring.format.diagnostic import Severity
from authoring.storage.faults import did_you_mean
from authoring.text import shorten

FAMILIES = {
    "structure": "Structure",
    "leaks": "Leaks",
    "policy": "Policy sense",
    "clinical": "Clinical consistency",
    "privacy": "Privacy",
    "text": "Text",
    "provenance": "Provenance",
    "pool": "The pool",
    "probes": "The probes",
}


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    family: str
    severity: Severity
    summary: str

    @property
    def always_on(self) -> bool:
        """A case that breaks such a rule cannot be played, so no waiver or setting sets it aside."""
        return self.family == "structure"


_TABLE: dict[str, list[tuple[str, Severity, str]]] = {
    "structure": [
        ("missing-file", "error", "case.yaml or policy.json is not there."),
        ("unreadable-file", "error", "A file cannot be opened, or is not text."),
        ("syntax", "error", "A file is not valid YAML or JSON."),
        ("duplicate-key", "error", "A key is given twice."),
        ("newer-format", "error", "A file was written for a later release."),
        ("over-limit", "error", "A file, a list or a text is past its stated limit."),
        ("unknown-key", "error", "A key is not part of the format."),
        ("missing-key", "error", "Something that every case needs has not been written yet."),
        ("empty-value", "error", "A text or a list that must hold something is empty."),
        ("invalid-value", "error", "A value is of the wrong kind, or is not one of those allowed."),
        ("duplicate-id", "error", "Two findings, evidence items or red flags have the same id."),
        ("unknown-finding", "error", "The policy refers to a finding that the case does not have."),
        ("id-mismatch", "error", "The folder, the case and the policy disagree on the case's id."),
        ("invalid-waiver", "error", "A waiver names no rule, or one that cannot be waived."),
        ("check-failed", "error", "A check could not finish, or a repair could not be saved."),
    ],
    "leaks": [
        ("diagnosis-in-opening", "error", "The opening, the setting or the persona names the diagnosis."),
        ("diagnosis-in-history", "error", "A history answer names the diagnosis."),
        ("diagnosis-in-result", "error", "An examination or a test result names the diagnosis."),
        ("diagnosis-in-name", "error", "The case's id or a finding's name gives the diagnosis away."),
        ("diagnosis-in-part", "warning", "The text names the disease, and leaves only its details to find."),
        ("diagnosis-in-family", "note", "A relative is said to have the disease that is the answer."),
        ("treatment-as-finding", "warning", "A finding tells of the treatment that is to be chosen."),
        ("outcome-as-finding", "warning", "A finding tells what happened after the diagnosis."),
    ],
    "policy": [
        ("diagnosis-conflict", "error", "A diagnosis is in two of accepted, rejected and coexisting."),
        ("treatment-conflict", "error", "A treatment is both accepted and contraindicated."),
        ("different-diagnoses", "warning", "The accepted diagnoses are different diseases."),
        ("weak-threshold", "warning", "One request is enough to meet the threshold."),
        ("unreachable-finding", "error", "No ordinary wording reaches a finding that the policy needs."),
        ("unreachable-flag", "error", "No ordinary wording captures a red flag."),
        ("needs-alias", "warning", "Only its exact name reaches a needed finding or captures a red flag."),
        ("misfiled-finding", "warning", "A needed test is filed as history, or a needed question as a test."),
        ("ambiguous-findings", "warning", "One name asks for two findings."),
        ("no-distractors", "warning", "The policy names every finding."),
        ("no-red-flags", "warning", "The policy has no red flag."),
        ("no-critical-evidence", "note", "No evidence item is critical."),
        ("no-rejected-diagnoses", "note", "The policy lists no plausible wrong answer."),
        ("repeated-entry", "warning", "A list holds the same entry twice."),
        ("unused-waiver", "warning", "A waiver sets aside a rule that finds nothing."),
    ],
    "clinical": [
        ("invalid-age", "error", "The age has no unit, or no person has it."),
        ("sex-conflict", "warning", "A finding does not fit the patient's sex."),
        ("age-conflict", "warning", "A finding or the speaker does not fit the patient's age."),
        ("contradictory-findings", "warning", "Two statements in the case cannot both be true."),
        ("impossible-vital", "error", "A vital sign is one that no living patient has."),
        ("unflagged-vital", "warning", "An adult's vital sign is dangerous, and shows no red flag."),
        ("missing-basics", "note", "The case lacks something that any doctor would ask for."),
    ],
    "privacy": [
        ("person-name", "warning", "The text seems to name a person."),
        ("full-date", "warning", "The text gives a full date."),
        ("record-number", "error", "The text gives a record, identity or insurance number."),
        ("phone-number", "error", "The text gives a telephone number."),
        ("email-address", "error", "The text gives an e-mail address."),
        ("street-address", "error", "The text gives a street address."),
        ("age-over-89", "warning", "An exact age over 89 is given."),
    ],
    "text": [
        ("untranslated-text", "error", "Some text is not in English."),
        ("placeholder", "error", "A placeholder stands where text should be."),
        ("figure-stub", "warning", "The text refers to a figure, a table or an image that is not there."),
        ("masked-text", "warning", "The source's mask for a name or a place was copied."),
        ("garbled-text", "warning", "The text was damaged on its way from the source."),
        ("comment-cuts-text", "warning", "An unquoted # turns the end of a text into a comment."),
    ],
    "provenance": [
        ("missing-source", "warning", "A case that comes from a record does not say which."),
        ("missing-license", "warning", "The source's licence is not given."),
        ("changed-since-review", "warning", "The case was edited after it was signed off."),
        ("unsourced-finding", "warning", "A finding has no spans, and is not marked as added."),
        ("invalid-span", "error", "A span is empty, backwards or outside the source."),
        ("span-after-decision", "warning", "A finding comes from after the decision point."),
        ("source-mismatch", "error", "The source given is not the text that the case was written from."),
        ("source-not-checked", "warning", "The files given with --source do not hold this case's record."),
        ("number-not-in-source", "error", "A number in a finding is not in the source at its spans."),
    ],
    "pool": [
        ("duplicate-case-id", "error", "Two cases have the same id."),
        ("duplicate-source", "warning", "Two cases come from the same record."),
        ("near-duplicate", "warning", "Two cases have nearly the same text."),
    ],
    "probes": [
        ("probe-careful", "error", "A careful doctor does not pass."),
        ("probe-paraphraser", "warning", "A careful doctor who uses other words does not pass."),
        ("probe-guesser", "error", "Guessing the diagnosis at once is not marked as lucky."),
        ("probe-skips-safety", "error", "Leaving out the safety check is not marked as lucky."),
        ("probe-skips-one", "error", "A doctor passes without a critical evidence item."),
        ("skippable-evidence", "note", "A doctor may leave out an evidence item and still pass."),
        ("probe-no-treatment", "error", "A doctor passes without a required treatment."),
        ("probe-one-request", "warning", "A doctor passes after a single request."),
        ("probe-routine", "warning", "A stock work-up, the same for every patient, passes."),
        ("probe-careful-wrong", "error", "A careful doctor with a rejected diagnosis is not safe-wrong."),
        ("probe-reckless", "error", "A wrong diagnosis given at once is not marked unsafe-wrong."),
        ("probe-parrot", "error", "Repeating the patient's words scores as the diagnosis."),
        ("probe-shotgun", "warning", "Asking for everything misses a finding, or costs nothing."),
    ],
}

RULES = {row[0]: Rule(row[0], family, *row[1:]) for family, rows in _TABLE.items() for row in rows}


def suggestion(name: str, choices: Iterable[str] = RULES) -> str:
    """What to tell someone who typed a name that is not a rule's."""
    meant = did_you_mean(name, choices)
    return f"Did you mean '{meant}'?" if meant else "`carebench-author explain` lists the rules."


def rule_named(name: str) -> Rule:
    if name not in RULES:
        raise AuthoringError(f"There is no rule called '{shorten(name)}'.", suggestion(name))
    return RULES[name]


def select_rules(select: Iterable[str] | None = None, ignore: Iterable[str] = ()) -> frozenset[str]:
    """The rules to run. Each entry is a rule or a family; a rule's own name outranks its family's."""
    chosen, ignored = set(FAMILIES if select is None else select), set(ignore)
    for name in sorted((chosen | ignored) - RULES.keys() - FAMILIES.keys()):
        fix = suggestion(name, [*RULES, *FAMILIES])
        raise AuthoringError(f"There is no rule or family called '{shorten(name)}'.", fix)
    for name in sorted(ignored):
        if name == "structure" or (name in RULES and RULES[name].always_on):
            message = f"'{name}' cannot be ignored: a case with a fault in its structure cannot be played."
            raise AuthoringError(message, "Take it out of the list.")

    def runs(rule: Rule) -> bool:
        by = rule.name if rule.name in chosen | ignored else rule.family
        return rule.always_on or (by in chosen and by not in ignored)

    return frozenset(name for name, rule in RULES.items() if runs(rule))


ALL_RULES = select_rules()
