"""Reads vital signs and blood results out of text, in canonical units.

Each number is taken in turn. The words before it give its sign, and the text after it gives its unit.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from authoring.language.signs import Limit, Sign, Signs, Unit, label_words, unit_key
from authoring.language.vocabulary import Vocabulary, load_vocabulary

SYSTOLIC, DIASTOLIC = "systolic pressure", "diastolic pressure"

# Not the digit of SpO2 or HCO3, nor the later part of a number, a power or a fraction.
_NUMBER = re.compile(
    r"\d(?<![oO\d^]\d)(?<!\d[./:]\d)(?:\d{0,2}(?:,\d{3})+(?!\d)|\d*)(?:[.·]\d+|,\d\d?(?!\d))?"
)
_SECOND = re.compile(r"\s?(?:mm\s?Hg)?\s?(?:[/／⁄]|over)\s?(\d{1,4}(?:\.\d)?)(?!\d|/\d)", re.IGNORECASE)
_RANGE_END = re.compile(r"(?:\s?[-–~～]\s?| to )\d+(?:\.\d+)?")
_THOUSANDS = re.compile(r",(?=\d{3})")
_PHRASE_END = re.compile(r"[;\n。；，,]|\.\s")
_SENTENCE_END = re.compile(r"[\n。]|\.\s")
_BRACKETED = re.compile(r"\([A-Za-z][^()]*\)")
_BOUND = re.compile(
    r"(?:(<|≤|＜|below|under|less than|lower than)|>|≥|＞|above|over|(?:more|greater|higher) than)[=\s]*$"
)
_ANOTHER_QUANTITY = re.compile(
    r"[/:]\d|-\d+-\d|\+|\s?[%°]|\s?[×x*]\s?\d|[a-z]|[天日年月周岁小个]|[\s-]?(?:(?:[mµμunpk]|mc)?(?:g|l|mol|eq"
    r"|m|u)|cm|iu|units?"
    r"|mmhg|ms|s|h|hrs?|d|times|episodes?|(?:second|min|minute|hour|day|week|month|year|lit(?:er|re)"
    r"|degree)s?"
    r"|am|pm|cells|per|jan\w*|feb\w*|march|april|june|july|aug\w*|sept\w*|oct\w*|nov\w*|dec(?:ember)?)\b",
    re.IGNORECASE,
)
_FILLER = frozenset(
    label_words(
        """is was were are of at to from a an the had has have been being with about around
        approximately only just now still then also level levels count counts value values reading
        readings concentration score rate measured measuring recorded noted found showed showing
        shows revealed read reached reaching remained remains dropped dropping drops fell falling
        rose rising increased decreased elevated raised reduced low high up down as markedly
        severely critically very mildly slightly regular irregular irregularly stable on in
        admission arrival presentation examination room air ambient ra while breathing ranged
        ranging between peaked peaking spiked spiking maximum max below under above over less lower
        more greater higher than mid axillary oral orally rectal tympanic 为 是 约 达 至 最 高 升 降 计 数"""
    )
)
_NOT_BLOOD = re.compile(
    r"\b(?:csf|cerebrospinal|lumbar puncture|urin\w+|dipstick|fluid|ascit\w+|pleural|synovial|stool|sweat"
    r"|aspirate)\b|脑脊液|尿常规|胸水|腹水",
    re.IGNORECASE,
)
_BLOOD = frozenset({"serum", "blood", "plasma", "arterial", "venous", "capillary"})
_LONGEST_LABEL = 6
_LOOK_BACK = 90
_CACHED_LENGTH = 2000


@dataclass(frozen=True, slots=True)
class Measurement:
    sign: str
    """A name from the table of measurements, such as `pulse` or `systolic pressure`."""
    value: float
    start: int
    end: int
    """Where the number and its unit stand in the text."""
    label_start: int = 0
    """Where the words that lead up to the number start."""
    bound: str = ""
    """`<` or `>` when the text gives a limit ("below 90") and not the value itself."""


def read_measurements(text: str, vocabulary: Vocabulary | None = None) -> list[Measurement]:
    """Every measured sign in the text, in order. A blood pressure gives two, with the same span."""
    reader = (vocabulary or load_vocabulary()).index(_Reader)
    return list(reader.read(text) if len(text) > _CACHED_LENGTH else reader.cached(text))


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


class _Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.signs = vocabulary.index(Signs)
        self.cached = lru_cache(maxsize=2048)(self.read)

    def read(self, text: str) -> tuple[Measurement, ...]:
        found: list[Measurement] = []
        done = 0
        for number in _NUMBER.finditer(text):
            if number.start() >= done and (read := self._measure(text, number, done, found)):
                found += read
                done = read[0].end
        return tuple(found)

    def _measure(
        self, text: str, number: re.Match[str], done: int, found: list[Measurement]
    ) -> list[Measurement]:
        start = number.start()
        before = text[max(done, start - _LOOK_BACK) : start]
        phrase = _PHRASE_END.split(_BRACKETED.sub(" ", before).rstrip(" ,"))[-1]
        words = label_words(phrase)
        sign, label_at = self._label(words)
        if not sign and found and start - done < 12 and before.strip() in ("to", "→", "->", "then"):
            sign = self.signs.by_name[found[-1].sign.replace(DIASTOLIC, SYSTOLIC)]
        value = float(_THOUSANDS.sub("", number[0]).replace(",", ".").replace("·", "."))
        if before[-2:] in (" -", " −"):
            value = -value if sign and sign.possible[0] < 0 else value
        bound = "" if not (limit := _BOUND.search(before[-16:])) else "<" if limit[1] else ">"

        if (second := _SECOND.match(text, number.end())) and (not sign or sign.name == SYSTOLIC):
            return self._pressure(text, start, value, second, words, label_at if sign else len(words), bound)
        end = span.end() if (span := _RANGE_END.match(text, number.end())) else number.end()
        after = unit_key(text[end : end + 32])
        unit = sign and _unit_at(after, sign.units)
        if not unit and (told := self._told(after, value)):
            (unit, sign), label_at = told, len(words)
        if not sign or self._is_something_else(sign, words, label_at, text, start):
            return []
        if unit:
            value, end = unit.convert(value), _end_of(unit, text, end)
        elif _ANOTHER_QUANTITY.match(text, end):
            return []
        else:
            value = next((u.convert(value) for low, high, u in sign.assumed if low <= value <= high), value)
            if not _is_credible(sign, value, words[label_at:], before):
                return []
        if span and " to " in span[0]:
            end = number.end()  # "from 98 to 85%" holds two values
        return [Measurement(sign.name, value, start, end, _label_start(text, start, words, label_at), bound)]

    def _label(self, words: list[str]) -> tuple[Sign | None, int]:
        """The sign whose label ends the words, filler aside, and the word at which the label starts."""
        weak: tuple[Sign | None, int] = (None, 0)
        for end in range(len(words), 0, -1):
            for start in range(max(0, end - _LONGEST_LABEL), end):
                if sign := self.signs.by_label.get(tuple(words[start:end])):
                    if words[start] not in _FILLER:
                        return sign, start
                    weak = sign, start  # "breathing" is a label, unless it is "saturation breathing air"
            if words[end - 1] not in _FILLER:
                break
        return weak

    def _told(self, after: str, value: float) -> tuple[Unit, Sign] | None:
        """A unit that names its sign. A whole number must be possible too: 4 °C is a fridge."""
        for unit, sign in self.signs.by_unit:
            if after.startswith(unit.key) and unit.key != "beats":
                counted = sign.unit == "/min"
                if (
                    counted
                    or sign.is_possible(unit.convert(value))
                    or (value > 13 and not value.is_integer())
                ):
                    return unit, sign
        return None

    def _pressure(
        self,
        text: str,
        start: int,
        value: float,
        second: re.Match[str],
        words: list[str],
        label_at: int,
        bound: str,
    ) -> list[Measurement]:
        sign, end = self.signs.by_name[SYSTOLIC], second.end()
        unit = _unit_at(unit_key(text[end : end + 20]), sign.units)
        if not (label_at < len(words) or (unit and value >= 50)) or self._is_something_else(
            sign, words, label_at, text, start
        ):
            return []
        if not unit and (value < 32 or _ANOTHER_QUANTITY.match(text, end)):
            return []
        values = (value, float(second[1]))
        if unit:
            values, end = (unit.convert(values[0]), unit.convert(values[1])), _end_of(unit, text, end)
        label = _label_start(text, start, words, label_at)
        return [
            Measurement(name, v, start, end, label, bound)
            for name, v in zip((SYSTOLIC, DIASTOLIC), values, strict=True)
        ]

    @staticmethod
    def _is_something_else(sign: Sign, words: list[str], label_at: int, text: str, start: int) -> bool:
        """A fetal heart rate is no pulse, and the glucose in spinal fluid is not the blood's."""
        near = f" {' '.join(words[max(0, label_at - 6) if label_at < len(words) else 0 :])} "
        if any(term in near for term in sign.not_after):
            return True
        if sign.kind != "blood" or not _BLOOD.isdisjoint(words):
            return False
        return bool(_NOT_BLOOD.search(_SENTENCE_END.split(text[max(0, start - 250) : start])[-1]))


