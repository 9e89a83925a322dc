"""Faults that only show when cases are compared. Each case leaves a small fingerprint for that."""

import zlib
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from authoring.format.diagnostic import Diagnostic, KeyPath
from authoring.validation.rules import RULES
from authoring.validation.subject import Subject, quoted

SAME_TEXT = 0.7
"""The share of two cases' three-word phrases that they must have in common to be near-duplicates."""
_FEWEST_PHRASES = 20
_SKETCH = 128
# Cases are compared only when they agree on all of one band's slots, so the work grows in step with the
# pool. A pair at the threshold then escapes 1 time in 6,000.
_BAND = 4
# Many cases that share stock phrases crowd one band's bucket. Real duplicates meet in other bands too.
_COMPARED_PER_BUCKET = 8
_MASK_BITS = 8192
_PATHS: dict[str, KeyPath] = {
    "duplicate-case-id": ("id",),
    "duplicate-source": ("source", "record"),
    "near-duplicate": ("opening",),
}
_PUNCTUATION = bytes.maketrans(b".,;:!?()\"'-/", b" " * 12)


@dataclass(frozen=True, slots=True)
class Fingerprint:
    folder: str
    file: str
    id: str
    records: tuple[str, ...]
    """The dataset with the record's id, and the hash of the record's text."""
    phrases: "array[int]"
    """The hashes of its three-word phrases, in rising order."""
    mask: int
    """A bit for each phrase. Some share a bit, so two masks differ in no more places than the phrases do."""
    bands: "array[int]"
    positions: dict[str, tuple[int, int]]
    """Where each pool rule that applies to the case would point."""


def fingerprint(subject: Subject, rules: frozenset[str]) -> Fingerprint | None:
    if not (document := subject.files.case):
        return None
    source = subject.case.section("source")
    record = f"{source.get('dataset')} {source.get('record')}".casefold() if source.get("record") else ""
    told = [subject.case.get("opening"), *(finding.get("result") for finding in subject.findings)]
    hashes: set[int] = set()
    for text in told:
        words = text.lower().encode(errors="replace").translate(_PUNCTUATION).split()
        hashes.update(map(zlib.crc32, map(b" ".join, zip(words, words[1:], words[2:], strict=False))))
    phrases = sorted(hashes) if len(hashes) >= _FEWEST_PHRASES else []
    return Fingerprint(
        str(subject.files.folder),
        str(document.path),
        subject.case.get("id"),
        tuple(filter(None, (record, source.get("sha256")))),
        array("I", phrases),
        _mask(phrases),
        _bands(phrases),
        {name: document.position(path) for name, path in _PATHS.items() if name in rules},
    )


def _mask(phrases: list[int]) -> int:
    digits, one = bytearray(b"0" * _MASK_BITS), ord("1")
    for value in phrases:
        digits[value % _MASK_BITS] = one
    return int(digits, 2)


def _bands(phrases: list[int]) -> "array[int]":
    """One-permutation MinHash: the least hash in each slot. An empty slot borrows from the next one."""
    least = {value % _SKETCH: value for value in reversed(phrases)}
    if not least:
        return array("q")
    slots, borrowed = [], least[min(least)]
    for slot in reversed(range(_SKETCH)):
        borrowed = least.get(slot, borrowed)
        slots.append(borrowed)
    bands = _SKETCH // _BAND
    return array("q", (hash((band, *slots[band::bands])) for band in range(bands)))


def compare(cases: Sequence[Fingerprint]) -> Iterator[tuple[int, Diagnostic]]:
    """Each fault with the index of its case. Of two that clash, the later one is reported, once."""
    ids: dict[str, Fingerprint] = {}
    records: dict[str, Fingerprint] = {}
    buckets: dict[int, tuple[int, ...]] = {}
    for index, case in enumerate(cases):
        clashes = []
        if case.id and (other := ids.setdefault(case.id, case)) is not case:
            message = f"The id {quoted(case.id)} also belongs to {other.folder}."
            clashes.append(("duplicate-case-id", other, message, "Delete the copy, or give it a new id."))
        for record in case.records:
            if (other := records.setdefault(record, case)) is not case:
                message = f"{other.folder} was written from the same record."
                clashes.append(("duplicate-source", other, message, "Keep the better of the two."))
        candidates: set[int] = set()
        for band in case.bands:
            bucket = buckets.get(band, ())
            candidates.update(bucket)
            if len(bucket) < _COMPARED_PER_BUCKET:
                buckets[band] = (*bucket, index)
        if twin := _twin(case, [cases[earlier] for earlier in sorted(candidates)]):
            message = f"The text is {twin[1]:.0%} the same as that of {twin[0].folder}."
            advice = "Keep one of the two, or write this one about a different patient."
            clashes.append(("near-duplicate", twin[0], message, advice))
        for name, other, message, advice in clashes:
            if name in case.positions and name in other.positions:
                place = (case.file, *case.positions[name])
                yield index, Diagnostic(name, RULES[name].severity, *place, message, advice, _PATHS[name])
                break


def _twin(case: Fingerprint, candidates: list[Fingerprint]) -> tuple[Fingerprint, float] | None:
    for other in candidates:
        total, fewest_unshared = len(case.phrases) + len(other.phrases), (case.mask ^ other.mask).bit_count()
        if (total - fewest_unshared) / (total + fewest_unshared) < SAME_TEXT:
            continue
        common = len(set(case.phrases).intersection(other.phrases))
        if (share := common / (total - common)) >= SAME_TEXT:
            return other, share
    return None
