"""Measure the diagnosis matcher on the labelled samples, beside three baselines.

Each sample is split in two by a hash of its rows. The matcher is developed on one part only, so
`--errors` lists mistakes in that part alone.
"""

import argparse
import hashlib
import random
import time
from collections.abc import Callable
from pathlib import Path

from rapidfuzz import fuzz, utils

from authoring.cli.tables import read_rows
from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.vocabulary import load_vocabulary

SAMPLES = ("diagnosis-answers.tsv", "diagnosis-pairs.tsv")
Judge = Callable[[str, str], object]
Rows = list[dict[str, str]]

BASELINES: dict[str, Judge] = {
    "exact": lambda accepted, answer: accepted.casefold() == answer.casefold(),
    "substring": lambda accepted, answer: accepted.casefold() in answer.casefold(),
    "token_set_ratio >= 90": lambda accepted, answer: (
        fuzz.token_set_ratio(accepted, answer, processor=utils.default_process) >= 90
    ),
}


def is_held_back(row: dict[str, str]) -> bool:
    return hashlib.sha256(f"{row['accepted']}\t{row['answer']}".encode()).digest()[0] % 2 == 1


def accepted_share(judge: Judge, rows: Rows, label: str) -> str:
    said = [bool(judge(row["accepted"], row["answer"])) for row in rows if row["label"] == label]
    return f"{sum(said) / len(said):.1%} ({sum(said)}/{len(said)})" if said else "-"


def time_cases(matcher: DiagnosisMatcher, data: Path, rows: Rows, cases: int) -> float:
    """CPU seconds a case, for what `validate` asks: 20 judgements and 25 leak searches, all distinct."""
    texts = (row["patient"] for row in read_rows(data / "pmc-patients-1000.csv", ["patient"]))
    sentences = [sentence for text in texts for sentence in text.split(". ")]
    names = sorted({row["accepted"] for row in rows})
    chance = random.Random(0)
    started = time.process_time()
    for case in range(cases):
        accepted, *rejected = chance.sample(names, 7)
        findings = sentences[25 * case : 25 * case + 25]
        for answer in (accepted, *rejected, *findings[:13]):
            matcher.judge(answer, [accepted], rejected)
        for finding in findings:
            matcher.mentions(accepted, finding)
    return (time.process_time() - started) / cases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="the samples' folder")
    parser.add_argument("--file", type=Path, action="append", help="another table: accepted, answer, label")
    parser.add_argument("--errors", action="store_true", help="list the mistakes in the development part")
    parser.add_argument("--development", action="store_true", help="leave the held-back part out")
    parser.add_argument("--cases", type=int, default=500, help="cases to time; 0 for none")
    options = parser.parse_args()

    started = time.process_time()
    matcher = load_vocabulary().index(DiagnosisMatcher)
    matcher.match("Myocardial infarction", "Inferior STEMI")
    print(
        f"Loading the vocabulary and a first match: {1000 * (time.process_time() - started):.0f} ms of CPU\n"
    )

    print("| set | part | method | recall | wrongly accepted |\n|---|---|---|---|---|")
    mistakes = []
    for path in options.file or [options.data / name for name in SAMPLES]:
        rows = read_rows(path, ["accepted", "answer", "label"])
        development = [row for row in rows if not is_held_back(row)]
        parts = [("development", development, "matcher", matcher.match)]
        if not options.development:
            parts.append(("held back", [row for row in rows if is_held_back(row)], "matcher", matcher.match))
            parts += [("all", rows, *method) for method in {"matcher": matcher.match, **BASELINES}.items()]
        for part, chosen, method, judge in parts:
            shares = [accepted_share(judge, chosen, label) for label in ("match", "no_match")]
            print(f"| {path.name} | {part} | {method} | {shares[0]} | {shares[1]} |")
        for row in development:
            verdict = matcher.match(row["accepted"], row["answer"])
            if verdict.matched != (row["label"] == "match"):
                mistakes.append(f"{row['label']}\t{row['accepted']}\t{row['answer']}\t{verdict.layer}")
    if options.cases:
        rows = read_rows(options.data / SAMPLES[0], ["accepted"])
        seconds = time_cases(matcher, options.data, rows, options.cases)
        print(
            f"\nJudgements and leak searches: {1000 * seconds:.1f} ms of CPU a case ({options.cases} cases)"
        )
    if options.errors:
        print("", *sorted(mistakes), sep="\n")


if __name__ == "__main__":
    main()
