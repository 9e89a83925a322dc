"""Measure the resolver against labelled requests, beside three baselines, and time it.

    python tools/bench_resolver.py [--data ../shared/data] [--show-misses] [--cases 200]

A row is right when it discloses exactly the labelled findings, and discloses wrongly when it gives any other.
The sample rows are split by a hash, and the misses of the held-back part are never shown.
"""

import argparse
import hashlib
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz import fuzz, utils

from authoring.cli.tables import read_rows
from authoring.format.case import Case, Kind
from authoring.language.requests.lexicon import Lexicon
from authoring.language.resolver import Resolver
from authoring.language.vocabulary import Vocabulary, load_vocabulary
from authoring.storage.casefiles import load_case

ROOT = Path(__file__).resolve().parents[1]
INVENTED = ROOT / "tests" / "language" / "invented"
HELD_BACK = "samples, held back"
STOCK: list[tuple[Kind, str]] = [
    ("history", "When did it start?"),
    ("history", "Do you have any medical conditions?"),
    ("history", "What medicines do you take?"),
    ("history", "Any allergies?"),
    ("exam", "Vital signs"),
    ("exam", "Examine the heart and lungs"),
    ("exam", "Abdominal examination"),
    ("test", "FBC, U&E and CRP"),
    ("test", "ECG"),
    ("test", "Chest X-ray"),
]


@dataclass(frozen=True)
class Request:
    part: str
    case: Case
    kind: Kind
    text: str
    expected: frozenset[str]


def by_names(matches: Callable[[str, str], bool]) -> Callable[[Request], set[str]]:
    def resolve(request: Request) -> set[str]:
        text = utils.default_process(request.text)
        return {
            finding.id
            for finding in request.case.findings
            if (finding.kind == "history") == (request.kind == "history")
            and any(matches(utils.default_process(name), text) for name in (finding.name, *finding.aliases))
        }

    return resolve


def resolver(request: Request) -> set[str]:
    return set(
        Resolver.for_case(request.case, load_vocabulary()).resolve(request.kind, request.text).findings
    )


METHODS = {
    "exact": by_names(lambda name, text: name == text),
    "substring": by_names(lambda name, text: name in text or text in name),
    "token_set_ratio >= 80": by_names(lambda name, text: fuzz.token_set_ratio(name, text) >= 80),
    "resolver": resolver,
}


def read_requests(table: Path, folder: Path, part: str | None) -> Iterator[Request]:
    case = load_case(folder)
    for row in read_rows(table, ["kind", "request", "expected"]):
        held_back = hashlib.sha256(f"{row['kind']}\t{row['request']}".encode()).digest()[0] % 2
        expected = frozenset(row["expected"].split(",")) - {"-"}
        name = part or (HELD_BACK if held_back else "samples, development")
        yield Request(name, case, row["kind"], row["request"], expected)


def all_requests(data: Path) -> Iterator[Request]:
    for table in sorted(data.glob("requests/*.tsv")):
        beside = table.with_suffix("")
        yield from read_requests(
            table, beside if beside.is_dir() else data.parent / "example" / table.stem, None
        )
    for table in sorted(INVENTED.glob("*/requests.tsv")):
        yield from read_requests(table, table.parent, "invented, development")


def report_accuracy(requests: list[Request], show_misses: bool) -> None:
    print(f"{'set':24}{'method':24}{'rows':>6}{'right':>9}{'wrongly disclosing':>20}")
    for part in sorted({request.part for request in requests}, reverse=True):
        rows = [request for request in requests if request.part == part]
        for name, method in METHODS.items():
            results = [(row, method(row)) for row in rows]
            right = sum(got == row.expected for row, got in results) / len(rows)
            wrong = sum(bool(got - row.expected) for row, got in results) / len(rows)
            print(f"{part:24}{name:24}{len(rows):6}{right:9.1%}{wrong:20.1%}")
            if show_misses and method is resolver and part != HELD_BACK:
                for row, got in results:
                    if got != row.expected:
                        print(f"  {row.case.id} {row.kind} {row.text!r}")
                        print(f"    gave {sorted(got)}, not {sorted(row.expected)}")


def report_speed(cases: list[Case], count: int) -> None:
    """Time what `validate` asks for a case: every name, eight paraphrases and ten stock requests."""
    vocabulary = Vocabulary()
    start = time.process_time()
    vocabulary.index(Lexicon)
    print(f"\nindexing the tables: {(time.process_time() - start) * 1000:.0f} ms of CPU")
    start = time.process_time()
    for number in range(count):
        case = cases[number % len(cases)]
        one = Resolver.for_case(case, vocabulary)
        for finding in case.findings:
            one.resolve(finding.kind, finding.name)
        for finding in case.findings[::3][:8]:
            one.resolve(finding.kind, one.paraphrase(finding.id) or finding.name)
        for kind, text in STOCK:
            one.resolve(kind, text)
    each = (time.process_time() - start) * 1000 / count
    print(f"one case: {each:.2f} ms of CPU ({len(cases)} cases in turn, {count} in all)")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--data", type=Path, default=ROOT.parent / "shared" / "data", help="the samples' folder"
    )
    parser.add_argument("--show-misses", action="store_true", help="list the development rows that are wrong")
    parser.add_argument("--cases", type=int, default=200, help="how many cases to time")
    options = parser.parse_args()
    if not (options.data / "requests").is_dir():
        print(f"No samples in {options.data}: measuring the invented cases only.")
    requests = list(all_requests(options.data))
    report_accuracy(requests, options.show_misses)
    report_speed(
        list({request.case.id: request.case for request in requests}.values()), max(1, options.cases)
    )


if __name__ == "__main__":
    main()
