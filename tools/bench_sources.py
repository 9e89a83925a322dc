"""Measures the readers and the search index on a generated dataset, and the judgements on the samples.

    python tools/bench_sources.py [--records 250000] [--data ../shared/data] [--work FOLDER]

Each measurement runs in a new process, so that its peak memory is its own. Exits 1 if a target is missed.
"""

import argparse
import csv
import json
import multiprocessing
import os
import resource
import statistics
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from authoring.drafting.batch import choose_records
from authoring.format.case import age_in_years
from authoring.sources.index import Query, open_index
from authoring.sources.reading import read_records
from authoring.sources.suitability import assess

QUERIES = {
    "the": Query("the"),
    "patient was with": Query("patient was with"),
    "patient showed normal": Query("patient showed normal"),
    '"the was" (a phrase in no record)': Query('"the was"'),
    "chest pain": Query("chest pain"),
    "pain": Query("pain"),
    '"chest pain" fever': Query('"chest pain" fever'),
    "pulmonary embolism": Query("pulmonary embolism"),
    "a word in no record": Query("zzyzx"),
    "no query": Query(),
    "the, female, 18 to 64, cardiology": Query("the", 18, 64, "female", "cardiology"),
    "the, 90 and over, male, psychiatry": Query("the", 90, None, "male", "psychiatry"),
}


def generate(sample, folder, count):
    """The sample's rows over and over, each with an id and a word of its own, as CSV and as JSON."""
    with sample.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    table, array = folder / "records.csv", folder / "records.json"
    with (
        table.open("w", newline="", encoding="utf-8") as as_csv,
        array.open("w", encoding="utf-8") as as_json,
    ):
        writer = csv.DictWriter(as_csv, list(rows[0]))
        writer.writeheader()
        for number in range(count):
            row = rows[number % len(rows)]
            row = row | {
                "patient_uid": f"{1_000_000 + number}-1",
                "patient": f"{row['patient']} Ref{number}.",
            }
            writer.writerow(row)
            as_json.write(("," if number else "[") + json.dumps(row))
        as_json.write("]")
    return table, array


def bare_pass(path):
    with path.open(newline="", encoding="utf-8") as file:
        return sum(1 for _ in csv.reader(file)) - 1


def read(path):
    return sum(1 for record in read_records(path) if record.id)


def read_and_clean(path):
    return sum(1 for record in read_records(path) if record.text)


def find_last(last, path):
    """As `convert --id` does."""
    [record] = choose_records(path, ids=[f"{1_000_000 + last}-1"])
    return record.row - 1


def build_index(path):
    return open_index(path).records


def _timed(work, path):
    start = time.process_time()
    count = work(path)
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return count, seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def measure(name, work, path, expected, bare=None, repeats=1):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        count, seconds, megabytes = min(pool.submit(_timed, work, path).result() for _ in range(repeats))
    if count != expected:
        sys.exit(f"{name}: read {count:,} of {expected:,} records")
    ratio = f"{seconds / bare:6.2f} x bare" if bare else ""
    print(f"{name:36}{seconds:8.2f} s CPU{megabytes:7.0f} MB  {ratio}", flush=True)
    return seconds, megabytes


def time_query(path, query):
    """The median of five, each opening the index and fetching 20 whole records."""
    times = []
    for _ in range(5):
        start = time.process_time()
        open_index(path).search(query, limit=20)
        times.append(time.process_time() - start)
    return statistics.median(times)


def speed(data, work, count):
    with tempfile.TemporaryDirectory(dir=work) as name:
        folder = Path(name)
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        table, array = generate(data / "pmc-patients-1000.csv", folder, count)
        print(f"{count:,} records: CSV {table.stat().st_size / 1e6:,.0f} MB")
        bare, _ = measure("bare csv.reader", bare_pass, table, count, repeats=3)
        reading, memory = measure("read CSV", read, table, count, bare, repeats=3)
        measure("find the last record by its id", partial(find_last, count - 1), table, count, bare, 3)
        peaks = [
            memory,
            measure("read CSV and clean every text", read_and_clean, table, count, bare)[1],
            measure("read one JSON array", read, array, count, bare)[1],
            measure("build the index", build_index, table, count, bare)[1],
        ]
        index = open_index(table).file
        print(f"index: {index.stat().st_size / 1e6:,.0f} MB")
        slowest = 0.0
        for label, query in QUERIES.items():
            seconds = time_query(table, query)
            slowest = max(slowest, seconds)
            print(f"query: {label:36}{1000 * seconds:7.1f} ms{bare / seconds:8,.0f} x faster than bare")
        index.unlink()
    return {
        "memory under 300 MB": max(peaks) < 300,
        "reading CSV at most 3 x bare": reading <= 3 * bare,
        "every query 100 x faster than bare (set for 250,000 records)": bare >= 100 * slowest,
    }


def judgement(data):
    """Skips, age and sex against the labels. The rules were written without sight of the even rows."""
    records = {record.id: record for record in read_records(data / "pmc-patients-200.json")}
    lines = (data / "pmc-labels.jsonl").read_text(encoding="utf-8").splitlines()
    labels = [json.loads(line) for line in lines]
    for name, part in (("odd rows", labels[::2]), ("even rows (held back)", labels[1::2]), ("all", labels)):
        counts = Counter()
        for label in part:
            record, kind = records[label["id"]], "usable" if label["usable"] else "unusable"
            counts[kind] += 1
            counts[f"{kind} skipped"] += assess(record).skip_reason is not None
            if label["usable"]:
                counts["right"] += _same_age(record.age, label["age_years"]) and record.sex == label["sex"]
        print(
            f"{name:24}usable skipped {counts['usable skipped']}/{counts['usable']}, "
            f"unusable caught {counts['unusable skipped']}/{counts['unusable']}, "
            f"age and sex right {counts['right']}/{counts['usable']}"
        )
    return {
        "at most 10% of usable records skipped": counts["usable skipped"] <= 0.1 * counts["usable"],
        "age and sex right in 97%": counts["right"] >= 0.97 * counts["usable"],
    }


def _same_age(age, labelled):
    """Within a month, or the same number of whole years."""
    years = age_in_years(age or "")
    if years is None or labelled is None:
        return years == labelled
    return abs(years - labelled) < 0.09 or (labelled >= 1 and int(years) == labelled)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--records", type=int, default=250_000, help="0 measures the judgements only")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="the samples' folder")
    parser.add_argument("--work", type=Path, help="where to generate; 250,000 records need 3 GB")
    options = parser.parse_args()
    targets = judgement(options.data)
    if options.records:
        targets |= speed(options.data, options.work, options.records)
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED':8}{target}")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
