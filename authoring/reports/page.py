"""The report: one HTML page with no script, which loads nothing, and its figures as SVG files."""

import base64
import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined

from authoring import __version__
from authoring.errors import AuthoringError
from authoring.format.policy import items_needed
from authoring.format.usage import dollars
from authoring.language.vocabulary import Vocabulary
from authoring.reports import drawing, intervals, tables
from authoring.reports.figures import FIGURES, draw_figures, ticks
from authoring.reports.grid import Transcript, grid_rows, transcripts
from authoring.reports.insights import PATTERNS, CaseInsights, Insights
from authoring.reports.standings import PROCESS, RESULTS, SIGNS, percent, pooled, ranks, standings
from authoring.resources import packaged
from authoring.runs.blind_read import saved_blind_reads
from authoring.runs.results import Results
from authoring.scoring import wording
from authoring.scoring.scorer import SCORER_VERSION
from authoring.storage.writing import WriteError
from authoring.text import plural, printable

MARK = "Made by carebench-author report"
"""Near the top of each file, so that only an earlier report is ever replaced."""
_LONGEST_TEXT = 10_000
_NOT_XML = str.maketrans({"\ufffe": "\\ufffe", "\uffff": "\\uffff"})


@dataclass(frozen=True)
class Report:
    page: str
    figures: dict[str, str]
    """By the names in `FIGURES`."""


def make_report(
    results: Results, vocabulary: Vocabulary, runs: Path, progress: Callable[[int, int], None]
) -> Report:
    """`runs` is the workspace's folder, where blind reads are kept. The same files give the same text."""
    models, everyone = standings(results), pooled(results)
    cases = Insights(results, vocabulary).cases
    rows, figures = grid_rows(results, models, cases), draw_figures(models)
    played = (scored for run in results.runs for scored in run.cases.values())
    versions = {(one.case.id, one.case_sha256, one.stamp.policy_sha256): one for one in played}
    style = _source("page.css") + _source("figure.css")

    def shown() -> Iterator[Transcript]:
        for transcript in transcripts(rows):
            progress(transcript.entry.number, len(everyone.trials))
            yield transcript

    template = _templates().get_template("page.html")
    page = template.render(
        style=style,
        style_hash=base64.b64encode(hashlib.sha256(style.encode()).digest()).decode(),
        runs=results.runs,
        models=models,
        everyone=everyone,
        ranks=ranks(models, "composite"),
        same_cases=len({one.cases for one in models if one.cases}) < 2,
        ks=ticks(len(everyone.metrics.pass_outcome)),
        caveats=_grouped(tables.caveats(results)),
        figures=figures,
        rows=rows,
        cases=cases,
        versions=[versions[key] for key in sorted(versions)],
        unreached=[(about, item) for about in cases for item in (*about.unreached, *about.unnamed)],
        requests=_commonest(cases, lambda about: about.requests),
        near_misses=_commonest(cases, lambda about: about.near_misses),
        blind_reads=[
            (about, read)
            for about in cases
            for read in saved_blind_reads(runs, about.case, about.policy, vocabulary)
        ],
        transcripts=shown(),
    )
    alone = _templates().get_template("figure.svg")
    files = {name: alone.render(figure=one, style=_source("figure.css")) for name, one in figures.items()}
    return Report(page, files)


def figure_paths(folder: Path) -> dict[str, Path]:
    return {name: folder / f"{name}.svg" for name in FIGURES}


def refuse_to_replace(path: Path) -> None:
    """Raise unless `path` is free, empty or from an earlier report."""
    if path.is_dir():
        raise AuthoringError(f"{path} is a folder.", f"Give a file's name, such as {path / 'report.html'}.")
    if path.is_file():
        with path.open("rb") as file:
            head = file.read(500)
        if not head or MARK.encode() in head:
            return
    if path.exists():
        raise WriteError(
            f"{path} exists, and is not a report.", "Choose another place, or move it away first."
        )


def _commonest(
    cases: Sequence[CaseInsights], suggestions: Callable[[CaseInsights], Sequence[Any]]
) -> list[tuple[CaseInsights, Any]]:
    pairs = [(about, one) for about in cases for one in suggestions(about)]
    return sorted(pairs, key=lambda pair: -pair[1].trials)


def _grouped(lines: Iterator[str]) -> list[tuple[str, list[str]]]:
    """Each caveat, with the indented lines below it."""
    groups: list[tuple[str, list[str]]] = []
    for line in lines:
        if groups and line.startswith("  "):
            groups[-1][1].append(line.strip())
        else:
            groups.append((line, []))
    return groups


def _as_text(value: Any) -> Any:
    """Every value passes through here before it is escaped. Markup made by a template is left alone."""
    if hasattr(value, "__html__"):
        return value
    text = str(value)
    if len(text) > _LONGEST_TEXT:
        text = (
            f"{text[:_LONGEST_TEXT]}… ({len(text) - _LONGEST_TEXT:,} more characters are in the run's files)"
        )
    return text if text.isprintable() else printable(text.replace("\r\n", "\n")).translate(_NOT_XML)


def _source(name: str) -> str:
    """Indentation is dropped, since a transcript's is repeated thousands of times."""
    return re.sub(r"(?m)^ +", "", (packaged("report") / name).read_text(encoding="utf-8"))


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FunctionLoader(_source),
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters.update(percent=percent, plural=plural, dollars=dollars, number="{:,}".format)
    templates.globals.update(
        MARK=MARK,
        PATTERNS=PATTERNS,
        PROCESS=PROCESS,
        RESAMPLES=intervals.RESAMPLES,
        RESULTS=RESULTS,
        SCORER_VERSION=SCORER_VERSION,
        SIGNS=SIGNS,
        VERSION=__version__,
        WIDTH=drawing.WIDTH,
        items_needed=items_needed,
        wording=wording,
    )
    return templates
