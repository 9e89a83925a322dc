"""Times `validate`, with every rule and probe on, against check-jsonschema on the same files.

    uv run --with check-jsonschema python tools/bench_validate.py

The cases are made from good ones, and differ from each other wherever a cache could help: every result
and opening has a sentence of its own, and each case has its own diagnoses and three more tests.
"""

import argparse
import copy
import gc
import json
import multiprocessing
import os
import random
import shutil
import string
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.flags import FlagMatcher
from authoring.language.topics import Topics
from authoring.language.treatments import TreatmentMatcher
from authoring.language.vocabulary import load_vocabulary
from authoring.resources import packaged
from authoring.storage.casefiles import CaseFiles
from authoring.storage.discovery import find_cases
from authoring.storage.rendering import render_json, render_yaml

_PARTS = (
    "This|That|All this|The change|The pattern|The same",
    "was noticed|was seen|was checked|was written down|was looked at|came up",
    "briefly|twice|again|carefully|clearly|quickly|quietly|plainly",
    "at home|at the desk|by the window|in the corridor|in the car|on the stairs|near the door",
)


def write_pool(folder: Path, models: list[CaseFiles], count: int) -> None:
    dice, vocabulary = random.Random(1), load_vocabulary()
    matcher, topics = vocabulary.index(DiagnosisMatcher), vocabulary.index(Topics)
    diseases = sorted({name for letter in string.ascii_lowercase for name in matcher.complete(letter, 200)})
    tests = sorted(
        {name for letter in string.ascii_lowercase for name in topics.complete(letter, "test", 200)}
    )

    def sentence() -> str:
        return f"{' '.join(dice.choice(part.split('|')) for part in _PARTS)}, on try {dice.randrange(999)}."

    for number in range(count):
        model = models[number % len(models)]
        case, policy = copy.deepcopy((model.case.data, model.policy.data))
        case["id"] = policy["case"] = f"case-{number:05}"
        if "source" in case:
            case["source"] = {**case["source"], "record": str(number), "sha256": f"{number:064x}"}
        case["opening"] += " " + sentence()
        for finding in case["findings"]:
            finding["result"] += " " + sentence()
        case["findings"] += [
            {"id": f"more-{index}", "kind": "test", "name": name, "result": sentence(), "added": True}
            for index, name in enumerate(dice.sample(tests, 3))
        ]
        for key in ("accepted_diagnoses", "rejected_diagnoses"):
            policy[key] = dice.sample(diseases, len(policy.get(key, ())))
        (folder / case["id"]).mkdir(parents=True)
        (folder / case["id"] / "case.yaml").write_text(render_yaml(case), encoding="utf-8")
        (folder / case["id"] / "policy.json").write_text(render_json(policy), encoding="utf-8")


@dataclass(frozen=True)
class Usage:
    seconds: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:7.2f} s  {self.cpu:7.2f} s of CPU  {self.megabytes:5.0f} MB"


def _megabytes(pid: int | str) -> float:
    """The resident memory of a process and its children together, from Linux's /proc."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = [
            child
            for task in Path(f"/proc/{pid}/task").glob("*/children")
            for child in task.read_text().split()
        ]
    except OSError:
        return 0
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(map(_megabytes, children))


def measure(command: list[str], folder: Path, output: Path) -> Usage:
    start, before, peak = time.perf_counter(), os.times(), 0.0
    with output.open("w") as file, subprocess.Popen(command, cwd=folder, stdout=file) as process:
        while process.poll() is None:
            peak = max(peak, _megabytes(process.pid))
            time.sleep(0.02)
    after = os.times()
    if process.returncode > 1:
        sys.exit(f"{command[0]} could not do its job.")
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Usage(time.perf_counter() - start, cpu, peak)


def validate(folder: Path, count: int) -> Usage:
    output = folder.with_suffix(".json")
    usage = measure([sys.executable, "-m", "authoring", "validate", ".", "--format", "json"], folder, output)
    report = json.loads(output.read_text())
    found = Counter(each["rule"] for each in report["diagnostics"] if each["severity"] != "note")
    if report["cases"] != count or found.keys() & {"check-failed", "syntax", "invalid-value", "duplicate-id"}:
        sys.exit(f"Not every case was fully checked: {found}")
    print(f"validate, {count:>6,} cases        {usage}   found: {dict(found.most_common(4))}")
    return usage


def load_seconds() -> float:
    """The CPU time to read and index every table that `validate` uses."""
    gc.set_threshold(50_000)  # As the command does.
    start, vocabulary = time.process_time(), load_vocabulary()
    for index in (DiagnosisMatcher, FlagMatcher, TreatmentMatcher, Topics):
        vocabulary.index(index)
    return time.process_time() - start


def one_case(folder: Path, output: Path) -> None:
    """The best of three, each in a new process."""
    wholes, loads = [], []
    for _ in range(3):
        wholes.append(measure([sys.executable, "-m", "authoring", "validate", "."], folder, output).cpu)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
            loads.append(apart.submit(load_seconds).result())
    whole, load = min(wholes), min(loads)
    print(
        f"validate, one case: {whole:.2f} s of CPU, of which the vocabulary {load:.2f} s ({load / whole:.0%})"
    )


def check_jsonschema(folder: Path) -> Usage:
    """It takes one schema at a time, so the two kinds of file need a run each."""
    if not (program := shutil.which("check-jsonschema")):
        sys.exit("check-jsonschema is not installed. Run this with: uv run --with check-jsonschema")
    seconds = cpu = megabytes = 0.0
    for name, schema in (("case.yaml", "case"), ("policy.json", "policy")):
        files = sorted(str(path.relative_to(folder)) for path in folder.glob(f"*/{name}"))
        command = [program, "--schemafile", str(packaged("schemas") / f"{schema}.schema.json"), *files]
        usage = measure(command, folder, folder.with_suffix(".txt"))
        print(f"check-jsonschema, {name:11} {usage}   {folder.with_suffix('.txt').read_text().strip()[:30]}")
        seconds, cpu, megabytes = seconds + usage.seconds, cpu + usage.cpu, max(megabytes, usage.megabytes)
    return Usage(seconds, cpu, megabytes)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--cases", type=Path, default=packaged("cases"), help="the good cases to start from")
    parser.add_argument("--size", type=int, default=1_000)
    parser.add_argument("--large", type=int, default=10_000, help="the size for scaling, or 0 for none")
    options = parser.parse_args()
    models = [CaseFiles.read(folder) for folder in find_cases([options.cases])]
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small"), Path(scratch, "large")
        write_pool(small, models, options.size)
        size = sum(path.stat().st_size for path in small.glob("*/*")) / options.size
        print(f"From {len(models)} cases; {size / 1000:.1f} kB a case; {os.cpu_count()} cores.")
        one_case(min(small.iterdir()), Path(scratch, "one.txt"))
        ours, theirs = validate(small, options.size), check_jsonschema(small)
        print(
            f"validate / check-jsonschema: {ours.seconds / theirs.seconds:.2f} (aim: 1.5 at most); "
            f"in CPU time {ours.cpu / theirs.cpu:.2f}"
        )
        if options.large:
            write_pool(large, models, options.large)
            ratio = validate(large, options.large).seconds / ours.seconds
            print(f"{options.large / options.size:g} times the cases take {ratio:.1f} times as long.")


if __name__ == "__main__":
    main()
