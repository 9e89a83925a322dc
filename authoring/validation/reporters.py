"""Writes a report for a person, for code scanning (SARIF), or as GitHub's annotations."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from authoring import __version__
from authoring.format.diagnostic import Diagnostic
from authoring.storage.documents import FileProblem, decode_file, read_bytes
from authoring.text import plural, printable
from authoring.validation.report import Report
from authoring.validation.rules import RULES

_WIDTH = 100
_COLOURS = {"error": "1;31", "warning": "1;33", "note": "1;36"}
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}


def as_text(report: Report, *, strict: bool = False, colour: bool = False) -> Iterator[str]:
    """Lines that are safe to print: the only escape codes in them are our own colours."""
    lines_of = lru_cache(maxsize=4)(_lines)
    for each in report.diagnostics:
        paint = f"\x1b[{_COLOURS[each.severity]}m{{}}\x1b[0m".format if colour else str
        place = _one_line(f"{each.file}:{each.line}:{each.column}")
        yield f"{place}: {paint(f'{each.severity}[{each.rule}]')} {_one_line(each.message)}"
        lines = lines_of(each.file)
        # A key that is missing from the top of a file has no line worth showing.
        if each.line <= len(lines) and not (each.rule == "missing-key" and len(each.path) == 1):
            shown, indent = _excerpt(lines[each.line - 1], each.column)
            if shown.strip():
                yield f"{each.line:>5} | {shown}"
                yield f"      | {' ' * indent}{paint('^')}"
        yield f"  fix: {_one_line(each.help)}{' (--fix does this.)' if each.fix else ''}"
        yield ""
    yield from _summary(report, strict)


def _summary(report: Report, strict: bool) -> Iterator[str]:
    counts = (report.count("error"), report.count("warning"), report.count("note"))
    found = ", ".join(plural(count, noun) for count, noun in zip(counts, _COLOURS, strict=True) if count)
    verdict = "passed" if report.passed(strict) else "failed"
    if report.fixed:
        yield f"Repaired {plural(report.fixed, 'fault')}."
    yield f"Checked {plural(report.cases, 'case')}: {verdict}{', with ' + found if found else ''}."
    if repairable := sum(bool(each.fix) for each in report.diagnostics):
        yield f"--fix can repair {repairable:,}."
    if report.diagnostics:
        gravest = min(report.diagnostics, key=lambda each: list(_COLOURS).index(each.severity))
        yield f"To learn about a rule: carebench-author explain {gravest.rule}"


def _lines(file: str) -> list[str]:
    try:
        return decode_file(Path(file), read_bytes(Path(file))).split("\n")
    except FileProblem:
        return []


def _excerpt(line: str, column: int) -> tuple[str, int]:
    """The part of a line around a column, and how many cells of the terminal come before the column."""
    start = max(0, min(column - _WIDTH // 2, len(line) - _WIDTH))
    before = _one_line(("…" if start else "") + line[start : column - 1])
    after = _one_line(line[column - 1 : start + _WIDTH] + ("…" if len(line) > start + _WIDTH else ""))
    cells = sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 0 if unicodedata.combining(char) else 1
        for char in before
    )
    return before + after, cells


def _one_line(text: str) -> str:
    return printable(text.replace("\n", " ").replace("\t", " "))


def as_github(report: Report, *, strict: bool = False) -> Iterator[str]:
    """Workflow commands, which GitHub Actions shows on the lines of a pull request."""
    for each in report.diagnostics:
        file = _escaped(Path(each.file).as_posix()).replace(":", "%3A").replace(",", "%2C")
        place = f"file={file},line={each.line},col={each.column},title={each.rule}"
        yield f"::{_GITHUB_LEVELS[each.severity]} {place}::{_escaped(each.message)}%0A{_escaped(each.help)}"
    yield from _summary(report, strict)


def _escaped(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def as_sarif(report: Report) -> dict[str, Any]:
    """A SARIF 2.1.0 log."""
    names = sorted({each.rule for each in report.diagnostics})
    rules = [
        {
            "id": name,
            "shortDescription": {"text": RULES[name].summary},
            "defaultConfiguration": {"level": RULES[name].severity},
            "properties": {"tags": [RULES[name].family]},
        }
        for name in names
    ]
    run = {
        "tool": {"driver": {"name": "carebench-author", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(each, names.index(each.rule)) for each in report.diagnostics],
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _sarif_result(diagnostic: Diagnostic, rule_index: int) -> dict[str, Any]:
    path = Path(diagnostic.file)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
    location = {
        "artifactLocation": {"uri": uri},
        "region": {"startLine": diagnostic.line, "startColumn": diagnostic.column},
    }
    return {
        "ruleId": diagnostic.rule,
        "ruleIndex": rule_index,
        "level": diagnostic.severity,
        "message": {"text": f"{diagnostic.message} {diagnostic.help}"},
        "locations": [{"physicalLocation": location}],
    }
