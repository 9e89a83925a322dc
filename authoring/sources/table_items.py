"""Streams the rows of a delimited text file or a workbook, below whatever precedes the header."""

import csv
import datetime
import io
import re
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from typing import Any

from authoring.errors import AuthoringError
from authoring.sources.files import DatasetFile, cut_off
from authoring.sources.items import Item, column_key
from authoring.sources.record import BadRecord

IsHeader = Callable[[Collection[str]], bool]

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 50
_CELL_CHARS = 1 << 25
_BLANK = " \t\x1a"


class NoHeaderError(Exception):
    """No row names the columns wanted. `columns` is the likeliest header, or empty if this is no table."""

    def __init__(self, columns: list[str]) -> None:
        self.columns = columns


def csv_items(file: DatasetFile, is_header: IsHeader) -> Iterator[Item | BadRecord]:
    csv.field_size_limit(max(csv.field_size_limit(), _CELL_CHARS))
    tops = []
    for delimiter in _DELIMITERS:
        top = list(islice(_reader(io.StringIO(file.head, newline=""), delimiter), _HEADER_WITHIN))
        if (header_row := _find_header(top, is_header)) is not None:
            return _items(_csv_rows(file, delimiter, header_row), header_row)
        tops.append(_likeliest_header(top))
    raise NoHeaderError(max(tops, key=len))


def workbook_items(file: DatasetFile, is_header: IsHeader, sheet: str | None) -> Iterator[Item | BadRecord]:
    """The rows of the sheet named, or else of the first sheet that has the columns wanted."""
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    tops: list[list[str]] = [[]]
    try:
        book = CalamineWorkbook.from_filelike(file.data)
        names = [name for name in book.sheet_names if sheet is None or column_key(name) == column_key(sheet)]
        if not names:
            raise AuthoringError(
                f"{file.path}: has no sheet named '{sheet}'.", f"Name one of: {', '.join(book.sheet_names)}."
            )
        for name in names:
            cells = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            rows = [[_as_typed(value) for value in row] for row in cells]
            if (header_row := _find_header(rows[:_HEADER_WITHIN], is_header)) is not None:
                return _items(iter(rows[header_row:]), header_row)
            tops.append(_likeliest_header(rows[:_HEADER_WITHIN]))
    except PasswordError as error:
        raise AuthoringError(
            f"{file.path}: the workbook has a password.", "Save a copy without one."
        ) from error
    except CalamineError as error:
        raise AuthoringError(
            f"{file.path}: is a zip archive, a Word document or a cut-off workbook, and cannot be read.",
            "Unpack an archive, save a document as plain text, or download the workbook again.",
        ) from error
    raise NoHeaderError(max(tops, key=len))


def _as_typed(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.isoformat() if isinstance(value, datetime.date) else str(value)


def _reader(lines: Iterable[str], delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _find_header(rows: list[list[str]], is_header: IsHeader) -> int | None:
    """The widest row that will do: a title above the header may repeat a column's name."""
    named = {at: {column_key(name) for name in row if len(name) < 200} - {""} for at, row in enumerate(rows)}
    return max((at for at in named if is_header(named[at])), key=lambda at: len(named[at]), default=None)


def _likeliest_header(rows: list[list[str]]) -> list[str]:
    """A row of short names above rows that are nearly all as wide."""
    rows = [row for row in rows if any(row)]
    for at, row in enumerate(rows[:10]):
        names, below = [name for name in row if name], rows[at + 1 :]
        as_wide = sum(len(other) == len(row) for other in below)
        if len(names) > 1 and all(map(_is_name, names)) and below and as_wide >= 0.8 * len(below):
            return names
    return []


def _is_name(text: str) -> bool:
    return len(text) <= 40 and len(text.split()) <= 4 and not (len(text) > 8 and text[-1] in ".。")


def _csv_rows(file: DatasetFile, delimiter: str, header_row: int) -> Iterator[list[str] | None]:
    """The header and the rows below it. None stands for a row whose quotation marks do not pair up."""
    stream = file.text()
    header = next(islice(_reader(stream, delimiter), header_row, None))
    yield header
    again: deque[str] = deque()
    taken: list[str] = []

    def lines() -> Iterator[str]:
        while line := again.popleft() if again else stream.readline():
            taken.append(line)
            yield line

    rows = _reader(lines(), delimiter, strict=True)
    ragged = mending = False
    while True:
        taken.clear()
        try:
            row = next(rows, None)
        except csv.Error as error:
            if "end of data" in str(error) and not any(
                len(cells) == len(header) for line in taken[1:] for cells in _reader([line], delimiter)
            ):
                raise cut_off(file.path, "in its last row") from error
            if "expected after" in str(error) and (padded := _padded_row(taken, delimiter, len(header))):
                yield padded
                continue
            # An open quotation mark swallows the rows after it, so read those again.
            again.extendleft(reversed(taken[1:]))
            rows = _reader(lines(), delimiter, strict=True)
            if not mending:
                yield None
            mending = True
            continue
        if row is None:
            return
        if len(row) < len(header) and "".join(row).strip(_BLANK):
            if taken[-1][-1] not in "\r\n" and not ragged and len(row) > 1:
                raise cut_off(file.path, "in its last row")
            ragged = True
        if not mending or len(row) == len(header):
            mending = False
            yield row


def _padded_row(lines: list[str], delimiter: str, width: int) -> list[str] | None:
    """A row whose only fault is spaces between a closing quotation mark and the delimiter."""
    tight = re.sub(rf'" +(?={re.escape(delimiter)}|\r?$)', '"', "".join(lines))
    try:
        [row] = _reader(io.StringIO(tight, newline=""), delimiter, strict=True)
    except (csv.Error, ValueError):
        return None
    return row if len(row) == width else None


def _items(rows: Iterator[list[str] | None], header_row: int) -> Iterator[Item | BadRecord]:
    header = next(rows) or []
    keys = [column_key(name) for name in header]
    # Of two columns with one name, the first is read.
    keys = ["" if key in keys[:at] else key for at, key in enumerate(keys)]
    number = 0
    for row, cells in enumerate(rows, header_row + 2):
        if cells is not None and (cells == header or not any(text.strip(_BLANK) for text in cells)):
            continue
        number += 1
        if cells is None:
            yield BadRecord(row, "has a quotation mark that is not closed or not doubled")
        elif len(cells) > len(keys) and any(map(str.strip, cells[len(keys) :])):
            yield BadRecord(row, f"has {len(cells)} cells, but the header has {len(keys)}")
        else:
            yield Item(row, number, dict(zip(keys, cells, strict=False)))
