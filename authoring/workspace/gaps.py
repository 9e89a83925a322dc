"""What a pool lacks, and records that would fill it."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from math import ceil

from authoring.sources.index import Hit, Query, RecordIndex
from authoring.sources.specialty import named_specialty, specialties
from authoring.workspace.balance import AGE_BANDS, balance
from authoring.workspace.pool import Entry

_SHARE_OF_EVEN = {"specialty": 0.4, "age": 0.4, "sex": 0.8}
"""A group is a gap below this part of what an even spread would give it."""


@dataclass(frozen=True)
class Gap:
    by: str
    group: str
    has: int
    wants: int
    records: tuple[Hit, ...] = ()

    @property
    def query(self) -> Query:
        if self.by == "age":
            low, high = AGE_BANDS[self.group]
            return Query(min_age=int(low), max_age=int(high) - 1, usable_only=True)
        if self.by == "sex":
            return Query(sex=self.group, usable_only=True)
        return Query(specialty=self.group, usable_only=True)


def find_gaps(entries: Sequence[Entry]) -> list[Gap]:
    """The groups with too few cases, the widest gap first."""
    counts = balance(entries)
    counts["specialty"] = Counter(named_specialty(entry.specialty) or "" for entry in entries)
    groups = {"specialty": specialties(), "age": list(AGE_BANDS), "sex": ["female", "male"]}
    gaps = [
        Gap(by, group, counts[by][group], ceil(round(_SHARE_OF_EVEN[by] * len(entries) / len(names), 6)))
        for by, names in groups.items()
        for group in names
    ]
    return sorted((gap for gap in gaps if gap.has < gap.wants), key=lambda gap: gap.has - gap.wants)


def with_records(
    gaps: Sequence[Gap], index: RecordIndex, used: Container[tuple[str, str]], each: int
) -> list[Gap]:
    """Give each gap the best records that are not in the pool yet."""

    def best(gap: Gap) -> tuple[Hit, ...]:
        found: list[Hit] = []
        offset, page = 0, 4 * each
        while len(found) < each and (hits := index.search(gap.query, page, offset).hits):
            found += [hit for hit in hits if (hit.record.dataset, hit.record.id) not in used]
            offset += page
        return tuple(found[:each])

    return [replace(gap, records=best(gap)) for gap in gaps]
