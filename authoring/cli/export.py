"""`export`: hand cases to another harness."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from authoring.cli.console import PROBLEMS, note, say
from authoring.text import plural


def command(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", help="Cases, or folders of cases.")],
    target: Annotated[Literal["tau-bench", "inspect", "jsonl"], typer.Option("--to", help="What to make.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder to write.")],
) -> None:
    """Export cases as a tau-bench domain, an Inspect task or JSON Lines. Cases with errors are refused."""
    from authoring.validation.reporters import as_text
    from authoring.workspace.exporting import export

    report = export(target, paths, out)
    if not report.passed():
        errors = [diagnostic for diagnostic in report.diagnostics if diagnostic.severity == "error"]
        note("\n".join(as_text(replace(report, diagnostics=errors))))
        note("Nothing was exported. Mend these errors, or leave their cases out.")
        raise typer.Exit(PROBLEMS)
    say(f"Exported {plural(report.cases, 'case')} to {out}. {out / 'README.md'} says how to use them.")
