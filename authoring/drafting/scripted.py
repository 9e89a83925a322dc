"""Drafts by rules from an examination script, as AgentClinic's are: every value is kept, word for word."""

import re

from authoring.drafting.cues import any_of
from authoring.drafting.draft import Draft, Piece, case_data, merge_pieces, policy_data
from authoring.drafting.findings import Reader
from authoring.drafting.naming import PRESENT_ILLNESS, PRESENTING_COMPLAINT, Namer
from authoring.drafting.opening import find_setting, opening_from, speaker_for
from authoring.drafting.proposals import (
    propose_evidence,
    propose_red_flags,
    propose_threshold,
)
from authoring.drafting.sentences import Span
from authoring.drafting.wording import Giveaways
from authoring.format.case import Kind
from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.negation import is_negated
from authoring.language.vocabulary import Vocabulary
from authoring.sources.record import VISIT_ROLES, Record, Section

# Headings that only hold other headings, such as `Imaging Studies`. No doctor could ask for one.
_CONTAINER = any_of(r"""
    (?:(?:imaging|blood|serum|lab|laboratory|basic|other|additional|special|screening|diagnostic|assessment
    hematolog\w+|(?:bio)?chemistry|chemistries|serology|infectious|disease|and|tests?|testing|results?|studies
    work|values|analysis|tools|examination|physical)\b\s?)+
""")
_EMPTY_LABEL = any_of(r"findings?|results?|levels?|description|details?|secondary symptoms|primary symptom")
_ONLY_AGE_AND_SEX = any_of(r"""
    (?:(?:\d+|an?|years?|months?|weeks?|days?|old|(?:fe)?male|(?:wo)?man|boy|girl|infant|newborn|child)\b\W*)+
""")
_HISTORY_NAMES = {
    "history": PRESENT_ILLNESS,
    "story": PRESENT_ILLNESS,
    "symptoms": "Associated symptoms",
    "demographics": "Age and background",
    "medications": "Current medications",
    "drug history": "Current medications",
}


def draft_scripted(record: Record, vocabulary: Vocabulary) -> Draft:
    giveaways = Giveaways(vocabulary.index(DiagnosisMatcher), record.diagnoses[:1])
    visit = [section for section in record.sections if section.role in VISIT_ROLES]
    told = [
        section
        for section in sorted(visit, key=lambda section: section.role != "complaint")
        if section.path[-1].lower() != "demographics"
        or not _ONLY_AGE_AND_SEX.fullmatch(record.text_of(section))
    ]
    pieces = [piece for section in told for piece in _pieces(record, section, vocabulary)]
    findings = merge_pieces(pieces)
    stating = [
        piece for piece in pieces if any(not is_negated(piece.text, *at) for at in giveaways.find(piece.text))
    ]
    notes = [
        f'"{name}" states the diagnosis, and was kept as it is. Describe what was found instead.'
        for name in dict.fromkeys(piece.name for piece in stating)
    ]

    complaint = next((record.text_of(section) for section in visit if section.role == "complaint"), "")
    speaker = speaker_for(record.age, complaint)
    story = " ".join(
        record.text_of(each) for each in record.sections if each.path[-1].startswith(("History", "Obj"))
    )
    case = case_data(
        record,
        authored_by="rules",
        specialty=record.specialty,
        setting=find_setting(story),
        decision_point=max(section.end for section in visit),
        patient={"age": record.age, "sex": record.sex, "speaker": speaker},
        opening=opening_from(complaint, speaker, lambda words: bool(giveaways.find(words))),
        findings=findings,
    )
    flags = propose_red_flags(findings, record.age, vocabulary)
    evidence = propose_evidence(findings, (piece.name for piece in stating if piece.kind == "test"), flags)
    parts = {
        "necessary_evidence": evidence,
        "red_flags": flags,
        "accepted_diagnoses": list(record.diagnoses[:1]),
        "closure_threshold": propose_threshold(evidence),
    }
    return Draft(case, policy_data(record, parts), record.text, notes)


def _pieces(record: Record, section: Section, vocabulary: Vocabulary) -> list[Piece]:
    """A column such as `Signs` or `Results` is nothing to ask for, so what it holds is read as prose."""
    namer = vocabulary.index(Namer)
    whole = _piece(record, section, namer)
    if len(section.path) > 1 or whole.kind == "history":
        return [whole]
    named = namer.test(whole.name) if whole.kind == "test" else namer.examination(whole.name)
    if named and not _CONTAINER.fullmatch(whole.name):
        return [whole]
    reader = Reader(record.text, vocabulary)
    return reader.read_section(whole.kind, Span(section.start, section.end)) or [whole]


def _piece(record: Record, section: Section, namer: Namer) -> Piece:
    kind: Kind = "exam" if section.role == "exam" else "test" if section.role == "test" else "history"
    heading, *labels = [_in_words(key) for key in section.path[1:] or section.path]
    if kind == "history":
        heading = (
            PRESENTING_COMPLAINT
            if section.role == "complaint"
            else _HISTORY_NAMES.get(heading.lower(), heading)
        )
    while labels and _CONTAINER.fullmatch(heading) and not _EMPTY_LABEL.fullmatch(labels[0]):
        heading, *labels = labels
        if kind == "test" and not labels and (panel := namer.test(heading)) and not panel.is_report:
            heading, labels = panel.name, [heading] * (panel.name.lower() != heading.lower())
    text = ": ".join(
        [*(label for label in labels if not _EMPTY_LABEL.fullmatch(label)), record.text_of(section)]
    )
    # The span takes in the line's labels, since a result repeats them.
    span = Span(record.text.rfind("\n", 0, section.start) + 1, section.end)
    return Piece(kind, heading, text if text[-1] in ".?!" else f"{text}.", span)


def _in_words(key: str) -> str:
    """`Chest CT` from `Chest_CT`, and `Abdominal examination` from `Abdominal_Examination`."""
    first, *rest = key.replace("_", " ").split() or [key]
    return " ".join(
        [first, *(word.lower() if re.fullmatch(r"[A-Z][a-z]{2,}|Of", word) else word for word in rest)]
    )
