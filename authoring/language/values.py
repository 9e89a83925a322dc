"""What each number in a text measures: the words before it give its sign, and those after it its unit."""

import re
from dataclasses import dataclass
from functools import lru_cache

from authoring.language.signs import Sign, Signs, Unit, label_words, unit_key
from authoring.language.vocabulary import Vocabulary

SYSTOLIC, DIASTOLIC, COMA_SCALE = "systolic pressure", "diastolic pressure", "Glasgow Coma Scale"

# Not the digit of SpO2 or HCO3, nor the later part of a number, a power or a fraction.
_NUMBER = re.compile(
    r"\d(?<![oO\d^]\d)(?<!\d[./:-]\d)(?:\d{0,2}(?:,\d{3})+(?!\d)|\d*)(?:[.·]\d+|,\d\d?(?!\d))?"
)
_LONGEST_NUMBER = 12
_SECOND = re.compile(r"\s?(?:mm\s?Hg)?\s?(?:[/／⁄]|over)\s?(\d{1,4}(?:\.\d)?)(?!\d|/\d)", re.IGNORECASE)
_RANGE_END = re.compile(r"(?:\s?[-–~～]\s?| to )\d+(?:\.\d+)?")
_COMA_PARTS = re.compile(r"(?<=\bE)([1-4])[ ,+]{0,3}V([1-5T])[ ,+]{0,3}M([1-6])")
_THOUSANDS = re.compile(r",(?=\d{3})")
_PHRASE_END = re.compile(r"[;\n。；，,]|\.\s")
_SENTENCE_END = re.compile(r"[\n。]|\.\s")
_BRACKETED = re.compile(r"\([A-Za-z][^()]*\)")
_BOUND = re.compile(
    r"(?:(<|≤|＜|below|under|less than|lower than)|>|≥|＞|above|over|(?:more|greater|higher) than)[=\s]*$"
)
# "In the 80s", and the T of an intubated patient's coma score.
_HARMLESS_SUFFIX = re.compile(r"(?<=\d0)'?s\b|T\b")
_ANOTHER_QUANTITY = re.compile(
    r"""[/:]\d | -\d+-\d | \+ | \s?[%°] | \s?[×x*]\s?\d | [a-z] | [天日年月周岁小个]
    | [\s-]? (?: (?:[mµμunpk]|mc)?(?:g|l|mol|eq|m|u) | cm | iu | units? | mmhg | ms | s | h | hrs? | d
        | (?:second|min|minute|hour|day|week|month|year|liter|litre|degree|time|episode|cell)s? | am | pm
        | (?:jan|feb|aug|sept|oct|nov)\w* | march | april | june | july | dec | december | per ) \b""",
    re.IGNORECASE | re.VERBOSE,
)
# These may stand between a label and its number: "pulse on arrival was only 38".
_FILLER = frozenset(
    label_words(
        """is was were are of at to from a an the had has have be been being with by about around
        just now still then also level levels count counts value values reading
        readings concentration score rate measured measuring recorded noted found showed showing shows
        revealed read reached reaching remained remains continued drop dropped dropping drops fell
        falling declined rose rising increased decreased improved recovered elevated raised reduced low
        high up down as very which regular irregular
        stable on in admission arrival presentation examination room air ambient ra while
        breathing ranged ranging between peaked peaking spiked spiking maximum max below under above
        over less lower more greater higher than mid axillary oral rectal tympanic sitting
        standing lying supine resting rest 为 是 约 达 至 最 高 升 降 计 数"""
    )
)
_NOT_BLOOD = re.compile(
    r"\b(?:csf|cerebrospinal|lumbar puncture|urin\w+|dipstick|fluid|ascit\w+|pleural|synovial|stool|sweat"
    r"|aspirate)\b|脑脊液|尿常规|胸水|腹水",
    re.IGNORECASE,
)
_BLOOD = frozenset({"serum", "blood", "plasma", "arterial", "venous", "capillary"})
_LOOK_BACK = 90


@dataclass(frozen=True, slots=True)
class Measurement:
    sign: str
    """A name from the table of measurements, such as `pulse` or `systolic pressure`."""
    value: float
    start: int
    end: int
    """Where the number and its unit stand in the text."""
    label_start: int = 0
    """Where the label before the number starts."""
    bound: str = ""
    """`<` or `>` when the text gives a limit ("below 90") and not the value itself."""


