"""The patient's age and sex. The text is believed over a dataset's columns, which may hold the mother's."""

import re
import unicodedata
from typing import Any

from authoring.format.case import Sex, age_in_years
from authoring.sources.record import Record

_OPENING = 700
_UNITS = {"y": "year", "m": "month", "w": "week", "d": "day", "h": "hour"}
_ONES = "one two three four five six seven eight nine".split()  # noqa: SIM905
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_NUMBERS = {word: n for n, word in enumerate(_ONES + _TEENS, 1)} | {w: 10 * n for n, w in enumerate(_TENS, 2)}

_GAP = r"[ \u2010-\u2015−-]{0,3}"
_SPELT = rf"(?:{'|'.join(_TENS)})(?:{_GAP}(?:{'|'.join(_ONES)}))?|{'|'.join(_TEENS + _ONES)}"
_NUMBER = rf"(?:\d{{1,3}}(?:\.\d+)?|{_SPELT})"
_HALF = rf"(?:{_GAP}(?:and{_GAP}(?:(?:a|one){_GAP})?half|½|1/2))"
_UNIT = r"(?:years?|yrs?|months?|mos?|weeks?|wks?|days?|hours?|hrs?|[ydh])"
_PART = re.compile(rf"({_NUMBER})({_HALF})?{_GAP}({_UNIT})?")
_SPAN = rf"{_NUMBER}{_HALF}?{_GAP}{_UNIT}(?:,?{_GAP}(?:and{_GAP})?{_NUMBER}{_GAP}{_UNIT})?"
_FEMALE = r"female|woman|girl|lady|primigravida|multigravida|primipara|multipara|housewife|schoolgirl"
_MALE = r"male|man|boy|gentleman|schoolboy"
_AGE = re.compile(
    rf"(?:\b|(?<=\ba))(?<![\d.]\.)(?:({_SPAN})\.?{_GAP}(?:old|of age\b)"
    rf"|(?<!gestational )(?<!bone )aged?:? \(?({_SPAN}\b|{_NUMBER}\b)"
    rf"|({_NUMBER}){_GAP}(?:y[/.]?o[mf]?\b)"
    rf"|({_SPAN})(?=,? (?:[a-z]+ )?(?:{_FEMALE}|{_MALE}|patient|child)\b))"
)
_RELATIVE_BEFORE = re.compile(
    r"(?:\b(?:born|delivered|birth|neonate|newborn|infant|baby|child|product|pregnancy)\b(?:[^.]|\.\d){0,160}"
    r"\b(?:to|of|from|by) an? (?:[\w-]+,? ){0,3}"
    r"|\b(?:mother|father|parents?|brother|sister|wife|husband|donor)\b,? \(?"
    r"(?:(?:was|is|were|who|an?|healthy) ){0,4}"
    r"|\b(?:his|her|whose) |\bmaternal )$"
)
_RELATIVE_AFTER = re.compile(
    r",? (?:[\w-]+,? ){0,2}(?:mother|father|woman|(?:primi|multi)?gravida|primipara|g\d)"
)
_EARLIER = re.compile(r"\b(?:at|since|from|until|by|when (?:s?he|the patient) was) (?:the |about |around )?$")
_NEWBORN = re.compile(
    r"\b(?:new-?born|neonate)\b|\b(?:infant|baby|boy|girl|male|female|twin|patient)\b(?:[^.]|\.\d){0,80}"
    r"\b(?:born|delivered),? (?:at|to|by|via|after|with|from|through|pre\w+|full|vaginally)\b"
)
_SEX = re.compile(rf"\b(?:({_FEMALE}|mrs)|{_MALE}|mr)\b|\b\d{{1,3}} ?(?:y[/.]?o ?)(?:(f)|m)\b")
_OF_RELATIVE = re.compile(r"\b(?:born|delivered)\b(?:[^.]|\.\d){0,160}\b(?:to|from|by) an? [^.]{0,80}$")
_SHE, _HE = re.compile(r"\b(?:[Ss]he|[Hh]er)\b"), re.compile(r"\b(?:[Hh]e|[Hh]is|him)\b")

