"""Press the keys that docs/walkthrough.md lists, in the real editor, and count them."""

import argparse
import asyncio
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from authoring.resources import packaged  # noqa: E402
from authoring.workspace.pool import read_entry  # noqa: E402
from authoring.workspace.settings import SETTINGS_FILE  # noqa: E402
from tests.support.editor import Author, editor  # noqa: E402

PAGE = ROOT / "docs" / "walkthrough.md"
RECORDS = packaged("practice") / "practice-records.csv"
_MOVE = re.compile(r"<kbd>(?P<key>.+?)</kbd>(?: to \*(?P<to>.+?)\*)?|`(?P<text>.+?)`")
_KEYS = {"↓": "down", "↑": "up", "Esc": "escape"}


def rows() -> Iterator[tuple[str, str]]:
    """What each row of the page's tables does, and its keys."""
    for line in PAGE.read_text(encoding="utf-8").splitlines():
        if line.startswith("| ") and not line.startswith("| What you do"):
            what, keys = line.strip("| ").split(" | ")
            yield what, keys


async def play(author: Author, keys: str) -> None:
    for move in _MOVE.finditer(keys):
        if move["text"]:
            await author.type(move["text"])
            continue
        key = _KEYS.get(move["key"]) or (move["key"].lower() if len(move["key"]) > 1 else move["key"])
        await (author.move_to(move["to"], key) if move["to"] else author.press(key))


def practice_workspace(folder: Path) -> Path:
    """An empty workspace, with the editor's memory and search index kept inside it."""
    os.environ.update(XDG_STATE_HOME=str(folder / ".state"), XDG_CACHE_HOME=str(folder / ".cache"))
    (folder / SETTINGS_FILE).touch()
    return folder.resolve()


async def main(show: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        root = practice_workspace(Path(folder))
        async with editor(root, records=RECORDS) as author:
            for what, keys in rows():
                await play(author, keys)
                if show:
                    print(f"\n{what}\n{author.text}")
        (case,) = map(read_entry, (root / "cases").iterdir())
    print(f"{case.id} is {case.state}, with {case.errors} errors and {case.warnings} warnings.")
    print(
        f"{author.keystrokes} keystrokes: {author.typed} of text, {author.keystrokes - author.typed} others."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", action="store_true", help="print the screen after each row")
    asyncio.run(main(parser.parse_args().show))