def _label_start(text: str, start: int, words: list[str], label_at: int) -> int:
    edge = max(0, start - _LOOK_BACK)
    before = text[edge:start].lower()
    at = len(before)
    for word in reversed(words[label_at:]):
        place = before.rfind(word.rstrip("0123456789"), 0, at)
        at = place if place >= 0 else at
    return min(edge + at, start)


def _unit_at(after: str, units: tuple[Unit, ...]) -> Unit | None:
    return next((unit for unit in units if after.startswith(unit.key)), None)


def _end_of(unit: Unit, text: str, start: int) -> int:
    """Where a unit ends in the text as it was typed."""
    end = start + 1
    while end < len(text) and len(unit_key(text[start:end])) < len(unit.key):
        end += 1
    while end < len(text) and text[end - 1 : end + 1].isalpha() and text[end].isascii():
        end += 1
    return end


def _is_credible(sign: Sign, value: float, label: list[str], before: str) -> bool:
    """With no unit, an impossible value needs a sure label, and a one-letter label a likely value."""
    if label and len(label[0]) == 1 and label[0].isascii():
        likely = {"temperature": (30, 44), "pulse": (30, 250), "respiratory rate": (8, 70)}
        low, high = likely.get(sign.name, sign.possible)
        return low <= value <= high and (before[-1:] in " :=：+" or not value.is_integer())
    if before[-1:].isalpha() and before.isascii() and value < 10 and value.is_integer():
        return False
    return (sign.is_possible(value) and (value > 9 or sign.kind != "vital" or sign.possible[1] < 200)) or (
        sign.kind == "vital"
        and value > sign.possible[1]
        and not 1900 <= value <= 2100
        and not before.rstrip().endswith(",")
    )
