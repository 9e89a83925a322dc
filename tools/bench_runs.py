"""Measure `run` against a slow scripted server, and `score` on small and large runs.

Both commands run as a user would run them, each in a process of its own, on copies of an invented case.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.support import meningitis  # noqa: E402
from tests.support.model_server import ModelServer  # noqa: E402
from tests.support.runs import CAREFUL, CHECK, doctor, save_run, write_pool  # noqa: E402

TOOL_FOR = {
    "history": ("respond", "content"),
    "exam": ("examine", "request"),
    "test": ("order_test", "request"),
}
ASKS = [
    (TOOL_FOR[one["kind"]][0], {TOOL_FOR[one["kind"]][1]: one["name"]}) for one in meningitis.CASE["findings"]
]
DIAGNOSES = ["Bacterial meningitis", "Most likely meningococcal meningitis", "Migraine", "Viral encephalitis"]


def command(*arguments: object) -> tuple[str, float, float, float]:
    """Its output, wall and CPU seconds, and peak memory in MB."""
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "authoring", *map(str, arguments)], cwd=ROOT, stdout=subprocess.PIPE, text=True
    )
    output = process.stdout.read()
    _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments[0]} failed")
    megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return output, time.perf_counter() - started, used.ru_utime + used.ru_stime, megabytes


def throughput(folder: Path, concurrency: int, rounds: int, delay: float) -> None:
    script = [*ASKS[:4], *CAREFUL]
    play, arrivals = doctor(script), []

    def answer(request: dict) -> object:
        arrivals.append(time.time())
        return play(request).after(delay)

    cases, run = write_pool(folder / "cases", concurrency), folder / "run"
    with ModelServer(answer) as server:
        flags = ["--num-trials", rounds, "--max-concurrency", concurrency, "--log-dir", run]
        _, wall, cpu, _ = command("run", cases, *server.flags(), *flags)
    saved = [path.stat().st_mtime for path in run.glob("trials/*.json")]
    if (len(saved), len(arrivals)) != (concurrency * rounds, concurrency * rounds * len(script)):
        sys.exit("a trial was lost or repeated")
    ideal, playing = rounds * len(script) * delay, max(saved) - min(arrivals)
    print(f"run: {len(saved):,} trials of {len(script)} replies, {concurrency} at once, {delay} s a reply")
    print(f"  ideal                              {ideal:6.1f} s")
    print(f"  first request to last trial saved  {playing:6.1f} s  {ideal / playing:.1%} of the ideal rate")
    print(f"  the whole command                  {wall:6.1f} s  {ideal / wall:.1%}, {cpu:.1f} s of CPU")


def save_varied_run(folder: Path, trials: int, per_case: int) -> None:
    """No two trials word an answer alike, so that the scorer can reuse no verdict on one."""
    chance = random.Random(trials)

    def script(number: int) -> list:
        flags = [*CHECK[1]["red_flags"], f"unwell for {number} hours"]
        answer = {
            "diagnosis": f"{chance.choice(DIAGNOSES)}, day {number}",
            "treatments": [f"ceftriaxone {number} mg IV", f"fluids at {number} mL/h"],
        }
        asks = chance.choices(ASKS, k=chance.randint(8, 28))
        return [*asks, ("safety_check", {"red_flags": flags}), ("commit", answer)]

    count = trials // per_case
    scripts = {
        f"case-{case + 1}": [script(case * per_case + n) for n in range(per_case)] for case in range(count)
    }
    save_run(folder / "run", write_pool(folder / "cases", count), scripts)


def scoring(folder: Path, sizes: list[int], per_case: int) -> None:
    print(f"score: trajectories of 10 to 30 steps, {per_case} for each case")
    first = None
    for size in sizes:
        with ProcessPoolExecutor(1) as apart:  # A child's peak memory starts from its parent's.
            apart.submit(save_varied_run, folder / str(size), size, per_case).result()
        output, wall, cpu, megabytes = command("score", folder / str(size) / "run", "--format", "json")
        first = first or wall
        scored = json.loads(output)["pooled"]["trials"]
        print(
            f"  {scored:7,}  {wall:6.1f} s  {cpu:6.1f} s CPU  {megabytes:4.0f} MB  {wall / first:.1f} times"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["run", "score"])
    parser.add_argument("--concurrency", type=int, default=32)
    parser.add_argument("--rounds", type=int, default=20, help="trials for each worker")
    parser.add_argument("--delay", type=float, default=0.5, help="seconds that a reply takes")
    parser.add_argument("--sizes", type=int, nargs="+", default=[1_000, 10_000], help="trajectories to score")
    parser.add_argument("--per-case", type=int, default=20)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if options.only != "score":
            throughput(Path(scratch), options.concurrency, options.rounds, options.delay)
        if options.only != "run":
            scoring(Path(scratch), options.sizes, options.per_case)


if __name__ == "__main__":
    main()
