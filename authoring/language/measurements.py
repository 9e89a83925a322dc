"""Vital signs and blood results in text, in canonical units, and whether they are possible or dangerous."""

from functools import lru_cache

from authoring.language.signs import Limit, Sign, Signs
from authoring.language.values import DIASTOLIC, SYSTOLIC, Measurement, ValueReader
from authoring.language.vocabulary import Vocabulary, load_vocabulary

__all__ = ["DIASTOLIC", "SYSTOLIC", "Measurement", "dangerous", "impossible", "passes", "read_measurements"]

_CACHED_LENGTH = 2000


def read_measurements(text: str, vocabulary: Vocabulary | None = None) -> list[Measurement]:
    """Every measured sign in the text, in order. A blood pressure gives two, with the same span."""
    reader = (vocabulary or load_vocabulary()).index(ValueReader)
    return list(reader.read(text) if len(text) > _CACHED_LENGTH else _remembered(reader, text))


@lru_cache(maxsize=2048)
def _remembered(reader: ValueReader, text: str) -> tuple[Measurement, ...]:
    return reader.read(text)


def impossible(measurement: Measurement, vocabulary: Vocabulary | None = None) -> str | None:
    """Why no living patient could have this value, if so."""
    sign = _sign_of(measurement, vocabulary)
    if sign.is_possible(measurement.value):
        return None
    low, high = sign.possible
    value = sign.show(measurement.value)
    return f"{sign.name} {value} is outside the possible range of {low:g} to {sign.show(high)}"


def dangerous(measurement: Measurement, vocabulary: Vocabulary | None = None) -> str | None:
    """Why this value is dangerous in an adult, with the threshold's source, if so."""
    sign = _sign_of(measurement, vocabulary)
    for limit in sign.dangerous:
        if passes(measurement, limit) and sign.is_possible(measurement.value):
            side = {"<": "below", "<=": "at or below", ">": "above", ">=": "at or above"}[limit.comparison]
            source = f": {sign.source}" if sign.source else ""
            return f"{sign.name} {sign.show(measurement.value)} is {side} {sign.show(limit.value)}{source}"
    return None


def passes(measurement: Measurement, limit: Limit) -> bool:
    """Whether the value is past the threshold. "Above 90" says nothing of a value being low."""
    if not measurement.bound:
        return limit.passed_by(measurement.value)
    low = measurement.bound == "<"
    return low == limit.low and limit.passed_by(measurement.value + (-0.001 if low else 0.001))


def _sign_of(measurement: Measurement, vocabulary: Vocabulary | None) -> Sign:
    return (vocabulary or load_vocabulary()).index(Signs).by_name[measurement.sign]
