"""Measure the red-flag and treatment matchers on labelled wordings, beside simple baselines.

    python tools/bench_wordings.py [FILE.tsv ...] [--errors]

A file has the columns kind (flag or treatment), name, text and label (match or no_match).
"""

import argparse
import csv
import random
import time
from collections.abc import Callable
from itertools import product
from pathlib import Path

from rapidfuzz import fuzz, utils

from authoring.language.flags import FlagMatcher
from authoring.language.matching import ConceptMatcher
from authoring.language.treatments import TreatmentMatcher
from authoring.language.vocabulary import Vocabulary

WORDINGS = Path(__file__).resolve().parents[1] / "tests" / "language" / "wordings"
Judge = Callable[[dict[str, str]], bool]
BASELINES: dict[str, Judge] = {
    "exact": lambda row: row["name"].lower() == row["text"].lower(),
    "substring": lambda row: row["name"].lower() in row["text"].lower(),
    "token_set_ratio >= 90": lambda row: (
        fuzz.token_set_ratio(row["name"], row["text"], processor=utils.default_process) >= 90
    ),
}


def read_rows(path: Path) -> list[dict[str, str]]:
    lines = (line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#"))
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def rates(rows: list[dict[str, str]], judge: Judge) -> str:
    shown = []
    for title, label in (("recall", "match"), ("wrongly accepted", "no_match")):
        verdicts = [judge(row) for row in rows if row["label"] == label]
        shown.append(f"{title} {sum(verdicts)}/{len(verdicts)} ({sum(verdicts) / max(len(verdicts), 1):.1%})")
    return ", ".join(shown)


def build(vocabulary: Vocabulary) -> dict[str, ConceptMatcher]:
    return {"flag": vocabulary.index(FlagMatcher), "treatment": vocabulary.index(TreatmentMatcher)}


def measure(path: Path, show_errors: bool) -> None:
    rows, vocabulary = read_rows(path), Vocabulary()
    started = time.process_time()
    matchers = build(vocabulary)
    built = time.process_time()
    verdicts = [matchers[row["kind"]].match([row["name"]], row["text"]) for row in rows]
    each = (time.process_time() - built) / len(rows)
    print(
        f"{path.name}: CPU time {(built - started) * 1e3:.0f} ms to build, {each * 1e6:.0f} µs a new wording"
    )
    judges = {
        "matcher": lambda row: bool(matchers[row["kind"]].match([row["name"]], row["text"])),
        **BASELINES,
    }
    for title, judge in judges.items():
        print(f"  {title:22} {rates(rows, judge)}")
    for row, verdict in zip(rows, verdicts, strict=True):
        if show_errors and verdict.matched != (row["label"] == "match"):
            print(f"  wanted {row['label']}: {row['name']} | {row['text']} | {verdict.reason}")


def time_a_case(paths: list[Path]) -> None:
    """What validation asks of one case: 5 names against 6 texts, for flags and for treatments."""
    rows, vocabulary = [row for path in paths for row in read_rows(path)], Vocabulary()
    random.Random(0).shuffle(rows)
    matchers = build(vocabulary)
    by_kind = {kind: [row for row in rows if row["kind"] == kind] for kind in matchers}
    if not (cases := min(map(len, by_kind.values())) // 6):
        return
    started = time.process_time()
    for case in range(cases):
        for kind, matcher in matchers.items():
            group = by_kind[kind][6 * case : 6 * case + 6]
            for name, text in product(group[:5], group):
                matcher.match([name["name"]], text["text"])
    print(f"60 matches on 12 new texts: {(time.process_time() - started) / cases * 1e3:.1f} ms of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="*", type=Path, default=sorted(WORDINGS.glob("*.tsv")))
    parser.add_argument("--errors", action="store_true", help="list the rows judged wrongly")
    options = parser.parse_args()
    for path in options.files:
        measure(path, options.errors)
    time_a_case(options.files)


if __name__ == "__main__":
    main()
