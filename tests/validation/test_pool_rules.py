"""Near-duplicates are found without comparing every pair."""

import random
from pathlib import Path

from authoring.language.vocabulary import load_vocabulary
from authoring.storage.casefiles import CaseFiles
from authoring.validation.families import pool
from authoring.validation.rules import ALL_RULES
from authoring.validation.subject import Subject

STOCK = "no known allergies and no regular medicines the abdomen is soft and not tender "


def fingerprint(name, words):
    files = CaseFiles.of(Path(name), {"id": name, "opening": STOCK + " ".join(words)}, {})
    return pool.fingerprint(Subject(files, load_vocabulary()), ALL_RULES)


def test_copies_are_found_among_many_cases_with_few_comparisons(monkeypatch):
    dice = random.Random(0)
    texts = [[f"w{dice.randrange(3000)}" for _ in range(150)] for _ in range(300)]
    cases = [fingerprint(f"case-{number}", words) for number, words in enumerate(texts)]
    for number, words in enumerate(texts[:40]):
        kept = 135 if number % 2 else 90  # About 83% and 47% of the phrases are then in common.
        cases.append(fingerprint(f"copy-{number}", words[:kept] + texts[-number - 1][: 150 - kept][::-1]))
    compared, real = [], pool._twin
    monkeypatch.setattr(pool, "_twin", lambda case, others: compared.extend(others) or real(case, others))

    found = {cases[index].id: each.message for index, each in pool.compare(cases)}

    assert list(found) == [f"copy-{number}" for number in range(1, 40, 2)]
    assert found["copy-7"].endswith("the same as that of case-7.")
    assert len(compared) < len(cases)