@dataclass(slots=True)
class _Number:
    """A number, and what leads up to it."""

    text: str
    start: int
    end: int
    value: float
    before: str
    """The text since the last measurement."""
    words: list[str]
    """Its last phrase."""
    sign: Sign | None
    label_at: int
    """Which of the words starts the label."""

    def measurement(self, sign: str, value: float, end: int) -> Measurement:
        bound = _BOUND.search(self.before[-16:])
        leading, at = self.before.lower(), len(self.before)
        for word in reversed(self.words[self.label_at :]):
            at = place if (place := leading.rfind(word.rstrip("0123456789"), 0, at)) >= 0 else at
        label_start = self.start - len(self.before) + at
        return Measurement(
            sign, value, self.start, end, label_start, ("<" if bound[1] else ">") if bound else ""
        )

    def is_part_of_a_name(self) -> bool:
        """As in T4, K2 and p40, but not T36.5, P80 or GCS9."""
        letter = self.before[-1:]
        if not (letter.isalpha() and letter.isascii() and self.value.is_integer()):
            return False
        if self.sign and self.sign.name == COMA_SCALE:
            return False
        return self.value < 13 or (letter.islower() and _is_letter(self.words[-1:]))

    def is_not(self, sign: Sign) -> bool:
        """A fetal heart rate is no pulse, nor is "fell by 10", and glucose in urine is not the blood's."""
        near = f" {' '.join(self.words[max(0, self.label_at - 6) if self.sign else 0 :])} "
        if near.endswith(" by ") or any(term in near for term in sign.not_after):
            return True
        if sign.kind != "blood" or not _BLOOD.isdisjoint(self.words):
            return False
        sentence = _SENTENCE_END.split(self.text[max(0, self.start - 250) : self.start])[-1]
        return bool(_NOT_BLOOD.search(sentence))


class ValueReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._signs = vocabulary.index(Signs)
        self._label = lru_cache(maxsize=4096)(self._find_label)

    def read(self, text: str) -> tuple[Measurement, ...]:
        found: list[Measurement] = []
        done = 0
        for digits in _NUMBER.finditer(text):
            if digits.start() >= done and len(digits[0]) <= _LONGEST_NUMBER:
                number = self._number(text, digits, done, found[-1].sign if found else "")
                if read := self._measure(number):
                    found += read
                    done = read[0].end
        return tuple(found)

    def _number(self, text: str, digits: re.Match[str], done: int, last_sign: str) -> _Number:
        start = digits.start()
        before = text[max(done, start - _LOOK_BACK) : start]
        words, sign, label_at = self._label(_PHRASE_END.split(_BRACKETED.sub(" ", before).rstrip(" ,"))[-1])
        if last_sign and before.strip() in ("to", "→", "->", "then"):  # "fell from 120/80 to 70/40"
            sign = self._signs.by_name[SYSTOLIC if last_sign == DIASTOLIC else last_sign]
        value = float(_THOUSANDS.sub("", digits[0]).replace(",", ".").replace("·", "."))
        if before.endswith("−") or (before.endswith("-") and sign and sign.possible[0] < 0):
            value = -value
        return _Number(text, start, digits.end(), value, before, words, sign, label_at)

    def _find_label(self, phrase: str) -> tuple[list[str], Sign | None, int]:
        """The phrase's words, the sign whose label ends them (filler aside), and where that label starts."""
        words = label_words(phrase)
        weak: tuple[Sign | None, int] = (None, len(words))
        for end in range(len(words), 0, -1):
            for start in range(max(0, end - self._signs.longest_label), end):
                if sign := self._signs.by_label.get(tuple(words[start:end])):
                    if _is_letter(words[start:end]) and (
                        end < len(words) - 1 or re.search(r"\d[A-Za-z]\b", phrase)
                    ):
                        continue
                    if words[start] not in _FILLER:
                        return words, sign, start
                    weak = sign, start  # "breathing" is a label, except in "saturation breathing air"
            if words[end - 1] not in _FILLER and not words[end - 1].endswith("ly"):
                break
        return words, *weak

    def _measure(self, number: _Number) -> list[Measurement]:
        text = number.text
        if parts := _COMA_PARTS.match(text, number.start):
            total = sum(int(part.replace("T", "1")) for part in parts.groups())
            return [Measurement(COMA_SCALE, total, number.start - 1, parts.end(), number.start - 1)]
        if (not number.sign or number.sign.name == SYSTOLIC) and (second := _SECOND.match(text, number.end)):
            return self._pressure(number, second)
        if number.is_part_of_a_name():
            return []
        span = _RANGE_END.match(text, number.end)
        read = self._with_unit(number, span.end() if span else number.end) or _without_unit(number, span)
        if not read or number.is_not(read[0]):
            return []
        sign, value, end = read
        # "From 98 to 85%" holds two values, and the second is read next.
        return [number.measurement(sign.name, value, number.end if span and " to " in span[0] else end)]

    def _with_unit(self, number: _Number, at: int) -> tuple[Sign, float, int] | None:
        after = unit_key(number.text[at : at + 32])
        if number.sign and (found := _unit(number.sign.units, after, number.text, at)):
            return number.sign, found[0].convert(number.value), found[1]
        for sign in self._signs.told_by_unit.get(after[:1], ()):
            if found := _unit(sign.telling_units, after, number.text, at):
                value = found[0].convert(number.value)
                # With no label, 95 °C is more likely an oven than a slip of the pen.
                if (
                    sign.unit == "/min"
                    or sign.is_possible(value)
                    or (value > 13 and not number.value.is_integer())
                ):
                    number.sign, number.label_at = None, len(number.words)
                    return sign, value, found[1]
        return None

    def _pressure(self, number: _Number, second: re.Match[str]) -> list[Measurement]:
        sign, text, end = self._signs.by_name[SYSTOLIC], number.text, second.end()
        values = number.value, float(second[1])
        if found := _unit(sign.units, unit_key(text[end : end + 20]), text, end):
            values, end = (found[0].convert(values[0]), found[0].convert(values[1])), found[1]
            believed = bool(number.sign) or values[0] >= 50
        else:  # and not a date
            believed = bool(number.sign) and values[0] > 31 and not _ANOTHER_QUANTITY.match(text, end)
        if not believed or number.is_not(sign):
            return []
        return [number.measurement(SYSTOLIC, values[0], end), number.measurement(DIASTOLIC, values[1], end)]


def _unit(units: tuple[Unit, ...], after: str, text: str, at: int) -> tuple[Unit, int] | None:
    """The unit that the text goes on with, and where it ends as it was typed."""
    for unit in units:
        if after.startswith(unit.key):
            typed = at + len(unit.key) - 1 if text[at : at + len(unit.key)].isascii() else at + 1
            while len(unit_key(text[at:typed])) < len(unit.key):
                typed += 1
            end = typed
            while end < len(text) and text[end - 1 : end + 1].isalpha() and text[end].isascii():
                end += 1
            if end == typed or len(unit.key) > 3:  # "per min(ute)", but not "c(ystic)"
                return unit, end
    return None


def _without_unit(number: _Number, span: re.Match[str] | None) -> tuple[Sign, float, int] | None:
    """A bare number is believed when it is likely, or is a vital sign with a sure label."""
    sign, end = number.sign, span.end() if span else number.end
    if span and "-" in span[0] and float(span[0].strip(" -")) < number.value:
        return None  # no range, but a name such as CA 19-9
    if not sign or (
        _ANOTHER_QUANTITY.match(number.text, end) and not _HARMLESS_SUFFIX.match(number.text, end)
    ):
        return None
    value = next(
        (unit.convert(number.value) for low, high, unit in sign.assumed if low <= number.value <= high),
        number.value,
    )
    if sign.likely[0] <= value <= sign.likely[1]:
        return sign, value, end
    is_sure = not _is_letter(number.words[number.label_at :][:1]) and not number.before.rstrip().endswith(",")
    is_year = 1900 <= value <= 2100
    if (
        sign.kind == "vital"
        and is_sure
        and not is_year
        and (value > 9 or sign.name == COMA_SCALE or not value.is_integer())
    ):
        return sign, value, end
    return None


def _is_letter(label: list[str]) -> bool:
    return len(label) == 1 and len(label[0]) == 1 and label[0].isascii()
