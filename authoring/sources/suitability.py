"""How good a case a record would make, and why it would make none."""

from collections.abc import Iterator
from dataclasses import dataclass

from authoring.sources import demographics
from authoring.sources.prose_traps import prose_merit, prose_traps
from authoring.sources.record import Record
from authoring.sources.structured_traps import structured_merit, structured_traps
from authoring.sources.traps import Trap

_TRAP_COST = 0.06


@dataclass(frozen=True)
class Suitability:
    score: int  # 1 to 100 for a usable record; 0 for one that is skipped
    skip_reason: str | None = None
    traps: tuple[Trap, ...] = ()  # all but the one that `skip_reason` gives
    skip_kind: str | None = None


def assess(record: Record) -> Suitability:
    lower = record.text.lower()
    found = structured_traps(record) if record.sections else prose_traps(record, lower)
    traps = [*found, *_common_traps(record)]
    if skip := next((trap for trap in traps if trap.skips), None):
        traps.remove(skip)
        return Suitability(0, skip.message, tuple(traps), skip.kind)
    merit = structured_merit(record) if record.sections else prose_merit(record, lower)
    return Suitability(max(1, round(100 * (merit - _TRAP_COST * len(traps)))), None, tuple(traps))


def _common_traps(record: Record) -> Iterator[Trap]:
    age, listed = record.age, record.listed_age
    if listed and age != listed and not (age or "").startswith(listed):
        told = f"the text says {age}" if age else "that is another person's"
        yield Trap("age-disagrees", f"The dataset gives the age as {listed}, but {told}.")
    elif age is None:
        yield Trap("no-age", "The record does not give the patient's age.")
    elif not record.sections and demographics.age_in(record.text) is None:
        yield Trap("age-unconfirmed", f"The dataset gives the age as {age}, but the opening does not.")
    if record.sex is None:
        yield Trap("no-sex", "The record does not give the patient's sex.")
    elif record.listed_sex not in (None, record.sex):
        message = f"The dataset gives the sex as {record.listed_sex}, but the text says {record.sex}."
        yield Trap("sex-disagrees", message)
    if "\ufffd" in record.text:
        yield Trap("damaged", "Some characters could not be read, and show as \ufffd.")
