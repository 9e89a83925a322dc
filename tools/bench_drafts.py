"""Measures drafts by rules on the sample datasets: python tools/bench_drafts.py [--data DIR] [--limit N]"""

import argparse
import csv
import json
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

from authoring.drafting.batch import Batch, choose_records
from authoring.drafting.by_rules import draft_by_rules
from authoring.format.case import age_in_years
from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.vocabulary import load_vocabulary
from authoring.validation.rules import RULES
from authoring.workspace.checking import diagnose

SAMPLES = (
    "pmc-patients-1000.csv",
    "pmc-patients-200.json",
    "medchain-sample.json",
    "agentclinic-medqa.jsonl",
)
MATCHER = load_vocabulary().index(DiagnosisMatcher)


def share(count, total):
    return f"{count}/{total} ({count / total:.0%})" if total else "none"


def convert(records):
    """As the command does it, with files and validation. Gives each record and its outcome."""
    with tempfile.TemporaryDirectory() as out:
        batch = Batch(Path(out), draft_by_rules, diagnose)
        return [(record, batch.convert(record)) for record in records]


def summary(converted):
    counts = Counter(outcome.status for _, outcome in converted)
    written = [(record, outcome) for record, outcome in converted if outcome.path]
    findings = [len(draft_by_rules(record).case.get("findings", ())) for record, _ in written]
    errors = [len(outcome.errors) for _, outcome in written]
    return (
        f"ready {share(counts['ready'], len(written))} of those written; skipped {counts['skipped']}; "
        f"median findings {median(findings or [0]):g}, median errors {median(errors or [0]):g}"
    )


def every_sample(data, limit):
    for name in SAMPLES:
        began = time.process_time()
        converted = convert(choose_records(data / name, limit=limit))
        seconds = time.process_time() - began
        unexplained = sum(outcome.status == "skipped" and not outcome.reason for _, outcome in converted)
        print(f"{name}: {len(converted)} records in {seconds:.1f} s of CPU; {unexplained} unexplained skips")
        print(f"  {summary(converted)}")


def names_any(diagnoses, text):
    return any(not found.negated for name in diagnoses for found in MATCHER.mentions(name, text)) or any(
        len(name) > 5 and name.lower() in text.lower() for name in diagnoses
    )


def against_labels(title, labels, records):
    converted = convert(records[label["id"]] for label in labels)
    counts = Counter()
    for label, (record, outcome) in zip(labels, converted, strict=True):
        draft, usable = draft_by_rules(record), label["usable"]
        patient, proposed = draft.case.get("patient", {}), draft.policy.get("accepted_diagnoses", [""])[0]
        years = age_in_years(patient.get("age", ""))
        results = "\n".join(finding.get("result", "") for finding in draft.case.get("findings", ()))
        counts["usable"] += usable
        counts["diagnosis"] += bool(
            usable and outcome.path and any(MATCHER.match(name, proposed) for name in label["diagnosis"])
        )
        if label["age_years"] is not None:
            counts["aged"] += 1
            counts["age"] += years is not None and int(years) == int(label["age_years"])
        counts["sexed"] += label["sex"] is not None
        counts["sex"] += label["sex"] is not None and patient.get("sex") == label["sex"]
        counts["skipped"] += usable and not outcome.path
        counts["opened"] += usable and "opening" in draft.case
        counts["in opening"] += names_any(label["diagnosis"], draft.case.get("opening", ""))
        counts["in findings"] += usable and names_any(label["diagnosis"], results)
    usable, total = counts["usable"], len(labels)
    print(f"{title}: {total} labelled records, {usable} usable")
    print(f"  first proposed diagnosis matches a label: {share(counts['diagnosis'], usable)}")
    print(f"  age right: {share(counts['age'], counts['aged'])} of those labelled with one")
    print(f"  sex right: {share(counts['sex'], counts['sexed'])} of those labelled with one")
    print(f"  usable but skipped: {share(counts['skipped'], usable)}")
    print(f"  with an opening: {share(counts['opened'], usable)}")
    print(f"  a labelled diagnosis in the opening: {share(counts['in opening'], total)}")
    print(f"  a labelled diagnosis in a finding: {share(counts['in findings'], usable)}")
    print(f"  {summary([pair for label, pair in zip(labels, converted, strict=True) if label['usable']])}")


def pmc_patients(data):
    labels = [json.loads(line) for line in (data / "pmc-labels.jsonl").read_text("utf-8").splitlines()]
    records = {record.id: record for record in choose_records(data / "pmc-patients-200.json")}
    half = len(labels) // 2
    against_labels("PMC-Patients, development half", labels[:half], records)
    against_labels("PMC-Patients, held-back half", labels[half:], records)


def values(node):
    if isinstance(node, dict | list):
        for inner in node.values() if isinstance(node, dict) else node:
            yield from values(inner)
    elif isinstance(node, str) and node.strip():
        yield node


def letters(text):
    return "".join(filter(str.isalnum, text))


def agentclinic(data):
    """Checked against the file as it is, and not through our reader."""
    path = data / "agentclinic-medqa.jsonl"
    scripts = [json.loads(line)["OSCE_Examination"] for line in path.read_text("utf-8").splitlines()]
    counts = Counter()
    for script, (record, outcome) in zip(scripts, convert(choose_records(path)), strict=True):
        findings = draft_by_rules(record).case["findings"]
        kept = letters(" ".join(finding["result"] for finding in findings))
        script["Patient_Actor"].pop("Demographics", None)
        told = list(
            values([script["Patient_Actor"], script["Physical_Examination_Findings"], script["Test_Results"]])
        )
        stated = any(script["Correct_Diagnosis"].lower() in value.lower() for value in told)
        flagged = any(RULES[found.rule].family == "leaks" for found in outcome.errors)
        counts["imported"] += outcome.path is not None
        counts["values"] += len(told)
        counts["kept"] += sum(letters(value) in kept for value in told)
        counts.update({"stated": stated, "flagged": flagged, "both": stated and flagged})
    print(f"AgentClinic: imported {share(counts['imported'], len(scripts))}")
    print(f"  values kept: {share(counts['kept'], counts['values'])}")
    print(f"  flagged for a leak: {counts['flagged']}")
    print(f"  flagged, of those that spell the diagnosis out: {share(counts['both'], counts['stated'])}")


def medchain(data):
    with (data / "medchain-labels.tsv").open(encoding="utf-8") as file:
        labels = {
            row["number"]: row for row in csv.DictReader(file, delimiter="\t") if row["usable"] == "yes"
        }
    counts = Counter()
    for record in choose_records(data / "medchain-sample.json", ids=list(labels)):
        proposed = draft_by_rules(record).policy.get("accepted_diagnoses", [""])[0]
        labelled = labels[record.id]["diagnosis_zh"]
        counts["left" if not proposed else proposed in labelled or labelled in proposed] += 1
    print(f"MedChain: {len(labels)} usable records")
    print(f"  diagnosis holds the label, or is part of it: {counts[True]}")
    print(f"  another diagnosis: {counts[False]}; left to the author: {counts['left']}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="the samples' folder")
    parser.add_argument("--limit", type=int, help="convert only this many records of each sample")
    arguments = parser.parse_args()
    every_sample(arguments.data, arguments.limit)
    pmc_patients(arguments.data)
    agentclinic(arguments.data)
    medchain(arguments.data)


if __name__ == "__main__":
    main()
