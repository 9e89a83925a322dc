"""A draft: the two files as plain data, with keys missing where nothing could be decided."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from authoring.drafting.sentences import Span
from authoring.errors import AuthoringError
from authoring.format import limits
from authoring.format.base import FORMAT, slug
from authoring.format.case import KINDS, Kind
from authoring.sources.record import Record
from authoring.sources.suitability import assess
from authoring.storage.casefiles import CaseFiles, create_case

LONGEST_RECORD = 100_000
_HEADER = (
    "# Drafted from the record in source.txt. `carebench-author validate` says what is left to decide.\n"
)
Data = dict[str, Any]


@dataclass(frozen=True)
class Draft:
    case: Data
    policy: Data
    source_text: str
    notes: list[str] = field(default_factory=list)
    """For the author's eyes only, since they name the diagnosis."""


def write_draft(draft: Draft, parent: Path) -> CaseFiles:
    """Make the case's folder inside `parent`. Raises `AlreadyExistsError` rather than overwrite one."""
    return create_case(parent / draft.case["id"], draft.case, draft.policy, draft.source_text, _HEADER)


class Undraftable(AuthoringError):
    """No draft can be made of this record, however much a person wants one."""


def require_draftable(record: Record) -> None:
    if not any(map(str.isalnum, record.text)):
        raise Undraftable("The record has no text.", "Choose another.")
    if len(record.text) > LONGEST_RECORD:
        raise Undraftable(
            f"The record has {len(record.text):,} characters, and the most is {LONGEST_RECORD:,}.",
            "Copy the part that tells of one visit into a text file, and convert that.",
        )


def is_disputed(record: Record) -> bool:
    """Whether the record's own statements of its diagnosis disagree, which only the author may settle."""
    return any(trap.kind == "diagnosis-disagrees" for trap in assess(record).traps)


def trap_notes(record: Record) -> list[str]:
    suitability = assess(record)
    return list(
        dict.fromkeys(filter(None, [suitability.skip_reason, *(t.message for t in suitability.traps)]))
    )


@dataclass(frozen=True, slots=True)
class Piece:
    """A stretch of the record that belongs in the finding of this name."""

    kind: Kind
    name: str
    text: str
    """Empty when the record's words would give the diagnosis away."""
    span: Span


def merge_pieces(pieces: Iterable[Piece]) -> list[Data]:
    """One finding for each name: history, then examination, then tests, each in the record's order."""
    groups: dict[str, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(piece.name.casefold(), []).append(piece)
    findings, taken = [], set[str]()
    for group in sorted(groups.values(), key=lambda group: KINDS.index(group[0].kind))[: limits.FINDINGS]:
        # Without its main statement, the rest of a report would pass for the whole of it.
        told = [piece for piece in group if piece.text] if group[0].text else []
        finding = {
            "id": slug(group[0].name, taken, group[0].kind),
            "kind": group[0].kind,
            "name": group[0].name,
            "result": " ".join(dict.fromkeys(piece.text for piece in told)),
            "spans": joined_spans(piece.span for piece in told or group),
        }
        taken.add(str(finding["id"]))
        findings.append(decided(finding))
    return findings


def joined_spans(spans: Iterable[Span]) -> list[list[int]]:
    """In order, with neighbours made one."""
    joined: list[list[int]] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1] + 2:
            joined[-1][1] = max(end, joined[-1][1])
        else:
            joined.append([start, end])
    return joined


def decided(data: Data) -> Data:
    """Without the keys that hold nothing."""
    return {key: value for key, value in data.items() if value or (value == 0 and value is not False)}


def case_data(
    record: Record,
    *,
    authored_by: str,
    specialty: str | None,
    setting: str | None,
    decision_point: int | None,
    patient: Data,
    opening: str | None,
    findings: list[Data],
) -> Data:
    source = {
        "dataset": record.dataset,
        "record": record.id,
        "pmid": record.pmid,
        "license": record.license,
        "sha256": record.sha256,
        "decision_point": decision_point,
    }
    return decided(
        {
            "format": FORMAT,
            "id": record.case_id,
            "specialty": specialty,
            "setting": setting,
            "source": decided(source),
            "authored_by": authored_by,
            "patient": decided(patient),
            "opening": opening,
            "findings": findings,
        }
    )


def policy_data(record: Record, parts: Data) -> Data:
    """`parts` are in the file's order. No red flags is an answer, so that key is always there."""
    kept = {key: value for key, value in parts.items() if value or key == "red_flags"}
    return {"format": FORMAT, "case": record.case_id, **kept}
