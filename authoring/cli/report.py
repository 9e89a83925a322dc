"""`report`: saved runs as one web page."""

from pathlib import Path
from typing import Annotated

import typer

from authoring.cli.console import note, say
from authoring.cli.score import Cases, Runs, Snapshots, scored
from authoring.text import plural


def command(
    runs: Runs,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write the page.")] = Path("report.html"),
    figures: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also save each figure there, as an SVG file.")
    ] = None,
    cases: Cases = None,
    snapshots: Snapshots = False,
) -> None:
    """Write one web page with the leaderboard, every transcript, and what the runs say about the cases."""
    from authoring.cli.progress import progress_bar
    from authoring.reports import tables
    from authoring.reports.page import figure_paths, make_report, refuse_to_replace
    from authoring.storage.writing import write_files
    from authoring.workspace.settings import Workspace

    places = figure_paths(figures) if figures else {}
    for path in (out, *places.values()):
        refuse_to_replace(path)
    results = scored(runs, cases, snapshots)
    first = results.trials[0]
    workspace = Workspace.around(first.scored_case.folder or first.run.folder.path)
    with progress_bar("Writing transcripts") as show:
        report = make_report(results, workspace.vocabulary, workspace.runs, show)
    write_files({**{path: report.figures[name] for name, path in places.items()}, out: report.page})
    for line in tables.caveats(results):
        note(line)
    counts = f"{plural(len(results.trials), 'trial')} by {plural(len(results.by_model()), 'model')}"
    say(f"Wrote {out}, with {counts}. Open it in a web browser.")
    if figures:
        say(f"Saved {plural(len(places), 'figure')} in {figures}.")
