"""A draft beside its record's text: what has been used, where it is cut, and new findings from it."""

import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

from authoring.drafting import sentences
from authoring.drafting.draft import joined_spans
from authoring.drafting.wording import tidy
from authoring.errors import AuthoringError
from authoring.sources.reading import read_records
from authoring.sources.record import Record
from authoring.workspace import edits
from authoring.workspace.draft import Draft, Item, Span, name_of, spans_of


@dataclass(frozen=True)
class Coverage:
    sentences: Sequence[Span]
    used: Sequence[Span]
    unused: Sequence[Span]
    """The sentences before the decision point that no finding rests on."""
    cut: int | None


@lru_cache(maxsize=8)
def sentences_of(text: str, cut: int | None = None) -> list[Span]:
    """The decision point ends a sentence too."""
    parts = [(0, len(text))] if cut is None else [(0, cut), (cut, len(text))]
    found = (span for part in parts for span in sentences.split_sentences(text, sentences.Span(*part)))
    return [(start, end) for start, end in found]


def coverage(draft: Draft, text: str) -> Coverage:
    point = draft.decision_point
    cut = None if point is None else min(max(point, 0), len(text))
    every = (sentences.Span(*span) for finding in draft.findings for span in spans_of(finding))
    used = [(start, end) for start, end in joined_spans(every)]
    split = sentences_of(text, cut)
    unused = [
        (start, end) for start, end in split if (cut is None or start < cut) and not _within(start, end, used)
    ]
    return Coverage(split, used, unused, cut)


def _within(start: int, end: int, spans: Sequence[Span]) -> bool:
    return any(low < end and start < high for low, high in spans)


def set_decision_point(draft: Draft, text: str, offset: int) -> tuple[Draft, list[str]]:
    """Cut the source, and take what follows out of the findings. Also gives the names of those affected.

    A reworded result that rests on both sides of the cut is left as it is, for validation to point out.
    """
    affected = []
    for index, finding in reversed(list(enumerate(draft.findings))):
        spans = spans_of(finding)
        before = [[start, min(end, offset)] for start, end in spans if start < offset]
        after = [(max(start, offset), end) for start, end in spans if end > offset]
        if not after:
            continue
        if not before:
            draft = edits.remove(draft, "case", ("findings", index))
        elif result := _without(finding.get("result") or "", [text[start:end] for start, end in after]):
            place = ("findings", index)
            draft = edits.set_values(draft, "case", {(*place, "result"): result, (*place, "spans"): before})
        else:
            continue
        affected.append(name_of(finding))
    return edits.set_values(draft, "case", {("source", "decision_point"): offset}), affected[::-1]


def _without(result: str, later: Sequence[str]) -> str | None:
    """The result without its sentences that repeat the `later` texts. None if there are none such."""
    source = " ".join(later).casefold()
    parts = [result[start:end] for start, end in sentences_of(result)]
    kept = [part for part in parts if part.casefold().rstrip(".。") not in source]
    return " ".join(kept) if len(kept) < len(parts) else None


def quoted(draft: Draft, text: str, span: Span) -> Item:
    """The result and the span of a finding that is made from this part of the source."""
    cut = len(text) if draft.decision_point is None else draft.decision_point
    if span[0] >= cut:
        fix = "What happened later is no finding. If it was known at the visit, move the decision point."
        raise AuthoringError("That text comes after the decision point.", fix)
    start, end = sentences.stripped(text, sentences.Span(span[0], min(span[1], cut)))
    if not (result := tidy(text[start:end])):
        raise AuthoringError("No words are selected.", "Move to a sentence, or select part of one.")
    return {"result": result, "spans": [[start, end]]}


def link(draft: Draft, index: int, text: str, span: Span) -> Draft:
    """Say that a finding rests on this part of the source too. If it already does, take that back."""
    spans = spans_of(draft.findings[index])
    others = [[start, end] for start, end in spans if not _within(start, end, [span])]
    if len(others) == len(spans):
        others = sorted(others + quoted(draft, text, span)["spans"])
    return edits.set_values(draft, "case", {("findings", index, "spans"): others})


def places_to_split(result: str) -> list[int]:
    """Where each sentence or clause but the first begins. Failing those, where each word does."""
    starts = {start for start, _ in sentences_of(result)}
    starts |= {found.end() for found in re.finditer(r"[,;] +(?:and +)?|[，；]| and +", result)}
    for places in (starts, {found.end() for found in re.finditer(r"\s+", result)}):
        if inside := sorted(place for place in places if result[:place].strip() and result[place:].strip()):
            return inside
    raise AuthoringError("The result is too short to split.", "Add a new finding instead.")


def record_id(draft: Draft) -> str:
    if not (record := draft.get("case", "source", "record")):
        raise AuthoringError("This case is invented: it names no record.")
    return str(record)


def fetch(draft: Draft, dataset: Path, cancel: threading.Event) -> str:
    """The text of the draft's record, which must be the very text that its spans refer to."""
    wanted, sha256 = record_id(draft), draft.get("case", "source", "sha256")
    for record in takewhile(lambda _: not cancel.is_set(), read_records(dataset)):
        if isinstance(record, Record) and record.id == wanted:
            if sha256 not in (None, record.sha256):
                fix = "Choose the copy of the dataset that the case was written from."
                raise AuthoringError(f"Record {wanted} in {dataset.name} has a different text.", fix)
            return record.text
    raise AuthoringError(f"{dataset.name} has no record {wanted}.", "Choose another file.")
