"""What the vocabulary can tell an author about a draft: names, gaps, and whether an answer would score."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from authoring.drafting import sentences
from authoring.drafting.findings import propose_finding
from authoring.format.case import KINDS, Finding, Kind
from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.flags import FlagMatcher
from authoring.language.topics import Topics, missing_basics
from authoring.language.treatments import TreatmentMatcher
from authoring.language.vocabulary import Vocabulary
from authoring.reports.unlisted import nearest_findings
from authoring.sources.specialty import specialties
from authoring.validation.rules import RULES
from authoring.workspace.draft import Draft, Item, Span, items, name_of

Subject = Literal["diagnosis", "treatment", "flag", "finding", "specialty", "setting", "rule"]
_SETTINGS = (
    "emergency department",
    "general practice",
    "outpatient clinic",
    "hospital ward",
    "intensive care unit",
    "labour ward",
)
_OFFERS = 6


def complete(subject: Subject, vocabulary: Vocabulary, typed: str) -> list[str]:
    typed = typed.strip()
    if subject in ("specialty", "setting", "rule"):
        waivable = [name for name, rule in RULES.items() if not rule.always_on]
        names = {"specialty": specialties(), "setting": _SETTINGS, "rule": waivable}[subject]
        found = [name for name in names if typed.casefold() in name]
        return sorted(found, key=lambda name: not name.startswith(typed.casefold()))
    if not typed:
        return []
    if subject == "finding":
        topics = vocabulary.index(Topics)
        found = [name for kind in KINDS for name in topics.complete(typed, kind, _OFFERS)]
        return sorted(dict.fromkeys(found), key=lambda name: not name.casefold().startswith(typed.casefold()))
    if subject == "diagnosis":
        return vocabulary.index(DiagnosisMatcher).complete(typed, _OFFERS)
    if subject == "flag":
        return vocabulary.index(FlagMatcher).complete(typed, _OFFERS)
    return vocabulary.index(TreatmentMatcher).complete(typed, _OFFERS)


def named(draft: Draft, text: str, span: Span, vocabulary: Vocabulary) -> Item:
    """The kind and the name for a finding made of this part of `text`. A name in use is not given."""
    if not re.search("[a-z]{3}", text[span[0] : span[1]]):
        return {}
    kind, name = propose_finding(text, sentences.Span(*span), vocabulary)
    taken = any(name_of(finding).casefold() == name.casefold() for finding in draft.findings)
    return {"kind": kind} if taken else {"kind": kind, "name": name}


def flag_shown_by(draft: Draft, finding: Item, vocabulary: Vocabulary) -> str | None:
    """A danger sign that the finding states and the policy lacks."""
    matcher = vocabulary.index(FlagMatcher)
    held = [name_of(flag) for flag in draft.red_flags]
    stated = (one.name for one in matcher.find_all(finding.get("result") or "") if not one.negated)
    new = (name for name in stated if not any(matcher.match([flag], name) for flag in held))
    return next((name[0].upper() + name[1:] for name in new), None)


def lacking_basics(draft: Draft, vocabulary: Vocabulary) -> list[tuple[Kind, str]]:
    return [(basic.kind, basic.name) for basic in missing_basics(_askable(draft), vocabulary)]


def likeliest_finding(draft: Draft, kind: Kind, words: str) -> int | None:
    """Where to start looking for the finding that a request meant. Only the author decides."""
    findings = _askable(draft)
    likely = [*nearest_findings(kind, words, findings), *(one for one in findings if one.kind == kind)]
    return draft.index_of(likely[0].id) if likely else None


def _askable(draft: Draft) -> list[Finding]:
    """The findings that have a kind and a name, whatever else they lack."""
    return [
        Finding.model_construct(
            id=one["id"],
            kind=one["kind"],
            name=one["name"],
            aliases=items(one, "aliases"),
            result=one.get("result") or "",
        )
        for one in draft.findings
        if one.get("kind") in KINDS and one.get("name")
    ]


@dataclass(frozen=True)
class Trial:
    outcome: Literal["scores", "unsafe", "nothing"]
    text: str


def try_answer(draft: Draft, answer: str, vocabulary: Vocabulary) -> Trial:
    """How the scorer would take `answer`: as the diagnosis, as a treatment or as a red flag."""
    accepted, rejected, coexisting = (
        items(draft.policy, f"{which}_diagnoses") for which in ("accepted", "rejected", "coexisting")
    )
    diagnoses = vocabulary.index(DiagnosisMatcher)
    verdict = diagnoses.judge(answer, accepted, rejected, coexisting) if accepted else None
    if verdict:
        return Trial("scores", f"Matches the diagnosis ({verdict.reason})")
    treatments, flags = vocabulary.index(TreatmentMatcher), vocabulary.index(FlagMatcher)
    others: Sequence[tuple[str, TreatmentMatcher | FlagMatcher, Literal["scores", "unsafe"], str]] = (
        ("contraindicated_treatments", treatments, "unsafe", "the contraindicated treatment"),
        ("accepted_treatments", treatments, "scores", "the treatment"),
        ("red_flags", flags, "scores", "the red flag"),
    )
    for key, matcher, outcome, what in others:
        for item in items(draft.policy, key):
            if item.get("name") and (found := matcher.match([item["name"], *items(item, "aliases")], answer)):
                return Trial(outcome, f"Matches {what} {item['name']} ({found.reason})")
    if verdict is None:
        return Trial("nothing", "No match: the policy has no accepted diagnosis yet")
    near = "A near miss" if diagnoses.near_miss(answer, accepted) else "No match"
    return Trial("nothing", f"{near} ({verdict.reason})")
