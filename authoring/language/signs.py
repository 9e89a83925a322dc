"""The table of measured signs: their labels, units and limits."""

import operator
import re
import unicodedata
from dataclasses import dataclass

from authoring.language.vocabulary import Row, Vocabulary

_NUMBER = r"-?\d+(?:\.\d+)?"
_LIMIT = re.compile(rf"(<=|>=|<|>|≤|≥)\s*({_NUMBER})")
_RANGE = re.compile(rf"({_NUMBER}) to ({_NUMBER})")
_CONVERTED_UNIT = re.compile(rf"(.+?)(?: (-\d+))? x({_NUMBER})")
_LABEL_WORD = re.compile(r"[a-z]+\d?|[\u4e00-\u9fff]")
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_UNIT_SPELLING = str.maketrans(
    {"×": "x", "*": "x", "μ": "u", "º": "°", "˚": "°", "◦": "°", "∘": "°", "−": "-", "⁄": "/", "∕": "/"}
    | dict.fromkeys(" ^\t\u030a")
)


def label_words(text: str) -> list[str]:
    """The words of a label. Each Chinese character counts as one."""
    return _LABEL_WORD.findall(_plain(text))


def unit_key(text: str) -> str:
    """One spelling for the ways in which a unit is typed."""
    return _plain(text).translate(_UNIT_SPELLING)


def _plain(text: str) -> str:
    return (text if text.isascii() else unicodedata.normalize("NFKC", text)).lower()


@dataclass(frozen=True, slots=True)
class Limit:
    """A threshold, such as `<= 90`."""

    comparison: str
    value: float

    @classmethod
    def parse(cls, text: str, row: Row) -> "Limit":
        if not (found := _LIMIT.fullmatch(text.strip())):
            raise row.problem(f"'{text}' is not a threshold.", "Write it as < 90, <= 90, > 20 or >= 20.")
        return cls(found[1].replace("≤", "<=").replace("≥", ">="), float(found[2]))

    @property
    def low(self) -> bool:
        """Whether values pass it by being low."""
        return self.comparison[0] == "<"

    def passed_by(self, value: float) -> bool:
        return bool(_COMPARE[self.comparison](value, self.value))


@dataclass(frozen=True, slots=True)
class Unit:
    key: str
    offset: float = 0
    factor: float = 1

    def convert(self, value: float) -> float:
        return round((value + self.offset) * self.factor, 2 if self.factor != 1 else 6)


@dataclass(frozen=True, slots=True)
class Sign:
    name: str
    kind: str
    labels: tuple[str, ...]
    unit: str
    units: tuple[Unit, ...]
    """Longest first."""
    telling_units: tuple[Unit, ...]
    assumed: tuple[tuple[float, float, Unit], ...]
    """The unit of a bare number between two sizes."""
    not_after: tuple[str, ...]
    """Each with a space on either side, to be looked for in label words that are joined alike."""
    possible: tuple[float, float]
    likely: tuple[float, float]
    """Where a number with no unit is believed even after a label such as T or P."""
    dangerous: tuple[Limit, ...]
    source: str

    def is_possible(self, value: float) -> bool:
        return self.possible[0] <= value <= self.possible[1]

    def show(self, value: float) -> str:
        return f"{value:g}{'' if self.unit[:1] in ('%', '/') else ' '}{self.unit}".strip()


class Signs:
    """Every sign, by its name and by the words of each label."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        merged: dict[str, Row] = {}
        for row in vocabulary.rows("measurements"):
            name = row["sign"].lower()
            merged[name] = _extended(merged[name], row) if name in merged else row
        self.by_name = {sign.name: sign for sign in map(_sign, merged.values())}
        self.by_label = {
            tuple(label_words(label)): sign for sign in self.by_name.values() for label in sign.labels
        }
        self.longest_label = max(map(len, self.by_label))
        self.told_by_unit: dict[str, list[Sign]] = {}
        """The signs that a unit can name with no label, by the unit's first character."""
        for sign in self.by_name.values():
            for first in {unit.key[:1] for unit in sign.telling_units}:
                self.told_by_unit.setdefault(first, []).append(sign)


def _extended(old: Row, new: Row) -> Row:
    """A later row for a sign adds to its lists and replaces its other cells."""
    cells = old.cells | {column: cell for column, cell in new.cells.items() if cell and column != "sign"}
    for column in ("words", "other_units", "telling_units", "not_after"):
        cells[column] = f"{old[column]};{new[column]}"
    return Row(cells, new.file, new.line)


def _sign(row: Row) -> Sign:
    telling = tuple(sorted(map(_unit, row.items("telling_units")), key=lambda unit: -len(unit.key)))
    units = {unit.key: unit for unit in (*map(_unit, row.items("unit") + row.items("other_units")), *telling)}
    assumed = []
    for rule in row.items("no_unit"):
        sizes, _, unit = rule.partition(":")
        if unit_key(unit) not in units:
            raise row.problem(f"'{rule}' names none of this sign's units.", "Write it as 0 to 25: g/dL.")
        assumed.append((*_range(sizes, row), units[unit_key(unit)]))
    if not row["sign"]:
        raise row.problem("this row has no sign.", "Put the sign's name in the first column.")
    return Sign(
        name=row["sign"],
        kind=row["kind"],
        labels=(row["sign"], *row.items("words")),
        unit=row["unit"],
        units=tuple(sorted(units.values(), key=lambda unit: -len(unit.key))),
        telling_units=telling,
        assumed=tuple(assumed),
        not_after=tuple(f" {' '.join(label_words(term))} " for term in row.items("not_after")),
        possible=_range(row["possible"], row),
        likely=_range(row["likely"] or row["possible"], row),
        dangerous=tuple(Limit.parse(limit, row) for limit in row.items("dangerous")),
        source=row["source"],
    )


def _unit(text: str) -> Unit:
    if found := _CONVERTED_UNIT.fullmatch(text):
        return Unit(unit_key(found[1]), float(found[2] or 0), float(found[3]))
    return Unit(unit_key(text))


def _range(text: str, row: Row) -> tuple[float, float]:
    if not (found := _RANGE.fullmatch(text.strip())):
        raise row.problem(f"'{text}' is not a range.", "Write the lowest and highest value as 0 to 350.")
    return float(found[1]), float(found[2])
