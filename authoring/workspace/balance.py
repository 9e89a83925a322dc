"""How a pool is spread over specialty, age, sex, source and state."""

from collections import Counter
from collections.abc import Sequence

from authoring.format.case import age_in_years
from authoring.workspace.pool import STATES, Entry

NOT_GIVEN = "not given"
AGE_BANDS: dict[str, tuple[float, float]] = {
    "under 1": (0, 1),
    "1 to 17": (1, 18),
    "18 to 39": (18, 40),
    "40 to 64": (40, 65),
    "65 and over": (65, 200),
}
"""Each from its first age, in years, up to but not including its second."""


def age_band(age: str) -> str:
    years = age_in_years(age)
    bands = (name for name, (low, high) in AGE_BANDS.items() if years is not None and low <= years < high)
    return next(bands, NOT_GIVEN)


def balance(entries: Sequence[Entry]) -> dict[str, dict[str, int]]:
    """For each way of dividing the pool, the number of cases in each group."""

    def count(values: list[str], always: Sequence[str] = ()) -> dict[str, int]:
        counts = Counter(value or NOT_GIVEN for value in values)
        return dict.fromkeys(always, 0) | dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))

    return {
        "specialty": count([entry.specialty.strip().lower() for entry in entries]),
        "age": count([age_band(entry.age) for entry in entries], list(AGE_BANDS)),
        "sex": count([entry.sex for entry in entries], ("female", "male")),
        "source": count([entry.dataset or "invented" for entry in entries]),
        "state": count([entry.state for entry in entries], STATES),
    }