_CHINESE_UNITS = {"岁": "year", "月": "month", "周": "week", "天": "day", "日": "day", "小时": "hour"}
_CHINESE_AGE = re.compile(
    r"(?<![\d.])(\d{1,3}(?:\.\d)?) ?[周余+]?(岁)(?:零?(\d{1,2})个?月)?"
    r"|(?:[男女]性?|年龄|患儿)[，,、：: ]*(\d{1,3}) ?个?(月|周|天|小时)(?![\d前])"
)
_CHINESE_SEX = re.compile(r"(?<![子一其生])([男女])(?![儿方])")
_LISTED_PART = re.compile(r"(?<![\d.])(\d{1,3}(?:[.,]\d+)?)[\s,'\"-]*([ymwdh])", re.I)
_LISTED_SEX: dict[str, Sex] = {
    **dict.fromkeys(("f", "female", "woman", "girl", "w", "女", "女性"), "female"),
    **dict.fromkeys(("m", "male", "man", "boy", "男", "男性"), "male"),
    "other": "other",
}

_AT_BIRTH = "0 days"


def read_age(value: Any) -> str | None:
    """A dataset's age column: `[[1.0, 'year'], [2.0, 'month']]`, `3 months`, `49岁`, or a number of years."""
    text = unicodedata.normalize("NFKC", str(value)[:100]).strip()
    if re.fullmatch(r"\d{1,3}(?:[.,]\d+)?(?:[eE][+-]0\d)?", text):
        return _written([(float(text.replace(",", ".")), "year")])
    parts = [(float(n.replace(",", ".")), _UNITS[unit.lower()]) for n, unit in _LISTED_PART.findall(text)]
    return _written(parts) or _chinese_age(text)


def read_sex(value: Any) -> Sex | None:
    return _LISTED_SEX.get(str(value).strip().lower())


def checked_age(record: Record) -> str | None:
    told, listed = age_in(record.text), record.listed_age
    if told not in (None, _AT_BIRTH) or listed is None or _is_a_relatives(listed, record.text):
        return told
    # A story may start at birth and the visit come years later. Weeks would be the length of the pregnancy.
    return told if told and listed.endswith("weeks") else listed


def checked_sex(record: Record) -> Sex | None:
    return sex_in(record.text, record.listed_sex)


def age_in(text: str) -> str | None:
    """The first age in the opening that is the patient's own, at this visit."""
    opening = text[:_OPENING].lower()
    for found in _AGE.finditer(opening):
        earlier = _EARLIER.search(opening, max(0, found.start() - 30), found.start())
        if not earlier and not _of_relative(opening, found) and (age := _age_of(found)):
            return age
    return _AT_BIRTH if _NEWBORN.search(opening, 0, 250) else _chinese_age(opening)


def sex_in(text: str, listed: Sex | None = None) -> Sex | None:
    """The sex that the opening gives the patient; failing that, the pronouns', then the one `listed`."""
    opening = text[:300].lower()
    for found in _SEX.finditer(opening):
        if not _OF_RELATIVE.search(opening, 0, found.start()):
            return "female" if found[1] or found[2] else "male"
    if not opening.isascii() and (chinese := _CHINESE_SEX.search(opening)):
        return _LISTED_SEX[chinese[1]]
    she, he = len(_SHE.findall(text)), len(_HE.findall(text))
    if max(she, he) > 2 * min(she, he) + (listed is not None):
        return "female" if she > he else "male"
    return listed


def _of_relative(opening: str, age: re.Match[str]) -> bool:
    if _RELATIVE_BEFORE.search(opening, max(0, age.start() - 220), age.start()):
        # "A case of a 3-day-old" is the child; no parent is that young.
        return "y" in age[0].replace("day", "") or age[0].startswith("age")
    return bool(_RELATIVE_AFTER.match(opening, age.end()) and _NEWBORN.search(opening, 0, age.start()))


def _is_a_relatives(listed: str, text: str) -> bool:
    opening = text[:_OPENING].lower()
    return any(_age_of(found) == listed and _of_relative(opening, found) for found in _AGE.finditer(opening))


def _age_of(found: re.Match[str]) -> str | None:
    parts = []
    for number, half, unit in _PART.findall(next(filter(None, found.groups()))):
        words = re.findall("|".join(_TENS + _TEENS + _ONES), number)
        value = sum(_NUMBERS[word] for word in words) if words else float(number)
        parts.append((value + (0.5 if half else 0), _UNITS[unit[:1] or "y"]))
    return _written(parts)


def _chinese_age(text: str) -> str | None:
    if text.isascii() or not (found := _CHINESE_AGE.search(text)):
        return None
    parts = [(float(found[1] or found[4]), _CHINESE_UNITS[found[2] or found[5]])]
    return _written([*parts, (float(found[3]), "month")] if found[3] else parts)


def _written(parts: list[tuple[float, str]]) -> str | None:
    parts = [part for part in parts if part[0]] or parts[:1]
    age = " ".join(f"{number:g} {unit}{'' if number == 1 else 's'}" for number, unit in parts)
    return age if age and (age_in_years(age) or 0) <= 120 else None
