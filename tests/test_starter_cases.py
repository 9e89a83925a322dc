"""What the pool's data card promises. `validate --strict` does the rest."""

from collections import Counter

import pytest

from authoring import api
from authoring.format.case import age_in_years
from authoring.storage.discovery import find_cases
from tests.support.cli import cli
from tests.support.paths import ROOT

FOLDERS = find_cases([ROOT / "cases"])


def test_the_pool_passes_strictly():
    result = cli("validate", ROOT / "cases", "--strict", "--format", "json")
    assert [found for found in result.json["diagnostics"] if found["severity"] != "note"] == []
    assert (result.code, result.json["cases"]) == (0, len(FOLDERS))


def test_every_number_is_in_its_record(shared):
    sources = [shared / "data/pmc-patients-1000.csv", shared / "data/medchain-sample.json"]
    result = cli("validate", ROOT / "cases", "--strict", *(f"--source={source}" for source in sources))
    assert result.code == 0, result.out


def test_the_balance():
    cases = [api.load_case(folder) for folder in FOLDERS]
    ages = [age_in_years(case.patient.age) for case in cases]
    assert Counter(case.source.dataset for case in cases) == {"PMC-Patients": 31, "MedChain": 19}
    assert len({case.specialty for case in cases}) == 22
    assert (sum(age < 18 for age in ages), sum(age >= 65 for age in ages)) == (10, 13)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_each_case_is_whole(folder):
    case, policy = api.load_case(folder), api.load_policy(folder)
    kinds = {finding.id: finding.kind for finding in case.findings}
    evidence = policy.necessary_evidence
    assert case.authored_by == "model" and len(case.findings) >= 15
    assert (
        len(evidence) >= 3 and all(item.why for item in evidence) and any(item.critical for item in evidence)
    )
    assert len({kinds[finding] for item in evidence for finding in item.any_of}) > 1
    assert len(policy.rejected_diagnoses) >= 3
    assert [waiver.rule for waiver in policy.waivers] == ([] if policy.red_flags else ["no-red-flags"])
