"""The manual's links lead somewhere, and its command lines use commands and flags that exist."""

import re
import shlex
from functools import cache

import pytest
import typer
from markdown_it import MarkdownIt

from authoring.cli.commands import app
from tests.support.paths import ROOT

PAGES = [
    ROOT / "README.md",
    *(page for folder in ("authoring", "cases", "docs") for page in sorted((ROOT / folder).rglob("*.md"))),
]
COMMAND_LINE = re.compile(r"^(?:\$ |uv run )?carebench-author (.+)", re.MULTILINE)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


@cache
def tokens(page):
    blocks = MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def anchors(page):
    """As GitHub makes them from the headings."""
    found = tokens(page)
    headings = [found[at + 1].content for at, token in enumerate(found) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@cache
def flags_by_command():
    """The flags that come before any command are under None."""
    root = typer.main.get_command(app)
    return {
        name: {"--help", "-h", *(flag for param in command.params for flag in param.opts if flag[0] == "-")}
        for name, command in {None: root, **root.commands}.items()
    }


@each_page
def test_links_and_anchors_resolve(page):
    for link in filter(None, (token.attrGet("href") or token.attrGet("src") for token in tokens(page))):
        path, _, anchor = link.partition("#")
        if "://" not in link:
            target = (page.parent / path).resolve() if path else page
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link


@each_page
def test_command_lines_use_commands_and_flags_that_exist(page):
    code = [token.content for token in tokens(page) if token.type in ("fence", "code_block", "code_inline")]
    for line in COMMAND_LINE.findall("\n".join(code)):
        words = shlex.split(line, comments=True)
        command = words[0] if words and not words[0].startswith("-") else None
        assert command in flags_by_command(), line
        flags = {word.partition("=")[0] for word in words if re.match(r"--?[a-z]", word)}
        assert flags <= flags_by_command()[command], line


def test_every_command_and_flag_is_in_the_manual():
    manual = " ".join(page.read_text(encoding="utf-8") for page in PAGES)
    for command, flags in flags_by_command().items():
        assert not command or f"carebench-author {command}" in manual
        assert flags - {"-h"} <= set(re.findall(r"--[a-z-]+", manual)), command
