"""Seeds faults into good cases, and counts those that `validate` catches by the right rule.

    uv run python tools/bench_mutations.py

Beside it: those that the JSON Schemas alone refuse, for any reason, a file that does not parse included.
"""

import argparse
import copy
import json
import random
import sys
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path

import yaml
from jsonschema import Draft202012Validator

from authoring.resources import packaged
from authoring.storage.casefiles import CaseFiles
from authoring.storage.discovery import find_cases
from authoring.storage.rendering import render_yaml
from authoring.storage.writing import create_folder
from authoring.workspace.checking import validate

sys.path.insert(0, str(Path(__file__).parent))
from mutations import MUTATIONS, Mutant, NotApplicableError


@cache
def _schema(name: str) -> Draft202012Validator:
    return Draft202012Validator(json.loads((packaged("schemas") / f"{name}.schema.json").read_text()))


def schema_refuses(texts: dict[str, str]) -> bool:
    try:
        data = {"case": yaml.safe_load(texts["case.yaml"]), "policy": json.loads(texts["policy.json"])}
    except (yaml.YAMLError, ValueError):
        return True
    return not all(_schema(name).is_valid(value) for name, value in data.items())


def rules_reported(mutant: Mutant) -> set[str]:
    with tempfile.TemporaryDirectory() as scratch:
        create_folder(Path(scratch, mutant.case["id"]), mutant.files())
        if mutant.twin:
            create_folder(Path(scratch, "twin"), {"case.yaml": render_yaml(mutant.twin)})
        return {each.rule for each in validate([scratch]).diagnostics}


def run(folders: list[Path], seed: int) -> tuple[dict[str, Counter], list[str]]:
    """The counts for each kind of fault, and a line on each miss."""
    counts, misses = {kind: Counter() for kind in MUTATIONS}, []
    for folder in folders:
        files = CaseFiles.read(folder)
        good = (files.case.data, files.policy.data)
        already = rules_reported(Mutant(*good, random.Random()))
        for kind, (rule, mutate) in MUTATIONS.items():
            mutant = Mutant(*copy.deepcopy(good), random.Random(f"{seed} {kind} {folder.name}"))
            try:
                mutate(mutant)
            except NotApplicableError:
                continue
            new = rules_reported(mutant) - already
            counts[kind].update(seeded=1, caught=rule in new, schema=schema_refuses(mutant.files()))
            if rule not in new:
                before = set(Mutant(*good, mutant.dice).files().values())
                lines = [line.strip() for text in mutant.files().values() for line in text.splitlines()]
                change = [line for line in lines if not any(line in text for text in before)]
                misses.append(f"{folder.name}: {kind}: got {sorted(new)}: {' '.join(change)[-200:]}")
    return counts, misses


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--cases", type=Path, default=packaged("cases"), help="the good cases")
    parser.add_argument("--limit", type=int, help="use only this many of them")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="list each fault that was missed")
    options = parser.parse_args()
    folders = find_cases([options.cases])[: options.limit]
    counts, misses = run(folders, options.seed)

    print(f"{'fault':36} {'rule':22} seeded  caught  jsonschema")
    for kind, count in counts.items():
        print(
            f"{kind:36} {MUTATIONS[kind][0]:22} {count['seeded']:6} {count['caught']:7} {count['schema']:11}"
        )
    total, unbroken = sum(counts.values(), Counter()), validate(folders)
    print(
        f"\n{total['seeded']:,} faults of {sum(map(bool, counts.values()))} kinds, in {len(folders)} cases."
    )
    print(f"Caught by the right rule: {total['caught'] / total['seeded']:.1%} (aim: 95% at least)")
    print(f"Refused by jsonschema:    {total['schema'] / total['seeded']:.1%}")
    print(f"On the unbroken cases: {unbroken.count('error')} errors, {unbroken.count('warning')} warnings")
    if options.misses:
        print("", *misses, sep="\n")


if __name__ == "__main__":
    main()
