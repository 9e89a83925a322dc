"""Reading the small table that `match --file` and `resolve --file` take."""

import csv
from collections.abc import Sequence
from pathlib import Path

from authoring.errors import AuthoringError
from authoring.text import decode, shorten

_SEPARATORS = "\t,;"
_TITLE_ROWS = 10


def read_rows(path: Path, columns: Sequence[str]) -> list[dict[str, str]]:
    """The named columns of each row. Other columns, blank lines and titles above the header are left out."""
    fix = f"Save it as tab-separated UTF-8 text whose header names the columns {' and '.join(columns)}."
    try:
        lines = decode(path.read_bytes()).split("\n")
    except UnicodeDecodeError as error:
        raise AuthoringError(f"{path}: is not readable text.", fix) from error
    for number, line in enumerate(lines[:_TITLE_ROWS], 1):
        for separator in _SEPARATORS:
            header = [cell.strip().strip('"').strip().lower() for cell in line.split(separator)]
            if set(columns) <= set(header):
                if twice := [name for name in columns if header.count(name) > 1]:
                    raise AuthoringError(f"{path}:{number}: has two columns named {twice[0]}.", "Keep one.")
                rows = [dict(zip(header, cells, strict=False)) for cells in _cells(lines[number:], separator)]
                return [{name: row.get(name, "").strip() for name in columns} for row in rows]
    found = f'starts with "{shorten(first)}"' if (first := next(filter(str.strip, lines), "")) else "is empty"
    raise AuthoringError(f"{path}: has no header with the columns {' and '.join(columns)}; it {found}.", fix)


def _cells(lines: list[str], separator: str) -> list[list[str]]:
    """Quotes are read as a spreadsheet writes them. A stray one is text, and never swallows later rows."""
    rows, at = [], 0
    while at < len(lines):
        reader = csv.reader(
            (lines[n] + "\n" for n in range(at, len(lines))), delimiter=separator, strict=True
        )
        try:
            cells = next(reader)
            swallowed = reader.line_num > 1 and any("\t" in cell and "\n" in cell for cell in cells)
        except csv.Error:
            swallowed = True
        if swallowed:
            cells = lines[at].split(separator)
        if len(cells) > 1 or "".join(cells).strip(" `"):
            rows.append(cells)
        at += 1 if swallowed else reader.line_num
    return rows
