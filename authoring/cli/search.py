"""`search`: find a good record in a dataset."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from authoring.cli.console import note, say, say_json
from authoring.cli.progress import Show, progress_bar
from authoring.errors import AuthoringError
from authoring.text import plural, shorten

if TYPE_CHECKING:
    from authoring.sources.index import Hit, Page, RecordIndex

_BAD_ROWS_SHOWN = 10
_WIDTH = 100


def command(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A dataset: CSV, workbook, JSON or JSON Lines, or gzip of one."),
    ],
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="QUERY", help="Words in English or Chinese. With none, the best records are listed."
        ),
    ] = None,
    min_age: Annotated[
        int | None, typer.Option(metavar="YEARS", min=0, help="The youngest patient, in whole years.")
    ] = None,
    max_age: Annotated[
        int | None, typer.Option(metavar="YEARS", min=0, help="The oldest patient, in whole years.")
    ] = None,
    sex: Annotated[str | None, typer.Option(metavar="SEX", help="female, male or other.")] = None,
    specialty: Annotated[
        str | None, typer.Option(metavar="NAME", help="Such as cardiology or paediatrics.")
    ] = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="How many records to show.")] = 10,
    offset: Annotated[int, typer.Option(metavar="N", min=0, help="How many records to pass over first.")] = 0,
    pool: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="DIR", help="A folder of cases whose records are marked. Default: cases and drafts."
        ),
    ] = None,
    mapping: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A mapping file, for a dataset of your own.")
    ] = None,
    output: Annotated[Literal["text", "json"], typer.Option("--format", help="How to print.")] = "text",
) -> None:
    """Find records in a dataset, those that would make the best cases first."""
    from authoring.sources.index import Query
    from authoring.workspace.pool import used_records
    from authoring.workspace.settings import Workspace

    for folder in pool or ():
        if not folder.is_dir():
            raise AuthoringError(f"{folder}: there is no such folder.", "Give --pool a folder of cases.")
    index = open_with_progress(file, mapping)
    _report_bad_rows(file, index)
    query = Query(" ".join(words or ()), min_age, max_age, sex, specialty)
    page = index.search(query, limit, offset)
    workspace = Workspace.around(Path.cwd())
    used = used_records(pool or [workspace.drafts, workspace.cases])
    cases = [used.get((hit.record.dataset, hit.record.id)) for hit in page.hits]
    if output == "json":
        records = [_as_json(hit, case) for hit, case in zip(page.hits, cases, strict=True)]
        say_json({"dataset": index.dataset, "matches": page.matches, "exact": page.exact, "records": records})
        return
    for hit, case in zip(page.hits, cases, strict=True):
        _print(hit, case)
    say(_summary(index, page, offset))
    if not page.matches and query.text and query.text.isascii() == (index.dataset == "MedChain"):
        note("Queries are not translated: use the language of the records.")


def open_with_progress(file: Path, mapping: Path | None) -> "RecordIndex":
    from authoring.sources.index import open_index

    with ExitStack() as stack:
        show: Show | None = None

        def advance(share: float) -> None:
            nonlocal show
            if show is None:
                note(f"Indexing {file}. This is done once, and again only if the file changes.")
                show = stack.enter_context(progress_bar("Indexing"))
            show(int(100 * share), 100)

        return open_index(file, mapping, advance)


def _report_bad_rows(file: Path, index: "RecordIndex") -> None:
    for bad in index.bad_rows[:_BAD_ROWS_SHOWN]:
        note(f"warning: {file}: {bad}")
    if index.unreadable > _BAD_ROWS_SHOWN:
        note(f"warning: {file}: {plural(index.unreadable - _BAD_ROWS_SHOWN, 'more row')} could not be read")


def _print(hit: "Hit", case: str | None) -> None:
    record, suitability = hit.record, hit.suitability
    facts = ", ".join(filter(None, (record.age, record.sex, record.specialty)))
    verdict = "skipped" if suitability.skip_reason else f"score {suitability.score}"
    say(f"{record.id}  {verdict}  {facts}" + (f"  [in the pool as {case}]" if case else ""))
    for line in ("; ".join(record.diagnoses) if not record.title else record.title, record.opening):
        if line:
            say(f"    {shorten(line, _WIDTH)}")
    for warning in filter(None, (suitability.skip_reason, *(trap.message for trap in suitability.traps))):
        say(f"    ! {warning}")
    say()


def _summary(index: "RecordIndex", page: "Page", offset: int) -> str:
    among = f"among {plural(index.records, f'{index.dataset} record')}"
    if not page.matches:
        return f"No match {among}. Try fewer words or filters."
    total = f"{page.matches:,}" if page.exact else f"more than {page.matches:,}"
    if not page.hits:
        return f"The offset is past the last of the {total} found {among}."
    last = offset + len(page.hits)
    more = f" For the next, add --offset {last}." if last < page.matches or not page.exact else ""
    return f"{offset + 1} to {last} of {total} found {among}.{more}"


def _as_json(hit: "Hit", case: str | None) -> dict[str, Any]:
    record, suitability = hit.record, hit.suitability
    return {
        "record": record.id,
        "title": record.title,
        "diagnoses": record.diagnoses,
        "opening": record.opening,
        "age": record.age,
        "sex": record.sex,
        "specialty": record.specialty,
        "score": suitability.score,
        "skip_reason": suitability.skip_reason,
        "traps": [{"kind": trap.kind, "message": trap.message} for trap in suitability.traps],
        "case": case,
    }
