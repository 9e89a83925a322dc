"""Measure `report` on many trials, and how long Chromium takes to open the page and a transcript."""

import argparse
import random
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from playwright.sync_api import sync_playwright

from tests.support.browser import CHROMIUM, launch
from tests.support.runs import CHECK, commit, save_run, write_pool
from tools.bench_runs import ASKS, DIAGNOSES, command

DRAWN = """hash => {
    location.hash = hash;
    return new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}"""
UNLISTED = [
    ("order_test", {"request": test})
    for test in (
        *("CRP", "ESR", "troponin", "ECG", "chest X-ray", "MRI brain", "EEG", "urinalysis", "lactate"),
        *("liver function tests", "sodium", "arterial blood gas", "HIV test", "TSH", "malaria film"),
    )
]


def save_runs(folder: Path, models: int, cases: int, trials: int) -> None:
    chance, pool = random.Random(0), write_pool(folder / "cases", cases)

    def script() -> list:
        asks = [*chance.choices(ASKS, k=chance.randint(5, 22)), *chance.choices(UNLISTED, k=4)]
        return [*asks, CHECK, commit(chance.choice([*DIAGNOSES, "Meningitis"]))]

    for model in range(1, models + 1):
        scripts = {f"case-{case}": [script() for _ in range(trials)] for case in range(1, cases + 1)}
        save_run(folder / "runs" / str(model), pool, scripts, f"openai/model-{model}")


def browse(page_path: Path, last: int) -> None:
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.set_default_timeout(300_000)
        started = time.perf_counter()
        page.goto(page_path.as_uri())
        page.evaluate(DRAWN, "")
        loading, openings = time.perf_counter() - started, []
        for number in (1, last // 4, last // 2, last - 1, last):
            started = time.perf_counter()
            page.evaluate(DRAWN, f"t{number}")
            openings.append(time.perf_counter() - started)
        if not page.is_visible(f"#t{last}"):
            sys.exit("the last transcript did not open")
    print(f"  Chromium loads it in {loading:.1f} s, and opens a transcript in {median(openings):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", type=int, default=8)
    parser.add_argument("--cases", type=int, default=125)
    parser.add_argument("--trials", type=int, default=5, help="of each case by each model")
    options = parser.parse_args()
    total = options.models * options.cases * options.trials
    with tempfile.TemporaryDirectory() as scratch:
        folder, out = Path(scratch), Path(scratch, "report.html")
        with ProcessPoolExecutor(1) as apart:  # A child's peak memory starts from its parent's.
            apart.submit(save_runs, folder, options.models, options.cases, options.trials).result()
        _, wall, cpu, megabytes = command("report", folder / "runs", "--out", out)
        print(f"report: {total:,} trials of 11 to 28 steps, {options.models} models, {options.cases} cases")
        size = out.stat().st_size / 1e6
        print(f"  {wall:.1f} s, {cpu:.1f} s of CPU, {megabytes:.0f} MB of memory; the page is {size:.1f} MB")
        if CHROMIUM:
            browse(out, total)


if __name__ == "__main__":
    main()
