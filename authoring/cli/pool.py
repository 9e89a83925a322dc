"""`pool`: how the cases are spread, and what the next ones should be."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from authoring.cli.console import can_show, say, say_json
from authoring.text import plural, shorten

if TYPE_CHECKING:
    from authoring.workspace.gaps import Gap

_BAR = 30


def command(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="PATH", help="Folders of cases.", show_default="cases")
    ] = None,
    dataset: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Suggest records from this dataset for each gap.")
    ] = None,
    mapping: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A mapping file, for a dataset of your own.")
    ] = None,
    limit: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many records to suggest for each gap.")
    ] = 3,
    output: Annotated[Literal["text", "json"], typer.Option("--format", help="How to print.")] = "text",
) -> None:
    """Show the pool's balance, and the gaps that the next cases should fill."""
    from authoring.cli.search import open_with_progress
    from authoring.storage.discovery import find_cases
    from authoring.workspace.balance import balance
    from authoring.workspace.gaps import find_gaps, with_records
    from authoring.workspace.pool import read_entry, used_records
    from authoring.workspace.settings import Workspace

    folders = find_cases(paths or [Workspace.around(Path.cwd()).cases])
    entries = [read_entry(folder) for folder in folders]
    counts, gaps = balance(entries), find_gaps(entries)
    if dataset:
        used = used_records([*folders, Workspace.around(folders[0]).drafts])
        gaps = with_records(gaps, open_with_progress(dataset, mapping), used, limit)
    if output == "json":
        say_json({"cases": len(entries), "balance": counts, "gaps": [_gap_json(gap) for gap in gaps]})
        return
    say(plural(len(entries), "case"))
    block = "█" if can_show("█") else "#"
    for by, groups in counts.items():
        say(f"\nBy {by}")
        for group, count in groups.items():
            say(
                f"  {shorten(group, 32):<32}{count:>5}  {block * round(_BAR * count / len(entries))}".rstrip()
            )
    say("\nGaps" if gaps else "\nNo gaps.")
    for gap in gaps:
        say(f"  {gap.by} {gap.group}: has {gap.has}, should have at least {gap.wants}")
        for record in (hit.record for hit in gap.records):
            about = shorten(record.title or record.opening, 70)
            say("      " + "  ".join(filter(None, (record.id, record.age, record.sex, about))))
        if dataset and not gap.records:
            say(f"      No unused record in {dataset.name} fits.")
    if gaps and not dataset:
        say("\nAdd --dataset FILE to see records that would fill them.")


def _gap_json(gap: "Gap") -> dict[str, Any]:
    records = [{"record": hit.record.id, "title": hit.record.title} for hit in gap.records]
    return {"by": gap.by, "group": gap.group, "has": gap.has, "wants": gap.wants, "records": records}
