"""`explain`: a rule's page."""

import shutil
from typing import Annotated

import typer

from authoring.cli.console import say


def _complete(incomplete: str) -> list[str]:
    from authoring.validation.rules import RULES

    return [name for name in RULES if name.startswith(incomplete)]


def command(
    rule: Annotated[
        str | None,
        typer.Argument(
            metavar="RULE",
            help="A rule, or a family of rules. With none, all are listed.",
            autocompletion=_complete,
        ),
    ] = None,
) -> None:
    """Say why a validation rule matters, with a bad and a fixed example."""
    from authoring.validation.pages import list_as_text, page_as_text, page_of
    from authoring.validation.rules import FAMILIES, rule_named

    if rule is None or rule in FAMILIES:
        say(list_as_text([rule] if rule else list(FAMILIES)))
    else:
        say(page_as_text(page_of(rule_named(rule)), min(shutil.get_terminal_size().columns, 100)))
