"""Holds a model's answer to the record: what cannot be found there does not reach the draft."""

import re
import unicodedata
from dataclasses import dataclass

from authoring.drafting.draft import Data, Draft, case_data, decided, joined_spans, policy_data
from authoring.drafting.model_answer import CaseAnswer, FindingAnswer
from authoring.drafting.sentences import Span, split_sentences
from authoring.drafting.wording import Giveaways
from authoring.format.base import slug
from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.numbers import unsupported_numbers
from authoring.language.vocabulary import Vocabulary
from authoring.sources.record import Record
from authoring.text import shorten

_SHORTEST_QUOTE = 4
"""In bytes of UTF-8, so that two Chinese characters are a quotation and `no` is not."""


class Quotations:
    """Finds a quotation in a text, whatever has become of its spacing, case and punctuation."""

    def __init__(self, text: str) -> None:
        self._text = text
        kept = _letters(text)
        self._letters = "".join(letter for letter, _ in kept)
        self._offsets = [offset for _, offset in kept]

    def find(self, quote: str, after: int = 0) -> Span | None:
        """The first place at or after `after`, or failing that the first of all."""
        wanted = "".join(letter for letter, _ in _letters(quote))
        if len(wanted.encode()) < _SHORTEST_QUOTE:
            return None
        places, index = [], -1
        while (index := self._letters.find(wanted, index + 1)) >= 0:
            span = Span(self._offsets[index], self._offsets[index + len(wanted) - 1] + 1)
            if not self._splits_number(span.start) and not self._splits_number(span.end):
                places.append(span)
        return next((span for span in places if span.end >= after), places[0] if places else None)

    def _splits_number(self, edge: int) -> bool:
        before, after = self._text[max(0, edge - 2) : edge], self._text[edge : edge + 2]
        return bool(re.search(r"\d\|\.?\d|\d\.\|\d", f"{before}|{after}"))


def _letters(text: str) -> list[tuple[str, int]]:
    return [
        (letter, offset)
        for offset, character in enumerate(text)
        for letter in unicodedata.normalize("NFKC", character).casefold()
        if letter.isalnum()
    ]


@dataclass(frozen=True)
class Grounded:
    draft: Draft
    faults: list[str]
    """What was left out and why, in words for the model and the author alike."""


def ground(record: Record, answer: CaseAnswer, vocabulary: Vocabulary) -> Grounded:
    quotations, sentences = Quotations(record.text), split_sentences(record.text)
    faults = []
    quoted = [[quotations.find(quote) for quote in finding.quotes] for finding in answer.findings]
    last = quotations.find(answer.last_words, max((s.end for spans in quoted for s in spans if s), default=0))
    cut = _whole_sentences(last, sentences).end if last else None
    if cut is None:
        faults.append("No decision point was set: `last_words` is not in the record.")

    findings: list[Data] = []
    ids: dict[str, str] = {}
    for finding, found in zip(answer.findings, quoted, strict=True):
        spans = [span for span in found if span]
        if _unsupported(finding.result, spans, record.text):
            spans = [_whole_sentences(span, sentences) for span in spans]
        if fault := _fault(finding, found, spans, cut, record.text):
            faults.append(f'Dropped the finding "{shorten(finding.name)}": {fault}.')
            continue
        own = slug(finding.id, {kept["id"] for kept in findings}, finding.kind)
        ids.setdefault(slug(finding.id), own)
        told = {"name": finding.name.strip(), "result": finding.result.strip(), "spans": joined_spans(spans)}
        findings.append(decided({"id": own, "kind": finding.kind, **told}))

    opening: str | None = answer.opening.strip()
    if Giveaways(vocabulary.index(DiagnosisMatcher), _names(answer.accepted_diagnoses)).find(answer.opening):
        opening = None
        faults.append("Dropped the opening: it names the diagnosis.")
    elif numbers := unsupported_numbers(answer.opening, record.text):
        opening = None
        faults.append(f"Dropped the opening: the record does not have {', '.join(numbers)}.")
    stated_age = answer.age if answer.age and not unsupported_numbers(answer.age, record.text) else None
    case = case_data(
        record,
        authored_by="model",
        specialty=record.specialty or answer.specialty.strip().lower(),
        setting=answer.setting.strip(),
        decision_point=cut,
        patient={
            "age": record.age or stated_age,
            "sex": record.sex or answer.sex,
            "speaker": None if answer.speaker == "self" else answer.speaker,
        },
        opening=opening,
        findings=findings,
    )
    policy = policy_data(record, _policy(answer, ids))
    doubts = [f"The model doubts: {shorten(doubt, 300)}" for doubt in _names(answer.doubts)]
    return Grounded(Draft(case, policy, record.text, [*faults, *doubts]), faults)


def _fault(
    finding: FindingAnswer, found: list[Span | None], spans: list[Span], cut: int | None, text: str
) -> str | None:
    if not found:
        return "it quotes nothing"
    if None in found:
        return f'its quote "{shorten(finding.quotes[found.index(None)])}" is not in the record'
    if cut is not None and any(span.end > cut for span in spans):
        return "it comes after the decision point"
    if numbers := _unsupported(finding.result, spans, text):
        return f"the passage that it quotes does not have {', '.join(numbers)}"
    return None


def _unsupported(result: str, spans: list[Span], text: str) -> list[str]:
    return unsupported_numbers(result, "\n".join(span.of(text) for span in spans))


def _whole_sentences(span: Span, sentences: list[Span]) -> Span:
    touched = [span, *filter(span.overlaps, sentences)]
    return Span(min(part.start for part in touched), max(part.end for part in touched))


def _names(names: list[str]) -> list[str]:
    return list(dict.fromkeys(name.strip() for name in names if name.strip()))


def _policy(answer: CaseAnswer, ids: dict[str, str]) -> Data:
    """An item whose findings were all dropped stays, without them, so that validation asks for them."""

    def kept(named: list[str]) -> list[str]:
        return list(dict.fromkeys(ids[slug(name)] for name in named if slug(name) in ids))

    evidence: list[Data] = []
    for item in answer.necessary_evidence:
        name = slug(item.any_of[0] if item.any_of else "", {other["id"] for other in evidence}, "evidence")
        evidence.append(
            decided(
                {"id": name, "any_of": kept(item.any_of), "why": item.why.strip(), "critical": item.critical}
            )
        )
    flags: list[Data] = []
    for flag in answer.red_flags:
        name = slug(flag.name, {other["id"] for other in flags}, "flag")
        flags.append(decided({"id": name, "name": flag.name.strip(), "shown_by": kept(flag.shown_by)}))
    return {
        "necessary_evidence": evidence,
        "red_flags": flags,
        "accepted_diagnoses": _names(answer.accepted_diagnoses),
        "rejected_diagnoses": _names(answer.rejected_diagnoses),
        "coexisting_diagnoses": _names(answer.coexisting_diagnoses),
        "accepted_treatments": [decided(item.model_dump()) for item in answer.accepted_treatments],
        "contraindicated_treatments": [
            decided(item.model_dump()) for item in answer.contraindicated_treatments
        ],
        "closure_threshold": answer.closure_threshold,
    }
