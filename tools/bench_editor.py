"""Time the editor: to its first screen, beside an empty Textual app, and from an edit to fresh diagnostics.

The first screen is timed in a pseudo-terminal, from starting the process until its text is drawn, so this
needs Linux or macOS.
"""

import argparse
import asyncio
import fcntl
import os
import pty
import resource
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

from play_walkthrough import RECORDS, ROOT, editor, practice_workspace

from authoring.drafting.by_rules import draft_by_rules
from authoring.drafting.draft import write_draft
from authoring.sources.reading import read_records
from authoring.sources.record import Record
from authoring.workspace import edits
from tests.support.runs import write_pool

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("drawn")

Empty().run()
"""


def seconds_until(command: list[str], folder: Path, mark: bytes) -> tuple[float, float]:
    """From starting `command` in an 80 by 24 terminal until it has drawn `mark`: by the clock, and of CPU."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    environment = {**os.environ, "TERM": "xterm-256color", "PYTHONPATH": str(ROOT)}
    start, used = time.perf_counter(), _cpu_of_children()
    process = subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, cwd=folder, env=environment
    )
    os.close(theirs)
    drawn = b""
    try:
        while mark not in drawn:
            drawn += os.read(ours, 65536)
        waited = time.perf_counter() - start
    finally:
        process.kill()
        process.wait()
        os.close(ours)
    return waited, _cpu_of_children() - used


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def first_screen(root: Path, cases: int, repeats: int) -> None:
    write_pool(root / "cases", cases)
    starts = {
        "an empty Textual app": (["-c", EMPTY_APP], b"drawn"),
        "the editor": (["-m", "authoring"], b"Quit"),
        "its first checked cases": (["-m", "authoring"], b"meningitis"),
    }
    rounds = [
        {name: seconds_until([sys.executable, *words], root, mark) for name, (words, mark) in starts.items()}
        for _ in range(repeats + 1)
    ][1:]
    medians = {name: [statistics.median(one[name][at] for one in rounds) for at in (0, 1)] for name in starts}
    bare_clock, bare_cpu = medians["an empty Textual app"]
    print(f"First screen, the median of {repeats} starts, with {cases} cases in the pool")
    for name, (clock, cpu) in medians.items():
        by_clock = f"{clock * 1000:5.0f} ms ({clock / bare_clock:.2f} times)"
        print(f"  {name:<24}{by_clock}, CPU {cpu * 1000:5.0f} ms ({cpu / bare_cpu:.2f} times)")


async def diagnostics(root: Path, record: Record, count: int) -> None:
    """Each edit puts new words in one result, as a keystroke in its form does."""
    folder = write_draft(draft_by_rules(record), root / "drafts").folder
    async with editor(root, (160, 48), case=folder) as author:
        app, times, cpu = author.app, [], []
        for number in range(count):
            index = number % len(author.draft.findings)
            place = ("findings", index, "result")
            result = f"{author.draft.get('case', *place) or ''} Seen again {'x' * number}."
            painted = asyncio.Event()
            start, used = time.perf_counter(), time.process_time()
            app.page.change(edits.set_values(author.draft, "case", {place: result}))
            await app.checked()
            app.page.call_after_refresh(painted.set)
            await painted.wait()
            times.append(1000 * (time.perf_counter() - start))
            cpu.append(1000 * (time.process_time() - used))
            assert app.diagnosed is author.draft
            await author.settle()
        findings = len(author.draft.findings)
    by_clock, of_cpu = (
        f"median {statistics.median(one):3.0f} ms, 95% {statistics.quantiles(one, n=20)[-1]:3.0f} ms"
        for one in (times, cpu)
    )
    print(f"  {folder.name:<14}{findings:>3} findings: {by_clock}; CPU {of_cpu}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared" / "data", help="the samples")
    parser.add_argument("--cases", type=int, default=50)
    parser.add_argument("--starts", type=int, default=15)
    parser.add_argument("--edits", type=int, default=60)
    options = parser.parse_args()
    records = [next(read_records(RECORDS))]
    if (sample := options.data / "pmc-patients-1000.csv").is_file():
        records += [one for one in read_records(sample) if one.id in ("8700756-1", "8699918-1")]
    with tempfile.TemporaryDirectory() as folder:
        root = practice_workspace(Path(folder))
        first_screen(root, options.cases, options.starts)
        print(f"From an edit until its diagnostics are drawn, over {options.edits} edits, at 160 by 48")
        for record in records:
            asyncio.run(diagnostics(root, record, options.edits))


if __name__ == "__main__":
    main()
