"""Checks that the numbers in a retelling are those of its source."""

import re
import unicodedata

_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+(?!\.?\d)|\d+(?:\.\d+)?")
_PART_OF_NAME = re.compile(r"(?<![^\W\d_])[A-Za-z]+\d+[A-Za-z]*(?!\.?\d)")
_POWER_OF_TEN = re.compile(r"[×x*]\s?10\s?(?:\^|\*\*|e)?\s?-?\d{1,2}(?!\.?\d)")
_EXPONENT = re.compile(r"(?:(?<![\d.])10|(?<=[A-Za-z]))(?:\^-?\d{1,2}|⁻?[⁰¹²³⁴-⁹]+)")
_OTHER_SEPARATOR = re.compile(r"(\d+)([,· ])(\d+)")
# Chinese records run a name into its value: "C30.44g/L" is a C3 of 0.44.
_AFTER_A_NAME = re.compile(r"(?<![a-z])(?:c[34]|[ft]?t[34]|cd(?:19|[348])|b12|[a-z]*o2)(\d+(?:\.\d+)?)")
_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_WORDS = {
    **{word: value for value, word in enumerate(_UNITS)},
    **{word: 10 * value for value, word in enumerate(_TENS, 2)},
    **{word: value for value, word in enumerate(("first", "second", "third", "fourth", "fifth", "sixth"), 1)},
    **{word: value for value, word in enumerate(("i", "ii", "iii", "iv", "v", "vi"), 1)},
    **{"once": 1, "single": 1, "twice": 2, "hundred": 100},
}
_IN_WORDS = re.compile(rf"(?<![a-z])(?:({'|'.join(_TENS)})[ -])?({'|'.join(_WORDS)})(?![a-z])")
_HAN_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_IN_HAN = re.compile("([一二三四五六七八九])?十([一二三四五六七八九])?|[零一二两三四五六七八九]")


def unsupported_numbers(retelling: str, source: str) -> list[str]:
    """The numbers written in `retelling` that `source` does not hold, in figures or in words.

    Digits that belong to a name (`SpO2`, `B12`) or to a unit (`× 10^9/L`) are not numbers.
    """
    plain = unicodedata.normalize("NFKC", _EXPONENT.sub(" ", retelling))
    claimed = _PART_OF_NAME.sub(" ", _POWER_OF_TEN.sub(" ", plain))
    numbers = dict.fromkeys(_NUMBER.findall(claimed))
    held = _values(unicodedata.normalize("NFKC", source).lower()) if numbers else set()
    return [number for number in numbers if float(number.replace(",", "")) not in held]


def _values(text: str) -> set[float]:
    values = {float(number.replace(",", "")) for number in _NUMBER.findall(text)}
    values.update(map(float, re.findall(r"(?<![\d.])\d+(?!\.?\d)", text)))
    values.update(map(float, _AFTER_A_NAME.findall(text)))
    for whole, separator, rest in _OTHER_SEPARATOR.findall(text):
        if separator != " ":
            values.add(float(f"{whole}.{rest}"))
        if len(rest) == 3:
            values.add(float(whole + rest))
    values.update(_WORDS.get(tens, 0) + _WORDS[unit] for tens, unit in _IN_WORDS.findall(text))
    for han in _IN_HAN.finditer(text):
        alone = _HAN_DIGITS.get(han[0])
        values.add(_HAN_DIGITS.get(han[1], 1) * 10 + _HAN_DIGITS.get(han[2], 0) if alone is None else alone)
    return values
