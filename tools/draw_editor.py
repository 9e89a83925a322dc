"""Draw the README's picture: the real editor, open on the walk-through's invented record."""

import argparse
import asyncio
import re
import tempfile
from pathlib import Path

from play_walkthrough import RECORDS, ROOT, editor, play, practice_workspace, rows

_SIZE = (124, 36)
_LAST_ROW = "Go to the source"


async def picture() -> str:
    with tempfile.TemporaryDirectory() as folder:
        async with editor(practice_workspace(Path(folder)), _SIZE, records=RECORDS) as author:
            for what, keys in rows():
                await play(author, keys)
                if what.startswith(_LAST_ROW):
                    break
            await author.press("o")
            await author.move_to("Occupation")
            await author.press("x", "end")
            await author.move_to("Vital signs", "up")
            await author.press("ctrl+s")
            author.app.clear_notifications()
            await author.settle()
            svg = author.app.export_screenshot(simplify=True)
    # The reader's own fonts serve, so that the picture fetches nothing.
    svg = re.sub(r"@font-face \{.*?\}\s*", "", svg, flags=re.DOTALL)
    svg = svg.replace("Fira Code", "'DejaVu Sans Mono', Menlo, Consolas")
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    return re.sub(r"terminal-\d+", "editor", svg)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "docs" / "images" / "editor.svg")
    out = parser.parse_args().out
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(asyncio.run(picture()), encoding="utf-8")
    print(f"Wrote {out}")
